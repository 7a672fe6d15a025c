//! A problem's solution, which is worked out as far as somebody looks into it.

use std::iter;

use enterprise_engine::{
    game::Ply,
    mate::{Branch, Solution},
};
use shakmaty::Chess;

/// A node's place in its tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::window) struct Place(usize);

impl Place {
    pub(super) const ROOT: Self = Self(0);
}

pub(super) struct Tree {
    nodes: Vec<Node>,
}

pub(super) struct Node {
    /// The move that leads here, from the parent.
    pub origin: Option<(Place, Branch)>,
    pub position: Chess,
    /// The moves made so far, counting each side's.
    pub plies: usize,
    /// `None` until they are worked out.
    pub children: Option<Vec<Place>>,
    pub is_open: bool,
}

impl Node {
    pub(super) const fn is_defenders_turn(&self) -> bool {
        self.plies % 2 == 1
    }

    pub(super) fn is_leaf(&self) -> bool {
        self.children.as_ref().is_some_and(Vec::is_empty)
    }
}

impl Tree {
    pub(super) fn new(position: Chess) -> Self {
        Self { nodes: vec![Node { origin: None, position, plies: 0, children: Some(Vec::new()), is_open: true }] }
    }

    pub(super) fn node(&self, place: Place) -> &Node {
        &self.nodes[place.0]
    }

    pub(super) fn parent(&self, place: Place) -> Option<Place> {
        self.node(place).origin.map(|(parent, _)| parent)
    }

    pub(super) fn children(&self, place: Place) -> &[Place] {
        self.node(place).children.as_deref().unwrap_or_default()
    }

    pub(super) fn set_open(&mut self, place: Place, is_open: bool) {
        self.nodes[place.0].is_open = is_open;
    }

    /// Keys are only ever added to a solution.
    pub(super) fn add_new_keys(&mut self, solution: &Solution) {
        let new = solution.keys.iter().skip(self.children(Place::ROOT).len());
        self.add(Place::ROOT, new.map(|&chess_move| Branch { chess_move, moves_left: solution.ruled_out }));
    }

    pub(super) fn add(&mut self, parent: Place, branches: impl IntoIterator<Item = Branch>) {
        let mut children = self.nodes[parent.0].children.take().unwrap_or_default();
        for branch in branches {
            let (mut position, plies) = (self.node(parent).position.clone(), self.node(parent).plies + 1);
            Ply::from(branch.chess_move).apply(&mut position);
            children.push(Place(self.nodes.len()));
            let children = (branch.moves_left == 0).then(Vec::new);
            self.nodes.push(Node { origin: Some((parent, branch)), position, plies, children, is_open: false });
        }
        self.nodes[parent.0].children = Some(children);
    }

    /// The moves that are in sight, from the top.
    pub(super) fn rows(&self) -> Vec<Place> {
        let mut pending: Vec<_> = self.children(Place::ROOT).iter().rev().copied().collect();
        iter::from_fn(|| {
            let place = pending.pop()?;
            pending.extend(self.children(place).iter().rev().filter(|_| self.node(place).is_open));
            Some(place)
        })
        .collect()
    }
}
