//! The sums behind a kinship coefficient, by the method of Meuwissen and Luo (1992).
//!
//! Each ancestor adds the product of its shares in the two people, times the variance that arose
//! in that ancestor. The variance depends on how inbred its parents are, which is the same sum
//! again; so the sum is taken once for each couple, from the oldest down.

use hashbrown::HashMap;

/// Stands for every parent who is left out, and adds nothing.
pub const FOUNDERS_PARENT: usize = 0;

#[derive(Clone, Copy, Default)]
pub struct Ancestor {
    pub parents: [usize; 2],
    pub inbreeding: f64,
    /// The kinship of this person with themselves: a half, and more if inbred.
    pub own_kinship: f64,
    /// The part of `own_kinship` that the parents do not account for.
    pub variance: f64,
    /// Whether the person has a parent or a child so far. If not, their kinship with others is 0.
    linked: bool,
}

/// People are numbered so that parents come first.
pub struct Sums {
    pub people: Vec<Ancestor>,
    couples: HashMap<[usize; 2], f64>,
    /// While a sum is taken, each ancestor's share in the two people; otherwise zero.
    shares: Vec<[f64; 2]>,
    /// One bit for each ancestor whose shares are yet to be passed up.
    waiting: Vec<u64>,
}

impl Sums {
    pub fn new(count: usize) -> Self {
        let (shares, waiting) = (vec![[0.0; 2]; count + 1], vec![0; count / 64 + 1]);
        Self { people: vec![Ancestor::default()], couples: HashMap::new(), shares, waiting }
    }

    pub fn add(&mut self, parents: [usize; 2]) -> usize {
        let inbreeding = match self.couples.get(&parents) {
            _ if parents.iter().any(|&parent| !self.people[parent].linked) => 0.0,
            Some(&known) => known,
            None => {
                let kinship = self.kinship(parents);
                self.couples.insert(parents, kinship);
                kinship
            }
        };
        for parent in parents.into_iter().filter(|&parent| parent != FOUNDERS_PARENT) {
            self.people[parent].linked = true;
        }
        let inherited: f64 = parents.iter().map(|&parent| self.people[parent].own_kinship).sum();
        self.people.push(Ancestor {
            parents,
            inbreeding,
            own_kinship: (1.0 + inbreeding) / 2.0,
            variance: 0.5 - inherited / 4.0,
            linked: parents != [FOUNDERS_PARENT; 2],
        });
        self.people.len() - 1
    }

    pub fn kinship(&mut self, pair: [usize; 2]) -> f64 {
        for (side, person) in pair.into_iter().enumerate() {
            self.shares[person][side] = 1.0;
            self.waiting[person / 64] |= 1 << (person % 64);
        }
        let mut sum = 0.0;
        for word in (0..=pair[0].max(pair[1]) / 64).rev() {
            while let Some(bit) = self.waiting[word].checked_ilog2() {
                let person = 64 * word + bit as usize;
                let Ancestor { parents, variance, .. } = self.people[person];
                let [one, other] = self.shares[person];
                sum += one * other * variance;
                for parent in parents {
                    self.shares[parent][0] += one / 2.0;
                    self.shares[parent][1] += other / 2.0;
                    self.waiting[parent / 64] |= 1 << (parent % 64);
                }
                self.shares[person] = [0.0; 2];
                self.waiting[word] &= !(1 << bit);
            }
        }
        sum
    }
}
