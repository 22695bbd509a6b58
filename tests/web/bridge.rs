//! The page's requests, asked of the library with no browser.

use kincode::kinship::Naming;
use kincode::web::Session;
use serde_json::{Value, json};
use std::io::Cursor;

const FAMILY: &str = include_str!("../fixtures/family.ged");

/// The reply, and what was written to be saved.
fn ask(session: &mut Session, name: &str, request: Value, file: &str) -> (Value, String) {
    let mut saved = Vec::new();
    let reply = session.ask(name, &request.to_string(), &mut Cursor::new(file), &mut saved);
    (serde_json::from_str(&reply).unwrap(), String::from_utf8(saved).unwrap())
}

fn reply(name: &str, request: Value, file: &str) -> Value {
    ask(&mut Session::default(), name, request, file).0
}

fn name(naming: &str, letters: &str) -> String {
    Naming::find(naming).unwrap().name_of(&letters.parse().unwrap()).into()
}

fn who(typed: &str) -> Value {
    let person = json!({ "typed": typed, "steps": [] });
    reply(
        "who",
        json!({ "person": person, "from": { "stock": "en" }, "naming": { "stock": "en" }, "language": "en", "me": "Me!" }),
        "",
    )
}

#[test]
fn a_half_relative_has_its_own_mark_and_the_visitor_a_word() {
    let [full, half] = ["FBS", "FFSS"].map(|letters| who(letters)["answer"]["readings"][0].take());
    assert_eq!(
        (&full["spot"]["sharing"], &half["spot"]["sharing"]),
        (&json!("full"), &json!("half"))
    );
    assert_ne!(full["spot"]["average"], half["spot"]["average"]);
    assert_eq!(who("my identical twin")["answer"]["readings"][0]["dna"], json!([]));
    assert!(full["picture"].as_str().unwrap().contains("Me!"));
}

#[test]
fn a_long_phrase_is_recognised_in_another_language() {
    let phrase = Naming::find("ru").unwrap().spell_out(&"WMBDHZ".parse().unwrap());
    assert!(phrase.chars().count() > 30, "{phrase}");
    assert_eq!(who(&phrase)["answer"]["trail"]["from"], "ru");
}

#[test]
fn each_usual_mistake_has_a_kind_of_its_own() {
    let settings = json!({ "code": 1, "minLength": 75 });
    for (file, kind) in
        [("MKVLEEF", "is-protein"), ("3'-TACCAC-5'", "is-backwards"), (FAMILY, "not-dna")]
    {
        assert_eq!(reply("frames", settings.clone(), file)["refusal"]["kind"], kind);
    }
    assert_eq!(reply("open", Value::Null, ">a\nACG\n")["refusal"]["kind"], "not-a-tree");
    assert_eq!(reply("open", Value::Null, "[{}]")["refusal"]["kind"], "failed");
    let amount = json!({ "amount": "1.754", "naming": { "stock": "en" } });
    assert_eq!(reply("amount", amount, "")["refusal"]["kind"], "not-an-amount");
    assert_eq!(reply("chart", json!({ "renamed": "en" }), "")["refusal"]["kind"], "failed");
}

#[test]
fn a_saved_result_comes_with_its_warnings() {
    let request = json!({ "settings": { "code": 1, "minLength": 75 }, "output": "cds" });
    let file = ">a [transl_table=2]\nATGGCCTAA\n";
    let (reply, saved) = ask(&mut Session::default(), "save-sequences", request, file);
    assert!(saved.starts_with(">a"));
    assert_eq!(reply["answer"]["betterCodes"], json!([2]));
}

#[test]
fn headers_decide_until_a_code_is_chosen() {
    let (settings, own) = (json!({ "code": null, "minLength": 3 }), ">a [gcode=2]\nATGTGAAGA\n");
    let result = |job| reply(job, settings.clone(), own)["answer"]["result"].clone();
    assert_eq!(result("proteins")["text"], ">a [gcode=2]\nMW\n");
    assert_eq!(result("orfs")["shown"][0]["protein"], "MW");
    assert_eq!(result("frames")["shown"][0]["frames"][0]["codons"][1][0], "W");
    assert_eq!(result("genes")["faulty"]["count"], 0);
    let mixed = reply("usage", settings, &format!("{own}>b\nATGTAA\n"));
    assert!(mixed["refusal"]["cause"].as_str().unwrap().ends_with("choose a genetic code"));
}

#[test]
fn a_search_ignores_a_wrong_year_and_a_filter_reads_another_language() {
    let mut session = Session::default();
    ask(&mut session, "open", Value::Null, FAMILY);
    let view = json!({ "naming": { "stock": "en" } });
    let (found, _) = ask(&mut session, "search", json!({ "view": view, "query": "Nora 1066" }), "");
    assert_eq!(found["answer"]["fit"], "name-alone");
    assert_eq!(found["answer"]["people"][0]["id"], "I1");

    let listing = json!({
        "id": "I1", "connected": false, "blood": false, "only": name("tr", "F"), "dna": "",
        "onlyFrom": "tr",
    });
    let request = json!({ "view": view, "listing": listing, "from": 0, "count": 9 });
    let (listed, _) = ask(&mut session, "relatives", request, "");
    assert_eq!(listed["answer"]["rows"][0]["relationship"], name("en", "F"));
}

