//! Where our help differs from clap's.

use clap::Command;
use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use std::fmt::Write;

/// Help is no wider than this, however wide the terminal.
pub const MOST_COLUMNS: usize = 100;

pub const QUOTES_TIP: &str = "words that belong together, such as a name, go in quotes";

const GROUPS: [(&str, &[&str]); 4] = [
    ("The judge and its tables", &["codon", "kinfolk", "chart", "namings"]),
    ("Relatives", &["who", "relate", "ancestors", "people", "dna"]),
    ("Sequences", &["what", "translate", "orfs", "genes", "usage", "codes"]),
    ("Other commands", &["completions", "help"]),
];

/// Puts the commands under headings. clap has one heading for them all.
pub fn grouped(mut program: Command) -> Command {
    // Building adds the `help` command.
    program.build();
    let mut template = StyledStr::from("{about-with-newline}\n{usage-heading} {usage}\n\n");
    for (heading, names) in GROUPS {
        let commands = names.iter().filter_map(|name| program.find_subcommand(name)).cloned();
        let mut group = Command::new("")
            .subcommands(commands.enumerate().map(|(at, command)| command.display_order(at)))
            .subcommand_help_heading(heading)
            .disable_help_flag(true)
            .disable_help_subcommand(true)
            .max_term_width(MOST_COLUMNS)
            .help_template("{all-args}");
        // Writing to memory cannot fail.
        let _ = writeln!(template, "{}", group.render_help().ansi());
    }
    let style = program.get_styles().get_header();
    let _ = write!(template, "{style}Options:{style:#}\n{{options}}{{after-help}}");
    program.help_template(template)
}

/// For an argument too many, clap advises `--`. The usual causes are an option of another
/// command, and a name without its quotes.
pub fn with_better_tip(mut error: clap::Error) -> clap::Error {
    if error.kind() == ErrorKind::UnknownArgument
        && let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidArg)
    {
        let tip = if word == "--standalone" {
            "name the problem: 'kincode kinfolk --standalone' or 'kincode codon --standalone'"
        } else if word.starts_with('-') {
            "this command has no such option; a value that starts with '-' goes after '--'"
        } else {
            QUOTES_TIP
        };
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}
