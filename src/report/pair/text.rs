//! Says how two people are related, in sentences and drawings.

use super::Pair;
use crate::kinship::{Generations, Sentence};
use crate::pedigree::{Line, Relation};
use crate::report::diagram::drawing;
use crate::report::diagram::layout::{Layout, Medium};
use crate::report::diagram::picture::Panel;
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
        self.headline(None, Medium::Text).title
    }

    /// If the sentence covers several lines, a text that names their common ancestors.
    pub fn through(&self) -> Option<String> {
        let line =
            self.first_line().filter(|line| line.count > 1 && !line.relationship.is_direct())?;
        Some(self.with_ancestors(line, self.naming.name_of(&line.letters).into()))
    }

    /// The other relationships, nearest first.
    pub fn further(&self) -> Vec<Further> {
        let lines = (1..).zip(&self.relation.lines).skip(usize::from(self.first_line().is_some()));
        let further = |(number, line): (usize, &Line)| Further {
            number,
            generations: line.relationship.generations(),
            text: self.with_ancestors(line, self.counted(line)),
        };
        lines.map(further).collect()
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
    fn first_line(&self) -> Option<&Line<'_>> {
        self.relation.lines.first().filter(|_| self.relation.connection.is_none())
    }

    pub(super) fn write_text(&self, style: Style, out: &mut dyn Write) -> Result<()> {
        let Panel { title, layouts } = self.headline(None, Medium::Text);
        for text in [title].into_iter().chain(self.through()).chain(self.about_parents()) {
            writeln!(out, "{}", screen::fill(&text, style.width))?;
        }
        if let Some(parents) = self.related_parents() {
            writeln!(out)?;
            return parents.write_text(style, out);
        }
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

    /// The sentence and the layouts of the chosen line, or by default of the nearest way. Unrelated
    /// people get a sentence alone.
    pub(super) fn headline(&self, chosen: Option<&Line>, medium: Medium) -> Panel {
        let Relation { lines, connection, .. } = &self.relation;
        let [a, b] = [self.a, self.b].map(person::called);
        let alone = |title| Panel { title, layouts: Vec::new() };
        let (name, layouts) = match (chosen, connection, lines.first()) {
            _ if self.a == self.b => {
                return alone(self.naming.sentence(Sentence::SamePerson, &[&a]));
            }
            (None, None, None) => {
                return alone(self.naming.sentence(Sentence::Unrelated, &[&a, &b]));
            }
            (None, Some(chain), _) => (
                self.naming.name_of(&chain.letters).into(),
                vec![Layout::of_connection(chain, self.naming)],
            ),
            (Some(line), ..) | (None, None, Some(line)) => {
                (self.counted(line), self.layouts(line, medium))
            }
        };
        let title = self.naming.sentence_about(self.b.sex(), Sentence::Related, &[&a, &b, &name]);
        Panel { title, layouts }
    }

    /// The layout of a line, and that of the second line if the relationship is double.
    fn layouts(&self, line: &Line, medium: Medium) -> Vec<Layout> {
        let both = [line].into_iter().chain(line.second.as_deref());
        both.map(|line| Layout::of_line(line, self.naming, medium)).collect()
    }

    fn write_further(&self, style: Style, out: &mut dyn Write) -> Result<()> {
        let Relation { lines, more, .. } = &self.relation;
        let further = self.further();
        if !further.is_empty() || *more {
            writeln!(
                out,
                "\n{}",
                screen::fill(&self.naming.sentence(Sentence::Further, &[]), style.width)
            )?;
        }
        for Further { number, generations: Generations { up, down }, text } in further {
            let label = format!("{number:>3}. ↑{up} ↓{down}  ");
            let indent = " ".repeat(screen::width(&label));
            let parts = screen::wrap(&text, style.width.saturating_sub(indent.len()).max(10));
            for (at, part) in parts.iter().enumerate() {
                writeln!(
                    out,
                    "{}{}",
                    if at == 0 { &label } else { &indent },
                    screen::isolated(part)
                )?;
            }
            if self.is_always_drawn(number) || self.drawn.contains(&number) {
                draw_all(&self.layouts(&lines[number - 1], Medium::Text), style.width, out)?;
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
