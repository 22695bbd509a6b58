//! Whole answers: a question goes in, and a value comes out that can be written in each of its
//! formats, or read in parts by a front end with a layout of its own.
//!
//! ```
//! use kincode::kinship::Naming;
//! use kincode::report::{Answer, Format, Style, Who};
//!
//! let english = Naming::find("en").ok_or("no such naming")?;
//! let answer = Who::new("MBS", english, english)?;
//! println!("{}", answer.headline());
//! answer.write(Style::new(Format::Json), &mut std::io::stdout())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod amount;
mod ancestors;
mod chart;
mod choice;
mod codes;
mod diagram;
pub(crate) mod dna;
mod explanation;
pub(crate) mod formats;
pub(crate) mod genes;
mod namings;
pub(crate) mod pair;
mod people;
pub(crate) mod person;
mod query;
pub(crate) mod relatives;
mod standalone;
mod strand;
mod table;
mod usage;
pub(crate) mod what;
pub(crate) mod who;

pub use amount::{Amount, AmountError};
pub use ancestors::Ancestors;
pub use chart::Chart;
pub use choice::{Choice, NoChoice};
pub use codes::Codes;
pub use dna::Dna;
pub use explanation::Explanation;
pub use formats::{Answer, Format, Style};
pub use genes::GeneReport;
pub use namings::Namings;
pub use pair::Pair;
pub use pair::text::Further;
pub use people::People;
pub use person::Profile;
pub use query::UnknownQuery;
pub use relatives::RelativeList;
pub use relatives::column::{Column, UnknownColumn};
pub use relatives::filter::{Filter, FilterError};
pub use standalone::Standalone;
pub use table::{RelationshipTable, TooManyPeople};
pub use usage::UsageTable;
pub use what::What;
pub use who::{Reading, Who};
