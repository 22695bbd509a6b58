//! Adjacency lists: many short lists in one allocation.

use std::ops::Index;

/// A list for each number below some count.
pub struct Adjacency<T> {
    starts: Vec<u32>,
    pub items: Vec<T>,
}

impl<T: Copy> Adjacency<T> {
    /// Sorts items into the lists that they name, and keeps their order within each.
    pub fn new(count: usize, entries: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        let mut starts = vec![0; count + 2];
        entries.clone().for_each(|(group, _)| starts[group as usize + 2] += 1);
        (2..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let total = starts[count + 1] as usize;
        let mut items = entries.clone().next().map_or(Vec::new(), |(_, any)| vec![any; total]);
        // Each list's cursor ends up at the next list's start, which is where `index` reads it.
        entries.for_each(|(group, item)| {
            let cursor = &mut starts[group as usize + 1];
            items[*cursor as usize] = item;
            *cursor += 1;
        });
        starts.pop();
        Self { starts, items }
    }

    /// No lists yet, for [`Self::push`] and [`Self::close`] to make them one by one.
    pub fn with_capacity(items: usize) -> Self {
        Self { starts: vec![0], items: Vec::with_capacity(items) }
    }

    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    /// Ends the open list, and adds empty ones until there are `count`.
    pub fn close(&mut self, count: usize) {
        self.starts.resize(count + 1, self.items.len() as u32);
    }

    pub fn entries(&self) -> impl Iterator<Item = (u32, T)> + Clone {
        (0..self.starts.len() as u32 - 1)
            .flat_map(|group| self[group].iter().map(move |&item| (group, item)))
    }
}

impl<T> Index<u32> for Adjacency<T> {
    type Output = [T];

    fn index(&self, group: u32) -> &[T] {
        let at = group as usize;
        &self.items[self.starts[at] as usize..self.starts[at + 1] as usize]
    }
}
