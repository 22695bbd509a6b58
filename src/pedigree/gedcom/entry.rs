//! One line of GEDCOM: a level, perhaps an id, a tag and perhaps a value.

use crate::pedigree::words::{self, ROLES, Role};

macro_rules! tags {
    ($($($word:ident)|+ => $tag:ident,)*) => {
        /// The standard tags that we read.
        #[derive(Clone, Copy, PartialEq)]
        pub enum Tag { $($tag,)* Other }

        impl Tag {
            fn of(word: &[u8]) -> Self {
                $(if $(word.eq_ignore_ascii_case(stringify!($word).as_bytes()))||+ {
                    return Self::$tag;
                })*
                Self::Other
            }
        }
    };
}

tags! {
    HEAD => Head,
    CHAR => Char,
    TRLR => Trailer,
    INDI => Person,
    NAME => Name,
    GIVN => Given,
    SPFX => SurnamePrefix,
    SURN => Surname,
    NICK | ROMN | FONE | TRAN | ALIA => OtherName,
    TITL | NPFX | NSFX => Title,
    VERS => Version,
    TYPE => Type,
    PLAC => Place,
    EVEN => Event,
    NO => No,
    CONC => Conc,
    CONT => Cont,
    SEX => Sex,
    BIRT => Birth,
    CHR | BAPM => Christening,
    DEAT => Death,
    BURI | CREM => Burial,
    DATE => Date,
    ADOP => Adoption,
    FAMC => ChildIn,
    FAMS => SpouseIn,
    PEDI => Pedigree,
    STAT => Status,
    FAM => Family,
    HUSB => Husband,
    WIFE => Wife,
    CHIL => Child,
    MARR => Marriage,
    DIV | ANUL => Divorce,
    AGE => Age,
    RESN => Restriction,
    CHAN | CREA | SOUR | OBJE | NOTE | SNOTE | ASSO | SUBM => Remark,
}

pub struct Entry<'a> {
    pub level: u8,
    /// Without `@`.
    pub id: Option<&'a [u8]>,
    pub tag: Tag,
    /// The tag as it is written.
    word: &'a [u8],
    /// All that follows the one space after the tag. Other spaces matter where CONC joins lines.
    pub text: &'a [u8],
}

impl<'a> Entry<'a> {
    #[inline(always)]
    pub fn parse(line: &'a [u8]) -> Option<Self> {
        let (level, rest) = match *from_first_letter(line) {
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9', ref rest @ ..] => {
                (10 * (tens - b'0') + (ones - b'0'), rest)
            }
            [digit @ b'0'..=b'9', ref rest @ ..] => (digit - b'0', rest),
            _ => return None,
        };
        if rest.first().is_none_or(|&next| next.is_ascii_graphic() && next != b'@') {
            return None;
        }
        let (id, rest) = match between_ats(rest) {
            Some((id, rest)) => (Some(id), from_first_letter(rest)),
            None => (None, from_first_letter(rest)),
        };
        let (word, rest) = rest
            .split_at(rest.iter().position(|byte| !byte.is_ascii_graphic()).unwrap_or(rest.len()));
        let text = rest.strip_prefix(b" ").unwrap_or(rest);
        Some(Self { level, id, tag: Tag::of(word), word, text })
    }

    pub fn value(&self) -> &'a [u8] {
        self.text.trim_ascii()
    }

    /// The part that the data gives to a program's own tag.
    pub fn role(&self) -> Option<Role> {
        if self.tag == Tag::Other { words::meaning(&ROLES, self.word) } else { None }
    }

    /// Whether the value denies the tag, as in `DIV N`.
    pub fn says_no(&self) -> bool {
        ["N", "NO", "FALSE", "0"].iter().any(|no| self.value().eq_ignore_ascii_case(no.as_bytes()))
    }

    /// Whether this is a `RESN` or a program's own mark that keeps something from readers.
    /// `RESN locked` only keeps it from editors.
    pub fn restricts(&self) -> bool {
        let is_private = |word: &[u8]| {
            let words = ["confidential", "privacy", "private"];
            words.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
        };
        match self.tag {
            Tag::Restriction => {
                self.value().split(|byte| !byte.is_ascii_alphabetic()).any(is_private)
            }
            _ => self.role() == Some(Role::Private) && !self.says_no(),
        }
    }

    /// Whether a link says that it leads nowhere.
    pub fn is_void(&self) -> bool {
        matches!(self.value(), b"" | b"@VOID@")
    }

    /// The id that the value points to.
    pub fn pointer(&self) -> Option<&'a [u8]> {
        match self.value() {
            [b'@', id @ .., b'@'] => Some(id),
            value => between_ats(value).map(|(id, _)| id),
        }
    }
}

/// Passes over spaces, and over strays such as a NUL, a Ctrl-Z or a no-break space.
fn from_first_letter(text: &[u8]) -> &[u8] {
    &text[text.iter().position(u8::is_ascii_graphic).unwrap_or(text.len())..]
}

/// The id at the start of the text, and what follows it.
fn between_ats(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let text = from_first_letter(text).strip_prefix(b"@")?;
    let end = text.iter().position(|&byte| byte == b'@')?;
    Some((&text[..end], &text[end + 1..]))
}
