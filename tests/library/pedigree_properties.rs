//! Small random pedigrees, against brute force.

use crate::support::families::gedcom;
use crate::support::premises::assume;
use crate::support::{english, mutate};
use fastrand::Rng;
use kincode::kinship::{Generations, Naming};
use kincode::pedigree::{Kind, Line, Person, Scope, Step, Tree};
use std::collections::{BTreeMap, BTreeSet};

/// People are numbered so that parents come first. Those past `known` are unknown parents.
struct Pedigree {
    known: usize,
    parents: Vec<Vec<(usize, Kind)>>,
    couples: Vec<[usize; 2]>,
    text: String,
}

impl Pedigree {
    fn random(random: &mut Rng, other_links: bool) -> Self {
        let known = random.usize(4..14);
        let mut parents = vec![Vec::new(); known];
        let mut families: Vec<([usize; 2], String)> = Vec::new();
        for child in 2..known {
            for (mark, kind, chance) in
                [("", Kind::Blood, 85), ("~", Kind::Adoptive, 15), ("^", Kind::Foster, 10)]
            {
                if random.u8(..100) >= chance || (kind != Kind::Blood && !other_links) {
                    continue;
                }
                if families.is_empty() || random.bool() {
                    let mut couple = [random.usize(..child), random.usize(..child)];
                    if couple[0] == couple[1] {
                        couple[1] = parents.len();
                        parents.push(Vec::new());
                    }
                    families.push((couple, String::new()));
                }
                let at = random.usize(families.len().saturating_sub(2)..families.len());
                let (couple, children) = &mut families[at];
                if parents[child].iter().all(|(parent, _)| !couple.contains(parent)) {
                    parents[child].extend(couple.map(|parent| (parent, kind)));
                    *children += &format!(" {mark}P{child}");
                }
            }
        }
        let id = |person: usize| if person < known { format!("P{person}") } else { "-".into() };
        let listed = families
            .iter()
            .map(|([one, other], children)| format!("{} {}:{children}", id(*one), id(*other)));
        let everyone = (0..known).map(|person| format!("P{person} -"));
        let text = gedcom(&listed.chain(everyone).collect::<Vec<_>>().join(";"));
        let couples = families
            .into_iter()
            .map(|(couple, _)| couple)
            .filter(|[_, other]| *other < known)
            .collect();
        Self { known, parents, couples, text }
    }

    /// Every line upwards from someone, with the kind that its links give it.
    fn lines(&self, from: usize) -> Vec<(Vec<usize>, Kind)> {
        let longer = self.parents[from].iter().flat_map(|&(parent, link)| {
            self.lines(parent)
                .into_iter()
                .map(move |(line, kind)| ([vec![from], line].concat(), kind.max(link)))
        });
        [(vec![from], Kind::Blood)].into_iter().chain(longer).collect()
    }

    /// Every two lines that meet at their top and nowhere else: kind, up, down and whether half.
    fn meetings(&self, a: usize, b: usize) -> Vec<(Kind, u32, u32, bool)> {
        let (mut found, lines_b) = (Vec::new(), self.lines(b));
        for (up, kind_up) in self.lines(a) {
            for (down, kind_down) in lines_b.iter().filter(|(down, _)| down.last() == up.last()) {
                if up.iter().filter(|person| down.contains(person)).count() == 1 {
                    let couple =
                        |line: &[usize]| Some(self.birth_parents(*line.iter().rev().nth(1)?));
                    let half =
                        couple(&up).zip(couple(down)).is_some_and(|(one, other)| one != other);
                    found.push((
                        kind_up.max(*kind_down),
                        up.len() as u32 - 1,
                        down.len() as u32 - 1,
                        half,
                    ));
                }
            }
        }
        found
    }

    fn birth_parents(&self, child: usize) -> BTreeSet<usize> {
        self.parents[child]
            .iter()
            .filter(|(_, kind)| *kind == Kind::Blood)
            .map(|&(parent, _)| parent)
            .collect()
    }

