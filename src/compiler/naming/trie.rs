//! Compiles the path rules into a trie of shapes, each with its rules in the file's order.

use super::expand;
use super::grammar::Grammar;
use super::grid::LEAST_GRID;
use super::origins::OriginTable;
use super::pool::Pool;
use super::rule::Rule;
use crate::compiler::lookup::path::KinPath;
use crate::compiler::lookup::path_rules::{Facts, PathRule, TrieNode};
use crate::compiler::lookup::table::{Generations, Grid, Span};
use crate::compiler::source::Fault;

#[derive(Default)]
pub struct Trie {
    pub nodes: Vec<TrieNode>,
    pub rules: Vec<PathRule>,
    /// The path of each of the rules.
    pub paths: Vec<KinPath>,
}

impl Trie {
    pub fn new<'a>(
        grammar: &'a Grammar,
        pool: &mut Pool,
        origins: &mut OriginTable<'a>,
    ) -> Result<Self, Fault> {
        let mut trie = Self { nodes: vec![TrieNode::default()], ..Self::default() };
        let mut by_shape: Vec<Vec<(&KinPath, &Rule)>> = Vec::new();
        for rule in &grammar.path_rules {
            for path in &rule.paths {
                let too_many = || rule.location.fault("there are too many path rules");
                let shape = trie.add_shape(path).ok_or_else(too_many)?;
                by_shape.resize(trie.nodes.len(), Vec::new());
                match by_shape[shape].iter().find(|(earlier, _)| hides(earlier, path)) {
                    Some((earlier, hider)) if rule.location.source == grammar.source() => {
                        return Err(rule.location.fault(format!(
                            "`{path:#}` can never apply: the earlier `{earlier:#}` on {} takes all that it fits",
                            hider.location.seen_from(rule.location)
                        )));
                    }
                    Some(_) => {}
                    None => by_shape[shape].push((path, rule)),
                }
            }
        }
        for (shape, rules) in trie.nodes.iter_mut().zip(by_shape) {
            let start = trie.rules.len() as u32;
            for (path, rule) in rules {
                let names = expand::for_path(grammar, rule, path.segment().generations())?;
                let origin = origins.add(&names.lines, &[]);
                origins.table.of_path_rules.push(origin);
                let names = pool.by_sex(names.by_sex);
                trie.rules.push(PathRule { needs: Facts::stated_by(path.segment()), names });
                trie.paths.push(path.clone());
            }
            shape.rules = Span(start, trie.rules.len() as u32);
        }
        Ok(trie)
    }

    /// The index of the path's shape, unless the trie is full.
    fn add_shape(&mut self, path: &KinPath) -> Option<usize> {
        let mut at = 0;
        for link in &path.links {
            if self.nodes[at].next[link.kin as usize] == 0 {
                self.nodes[at].next[link.kin as usize] = self.nodes.len().try_into().ok()?;
                self.nodes.push(TrieNode::default());
            }
            at = self.nodes[at].next[link.kin as usize].into();
        }
        Some(at)
    }

    /// The generations of each blood path that some rule reads.
    pub fn blood_generations(&self) -> impl Iterator<Item = Generations> {
        let paths = self.paths.iter().map(KinPath::segment);
        paths.filter(|path| path.is_by_descent()).map(|path| path.generations())
    }

    /// The least grid in which each of those generations has a cell of its own.
    pub fn least_grid(&self) -> Grid {
        self.blood_generations().fold(LEAST_GRID, |grid, Generations { up, down }| Grid {
            last_near: grid.last_near.max(up.min(down) + 1),
            last_gap: grid.last_gap.max(up.abs_diff(down) + 1),
            start: 0,
        })
    }
}

/// Rules for half-siblings are asked first, so no other rule hides them.
fn hides(earlier: &KinPath, later: &KinPath) -> bool {
    let [earlier, later] = [earlier, later].map(|path| Facts::stated_by(path.segment()));
    later.includes(earlier) && earlier.half_siblings() == later.half_siblings()
}
