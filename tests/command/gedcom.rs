//! Reading GEDCOM: encodings, links, names, dates and untidy files.

use crate::support::families::gedcom;
use crate::support::premises::assume;
use crate::support::{Dribble, english, output, refused, run, text, utf16};
use kincode::kinship::Naming;
use kincode::pedigree::{Kind, Scope, Tree};

const FAMILY: &str = include_str!("../fixtures/family.ged");

fn read(text: impl AsRef<[u8]>) -> Tree {
    Tree::read(text.as_ref()).unwrap()
}

/// What B is to A: each relationship's kind, up and down.
fn between(tree: &Tree, a: &str, b: &str) -> Vec<(Kind, u32, u32)> {
    let lines = tree.find(a)[0].relation_in(english(), tree.find(b)[0], 10).lines;
    let found = lines.iter().map(|line| line.relationship);
    found.map(|found| (found.kind(), found.generations().up, found.generations().down)).collect()
}

fn one_person(encoding: &str, lines: &[u8]) -> Tree {
    read([b"0 HEAD\n1 CHAR ", encoding.as_bytes(), b"\n0 @I1@ INDI\n", lines, b"\n0 TRLR"].concat())
}

#[test]
fn a_file_means_the_same_however_it_was_saved() {
    assume!(GedcomWords);
    let listing = |bytes: &[u8]| {
        let done = run(&["relate", "-", "I1"], bytes);
        format!("{}{}", text(&done.stdout), text(&done.stderr))
    };
    let declared = |name| FAMILY.replace("UTF-8", name);
    let latin = |text: String| text.chars().map(|letter| letter as u8).collect::<Vec<_>>();
    let clean = listing(FAMILY.as_bytes());
    assert!(clean.contains("Hélène Rousseau"));
    for (how, bytes) in [
        ("CRLF", FAMILY.replace('\n', "\r\n").into_bytes()),
        ("CR", FAMILY.replace('\n', "\r").into()),
        ("LF CR", FAMILY.replace('\n', "\n\r").into()),
        ("padding", FAMILY.replace(' ', "  ").replace('\n', " \n\n\t").into()),
        ("Ctrl-Z", format!("{}\x1a", FAMILY.trim_end()).into()),
        (
            "strays",
            FAMILY
                .replace("\n2 PEDI", "\n\x002 PEDI")
                .replace("\n0", "\n\u{feff}0")
                .replace("L @", "L\u{a0}@")
                .into(),
        ),
        ("ASCII", declared("ASCII").into()),
        ("a title", format!("Our family\n\n{FAMILY}").into()),
        (
            "lower-case tags",
            FAMILY.replace("FAM", "fam").replace("SEX M", "sex m").replace("CHIL", "Chil").into(),
        ),
        ("decomposed", FAMILY.replace('é', "e\u{301}").into()),
        ("a mark, which wins", format!("\u{feff}{}", declared("ANSEL")).into()),
        ("UTF-16", utf16(&declared("UNICODE"))),
        ("no CHAR", FAMILY.replace("1 CHAR UTF-8\n", "").into()),
        ("ANSI", latin(declared("ANSI"))),
        ("ISO", latin(declared("iso-8859-1"))),
        (
            "ANSEL",
            latin(
                declared("ANSEL")
                    .replace('é', "\u{e2}e")
                    .replace('è', "\u{e1}e")
                    .replace('ö', "\u{e8}o"),
            ),
        ),
    ] {
        assert_eq!(listing(&bytes), clean, "{how}");
    }
}

#[test]
fn the_result_does_not_depend_on_how_reads_split_the_file() {
    let padding = "1 NOTE x\r\n".repeat(7000);
    let text =
        FAMILY.replace('\n', "\r\n").replacen("0 @I1@", &format!("{padding}0 @I1@"), 1) + "x @a@";
    let summary = |tree: Tree| {
        let listing = tree.find("I1")[0].listing(english(), Scope::Related);
        let relatives: Vec<_> = listing.iter().map(|row| (row.person, row.name)).collect();
        format!("{relatives:?} {:?}", tree.warnings())
    };
    let whole = summary(read(&text));
    assert!(whole.contains(&format!("(line {})", text.lines().count())), "{whole}");
    for most in [1, 7, 70, 700] {
        let reads = Dribble { bytes: text.as_bytes(), most, random: fastrand::Rng::with_seed(1) };
        assert_eq!(summary(Tree::read(reads).unwrap()), whole);
    }
}

