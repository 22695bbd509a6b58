//! Opens inputs, and writes output files.

mod draft;
pub mod input;
pub mod output;
pub mod progress;
