//! The exports of the package's module. A refusal is thrown as its JSON.

use kincode::web::package::{self, Family};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = stockId)]
pub fn stock_id(tag: &str) -> Result<String, String> {
    package::stock_id(tag).map(String::from)
}

#[wasm_bindgen(js_name = extendedId)]
pub fn extended_id(text: String) -> Option<String> {
    package::extended_id(text).map(String::from)
}

#[wasm_bindgen]
pub struct Words(package::Words);

#[wasm_bindgen]
impl Words {
    pub fn compile(files: &str) -> Result<Words, String> {
        package::Words::compile(files).map(Self)
    }

    pub fn who(&self, query: &str, from: &Words) -> Result<String, String> {
        self.0.who(query, &from.0)
    }
}

#[wasm_bindgen]
pub struct Tree(Family);

#[wasm_bindgen]
impl Tree {
    pub fn read(people: &str) -> Result<Tree, String> {
        Family::new(people).map(Self)
    }

    pub fn warnings(&self) -> Option<String> {
        self.0.warnings()
    }

    pub fn relate(&self, a: &str, b: &str, words: &Words) -> Result<String, String> {
        self.0.relate(a, b, &words.0)
    }

    pub fn relatives(&self, a: &str, words: &Words) -> Result<String, String> {
        self.0.relatives(a, &words.0)
    }
}