    /// By its definition, from the younger of the two upwards.
    fn kinship(&self, a: usize, b: usize) -> f64 {
        let (older, younger) =
            if (a < self.known, a) < (b < self.known, b) { (a, b) } else { (b, a) };
        match self.birth_parents(younger).into_iter().collect::<Vec<_>>()[..] {
            [one, other] if a == b => (1.0 + self.kinship(one, other)) / 2.0,
            [one, other] => (self.kinship(older, one) + self.kinship(older, other)) / 2.0,
            _ => {
                if a == b {
                    0.5
                } else {
                    0.0
                }
            }
        }
    }

    fn spouses(&self, person: usize) -> impl Iterator<Item = usize> {
        self.couples
            .iter()
            .filter(move |couple| couple.contains(&person))
            .map(move |[one, other]| one + other - person)
    }

    fn fewest_steps_by_marriage(&self, a: usize, b: usize) -> Option<u32> {
        let steps = |a, b| {
            self.meetings(a, b)
                .into_iter()
                .filter(|found| found.0 != Kind::Foster)
                .map(|(_, up, down, _)| up + down + 1)
        };
        let parents = |child: usize| {
            self.parents[child].iter().filter(|link| link.1 != Kind::Foster).map(|link| link.0)
        };
        let step_siblings = parents(a)
            .flat_map(|parent| self.spouses(parent))
            .any(|spouse| parents(b).any(|parent| parent == spouse));
        let at_ends = self
            .spouses(a)
            .flat_map(|spouse| steps(spouse, b))
            .chain(self.spouses(b).flat_map(|spouse| steps(a, spouse)));
        at_ends.chain(step_siblings.then_some(3)).min()
    }

    /// Each step of the path is a link of the pedigree, and nobody is passed twice.
    fn assert_real(&self, line: &Line, a: usize, b: usize) {
        let path: Vec<_> = line.path.iter().map(|person| person.map(number)).collect();
        assert_eq!((path[0], path[path.len() - 1]), (Some(a), Some(b)));
        assert_eq!(
            path.iter().collect::<BTreeSet<_>>().len(),
            path.len(),
            "{path:?}\n{}",
            self.text
        );
        let is_parent = |child: Option<usize>, parent: Option<usize>, kind| {
            self.parents[child.unwrap()]
                .iter()
                .any(|&link| link.1 == kind && parent == Some(link.0).filter(|&id| id < self.known))
        };
        let (mut counts, mut kind) = (Generations { up: 0, down: 0 }, Kind::Blood);
        for (pair, &step) in path.windows(2).zip(&line.steps) {
            let (holds, link) = match step {
                Step::Up(link) => (is_parent(pair[0], pair[1], link) && counts.down == 0, link),
                Step::Down(link) => (is_parent(pair[1], pair[0], link), link),
                Step::Across => (
                    self.spouses(pair[0].unwrap()).any(|spouse| Some(spouse) == pair[1]),
                    Kind::Marriage,
                ),
            };
            assert!(holds, "{step:?} in {path:?}\n{}", self.text);
            counts.up += u32::from(matches!(step, Step::Up(_)));
            counts.down += u32::from(matches!(step, Step::Down(_)));
            kind = kind.max(link);
        }
        assert_eq!(
            (counts, kind),
            (line.relationship.generations(), line.relationship.kind()),
            "{path:?}\n{}",
            self.text
        );
    }
}

fn number(person: Person) -> usize {
    person.id()[1..].parse().unwrap()
}

fn steps(line: &Line) -> u32 {
    line.steps.len() as u32
}

fn for_each_pair(other_links: bool, mut test: impl FnMut(&Pedigree, Person, Person)) {
    let mut random = Rng::with_seed(4);
    for _ in 0..60 {
        let pedigree = Pedigree::random(&mut random, other_links);
        let tree = Tree::read(pedigree.text.as_bytes()).unwrap();
        for a in tree.people() {
            tree.people().filter(|&b| b != a).for_each(|b| test(&pedigree, a, b));
        }
    }
}

