//! Sizes the grid of one form, and fills it from the count rules.

use super::cell::Cell;
use super::expand::{self, Fit, Names, Stop};
use super::file::KEYS;
use super::grammar::Grammar;
use super::origins::OriginTable;
use super::pool::Pool;
use super::rule::CountRule;
use crate::compiler::lookup::form::Form;
use crate::compiler::lookup::table::{BySex, Generations, Grid};
use crate::compiler::source::Fault;
use std::collections::BTreeSet;

/// Any smaller grid could not show where a form occurs.
pub const LEAST_GRID: Grid = Grid { last_near: 2, last_gap: 1, start: 0 };

/// Starts with the grid that it is given, and starts over whenever a rule or list needs a larger
/// one. The cells are added to `cells`.
pub fn fill<'a>(
    grammar: &Grammar<'a>,
    form: Form,
    mut grid: Grid,
    pool: &mut Pool,
    cells: &mut Vec<BySex>,
    origins: &mut OriginTable<'a>,
) -> Result<Grid, Fault> {
    let contents = loop {
        match name_cells(grammar, form, grid) {
            Err(Stop::Grow(larger)) => grid = larger,
            Err(Stop::Fault(fault)) => return Err(fault),
            Ok(contents) => break contents,
        }
    };
    let start = cells.len() as u32;
    let rules = grammar.rules[form as usize].iter().map(|rule| &rule.name);
    let written: Vec<_> = rules.chain(&grammar.otherwise).map(|name| name.location).collect();
    for fit in contents {
        let rule = fit.as_ref().map(|fit| written[fit.rule]);
        let (names, near_miss) =
            fit.map_or((Some(Names::default()), None), |fit| (fit.names, fit.near_miss));
        let (names, lists) = match names {
            Some(names) => (pool.by_sex(names.by_sex), names.lists),
            None => (pool.by_parts(), Vec::new()),
        };
        cells.push(names);
        let near_miss = near_miss.map(|(rule, list)| (written[rule], list));
        let origin = origins.add(grammar, rule, &lists, near_miss);
        origins.table.of_cells.push(origin);
    }
    Ok(Grid { start, ..grid })
}

/// The rule that fits each cell, unless the form does not occur there.
fn name_cells(grammar: &Grammar, form: Form, grid: Grid) -> Result<Vec<Option<Fit>>, Stop> {
    let rules = &grammar.rules[form as usize];
    let mut applied = vec![false; rules.len() + 1];
    let mut contents = Vec::new();
    for cell in Cell::all_of(grid) {
        if !form.occurs(cell.generations) {
            contents.push(None);
            continue;
        }
        let found = expand::first_fit(grammar, form, cell)?;
        let fit = found.ok_or_else(|| Stop::Fault(hole(grammar, form, cell.generations)))?;
        applied[fit.rule] = true;
        contents.push(Some(fit));
    }
    let is_own = |rule: &CountRule| rule.location.source == grammar.source();
    match rules.iter().zip(applied).find(|(rule, applied)| !applied && is_own(rule)) {
        Some((rule, _)) => Err(Stop::Fault(never_applies(grammar, form, rule, grid)?)),
        None => Ok(contents),
    }
}

/// The fault of a rule that names no cell, with the rules that take its cells.
fn never_applies(
    grammar: &Grammar,
    form: Form,
    rule: &CountRule,
    grid: Grid,
) -> Result<Fault, Stop> {
    let rules = &grammar.rules[form as usize];
    let mut hiders = BTreeSet::new();
    for cell in Cell::all_of(grid).filter(|cell| form.occurs(cell.generations)) {
        if expand::fits(grammar, rule, cell)? {
            hiders.extend(expand::first_fit(grammar, form, cell)?.map(|fit| fit.rule));
        }
    }
    let places: Vec<_> = hiders
        .into_iter()
        .filter_map(|index| Some(rules.get(index)?.location.seen_from(rule.location)))
        .collect();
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
