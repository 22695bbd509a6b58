//! Each fault of a naming's file, with its line.

use crate::compile_one;
use crate::compiler::source::Source;
use crate::{KINFOLK, assert_fault, compile, source};

/// `text` follows a first line that gives `otherwise`.
#[track_caller]
fn fault(text: &str, line: usize, what: &str) {
    assert_fault(
        compile(&format!("otherwise = 'kin'\n{text}")),
        &format!("data/kinship/x.toml:{line}"),
        what,
    );
}

#[test]
fn bad_toml() {
    fault("\nnot a rule", 3, "expected `=`");
    fault("[lists]\na = ['x'\nb = []", 4, "comma");
    fault("[lists]\na = [1]", 3, "expected a string");
    fault("otherwise = 'again'", 2, "duplicate key");
    assert_fault(Source::decode("data/x.toml", b"\n\na = 'ni\xe8ce'"), "data/x.toml:3", "UTF-8");
    fault("description\u{a0}= 'x'", 2, "no-break");
    fault("\u{200b}description = 'x'", 2, "special space");
    fault("```toml", 2, "remove the ```");
}

#[test]
fn a_file_reads_alike_however_it_is_saved() {
    let clean = "otherwise = 'nièce'\n";
    for saved in [
        "otherwise = 'nie\u{300}ce'\n".into(),
        format!("\u{feff}{clean}").into_bytes(),
        crate::support::utf16(clean),
    ] {
        assert_eq!(Source::decode("data/x.toml", &saved).unwrap().text, clean);
    }
}

#[test]
fn unknown_keys_lists_and_counts() {
    fault("\notherwize = 'x'", 3, "unknown key `otherwize`");
    fault("[[rule]]\nname = 'x'\nupp = 1", 4, "unknown key `upp`");
    fault("[[rule]]\nname = '{grnad[up]}'", 3, "unknown list `grnad`");
    fault("[[rule]]\nname = '{x|{height}}'", 3, "unknown count `height`");
    fault("[[rule]]\nname = '{n}'", 3, "unknown count `n`");
    fault("[lists]\nunused = [\n'a',\n'{unused[m]}']", 5, "unknown count `m`");
    fault("either = '{mail}'", 2, "takes only {male}, {female}");
}

#[test]
fn a_files_own_key_under_a_heading_is_told_to_move() {
    let keys = "description english-name aliases extends lower-case-compounds family-trees \
                otherwise either fillers forms-once adjectives lists endings sentences parts \
                inflections synonyms affixes transliteration qualifiers agreement questions";
    for key in keys.split(' ').chain(crate::naming::KEYS) {
        fault(&format!("[sentences]\n{key} = 'x'"), 3, "move it above the first heading");
    }
    fault("[sentences]\n'a \"b\u{200b}' = 'x'", 3, "unknown key");
}

#[test]
fn a_bad_affix_is_found_on_its_own_line() {
    fault("[affixes]\n'*y' = [\n'*ies',\n'half']", 5, "one `*` on both sides");
}

#[test]
fn bad_templates() {
    for (name, what) in [
        ("{father|mother", "unclosed brace"),
        ("father}", "has no `{`"),
        ("father|mother", "inside braces"),
        ("{}", "braces hold"),
        ("{a|b|c|d}", "at most three"),
        ("{a[up}", "should end in `]`"),
        ("{up-down}", "plus or minus"),
        ("{up+99999}", "plus or minus"),
        (&"{".repeat(10_000), "nest"),
        ("{x|}", "empty"),
        ("a\\nb", "cannot be part of an answer"),
    ] {
        fault(&format!("[[rule]]\n\nname = \"{name}\""), 4, what);
    }
}

#[test]
fn bad_rules() {
    fault("[[rule]]\nup = 1", 2, "no `name`");
    fault("[[rule]]\nname = 1", 3, "text in quotes");
    for range in ["-1", "'one'", "'1-3'", "'..'", "1.5", "99999999999"] {
        fault(&format!("[[rule]]\nname = 'x'\nup = {range}"), 4, "takes a number");
    }
    fault("[[rule]]\nup = '1..4294967295'\nname = 'x'", 4, "limit of 128");
    assert_fault(
        compile("[[rule]]\nup = 0\nname = 'x'"),
        "data/kinship/x.toml:1",
        "no rule names up = 1, down = 0",
    );
}

