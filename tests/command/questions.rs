//! Choosing relatives, their common ancestors, shared DNA, and pictures.

use crate::support::families::{gedcom, male_line};
use crate::support::premises::assume;
use crate::support::{name, output, refused, run, text};
use kincode::kinship::{Generations, Naming, Sentence, SharedDna};
use kincode::report::Amount;
use quick_xml::{Reader, events::Event};
use serde_json::{Value, json};

const FAMILY: &str = "Gus Gia: Pat Ned; Hal Hea: Ma Ida; Pat Ma: Al Sue; Ned Eva: Cy; Rob Ida: Di; Pat Una: Ed; Al Flo: Kit; Sue -: Tom";

fn json(arguments: &[&str], input: &str) -> Value {
    serde_json::from_str(&output(&[arguments, &["--format", "json"]].concat(), input)).unwrap()
}

fn chosen(tree: &str, filters: &[&str]) -> String {
    let rows = json(&[&["relate", "-", "Al"], filters].concat(), tree);
    let mut ids: Vec<_> =
        rows.as_array().unwrap().iter().map(|row| row["id"].as_str().unwrap()).collect();
    ids.sort_unstable();
    ids.join(" ")
}

#[test]
fn filters_combine() {
    assume!(GedcomWords, English);
    let tree = gedcom(FAMILY);
    assert_eq!(chosen(&tree, &["--blood"]), "Cy Di Ed Gia Gus Hal Hea Ida Kit Ma Ned Pat Sue Tom");
    assert_eq!(chosen(&tree, &["--side", "father"]), "Cy Ed Gia Gus Ned Pat Sue Tom");
    assert_eq!(chosen(&tree, &["--side", "mother"]), "Di Hal Hea Ida Ma Sue Tom");
    assert_eq!(
        chosen(&tree, &["--only", &name("W"), "--only", &name("FF").to_uppercase()]),
        "Flo Gus Hal"
    );
    assert_eq!(chosen(&tree, &["--only", &name("FF"), "--side", "mother"]), "Hal");
    refused(
        &["relate", "-", "Al", "--only", &format!("{}x", name("BS"))],
        &tree,
        2,
        &format!("nearest is '{}'", name("BS")),
    );
    refused(&["relate", "-", "Al", "--only", "1st cuosin"], &tree, 2, "nearest is '1st cousin'");
    for rank in ["first wife", "second wife", "eldest brother", "younger son", "only child"] {
        refused(&["relate", "-", "Al", "--only", rank], &tree, 2, &format!("rank, as in '{rank}'"));
    }
    refused(&["relate", "-", "Al", "Sue", "--blood"], &tree, 2, "cannot be used with");
}

#[test]
fn the_living_have_no_death_and_no_date_or_descendant_too_old() {
    assume!(GedcomWords);
    let tree = gedcom("Gus Gia: Pat; Pat Ma: Al Sue Bob Ed; Gus Gia: Ned; Ned Eva: Cy; Hal -: Ma")
        .replace("NAME Sue\n", "NAME Sue\n1 DEAT Y\n")
        .replace("NAME Ed\n", "NAME Ed\n1 BIRT\n2 DATE AFT 1800\n")
        .replace("NAME Bob\n", "NAME Bob\n1 BIRT\n2 DATE 2020\n")
        .replace("NAME Cy\n", "NAME Cy\n1 CHR\n2 DATE 1900\n");
    assert_eq!(chosen(&tree, &["--living"]), "Bob Ed Hal Ma Pat");

    for fathers_date in ["DEAT\n2 DATE 1900", "BIRT\n2 DATE 1800"] {
        let tree = gedcom("Pat Ma: Al Bob")
            .replace("NAME Pat\n", &format!("NAME Pat\n1 {fathers_date}\n"));
        assert_eq!(chosen(&tree, &["--living"]), "");
    }
}

#[test]
fn a_csv_opens_in_a_spreadsheet_and_runs_nothing() {
    assume!(GedcomWords);
    let tree = gedcom("Pat Ma: Al Bob")
        .replace("NAME Bob\n", "NAME =1+1, \"Bo\"\n1 BIRT\n2 DATE ABT 44 BC\n");
    let sheet = output(&["relate", "-", "Al", "--format", "csv"], tree);
    assert!(sheet.starts_with(
        "\u{feff}id,name,sex,birth,death,relationship,blood,up,down,side,through\r\n"
    ));
    let last = sheet.lines().last().unwrap();
    assert!(
        last.starts_with("Bob,\"'=1+1, \"\"Bo\"\"\",M,-44,,") && last.contains(",1,1,both,Pat "),
        "{last}"
    );
}

