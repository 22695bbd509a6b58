//! Open reading frames.

pub mod output;
mod scanner;
pub mod search;
pub mod starts;
