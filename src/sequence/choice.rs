//! Chooses each record's genetic code: the one that its header names, or the one that was asked for.

use super::header::named_code::named_code;
use super::outcome::{Error, Report};
use super::reader::records;
use super::record::{Record, short_id};
use crate::codon::GeneticCode;
use std::io::{self, Read};

#[derive(Clone, Debug)]
pub struct CodeChoice {
    /// The code of a record whose header does not decide.
    pub usual: &'static GeneticCode,
    follows_headers: bool,
    /// The codes that headers have named where `usual` was used instead. `None` if that is no cause
    /// for a warning.
    overruled: Option<Vec<&'static GeneticCode>>,
}

impl CodeChoice {
    pub fn new(usual: &'static GeneticCode, follows_headers: bool) -> Self {
        Self { usual, follows_headers, overruled: Some(Vec::new()) }
    }

    /// For a job whose result is the same in every code.
    pub fn ignoring_headers() -> Self {
        Self { usual: GeneticCode::standard(), follows_headers: false, overruled: None }
    }

    /// Hands each record to `take`, with the code to read it in.
    pub fn for_each(
        mut self,
        mut input: impl Read + Send,
        mut take: impl FnMut(Record, &'static GeneticCode) -> io::Result<()>,
    ) -> Result<Report, Error> {
        let mut report = records::for_each(&mut input, &mut |record| {
            let own_code = self.own_code(&record)?;
            take(record, own_code.unwrap_or(self.usual))
        })?;
        self.finish(&mut report);
        Ok(report)
    }

    /// The code that the record's header names, if headers decide.
    pub fn own_code(&mut self, record: &Record) -> io::Result<Option<&'static GeneticCode>> {
        let named = named_code(record.header);
        if self.follows_headers {
            return named.map_err(|cause| undecided(record, &cause));
        }
        if let (Ok(Some(code)), Some(overruled)) = (named, &mut self.overruled)
            && code.id() != self.usual.id()
        {
            note(overruled, code);
        }
        Ok(None)
    }

    /// Ends one input, with a warning if its headers were overruled.
    pub fn finish(self, report: &mut Report) {
        let overruled = self.overruled.unwrap_or_default();
        let name = |code: &&GeneticCode| format!("code {} ({})", code.id(), code.name());
        let named: Vec<_> = overruled.iter().map(name).collect();
        if !named.is_empty() {
            let (named, used) = (named.join(" and "), self.usual.id());
            report.warnings.push(format!("its headers name {named}, but code {used} is in use"));
        }
        report.better_codes.extend(overruled);
    }
}

/// Adds a code to a list that lacks it.
pub fn note(codes: &mut Vec<&'static GeneticCode>, code: &'static GeneticCode) {
    if codes.iter().all(|known| known.id() != code.id()) {
        codes.push(code);
    }
}

/// Stops a run, which then ends with [`Error::NeedsCode`].
pub fn undecided(record: &Record, cause: &str) -> io::Error {
    let id = short_id(record.header);
    io::Error::other(Error::NeedsCode(format!("the record '{id}' {cause}")))
}
