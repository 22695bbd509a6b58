//! What is hidden of whom.

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Hidden {
    Nothing,
    Dates,
    NameAndDates,
}

pub struct Privacy {
    pub hidden: Vec<Hidden>,
    /// What stands in place of a name.
    pub word: String,
}

/// Whether an id is one letter and a short number. Any other may hold a name or a date of birth.
pub fn is_plain_id(id: &str) -> bool {
    let [letter, number @ ..] = id.as_bytes() else { return false };
    let is_short = number.len() < "19900312".len();
    letter.is_ascii_alphabetic() && is_short && number.iter().all(u8::is_ascii_digit)
}
