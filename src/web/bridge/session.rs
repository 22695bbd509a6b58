//! What a request may use: its file, and the namings and the tree that last from one request to the next.

use super::corrections::Corrections;
use super::drafts::NamingDraft;
use super::refusal::Refusal;
use crate::compiler::STOCK;
use crate::kinship::{Naming, TreeNaming};
use crate::pedigree::{Person, Tree};
use serde::Deserialize;
use std::io::{Read, Seek, Write};
use std::time::{Duration, SystemTime};
use ts_rs::TS;

/// The memory of an edited naming is freed only with its worker.
const MOST_DRAFTS: usize = 40;

pub struct Call<'a> {
    pub session: &'a mut Session,
    pub file: &'a mut dyn Attachment,
    /// For a result that is to be saved.
    pub out: &'a mut dyn Write,
}

/// The file that comes with a request. It is empty where none does.
pub trait Attachment: Read + Seek + Send {}

impl<F: Read + Seek + Send> Attachment for F {}

/// What lasts from one request to the next.
#[derive(Default)]
pub struct Session {
    /// The edited namings that have been compiled.
    edited: Vec<(NamingChoice, &'static Naming)>,
    pub(super) open: Option<OpenTree>,
}

#[derive(Clone, Deserialize, PartialEq, TS)]
#[serde(rename_all = "lowercase")]
pub enum NamingChoice {
    Stock(String),
    Draft(NamingDraft),
    Corrected(Corrections),
}

pub struct OpenTree {
    pub tree: Tree,
    /// The view of the last request, which the tree is still set to.
    pub view: Option<View>,
    /// The relatives who were last listed in that view, so that scrolling does not search the tree again.
    pub listed: KeptRows,
}

/// A listing that borrows nothing from its tree.
#[derive(Default)]
pub struct KeptRows {
    /// What was asked for, written out.
    pub question: String,
    /// Each one's node, and the index of their names.
    pub people: Vec<(u32, usize)>,
    /// The nearest relationship, and the blood one where that says more. Neighbours share an entry.
    pub names: Vec<(String, Option<String>)>,
}

/// How people are shown.
#[derive(Clone, Deserialize, PartialEq, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    naming: NamingChoice,
    /// Hides whoever may be alive at this time.
    private_at: Option<Seconds>,
}

/// A time, in seconds since 1970.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, TS)]
pub struct Seconds(u32);

impl Seconds {
    pub fn time(self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(self.0.into())
    }
}

impl Session {
    /// Whether it holds so many edited namings that a new one should take its place.
    pub fn needs_restart(&self) -> bool {
        self.edited.len() >= MOST_DRAFTS
    }

    pub(super) fn naming(&mut self, choice: &NamingChoice) -> Result<TreeNaming, Refusal> {
        let known = self.edited.iter().find(|(known, _)| known == choice).map(|edit| edit.1);
        let mut keep = |draft: &NamingDraft| -> Result<_, Refusal> {
            let naming = draft.compile(&STOCK)?.into_naming(draft.name.clone());
            self.edited.push((choice.clone(), naming));
            Ok(Some(naming))
        };
        let naming = match choice {
            _ if known.is_some() => known,
            NamingChoice::Stock(id) => Naming::find(id),
            NamingChoice::Draft(draft) => keep(draft)?,
            NamingChoice::Corrected(list) => keep(&list.draft()?)?,
        };
        naming.and_then(Naming::for_trees).ok_or_else(|| Refusal::no_such("language"))
    }

    /// The open tree, set to this view.
    pub(super) fn tree(&mut self, view: &View) -> Result<(&mut OpenTree, TreeNaming), Refusal> {
        let naming = self.naming(&view.naming)?;
        let open = self.open.as_mut().ok_or_else(|| Refusal::no_such("tree"))?;
        if open.view.as_ref() != Some(view) {
            match view.private_at {
                Some(seconds) => open.tree.hide_private(seconds.time(), naming),
                None => open.tree.show_everyone(),
            }
            (open.view, open.listed) = (Some(view.clone()), KeptRows::default());
        }
        Ok((open, naming))
    }
}

impl OpenTree {
    pub fn person(&self, id: &str) -> Result<Person<'_>, Refusal> {
        self.tree.with_id(id).ok_or_else(|| Refusal::no_such("person"))
    }
}