#[test]
fn each_blood_line_names_its_ancestors_and_can_be_drawn() {
    let tree = gedcom(
        "Gus Gia: Pat Ned; Hal Hea: Ma Ida; Pat Ma: Al; Ned Ida: Bob; Top -: Gia; Top -: Hea",
    );
    let answer = json(&["relate", "-", "Al", "Bob"], &tree);
    let ids = |line: usize| {
        let ancestors = answer["relationships"][line]["ancestors"].as_array().unwrap();
        ancestors.iter().map(|ancestor| ancestor["id"].as_str().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!([ids(0), ids(1)], [vec!["Gus", "Gia", "Hal", "Hea"], vec!["Top"]]);
    let drawings = |flags: &[&str]| {
        output(&[&["relate", "-", "Al", "Bob"], flags].concat(), &tree).matches('├').count()
    };
    assert_eq!([drawings(&[]), drawings(&["--draw", "2"])], [2, 4]);
    let panels = |numbers| {
        let picture =
            output(&["relate", "-", "Al", "Bob", "--format=svg", "--draw", numbers], &tree);
        texts(&picture).iter().filter(|text| *text == "Al").count()
    };
    assert_eq!([panels("2"), panels("1,2")], [2, 4]);
    refused(&["relate", "-", "Al", "Bob", "--draw", "0"], &tree, 2, "a whole number from 1 up");
    refused(&["relate", "-", "Al", "Bob", "--draw", "3"], &tree, 2, "end at number 2");
    assert!(output(&["relate", "-", "P0", "P9"], gedcom(&male_line(9))).contains(" ↑7  P7\n"));
}

#[test]
fn figures_of_dna_come_with_their_credit() {
    assume!(DnaRows);
    let tree = gedcom(FAMILY);
    let unbroken = |text: &str| text.replace(char::is_whitespace, "");
    let (pair, list) = (["relate", "-", "Al", "Cy"], ["relate", "-", "Al", "--columns=shared_dna"]);
    let helps = [["dna", "--help"], ["relate", "--help"]];
    for command in [&["dna", "880"][..], &["dna", "MBS"], &pair, &list, &helps[0], &helps[1]] {
        let text = output(command, &tree);
        assert!(unbroken(&text).contains(&unbroken(SharedDna::CREDIT)), "{text}");
    }
    assert_eq!(json(&["dna", "880"], "")[0]["credit"], SharedDna::CREDIT);
    assert_eq!(json(&pair, &tree)["shared_dna_credit"], SharedDna::CREDIT);
}

#[test]
fn the_credit_stands_beside_output_that_has_no_room_for_it() {
    assume!(DnaRows);
    let tree = gedcom(FAMILY);
    let credits = |arguments: &[&str], input: &str| {
        let done = run(arguments, input);
        [&done.stdout, &done.stderr].map(|said| text(said).matches(SharedDna::CREDIT).count())
    };
    assert_eq!(credits(&["dna", "880", "--format=csv"], ""), [0, 1]);
    assert_eq!(credits(&["dna"], "880\n212\n"), [0, 1]);
    assert_eq!(
        credits(&["relate", "-", "Al", "--columns=shared_dna", "--format=json"], &tree),
        [0, 1]
    );
    assert_eq!(credits(&["relate", "-", "Al", "--format=csv"], &tree), [0, 0]);
}

#[test]
fn an_amount_of_dna_finds_the_ranges_that_hold_it() {
    assume!(DnaRows);
    let cousins = SharedDna::of(Generations { up: 2, down: 2 }, false).unwrap();
    let (amount, tree) = (cousins.average.to_string(), gedcom(FAMILY));
    let rows = json(&["dna", &amount], "");
    assert_eq!(rows[0]["average"], cousins.average);
    let holding = SharedDna::all().filter(|row| (row.low..=row.high).contains(&cousins.average));
    assert_eq!(rows.as_array().unwrap().len(), holding.count());
    assert_eq!(json(&["dna", &format!("{amount},0"), "cM"], ""), rows);
    let shared = json!({ "average": cousins.average, "low": cousins.low, "high": cousins.high });
    assert_eq!(json(&["relate", "-", "Al", "Cy"], &tree)["shared_dna"], shared);
    assert_eq!(json(&["relate", "-", "Al", "Flo"], &tree)["shared_dna"], Value::Null);
    assert!(chosen(&tree, &["--dna", &amount]).contains("Cy Di"));
}

#[test]
fn an_amount_is_read_or_refused_with_its_cause() {
    refused(&["dna", "9,000,000"], "", 2, "not an amount");
    for (text, amount) in [("900,000cM", 900_000.0), ("9\u{202f}750,5 cM", 9750.5)] {
        assert_eq!(text.parse::<Amount>().unwrap().centimorgans(), amount);
    }

    refused(&["dna", "200", "300"], "", 2, "not one amount");
    refused(&["dna", "3", "120"], "", 2, "not one amount");
    for text in [
        "12 5",
        "3\t120",
        "3;120",
        "3 120 cM",
        "880 cM (45 cM)",
        "3\t12%",
        "50% (880 cM)",
        "3 120 segments",
    ] {
        refused(&["dna"], text, 1, "not one amount");
    }
    for text in ["12.5% (880 cM)", "\"880\"", "880 cM | <1%", "12,5% (880,0\u{200e} cM)"] {
        assert_eq!(text.parse::<Amount>().unwrap(), "880".parse().unwrap(), "{text}");
    }
    let asked = |amount| run(&["dna", amount], "");
    assert_eq!([asked("0,125"), asked("0.125")], [asked(".125"), asked(".125")]);
    refused(&["dna", "1.750"], "", 2, "may mean 1750 cM");
    for text in ["%", "-5", "NaN", "1e3", "<1%", "<8 cM", "10-20 cM", ",880", "88 xq"] {
        refused(&["dna", text], "", 2, "not an amount");
    }
}

/// The texts of a picture, which must be well-formed.
fn texts(svg: &str) -> Vec<String> {
    let mut reader = Reader::from_str(svg);
    let mut texts = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().as_ref() == "text" => {
                let span = reader.read_to_end(tag.name()).unwrap();
                texts.push(
                    quick_xml::escape::unescape(&svg[span.start as usize..span.end as usize])
                        .unwrap()
                        .into(),
                );
            }
            Event::Eof => return texts,
            _ => {}
        }
    }
}

