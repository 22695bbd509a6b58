//! Everyone's names in one folded text, which a search can run through at the speed of memory.

use super::fold::add_searchable;
use super::names::NamePart;
use super::people::People;
use crate::pedigree::graph::Node;
use crate::pedigree::parallel;

/// What follows each of a person's names, and each of the three fields. Both count as spaces.
pub const NAME_END: char = '\t';
const FIELD_END: char = '\n';

pub struct NameIndex {
    text: String,
    /// Where each person's fields start: names, titles, surname. One more entry ends the last.
    starts: Vec<usize>,
}

impl NameIndex {
    pub fn new(people: &People) -> Self {
        let parts = parallel::ranges(people.count(), |nodes| {
            let mut text = String::new();
            nodes.for_each(|node| add_person(people, node as Node, &mut text));
            text
        });
        let text = parts.concat();
        let ends = memchr::memchr_iter(FIELD_END as u8, text.as_bytes()).map(|end| end + 1);
        Self { starts: [0].into_iter().chain(ends).collect(), text }
    }

    /// Every recorded name, with [`NAME_END`] after each.
    pub fn names(&self, node: Node) -> &str {
        self.field(node, 0)
    }

    pub fn titles(&self, node: Node) -> &str {
        self.field(node, 1)
    }

    /// The surname in the person's first NAME. Their spouse may be known by it too.
    pub fn surname(&self, node: Node) -> &str {
        self.field(node, 2)
    }

    /// Those who have this text anywhere in their fields, in order.
    pub fn holders(&self, text: &str) -> Vec<Node> {
        let finder = memchr::memmem::Finder::new(text);
        let (mut holders, mut next) = (Vec::new(), 0);
        while let Some(found) = finder.find(&self.text.as_bytes()[self.starts[3 * next]..]) {
            let at = self.starts[3 * next] + found;
            while self.starts[3 * (next + 1)] <= at {
                next += 1;
            }
            holders.push(next as Node);
            next += 1;
        }
        holders
    }

    fn field(&self, node: Node, field: usize) -> &str {
        let at = 3 * node as usize + field;
        &self.text[self.starts[at]..self.starts[at + 1]]
    }
}

fn add_person(people: &People, node: Node, text: &mut String) {
    let add = |bytes: &[u8], text: &mut String| {
        add_searchable(&people.charset.decode(bytes), text);
        text.push(NAME_END);
    };
    people.names.for_each(node, |name| add(name, text));
    text.push(FIELD_END);
    people.names.texts(node, NamePart::Title).for_each(|title| add(title, text));
    text.push(FIELD_END);
    if let Some(surname) = people.names.first(node).split(|&byte| byte == b'/').nth(1) {
        add(surname, text);
    }
    text.push(FIELD_END);
}
