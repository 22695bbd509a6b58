//! Judge input through the binary.

use crate::support::{fed, kincode, output, refused, text, utf16};
use kincode::kinship::{Generations, Naming, Sex};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

const SAMPLE: &str = include_str!("../fixtures/kinfolk.in");

fn answer(up: u32, down: u32, sex: Sex) -> String {
    format!("{}\n", Naming::find("kinfolk").unwrap().name(Generations { up, down }, sex))
}

#[test]
fn a_file_standard_input_and_arguments_agree() {
    let answers = output(&[], SAMPLE);
    assert!(answers.starts_with(&answer(1, 2, Sex::Male)));
    assert_eq!(answers.lines().count(), 6);
    assert_eq!(output(&["tests/fixtures/kinfolk.in"], ""), answers);
    assert_eq!(output(&["-"], SAMPLE), answers);
    assert_eq!(output(&["kinfolk", "--naming", "KinFolk"], SAMPLE), answers);
    assert_eq!(output(&["kinfolk", "1", "5", "f"], ""), answer(1, 2, Sex::Female));
    assert_eq!(output(&["kinfolk", "-1", "-1", "M"], ""), "");
    assert_eq!(output(&["codon", "AUG", "GC"], ""), output(&[], "AUG\nGC"));
}

#[test]
fn a_naming_and_a_file_go_with_or_without_the_command() {
    let file = "tests/fixtures/kinfolk.in";
    let id = Naming::all()[0].id();
    let answers = output(&["kinfolk", "--naming", id], SAMPLE);
    assert_eq!(output(&["--naming", id], SAMPLE), answers);
    assert_eq!(output(&["--naming", id, file], ""), answers);
    assert_eq!(output(&[file, "--naming", id], ""), answers);
    assert_eq!(output(&["kinfolk", file, "--naming", id], ""), answers);
    refused(&["kinfolk", "no-such.txt"], "", 1, "no-such.txt");
}

#[test]
fn typed_and_saved_forms_give_the_clean_result() {
    let clean = output(&[], SAMPLE);
    for (from, to) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "\n \t\n  "),
        ("\n", ",,\n;;\n"),
        ("\n", "\n\u{feff}"),
        (" ", "\t"),
        (" ", ", "),
        (" ", ";"),
        (" ", "\u{a0}"),
        ("M", "m"),
        ("F", "f"),
        ("\n-1 -1 M\n", ""),
        ("-1 -1 M\n", "\u{1a}"),
        ("-1 -1 M", "-99999999999999999999999\nanything"),
    ] {
        assert_eq!(output(&[], SAMPLE.replace(from, to)), clean, "{to:?}");
    }
    assert_eq!(output(&[], format!("\u{feff}{SAMPLE}")), clean);
    assert_eq!(output(&[], utf16(SAMPLE)), clean);
    assert_eq!(output(&[], utf16("\r\n AUG \r\n\r\nAUé")), output(&[], "AUG\nAUé\n"));
}

#[test]
fn the_first_line_chooses_the_problem() {
    assert_eq!(output(&[], "\n15\n1 5 M"), output(&["codon", "15", "1 5 M"], ""));
    assert_eq!(output(&[], "-1"), "");
    assert_eq!(output(&[], " \n\n"), output(&["codon", ""], ""));
    assert_eq!(output(&["kinfolk"], " \n\n"), "");
    refused(&[], "AUG UAA", 1, "<stdin>:1: expected two positions");
}

#[test]
fn a_bad_line_stops_the_run_after_the_earlier_answers() {
    for (line, cause) in [
        (&b"1 5 X"[..], "the sex \"X\" is neither"),
        (b"1 5", "expected two positions"),
        (b"1 5 M F", "expected two positions"),
        (b"1 -5 M", "the position \"-5\" is not a whole number"),
        (b"- 5 M", "the position \"-\" is not a whole number"),
        (b"1.5 5 M", "the position \"1.5\" is not a whole number"),
        (b"18446744073709551616 1 M", "the position \"18446744073709551616\" is above"),
        (b"1 5 \xe9", "not UTF-8"),
        (b"1\0 \x005\0", "not UTF-8"),
        (b"\x1b[2J", "the line holds the control character"),
    ] {
        let input = [b"1 5 M\r\n\r\n", line, b"\r\n0 0 M\r\n0 0 M\r\n0 0 M\r\n"].concat();
        let done = refused(&[], input, 1, &format!("kincode: <stdin>:3: {cause}"));
        assert_eq!(text(&done.stdout), answer(1, 2, Sex::Male));
    }
}

#[test]
fn a_line_may_be_one_mebibyte_and_no_more() {
    let padded = |length: usize| format!("{}1 5 M\r\n", " ".repeat(length - 5));
    assert_eq!(output(&[], padded(1 << 20)), answer(1, 2, Sex::Male));
    refused(&[], format!("\n{}", padded((1 << 20) + 1)), 1, ":2: the line is over 1 MiB");
}

#[test]
fn usage_errors_exit_2() {
    refused(&["kinflok"], "", 2, "neither a file nor a command; the nearest command is 'kinfolk'");
    refused(&["kinfolk", "1", "5"], "", 2, "expected two positions");
    refused(&["kinfolk", "--naming", "nothing such"], "", 2, "kinfolk");
    refused(&["tests/fixtures/kinfolk.in", "more"], "", 2, "unexpected argument 'more'");
    refused(&["GCC"], "", 2, "try `kincode codon GCC`");
    refused(&["1", "5", "M"], "", 2, "try `kincode kinfolk 1 5 M`");
    refused(&["--naming", "kinfolk", "chart"], "", 2, "after the command");
}

#[test]
fn each_answer_comes_before_the_next_wait() {
    let mut child = kincode(&[]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        answers.lines().try_for_each(|line| sender.send(line.unwrap() + "\n"))
    });
    for query in ["1 5 M\n", "1 5 M\r\n1 5", " M\n"] {
        input.write_all(query.as_bytes()).unwrap();
        assert_eq!(
            receiver.recv_timeout(std::time::Duration::from_secs(60)),
            Ok(answer(1, 2, Sex::Male))
        );
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let done = fed(&[], SAMPLE).stdout(writer).output().unwrap();
    assert_eq!((done.status.code(), text(&done.stderr)), (Some(0), ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in [&[][..], &["chart"], &["--help"]] {
        let done = crate::support::run_without_room(arguments, SAMPLE);
        assert_eq!(done.status.code(), Some(1));
        assert!(text(&done.stderr).contains("cannot write the output"));
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "Zsh", "fish", "powershell"] {
        assert!(output(&["completions", shell], "").contains("min-length"), "{shell}");
    }
    assert!(output(&["completions", "fish"], "").contains("kinfolk\\t"));
    refused(&["completions", "dos"], "", 2, "bash");
}

#[test]
fn the_help_lists_every_command_once_with_the_judge_first() {
    let help = output(&["--help"], "");
    let place = |command: &str| {
        let line = format!("\n  {command}  ");
        assert_eq!(help.matches(&line).count(), 1, "{command}");
        help.find(&line)
    };
    assert!(["kinfolk", "relate", "translate"].map(place).is_sorted());

    let completions = output(&["completions", "fish"], "");
    let commands = completions.lines().filter(|line| line.contains("needs_command\" -f -a"));
    let places: Vec<_> = commands.map(|line| place(line.split('"').nth(3).unwrap())).collect();
    assert!(places.len() > 10);
}
