//! Bytes in and out, whatever they mean: unpacking input, cutting it into lines, and holding output.

pub mod archives;
pub mod buffer;
pub mod gzip;
pub mod lines;
pub mod pieces;
