//! Each person's dated events, and which of their dates prove anything.

use crate::pedigree::dates::{AGREEING_YEARS, Date, Evidence};
use crate::pedigree::graph::Node;
use crate::pedigree::register::Event;
use crate::pedigree::tree::Tree;
use std::collections::VecDeque;

/// A sure date confirms a doubtful one across at most this many undated relatives in a row.
const MOST_UNDATED: u32 = 3;
/// How much further apart the two dates may be for each of those relatives.
const YEARS_AN_UNDATED: u32 = 50;

/// The events of one person, and those of the families in which they are a spouse.
#[derive(Default)]
pub struct Timeline {
    /// Each event that has text for a date, with the guess at that text.
    events: Vec<(Event, Option<Date>)>,
    /// A year in which the person surely lived, or nearly so. Doubtful dates that agree with it count.
    sure_year: Option<i32>,
}

impl Timeline {
    pub fn guesses(&self, is_wanted: fn(Event) -> bool) -> impl Iterator<Item = Date> {
        self.events.iter().filter(move |(event, _)| is_wanted(*event)).filter_map(|(_, date)| *date)
    }

    pub fn proofs(&self, is_wanted: fn(Event) -> bool) -> impl Iterator<Item = Evidence> {
        let all = self.guesses(is_wanted).filter_map(Date::evidence);
        all.filter(|date| !date.is_doubtful || self.confirms(date.year))
    }

    /// Whether each date of these events is a proof.
    pub fn is_all_proof(&self, is_wanted: fn(Event) -> bool) -> bool {
        let dates = self.events.iter().filter(|(event, _)| is_wanted(*event));
        dates.count() == self.proofs(is_wanted).count()
    }

    pub fn confirms(&self, year: i32) -> bool {
        self.sure_year.is_some_and(|sure| sure.abs_diff(year) <= AGREEING_YEARS)
    }

    /// The dates that were understood, doubtful or not. Those of `Other` events may be centuries
    /// after a life, and are left out.
    fn evidence(&self) -> impl Iterator<Item = Evidence> {
        self.guesses(|event| event != Event::Other).filter_map(Date::evidence)
    }
}

impl Tree {
    /// One timeline for each node.
    pub(super) fn timelines(&self) -> Vec<Timeline> {
        let mut timelines: Vec<Timeline> = (0..self.graph.nodes).map(|_| <_>::default()).collect();
        for person in self.people() {
            timelines[person.node as usize].events.extend(self.people.events.dated(person.node));
        }
        for (spouse, family) in self.families.spouses(&self.people) {
            timelines[spouse as usize].events.extend(self.families.events.dated(family));
        }
        for timeline in &mut timelines {
            let sure = timeline.evidence().filter(|date| !date.is_doubtful);
            timeline.sure_year = sure.map(|date| date.year).min();
        }
        self.confirm_by_relatives(&mut timelines);
        timelines
    }

    /// A sure year confirms a relative's doubtful one that agrees with it, which is then sure in its
    /// turn. So a line of kings is believed back to 900, and a family dated in Iran's calendar is not.
    fn confirm_by_relatives(&self, timelines: &mut [Timeline]) {
        let graph = &self.graph;
        let sure = (0..).zip(&*timelines).filter_map(|(node, own)| Some((node, own.sure_year?, 0)));
        let mut waiting: VecDeque<(Node, i32, u32)> = sure.collect();
        let mut is_passed = vec![false; graph.nodes];
        while let Some((node, sure_year, undated)) = waiting.pop_front() {
            let by_descent = graph.parents[node].iter().chain(&graph.children[node]);
            let spouses = graph.spouses[node].iter().map(|marriage| marriage.to);
            for relative in by_descent.map(|link| link.to).chain(spouses) {
                let (own, is_passed) =
                    (&mut timelines[relative as usize], &mut is_passed[relative as usize]);
                if own.sure_year.is_some() || *is_passed {
                    continue;
                }
                let reach = AGREEING_YEARS + undated * YEARS_AN_UNDATED;
                let agreeing = own.evidence().find(|date| date.year.abs_diff(sure_year) <= reach);
                if let Some(date) = agreeing {
                    own.sure_year = Some(date.year);
                    waiting.push_back((relative, date.year, 0));
                } else if undated < MOST_UNDATED && own.evidence().next().is_none() {
                    *is_passed = true;
                    waiting.push_back((relative, sure_year, undated + 1));
                }
            }
        }
    }
}
