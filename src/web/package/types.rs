//! Writes the types of the package's records and answers as TypeScript.

use super::{RefusalKind, Who};
use crate::pedigree::Record;
use crate::report::{Column, Format, pair, relatives};
use crate::web::declarations::Declarations;
use ts_rs::TypeVisitor;

/// The package's `answers.d.ts`.
pub fn typescript() -> String {
    let mut declarations = Declarations::default();
    declarations.visit::<Record>();
    declarations.visit::<Who>();
    declarations.visit::<pair::Json>();
    declarations.visit::<RefusalKind>();
    let key = |&column: &Column| format!("  {}: {};\n", column.name(), type_of(column));
    let keys: String = relatives::usual_columns(Format::Json).iter().map(key).collect();
    format!("{}export type Relative = {{\n{keys}}};\n", declarations.types())
}

/// A relative's keys are columns, and so have no Rust struct to make a type from.
fn type_of(column: Column) -> &'static str {
    use Column::*;
    match column {
        Id | Name | Years | Relationship => "string",
        Given | Surname | MarriedName | Letters | Blood | Through | Father | Mother => {
            "string | null"
        }
        Birth | Death | Up | Down | Degree | SharedDna => "number | null",
        Sex => r#""M" | "F" | "U""#,
        Side => r#""father" | "mother" | "both" | null"#,
        Ancestors => "Array<Named>",
        Kinship => "number",
        KinshipExact => "boolean",
    }
}
