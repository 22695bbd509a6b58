//! One person's relatives, of whom the page asks for a screenful at a time.

use super::refusal::Refusal;
use super::session::{Call, KeptRows, OpenTree, Seconds, View};
use crate::kinship::{Naming, Sentence, TreeNaming};
use crate::pedigree::{Lineage, Person, Side};
use crate::report::{self, Answer, Column, Format, Profile, RelativeList, Style, Who};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Whose relatives to list, and which.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    id: String,
    connected: bool,
    blood: bool,
    living_at: Option<Seconds>,
    side: Option<Side>,
    line: Option<Lineage>,
    only: String,
    /// The language in which that was typed, if it was another.
    only_from: Option<String>,
    dna: String,
}

impl Listing {
    fn list<'t>(
        &self,
        open: &'t OpenTree,
        naming: TreeNaming,
    ) -> Result<RelativeList<'t>, Refusal> {
        let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let typed_in = self.only_from.as_deref().and_then(Naming::find);
        let typed_in = typed_in.filter(|own| own.read(&self.only).is_ok());
        let known_in = || Who::naming_that_knows(&given(&self.only)?, naming.naming());
        let filter = report::Filter {
            connected: self.connected,
            blood: self.blood,
            names: given(&self.only).into_iter().collect(),
            names_are_letters: false,
            names_from: typed_in.or_else(known_in),
            living_at: self.living_at.map(Seconds::time),
            side: self.side,
            lineage: self.line,
            dna: given(&self.dna).map(|amount| amount.parse()).transpose()?,
        };
        Ok(RelativeList::new(open.person(&self.id)?, naming, &filter)?)
    }
}

impl KeptRows {
    fn new(question: String, list: &RelativeList) -> Self {
        let mut rows = Self { question, ..Self::default() };
        for relative in list.relatives() {
            let (name, blood) = (relative.name, relative.other_blood_name());
            if rows.names.last().is_none_or(|last| (&*last.0, last.1.as_deref()) != (name, blood)) {
                rows.names.push((name.into(), blood.map(String::from)));
            }
            rows.people.push((relative.person.node, rows.names.len() - 1));
        }
        rows
    }
}

#[derive(Deserialize, TS)]
pub struct AskRows {
    view: View,
    listing: Listing,
    from: usize,
    count: usize,
}

#[derive(Serialize, TS)]
pub struct Rows {
    total: usize,
    from: usize,
    rows: Vec<Relative>,
}

#[derive(Serialize, TS)]
struct Relative {
    #[serde(flatten)]
    person: Profile,
    relationship: String,
    blood: Option<String>,
}

pub fn relatives(request: AskRows, call: Call) -> Result<Rows, Refusal> {
    let (open, naming) = call.session.tree(&request.view)?;
    let question = format!("{:?}", request.listing);
    if open.listed.question != question {
        let rows = KeptRows::new(question, &request.listing.list(open, naming)?);
        open.listed = rows;
    }
    let OpenTree { tree, listed, .. } = open;
    let heading = naming.sentence(Sentence::BloodHeading, &[]);
    let row = |&(node, names): &(u32, usize)| {
        let (relationship, blood) = listed.names[names].clone();
        let blood = blood.map(|blood| format!("{heading}: {blood}"));
        Relative { person: Profile::new(Person { tree, node }, naming), relationship, blood }
    };
    let rows = listed.people.iter().skip(request.from).take(request.count).map(row).collect();
    Ok(Rows { total: listed.people.len(), from: request.from, rows })
}

#[derive(Deserialize, TS)]
pub struct SaveRelatives {
    view: View,
    listing: Listing,
    /// With none, it has the usual ones.
    columns: Vec<Column>,
    semicolons: bool,
}

pub fn save_relatives(request: SaveRelatives, call: Call) -> Result<(), Refusal> {
    let (open, naming) = call.session.tree(&request.view)?;
    let mut list = request.listing.list(open, naming)?;
    list.set_columns(&request.columns);
    let delimiter = if request.semicolons { b';' } else { b',' };
    let style = Style { delimiter, ..Style::new(Format::Csv) };
    // A lower bound must not pass for an exact figure.
    if list.shows_inexact_kinship(style) {
        list.set_columns(&[&request.columns[..], &[Column::KinshipExact]].concat());
    }
    Ok(list.write(style, call.out)?)
}
