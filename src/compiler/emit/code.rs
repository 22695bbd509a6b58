//! Writes a naming's tables as Rust source in which a person can find a cell and read its words.

use crate::compiler::lookup::form::Form;
use crate::compiler::lookup::lexicon::Lexicon;
use crate::compiler::lookup::table::{Generations, Grid, Sex};
use crate::compiler::naming::{KEYS, Tables};
use crate::compiler::rust::comment;

/// Nobody reads the word table or the origins, and as bytes they take no time to compile.
pub fn of_tables(tables: &Tables) -> postcard::Result<String> {
    Ok(format!(
        "pub static LEXICON: Lexicon = {};\n\n\
         #[cfg(not(feature = \"web\"))]\npub static PACKED: &[u8] = b\"{}\";\n",
        of_lexicon(&tables.lexicon()),
        postcard::to_allocvec(&(&tables.vocabulary, &tables.origins))?.escape_ascii()
    ))
}

/// The `Debug` form of each array is also its Rust source.
fn of_lexicon(lexicon: &Lexicon) -> String {
    let fields = [
        format!("chart: {:?}", lexicon.chart),
        format!("grids: {:?}", lexicon.grids),
        format!("names: &{:?}", lexicon.names),
        format!("text: {:?}", lexicon.text),
        format!("pieces: &{:?}", lexicon.pieces),
        format!("endings: &{:?}", lexicon.endings),
        format!("trie: &{:?}", lexicon.trie),
        format!("path_rules: &{:?}", lexicon.path_rules),
        format!("reach: {:?}", lexicon.reach),
        format!("parts: {:?}", lexicon.parts),
        format!("inflections: &{:?}", lexicon.inflections),
        format!("rewrites: &{:?}", lexicon.rewrites),
        format!("either: {:?}", lexicon.either),
        format!("forms_once: {:?}", lexicon.forms_once),
        format!("sentences: &{:?}", lexicon.sentences),
        format!("is_traced: {:?}", lexicon.is_traced),
    ];
    format!(
        "Lexicon {{\n    \
         // A cell holds three indices in `names`: for a man, a woman and an unknown sex.\n    \
         // One that is marked + also stands for all generations beyond it.\n    \
         cells: &[\n{}    ],\n    {},\n}}",
        cells(lexicon),
        fields.join(",\n    ")
    )
}

fn cells(lexicon: &Lexicon) -> String {
    let mut code = String::new();
    for form in Form::ALL {
        code += &format!("        // From `{}`:\n", KEYS[form as usize]);
        code += &grid(lexicon, form, lexicon.grids[form as usize]);
    }
    if lexicon.chart.start != lexicon.grids[Form::Blood as usize].start {
        code += "        // For judge input, from `rule` with its paths:\n";
        code += &grid(lexicon, Form::Blood, lexicon.chart);
    }
    code
}

fn grid(lexicon: &Lexicon, form: Form, grid: Grid) -> String {
    let line = |generations @ Generations { up, down }: Generations| {
        let names = lexicon.cell_of(grid, generations);
        let render = |sex| lexicon.render(names, sex, generations, &["{name}"]);
        let mut words: Vec<_> = Sex::ALL.into_iter().filter_map(render).collect();
        words.dedup();
        if words.is_empty() {
            words.push(if form.occurs(generations) { "{parts}" } else { "nobody" }.into());
        }
        let is_edge = up.min(down) == grid.last_near || up.abs_diff(down) == grid.last_gap;
        let mark = if is_edge { " +" } else { "" };
        format!(
            "        {names:?}, // up {up}, down {down}{mark}: {}\n",
            comment(&words.join(" | "))
        )
    };
    grid.generations().map(line).collect()
}
