//! Builds all the tables of one naming from its grammar.

use super::grammar::Grammar;
use super::grid::{self, LEAST_GRID};
use super::origins::OriginTable;
use super::phrasing;
use super::pool::Pool;
use super::trie::Trie;
use super::vocabulary;
use crate::compiler::lookup::form::Form;
use crate::compiler::lookup::inflection::{Inflection, Rewrite};
use crate::compiler::lookup::lexicon::{HOLE, Lexicon};
use crate::compiler::lookup::origins::Origins;
use crate::compiler::lookup::path::KinPath;
use crate::compiler::lookup::sentence::SENTENCES;
use crate::compiler::lookup::table::{BySex, Generations, Grid, Piece, Sex, Span};
use crate::compiler::lookup::vocabulary::{Needs, Vocabulary};
use crate::compiler::source::Fault;
use std::collections::BTreeSet;

/// The arrays of a [`Lexicon`], owned, and the naming's other tables.
#[derive(Default)]
pub struct Tables {
    pool: Pool,
    endings: Vec<[Span; 100]>,
    cells: Vec<BySex>,
    trie: Trie,
    inflections: Vec<Inflection>,
    rewrites: Vec<Rewrite>,
    sentences: Vec<BySex>,
    /// The rest of the lexicon. Its own arrays stay empty.
    rest: Lexicon<'static>,
    pub vocabulary: Vocabulary,
    pub origins: Origins,
}

impl Tables {
    pub fn new(grammar: &Grammar) -> Result<Self, Fault> {
        let mut tables = Self::default();
        tables.add_rules(grammar)?;
        tables.add_phrasing(grammar)?;
        tables.add_chart();
        if tables.pool.names.len() > usize::from(u16::MAX) + 1 {
            let what = "the tables need over 65,536 different names; shorten the lists";
            return Err(grammar.source().location(0).fault(what));
        }
        tables.add_words(grammar)?;
        Ok(tables)
    }

    fn add_rules(&mut self, grammar: &Grammar) -> Result<(), Fault> {
        let Self { pool, cells, trie, rest, .. } = self;
        let mut origins = OriginTable::default();
        *trie = Trie::new(grammar, pool, &mut origins)?;
        rest.reach = trie.paths.iter().map(|path| path.links.len()).max().unwrap_or(0);
        for form in Form::ALL {
            let least = if form == Form::Blood { trie.least_grid() } else { LEAST_GRID };
            let (grid, named) = grid::fill(grammar, form, least)?;
            rest.grids[form as usize] = Grid { start: cells.len() as u32, ..grid };
            for names in named {
                let origin = origins.add(&names.lines, &names.near_miss);
                origins.table.of_cells.push(origin);
                cells.push(pool.by_sex(names.by_sex));
            }
        }
        rest.chart = rest.grids[Form::Blood as usize];
        [origins.table.of_join, origins.table.of_either] = [&grammar.join, &grammar.either]
            .map(|text| origins.add(text.as_ref().map(|text| text.location).as_slice(), &[]));
        self.origins = origins.finish();
        Ok(())
    }

    fn add_phrasing(&mut self, grammar: &Grammar) -> Result<(), Fault> {
        let Self { pool, rest, .. } = self;
        let missing = || grammar.source().location(0).fault("a sentence has no default");
        (self.inflections, self.rewrites) = phrasing::inflections(grammar, pool)?;
        rest.parts = phrasing::parts(grammar, grammar.join.as_ref().ok_or_else(missing)?, pool)?;
        let either = grammar.either.as_ref().ok_or_else(missing)?;
        rest.either = pool.by_sex(phrasing::sentence(grammar, either, &["male", "female"])?)[0];
        rest.forms_once = grammar.forms_once;
        for (at, (_, blanks)) in SENTENCES.iter().enumerate() {
            let template = grammar.sentences.get(&at).ok_or_else(missing)?;
            self.sentences.push(pool.by_sex(phrasing::sentence(grammar, template, blanks)?));
        }
        let sets = grammar.endings.values().map(|(set, _)| set.each_ref());
        self.endings = sets.map(|set| set.map(|ending| pool.text(ending))).collect();

        let both = self.lexicon().either_of(HOLE, HOLE).into_owned();
        self.rest.parts.or = self.pool.text(both.split(HOLE).nth(1).unwrap_or_default());
        Ok(())
    }

    /// Judge input gives no sex for the people on the way. This applies the path rules to such
    /// paths in advance, in a copy of the blood grid, so that the judge needs one lookup in any
    /// naming.
    fn add_chart(&mut self) {
        let read: BTreeSet<Generations> = self.trie.blood_generations().collect();
        if read.is_empty() {
            return;
        }
        let blood = self.rest.chart;
        self.rest.chart.start = self.cells.len() as u32;
        self.cells.extend_from_within(
            blood.start as usize..blood.start as usize + blood.generations().count(),
        );
        for generations in read {
            let names = Sex::ALL.map(|sex| {
                let name = |path: &KinPath| Piece::Text(self.lexicon().name_of(path).into_owned());
                KinPath::all_of(Form::Blood, generations, sex).iter().map(name).collect()
            });
            self.cells[(self.rest.chart.start + blood.cell(generations)) as usize] =
                self.pool.by_sex(names);
        }
    }

    fn add_words(&mut self, grammar: &Grammar) -> Result<(), Fault> {
        let mut joins = vec![(self.rest.parts, Needs::default())];
        for (join, needs) in &grammar.understood.joins {
            joins.push((phrasing::parts(grammar, join, &mut self.pool)?, *needs));
        }
        // The lexicon borrows the pool, so the words are added to a copy.
        let (lexicon, pool) = (self.lexicon(), self.pool.clone());
        (self.vocabulary, self.pool) =
            vocabulary::build(&grammar.understood, &lexicon, &self.trie.paths, &joins, pool)?;
        Ok(())
    }

    pub fn lexicon(&self) -> Lexicon<'_> {
        Lexicon {
            text: &self.pool.text,
            names: &self.pool.names,
            pieces: &self.pool.pieces,
            endings: &self.endings,
            cells: &self.cells,
            trie: &self.trie.nodes,
            path_rules: &self.trie.rules,
            inflections: &self.inflections,
            rewrites: &self.rewrites,
            sentences: &self.sentences,
            ..self.rest
        }
    }
}
