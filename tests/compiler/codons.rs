//! The file of codon classes.

use crate::assert_fault;
use crate::compiler::codons;
use crate::compiler::genetic::Signals;
use crate::compiler::source::{Fault, Source};

const CLASSES: &str = "sentence = '{codon}: {class} ({codon})'
otherwise = 'plain'
invalid = 'odd'
[classes]
go = ['AUG']
amber = ['UAG']
";

fn compile(from: &str, to: &str) -> Result<String, Fault> {
    let standard = Signals {
        starts: vec!["AUG".into()],
        stops: vec!["UAA".into(), "UAG".into(), "UGA".into()],
    };
    let source = Source { path: "data/codons.toml".into(), text: CLASSES.replace(from, to) };
    codons::compile(&source, &standard, &mut Vec::new())
}

#[test]
fn an_added_codon_gets_its_classes_sentence() {
    let code = compile("'AUG'", "'AUG', 'GUG'").unwrap();
    assert!(
        code.contains(r#"number: 0, word: "go", around_codon: &["", ": go (", ")"]"#),
        "{code}"
    );
    assert!(code.contains(r#"("GUG", (0, "#), "{code}");
}

#[test]
fn the_article_goes_by_the_longest_beginning() {
    let sentence = "'{article} {class}'\narticles = { a = ['', 'od'], an = ['A', 'o'] }";
    let code = compile("'{codon}: {class} ({codon})'", sentence).unwrap();
    for phrase in ["a go", "an amber", "a odd"] {
        assert!(code.contains(&format!("&[{phrase:?}]")), "{code}");
    }
}

#[test]
fn a_genetic_code_takes_the_words_of_the_classes_that_start_and_stop() {
    for (from, to, start, stop) in [
        ("go", "begin", 0, 1),
        ("go = ['AUG']", "go = ['GUG']", 0, 1),
        ("go = ", "rare = ['AGG']\nhalt = ['UAA', 'UGA']\ngo = ", 2, 1),
        ("['UAG']", "['UAG']\n[genetic-code]\nstart = 'amber'\nstop = 'halt'", 1, 4),
    ] {
        let code = compile(from, to).unwrap();
        let expected = format!("START: usize = {start};\nconst STOP: usize = {stop};");
        assert!(code.contains(&expected), "{to}");
    }
}

#[test]
fn faults_have_lines() {
    for (from, to, line, what) in [
        ("'UAG'", "'UAG', 'AUG'", 6, "already in the class `go`"),
        ("'AUG'", "'AUG', 'AUG'", 5, "already in the class `go`"),
        ("'UAG'", "'UAGG'", 6, "not three letters"),
        ("'UAG'", "'UA '", 6, "not three letters"),
        ("{class}", "{kind}", 1, "takes only {codon}, {class}"),
        ("({codon})", "({codon)", 1, "unclosed brace"),
        ("{class}", "{article}", 5, "`articles` has none for `go`"),
        ("invalid", "illegal", 3, "unknown key `illegal`"),
        ("invalid = 'odd'", "", 1, "missing key `invalid`"),
    ] {
        assert_fault(compile(from, to), &format!("data/codons.toml:{line}"), what);
    }
}
