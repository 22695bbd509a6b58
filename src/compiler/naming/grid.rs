//! Sizes the grid of one form, and fills it from the count rules.

use super::cell::Cell;
use super::expand::{self, Names, Stop};
use super::file::KEYS;
use super::grammar::Grammar;
use super::rule::Rule;
use crate::compiler::lookup::form::Form;
use crate::compiler::lookup::table::{Generations, Grid};
use crate::compiler::source::Fault;
use std::collections::BTreeSet;

/// Any smaller grid could not show where a form occurs.
pub const LEAST_GRID: Grid = Grid { last_near: 2, last_gap: 1, start: 0 };

/// The grid, and the names of its cells. It starts with the grid that it is given, and starts over
/// whenever a rule or list needs a larger one.
pub fn fill<'a>(
    grammar: &'a Grammar,
    form: Form,
    grid: Grid,
) -> Result<(Grid, Vec<Names<'a>>), Fault> {
    match name_cells(grammar, form, grid) {
        Ok(cells) => Ok((grid, cells)),
        Err(Stop::Grow(larger)) => fill(grammar, form, larger),
        Err(Stop::Fault(fault)) => Err(fault),
    }
}

fn name_cells<'a>(grammar: &'a Grammar, form: Form, grid: Grid) -> Result<Vec<Names<'a>>, Stop> {
    let rules = &grammar.rules[form as usize];
    let mut applied = vec![false; rules.len()];
    let mut cells = Vec::new();
    for cell in Cell::all_of(grid) {
        if !form.occurs(cell.generations) {
            cells.push(Names::default());
            continue;
        }
        let fit = expand::first_fit(grammar, rules, cell)?;
        let (at, names) = fit.ok_or_else(|| Stop::Fault(hole(grammar, form, cell.generations)))?;
        applied[at] = true;
        cells.push(names);
    }
    let must_apply = |rule: &Rule| !rule.is_otherwise && rule.location.source == grammar.source();
    match rules.iter().zip(applied).find(|(rule, applied)| !applied && must_apply(rule)) {
        Some((rule, _)) => Err(Stop::Fault(never_applies(grammar, form, rule, grid)?)),
        None => Ok(cells),
    }
}

/// The fault of a rule that names no cell, with the rules that take its cells.
fn never_applies(grammar: &Grammar, form: Form, rule: &Rule, grid: Grid) -> Result<Fault, Stop> {
    let rules = &grammar.rules[form as usize];
    let mut hiders = BTreeSet::new();
    for cell in Cell::all_of(grid).filter(|cell| form.occurs(cell.generations)) {
        if expand::first_fit(grammar, std::slice::from_ref(rule), cell)?.is_some() {
            hiders.extend(expand::first_fit(grammar, rules, cell)?.map(|(at, _)| at));
        }
    }
    let places =
        Vec::from_iter(hiders.iter().map(|&at| rules[at].location.seen_from(rule.location)));
    let cause = match &places[..] {
        [] => "its ranges and lists fit nobody".into(),
        [place] => format!("the rule on {place} takes all that it fits; move this one above it"),
        _ => {
            format!("the rules on {} take all that it fits; move this one up", places.join(" and "))
        }
    };
    Ok(rule.location.fault(format!("this rule can never apply: {cause}")))
}

fn hole(grammar: &Grammar, form: Form, Generations { up, down }: Generations) -> Fault {
    let start = grammar.source().location(0);
    if form == Form::Blood {
        let kind =
            if grammar.path_rules.is_empty() { "" } else { " (a path rule does not count here)" };
        let what =
            format!("no rule names up = {up}, down = {down}; add one, or an `otherwise`{kind}");
        return start.fault(what);
    }
    let location = grammar.rules[form as usize].first().map_or(start, |rule| rule.location);
    let key = KEYS[form as usize];
    location.fault(format!("no rule of the form `{key}` names up = {up}, down = {down}"))
}
