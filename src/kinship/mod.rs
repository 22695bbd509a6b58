//! What one relative is called by another.
//!
//! ```
//! use kincode::kinship::{Generations, Naming, Sex};
//!
//! let generations = Generations::between(1, 5);
//! assert_eq!(generations, Generations { up: 1, down: 2 });
//! let naming = Naming::find("kinfolk").ok_or("no such naming")?;
//! println!("{}", naming.name(generations, Sex::Male));
//! # Ok::<(), &str>(())
//! ```

mod dna;
mod error;
#[allow(dead_code, reason = "some of it serves the compiler, or only some data")]
pub(crate) mod lookup;
mod naming;
mod numbered;
mod paths;
mod query;

pub(crate) use dna::AmountWord;
pub use dna::SharedDna;
pub use error::{QueryError, Reason};
pub(crate) use lookup::form::Form;
pub use lookup::letters::LettersError;
pub(crate) use lookup::origins::DataLine;
pub(crate) use lookup::parts::MOST_PARTS;
pub use lookup::path::KinPath;
pub(crate) use lookup::path::{Age, Apart, Bond, Kin, Link, MOST_STEPS, peer_of};
pub(crate) use lookup::qualifier::Rank;
pub use lookup::sentence::Sentence;
pub use lookup::table::{Generations, Sex};
pub use naming::{Naming, TreeNaming};
pub(crate) use paths::{Pattern, PhrasePart, Reading, reversed};
pub(crate) use query::Phrase;
