//! Largest matchings by Edmonds' blossom algorithm.
//!
//! Nearly everyone may meet nearly everyone, so the graph is a predicate and a greedy start does most of the work.

use std::collections::VecDeque;

/// The partner of each of `size` vertices in a largest matching. `may_meet` is asked with the lower vertex first.
pub(super) fn largest(size: usize, may_meet: impl Fn(usize, usize) -> bool) -> Vec<Option<usize>> {
    let mut matching = Matching::greedy(size, may_meet);
    for root in 0..size {
        matching.cover(root);
    }
    matching.mate
}

pub(super) fn is_perfect(size: usize, may_meet: impl Fn(usize, usize) -> bool) -> bool {
    size.is_multiple_of(2) && {
        let mut matching = Matching::greedy(size, may_meet);
        (0..size).all(|root| matching.cover(root))
    }
}

struct Matching<F> {
    may_meet: F,
    mate: Vec<Option<usize>>,
}

/// The alternating tree grown from one unmatched vertex.
struct Tree {
    parent: Vec<Option<usize>>,
    /// The vertex that stands for the blossom that each one is in.
    base: Vec<usize>,
    is_outer: Vec<bool>,
    queue: VecDeque<usize>,
}

impl<F: Fn(usize, usize) -> bool> Matching<F> {
    fn greedy(size: usize, may_meet: F) -> Self {
        let mut mate = vec![None; size];
        for one in 0..size {
            if mate[one].is_none()
                && let Some(other) = (one + 1..size).find(|&other| mate[other].is_none() && may_meet(one, other))
            {
                (mate[one], mate[other]) = (Some(other), Some(one));
            }
        }
        Self { may_meet, mate }
    }

    /// Finds `root` a partner, along an augmenting path if need be. Returns whether it has one.
    fn cover(&mut self, root: usize) -> bool {
        if self.mate[root].is_some() {
            return true;
        }
        let size = self.mate.len();
        let mut tree = Tree {
            parent: vec![None; size],
            base: (0..size).collect(),
            is_outer: vec![false; size],
            queue: VecDeque::new(),
        };
        tree.make_outer(root);
        while let Some(from) = tree.queue.pop_front() {
            for to in 0..size {
                if tree.base[from] == tree.base[to]
                    || self.mate[from] == Some(to)
                    || !(self.may_meet)(from.min(to), from.max(to))
                {
                    continue;
                }
                if tree.is_outer[to] {
                    self.shrink_blossom(&mut tree, from, to);
                } else if tree.parent[to].is_none() {
                    tree.parent[to] = Some(from);
                    match self.mate[to] {
                        Some(mate) => tree.make_outer(mate),
                        None => {
                            self.augment(&tree, to);
                            return true;
                        }
                    }
                }
            }
        }
        false
    }

    /// The next outer vertex on the way to the root.
    fn step_up(&self, tree: &Tree, outer: usize) -> Option<usize> {
        tree.parent[self.mate[outer]?]
    }

    fn shrink_blossom(&self, tree: &mut Tree, one: usize, other: usize) {
        let bases_above = |start: usize| {
            std::iter::successors(Some(tree.base[start]), |&base| self.step_up(tree, base).map(|up| tree.base[up]))
                .collect::<Vec<_>>()
        };
        let above_one = bases_above(one);
        let stem =
            bases_above(other).into_iter().find(|base| above_one.contains(base)).expect("both paths end at the root");

        let mut is_inside = vec![false; self.mate.len()];
        for (mut vertex, mut across) in [(one, other), (other, one)] {
            while tree.base[vertex] != stem {
                let mate = self.mate[vertex].expect("only the root is unmatched");
                (is_inside[tree.base[vertex]], is_inside[tree.base[mate]]) = (true, true);
                tree.parent[vertex] = Some(across);
                (vertex, across) = (tree.parent[mate].expect("an outer vertex's mate has a parent"), mate);
            }
        }
        for vertex in 0..self.mate.len() {
            if is_inside[tree.base[vertex]] {
                tree.base[vertex] = stem;
                tree.make_outer(vertex);
            }
        }
    }

    fn augment(&mut self, tree: &Tree, end: usize) {
        let mut next = Some(end);
        while let Some(vertex) = next {
            let parent = tree.parent[vertex].expect("the path was grown from the root");
            next = self.mate[parent].replace(vertex);
            self.mate[vertex] = Some(parent);
        }
    }
}

impl Tree {
    fn make_outer(&mut self, vertex: usize) {
        if !std::mem::replace(&mut self.is_outer[vertex], true) {
            self.queue.push_back(vertex);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn most_pairs(free: &[usize], may_meet: &impl Fn(usize, usize) -> bool) -> usize {
        let [first, rest @ ..] = free else { return 0 };
        let without = |other| rest.iter().copied().filter(|&it| it != other).collect::<Vec<_>>();
        let paired = rest
            .iter()
            .filter(|&&other| may_meet(*first, other))
            .map(|&other| 1 + most_pairs(&without(other), may_meet));
        paired.chain([most_pairs(rest, may_meet)]).max().unwrap()
    }

    #[test]
    fn agrees_with_brute_force_on_random_graphs() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            let (size, density) = (rng.usize(..12), rng.f32() * 0.6);
            let edges: Vec<_> = (0..size * size).map(|_| rng.f32() < density).collect();
            let may_meet = |one: usize, other: usize| edges[one * size + other];
            let (mates, best) = (largest(size, may_meet), most_pairs(&(0..size).collect::<Vec<_>>(), &may_meet));
            let pairs = mates.iter().enumerate().filter(|&(one, mate)| {
                mate.is_some_and(|other| one < other && mates[other] == Some(one) && may_meet(one, other))
            });
            assert_eq!((pairs.count(), is_perfect(size, may_meet)), (best, 2 * best == size));
        }
    }
}
