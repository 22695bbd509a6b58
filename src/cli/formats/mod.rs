//! The shapes that answers take: text for a terminal, rows for programs, and pictures.

pub mod rows;
pub mod screen;
pub mod svg;
pub mod table;