#[test]
fn the_closest_is_right_and_each_further_one_is_real() {
    assume!(English);
    let (mut further, mut doubles) = (0, 0);
    for_each_pair(false, |pedigree, a, b| {
        let relation = a.relation_in(english(), b, usize::MAX);
        let (a, b) = (number(a), number(b));
        relation.lines.iter().for_each(|line| pedigree.assert_real(line, a, b));
        let real = pedigree.meetings(a, b);
        let found: Vec<_> =
            relation.lines.iter().filter(|line| line.relationship.kind() == Kind::Blood).collect();

        let closest =
            real.iter().min_by_key(|&&(_, up, down, half)| (up.min(down) > 0, up + down, half, up));
        let first = found.first().map(|line| line.relationship.generations());
        assert_eq!(
            first,
            closest.map(|&(_, up, down, _)| Generations { up, down }),
            "{}",
            pedigree.text
        );
        for line in &found {
            let Generations { up, down } = line.relationship.generations();
            let top = up as usize;
            let [one, other] = [top.wrapping_sub(1), top + 1].map(|at| {
                line.path.get(at).map(|child| pedigree.birth_parents(number(child.unwrap())))
            });
            let half = one.zip(other).is_some_and(|(one, other)| one != other);
            // Brute force meets a couple's two members one by one.
            let each = if half || up.min(down) == 0 { 1 } else { 2 };
            let paths = real.iter().filter(|&&path| path == (Kind::Blood, up, down, half)).count();
            assert!(up.min(down) > 0 || line.count as usize == paths, "{line:?}");
            assert!(line.count as usize * each <= paths, "{line:?}\n{}", pedigree.text);
            assert_eq!(line.relationship.is_double(), line.count == 2 && up.min(down) >= 2);
            assert_eq!(line.second.is_some(), line.relationship.is_double());
            if let Some(second) = &line.second {
                let tops: Vec<_> = second.path[top].into_iter().chain(second.partner).collect();
                assert_eq!(second.ancestors.len(), tops.len(), "{second:?}");
                assert!(tops.iter().all(|top| second.ancestors.contains(top)), "{second:?}");
                doubles += 1;
            }
        }
        further += found.len().saturating_sub(1);
        assert!(
            (relation.kinship.coefficient - pedigree.kinship(a, b)).abs() < 1e-12,
            "{}",
            pedigree.text
        );
        assert!(relation.kinship.exact);
    });
    assert!(further > 1000 && doubles > 0, "{further} {doubles}");
}

#[test]
fn the_nearest_of_any_kind_is_found_and_real() {
    assume!(GedcomWords);
    let mut firsts = BTreeMap::new();
    for_each_pair(true, |pedigree, a, b| {
        let lines = a.relation_in(english(), b, usize::MAX).lines;
        for limit in 1..3 {
            let (cut, shown) =
                (a.relation_in(english(), b, limit), &lines[..limit.min(lines.len())]);
            assert_eq!(
                (format!("{:?}", cut.lines), cut.more),
                (format!("{shown:?}"), lines.len() > limit)
            );
        }
        let (a, b) = (number(a), number(b));
        lines.iter().for_each(|line| pedigree.assert_real(line, a, b));
        let nearest =
            pedigree.meetings(a, b).into_iter().map(|(kind, up, down, _)| (up + down, kind)).min();
        let by_marriage = pedigree
            .fewest_steps_by_marriage(a, b)
            .filter(|&steps| nearest.is_none_or(|(fewest, _)| steps < fewest));
        let of_kind = |kind| {
            lines
                .iter()
                .filter(|line| line.relationship.kind() == kind)
                .map(steps)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            of_kind(Kind::Marriage),
            Vec::from_iter(by_marriage),
            "{a} {b}\n{}",
            pedigree.text
        );
        assert!(of_kind(Kind::Adoptive).len() <= 1 && of_kind(Kind::Foster).len() <= 1);
        let first_kind = by_marriage.map(|_| Kind::Marriage).or(nearest.map(|(_, kind)| kind));
        assert_eq!(
            lines.first().map(|line| line.relationship.kind()),
            first_kind,
            "{a} {b}\n{}",
            pedigree.text
        );
        *firsts.entry(first_kind).or_insert(0) += 1;
    });
    assert!(firsts.len() == 5 && firsts.values().all(|&count| count > 20), "{firsts:?}");
}

