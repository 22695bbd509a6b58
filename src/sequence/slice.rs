//! Answers about bases in memory, as values.

use super::orfs::search::OrfSearch;
use super::outcome::Error;
use super::record::bases::{Bases, Store};
use super::record::packer;
use super::record::strand::{Strand, Workspace};
use crate::codon::packed::NOT_A_BASE;
use crate::codon::{BASE_OF, GeneticCode};
use std::ops::Range;

/// One open reading frame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadingFrame {
    /// On the forward strand, from 0, with the stop. Across an origin it ends past the bases.
    pub range: Range<usize>,
    /// Whether it is read on the other strand.
    pub reverse: bool,
    /// Whether it runs off an end.
    pub partial: bool,
}

/// The protein of frame 1. Every byte must be an IUPAC letter or a gap.
///
/// ```
/// use kincode::{codon::GeneticCode, sequence::protein};
///
/// println!("{}", protein(b"atgGCCTAAc", GeneticCode::standard())?); // MA*
/// assert!(protein(b"M*LW", GeneticCode::standard()).is_err());
/// # Ok::<(), kincode::sequence::Error>(())
/// ```
pub fn protein(letters: &[u8], code: &GeneticCode) -> Result<String, Error> {
    let mut store = Store::default();
    let bases = pack(letters, &mut store)?;
    let (mut protein, mut workspace) = (String::new(), Workspace::new());
    for chunk in Strand::frame(&bases, 0, false).chunks() {
        let residues = workspace.look_up(code.residues, chunk);
        protein.extend(residues.iter().map(|&residue| char::from(residue)));
    }
    Ok(protein)
}

impl OrfSearch {
    /// The reading frames, in order of position. Every byte must be an IUPAC letter or a gap.
    ///
    /// ```
    /// let mut search = kincode::sequence::OrfSearch::default();
    /// search.min_length = 6;
    /// let ranges: Vec<_> = search.frames(b"CATGAAATAA")?.map(|frame| frame.range).collect();
    /// println!("{ranges:?}"); // [1..10]
    /// # Ok::<(), kincode::sequence::Error>(())
    /// ```
    pub fn frames(
        &self,
        letters: &[u8],
    ) -> Result<impl Iterator<Item = ReadingFrame> + use<>, Error> {
        let (mut store, mut orfs) = (Store::default(), Vec::new());
        self.find(&pack(letters, &mut store)?, &mut Workspace::new(), &mut |found| {
            orfs.try_reserve(found.len())?;
            orfs.extend_from_slice(found);
            Ok(())
        })
        .map_err(|_| out_of_memory())?;
        Ok(orfs.into_iter().map(|orf| ReadingFrame {
            range: orf.range(),
            reverse: orf.reverse,
            partial: orf.is_partial(),
        }))
    }
}

fn pack<'s>(letters: &[u8], store: &'s mut Store) -> Result<Bases<'s>, Error> {
    if let Some(at) = letters.iter().position(|&letter| BASE_OF[usize::from(letter)] == NOT_A_BASE)
    {
        let letter = letters[at].escape_ascii();
        return Err(Error::Invalid(format!("position {}: '{letter}' is not a nucleotide", at + 1)));
    }
    let extent = packer::pack(letters, store).map_err(|_| out_of_memory())?;
    Ok(store.bases(&extent))
}

fn out_of_memory() -> Error {
    Error::Invalid("the bases need more than the free memory".into())
}
