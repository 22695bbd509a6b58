//! Paths as anthropologists write them: `MBS`, `FeB`, `feZ`, `MBS+y`.

use super::path::{Age, Kin, KinPath, Link, peer_of};
use super::table::Sex;
use std::fmt::{self, Write};
use std::str::FromStr;

const KINS: [Kin; 4] = [Kin::Parent, Kin::Sibling, Kin::Child, Kin::Spouse];
/// By kin, and then by sex.
const LETTERS: [[char; 3]; 4] =
    [['F', 'M', 'P'], ['B', 'Z', 'G'], ['S', 'D', 'C'], ['H', 'W', 'E']];

const LETTER_LIST: &str = "F M P, B Z G, S D C and H W E";
const AGE_USAGE: &str = "e and y stand before a sibling or a cousin, as in FeB or FBeS";

/// Why a text is not the letters of a path.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LettersError(String);

impl LettersError {
    /// The error for letters that cancel out to a shorter path, as `GP` does to `P`.
    pub(crate) fn cancelling(text: &str, path: &KinPath) -> Self {
        Self(format!("`{text:.60}` is no known word, and as letters it comes to `{path}`"))
    }
}

impl KinPath {
    /// Whether this path is shorter than the letters that it was parsed from. `GGM` comes to `M`.
    pub(crate) fn is_shorter_than(&self, letters: &str) -> bool {
        let links = |text: &str| text.chars().filter(char::is_ascii_uppercase).count();
        links(&self.to_string()) < links(letters)
    }
}

impl FromStr for KinPath {
    type Err = LettersError;

    fn from_str(text: &str) -> Result<Self, LettersError> {
        let fault = |what: &str| LettersError(format!("`{text:.60}` is not a path: {what}"));
        let (speaker, rest) = match text.split_at_checked(1) {
            Some(("m", rest)) => (Sex::Male, rest),
            Some(("f", rest)) => (Sex::Female, rest),
            _ => (Sex::Unknown, text),
        };
        let (letters, age) = match rest.split_once('+') {
            None => (rest, Age::Unknown),
            Some((letters, "e")) => (letters, Age::Elder),
            Some((letters, "y")) => (letters, Age::Younger),
            Some(_) => return Err(fault("`+` stands last, as +e or +y")),
        };
        // The empty text is A's own path, which has no link.
        if letters.is_empty() && !text.is_empty() {
            return Err(fault("it has no link, such as F or M"));
        }

        let mut path = Self { age, ..Self::new(speaker, Vec::new()) };
        let mut rest = letters.chars();
        while let Some(first) = rest.next() {
            let (age, letter) = match first {
                'e' => (Age::Elder, rest.next()),
                'y' => (Age::Younger, rest.next()),
                _ => (Age::Unknown, Some(first)),
            };
            let link = letter.and_then(link_of).ok_or_else(|| match age {
                Age::Unknown => fault(&format!("`{first}` is none of the letters {LETTER_LIST}")),
                _ => fault(AGE_USAGE),
            })?;
            path.push(Link { age, ..link });
            if age != Age::Unknown && link.kin != Kin::Sibling && peer_of(&path.links).is_none() {
                return Err(fault(AGE_USAGE));
            }
        }
        path.place_ages().then_some(path).ok_or_else(|| fault("it is both elder and younger"))
    }
}

fn link_of(letter: char) -> Option<Link> {
    let at = LETTERS.as_flattened().iter().position(|&known| known == letter)?;
    Some(Link::new(KINS[at / 3], Sex::ALL[at % 3]))
}

/// The age of a cousin on the way is shown only by `{:#}`.
impl fmt::Display for KinPath {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letter = |kin: Kin, sex: Sex| LETTERS[kin as usize][sex as usize];
        if !self.links.is_empty() {
            out.write_str(["m", "f", ""][self.speaker as usize])?;
        }
        for link in &self.links {
            if let Some(parent) = link.half {
                out.write_char(letter(Kin::Parent, parent))?;
            }
            if link.kin == Kin::Sibling || out.alternate() {
                out.write_str(["e", "y", ""][link.age as usize])?;
            }
            let kin = if link.half.is_some() { Kin::Child } else { link.kin };
            out.write_char(letter(kin, link.sex))?;
        }
        out.write_str(["+e", "+y", ""][self.age as usize])
    }
}
