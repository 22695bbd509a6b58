//! Which codons start a reading frame.

use crate::codon;
use crate::codon::packed::{Codon, CodonTable, GAP, role};
use std::sync::Arc;

/// Which codons start a reading frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Starts {
    /// The initiator alone.
    Aug,
    /// Every start of the genetic code.
    All,
    /// Whichever follows a stop, so that a frame runs from stop to stop.
    Any,
}

/// A list of start codons.
#[derive(Clone, Debug)]
pub struct StartCodons(pub(crate) Arc<CodonTable>);

impl StartCodons {
    /// `None` unless each is three IUPAC letters.
    pub fn new<'a>(codons: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let pack = |letters: &str| codon::pack(letters.as_bytes());
        let listed: Vec<_> = codons.into_iter().map(pack).collect::<Option<_>>()?;
        let starts: Vec<_> = listed.into_iter().flat_map(Codon::readings).collect();
        let role_of = |codon: Codon| {
            let is_start = !codon.bases().contains(&GAP)
                && codon.readings().all(|reading| starts.contains(&reading));
            if is_start { role::INITIATOR } else { role::NONE }
        };
        Some(Self(Arc::new(CodonTable::new(role_of))))
    }
}
