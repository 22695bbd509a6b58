//! The people of one group, with the names that are their own.

use super::lister::Names;
use crate::pedigree::graph::Node;

#[derive(Default)]
pub struct Members {
    /// Each one's node, and the lengths of their own nearest name and blood name.
    people: Vec<(Node, [Option<u32>; 2])>,
    /// Those names one after another, in the order in which they are shown.
    names: String,
}

impl Members {
    #[inline]
    pub fn push(&mut self, node: Node, Names { nearest, blood }: Names) {
        let lengths = [nearest, blood].map(|name| {
            let name = name?;
            self.names.push_str(&name);
            Some(name.len() as u32)
        });
        self.people.push((node, lengths));
    }

    pub fn append(&mut self, later: Self) {
        self.people.extend(later.people);
        self.names.push_str(&later.names);
    }

    /// The member who comes first in the file.
    pub fn first(&self) -> Option<Node> {
        self.people.first().map(|&(node, _)| node)
    }

    /// Each one's node, own nearest name and own blood name.
    pub fn iter(&self) -> impl Iterator<Item = (Node, [Option<&str>; 2])> + Clone {
        let mut rest = self.names.as_str();
        self.people.iter().map(move |&(node, lengths)| {
            let names = lengths.map(|length| {
                let (name, after) = rest.split_at(length? as usize);
                rest = after;
                Some(name)
            });
            (node, names)
        })
    }
}