#[test]
fn rules_that_never_apply() {
    fault(
        "[[rule]]\nup = '1..'\nname = 'a'\n[[rule]]\nup = 2\nname = 'b'",
        5,
        "never apply: the rule on line 2 takes",
    );
    let beyond_the_edge = "rule = [\n{ gap = 0, name = 'a' },\n{ gap = '1..', name = 'b' },\n{ near = 9, name = 'c' }]";
    fault(beyond_the_edge, 5, "the rules on line 3 and line 4 take");
    fault("[[rule]]\nup = 1\nnear = 2\nname = 'a'", 2, "fit nobody");
    fault("[[rule]]\nup = '3..2'\nname = 'a'", 2, "never apply");
    fault("lists.a = ['x']\n[[rule]]\nup = 2\nname = '{a[up]}'", 3, "never apply");
}

#[test]
fn bad_lists_and_endings() {
    fault("lists.a = ['...', 'x']", 2, "stands last");
    fault("lists.a = ['{a[n]}']\n[[rule]]\nname = '{a[up]}'", 4, "refer to itself");
    fault("endings.th = { 1 = 'st' }", 2, "lacks `other`");
    fault("endings.th = { 111 = 'th', other = 'th' }", 2, "one or two digits");
    fault("lists.th = []\nendings.th = { other = 'th' }", 3, "already the name of a list");
}

#[test]
fn two_files_with_one_name() {
    let sources = [source("en-GB", KINFOLK), source("EN_gb", KINFOLK)];
    assert_fault(compile_one(&sources[1], &sources), "data/kinship/EN_gb.toml:1", "en-GB.toml");
}

#[test]
fn common_slips_get_their_cause() {
    for (text, line, cause) in [
        ("otherwise = “kin”", 1, "straight quotes"),
        ("[[rule]]\nup = 2..", 2, "a range stands in quotes"),
        ("[lists]\na = [\"x\"\nb = []", 3, "missing on the line above"),
        ("[[rule]]\nup = 1\nup = 2", 3, "[[rule]] missing"),
        ("[lists]\notherwise = \"kin\"", 2, "above the first [heading]"),
        ("otherwise = \"{brother/sister}\"", 1, "a choice has a bar"),
        ("otherwise = \"{nibling}\"", 1, "drop its braces"),
        ("otherwise = \"{a}\"\nlists.a = []", 1, "needs a count"),
    ] {
        assert_fault(compile(text), &format!("data/kinship/x.toml:{line}"), cause);
    }
    let saved_by_notepad = [crate::Source { path: "sv.toml.txt".into(), text: String::new() }];
    assert_fault(
        crate::compile_one(&saved_by_notepad[0], &saved_by_notepad),
        "sv.toml.txt:1",
        "rename",
    );
}

#[test]
fn a_space_beside_a_bar_builds_with_a_warning() {
    for (name, warnings) in [
        ("{a | b}", 1),
        ("{ a | b }", 1),
        ("{a| b}", 1),
        ("{a |b}", 1),
        ("x{ a| b}", 0),
        ("x{| b}", 0),
    ] {
        assert_eq!(
            compile(&format!("otherwise = '{name}'")).unwrap().warnings.len(),
            warnings,
            "{name}"
        );
    }
    let naming = compile("otherwise = 'grand{nephew | niece}'").unwrap();
    assert_eq!(crate::name(&naming, 1, 3, crate::Sex::Female), "grand niece");
}

#[test]
fn a_key_under_the_wrong_heading_is_told_where_to_go() {
    for key in
        ["either = 'a'", "half = [{ name = 'a' }]", "family-trees = true", "parts.join = 'a'"]
    {
        fault(&format!("[[rule]]\nname = 'a'\n{key}"), 4, "move it above the first heading");
    }
    fault("[sentences]\neither = 'a'", 3, "move it above the first heading");
    fault("[[rule]]\nname = 'a'\ntimes = ['once']", 4, "a list belongs under [lists]");
}

#[test]
fn words_that_are_only_understood() {
    fault("[affixes]\n'*y' = ['ies']", 3, "one `*` on both sides");
    fault(
        "[qualifiers]\nfathers = ['paternal']",
        3,
        "unknown qualifier `fathers`, expected one of `fathers-side`",
    );
    fault("[questions]\nbefore = [' ']", 3, "this word is empty");
    fault("[questions.shapes]\n'a -b c' = ['{a}']", 3, "a shape is blanks and letters");
    fault("[questions.shapes]\n'-a b' = ['what is {b}']", 3, "needs {a} once");
    fault("[questions.shapes]\na = ['(is|was {a}']", 3, "a wording has words");
    fault("[questions]\nbetween = ['what is {a}']", 3, "needs {b} once");
    fault("[agreement]\nmasculin = ['x']", 3, "a key here is made of");
    fault("[parts]\nowned = { wife = ['bride'] }", 3, "is letters");
}