#[test]
fn a_picture_labels_each_person_and_keeps_names_as_text() {
    assume!(GedcomWords, English);
    let tree =
        gedcom("Gus Gia: Pat ~Ned; Pat Ma: Al; Ned Eva").replace("NAME Eva", "NAME <b>&amp; \"E\"");
    let svg = output(&["relate", "-", "Al", "Eva", "--format", "svg"], &tree);
    let shown = texts(&svg);
    for text in ["<b>&amp; \"E\"", "Gus", "Gia", &name("F"), &name("FM")] {
        assert!(shown.iter().any(|line| line == text), "{text}: {shown:?}");
    }
    assert_eq!(svg.matches("dasharray").count(), 1);
    assert!(
        texts(&output(&["chart", "--naming", "en", "--format", "svg"], "")).contains(&name("Z"))
    );
    refused(&["relate", "-", "Al", "--format", "svg"], &tree, 2, "two people");
}

#[test]
fn a_name_does_not_turn_a_title_round() {
    let tree = gedcom("Pat Ma: Al").replace("NAME Al", "NAME דוד");
    let picture = output(&["relate", "-", "Pat", "Al", "--format", "svg"], &tree);
    let lines: Vec<_> =
        picture.lines().filter(|line| line.contains("דוד") && line.starts_with("<text")).collect();
    let is_turned = |line: &&str| line.contains("direction=\"rtl\"");
    assert_eq!(Vec::from_iter(lines.iter().map(is_turned)), [false, true], "{picture}");
    assert!(picture.contains(" xml:lang=\"en\" direction=\"ltr\">"));
}