#[test]
fn names_come_out_as_plain_text() {
    assume!(GedcomWords);
    for (encoding, lines, name) in [
        ("UTF-8", &b"1 NAME  John/Smith/, Jr.\n1 NAME Jack"[..], "John Smith, Jr."),
        ("UTF-8", b"1 NAME Jo\n2 CONC hn \n2 CONC /Smith/\n2 CONT II", "John Smith II"),
        ("UTF-8", b"1 NAME //\n1 NAME Jo\n1 NAME Al\n1 NAME Ed", "Jo"),
        ("UTF-8", b"1 NAME //\n2 GIVN John\n2 SURN Smith", "John Smith"),
        ("UTF-8", b"1 NAME Bj\xc3\n2 CONC \xb6rn @@ home", "Björn @ home"),
        ("UTF-8", b"1 NAME a\x1b[2J\tb\xc2\x9b\xe2\x80\xaec", "a[2J bc"),
        ("ANSEL", b"1 NAME \xa1ukasz /Nguy\xe3\xe4en/", "Łukasz Nguyễn"),
        ("ANSI", b"1 NAME \x8aime", "Šime"),
    ] {
        assert_eq!(one_person(encoding, lines).people().next().unwrap().name(), name);
    }
    let formula = FAMILY.replace("Paul /Ashby/", "=1+1");
    assert!(output(&["relate", "-", "I1", "--format", "tsv"], &formula).contains("I6\t'=1+1\t"));
    assert!(output(&["people", "-", "--format", "tsv"], &formula).contains("I6\t'=1+1\t"));
}

#[test]
fn years_are_read_as_people_write_them() {
    assume!(GedcomWords);
    let naming = Naming::all().iter().find_map(Naming::for_trees).unwrap();
    let years = |lines: String| {
        one_person("UTF-8", lines.as_bytes()).people().next().unwrap().years(naming)
    };
    for (date, shown) in [
        (" 24 MAY 1819", "1819–"),
        ("abt. 1750", "~1750–"),
        ("BET 1701 AND 1709", "~1701–"),
        ("BEF 2 FEB 1700/01", "<1701–"),
        ("AFT 812", ">812–"),
        ("1961-03-04", "1961–"),
        ("@#DJULIAN@ 14 OCT 1066", "1066–"),
        ("79", "79–"),
        ("12 MAR", ""),
        ("(see page 123)", ""),
        ("_MARTIAN 1400", ""),
        ("@#DMARTIAN@ 1370", ""),
        ("@#DGREGORIAN@ 1370", "1370–"),
        ("12/03/61", ""),
        ("@#DHEBREW@ 1 TSH 5700", "1939–"),
        ("HEBREW 5700", "~1940–"),
        ("BEF 3 NSN 5700", "<1940–"),
        ("@#DHEBREW@ 3 JAN 1940", "1940–"),
        ("BET 3 ELL 1850 AND 5700", "~1850–"),
        ("@#DFRENCH R@ 4 BRUM 9", "1800–"),
        ("BET FRENCH_R 1 VEND 2 AND 1810", "~1793–"),
        ("@#DHIJRI@ 1 MUHAR 1400", "1979–"),
        ("@#DJALALI@ 1 FARVA 1370", "1991–"),
    ] {
        assert_eq!(years(format!("1 BIRT\n2 DATE {date}")), shown, "{date}");
    }
    assert_eq!(
        years("1 CHR\n2 DATE 1600\n1 DEAT\n2 DATE 1650\n1 BURI\n2 DATE 1651".into()),
        "~1600–1650"
    );
    assert_eq!(
        years("1 DEAT\n2 DATE BET 50 BCE AND 100".into()),
        years("1 DEAT\n2 DATE ABT 50 BC".into())
    );
    assert_ne!(years("1 DEAT\n2 DATE 15 MAR 44 B.C.".into()), years("1 DEAT\n2 DATE 44".into()));
}

#[test]
fn each_way_to_state_a_link_counts() {
    assume!(GedcomWords);
    use Kind::*;
    let plain = gedcom("Pat Ma: Al");
    let (famc, chil) = ("1 FAMC @F0@\n", "1 CHIL @Al@\n");
    let with = |line: &str, more: &str| plain.replace(line, &format!("{line}{more}\n"));
    for (text, father, mother) in [
        (plain.replace(famc, ""), Some(Blood), Some(Blood)),
        (plain.replace(chil, ""), Some(Blood), Some(Blood)),
        (plain.replace(chil, "").replace(famc, "1 BIRT\n2 FAMC @F0@\n"), Some(Blood), Some(Blood)),
        (with(famc, "2 PEDI Birth"), Some(Blood), Some(Blood)),
        (with(famc, "2 PEDI ADOPTED"), Some(Adoptive), Some(Adoptive)),
        (with(famc, "2 PEDI sealing"), None, None),
        (with(famc, "2 STAT DISPROVEN"), None, None),
        (with(famc, "1 ADOP\n2 FAMC @F0@"), Some(Adoptive), Some(Adoptive)),
        (with(famc, "1 ADOP\n2 DATE 1900\n2 FAMC @F0@\n3 ADOP WIFE"), Some(Blood), Some(Adoptive)),
        (with(famc, "1 SLGC\n2 FAMC @F9@\n2 PEDI foster"), Some(Blood), Some(Blood)),
        (with(chil, "2 _FREL Step\n2 _MREL Natural"), Some(Marriage), Some(Blood)),
        (with(chil, "2 _FREL Unknown\n2 _MREL Guardian"), Some(Blood), Some(Foster)),
        (plain.replace("WIFE", "HUSB"), Some(Blood), Some(Blood)),
    ] {
        let tree = read(&text);
        for (parent, kind) in [("Pat", father), ("Ma", mother)] {
            assert_eq!(
                between(&tree, "Al", parent),
                Vec::from_iter(kind.map(|kind| (kind, 1, 0))),
                "{parent}\n{text}"
            );
        }
    }
}

