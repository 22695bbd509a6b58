//! What the JavaScript package asks of the library. Each answer is JSON.
//!
//! Nothing here may reach a built-in naming, GEDCOM or a picture, or every app would download them.

mod types;

use super::bridge::drafts::NamingDraft;
use super::bridge::refusal::Refusal;
use crate::kinship::{Naming, TreeNaming};
use crate::pedigree::{Person, Tree};
use crate::report::formats::json;
use crate::report::{self, Filter, Pair, RelativeList};
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use ts_rs::TS;
pub use types::typescript;

/// Why a call has no answer, as JSON of a `kind` and a `message`. JavaScript makes an `Error` of it.
type Refused = String;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum RefusalKind {
    UnknownNaming,
    BadNaming,
    NotForTrees,
    BadQuery,
    BadRecords,
    UnknownPerson,
    Failed,
}

impl RefusalKind {
    fn because(self, cause: impl Display) -> Refused {
        serde_json::json!({ "kind": self, "message": cause.to_string() }).to_string()
    }
}

fn failed(cause: impl Display) -> Refused {
    RefusalKind::Failed.because(cause)
}

fn bad_naming(refusal: Refusal) -> Refused {
    RefusalKind::BadNaming.because(match refusal {
        Refusal::Faulty { fault } => fault.message,
        Refusal::TooLarge { megabytes } => format!("a naming may have {megabytes} MB"),
        _ => "the naming does not compile".into(),
    })
}

/// The id of the stock naming that `--naming` takes this tag for.
pub fn stock_id(tag: &str) -> Result<&'static str, Refused> {
    Naming::nearest_id(tag).ok_or_else(|| {
        let choices = Vec::from_iter(Naming::ids()).join(", ");
        let cause = format!("there is no naming '{tag:.60}'; the choices are {choices}");
        RefusalKind::UnknownNaming.because(cause)
    })
}

/// The id of the stock naming that this text extends. Any fault is left for the compiler to name.
pub fn extended_id(text: String) -> Option<&'static str> {
    #[derive(Deserialize)]
    struct OnlyExtends {
        extends: String,
    }
    let source = NamingDraft { name: String::new(), text }.source().ok()?;
    Naming::nearest_id(&source.parse::<OnlyExtends>().ok()?.extends)
}

/// A compiled naming.
pub struct Words {
    naming: &'static Naming,
    is_for_trees: bool,
}

#[derive(Serialize, TS)]
struct Who {
    /// What a speaker means, in one text.
    headline: String,
    /// All that the words allow, as `who --format json` has it.
    readings: Vec<report::who::Row>,
}

impl Words {
    /// `files` is a JSON array of `{name, text}`: the naming, and then those that it extends.
    pub fn compile(files: &str) -> Result<Self, Refused> {
        let files: Vec<NamingDraft> =
            serde_json::from_str(files).map_err(|cause| RefusalKind::BadNaming.because(cause))?;
        let (own, bases) = files.split_first().ok_or_else(|| failed("there is no file"))?;
        let bases: Result<Vec<_>, _> = bases.iter().map(NamingDraft::source).collect();
        let compiled = bases.and_then(|bases| own.compile(&bases)).map_err(bad_naming)?;
        let is_for_trees = compiled.is_for_trees;
        Ok(Self { naming: compiled.into_naming(own.name.clone()), is_for_trees })
    }

    /// Reads a query in the words of `from`, and answers it in these.
    pub fn who(&self, query: &str, from: &Self) -> Result<String, Refused> {
        let who = report::Who::new(query, from.naming, self.naming)
            .map_err(|cause| RefusalKind::BadQuery.because(cause))?;
        let answer = Who { headline: who.headline().into(), readings: who.rows().collect() };
        serde_json::to_string(&answer).map_err(failed)
    }

    fn for_trees(&self) -> Result<TreeNaming, Refused> {
        let cause = "this naming is not for families; it needs `extends` or `family-trees = true`";
        let naming = self.naming.for_trees().filter(|_| self.is_for_trees);
        naming.ok_or_else(|| RefusalKind::NotForTrees.because(cause))
    }
}

/// The people of an app's records.
pub struct Family(Tree);

impl Family {
    /// Reads a JSON array of records.
    pub fn new(people: &str) -> Result<Self, Refused> {
        Tree::from_json(people).map(Self).map_err(|cause| RefusalKind::BadRecords.because(cause))
    }

    /// What is doubtful in the records, as the command warns of it.
    pub fn warnings(&self) -> Option<String> {
        self.0.warnings()
    }

    /// As `relate A B --format json`.
    pub fn relate(&self, a: &str, b: &str, words: &Words) -> Result<String, Refused> {
        let (a, b) = (self.person(a)?, self.person(b)?);
        let pair = Pair::new(a, b, words.for_trees()?, Pair::USUAL_LIMIT);
        serde_json::to_string(&pair.json()).map_err(failed)
    }

    /// As `relate A --all --format json`.
    pub fn relatives(&self, a: &str, words: &Words) -> Result<String, Refused> {
        let filter = Filter { connected: true, ..Filter::default() };
        let list =
            RelativeList::new(self.person(a)?, words.for_trees()?, &filter).map_err(failed)?;
        let mut bytes = Vec::new();
        json::write(&mut bytes, list.json_rows()).map_err(failed)?;
        String::from_utf8(bytes).map_err(failed)
    }

    /// A program means an id, so no name is searched for.
    fn person(&self, id: &str) -> Result<Person<'_>, Refused> {
        let person = self.0.people().find(|person| person.id() == id);
        let cause = || format!("nobody has the id '{id:.60}'");
        person.ok_or_else(|| RefusalKind::UnknownPerson.because(cause()))
    }
}
