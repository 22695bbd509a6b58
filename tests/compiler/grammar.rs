//! What grammars mean.

use crate::compile_one;
use crate::compiler::source::Source;
use crate::support::{self, reference};
use crate::{KINFOLK, Sex, compile, name};

const ENDLESS: &str = r#"
    either = "{female} or {male}"
    endings.th = { 1 = "st", 2 = "nd", 3 = "rd", 11 = "th", 12 = "th", 13 = "th", other = "th" }
    [lists]
    ordinal = ["{n}{th[n]}", "..."]
    grand = ["", "grand", "{ordinal[n-2]} great-grand", "..."]
    degree = ["first-b{o|a}", "second-b{o|a}"]
    [[rule]]
    up = "1.."
    down = 0
    name = "{grand[up]}{father|mother|parent}"
    [[rule]]
    up = "2.."
    down = 1
    name = "{grand[gap]}{uncle|aunt}"
    [[rule]]
    gap = 0
    name = "{degree[near]}"
    [[rule]]
    name = "{up}/{down}/{near}/{gap+1}"
"#;

#[test]
fn the_judges_grammar_agrees_with_a_plain_solution() {
    let naming = compile(KINFOLK).unwrap();
    let counts = || (0..70).chain([1000, u32::MAX]);
    for (up, down) in counts().flat_map(|up| counts().map(move |down| (up, down))) {
        assert_eq!(name(&naming, up, down, Sex::Male), reference::kinfolk(up, down, false));
        assert_eq!(name(&naming, up, down, Sex::Female), reference::kinfolk(up, down, true));
    }
}

