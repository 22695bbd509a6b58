//! `who`, and chains in `relate`.

use crate::support::families::gedcom;
use crate::support::premises::assume;
use crate::support::{english, name, output, refused, text};
use kincode::kinship::{KinPath, Naming};
use kincode::pedigree::Tree;
use serde_json::{Value, json};

/// What stands between the names of a phrase.
fn joint() -> String {
    let rest = name("HFWF").replacen(&name("H"), "", 1);
    rest[..rest.find(&name("F")).unwrap()].into()
}

/// The paths of a phrase, which is given as the letters of each of its names.
fn readings(parts: &[&str]) -> Vec<String> {
    let phrase = parts.iter().map(|letters| name(letters)).collect::<Vec<_>>().join(&joint());
    let answer: Value =
        serde_json::from_str(&output(&["who", &phrase, "--format", "json"], "")).unwrap();
    answer
        .as_array()
        .unwrap()
        .iter()
        .map(|reading| reading["path"].as_str().unwrap().into())
        .collect()
}

#[test]
fn a_phrase_gives_every_reading_nearest_first() {
    assume!(English);
    assert_eq!(readings(&["M", "B", "S"]), ["MBS"]);
    assert_eq!(readings(&["M", "H"]), ["F", "MH"]);
    assert_eq!(readings(&["F", "D", "S"]), ["fS", "ZS", "FDS"]);
    assert_eq!(readings(&["PGC", "F"]), ["PB", "PGH"]);
    assert_eq!(readings(&["B", "M"]), ["M"]);
    assert_eq!(readings(&["FS", "M"]), ["M", "PW"]);
    assert_eq!(readings(&["HB"]), ["EB", "GH"]);
}

#[test]
fn standard_input_gets_a_line_for_each_query() {
    let done = refused(&["who"], "MBS\r\n\r\n FS \nMBX\nF\n", 1, "<stdin>:4: `MBX` is not a path");
    assert_eq!(text(&done.stdout), format!("{}\n\n{}\n\n{}\n", name("MBS"), name("FS"), name("F")));
    refused(&["who"], format!("{}\t{}", name("M"), name("B")), 1, "several columns");
    let line = output(&["who", "--format", "json"], "MBS\n");
    assert_eq!(
        serde_json::from_str::<Value>(&line).unwrap(),
        json!([{ "path": "MBS", "name": name("MBS") }])
    );
}

