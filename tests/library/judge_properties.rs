//! Seeded properties of the ancestor step and of the judge's reader.

use crate::support::{Dribble, mutate, reference};
use fastrand::Rng;
use kincode::codon::{Class, GeneticCode};
use kincode::judge::{Problem, answer};
use kincode::kinship::{Generations, Naming, Sex};
use std::io::Read;

/// Of any length, and often close together.
fn pair(random: &mut Rng) -> (u64, u64) {
    let a = random.u64(..) >> random.choice([0, 20, 36, 38, 40, 44, 50, 57, 60]).unwrap();
    let b = match random.u8(..3) {
        0 => random.u64(..) >> random.u32(..64),
        1 => (a >> random.u32(..4)).saturating_add(random.u64(..20)),
        _ => a.saturating_mul(1 << random.u32(..4)).saturating_sub(random.u64(..20)),
    };
    (a, b)
}

fn outcome(naming: &'static Naming, input: impl Read) -> (String, Option<String>) {
    let mut output = Vec::new();
    let error = answer(Problem::Either(naming), input, &mut output, |_| {}).err();
    (String::from_utf8(output).unwrap(), error.map(|error| error.to_string()))
}

#[test]
fn the_ancestor_step_agrees_with_climbing_and_mirrors() {
    let mut random = Rng::with_seed(1);
    let ends = [0, 1, 2, (1 << 63) - 2, (1 << 63) - 1, 1 << 63, u64::MAX - 1, u64::MAX];
    let at_the_ends = ends.into_iter().flat_map(|a| ends.map(|b| (a, b)));
    for (a, b) in at_the_ends.chain((0..50_000).map(|_| pair(&mut random))) {
        let (up, down) = reference::climb(a, b);
        assert_eq!(Generations::between(a, b), Generations { up, down }, "{a} {b}");
        assert_eq!(Generations::between(b, a), Generations { up: down, down: up }, "{b} {a}");
    }
}

#[test]
fn every_line_gets_the_tables_answer() {
    let mut random = Rng::with_seed(2);
    for naming in Naming::all() {
        let (mut input, mut expected) = (String::new(), String::new());
        for _ in 0..if naming.id() == "kinfolk" { 22_000 } else { 1_500 } {
            let (a, b) = pair(&mut random);
            let (letter, sex) =
                random.choice([('M', Sex::Male), ('F', Sex::Female), ('f', Sex::Female)]).unwrap();
            let gap = random.choice([" ", " ", "\t", ",", " ; "]).unwrap();
            input += &format!("{a}{gap}{b}{gap}{letter}{}", random.choice(["\n", "\r\n"]).unwrap());
            let (up, down) = reference::climb(a, b);
            expected += &format!("{}\n", naming.name(Generations { up, down }, sex));
        }
        assert!(outcome(naming, input.as_bytes()) == (expected, None), "{}", naming.id());
    }
}

/// Bulk input starts after 10,000 lines, and a space after each line keeps it from the shortcuts.
#[test]
fn the_shortcuts_agree_with_the_parser() {
    let (mut random, naming) = (Rng::with_seed(4), Naming::find("kinfolk").unwrap());
    let word = |random: &mut Rng| -> String {
        let length = random.choice([3, 3, 3, 3, 1, 2, 4, 15, 16]).unwrap();
        (0..length)
            .map(|_| random.choice("AAUUGGCTaugN-é".chars().collect::<Vec<_>>()).unwrap())
            .collect()
    };
    let query = |random: &mut Rng| {
        let (a, b) = pair(random);
        format!("{a} {b} {}", random.choice(["M", "F", "m"]).unwrap())
    };
    let problems =
        [Problem::Codons, Problem::CodonsIn(GeneticCode::standard()), Problem::Kinfolk(naming)];
    for (problem, end) in
        problems.into_iter().flat_map(|problem| ["\n", "\r\n", "\r"].map(|end| (problem, end)))
    {
        let line = if matches!(problem, Problem::Kinfolk(_)) { query } else { word };
        let lines: Vec<_> = (0..13_000).map(|_| line(&mut random)).collect();
        let [tidy, padded] = [end, " \n"].map(|end| {
            let (mut output, mut hint) = (Vec::new(), None);
            let respelt = |codon: &str| hint = Some(codon.to_owned());
            answer(problem, lines.join(end).as_bytes(), &mut output, respelt).unwrap();
            (output, hint)
        });
        assert!(tidy == padded, "{problem:?} {end:?}");
    }
}

#[test]
fn in_bulk_any_three_letters_get_their_class() {
    let letters = || ('A'..='Z').chain("acgtux7".chars());
    let (mut input, mut expected) = (String::new(), String::new());
    let pairs = letters().flat_map(|first| letters().map(move |second| format!("{first}{second}")));
    let codons = pairs.flat_map(|pair| letters().map(move |third| format!("{pair}{third}")));
    for codon in std::iter::repeat_n("A".to_owned(), 10_000).chain(codons) {
        // The shortcut answers a codon only once it has met it.
        input += &format!("{codon}\n").repeat(2);
        expected += &format!("{}\n", Class::of(&codon).sentence(&codon)).repeat(2);
    }
    let mut output = Vec::new();
    answer(Problem::Codons, input.as_bytes(), &mut output, |_| {}).unwrap();
    assert!(output == expected.as_bytes());
}

#[test]
fn damaged_input_never_panics_and_does_not_depend_on_how_reads_split_it() {
    let (mut random, naming) = (Rng::with_seed(3), Naming::find("kinfolk").unwrap());
    let samples = [
        "1 5 M\n12345678 999 F\r\n0,0,m\n007\t12\tf\r\n5 32767 F\n1 2 M\n3 4 M\n-1\n",
        "AUG\r\nUé\n\nUAA\n",
    ];
    for sample in samples.repeat(2500) {
        let bytes = mutate(sample.as_bytes(), &mut random);
        let whole = outcome(naming, bytes.as_slice());
        for most in [1, 24] {
            assert_eq!(
                outcome(naming, Dribble { bytes: &bytes, most, random: random.fork() }),
                whole,
                "{bytes:?}"
            );
        }
    }
}
