//! People as JSON give the answers that a GEDCOM file gives.

use crate::support::families::gedcom;
use crate::support::premises::assume;
use crate::support::{mutate, name, output, refused, utf16, warns};
use kincode::pedigree::Tree;

const PEOPLE: &str = r#"[
    {"id": "ann", "name": "Ann / Anna @@", "sex": "f", "birth": "1990-12-01", "parents": ["bo", "cia"]},
    {"id": 7, "sex": "M", "birth": "1990-01-05T00:00:00.000Z", "parents": ["cia", "bo"], "former_spouses": "gun"},
    {"id": "eva", "sex": "F", "birth": 1995.0, "parents": ["bo", "fay", "hal"], "adoptive_parents": ["hal"]},
    {"id": "bo", "sex": "M", "spouses": ["cia"], "death": null, "parents": [null]},
    {"id": "cia", "sex": "F"}, {"id": "fay", "sex": "F"},
    {"id": "gun", "sex": "F", "spouses": [7.0]}, {"id": "hal", "sex": "M", "colour": {"eyes": "green"}}
]"#;

fn listed(tree: impl AsRef<[u8]>, a: &str, columns: &str) -> Vec<String> {
    let sheet = output(&["relate", "-", a, "--all", "--format", "tsv", "--columns", columns], tree);
    let mut rows: Vec<_> = sheet.lines().skip(1).map(String::from).collect();
    rows.sort();
    rows
}

#[test]
fn each_key_makes_its_link() {
    assume!(GedcomWords);
    for (a, row) in [
        ("ann", "7\tfeB"),
        ("7", "gun\tmW"),
        ("eva", "hal\tfF"),
        ("cia", "bo\tfH"),
        // Two parents who list no marriage are no couple.
        ("bo", "fay\tmDM"),
    ] {
        let rows = listed(PEOPLE, a, "id,letters");
        assert!(rows.contains(&row.into()), "{a}: {rows:?}");
    }
    let is_named =
        |a, b: &str, name| listed(PEOPLE, a, "id,relationship").contains(&format!("{b}\t{name}"));
    assert!(!is_named("7", "gun", name("W")) && !is_named("eva", "hal", name("F")));
    assert!(output(&["people", "-"], PEOPLE).contains("Ann / Anna @@"));
    assert_eq!(listed(utf16(PEOPLE), "ann", "id,name"), listed(PEOPLE, "ann", "id,name"));
}

#[test]
fn what_people_writes_is_read_back_whole() {
    assume!(GedcomWords);
    let families = "Gus Gia: Pat Ned ~Ida; Gus -: Hal; Gus -: Ivan; - -: Gia Una; Pat Ma /: Al ^Bea; \
        Ma Otto: Cyril *Al; Ned Pia %: Dora; Rolf -: *Dora; Hal Sue: Tom";
    let trees = [gedcom(families), std::fs::read_to_string("tests/fixtures/family.ged").unwrap()];
    for tree in trees {
        let json = output(&["people", "-", "--format", "json"], &tree);
        for person in Tree::read(tree.as_bytes()).unwrap().people() {
            let columns = "id,name,birth,death,relationship,blood,letters,side,kinship";
            assert_eq!(listed(&json, person.id(), columns), listed(&tree, person.id(), columns));
        }
    }
}

#[test]
fn reading_back_shows_nobody_whom_the_tree_hides() {
    assume!(GedcomWords);
    for lines in [
        "1 BIRT|2 DATE AFT 1900",
        "1 BIRT|2 DATE zzz 1850",
        "1 DEAT|2 DATE AFT 2020",
        "1 DEAT Y|1 _PRIV Y",
    ] {
        let tree = format!(
            "0 HEAD|0 @I1@ INDI|1 NAME Wanda|{lines}|0 @I2@ INDI|1 NAME Hugo|1 DEAT Y|0 TRLR"
        );
        let json = output(&["people", "-", "--format", "json"], tree.replace('|', "\n"));
        let shown = output(&["people", "-", "--private", "--format", "json"], json);
        assert!(
            !shown.contains("Wanda") && !shown.contains("_date") && shown.contains("Hugo"),
            "{shown}"
        );
    }
}

#[test]
fn a_parent_of_unknown_sex_is_on_no_side() {
    let people = r#"[{"id": "a", "parents": ["p", "q"]}, {"id": "p"}, {"id": "q"}]"#;
    assert_eq!(listed(people, "a", "id,side"), ["p\t", "q\t"]);
}

#[test]
fn a_bad_record_is_named() {
    assume!(GedcomWords);
    for (people, cause) in [
        (r#"[{"id": "a"}, {"id": "a"}]"#, "record 2 ('a'): an earlier record has the same id"),
        (r#"[{"id": "a", "parents": [1, 2, 3]}]"#, "('a'): it has more than two birth parents"),
        (r#"[{"sex": "yes", "id": "a"}]"#, "('a'): the sex 'yes'"),
        (r#"[{"id": "a", "birth": "1990-02-31"}]"#, "('a'): the birth '1990-02-31'"),
        (r#"[{"id": "a", "birth": "1989-12-31T23:00:00.000Z"}]"#, "depends on the time zone"),
        (r#"[{"id": "a", "death": 0}]"#, "('a'): the death '0'"),
        (r#"[{"id": "a", "private": "no"}]"#, "('a'): expected true or false"),
        (r#"[{"name": "Ann"}]"#, "record 1: it has no \"id\""),
        (r#"[{"id": "a"}"#, "not a JSON array of people"),
        (r#"{"people": []}"#, "not a JSON array of people"),
    ] {
        refused(&["people", "-"], people, 1, cause);
    }
    warns(&["people", "-"], r#"[{"id": "a", "spouses": ["b"]}]"#, "pointers to nobody: 1 (b)");
    warns(&["people", "-"], r#"[{"id": "a", "parents": ["a"]}]"#, "own ancestor: 1 (a)");
}

#[test]
fn a_private_refusal_quotes_nothing_of_the_record() {
    for people in [
        r#"[{"id": "ann-lund"}, {"id": "ann-lund"}]"#,
        r#"[{"id": "a"}, {"id": "ann-lund", "birth": "1990-02-31"}]"#,
        r#"[{"id": "a"}, {"id": "ann-lund", "name": ["Ann", "Lund"]}]"#,
    ] {
        let said = "<stdin>: record 2 is refused; run without --private to see why\n";
        refused(&["people", "-", "--private"], people, 1, said);
    }
}

#[test]
fn damaged_json_causes_no_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    let trees =
        (0..3000).filter_map(|_| Tree::read(&mutate(PEOPLE.as_bytes(), &mut random)[..]).ok());
    assert!(trees.filter(|tree| tree.people().count() > 0).count() > 100);
}
