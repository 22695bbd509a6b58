//! How large a tree may be.

use crate::pedigree::Error;

/// In bytes. Even if decoding triples a file, positions in its text fit 32 bits.
pub const LARGEST_FILE: u64 = 1 << 30;
/// People and families together. The largest trees that people keep have a few million.
const MOST_RECORDS: usize = 10_000_000;
const MOST_LINKS: usize = 30_000_000;

pub fn check_counts([records, links]: [usize; 2]) -> Result<(), Error> {
    let (limit, what) = match (records, links) {
        (..=MOST_RECORDS, ..=MOST_LINKS) => return Ok(()),
        (..=MOST_RECORDS, _) => (MOST_LINKS, "links between people and families"),
        _ => (MOST_RECORDS, "people and families"),
    };
    Err(Error::Invalid(format!(
        "the file has more than the limit of {} million {what}",
        limit / 1_000_000
    )))
}

pub fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes <= LARGEST_FILE {
        return Ok(());
    }
    Err(Error::Invalid(format!("the file is larger than the limit of {} GiB", LARGEST_FILE >> 30)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_and_links_have_limits() {
        assert!(check_counts([MOST_RECORDS, MOST_LINKS]).is_ok());
        for (counts, what) in [
            ([MOST_RECORDS + 1, 0], "10 million people"),
            ([0, MOST_LINKS + 1], "30 million links"),
        ] {
            assert!(check_counts(counts).unwrap_err().to_string().contains(what));
        }
    }
}
