//! Says how two people are related, in sentences and drawings.

use super::layout::{Captions, Layout};
use super::{Pair, drawing, picture};
use crate::cli::formats::screen;
use crate::cli::relatives::tree;
use kincode::kinship::{Generations, Sentence};
use kincode::pedigree::{Kind, Line, Relation};
use std::io::{Result, Write};

impl Pair<'_> {
    pub fn write_text(&self, out: &mut impl Write) -> Result<()> {
        let (sentence, layout) = self.headline(None, Captions::UnlessByBlood);
        writeln!(out, "{}", screen::fill(&sentence))?;
        let Some(layout) = layout else { return Ok(()) };
        // The drawing shows only one line's ancestors.
        let first = self.relation.lines.first().filter(|_| self.relation.connection.is_none());
        if let Some(line) = first.filter(|line| line.count > 1 && !line.relationship.is_direct()) {
            writeln!(
                out,
                "{}",
                screen::fill(&self.with_ancestors(line, self.naming.name_of(&line.letters).into()))
            )?;
        }
        writeln!(out)?;
        drawing::draw(&layout, out)?;
        self.write_further(usize::from(first.is_some()), out)?;
        self.write_figures(out)
    }

    pub fn write_picture(&self, out: &mut impl Write) -> Result<()> {
        let Relation { lines, connection, .. } = &self.relation;
        let mut chosen: Vec<_> = self.drawn.iter().map(|number| lines.get(number - 1)).collect();
        if chosen.is_empty() {
            // As in the text: the nearest way, and the first by blood if that is another.
            let by_blood = first_by_blood(lines);
            chosen.push(None);
            chosen.extend(
                by_blood.filter(|&at| at > 0 || connection.is_some()).map(|at| lines.get(at)),
            );
        }
        let panels: Vec<_> =
            chosen.into_iter().map(|line| self.headline(line, Captions::Always)).collect();
        picture::draw(&panels, self.naming, out)
    }

    /// The sentence and the layout of the chosen line, or else of the nearest way, if there is any.
    fn headline(&self, chosen: Option<&Line>, captions: Captions) -> (String, Option<Layout>) {
        let Relation { lines, connection, .. } = &self.relation;
        let [a, b] = [self.a, self.b].map(tree::called);
        let (name, layout) = match (chosen, connection, lines.first()) {
            _ if self.a == self.b => {
                return (self.naming.sentence(Sentence::SamePerson, &[&a]), None);
            }
            (None, None, None) => {
                return (self.naming.sentence(Sentence::Unrelated, &[&a, &b]), None);
            }
            (None, Some(chain), _) => (
                self.naming.name_of(&chain.letters).into(),
                Layout::of_connection(chain, self.naming),
            ),
            (Some(line), ..) | (None, None, Some(line)) => {
                (self.counted(line), Layout::of_line(line, self.naming, captions))
            }
        };
        (
            self.naming.sentence_about(self.b.sex(), Sentence::Related, &[&a, &b, &name]),
            Some(layout),
        )
    }

    fn say(&self, sentence: Sentence, blanks: &[&str]) -> String {
        screen::fill(&self.naming.sentence(sentence, blanks))
    }

    /// Lists the relationships after the first `shown`, by the numbers that `--draw` takes.
    fn write_further(&self, shown: usize, out: &mut impl Write) -> Result<()> {
        let Relation { lines, more, .. } = &self.relation;
        if lines.len() > shown || *more {
            writeln!(out, "\n{}", self.say(Sentence::Further, &[]))?;
        }
        // Where the nearest is by marriage, say, the common ancestors are still worth seeing.
        let by_blood = first_by_blood(lines);
        for (at, line) in lines.iter().enumerate().skip(shown) {
            // The name alone may not tell two entries apart, nor say which of the two is removed.
            let Generations { up, down } = line.relationship.generations();
            let label = format!("{:>3}. ↑{up} ↓{down}  ", at + 1);
            let indent = " ".repeat(screen::width(&label));
            let text = self.with_ancestors(line, self.counted(line));
            let parts = screen::wrap(&text, screen::columns().saturating_sub(indent.len()).max(10));
            for (number, part) in parts.iter().enumerate() {
                writeln!(
                    out,
                    "{}{}",
                    if number == 0 { &label } else { &indent },
                    screen::isolated(part)
                )?;
            }
            if by_blood == Some(at) || self.drawn.contains(&(at + 1)) {
                writeln!(out)?;
                drawing::draw(&Layout::of_line(line, self.naming, Captions::UnlessByBlood), out)?;
                if at + 1 < lines.len() || *more {
                    writeln!(out)?;
                }
            }
        }
        if *more {
            writeln!(out, "  {}", self.say(Sentence::More, &[]))?;
        }
        Ok(())
    }

    fn write_figures(&self, out: &mut impl Write) -> Result<()> {
        let Relation { kinship, direct_lines, shared_dna, has_more_by_blood, .. } = self.relation;
        writeln!(out)?;
        if direct_lines > 1 {
            let count = self.count(direct_lines, direct_lines < u64::MAX);
            writeln!(out, "{}", self.say(Sentence::AllLines, &[&count]))?;
        }
        let percent =
            percent(kinship.relatedness).replace('.', &self.say(Sentence::DecimalMark, &[]));
        let closeness = if kinship.exact { Sentence::Closeness } else { Sentence::LeastCloseness };
        writeln!(out, "{}", self.say(closeness, &[&percent]))?;
        if let Some(row) = shared_dna {
            let [average, low, high] =
                [row.average, row.low, row.high].map(|amount| amount.to_string());
            writeln!(out, "{}", self.say(Sentence::SharedDna, &[&average, &low, &high]))?;
            if has_more_by_blood {
                writeln!(out, "{}", self.say(Sentence::MoreDna, &[]))?;
            }
        }
        Ok(())
    }

    fn with_ancestors(&self, line: &Line, name: String) -> String {
        match tree::all_called(&line.ancestors, self.naming) {
            Some(ancestors) if !line.relationship.is_direct() => {
                self.naming.sentence(Sentence::Through, &[&name, &ancestors])
            }
            _ => name,
        }
    }

    fn counted(&self, line: &Line) -> String {
        let name = self.naming.name_of(&line.letters);
        if (line.count == 1 && line.count_is_exact) || line.relationship.is_double() {
            return name.into();
        }
        let sentence = if line.relationship.is_direct() {
            Sentence::Repeated
        } else {
            Sentence::RepeatedForks
        };
        self.naming.sentence(sentence, &[&name, &self.count(line.count, line.count_is_exact)])
    }

    fn count(&self, count: u64, is_exact: bool) -> String {
        let digits = count.to_string();
        if is_exact { digits } else { self.naming.sentence(Sentence::AtLeast, &[&digits]) }
    }
}

fn first_by_blood(lines: &[Line]) -> Option<usize> {
    lines.iter().position(|line| line.relationship.kind() == Kind::Blood)
}

/// To five significant digits.
fn percent(share: f64) -> String {
    match format!("{:.4e}", 100.0 * share).parse::<f64>().unwrap_or_default() {
        tiny if tiny > 0.0 && tiny < 1e-6 => format!("{tiny:e}"),
        percent => percent.to_string(),
    }
}
