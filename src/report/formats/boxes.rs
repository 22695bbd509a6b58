//! Draws a table as a picture, with a box for each cell.

use super::lettering::{self, Face, WrappedText};
use super::svg::{LEAST_WIDTH, LINE_HEIGHT, MARGIN, Rectangle, Svg};

const PADDING: usize = 6;
const GAP: usize = 4;

pub struct Look {
    /// Text wraps at this many pixels, unless a long word widens the boxes.
    pub usual_width: usize,
    /// A word of more pixels is broken.
    pub most_width: usize,
    pub frames_headings: bool,
}

/// Draws the rows below their titles. The first row and the first column are headings, and an empty
/// cell gets no box.
pub fn draw(mut svg: Svg, titles: &[(&str, Face)], rows: &[Vec<String>], look: Look) -> String {
    let words = rows.iter().flatten().flat_map(|text| text.split_inclusive([' ', '-', '\n']));
    let widest_word = words.map(|word| lettering::width(word, Face::Bold)).max().unwrap_or(0);
    let text_width = widest_word.clamp(look.usual_width, look.most_width);
    let wrap = |row: usize, column: usize| -> WrappedText {
        let face = if row == 0 || column == 0 { Face::Bold } else { Face::Regular };
        rows[row][column].lines().flat_map(|line| lettering::wrap(line, face, text_width)).collect()
    };
    let wrap_row = |row: usize| (0..rows[row].len()).map(|column| wrap(row, column)).collect();
    let cells: Vec<Vec<_>> = (0..rows.len()).map(wrap_row).collect();

    let mut widths = vec![box_width(cells.iter().flatten()); rows[0].len()];
    widths[0] = box_width(cells.iter().map(|row| &row[0]));
    let table_width = widths.iter().map(|width| width + GAP).sum::<usize>() - GAP;
    let width = LEAST_WIDTH.max(table_width + 2 * MARGIN);

    let wrap_title =
        |&(title, face): &(&str, Face)| lettering::wrap(title, face, width - 2 * MARGIN);
    let mut y = svg.heading(0, width, &Vec::from_iter(titles.iter().flat_map(wrap_title)));
    for (row, cells) in cells.iter().enumerate() {
        let height = cells.iter().map(Vec::len).max().unwrap_or(1) * LINE_HEIGHT + 2 * PADDING;
        let mut x = (width - table_width) / 2;
        for (column, lines) in cells.iter().enumerate() {
            let area = Rectangle { x, y, width: widths[column], height };
            let is_heading = row == 0 || column == 0;
            if !lines.is_empty() && (look.frames_headings || !is_heading) {
                svg.frame(area, is_heading || row == column);
            }
            svg.text(area, lines);
            x += area.width + GAP;
        }
        y += height + GAP;
    }
    svg.finish(titles[0].0, width, y + MARGIN)
}

/// The width of a box that any of these cells fits in.
fn box_width<'a>(cells: impl Iterator<Item = &'a WrappedText>) -> usize {
    let widths = cells.flatten().map(|(line, face)| lettering::width(line, *face));
    widths.max().unwrap_or(0) + 2 * PADDING
}
