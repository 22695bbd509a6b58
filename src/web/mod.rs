//! What the page asks of the library. A request and its reply are JSON, and the page's TypeScript
//! types are made from the ones here. It is no part of the library's stable interface.

mod bridge {
    pub mod chart;
    pub mod codons;
    pub mod corrections;
    pub mod drafts;
    pub mod editor;
    pub mod excerpt;
    pub mod languages;
    pub mod listing;
    pub mod opening;
    pub mod people;
    pub mod refusal;
    pub mod sequences;
    pub mod session;
    pub mod who;
}
mod declarations;
pub mod package;

use bridge::refusal::Refusal;
use bridge::session::Call;
pub use bridge::session::{Attachment, Session};
use bridge::{chart, codons, editor, languages, listing, opening, people, sequences, who};
use declarations::Declarations;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io::Write;

/// Lists each request once, with the function that answers it. TypeScript gets that function's types.
macro_rules! requests {
    ($($name:literal => $handler:path,)*) => {
        fn dispatch(name: &str, request: &str, call: Call) -> Result<String, Refusal> {
            match name {
                $($name => answer($handler, request, call),)*
                _ => Err(Refusal::no_such("request")),
            }
        }

        /// The TypeScript types of every request and answer.
        pub fn typescript() -> String {
            let mut declarations = Declarations::default();
            $(declarations.add_request($name, $handler);)*
            declarations.finish()
        }
    };
}

requests! {
    "choices" => languages::choices,
    "steps" => who::steps,
    "who" => who::who,
    "chart" => chart::chart,
    "amount" => chart::amount,
    "corrections" => editor::check_corrections,
    "open-draft" => editor::open_draft,
    "check-draft" => editor::check_draft,
    "open" => opening::open,
    "search" => people::search,
    "profile" => people::profile,
    "pair" => people::pair,
    "ancestors" => people::ancestors,
    "save-ancestors" => people::save_ancestors,
    "table" => people::table,
    "save-table" => people::save_table,
    "relatives" => listing::relatives,
    "save-relatives" => listing::save_relatives,
    "codons" => codons::codons,
    "what" => codons::what,
    "frames" => sequences::frames,
    "orfs" => sequences::orfs,
    "genes" => sequences::genes,
    "proteins" => sequences::proteins,
    "usage" => sequences::usage,
    "save-sequences" => sequences::save_sequences,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply<A> {
    Answer(A),
    Refusal(Refusal),
}

fn answer<Q: DeserializeOwned, A: Serialize>(
    handler: fn(Q, Call) -> Result<A, Refusal>,
    request: &str,
    call: Call,
) -> Result<String, Refusal> {
    let request = serde_json::from_str(request).map_err(Refusal::other)?;
    serde_json::to_string(&Reply::Answer(handler(request, call)?)).map_err(Refusal::other)
}

impl Session {
    /// Replies `{"answer": …}` or `{"refusal": …}`. A result that is to be saved goes to `out`.
    pub fn ask(
        &mut self,
        name: &str,
        request: &str,
        file: &mut dyn Attachment,
        out: &mut dyn Write,
    ) -> String {
        dispatch(name, request, Call { session: self, file, out }).unwrap_or_else(|refusal| {
            serde_json::to_string(&Reply::<()>::Refusal(refusal)).unwrap_or_default()
        })
    }
}
