//! People's ids and names, as they are shown.

use super::people::People;
use super::text::Charset;
use crate::pedigree::graph::Node;

/// Each person's id and then their name, side by side because they are shown together.
pub struct Labels {
    text: String,
    /// Where each of them starts, and where the last one ends.
    starts: Vec<u32>,
}

impl Labels {
    /// Decodes the names, drops the slashes around surnames, and leaves single spaces.
    pub fn new(people: &People) -> Self {
        let mut text = String::with_capacity(2 * people.names.size());
        let mut starts = vec![0];
        let slash = if people.charset == Charset::Plain { b' ' } else { b'/' };
        for node in 0..people.count() as Node {
            text.push_str(&people.id(node));
            let start = text.len();
            let raw = people.names.first(node);
            let name = people.charset.decode(&raw);
            let (mut rest, mut is_after_space) = (&*name, false);
            while !rest.is_empty() {
                let end = rest
                    .bytes()
                    .position(|byte| byte == b' ' || byte == slash)
                    .unwrap_or(rest.len());
                let is_joined = rest.starts_with(',')
                    || (!is_after_space
                        && rest.starts_with(is_unspaced)
                        && text.ends_with(is_unspaced));
                if end > 0 && text.len() > start && !is_joined {
                    text.push(' ');
                }
                is_after_space = (is_after_space && end == 0) || rest[end..].starts_with(' ');
                text.push_str(&rest[..end]);
                rest = rest.get(end + 1..).unwrap_or_default();
            }
            starts.extend([start as u32, text.len() as u32]);
        }
        Self { text, starts }
    }

    pub fn id(&self, node: Node) -> &str {
        self.get(2 * node as usize)
    }

    pub fn name(&self, node: Node) -> &str {
        self.get(2 * node as usize + 1)
    }

    /// Those with a byte that their encoding lacks.
    pub fn damaged(&self) -> Vec<Node> {
        let owner =
            |at| (self.starts.partition_point(|&start| start as usize <= at) as Node - 1) / 2;
        let mut nodes: Vec<_> =
            memchr::memmem::find_iter(self.text.as_bytes(), "\u{fffd}").map(owner).collect();
        nodes.dedup();
        nodes
    }

    fn get(&self, at: usize) -> &str {
        &self.text[self.starts[at] as usize..self.starts[at + 1] as usize]
    }
}

/// Whether a letter is Chinese, Japanese or Korean. Those scripts put no space beside a surname.
fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{3005}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}
