//! Says how two people are related, in sentences and drawings.

use super::Pair;
use crate::kinship::{Generations, Sentence};
use crate::pedigree::{Line, Relation};
use crate::report::diagram::drawing;
use crate::report::diagram::layout::{Layout, Medium};
use crate::report::formats::{Style, number, screen};
use crate::report::{dna, person};
use std::io::{Result, Write};

/// A relationship besides the one that the [sentence](Pair::sentence) gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Further {
    /// What [`Pair::draw`] takes.
    pub number: usize,
    /// The generations up and down. A name such as "1st cousin once removed" does not say which is more.
    #[cfg_attr(feature = "web", ts(type = "{ up: number, down: number }"))]
    pub generations: Generations,
    /// Its name, and through whom it runs.
    pub text: String,
}

impl Pair<'_> {
    /// What B is to A by the nearest way, or that they are not related.
    pub fn sentence(&self) -> String {
        self.sentence_on(self.first_line())
    }

    /// If the sentence covers several lines, a text that names their common ancestors.
    pub fn through(&self) -> Option<String> {
        let line =
            self.first_line().filter(|line| line.count > 1 && !line.relationship.is_direct())?;
        Some(self.with_ancestors(line, self.naming.name_of(&line.letters).into()))
    }

    /// The other relationships, nearest first.
    pub fn further(&self) -> Vec<Further> {
        let further = |(number, line): (usize, &Line)| Further {
            number,
            generations: line.relationship.generations(),
            text: self.with_ancestors(line, self.counted(line)),
        };
        self.further_lines().map(further).collect()
    }

    /// The sentences on how many lines there are, on relatedness, and on shared DNA with its credit.
    pub fn figures(&self) -> Vec<String> {
        let Relation { kinship, direct_lines, shared_dna, has_more_by_blood, .. } = self.relation;
        let mut figures = Vec::new();
        let mut say =
            |sentence, blanks: &[&str]| figures.push(self.naming.sentence(sentence, blanks));
        if direct_lines > 1 {
            say(Sentence::AllLines, &[&self.count(direct_lines, direct_lines < u64::MAX)]);
        }
        let closeness = if kinship.exact { Sentence::Closeness } else { Sentence::LeastCloseness };
        say(closeness, &[&self.naming.decimal(&number::plain(100.0 * kinship.relatedness))]);
        if let Some(row) = shared_dna {
            figures.extend(dna::sentences(row, has_more_by_blood && !kinship.exact, self.naming));
        }
        figures
    }

    /// The relationship that the sentence gives, unless a chain of marriages is nearer.
    pub(super) fn first_line(&self) -> Option<&Line<'_>> {
        self.relation.lines.first().filter(|_| self.relation.connection.is_none())
    }

    /// The lines besides that one, with their numbers.
    pub(super) fn further_lines(&self) -> impl Iterator<Item = (usize, &Line<'_>)> {
        (1..).zip(&self.relation.lines).skip(usize::from(self.first_line().is_some()))
    }

    pub(super) fn write_text(&self, style: Style, out: &mut dyn Write) -> Result<()> {
        for text in [self.sentence()].into_iter().chain(self.through()).chain(self.about_parents())
        {
            writeln!(out, "{}", screen::fill(&text, style.width))?;
        }
        if let Some(parents) = self.related_parents() {
            writeln!(out)?;
            return parents.write_text(style, out);
        }
        let layouts = self.layouts(self.first_line(), Medium::Text);
        if layouts.is_empty() {
            return Ok(());
        }
        draw_all(&layouts, style.width, out)?;
        self.write_further(style, out)?;
        writeln!(out)?;
        self.figures()
            .iter()
            .try_for_each(|text| writeln!(out, "{}", screen::fill(text, style.width)))
    }

    /// What B is to A by a line. With no line, it is by the chain of marriages, if there is one.
    pub(super) fn sentence_on(&self, line: Option<&Line>) -> String {
        let [a, b] = [self.a, self.b].map(person::called);
        let name = match (line, &self.relation.connection) {
            _ if self.a == self.b => return self.naming.sentence(Sentence::SamePerson, &[&a]),
            (Some(line), _) => self.counted(line),
            (None, Some(chain)) => self.naming.name_of(&chain.letters).into(),
            (None, None) => return self.naming.sentence(Sentence::Unrelated, &[&a, &b]),
        };
        self.naming.sentence_about(self.b.sex(), Sentence::Related, &[&a, &b, &name])
    }

    /// The drawings that go with that sentence. A double relationship has two.
    pub(super) fn layouts(&self, line: Option<&Line>, medium: Medium) -> Vec<Layout> {
        match (line, &self.relation.connection) {
            (Some(line), _) if self.a != self.b => {
                let both = [line].into_iter().chain(line.second.as_deref());
                both.map(|line| Layout::of_line(line, self.naming, medium)).collect()
            }
            (None, Some(chain)) => vec![Layout::of_connection(chain, self.naming)],
            _ => Vec::new(),
        }
    }

    fn write_further(&self, style: Style, out: &mut dyn Write) -> Result<()> {
        let Relation { lines, more, .. } = &self.relation;
        let further = self.further();
        if !further.is_empty() || *more {
            let heading = self.naming.sentence(Sentence::Further, &[]);
            writeln!(out, "\n{}", screen::fill(&heading, style.width))?;
        }
        for Further { number, generations: Generations { up, down }, text } in further {
            let label = format!("{number:>3}. ↑{up} ↓{down}  ");
            let indent = " ".repeat(screen::width(&label));
            let parts = screen::wrap(&text, style.width.saturating_sub(indent.len()).max(10));
            for (at, part) in parts.iter().enumerate() {
                let margin = if at == 0 { &label } else { &indent };
                writeln!(out, "{margin}{}", screen::isolated(part))?;
            }
            if self.is_always_drawn(number) || self.drawn.contains(&number) {
                draw_all(&self.layouts(lines.get(number - 1), Medium::Text), style.width, out)?;
                if number < lines.len() || *more {
                    writeln!(out)?;
                }
            }
        }
        if *more {
            writeln!(out, "  {}", screen::fill(&style.more(self.naming), style.width))?;
        }
        Ok(())
    }

    fn with_ancestors(&self, line: &Line, name: String) -> String {
        match person::all_called(&line.ancestors, self.naming) {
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

/// Draws each layout after a blank line.
fn draw_all(layouts: &[Layout], width: usize, out: &mut dyn Write) -> Result<()> {
    for layout in layouts {
        writeln!(out)?;
        drawing::draw(layout, width, out)?;
    }
    Ok(())
}
