//! Chooses the lines that a pair's picture shows.

use super::Pair;
use crate::pedigree::{Kind, Line};
use crate::report::diagram::layout::Medium;
use crate::report::diagram::picture::{self, Panel};

impl Pair<'_> {
    pub(crate) fn picture(&self, titled: bool) -> String {
        picture::draw(&self.panels(), &self.naming, titled)
    }

    fn panels(&self) -> Vec<Panel> {
        let mut lines =
            Vec::from_iter(self.drawn.iter().map(|number| self.relation.lines.get(number - 1)));
        if lines.is_empty() {
            lines.push(self.first_line());
            let further = self.further_lines().filter(|&(number, _)| self.is_always_drawn(number));
            lines.extend(further.map(|(_, line)| Some(line)));
        }
        let panel = |line| Panel {
            title: self.sentence_on(line),
            layouts: self.layouts(line, Medium::Picture),
        };
        let mut panels = Vec::from_iter(lines.into_iter().map(panel));
        if let Some(sentence) = self.about_parents() {
            panels[0].title += &format!(" {sentence}");
        }
        panels.extend(self.related_parents().into_iter().flat_map(Self::panels));
        panels
    }

    /// Whether a relationship is drawn without being asked for. The first blood line is, even if a
    /// way by marriage is nearer. So is a second blood line of the same generations: some namings
    /// have a different name for each line of double cousins.
    pub(super) fn is_always_drawn(&self, number: usize) -> bool {
        let by_blood = |(_, line): &(usize, &Line)| line.relationship.kind() == Kind::Blood;
        let mut lines = (1..).zip(&self.relation.lines).filter(by_blood);
        let Some((first_number, first)) = lines.next() else { return false };
        let is_as_near = |line: &Line| {
            let generations = line.relationship.generations();
            !line.relationship.is_direct() && generations == first.relationship.generations()
        };
        number == first_number
            || lines.next().is_some_and(|(own, line)| own == number && is_as_near(line))
    }
}