#[test]
fn a_direct_line_has_both_parents_and_a_long_one_fits_a_sheet() {
    let picture =
        |a, b, tree: &str| output(&["relate", "-", a, b, "--format", "svg"], gedcom(tree));
    for (a, b) in [("Al", "Gus"), ("Gus", "Al")] {
        let shown = texts(&picture(a, b, FAMILY));
        assert!(
            ["Gia", "Ma"].iter().all(|other| shown.iter().any(|text| text == other)),
            "{shown:?}"
        );
    }
    for (top, people) in [("P60", 61..62), ("P3000", 50..400)] {
        let svg = picture("P0", top, &male_line(3000));
        let size = svg.split('"').nth(3).unwrap().split(' ').map(|length| length.parse().unwrap());
        let size: Vec<u32> = size.collect();
        assert!(size[2] <= 1200 && size[3] <= 1620, "{size:?}");
        assert!(people.contains(&svg.matches("data-id").count()));
        assert!(texts(&svg).iter().any(|text| text == top));
    }
}

#[test]
fn the_charts_picture_says_what_its_axes_count() {
    let english = Naming::find("en").and_then(Naming::for_trees).unwrap();
    let shown = texts(&output(&["chart", "--naming", "en", "--format", "svg"], ""));
    for axis in [Sentence::UpAxis, Sentence::DownAxis] {
        assert!(shown.iter().any(|text| text.ends_with(&english.sentence(axis, &[]))));
    }
}

#[test]
fn a_word_for_either_sex_chooses_both() {
    assume!(GedcomWords, English);
    let tree = gedcom("Gus Gia: Pat; Pat Ma: Al");
    assert_eq!(chosen(&tree, &["--only", &name("PP")]), "Gia Gus");
    assert_eq!(chosen(&tree, &["--only", &name("FM")]), "Gia");
}

const DOUBLE: &str =
    "Gus Gia: Pat Ned; Hal Hea: Ma Ida Sue; Pat Ma: Al Bob; Ned Ida: Cy; Rob Sue: Di";

#[test]
fn a_filter_reads_the_path_and_takes_any_nearest_line() {
    assume!(GedcomWords, English);
    let tree = gedcom(DOUBLE);
    let cousin = json(&["relate", "-", "Al", "Cy"], &tree)["relationships"][0]["name"].clone();
    for (only, kept) in [
        ("MF", "Hal"),
        ("MZ", "Ida Sue"),
        ("FZ", ""),
        ("eB", ""),
        ("FBS", "Cy"),
        ("MZC", "Cy Di"),
        ("FBW", ""),
        ("PGE", "Rob"),
        (cousin.as_str().unwrap(), "Cy"),
    ] {
        assert_eq!(chosen(&tree, &["--only", only]), kept, "{only}");
    }
    assert_eq!(chosen(&tree, &["--side", "father"]), "Bob Cy Gia Gus Ned Pat");
    assert_eq!(chosen(&tree, &["--side", "mother"]), "Bob Cy Di Hal Hea Ida Ma Sue");
}

#[test]
fn further_lines_scale_the_dna_and_an_inbred_ancestor_does_not() {
    assume!(DnaRows);
    let cousins = SharedDna::of(Generations { up: 2, down: 2 }, false).unwrap();
    let most = SharedDna::all().map(|row| row.average).max().unwrap();
    let double = (2 * cousins.average).min(most);
    let inbred = "Top Tia: Gus Hea; Gus Hea: Hal; Hal Gia: Pat Ned; Pat Ma: Al; Ned Ida: Cy";
    for (families, average, is_estimate) in
        [(DOUBLE, double, true), (inbred, cousins.average, false)]
    {
        let tree = gedcom(families);
        let answer = json(&["relate", "-", "Al", "Cy"], &tree);
        assert_eq!(answer["shared_dna"]["average"], average);
        assert_eq!(answer["shared_dna_estimated"], is_estimate);
        assert!(chosen(&tree, &["--dna", &average.to_string()]).contains("Cy"));
    }
    let parent = json(&["relate", "-", "Hal", "Gus"], &gedcom(inbred));
    assert_eq!(parent["shared_dna_estimated"], false);
}

