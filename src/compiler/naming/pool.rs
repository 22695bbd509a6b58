//! Stores each name and each text of a naming once.

use super::expand::Pieces;
use crate::compiler::lookup::table::{BySex, Name, Piece, Span};
use std::collections::HashMap;

#[derive(Clone, Default)]
pub struct Pool {
    pub text: String,
    pub names: Vec<Name>,
    pub pieces: Vec<Piece>,
    known_names: HashMap<Pieces, usize>,
    known_texts: HashMap<String, Span>,
}

impl Pool {
    pub fn by_sex(&mut self, names: [Pieces; 3]) -> BySex {
        names.map(|name| self.name(name))
    }

    fn name(&mut self, name: Pieces) -> u16 {
        if let Some(&index) = self.known_names.get(&name) {
            return index as u16;
        }
        let stored = match name.as_slice() {
            [] => Name::Missing,
            [Piece::Text(text)] => Name::Finished(self.text(text)),
            pieces => {
                let start = self.pieces.len() as u32;
                for piece in pieces {
                    let stored = self.piece(piece);
                    self.pieces.push(stored);
                }
                Name::Pieces(Span(start, self.pieces.len() as u32))
            }
        };
        self.known_names.insert(name, self.names.len());
        self.names.push(stored);
        (self.names.len() - 1) as u16
    }

    fn piece(&mut self, piece: &Piece<String>) -> Piece {
        match *piece {
            Piece::Text(ref text) => Piece::Text(self.text(text)),
            Piece::Number(count) => Piece::Number(count),
            Piece::Ending(count, set) => Piece::Ending(count, set),
            Piece::Inner { lowered } => Piece::Inner { lowered },
            Piece::Blank(at, inflection) => Piece::Blank(at, inflection),
        }
    }

    pub fn text(&mut self, text: &str) -> Span {
        if let Some(&span) = self.known_texts.get(text) {
            return span;
        }
        let span = Span(self.text.len() as u32, (self.text.len() + text.len()) as u32);
        self.text.push_str(text);
        self.known_texts.insert(text.into(), span);
        span
    }
}
