//! Weighs what the records say about families, and makes the links of a graph.

use super::graph::adjacency::Adjacency;
use super::graph::{Graph, Link, Marriage, NO_FAMILY, NOBODY, Node, Parentage, Status};
use super::register::{ChildLink, Families, People, Statement};
use super::warnings::{Place, Warning, Warnings};
use super::words::{Parent, Proof, Tie};
use crate::kinship::Sex;

/// It empties the families' child links and adoptions, which the graph replaces.
pub fn link(people: &People, families: &mut Families, warnings: &mut Warnings) -> Graph {
    let adopted = std::mem::take(&mut families.adopted);
    let child_links = std::mem::take(&mut families.child_links);
    let by_child =
        Adjacency::new(people.count(), child_links.iter().map(|&link| (link.child, link)));
    drop(child_links);
    let mut marriages = Vec::new();
    for (family, &[one, to]) in (0..).zip(&families.couples) {
        let status = families.statuses[family as usize].filter(|_| one != NOBODY && to != NOBODY);
        marriages.extend(status.map(|status| (one, Marriage { to, status, family })));
    }
    let parents = Adjacency::with_capacity(2 * people.count());
    let mut linker =
        Linker { people, families, warnings, unknown_sexes: Vec::new(), parents, marriages };

    let mut own = Vec::new();
    let mut adoptions = adopted.iter().peekable();
    for child in 0..people.count() as Node {
        own.clear();
        own.extend((0..).zip(by_child[child].iter().copied()));
        merge(&mut own);
        while let Some(&(_, adopter)) = adoptions.next_if(|&&(adopted, _)| adopted == child) {
            adopter.inspect(|&parent| adopt(&mut own, parent));
        }
        let by_birth = linker.add_birth_parents(child, &own);
        linker.add_other_parents(child, &own, by_birth);
        linker.parents.close(child as usize + 1);
    }
    let nodes = people.count() + linker.unknown_sexes.len();
    linker.parents.close(nodes);
    linker.warn_of_adoptions_without_family(adopted);
    Graph::new(nodes, linker.parents, &linker.marriages, linker.unknown_sexes)
}

/// A link, and its position among those of its child.
type Numbered = (u32, ChildLink);

/// Leaves one link for each family, in the order of their first mention.
fn merge(links: &mut Vec<Numbered>) {
    links.sort_unstable_by_key(|&(at, link)| (link.family, at));
    if links.iter().any(|(_, link)| link.statement.proof >= Proof::Challenged) {
        let to_one_family = links.chunk_by(|(_, one), (_, other)| one.family == other.family);
        *links = to_one_family.flat_map(without_overruled).collect();
    }
    links.dedup_by(|(_, later), (_, first)| {
        let same = later.family == first.family;
        if same {
            first.statement.merge(later.statement);
        }
        same
    });
    links.sort_unstable_by_key(|&(at, _)| at);
}

/// Of a child's links to one family, drops each doubted one that a surer one contradicts.
fn without_overruled(links: &[Numbered]) -> Vec<Numbered> {
    let mut surer = Statement::default();
    let is_sure = |(_, link): &&Numbered| link.statement.proof < Proof::Challenged;
    links.iter().filter(is_sure).for_each(|(_, link)| surer.merge(link.statement));
    let (dropped, mut kept): (Vec<Numbered>, Vec<_>) =
        links.iter().partition(|(_, link)| link.statement.yields_to(surer));
    let birth_is_disproven = dropped.iter().any(|(_, ChildLink { statement, .. })| {
        statement.proof == Proof::Disproven
            && (0..2).all(|side| statement.tie(side) <= Some(Tie::Birth))
    });
    kept.iter_mut().for_each(|(_, link)| link.statement.birth_is_disproven = birth_is_disproven);
    kept
}

/// Gives an adoption that names no family to the child's family, if only one could be meant.
fn adopt(links: &mut [Numbered], parent: Parent) {
    let side = usize::from(parent == Parent::Mother);
    let mut possible =
        links.iter_mut().filter(|(_, link)| link.statement.tie(side) != Some(Tie::Birth));
    if let (Some((_, only)), None) = (possible.next(), possible.next()) {
        only.statement.state_of_only(parent, Tie::Adoptive);
    }
}

/// A family's claim to hold a child's birth parent on one side.
#[derive(Clone, Copy)]
struct Claim {
    family: u32,
    parent: Node,
    is_missing: bool,
    standing: Standing,
}

/// The first is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    StatedAndPreferred,
    /// A birth by the file's word, or proven, or the preferred family.
    Stated,
    Unstated,
    /// The spouse of one who adopted the child.
    Implied,
    Challenged,
}

struct Linker<'a> {
    people: &'a People,
    families: &'a mut Families,
    warnings: &'a mut Warnings,
    unknown_sexes: Vec<Sex>,
    /// Each child's parents. The open list belongs to the child who is being linked.
    parents: Adjacency<Link>,
    marriages: Vec<(Node, Marriage)>,
}

