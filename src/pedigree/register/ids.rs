//! The ids of records, and the index from an id to its record.

use hashbrown::{DefaultHashBuilder, HashMap, HashTable, hash_table::Entry};
use std::hash::BuildHasher;

const LONG: u8 = u8::MAX;

/// Up to 15 bytes and then their count; or the number of a longer id, and then `LONG`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id([u8; 16]);

impl Id {
    #[inline(always)]
    fn new(content: &[u8], last_byte: u8) -> Self {
        let mut bytes = [0; 16];
        bytes[..content.len()].copy_from_slice(content);
        bytes[15] = last_byte;
        Self(bytes)
    }

    fn hash_with(&self, hasher: &DefaultHashBuilder) -> u64 {
        hasher.hash_one(u128::from_le_bytes(self.0))
    }
}

/// Keeps the ids that are too long to hold in place.
#[derive(Default)]
pub struct Ids {
    long: Vec<Vec<u8>>,
    numbers: HashMap<Vec<u8>, usize>,
}

impl Ids {
    #[inline(always)]
    pub fn id(&mut self, text: &[u8]) -> Id {
        match text.len() {
            length @ ..16 => Id::new(text, length as u8),
            _ => Id::new(&self.number_of_long(text).to_le_bytes(), LONG),
        }
    }

    #[inline(never)]
    fn number_of_long(&mut self, text: &[u8]) -> usize {
        *self.numbers.entry_ref(text).or_insert_with(|| {
            self.long.push(text.into());
            self.long.len() - 1
        })
    }

    pub fn text<'a>(&'a self, Id(bytes): &'a Id) -> &'a [u8] {
        match bytes[15] {
            LONG => &self.long[u128::from_le_bytes(*bytes) as u32 as usize],
            length => &bytes[..length.into()],
        }
    }
}

/// Finds records by id.
pub struct Index<'a> {
    pub ids: &'a [Id],
    /// The records that are left out, in order. Of those with one id, the first that is not empty counts.
    pub repeated: Vec<u32>,
    records: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<'a> Index<'a> {
    /// `empty` holds the records that say nothing, in order.
    pub fn new(ids: &'a [Id], empty: &[u32]) -> Self {
        let hasher = DefaultHashBuilder::default();
        let hash = |&record: &u32| ids[record as usize].hash_with(&hasher);
        let mut records = HashTable::with_capacity(ids.len());
        let mut repeated = Vec::new();
        let is_empty = |record| empty.binary_search(&record).is_ok();
        for (id, record) in ids.iter().zip(0..) {
            match records.entry(hash(&record), |&other| ids[other as usize] == *id, hash) {
                Entry::Occupied(mut first) if is_empty(*first.get()) && !is_empty(record) => {
                    repeated.push(std::mem::replace(first.get_mut(), record));
                }
                Entry::Occupied(_) => repeated.push(record),
                Entry::Vacant(place) => drop(place.insert(record)),
            }
        }
        repeated.sort_unstable();
        Self { ids, repeated, records, hasher }
    }

    #[inline]
    pub fn find(&self, id: &Id) -> Option<u32> {
        self.records
            .find(id.hash_with(&self.hasher), |&record| self.ids[record as usize] == *id)
            .copied()
    }
}