#[test]
fn a_saved_kinship_that_is_a_lower_bound_says_so() {
    let headings = |people: Value| {
        let mut session = Session::default();
        ask(&mut session, "open", Value::Null, &people.to_string());
        let request = json!({
            "view": { "naming": { "stock": "en" } },
            "listing": { "id": "a", "connected": false, "blood": false, "only": "", "dna": "" },
            "columns": ["kinship"], "semicolons": false,
        });
        let (_, saved) = ask(&mut session, "save-relatives", request, "");
        saved.trim_start_matches('\u{feff}').lines().next().unwrap().to_owned()
    };
    assert_eq!(headings(json!([{ "id": "a", "parents": "b" }, { "id": "b" }])), "kinship");
    let in_a_loop = json!([{ "id": "a", "parents": "b" }, { "id": "b", "parents": "a" }]);
    assert_eq!(headings(in_a_loop), "kinship,kinship_exact");
}

#[test]
fn a_corrected_word_is_printed_in_every_language_and_the_old_one_understood() {
    for naming in Naming::all().iter().filter(|naming| naming.for_trees().is_some()) {
        let list = json!([{ "letters": "M", "word": "zorbina", "isPrinted": true }]);
        let corrected = json!({ "corrected": { "language": naming.id(), "list": list } });
        let person = json!({ "typed": name(naming.id(), "M"), "steps": [] });
        let request = json!({ "person": person, "from": corrected, "naming": corrected, "language": "en", "me": "" });
        let who = reply("who", request, "");
        assert_eq!(who["answer"]["headline"], "zorbina", "{}", naming.id());
        assert_eq!(who["answer"]["trail"]["from"], format!("{}-corrections", naming.id()));
    }
}

#[test]
fn a_session_needs_a_restart_before_its_drafts_fill_the_memory() {
    let mut session = Session::default();
    let restart_after = (1..=100).find(|number| {
        let draft = json!({ "name": "x", "text": format!("otherwise = \"kin {number}\"") });
        let (steps, _) = ask(&mut session, "steps", json!({ "draft": draft }), "");
        assert_eq!(steps["answer"][0]["name"], format!("kin {number} (F)"));
        session.needs_restart()
    });
    assert!(restart_after.is_some_and(|count| count > 1));
}

#[test]
fn a_correction_leaves_narrower_words_as_they_are() {
    let list = json!([{ "letters": "PGS", "word": "zorbek", "isPrinted": true }]);
    let corrected = json!({ "corrected": { "language": "pl", "list": list } });
    for (letters, expected) in [("PGS", "zorbek".into()), ("FZS", name("pl", "FZS"))] {
        let person = json!({ "typed": letters, "steps": [] });
        let request = json!({ "person": person, "from": corrected, "naming": corrected, "language": "en", "me": "" });
        assert_eq!(reply("who", request, "")["answer"]["headline"], expected);
    }
}

#[test]
fn a_corrected_form_holds_in_every_language_and_its_file_gives_the_list_back() {
    let all = ["double FBS", "adoptive F", "former-spouse W", "partner H", "M"];
    let list = all.iter().zip("aeiou".chars()).map(|(letters, vowel)| {
        json!({ "letters": letters, "word": format!("zorb{vowel}n"), "isPrinted": true })
    });
    let list: Vec<_> = list.collect();
    for naming in Naming::all().iter().filter(|naming| naming.for_trees().is_some()) {
        let corrections = json!({ "language": naming.id(), "list": list });
        let request = json!({ "corrections": corrections, "added": list.len() });
        let checked = reply("corrections", request, "");
        let text = checked["answer"]["file"]["text"].as_str().unwrap();
        let opened = reply("open-draft", json!({ "name": "mine", "stock": false }), text);
        assert_eq!(opened["answer"]["corrections"], corrections);
    }
}

#[test]
fn a_naming_with_a_fault_opens_and_another_file_does_not() {
    let open = |text| reply("open-draft", json!({ "name": "x", "stock": false }), text);
    for text in ["descripton = \"x\"\nrule = [ {", "# Mine\n[[rule]]\n", "parts.join = 1"] {
        assert_eq!(open(text)["answer"]["draft"]["text"], text);
    }
    for text in
        [FAMILY, "", "[package]\ndescription = \"x\"", "partner\nrule", "description = my aunt"]
    {
        assert_eq!(open(text)["refusal"]["kind"], "not-a-naming");
    }
}
