//! A whole build on a folder of its own: the files that it writes, and the slips that it points out.

use crate::KINFOLK;
use crate::compiler::{compile, output::Output};
use std::{fs, time::SystemTime};

const CODONS: &str =
    "sentence = '{class}'\notherwise = 'a'\ninvalid = 'b'\n[classes]\ngo = ['AUG']\n";
const GEDCOM: &str =
    "links = {}\nsexes = {}\ndates = {}\nencodings = {}\nplain-letters = {}\nansel = {}";

/// Builds twice, the second time from the cache. Gives the Kinfolk table and the warnings.
fn build(file: &str, text: &str) -> (String, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    write("data/codons.toml", CODONS);
    write("data/gedcom.toml", GEDCOM);
    write("data/genetic-codes.toml", &fs::read_to_string("data/genetic-codes.toml").unwrap());
    write("data/kinship/kinfolk.toml", KINFOLK);
    write(file, text);

    let [first, second] = [(); 2].map(|()| {
        let mut output = Output::new(folder.path(), SystemTime::UNIX_EPOCH);
        compile(folder.path(), &mut output).unwrap();
        assert!(output.faults.is_empty(), "{:?}", output.faults);
        output.files.iter().for_each(|(name, code)| write(name, code));
        (output.files.len(), Vec::from_iter(output.warnings.iter().map(ToString::to_string)))
    });
    assert_eq!((second.0, &second.1), (2, &first.1), "only the lists of namings are made again");
    (fs::read_to_string(folder.path().join("kinship/kinfolk.rs")).unwrap(), first.1)
}

#[test]
fn a_generated_table_says_where_it_came_from_and_holds_the_readmes_line() {
    let (code, warnings) = build("data/.hidden.toml", "");
    assert!(code.starts_with("// Made by build.rs from data/kinship/kinfolk.toml"));
    assert!(warnings.is_empty(), "{warnings:?}");
    let cell = code.lines().find(|line| line.contains("// up 1, down 2: nephew | niece")).unwrap();
    assert!(include_str!("../../README.md").replace("\\|", "|").contains(cell.trim()), "{cell}");
}

#[test]
fn a_slip_builds_with_a_warning_on_its_line() {
    let naming = "data/kinship/kinfolk.toml";
    let with_synonyms = format!("{KINFOLK}\n[synonyms]\nbrother = ['bro']\ngreat-grand = ['gg']\n");
    assert_eq!(build(naming, &with_synonyms).1, [""; 0]);
    for (file, text, old, new, what) in [
        (naming, KINFOLK, "{grand[down]}", "grand[down]", "write {grand[down]}"),
        (naming, KINFOLK, "\"thrice\"]", "\"thrice\", \"..\"]", "goes on with \"...\""),
        (
            naming,
            &with_synonyms,
            "brother = [",
            "brohter = ['brohter', ",
            "no name holds `brohter`",
        ),
        (naming, &with_synonyms, "brother = ", "brothe = ", "no name holds `brothe`"),
        ("data/codons.toml", CODONS, "'AUG'", "'AUG', 'GTG'", "codon is \"GUG\""),
        ("data/codons.toml", CODONS, "'AUG'", "'aug'", "codon is \"AUG\""),
        (naming, KINFOLK, "times = ", "fillers = ['my']\ntimes = ", "above the first heading"),
        ("data/fr.toml", "a", "a", "b", "nothing reads this file"),
        ("data/kinship/old/fr.toml", "a", "a", "b", "nothing reads this file"),
    ] {
        let line = 1 + text.lines().position(|line| line.contains(old)).unwrap();
        let (_, warnings) = build(file, &text.replacen(old, new, 1));
        let is_it = |warning: &str| {
            warning.starts_with(&format!("{file}:{line}: ")) && warning.contains(what)
        };
        assert!(matches!(&warnings[..], [only] if is_it(only)), "{new}: {warnings:?}");
    }
}
