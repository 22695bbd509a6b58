//! Lists of queries, one a line, for `who`, `what` and `dna`.

use crate::support::premises::assume;
use crate::support::{output, refused, text};
use kincode::kinship::SharedDna;
use serde_json::{Value, json};

#[test]
fn every_line_gets_its_row_and_a_refusal_stops_nothing() {
    assume!(DnaRows);
    for (command, query) in [("who", "MBS"), ("what", "GAG"), ("dna", "880")] {
        let list = [b"\nxqzxq\n\xff\xff\n", query.as_bytes()].concat();
        for (format, delimiter) in [("text", ""), ("tsv", "\t"), ("csv", ","), ("json", "")] {
            let arguments = [command, "--format", format];
            let done = refused(&arguments, &list, 1, "<stdin>:2: ");
            let is_refusal = |line: &&str| !line.ends_with(SharedDna::CREDIT);
            let said: Vec<_> = text(&done.stderr).lines().filter(is_refusal).collect();
            assert!(said.len() == 2 && said[1].contains("<stdin>:3: not UTF-8"), "{said:?}");

            let mut rows: Vec<_> = text(&done.stdout).lines().collect();
            let headings = usize::from(!delimiter.is_empty());
            let empty: Vec<_> = rows.drain(headings..headings + 3).collect();
            assert_eq!(rows, Vec::from_iter(output(&arguments, query).lines()));
            if format == "json" {
                let cause = said[0].split_once(":2: ").unwrap().1;
                let refusal: Value = serde_json::from_str(empty[1]).unwrap();
                assert_eq!((empty[0], refusal), ("[]", json!({ "error": cause })));
            } else {
                let wanted = delimiter.repeat(rows[0].matches(delimiter).count());
                assert_eq!(empty, [&wanted; 3], "{command} {format}");
            }
        }
    }
}
