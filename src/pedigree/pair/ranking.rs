//! Keeps the relationships of a pair that will be shown. Two people can have millions of forks.

use super::forks::Fork;
use crate::kinship::Generations;
use crate::pedigree::relationship::{Distance, Kind, Relationship};
use crate::pedigree::routes::route::Route;
use std::borrow::Cow;
use std::collections::BTreeMap;

/// Where several lines have one name, the ancestors of at most this many are given.
const MOST_TOPS: usize = 8;

pub struct Found {
    pub relationship: Relationship,
    /// Tells apart lines that a naming calls differently, if it reads their paths.
    pub name: Option<Cow<'static, str>>,
    pub count: u64,
    pub source: Source,
    /// The first few of the other lines that are counted here.
    pub also: Vec<Source>,
}

/// Routes can be long and many, so most are traced only if they are shown.
pub enum Source {
    Fork(Fork),
    Traced(Route),
}

/// Orders blood relationships, by each field in turn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    collateral: bool,
    distance: Distance,
    differs_from_listing: bool,
    name: Option<Cow<'static, str>>,
}

pub struct Ranking {
    limit: usize,
    /// The name that a listing gives the first blood relationship.
    listed: Option<Cow<'static, str>>,
    by_blood: BTreeMap<Rank, Found>,
    /// The nearest of each other kind.
    others: BTreeMap<Kind, Found>,
    /// The most steps of a relationship that could still be among the first `limit`.
    pub most_steps: u32,
    /// The fewest steps of a blood relationship that the limit has cut.
    cut_at: u32,
}

impl Ranking {
    pub fn new(limit: usize, listed: Option<Cow<'static, str>>) -> Self {
        Self {
            limit,
            listed,
            by_blood: BTreeMap::new(),
            others: BTreeMap::new(),
            most_steps: u32::MAX,
            cut_at: u32::MAX,
        }
    }

    fn rank(&self, found: &Found) -> Rank {
        Rank {
            collateral: !found.relationship.is_direct(),
            distance: found.relationship.distance(),
            differs_from_listing: found.name != self.listed,
            name: found.name.clone(),
        }
    }

    pub fn count_blood(&mut self, found: Found) {
        let rank = self.rank(&found);
        if let Some(known) = self.by_blood.get_mut(&rank) {
            known.count += found.count;
            if known.also.len() + 1 < MOST_TOPS {
                known.also.push(found.source);
            }
            return;
        }
        self.by_blood.insert(rank, found);
        if self.by_blood.len() > self.limit
            && let Some((_, last)) = self.by_blood.pop_last()
        {
            self.cut_at = self.cut_at.min(last.relationship.steps());
            let kept = self.by_blood.values().map(|found| found.relationship.steps());
            self.most_steps = kept.max().unwrap_or(0);
        }
    }

    pub fn holds(&self, found: &Found) -> bool {
        self.by_blood.contains_key(&self.rank(found))
    }

    pub fn is_nearest_of_its_kind(&self, relationship: Relationship) -> bool {
        let best = self.others.get(&relationship.kind());
        best.is_none_or(|best| relationship.distance() < best.relationship.distance())
    }

    pub fn keep_other(&mut self, found: Found) {
        self.others.insert(found.relationship.kind(), found);
    }

    /// Puts each of the other kinds after the last relationship that is as near.
    /// From `uncounted` steps on, counts are lower bounds, and so prove no double.
    pub fn merge(self, uncounted: u32) -> Vec<Found> {
        let mut all: Vec<_> = self.by_blood.into_values().collect();
        for Found { relationship, count, .. } in &mut all {
            let Generations { up, down } = relationship.generations;
            relationship.double = *count == 2 && up.min(down) >= 2 && up + down < uncounted;
        }
        for other in self.others.into_values() {
            let steps = other.relationship.steps();
            if steps < self.cut_at {
                let as_near = all.iter().rposition(|found| found.relationship.steps() <= steps);
                all.insert(as_near.map_or(0, |at| at + 1), other);
            }
        }
        all
    }
}
