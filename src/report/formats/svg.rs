//! The few shapes that pictures are made of, as self-contained SVG in black on white.

use super::lettering::{FONT_SIZE, Face};
use super::screen;
use crate::kinship::Naming;

/// The height of a line of text. All lengths here are in pixels.
pub const LINE_HEIGHT: usize = 18;
pub const MARGIN: usize = 20;
/// The least width of a picture with a title, so that the title does not wrap into many lines.
pub const LEAST_WIDTH: usize = 440;
/// The room that both A4 and Letter paper have, inside their margins and below a title.
pub const SHEET_WIDTH: f64 = 690.0;
pub const SHEET_HEIGHT: f64 = 900.0;

#[derive(Clone, Copy)]
pub struct Rectangle {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// The styles of line, which can be told apart without colour.
#[derive(Clone, Copy)]
pub enum Stroke {
    Solid,
    Dashed,
    Double,
    DoubleDotted,
}

pub struct Svg {
    body: String,
    /// The attributes by which a viewer chooses between Chinese and Japanese forms of a character.
    language: String,
    is_right_to_left: bool,
    /// Whether a larger picture is to be shrunk to a sheet of paper.
    pub fits_one_sheet: bool,
}

impl Svg {
    /// A picture in this naming's words.
    pub fn new(naming: &Naming) -> Self {
        let id = naming.id();
        let is_tag = id.split('-').next().is_some_and(|language| (2..=3).contains(&language.len()))
            && id.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        let language =
            if is_tag { format!(" lang=\"{id}\" xml:lang=\"{id}\"") } else { String::new() };
        let is_right_to_left = screen::runs_right_to_left(naming);
        Self { body: String::new(), language, is_right_to_left, fits_one_sheet: false }
    }

    pub fn frame(&mut self, Rectangle { x, y, width, height }: Rectangle, is_marked: bool) {
        let (fill, weight) = if is_marked { ("#eee", 2) } else { ("#fff", 1) };
        self.body += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"4\" fill=\"{fill}\" \
             stroke=\"#000\" stroke-width=\"{weight}\"/>\n"
        );
    }

    /// Centres lines of text in an area. Each line's direction follows its own letters.
    pub fn text(&mut self, area: Rectangle, lines: &[(String, Face)]) {
        self.lines(area, lines, screen::has_right_to_left);
    }

    /// Centres a heading and its margins below `y`, and gives the `y` where they end. Its direction is
    /// the naming's, even if it holds foreign names.
    pub fn heading(&mut self, y: usize, width: usize, lines: &[(String, Face)]) -> usize {
        let height = if lines.is_empty() { MARGIN } else { 2 * MARGIN + lines.len() * LINE_HEIGHT };
        let is_right_to_left = self.is_right_to_left;
        self.lines(Rectangle { x: 0, y, width, height }, lines, |_| is_right_to_left);
        y + height
    }

    fn lines(
        &mut self,
        area: Rectangle,
        lines: &[(String, Face)],
        is_right_to_left: impl Fn(&str) -> bool,
    ) {
        let x = area.x + area.width / 2;
        let top = area.y + area.height.saturating_sub(lines.len() * LINE_HEIGHT) / 2;
        for (number, (line, face)) in lines.iter().enumerate() {
            let y = top + number * LINE_HEIGHT + FONT_SIZE;
            let face = match face {
                Face::Regular => "",
                Face::Bold => " font-weight=\"bold\"",
                Face::Italic => " font-style=\"italic\"",
            };
            let direction = match is_right_to_left(line) {
                own if own == self.is_right_to_left => "",
                own => direction(own),
            };
            self.body +=
                &format!("<text x=\"{x}\" y=\"{y}\"{face}{direction}>{}</text>\n", escaped(line));
        }
    }

    /// Groups what `draw` adds under a person's id, so that a program can find their box.
    pub fn group(&mut self, id: Option<&str>, draw: impl FnOnce(&mut Self)) {
        let Some(id) = id else { return draw(self) };
        self.body += &format!("<g data-id=\"{}\">\n", escaped(id).replace('"', "&quot;"));
        draw(self);
        self.body += "</g>\n";
    }

    pub fn line(&mut self, points: &[(usize, usize)], stroke: Stroke) {
        let points: Vec<_> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
        // A double line is a thick one with a white core.
        let core = "stroke=\"#fff\" stroke-width=\"3\"";
        let styles: &[&str] = match stroke {
            Stroke::Solid => &["stroke=\"#000\" stroke-width=\"1.5\""],
            Stroke::Dashed => &["stroke=\"#000\" stroke-width=\"1.5\" stroke-dasharray=\"5 4\""],
            Stroke::Double => &["stroke=\"#000\" stroke-width=\"6\"", core],
            Stroke::DoubleDotted => {
                &["stroke=\"#000\" stroke-width=\"6\" stroke-dasharray=\"2 3\"", core]
            }
        };
        for style in styles {
            self.body +=
                &format!("<polyline points=\"{}\" fill=\"none\" {style}/>\n", points.join(" "));
        }
    }

    pub fn finish(self, title: &str, width: usize, height: usize) -> String {
        let Self { body, language, .. } = self;
        let direction = direction(self.is_right_to_left);
        let to_sheet = (SHEET_WIDTH / width as f64).min(SHEET_HEIGHT / height as f64);
        let scale = if self.fits_one_sheet { to_sheet.min(1.0) } else { 1.0 };
        let [shown_width, shown_height] = [width, height].map(|side| (side as f64 * scale).round());
        let title = escaped(title);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{shown_width}\" \
             height=\"{shown_height}\" font-family=\"sans-serif\" font-size=\"{FONT_SIZE}\" text-anchor=\"middle\"\
             {language}{direction}>\n\
             <title>{title}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
             {body}</svg>\n"
        )
    }
}

fn direction(is_right_to_left: bool) -> &'static str {
    if is_right_to_left { " direction=\"rtl\"" } else { " direction=\"ltr\"" }
}

/// The text of an element. XML has no way to write its two non-characters.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