#[test]
fn a_parents_spouse_who_never_overlapped_with_the_child_is_named_by_parts() {
    assume!(GedcomWords, English);
    let step = name("FW");
    for (ending, evas_death, is_step) in [
        ("", "", true),
        ("1 DIV Y\n", "", true),
        ("1 DIV\n2 DATE 1990\n", "", true),
        ("1 DIV\n2 DATE 1975\n", "", false),
        ("", "1 DEAT\n2 DATE 1989\n", false),
        ("1 MARR\n2 DATE 2001\n", "", false),
    ] {
        let tree = gedcom("Pat Eva /; Pat Ma: Al")
            .replace("1 DIV Y\n", ending)
            .replace("NAME Eva\n", &format!("NAME Eva\n{evas_death}"))
            .replace("NAME Al\n", "NAME Al\n1 BIRT\n2 DATE 1990\n1 DEAT\n2 DATE 2000\n");
        let named = |a, b| json(&["relate", "-", a, b], &tree)["relationships"][0]["name"].clone();
        assert_eq!([named("Al", "Eva") == step, named("Eva", "Al") == name("HS")], [is_step; 2]);
        assert_eq!(
            json(&["relate", "-", "Al", "--only", "FW"], &tree)[0]["relationship"],
            named("Al", "Eva")
        );
        assert_eq!(chosen(&tree, &["--only", &step]), if is_step { "Eva" } else { "" });
    }
}

#[test]
fn a_percentage_is_converted_by_the_table() {
    assume!(DnaRows);
    let centimorgans = SharedDna::centimorgans_of(3.125).unwrap();
    for text in ["3.125%", " 3,125 %"] {
        assert_eq!(text.parse::<Amount>().unwrap().centimorgans(), centimorgans);
    }
}

#[test]
fn a_percentage_counts_both_copies_that_siblings_share() {
    assume!(DnaRows);
    let has_sibling = |amount| {
        let rows = run(&["dna", amount, "--format", "tsv"], "").stdout;
        String::from_utf8_lossy(&rows).contains("\t1\t1\tfalse\t")
    };
    assert_eq!(
        ["30%", "52%", "60%", "62%", "3600"].map(has_sibling),
        [true, true, true, false, false]
    );
}

#[test]
fn a_list_of_amounts_keeps_its_rows_and_text_names_each_relationship_once() {
    assume!(English);
    assume!(DnaRows);
    let removed = SharedDna::of(Generations { up: 3, down: 2 }, false).unwrap();
    let amount = removed.average.to_string();
    let lines = output(&["dna"], format!("{amount}\n\n{amount} cM\n"));
    let lines: Vec<_> = lines.lines().collect();
    assert_eq!(lines, [lines[0], "", lines[0]]);
    assert_eq!(lines[0].split("; ").filter(|&own| own == name("PGCC")).count(), 1);
    assert!(output(&["dna", &amount], "").contains("↑3 ↓2, ↑2 ↓3"));
    let rows = json(&["dna", &amount], "").as_array().unwrap().len();
    assert_eq!(output(&["dna", "--format", "tsv"], &amount).lines().count(), 1 + rows);
    refused(&["dna"], format!("{amount}\nmany\n"), 1, "<stdin>:2: 'many'");
}

#[test]
fn an_amount_past_the_table_is_refused() {
    assume!(DnaRows);
    refused(&["dna", "9000000000"], "", 1, "9000000000 cM");
}

#[test]
fn nothing_is_set_apart_at_a_small_amount() {
    assume!(DnaRows);
    let is_parted = |amount| output(&["dna"], amount).contains(" | ");
    assert_eq!(["8", "20", "212"].map(is_parted), [false, false, true]);
}

#[test]
fn a_relative_in_place_of_an_amount_gives_that_row() {
    assume!(DnaRows);
    let cousins = SharedDna::of(Generations { up: 2, down: 2 }, false).unwrap();
    let rows = json(&["dna", "MBS"], "");
    assert_eq!(rows.as_array().unwrap().len(), 1);
    assert_eq!(rows[0]["average"], cousins.average);
    refused(&["dna", "W"], "", 1, "no figures");
    assume!(English);
    refused(&["dna", "mothr"], "", 2, "nor a relative: unknown word 'mothr'; the nearest is");
    let rows = json(&["dna", "father's wife"], "");
    assert!(rows[0]["up"] == 1 && rows[1]["up"].is_null() && rows[1]["average"] == 0);
}