impl Linker<'_> {
    /// Chooses a father and a mother, each by the best claim, and returns them.
    fn add_birth_parents(&mut self, child: Node, links: &[Numbered]) -> [Node; 2] {
        let mut chosen = [NOBODY; 2];
        let mut doubt = None;
        for side in 0..2 {
            let claims = links.iter().filter_map(|&(_, link)| self.claim(link, side));
            // Two records may hold one person on different sides.
            let mut claims = claims.filter(|claim| claim.is_missing || claim.parent != chosen[0]);
            let best = claims.clone().min_by_key(|claim| (claim.is_missing, claim.standing));
            let Some(best) = best else { continue };

            let is_rival = |claim: Claim| {
                !claim.is_missing && claim.standing == best.standing && claim.parent != best.parent
            };
            if links.len() > 1 && claims.any(is_rival) {
                doubt = Some(Warning::SeveralBirthFamilies);
            } else if best.standing == Standing::Challenged && !best.is_missing {
                doubt = Some(Warning::ChallengedLink);
            }
            chosen[side] = self.parent(best.family, side);
            self.parents.push(Link { to: chosen[side], kind: Parentage::Birth });
        }
        if let Some(warning) = doubt {
            self.warn(warning, child);
        }
        chosen
    }

    fn claim(&self, ChildLink { family, statement, .. }: ChildLink, side: usize) -> Option<Claim> {
        let tie = statement.tie(side).filter(|&tie| tie <= Tie::Birth)?;
        let is_stated = tie == Tie::Birth || statement.proof == Proof::Proven;
        let standing = match statement.proof {
            Proof::Disproven => return None,
            _ if statement.birth_is_disproven => return None,
            Proof::Challenged => Standing::Challenged,
            _ if tie == Tie::Implied => Standing::Implied,
            _ if is_stated && statement.preferred => Standing::StatedAndPreferred,
            _ if is_stated || statement.preferred => Standing::Stated,
            _ => Standing::Unstated,
        };
        let parent = self.families.couples[family as usize][side];
        Some(Claim { family, parent, is_missing: !self.people.is_known(parent), standing })
    }

    fn add_other_parents(&mut self, child: Node, links: &[Numbered], by_birth: [Node; 2]) {
        let is_parent = |node| self.people.is_known(node) && by_birth.contains(&node);
        let mut left_out = false;
        for &(_, ChildLink { family, statement, .. }) in links {
            for side in 0..2 {
                let couple = self.families.couples[family as usize];
                let (parent, partner) = (couple[side], couple[1 - side]);
                if parent != NOBODY && by_birth.contains(&parent) {
                    continue;
                }
                let is_named = self.people.is_known(parent);
                match statement.tie(side) {
                    _ if statement.proof == Proof::Disproven => {
                        left_out |= is_named && !self.people.is_known(by_birth[side]);
                    }
                    Some(Tie::Unclear) => left_out |= is_named,
                    Some(Tie::Adoptive) => self.add_parent(family, side, Parentage::Adoptive),
                    Some(Tie::Foster) => self.add_parent(family, side, Parentage::Foster),
                    // Marriage to a birth parent already makes a step-parent.
                    Some(Tie::Step) if self.families.is_marriage(family) && is_parent(partner) => {}
                    Some(Tie::Step) if is_named => self.add_step_parent(parent),
                    _ => {}
                }
            }
        }
        if left_out {
            self.warn(Warning::LinkLeftOut, child);
        }
    }

    fn add_parent(&mut self, family: u32, side: usize, kind: Parentage) {
        let to = self.parent(family, side);
        self.parents.push(Link { to, kind });
    }

    /// A step-parent is the spouse of some parent. Where the file does not say of which, a stand-in
    /// takes that place. It has no other link, so it leads nowhere but to the step-parent.
    fn add_step_parent(&mut self, step_parent: Node) {
        let stand_in = self.new_node(Sex::Unknown);
        self.parents.push(Link { to: stand_in, kind: Parentage::StandIn });
        let marriage = Marriage { to: step_parent, status: Status::Married, family: NO_FAMILY };
        self.marriages.push((stand_in, marriage));
    }

    /// A missing parent is one unknown person, particular to the family.
    fn parent(&mut self, family: u32, side: usize) -> Node {
        if self.families.couples[family as usize][side] == NOBODY {
            let other = self.families.couples[family as usize][1 - side];
            let has_role = self.families.has_roles
                || !self.people.is_known(other)
                || self.people.sex(other) != Sex::Unknown;
            let sex = if has_role { [Sex::Male, Sex::Female][side] } else { Sex::Unknown };
            self.families.couples[family as usize][side] = self.new_node(sex);
        }
        self.families.couples[family as usize][side]
    }

    fn new_node(&mut self, sex: Sex) -> Node {
        self.unknown_sexes.push(sex);
        (self.people.count() + self.unknown_sexes.len() - 1) as Node
    }

    /// The parents of someone who was adopted by nobody in particular may be the adoptive ones.
    fn warn_of_adoptions_without_family(&mut self, mut adopted: Vec<(Node, Option<Parent>)>) {
        adopted.dedup_by_key(|&mut (child, _)| child);
        for (child, _) in adopted {
            let links = &self.parents[child];
            if !links.is_empty() && links.iter().all(|link| link.kind != Parentage::Adoptive) {
                self.warn(Warning::AdoptionWithoutFamily, child);
            }
        }
    }

    fn warn(&mut self, warning: Warning, child: Node) {
        self.warnings.add(warning, || Place::Person(child));
    }
}