#[test]
fn a_sheet_is_the_same_from_standard_input_as_from_arguments() {
    for format in ["tsv", "csv"] {
        let asked = output(&["who", "MBS", "--format", format], "");
        assert_eq!(output(&["who", "--format", format], "MBS\n"), asked);
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    assume!(English);
    refused(
        &["who", &format!("{}q", name("BS"))],
        "",
        2,
        &format!("the nearest is '{}'", name("BS")),
    );
    refused(&["who", &"F".repeat(1001)], "", 2, "limit of 1000");
}

#[test]
fn a_chain_is_said_where_it_is_nearer_than_any_relationship() {
    assume!(GedcomWords);
    let tree = gedcom("Pat Ma: Al Bob; Al Eva; Bob Ida; Cy -");
    let answer = |b| {
        serde_json::from_str::<Value>(&output(
            &["relate", "-", "Eva", b, "--format", "json"],
            &tree,
        ))
        .unwrap()
    };
    let chain = json!({ "name": name("fHBW"), "letters": "fHBW", "path": ["Eva", "Al", "Ma", "Bob", "Ida"] });
    let found = answer("Ida")["connection"].clone();
    assert_eq!((found, &answer("Ida")["relationships"]), (chain, &json!([])));
    assert_eq!([&answer("Bob")["connection"], &answer("Cy")["connection"]], [&Value::Null; 2]);
    assert_eq!(answer("Bob")["relationships"][0]["letters"], "fHB");
    assert!(output(&["relate", "-", "Eva", "Ida"], &tree).matches('═').count() >= 6);
    let rows = |flags: &[&str]| {
        output(&[&["relate", "-", "Eva", "--format", "tsv"], flags].concat(), &tree).lines().count()
    };
    assert_eq!((rows(&[]), rows(&["--all"])), (1 + 4, 1 + 5));
}

#[test]
fn a_very_long_chain_gets_a_short_name() {
    let couples: Vec<_> = (0..3000).map(|at| format!("P{at} P{}", at + 1)).collect();
    let listing =
        output(&["relate", "-", "P0", "--all", "--format", "tsv"], gedcom(&couples.join(";")));
    assert_eq!(listing.lines().count(), 1 + 3000);
    assert!(listing.lines().all(|row| row.len() < 200));
}

#[test]
fn a_double_cousins_child_is_double_too() {
    assume!(English);
    let tree = gedcom("Gus Gia: Pat Ned; Hal Hea: Ma Ida; Pat Ma: Al; Ned Ida: Cy; Cy -: Bob");
    let to_al = |b| {
        let answer = output(&["relate", "-", "Al", b, "--format", "json"], &tree);
        let answer: Value = serde_json::from_str(&answer).unwrap();
        answer["relationships"][0]["name"].as_str().unwrap().to_owned()
    };
    let answer = output(&["who", &[to_al("Cy"), name("S")].join(&joint())], "");
    assert_eq!(answer.lines().next().unwrap(), to_al("Bob"));
}

#[test]
fn a_slip_gets_a_pointer() {
    refused(&["who", "mbs"], "", 2, "the nearest is 'MBS'");
    let cancelling = refused(&["who", "zzz"], "", 2, "unknown word 'zzz'");
    assert!(!text(&cancelling.stderr).contains("ZZZ"));
    let foreign = Naming::all().iter().map(|naming| naming.name_of(&"FM".parse().unwrap()));
    let mut foreign = foreign.filter(|word| Naming::find("en").unwrap().read(word).is_err());
    for _ in 0..2 {
        refused(&["who", &foreign.next().unwrap()], "", 2, "try --from");
    }
    refused(&["who", "GGS"], "", 2, "as letters it comes to `GS`");
    assert_eq!(output(&["who"], "FBZ"), output(&["who"], "FZ"));
    assert_eq!(output(&["who", "--letters", "BBM"], ""), output(&["who", "M"], ""));
}

#[test]
fn questions_sides_and_shorthand_are_understood() {
    assume!(English);
    let english = Naming::find("en").unwrap();
    let paths =
        |query| Vec::from_iter(english.read(query).unwrap().iter().map(ToString::to_string));
    assert_eq!(paths("What is my dad's cousin to me?"), ["FPGC"]);
    assert_eq!(paths("paternal great-grandfather"), ["FPF"]);
    assert_eq!(paths("grandmother on my father's side"), ["FM"]);
    assert_eq!(paths("2C1R"), ["PPGCCC", "PPPGCC"]);
    assert_eq!(paths("3x great grandfather"), ["PPPPF"]);
    assert_eq!(output(&["who", "my ex wife's sister"], ""), "ex-wife's sister\n");
    let done = refused(&["who", "my mother's plumber's son"], "", 2, "'plumber'");
    assert!(!text(&done.stderr).contains("nearest"));
}

#[test]
fn each_of_two_relatives_is_named_as_when_asked_about_alone() {
    assume!(English);
    for relative in ["my ex-wife's sister", "my cousin's uncle", "my mother's husband"] {
        let answer = output(&["who", &format!("what is {relative} to my son")], "");
        let sentence = answer.lines().nth(1).unwrap().trim();
        assert!(sentence.starts_with(&format!("{} is ", headline(relative))), "{sentence}");
    }
}

fn headline(query: &str) -> String {
    output(&["who"], format!("{query}\n")).trim_end().into()
}

#[test]
fn a_word_in_capitals_beats_letters_wherever_a_query_is_taken() {
    assume!(English);
    assume!(GedcomWords);
    assert_eq!(headline("GGM"), name("PPM"));
    refused(&["who", "gm"], "", 2, "the nearest is 'GM'");
    assert_eq!([headline("ME"), headline("MES")], [name(""), name("MES")]);
    let letters = output(&["who", "--letters"], "GGM\nME\n");
    assert_eq!(letters, format!("{}\n{}\n", name("M"), name("PE")));
    refused(&["who", "--letters", &name("PM")], "", 2, "is not a path");
    for flag in ["--to", "--is-their"] {
        let asked = |other| output(&["who", "PM", flag, other], "");
        assert_eq!(asked("GM"), asked("PM"));
    }
    let tree = gedcom("Gus Gia: Pat; Pat Ma: Al Bob");
    let only = |flags: &[&str]| {
        let list = ["relate", "-", "Al", "--columns", "id", "--format", "tsv", "--only"];
        output(&[&list, flags].concat(), &tree)
    };
    assert_eq!([only(&["GM"]), only(&["GM", "--letters"])], ["id\nGia\n", "id\nMa\n"]);
}

#[test]
fn the_headline_has_the_likeliest_readings_and_self_only_alone() {
    assume!(English);
    let any = |paths: &[&str]| {
        let paths = Vec::from_iter(paths.iter().map(|letters| letters.parse().unwrap()));
        Naming::find("en").unwrap().name_of_any(&paths)
    };
    assert_eq!(headline("my mother's husband's son"), any(&["MHS", "B", "MS"]));
    assert_eq!(headline("my father's father's son's son"), any(&["FBS", "FFSS", "B"]));
    assert_eq!(headline("my wife's kid"), any(&["C", "WC"]));
    assert_eq!(headline("my brother's brother"), name("B"));
    assert_eq!(headline("myself"), name(""));
    assert_eq!(headline("my cousin's cousin"), "1st cousin, or no blood relative");
}

#[test]
fn the_short_way_comes_last_and_a_typed_word_stays_whole() {
    assume!(English);
    for (phrase, expected) in [
        ("my brother-in-law's wife", "spouse's brother's wife or sister"),
        ("my son's dad's sister", "sister-in-law or sister"),
        ("my wife's husband", "self"),
        ("my wife's other husband", "wife's other husband"),
        ("my adopted son's birth mother", "adoptive son's mother"),
        ("my only brother's brother", "self"),
        ("my only brother's sister", "sister"),
        ("my father's only brother's brother", "father"),
        ("my son-in-law's nephew", "son-in-law's nephew"),
        ("my daughter's father in law", "daughter's father-in-law"),
        ("my daughter-in-law's son", "grandson or daughter-in-law's son"),
    ] {
        assert_eq!(headline(phrase), expected, "{phrase}");
    }
}

#[test]
fn each_word_says_whom_it_is_for() {
    assume!(English);
    let rows = |arguments: &[&str]| {
        let answer = output(&[&["who"], arguments].concat(), "");
        let words = |row: &str| Vec::from_iter(row.split_whitespace()).join(" ");
        Vec::from_iter(answer.lines().skip(1).map(words))
    };
    assert_eq!(rows(&["PG"]), ["PB uncle parent's brother", "PZ aunt parent's sister"]);
    assert_eq!(rows(&["maternal grandmother"]), ["MM mother's mother"]);
    assert_eq!(rows(&["elder brother"]), ["eB elder brother"]);
    assert!(rows(&["my cousin's cousin"]).iter().all(|row| !row.contains("husband")));
    assert!(rows(&["my mother's mother"]).is_empty());
    assert_eq!(output(&["who"], "maternal grandmother\n"), "grandmother\n");
}

#[test]
fn a_typed_step_word_stays_whole_in_the_headline_alone() {
    assume!(English);
    for (owner, word) in [("H", "PES"), ("M", "PES"), ("PES", "S")] {
        let phrase = [name(owner), name(word)].join(&joint());
        assert!(headline(&phrase).contains(&phrase), "{phrase}: {}", headline(&phrase));
    }
    let phrase = [name("H"), name("PES")].join(&joint());
    assert_eq!(
        output(&["who", "--format", "tsv", &phrase], ""),
        format!("path\tname\nHPES\t{}\n", name("HPES"))
    );
}

#[test]
fn ages_carry_through_a_phrase() {
    assume!(English);
    let english = Naming::find("en").unwrap();
    for (phrase, paths) in [
        ("my younger brother's younger brother", &["yB"][..]),
        ("my elder brother's younger brother", &["", "B"]),
        ("my father's elder brother's elder brother", &["FeB"]),
        ("my elder brother's younger cousin", &["PGC"]),
        ("my elder brother's elder cousin", &["PGC+e"]),
        ("my elder cousin's wife", &["PGeCW"]),
        ("my father's younger cousin", &["FPGyC"]),
        ("what am I to my father's younger cousin", &["PGeSC"]),
    ] {
        let shown = |path: &KinPath| format!("{path:#}");
        assert_eq!(
            Vec::from_iter(english.read(phrase).unwrap().iter().map(shown)),
            paths,
            "{phrase}"
        );
    }
    assert!(output(&["who", "my elder cousin's wife", "--format", "tsv"], "").contains("\nPGCW\t"));
}

#[test]
fn a_cousins_age_in_a_tree_is_kept_within_a_path() {
    assume!(GedcomWords);
    let born = |tree: String, (person, year)| {
        tree.replace(
            &format!("NAME {person}\n"),
            &format!("NAME {person}\n1 BIRT\n2 DATE {year}\n"),
        )
    };
    let tree = gedcom("Gus Gia: Pat Ned; Pat Ma: Al; Ned Ida: Bob Cy; Bob Eva; Cy Sue");
    let tree = [("Al", 1960), ("Bob", 1955), ("Cy", 1965)].into_iter().fold(tree, born);
    for (letters, kept) in [("FBeSW", "Eva"), ("FBySW", "Sue")] {
        let listing = output(
            &["relate", "-", "Al", "--only", letters, "--columns", "id,letters", "--format", "tsv"],
            &tree,
        );
        assert_eq!(listing, format!("id\tletters\n{kept}\tmFBSW\n"));
    }
    let tree = Tree::read(tree.as_bytes()).unwrap();
    let lines = tree.find("Al")[0].relation_in(english(), tree.find("Eva")[0], 1).lines;
    assert_eq!(format!("{:#}", lines[0].letters), "mFBeSW");
}

#[test]
fn a_refusal_quotes_one_word_and_offers_only_what_can_be_typed() {
    assume!(English);
    refused(&["who", "my cousin once remved"], "", 2, "unknown word 'remved'");
    refused(
        &["who", "2x great unkle"],
        "",
        2,
        "unknown word 'unkle'; the nearest is '2x great uncle'",
    );
    refused(&["who", "my sister my mother"], "", 2, "each word is known");
}

#[test]
fn each_typed_alternative_is_in_the_headline() {
    assume!(English);
    let phrase = format!("{} or {}", name("EM"), name("PB"));
    assert_eq!(headline(&phrase), phrase);
}

#[test]
fn only_and_other_rule_readings_out() {
    assume!(English);
    for (phrase, paths) in [
        ("my grandmother's only child", &["P"][..]),
        ("my paternal grandfather's only son", &["F"]),
        ("my son's mother's only son", &["S"]),
        ("my cousin's mother's only child", &["PGC"]),
        ("my brother's only child", &["BC"]),
        ("my son's other grandmother", &["EM"]),
        ("my son's other uncle", &["B", "EB"]),
        ("the oldest of my grandparents", &["PP"]),
    ] {
        let read = Naming::find("en").unwrap().read(phrase).unwrap();
        assert_eq!(Vec::from_iter(read.iter().map(KinPath::to_string)), paths, "{phrase}");
    }
}

#[test]
fn a_question_is_answered_for_the_person_and_the_tie_that_it_names() {
    assume!(English);
    for (question, answer) in [
        ("if my nephew has a daughter what is she to me", "grandniece"),
        ("if my daughter gets married what am I to her husband", "parent-in-law"),
        ("my husband's girlfriend", "husband's partner"),
        ("my dad's girlfriend", "father's partner or mother"),
        ("my girlfriend's husband", "partner's husband"),
        ("same dad different moms what are we", "half-sibling"),
        ("we share a husband", "husband's other spouse"),
        ("my adopted daughter's birth sister", "adoptive daughter's sister or daughter"),
        ("my only uncle's brother", "father"),
        ("what is my relationship to my son's son", "grandparent"),
        ("is my cousin's daughter my daughter's second cousin", "2nd cousin"),
        ("first cousins once removed", "1st cousin once removed"),
        ("my mom and her dad are twins", "1st cousin"),
        ("if my sister has a baby, what is my mom", "grandmother"),
        ("I am her grandmother", "grandchild"),
        ("we share one grandparent", "half 1st cousin"),
    ] {
        assert_eq!(headline(question), answer, "{question}");
    }
    let answer = output(&["who", "what are my mom and my son to each other"], "");
    assert!(answer.contains("son is mother's grandson."), "{answer}");
}

#[test]
fn a_question_that_contradicts_itself_is_refused() {
    assume!(English);
    for (question, reason) in [
        ("if my nephew has a daughter what is he to me", "pronoun"),
        ("if my niece has a son what am I to her", "pronoun"),
        ("my aunt has a son, what is she to me", "pronoun"),
        ("my only son's brother", "word-order"),
        ("my only child's sibling", "word-order"),
    ] {
        let refusal = Naming::find("en").unwrap().read(question).unwrap_err();
        assert_eq!(refusal.name(), reason, "{question}");
    }
}
