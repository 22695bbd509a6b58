//! Unpacks a tree's file, and hands it to the reader of its format.

use super::Error;
use super::gedcom::{self, encoding::Encoding, zip};
use super::register::{self, LARGEST_FILE};
use super::tree::Tree;
use crate::stream::archives::ZIP_MARK;
use crate::stream::gzip;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

/// Enough bytes to see past blank lines, and tell JSON from GEDCOM.
const START_SIZE: u64 = 1 << 10;

impl Tree {
    /// Reads GEDCOM 5.5, 5.5.1, 5.5.5 or 7, plain, gzipped or zipped, of up to 1 GiB when unpacked.
    /// With the feature `report`, it also reads a JSON array of [records](super::Record).
    pub fn read(input: impl Read) -> Result<Self, Error> {
        Self::read_as(input, None)
    }

    /// Reads in this encoding, whatever the header says. A byte-order mark still wins.
    pub fn read_as(mut input: impl Read, encoding: Option<Encoding>) -> Result<Self, Error> {
        let mut bytes = first_bytes(&mut input)?;
        if bytes != ZIP_MARK {
            return Self::parse(&mut bytes.chain(input), encoding);
        }
        // A zip file's index is at its end, and a stream cannot go back from there.
        input.take(LARGEST_FILE).read_to_end(&mut bytes)?;
        if Self::check_size(bytes.len() as u64).is_err() {
            return Err(Error::Invalid("a zip file of over 1 GiB must be named, not piped".into()));
        }
        Self::open(Cursor::new(bytes), encoding)
    }

    /// Reads from a file. A zip file may then be of any size, as only its tree is unpacked.
    pub fn open(mut file: impl Read + Seek, encoding: Option<Encoding>) -> Result<Self, Error> {
        let size = file.seek(SeekFrom::End(0))?;
        file.rewind()?;
        let is_zip = first_bytes(&mut file)? == ZIP_MARK;
        file.rewind()?;
        let parse = |size, text: &mut dyn Read| {
            Self::check_size(size)?;
            Self::parse(text, encoding)
        };
        if is_zip { zip::unpack(&mut file, &parse) } else { parse(size, &mut file) }
    }

    fn parse(input: &mut dyn Read, encoding: Option<Encoding>) -> Result<Self, Error> {
        let mut limited = gzip::unpacked(input)?.take(LARGEST_FILE + 1);
        let tree = Self::parse_unpacked(&mut limited, encoding);
        Self::check_size(LARGEST_FILE + 1 - limited.limit()).and(tree)
    }

    fn parse_unpacked(input: &mut dyn Read, encoding: Option<Encoding>) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        input.take(START_SIZE).read_to_end(&mut bytes)?;
        #[cfg(feature = "report")]
        if super::records::json::is_json(&bytes) {
            input.read_to_end(&mut bytes)?;
            Self::check_size(bytes.len() as u64)?;
            return Self::from_json_bytes(&bytes);
        }
        let (text, encoding) = gedcom::encoding::open(bytes.chain(input), encoding)?;
        let (people, families, warnings) = gedcom::read(text, encoding)?;
        Ok(Self::new(people, families, warnings, Some(encoding)))
    }

    /// Refuses an input of this many bytes if [`Self::read`] would, without the wait.
    pub fn check_size(bytes: u64) -> Result<(), Error> {
        register::check_size(bytes)
    }
}

/// Enough to tell a zip file.
fn first_bytes(input: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(ZIP_MARK.len() as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