#[test]
fn the_listing_agrees_with_each_pair() {
    assume!(English);
    for_each_pair(true, |pedigree, a, b| {
        let listing = a.listing(english(), Scope::Related);
        let row = listing.iter().find(|row| row.person == b);
        let lines = a.relation_in(english(), b, usize::MAX).lines;
        assert_eq!(row.is_some(), !lines.is_empty(), "{a:?} {b:?}\n{}", pedigree.text);
        if let Some((row, line)) = row.zip(lines.first()) {
            // A listing never names a relationship as double.
            let name = match row.blood {
                Some((_, name)) if line.relationship.is_double() => name.into(),
                _ => english().name_of(&line.letters),
            };
            assert_eq!(row.name, name, "{a:?} {b:?}\n{}", pedigree.text);
        }

        let listed = row.and_then(|row| row.blood).map(|(blood, _)| blood);
        let paired =
            lines.iter().map(|line| line.relationship).find(|found| found.kind() == Kind::Blood);
        match paired {
            Some(double) if double.is_double() => {
                assert_eq!(listed.map(|found| found.generations()), Some(double.generations()));
            }
            _ => assert_eq!(listed, paired, "{a:?} {b:?}\n{}", pedigree.text),
        }
    });
}

/// Links at random, so that there are loops of every kind.
#[test]
fn loops_never_make_a_path_pass_someone_twice() {
    assume!(GedcomWords);
    let (mut random, mut looped) = (Rng::with_seed(5), 0);
    for _ in 0..150 {
        let mut family = || {
            let [one, other, child] = [(); 3].map(|()| random.u8(..7));
            let other = if random.u8(..4) == 0 { "-".into() } else { format!("P{other}") };
            format!("P{one} {other}: {}P{child}", ["", "", "", "~", "^", "*"][random.usize(..6)])
        };
        let text = gedcom(&[(); 6].map(|()| family()).join(";"));
        let tree = Tree::read(text.as_bytes()).unwrap();
        looped += usize::from(tree.warnings().is_some_and(|said| said.contains("own ancestor")));
        for a in tree.people() {
            let listing = a.listing(english(), Scope::Related);
            for b in tree.people().filter(|&b| b != a) {
                let lines = a.relation_in(english(), b, usize::MAX).lines;
                for line in &lines {
                    let known: Vec<_> =
                        line.path.iter().flatten().map(|person| person.id()).collect();
                    assert_eq!(
                        known.iter().collect::<BTreeSet<_>>().len(),
                        known.len(),
                        "{line:?}\n{text}"
                    );
                }
                let row = listing.iter().find(|row| row.person == b);
                let listed = row.and_then(|row| row.blood).map(|(blood, _)| blood);
                let paired = lines
                    .iter()
                    .map(|line| line.relationship)
                    .find(|found| found.kind() == Kind::Blood);
                assert_eq!(
                    listed.map(|found| found.generations()),
                    paired.map(|found| found.generations()),
                    "{a:?} {b:?}\n{text}"
                );
            }
        }
    }
    assert!(looped > 100, "{looped}");
}

#[test]
fn a_damaged_file_is_read_or_refused() {
    let (mut random, mut read) = (Rng::with_seed(6), 0);
    let naming = Naming::all().iter().find_map(Naming::for_trees).unwrap();
    for _ in 0..500 {
        let Ok(tree) =
            Tree::read(&mutate(include_bytes!("../fixtures/family.ged"), &mut random)[..])
        else {
            continue;
        };
        let people: Vec<_> = tree.people().collect();
        let shown: String =
            people.iter().map(|person| format!("{person:?}{}", person.years(naming))).collect();
        assert!(!shown.contains(char::is_control), "{shown:?}");
        let (a, b) = (people[0], people[random.usize(1..people.len())]);
        assert_eq!(
            a.listing(naming, Scope::Related).iter().any(|row| row.person == b),
            !a.relation_in(english(), b, 1).lines.is_empty()
        );
        read += 1;
    }
    assert!(read > 450);
}
