//! Gives each person of a layout a box, and draws the boxes and the lines between them.

use super::layout::{Cell, Layout, Shown};
use crate::pedigree::{Kind, Step};
use crate::report::formats::lettering::{self, Face, WrappedText};
use crate::report::formats::svg::{LINE_HEIGHT, Rectangle, Stroke, Svg};
use crate::report::person;

/// The least width of a box's text. All lengths here are in pixels.
const NARROWEST_TEXT: usize = 96;
/// Room for the numbers of the generations.
const NUMBERS: usize = 48;
/// Room for the sign that rows are left out.
const OMISSION: usize = 2 * LINE_HEIGHT;

#[derive(Clone, Copy)]
pub struct Setting {
    /// The widest that a box's text may be.
    pub text_width: usize,
    /// In a compact grid a person takes one line and has no caption, and two parents share a box.
    pub is_compact: bool,
    /// How many strips the rows are cut into. Strips stand side by side, like a newspaper's columns.
    pub strips: usize,
}

pub struct Grid<'l> {
    layout: &'l Layout,
    setting: Setting,
    box_width: usize,
    /// Where each row stands in its strip, or `None` for a row that is left out.
    places: Vec<Option<Rectangle>>,
    pub width: usize,
    pub height: usize,
}

impl Setting {
    fn padding(self) -> usize {
        if self.is_compact { 3 } else { 8 }
    }

    /// The space between two boxes, in both directions.
    fn gap(self) -> usize {
        if self.is_compact { 12 } else { 36 }
    }

    fn shares_a_box(self, cell: &Cell) -> bool {
        self.is_compact && !cell.is_peak
    }

    /// The wrapped text of each person in a cell.
    fn texts(self, cell: &Cell) -> Vec<WrappedText> {
        let wrap = |text: &str, face| lettering::wrap(text, face, self.text_width);
        let text = |(at, Shown { name, years, caption, .. }): (usize, &Shown)| {
            if self.is_compact {
                let sign = if at > 0 && self.shares_a_box(cell) { "= " } else { "" };
                return wrap(&format!("{sign}{}", person::with_years(name, years)), Face::Regular);
            }
            let caption = wrap(caption.as_deref().unwrap_or_default(), Face::Italic);
            [wrap(name, Face::Bold), wrap(years, Face::Regular), caption].concat()
        };
        cell.people.iter().enumerate().map(text).collect()
    }
}

impl<'l> Grid<'l> {
    /// Measures and places the given rows, which must be sorted. Other rows are left out.
    pub fn new(layout: &'l Layout, rows: &[usize], setting: Setting) -> Self {
        let mut heights = vec![0; layout.rows];
        let (mut text_width, mut columns) = (NARROWEST_TEXT, layout.columns);
        for cell in layout.cells.iter().filter(|cell| rows.binary_search(&cell.row).is_ok()) {
            let texts = setting.texts(cell);
            let widths = texts.iter().flatten().map(|(line, face)| lettering::width(line, *face));
            text_width = widths.fold(text_width, usize::max);
            let mut lines = texts.iter().map(Vec::len).sum();
            if !setting.shares_a_box(cell) {
                lines = texts.iter().map(Vec::len).fold(1, usize::max);
                columns = columns.max(cell.column + texts.len());
            }
            heights[cell.row] = heights[cell.row].max(lines * LINE_HEIGHT + 2 * setting.padding());
        }
        let box_width = text_width + 2 * setting.padding();
        let numbers = if layout.is_long() { NUMBERS } else { 0 };
        let strip_width = numbers + columns * (box_width + setting.gap());

        let total: usize = rows.iter().map(|&row| heights[row] + setting.gap()).sum();
        let mut places = vec![None; layout.rows];
        let (mut strip, mut y, mut height) = (0, 0, 0);
        for &row in rows {
            if y >= total.div_ceil(setting.strips) && strip + 1 < setting.strips {
                (strip, y) = (strip + 1, 0);
            }
            if row > 0 && places[row - 1].is_none() {
                y += OMISSION;
            }
            let x = strip * strip_width;
            places[row] = Some(Rectangle { x, y, width: strip_width, height: heights[row] });
            height = height.max(y + heights[row]);
            y += heights[row] + setting.gap();
        }
        let width = (strip + 1) * strip_width - setting.gap();
        Self { layout, setting, box_width, places, width, height }
    }

    /// Moves the grid's top left corner to this point of the picture, and draws it.
    pub fn draw(&mut self, left: usize, top: usize, svg: &mut Svg) {
        for place in self.places.iter_mut().flatten() {
            place.x += left;
            place.y += top;
        }
        self.links(svg);
        self.boxes(svg);
        if self.layout.is_long() {
            self.numbers(svg);
        }
    }

