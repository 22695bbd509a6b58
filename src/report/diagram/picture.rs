//! Draws layouts under their titles, as one picture.

use super::fitting;
use super::layout::Layout;
use crate::kinship::Naming;
use crate::report::formats::lettering::{self, Face};
use crate::report::formats::svg::{LEAST_WIDTH, MARGIN, Svg};

/// A title over any number of drawings.
pub struct Panel {
    pub title: String,
    pub layouts: Vec<Layout>,
}

/// Draws the panels one below the other.
pub fn draw(panels: &[Panel], naming: &Naming, titled: bool) -> String {
    let rows: usize =
        panels.iter().flat_map(|panel| &panel.layouts).map(|layout| layout.rows).sum();
    let fit = |layout| fitting::fit(layout, rows);
    let grids: Vec<Vec<_>> =
        panels.iter().map(|panel| panel.layouts.iter().map(fit).collect()).collect();
    let least = if titled || panels.len() > 1 { LEAST_WIDTH } else { 2 * MARGIN };
    let width = grids.iter().flatten().map(|grid| grid.width + 2 * MARGIN).fold(least, usize::max);

    let (mut svg, mut bottom) = (Svg::new(naming), 0);
    for (number, (panel, grids)) in panels.iter().zip(grids).enumerate() {
        // Every panel after the first has its title, even in an untitled picture.
        let title = if titled || number > 0 { &panel.title } else { "" };
        let heading = lettering::wrap(title, Face::Bold, width - 2 * MARGIN);
        bottom = svg.heading(bottom, width, &heading);
        for mut grid in grids {
            grid.draw((width - grid.width) / 2, bottom, &mut svg);
            bottom += grid.height + MARGIN;
        }
    }
    svg.finish(panels.first().map_or("", |panel| &panel.title), width, bottom)
}
