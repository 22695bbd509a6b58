//! Which way a line takes, which no caller can see.

use super::*;
use crate::codon::GeneticCode;
use crate::kinship::Naming;

fn kinfolk() -> Problem {
    Problem::Either(&Naming::all()[0])
}

/// The answers or the refusal, and how many queries took the plain way.
fn run(problem: Problem, input: &[u8], plain_lines: u64) -> ((Vec<u8>, Option<String>), u64) {
    let mut answers = Vec::new();
    let mut judge = Judge::new(problem, &mut answers, |_: &str| {}, plain_lines);
    let refusal = judge.run(input).err().map(|error| error.to_string());
    let looked_up = judge.looked_up;
    ((answers, refusal), looked_up)
}

#[test]
fn a_judges_input_takes_the_plain_way_and_only_what_follows_takes_a_shortcut() {
    // The shortcut learns a codon from one more plain line. A sentence that is long, or lacks its
    // codon, has no shortcut.
    let has_shortcut =
        |class: &Class| matches!(class.around_codon, [a, b] if a.len().max(b.len()) < 64);
    let bulk_codons = if Class::all().iter().all(has_shortcut) { 10_001 } else { 15_000 };
    let by_code = Problem::CodonsIn(GeneticCode::standard());
    for (problem, line, most) in [
        (kinfolk(), "1 5 M\n", 10_000),
        (kinfolk(), "123\n", bulk_codons),
        (by_code, "AUG\n", bulk_codons),
    ] {
        for lines in [6, 10_000, 15_000] {
            let ((answers, _), looked_up) =
                run(problem, line.repeat(lines).as_bytes(), PLAIN_LINES);
            let answered = answers.iter().filter(|&&byte| byte == b'\n').count();
            assert_eq!(answered, lines, "{line}");
            assert!(
                (lines.min(10_000)..=most).contains(&(looked_up as usize)),
                "{looked_up}: {line}"
            );
        }
    }
}

/// A shortcut takes many lines at a time, so each kind of untidy line is put at each place among them.
#[test]
fn an_untidy_line_among_tidy_ones_takes_the_plain_way() {
    let untidy = [
        "",
        "7 M",
        "1  2 M",
        "1 2  F",
        "1 2,M",
        "1,2 M",
        "1 2x M",
        "1 2 3 M",
        "1 2 X",
        "1 2 M\r",
        "10000000 1 M",
        "9999999 9999999 F",
        "1234567890123456 1 M",
        "-1 -1 M",
    ];
    for line in untidy {
        for before in 1..30 {
            let input = format!("{}{line}\n{}", "3 12 F\n".repeat(before), "3 12 F\n".repeat(9));
            let (by_shortcut, looked_up) = run(kinfolk(), input.as_bytes(), 0);
            assert_eq!(by_shortcut, run(kinfolk(), input.as_bytes(), u64::MAX).0, "{input}");
            assert!(looked_up <= 3, "{looked_up} lines of {input}");
        }
    }
}

#[test]
fn both_ways_agree_on_damaged_input() {
    let mut random = fastrand::Rng::with_seed(3);
    let samples =
        ["1 5 M\n1234567 999 F\n0 0 m\n007 12 f\n5 32767 F\n", "AUG\r\nUé\r\nUAA\r\nGC\r\n"];
    for sample in samples.repeat(2000) {
        let mut bytes = sample.repeat(2).into_bytes();
        let at = random.usize(..bytes.len());
        bytes[at] = if random.bool() { random.u8(..) } else { bytes[random.usize(..bytes.len())] };
        let [by_shortcut, plainly] = [0, u64::MAX].map(|lines| run(kinfolk(), &bytes, lines).0);
        assert_eq!(by_shortcut, plainly, "{}", bytes.escape_ascii());
    }
}