    /// The box of one person in a cell. A peak spans two columns: a couple takes one each, and a
    /// single person is centred between them.
    fn area(&self, cell: &Cell, person: usize) -> Option<Rectangle> {
        let row = self.places[cell.row]?;
        let pitch = self.box_width + self.setting.gap();
        let shift = if cell.is_peak && cell.people.len() == 1 { pitch / 2 } else { person * pitch };
        let start = row.x + if self.layout.is_long() { NUMBERS } else { 0 };
        Some(Rectangle { x: start + cell.column * pitch + shift, width: self.box_width, ..row })
    }

    fn boxes(&self, svg: &mut Svg) {
        let Self { layout, setting, .. } = self;
        for (at, cell) in layout.cells.iter().enumerate() {
            let Some(first) = self.area(cell, 0) else { continue };
            let texts = setting.texts(cell);
            let lines: usize = texts.iter().map(Vec::len).sum();
            let mut y = first.y + first.height.saturating_sub(lines * LINE_HEIGHT) / 2;
            for (person, lines) in texts.iter().enumerate() {
                let own = self.area(cell, person).unwrap_or(first);
                let is_end = person == 0 && (at == 0 || at + 1 == layout.cells.len());
                let stacked = Rectangle { y, height: lines.len() * LINE_HEIGHT, ..first };
                y += stacked.height;
                svg.group(cell.people[person].id.as_deref(), |svg| {
                    if person == 0 || self.is_couple(cell) {
                        svg.frame(own, is_end);
                    }
                    svg.text(if setting.shares_a_box(cell) { stacked } else { own }, lines);
                });
            }
        }
    }

    fn numbers(&self, svg: &mut Svg) {
        for (row, place) in self.places.iter().enumerate() {
            let Some(place) = *place else { continue };
            let number = (self.layout.generation(row), Face::Regular);
            svg.text(Rectangle { width: NUMBERS, ..place }, &[number]);
            if row > 0 && self.places[row - 1].is_none() {
                let above = Rectangle { y: place.y - OMISSION, height: LINE_HEIGHT, ..place };
                svg.text(above, &[("· · ·".into(), Face::Bold)]);
            }
        }
    }

    fn links(&self, svg: &mut Svg) {
        let cells = &self.layout.cells;
        for cell in cells {
            if self.is_couple(cell) {
                self.across(svg, self.area(cell, 0), self.area(cell, 1));
            }
        }
        for pair in cells.windows(2) {
            match pair[1].step {
                Some(Step::Up(kind)) => self.descent(svg, &pair[1], &pair[0], kind),
                Some(Step::Down(kind)) => self.descent(svg, &pair[0], &pair[1], kind),
                Some(Step::Across) | None => {
                    self.across(svg, self.area(&pair[0], 0), self.area(&pair[1], 0))
                }
            }
        }
    }

    /// Whether the cell has two boxes.
    fn is_couple(&self, cell: &Cell) -> bool {
        cell.people.len() > 1 && !self.setting.shares_a_box(cell)
    }

    fn descent(&self, svg: &mut Svg, parent: &Cell, child: &Cell, kind: Kind) {
        let gap = self.setting.gap();
        let stroke = match kind {
            Kind::Blood => Stroke::Solid,
            Kind::Marriage => Stroke::DoubleDotted,
            _ => Stroke::Dashed,
        };
        let from_parent = self.area(parent, 0).map(|above| {
            let bottom = above.y + above.height;
            // A couple's children hang from the line between the two.
            let (x, y) = if self.is_couple(parent) {
                (above.x + above.width + gap / 2, above.y + above.height / 2 + 3)
            } else {
                (above.x + above.width / 2, bottom)
            };
            [(x, y), (x, bottom + gap / 2)]
        });
        let to_child = self.area(child, 0).map(|below| {
            let x = below.x + below.width / 2;
            [(x, below.y - gap / 2), (x, below.y)]
        });
        match (from_parent, to_child) {
            (Some(start), Some(end)) if start[1].1 == end[0].1 => {
                svg.line(&[start, end].concat(), stroke)
            }
            // The line goes on in the next strip, or through rows that are left out.
            (start, end) => start.into_iter().chain(end).for_each(|stub| svg.line(&stub, stroke)),
        }
    }

    fn across(&self, svg: &mut Svg, left: Option<Rectangle>, right: Option<Rectangle>) {
        if let Some((left, right)) = left.zip(right) {
            let y = left.y + left.height / 2;
            svg.line(&[(left.x + left.width, y), (right.x, y)], Stroke::Double);
        }
    }
}
