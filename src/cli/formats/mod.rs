//! The shapes that answers take: text for a terminal, rows for programs, and pictures.

pub mod json;
pub mod screen;
pub mod sheet;
pub mod svg;
pub mod table;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use sheet::Sheet;

/// The value of `--format`.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Sheet(Sheet),
    Json,
}

/// The formats of an answer that can also be drawn.
#[derive(Clone, Copy)]
pub enum FormatOrPicture {
    Format(Format),
    Svg,
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Text, Self::Sheet(Sheet::Tsv), Self::Sheet(Sheet::Csv), Self::Json]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Text => "text",
            Self::Sheet(Sheet::Tsv) => "tsv",
            Self::Sheet(Sheet::Csv) => "csv",
            Self::Json => "json",
        }))
    }
}

impl ValueEnum for FormatOrPicture {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self::Format(Format::Text),
            Self::Format(Format::Sheet(Sheet::Tsv)),
            Self::Format(Format::Sheet(Sheet::Csv)),
            Self::Format(Format::Json),
            Self::Svg,
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Format(format) => format.to_possible_value(),
            Self::Svg => Some(PossibleValue::new("svg")),
        }
    }
}
