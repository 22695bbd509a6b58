//! A naming that holds only what differs from another.

use crate::compiler::emit::compile;
use crate::compiler::output::Output;
use crate::compiler::source::Fault;
use crate::{Form, KINFOLK, Sex, assert_fault, forms, name, name_in, source};
use crate::{Naming, compile_one};
use std::{fs, path::Path, time::SystemTime};

fn extending(parent: &str, child: &str) -> Result<Naming, Fault> {
    let sources = [source("x", child), source("Base-1", parent)];
    compile_one(&sources[0], &sources)
}

#[test]
fn rules_come_first_and_lists_replace() {
    let child = "extends = 'base_1'\nrule = [{ up = 1, down = 1, name = 'sib' }]\nlists.times = ['one time']";
    let naming = extending(KINFOLK, child).unwrap();
    let names =
        [(1, 1), (2, 0), (2, 3), (2, 4)].map(|(up, down)| name(&naming, up, down, Sex::Male));
    assert_eq!(names, ["sib", "grandfather", "1st cousin one time removed", "kin"]);
}

#[test]
fn a_files_own_joints_leave_the_inherited_ones() {
    let words = |parent: &str, child: &str| {
        let parent = format!("rule = 'kin'\n{parent}");
        let naming = extending(&parent, &format!("extends = 'base_1'\n{child}")).unwrap();
        format!("{:?}", naming.tables.vocabulary)
    };
    assert_eq!(
        words("parts.also = ['{name} of {owner}']", "parts.also = ['{owner}s {name}']"),
        words("", "parts.also = ['{name} of {owner}', '{owner}s {name}']")
    );
}

#[test]
fn forms_and_sentences_carry_over() {
    let child = "extends = 'base-1'\nrule = [{ up = 1, down = 1, name = 'sib' }]\nspouse = 'mate'";
    let naming = extending(&forms::complete(), child).unwrap();
    assert_eq!(name_in(&naming, &[Form::Half], 1, 1, Sex::Male), "half-sib");
    assert_eq!(name_in(&naming, &[Form::Spouse], 0, 0, Sex::Male), "mate");
    assert!(naming.is_for_trees);
}

#[test]
fn faults_name_the_file_that_has_them() {
    let (own, base) = ("data/kinship/x.toml", "data/kinship/Base-1.toml");
    assert_fault(
        extending(KINFOLK, "\nextends = 'bass'"),
        &format!("{own}:2"),
        "there are x, Base-1",
    );
    assert_fault(extending(KINFOLK, "extends = 'x'"), &format!("{own}:1"), "leads back");
    assert_fault(
        extending("extends = 'x'", "extends = 'base-1'"),
        &format!("{base}:1"),
        "leads back",
    );
    let both = [source("x", "extends = 'y'"), source("y", "otherwise = '{'")];
    let mut output = Output::new(Path::new("no such folder"), SystemTime::UNIX_EPOCH);
    compile(&both, &mut output);
    assert_eq!(output.faults.len(), 1);
}

#[test]
fn an_edit_rebuilds_its_file_and_those_that_extend_it() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("kinship")).unwrap();
    let build = |word: &str, version| {
        let sources = [
            source("a", &format!("otherwise = '{word}'")),
            source("b", "extends = 'a'"),
            source("c", KINFOLK),
        ];
        let mut output = Output::new(folder.path(), version);
        compile(&sources, &mut output);
        assert!(output.faults.is_empty(), "{:?}", output.faults);
        let files = output.files;
        files.iter().for_each(|(name, code)| fs::write(folder.path().join(name), code).unwrap());
        files.iter().filter(|(name, _)| name.starts_with("kinship/")).count()
    };
    let (old, new) = (SystemTime::UNIX_EPOCH, SystemTime::now());
    assert_eq!([build("x", old), build("x", old), build("y", old), build("y", new)], [3, 0, 2, 3]);
}