#[test]
fn the_first_of_equal_birth_families_counts_for_each_parent() {
    let text = gedcom("Pat Ma: Al; Ned Ida: Al");
    let swapped = text.replace("1 FAMC @F0@\n1 FAMC @F1@", "1 FAMC @F1@\n1 FAMC @F0@");
    let split = text.replace("1 FAMC @F0@\n", "1 FAMC @F0@\n2 _MREL foster\n");
    for (text, parents) in
        [(&text, ["Ma", "Pat"]), (&swapped, ["Ida", "Ned"]), (&split, ["Ida", "Pat"])]
    {
        let tree = read(text);
        let by_birth = tree
            .people()
            .filter(|person| between(&tree, "Al", person.id()) == [(Kind::Blood, 1, 0)]);
        assert_eq!(by_birth.map(|person| person.id()).collect::<Vec<_>>(), parents);
        assert!(
            tree.warnings().unwrap().contains("equally sure, of which the first counts: 1 (Al)")
        );
    }
}

#[test]
fn div_n_is_no_divorce_and_a_later_wedding_undoes_one() {
    let spouse = |line| {
        let tree = read(gedcom("Al Eva /").replace("1 DIV Y\n", line));
        tree.find("Al")[0].relation_in(english(), tree.find("Eva")[0], 1).lines[0].relationship
    };
    assert_eq!(spouse("1 DIV N\n"), spouse(""));
    assert_eq!(spouse("1 DIV\n"), spouse("1 DIV Y\n"));
    assert_ne!(spouse("1 DIV\n"), spouse(""));
    assert_eq!(spouse("1 DIV\n2 DATE 1912\n1 MARR\n2 DATE 1911\n"), spouse("1 DIV\n"));
    assert_eq!(
        spouse("1 MARR\n2 DATE 1911\n1 DIV\n2 DATE 1912\n1 MARR\n2 DATE 1914\n"),
        spouse("")
    );
}

#[test]
fn what_could_change_an_answer_is_said_once() {
    let plain = gedcom("Pat Ma: Al Bob");
    let add = |lines: &str| plain.replace("0 TRLR", &format!("{lines}\n0 TRLR"));
    assert_eq!(
        read(add("1 CHIL @VOID@\n1 _ODD x\n1 NOTE a\nbroken@note\n0 @S1@ SOUR")).warnings(),
        None
    );
    let long_id = "a-long-id-that-is-not-held-in-place";
    for (text, said) in [
        (plain.replace("0 TRLR\n", ""), "no TRLR"),
        (
            add(&format!("1 CHIL @X@\n1 CHIL @{long_id}@\n1 CHIL @Z@")),
            &*format!("pointers to nobody: 3 (X, {long_id}, ...)"),
        ),
        (add("0 @Al@ INDI\n1 NAME Other\n1 FAMS @F0@"), "id is taken: 1 (Al)"),
        (add("1 CHIL Al\nCHIL @Al@"), "cannot be read: 2 (line 24, line 25)"),
        (add("1 NOTE the census says\n0 children\n1 CHIL @Al@"), "cannot be read: 1 (line 26)"),
        (add("0 @Eva@ INDI\n1 FAMS @F0@"), "has two already: 1 (Eva)"),
        (add("0 @F1@ FAM\n1 HUSB @Al@\n1 CHIL @Pat@"), "their own ancestor: 1 (Al)"),
        (plain.replace("NAME Bob", "NAME B\u{fffd}b"), "1 (Bob); if CHAR is wrong, use --encoding"),
    ] {
        let done = run(&["relate", "-", "Al", "Bob", "--format", "tsv"], &text);
        let message = crate::support::text(&done.stderr);
        assert!(
            done.status.success() && message.contains(said) && message.lines().count() == 1,
            "{message}"
        );
        assert_eq!(between(&read(&text), "Al", "Bob").last(), Some(&(Kind::Blood, 1, 1)));
    }
    assert_eq!(
        between(&read(plain.replace("@Al@", &format!("@{long_id}@"))), long_id, "Bob"),
        [(Kind::Blood, 1, 1)]
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    refused(&["people", "-"], "", 1, "not a GEDCOM file");
    refused(&["people", "-"], "Dear cousin,\n", 1, "not a GEDCOM file");
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len((1 << 30) + 1).unwrap();
    refused(&["people", huge.path().to_str().unwrap()], "", 1, "limit of 1 GiB");
}
