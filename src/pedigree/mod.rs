//! Relationships in a family tree, from a GEDCOM file or from [a program's own records](Tree::from_records).
//!
//! ```
//! use kincode::kinship::Naming;
//! use kincode::pedigree::Tree;
//!
//! let naming = Naming::find("en").and_then(Naming::for_trees).ok_or("no such naming")?;
//! let tree = Tree::read(std::fs::File::open("tests/fixtures/family.ged")?)?;
//! let (a, b) = (tree.find("nora ashby")[0], tree.find("I11")[0]);
//! let relation = a.relation_in(naming, b, 10);
//! assert_eq!(relation.kinship.coefficient, 0.0625);
//! for line in &relation.lines {
//!     println!("{}", naming.name_of(&line.letters));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod common_ancestors;
mod dates;
mod error;
mod gedcom;
mod graph;
mod lineage;
mod linking;
mod listing;
mod pair;
mod parallel;
mod people;
mod reading;
mod records;
mod register;
mod relationship;
mod routes;
mod tree;
mod warnings;
mod words;

pub use error::Error;
pub use gedcom::encoding::Encoding;
#[cfg(feature = "web")]
pub(crate) use gedcom::encoding::NOT_GEDCOM;
pub use gedcom::recognition::may_hold_tree;
pub use lineage::Lineage;
pub(crate) use listing::among;
pub use listing::lister::Scope;
pub use listing::side::Side;
pub use listing::{Listing, Relative};
pub use pair::Relation;
pub use pair::line::{Connection, Line, Step};
pub use people::person::Person;
pub use records::Record;
pub use relationship::{Kind, Relationship};
pub use routes::coefficient::Kinship;
pub use tree::Tree;
pub use warnings::{Finding, Warning};
