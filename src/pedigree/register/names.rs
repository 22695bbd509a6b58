//! People's names, as the file has them.

use super::pieces::Pieces;
use crate::pedigree::graph::Node;
use std::borrow::Cow;

/// What one line of a record says about a name.
#[derive(Clone, Copy, PartialEq)]
pub enum NamePart {
    /// A NAME, with its surname between slashes. The parts after it belong to it.
    Whole,
    Given,
    SurnamePrefix,
    Surname,
    /// A nickname, a romanised form or the like.
    OtherName,
    /// A married name, which may be a surname alone.
    OtherSurname,
    Title,
    /// It has no text, and says that the NAME before it was taken at a wedding.
    Married,
}

pub type RawNames = Pieces<NamePart>;

impl RawNames {
    /// The first NAME that is not blank, with its slashes. A blank one is made up of its parts.
    pub fn first(&self, node: Node) -> Cow<'_, [u8]> {
        let mut parts = self.of(node);
        while let Some((kind, text)) = parts.next() {
            let name = match kind {
                NamePart::Whole if is_blank(text) => Cow::Owned(from_parts(parts.clone())),
                NamePart::Whole => Cow::Borrowed(text),
                _ => continue,
            };
            if !is_blank(&name) {
                return name;
            }
        }
        Cow::Borrowed(b"")
    }

    /// Each NAME that is not blank, with its slashes, and whether it is a married one.
    /// A NAME without slashes gets them from its parts, if those give a surname.
    fn typed(&self, node: Node) -> Vec<(Cow<'_, [u8]>, bool)> {
        let (mut parts, mut names) = (self.of(node), Vec::new());
        while let Some((kind, text)) = parts.next() {
            if kind != NamePart::Whole {
                continue;
            }
            let own = parts.clone().take_while(|&(kind, _)| kind != NamePart::Whole);
            let has = |wanted| own.clone().any(|(kind, _)| kind == wanted);
            let is_in_parts = is_blank(text) || (!text.contains(&b'/') && has(NamePart::Surname));
            let name = if is_in_parts { from_parts(parts.clone()).into() } else { Cow::from(text) };
            if !is_blank(&name) {
                names.push((name, has(NamePart::Married)));
            }
        }
        names
    }

    /// The given names and the surname of the first name that is no married one.
    pub fn given_and_surname(&self, node: Node) -> [Vec<u8>; 2] {
        let names = self.typed(node);
        let unmarried = names.iter().find(|(_, is_married)| !is_married);
        unmarried.or(names.first()).map(|(name, _)| split(name)).unwrap_or_default()
    }

    /// The surname of the first married name that the record gives.
    pub fn married(&self, node: Node) -> Vec<u8> {
        let typed = self.typed(node).into_iter().filter(|(_, is_married)| *is_married);
        let tagged = self.texts(node, NamePart::OtherSurname).map(Cow::from);
        let mut names = typed.map(|(name, _)| name).chain(tagged);
        let name = names.find(|name| !is_blank(name)).unwrap_or_default();
        let [whole, surname] = split(&name);
        if name.contains(&b'/') { surname } else { whole }
    }

    /// Hands over every name of someone's, with its slashes.
    pub fn for_each(&self, node: Node, mut take: impl FnMut(&[u8])) {
        let mut take = |name: &[u8]| {
            if !is_blank(name) {
                take(name);
            }
        };
        let mut parts = self.of(node);
        while let Some((kind, text)) = parts.next() {
            match kind {
                NamePart::Whole => {
                    take(text);
                    if parts.clone().next().is_some_and(|(next, _)| next != NamePart::Whole) {
                        take(&from_parts(parts.clone()));
                    }
                }
                NamePart::OtherName => take(text),
                NamePart::OtherSurname => {
                    let first = self.first(node);
                    let given = first.split(|&byte| byte == b'/').next().unwrap_or_default();
                    take(&[given, b" /", text, b"/"].concat());
                    // Some programs write the given names here too.
                    if text.trim_ascii().contains(&b' ') {
                        take(text);
                    }
                }
                _ => {}
            }
        }
    }
}

/// A name from the parts up to the next NAME, in their proper order whatever the file's.
fn from_parts<'a>(parts: impl Iterator<Item = (NamePart, &'a [u8])> + Clone) -> Vec<u8> {
    let own = parts.take_while(|&(kind, _)| kind != NamePart::Whole);
    let joined = |wanted| {
        let texts = own.clone().filter(|&(kind, _)| kind == wanted).map(|(_, text)| text);
        texts.collect::<Vec<_>>().join(&b' ')
    };
    let [given, prefix, surname] =
        [NamePart::Given, NamePart::SurnamePrefix, NamePart::Surname].map(joined);
    [&given[..], b" /", &prefix, b" ", &surname, b"/"].concat()
}

/// The given names and the surname. What follows the surname, such as Jr., is neither, unless
/// nothing stands before it.
fn split(name: &[u8]) -> [Vec<u8>; 2] {
    let mut pieces = name.split(|&byte| byte == b'/').map(<[u8]>::trim_ascii);
    let [before, surname, after] = [(); 3].map(|()| pieces.next().unwrap_or_default());
    [if before.is_empty() { after } else { before }.into(), surname.into()]
}

fn is_blank(name: &[u8]) -> bool {
    name.iter().all(|&byte| byte == b'/' || byte.is_ascii_whitespace())
}
