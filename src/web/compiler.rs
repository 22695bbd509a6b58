//! The part of the build's compiler that makes a naming's tables. Only the page carries it.

#[path = "../compiler/naming/mod.rs"]
pub mod naming;
#[allow(dead_code, reason = "some of it serves the other data files")]
#[path = "../compiler/released/mod.rs"]
mod released;
#[path = "../compiler/source.rs"]
pub mod source;
#[path = "../compiler/template.rs"]
mod template;

use crate::key;
use crate::kinship::lookup;
