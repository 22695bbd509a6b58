//! Arguments, files, the terminal and exit codes.

mod bare;
mod completions;
mod files;
mod formats;
mod help;
mod judge;
mod list;
mod messages;
mod relatives;
mod sequences;

use clap::{CommandFactory, Parser, Subcommand};
use files::input;
use judge::{chart, namings};
use kincode::kinship::Naming;
use messages::Misuse;
use relatives::{ancestors, dna, people, relate, who};
use sequences::{codes, genes, orfs, translate, usage, what};
use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

/// Codon classes and kinship names, from tables that you can edit.
/// With no command, kincode answers either judge problem, from FILE or standard input.
#[derive(Parser)]
#[command(version, verbatim_doc_comment, max_term_width = help::MOST_COLUMNS)]
#[command(override_usage = "kincode [--naming NAME] [--explain] [FILE]\n       kincode <COMMAND>")]
#[command(after_help = "Examples:
  kincode < input.txt
  kincode kinfolk 1 5 M
  kincode kinfolk --standalone > main.rs
  kincode relate family.ged I1 I11
  kincode translate genome.fna.gz")]
struct Arguments {
    /// Whose words answer Kinfolk input [default: kinfolk]
    #[arg(long, value_name = "NAME", value_parser = namings::find)]
    naming: Option<&'static Naming>,
    /// Follow each answer back to the lines of data/ that gave it
    #[arg(long)]
    explain: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Codon(judge::Codon),
    Kinfolk(judge::Kinfolk),
    Chart(chart::Chart),
    Namings(namings::Namings),
    Who(who::Who),
    Relate(relate::Relate),
    Ancestors(ancestors::Ancestors),
    People(people::People),
    Dna(dna::Dna),
    What(what::What),
    Translate(translate::Translate),
    Orfs(orfs::Orfs),
    Genes(genes::Genes),
    Usage(usage::Usage),
    Codes(codes::Codes),
    Completions(completions::Completions),
    // A top-level FILE argument would swallow misspelt commands.
    #[command(external_subcommand)]
    File(Vec<OsString>),
}

pub fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let result = match Arguments::try_parse() {
        Ok(arguments) => run(arguments, &mut out),
        Err(error) if error.use_stderr() => help::with_better_tip(error).exit(),
        // Only a run that asks for help pays for arranging it.
        Err(plain) => {
            let help = help::grouped(Arguments::command()).try_get_matches().err();
            help.unwrap_or(plain).print().map_err(Into::into)
        }
    };
    // Dropping the writer would lose the error of a full disk.
    let flushed = out.flush().map_err(Into::into);
    messages::exit_code(result.and(flushed))
}

fn run(arguments: Arguments, out: &mut dyn Write) -> anyhow::Result<()> {
    let Arguments { naming, explain, command } = arguments;
    match command {
        None if naming.is_none() && !explain && io::stdin().is_terminal() => {
            Ok(help::grouped(Arguments::command()).print_help()?)
        }
        None => judge::either(input::standard(), naming, explain, out),
        Some(Command::File(words)) => {
            let bare = bare::Bare::read(&words, &Arguments::command())?;
            judge::either(&bare.file, bare.naming.or(naming), bare.explain || explain, out)
        }
        Some(_) if naming.is_some() => Err(Misuse("give --naming after the command".into()).into()),
        Some(_) if explain => Err(Misuse("give --explain after the command".into()).into()),
        Some(Command::Codon(codon)) => codon.run(out),
        Some(Command::Kinfolk(kinfolk)) => kinfolk.run(out),
        Some(Command::Chart(chart)) => chart.run(out),
        Some(Command::Namings(namings)) => namings.run(out),
        Some(Command::What(what)) => what.run(out),
        Some(Command::Translate(translate)) => translate.run(out),
        Some(Command::Orfs(orfs)) => orfs.run(out),
        Some(Command::Genes(genes)) => genes.run(out),
        Some(Command::Usage(usage)) => usage.run(out),
        Some(Command::Codes(codes)) => codes.run(out),
        Some(Command::Who(who)) => who.run(out),
        Some(Command::Relate(relate)) => relate.run(out),
        Some(Command::Ancestors(ancestors)) => ancestors.run(out),
        Some(Command::People(people)) => people.run(out),
        Some(Command::Dna(dna)) => dna.run(out),
        Some(Command::Completions(completions)) => completions.run(Arguments::command(), out),
    }
}