#[test]
fn edits_change_the_answers() {
    let naming =
        compile(&KINFOLK.replace("nephew", "nibling").replace(r#""3rd""#, r#""3rd", "4th""#))
            .unwrap();
    assert_eq!(name(&naming, 1, 3, Sex::Male), "grandnibling");
    assert_eq!(name(&naming, 5, 7, Sex::Male), "4th cousin twice removed");
    assert_eq!(name(&naming, 6, 6, Sex::Male), "kin");
}

#[test]
fn a_list_can_go_on_without_end() {
    let naming = compile(ENDLESS).unwrap();
    assert_eq!(name(&naming, 2, 0, Sex::Female), "grandmother");
    for ordinal in
        ["1st", "2nd", "4th", "11th", "13th", "21st", "100th", "101st", "112th", "99923rd"]
    {
        let up = 2 + ordinal[..ordinal.len() - 2].parse::<u32>().unwrap();
        assert_eq!(name(&naming, up, 0, Sex::Male), format!("{ordinal} great-grandfather"));
    }
    assert!(naming.tables.lexicon().chart.generations().count() < 50, "depth must not cost cells");
}

#[test]
fn a_rule_whose_list_runs_out_gives_way_to_the_next() {
    let naming = compile(ENDLESS).unwrap();
    let names = [0, 1, 2, 3].map(|near| name(&naming, near, near, Sex::Female));
    assert_eq!(names, ["0/0/0/1", "first-ba", "second-ba", "3/3/3/1"]);
    assert_eq!(name(&naming, 700, 41, Sex::Male), "700/41/41/660");
    assert_eq!(name(&naming, 41, u32::MAX, Sex::Male), "41/4294967295/41/4294967255");
}

#[test]
fn an_unknown_sex_takes_the_third_form_or_both_names() {
    let naming = compile(ENDLESS).unwrap();
    assert_eq!(name(&naming, 2, 0, Sex::Unknown), "grandparent");
    assert_eq!(name(&naming, 9, 1, Sex::Unknown), "6th great-grandaunt or 6th great-granduncle");
    assert_eq!(name(&compile(KINFOLK).unwrap(), 1, 1, Sex::Unknown), "brother/sister");
}

/// The edge cells stand for all that lies beyond, whatever ranges the rules use.
#[test]
fn random_rules_mean_what_they_say_at_any_depth() {
    let (mut random, mut compiled) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..150 {
        let mut condition =
            || (random.usize(..4), random.u32(..7), random.bool().then(|| random.u32(..6)));
        let rules: Vec<_> =
            (0..3).map(|_| [condition(), condition()]).filter(|[a, b]| a.0 != b.0).collect();
        let mut text = String::from("otherwise = 'none'\n");
        for (index, rule) in rules.iter().enumerate() {
            text += &format!("[[rule]]\nname = '{index}:{{up}}'\n");
            for &(count, least, extra) in rule {
                let most = extra.map(|extra| (least + extra).to_string()).unwrap_or_default();
                text += &format!("{} = '{least}..{most}'\n", ["up", "down", "near", "gap"][count]);
            }
        }
        let first_fit = |up: u32, down: u32| {
            let counts = [up, down, up.min(down), up.abs_diff(down)];
            let holds = |&(count, least, extra): &(usize, u32, Option<u32>)| {
                counts[count] >= least && extra.is_none_or(|extra| counts[count] <= least + extra)
            };
            rules.iter().position(|rule| rule.iter().all(holds))
        };
        let grid = || (0..30).flat_map(|up| (0..30).map(move |down| (up, down)));
        let all_apply =
            (0..rules.len()).all(|rule| grid().any(|(up, down)| first_fit(up, down) == Some(rule)));
        assert_eq!(compile(&text).is_ok(), all_apply, "{text}");
        let Ok(naming) = compile(&text) else { continue };
        compiled += 1;
        for (up, down) in grid() {
            let expected = first_fit(up, down).map_or("none".into(), |rule| format!("{rule}:{up}"));
            assert_eq!(name(&naming, up, down, Sex::Male), expected, "{text}");
        }
    }
    assert!(compiled > 40);
}

#[test]
fn a_file_saved_on_windows_means_the_same() {
    let text = KINFOLK.replace("niece", "nièce").replace('\n', "\r\n");
    for bytes in
        [text.clone().into_bytes(), format!("\u{feff}{text}").into_bytes(), support::utf16(&text)]
    {
        let sources = [Source::decode("data/kinship/x.toml", &bytes).unwrap()];
        assert_eq!(name(&compile_one(&sources[0], &sources).unwrap(), 1, 2, Sex::Female), "nièce");
    }
}

#[test]
fn a_damaged_file_compiles_or_gets_a_located_fault() {
    let mut random = fastrand::Rng::with_seed(2);
    for sample in [KINFOLK, ENDLESS].repeat(400) {
        match compile(&String::from_utf8_lossy(&support::mutate(sample.as_bytes(), &mut random))) {
            Ok(naming) => assert_ne!(name(&naming, 90, 3, Sex::Unknown), ""),
            Err(fault) => assert!(fault.to_string().starts_with("data/kinship/x.toml:")),
        }
    }
}

#[test]
fn above_and_below_tell_the_older_generation_from_the_younger() {
    let naming =
        compile(r#"rule = [{ above = "2..", name = "up {above}" }, { name = "{above} {below}" }]"#)
            .unwrap();
    let names =
        [(900, 5), (6, 5), (5, 5), (5, 900)].map(|(up, down)| name(&naming, up, down, Sex::Male));
    assert_eq!(names, ["up 895", "1 0", "0 0", "0 895"]);
}

#[test]
fn a_naming_that_ends_knows_how_far_its_names_reach() {
    let extent = |text: &str| {
        let naming = compile(text).unwrap();
        let lexicon = naming.tables.lexicon();
        lexicon.extent()
    };
    assert_eq!(extent(KINFOLK), Some(7));
    assert_eq!(extent(&KINFOLK.replace(r#""3rd""#, r#""3rd", "4th""#)), Some(8));
    assert_eq!(extent(ENDLESS), None);
}

#[test]
fn otherwise_leads_to_the_list_that_ran_out() {
    let naming = compile(crate::KINFOLK).unwrap();
    let missed = |up, down| {
        let generations = crate::Generations { up, down };
        let entries = naming.tables.lexicon().entries_of_blood_name(generations, Sex::Male);
        let lines = naming.tables.origins.lines_of(entries).into_iter();
        let missed = lines.filter(|line| line.is_near_miss);
        let starts = missed.map(|line| &line.cited.split_once("  ").unwrap().1[..7]);
        starts.collect::<Vec<_>>()
    };
    assert_eq!(missed(5, 5), ["name = ", "ordinal"]);
    assert_eq!(missed(6, 2), ["name = ", "times ="]);
    assert!(missed(4, 4).is_empty());
}

#[test]
fn the_keys_of_released_files_give_the_same_words_as_todays() {
    let words = |keys: &str| {
        let text = format!("rule = 'kin'\naffixes.'*' = ['*ov', '*y']\n{keys}");
        let naming = compile(&text).unwrap();
        format!("{:?}", (&naming.tables.vocabulary, naming.tables.lexicon().text))
    };
    let released = words(
        "parts.of = ['of', '*ov']
        qualifiers.one-of-plural = ['eldest of']
        questions = { between = ['is {b} to {a}'], reversed = ['am I', 'I am'] }",
    );
    let today = words(
        "parts.also = ['{name} of {owner}']
        qualifiers.one-of = ['eldest of']
        agreement = { genitive = ['*ov'], plural = ['eldest of'] }
        [questions.shapes]
        '-a b' = ['… is {b} to {a} …']
        -a = ['… (am I|I am) … {a} …', '… {a} … (am I|I am) …']",
    );
    assert_eq!(released, today);
    assert_ne!(released, words(""));
}
