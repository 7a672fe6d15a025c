//! Moves with their side lines and annotations.

use std::{iter, time::Duration};

use super::Ply;

/// A place in a [`MoveTree`]: the start, or the moment after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: Self = Self(0);
}

/// What is recorded of a move besides the move. At the root, `comment` introduces the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The comment in front of the first move of a side line.
    pub lead_in: String,
    pub comment: String,
    /// PGN's numeric annotation glyphs.
    pub glyphs: Vec<u8>,
    /// The time that the mover had left after the move.
    pub clock: Option<Duration>,
}

/// A tree in one vector, so that no operation on it recurses. A node's first child is its main line.
#[derive(Clone, Debug)]
pub struct MoveTree {
    nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
struct Node {
    ply: Ply,
    notes: Notes,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

impl MoveTree {
    /// An empty tree with room for this many moves.
    pub(crate) fn with_capacity(moves: usize) -> Self {
        let mut nodes = Vec::with_capacity(1 + moves);
        nodes.push(Node::new(Ply::Pass, None));
        Self { nodes }
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.len() == 1
    }

    /// The move that leads to `node`; a pass at the root.
    pub fn ply(&self, node: NodeId) -> Ply {
        self.node(node).ply
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        &self.node(node).notes
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.node_mut(node).notes
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The moves recorded after `node`, the main one first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.node(node).first_child, |&child| self.node(child).next_sibling)
    }

    /// The moves recorded in place of `node`, behind it.
    pub(crate) fn alternatives(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.node(node).next_sibling, |&other| self.node(other).next_sibling)
    }

    /// The main line that follows `node`.
    pub fn main_line(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.node(node).first_child, |&child| self.node(child).first_child)
    }

    /// Every node with its distance from the root, each before its children.
    pub fn preorder(&self) -> impl Iterator<Item = (usize, NodeId)> {
        iter::successors(Some((0, NodeId::ROOT)), |&(mut depth, mut node)| {
            if let Some(child) = self.node(node).first_child {
                return Some((depth + 1, child));
            }
            loop {
                if let Some(sibling) = self.node(node).next_sibling {
                    return Some((depth, sibling));
                }
                node = self.parent(node)?;
                depth -= 1;
            }
        })
    }

    /// Records `ply` after `parent`, behind the moves already recorded there.
    pub fn append(&mut self, parent: NodeId, ply: Ply) -> NodeId {
        let node = NodeId(u32::try_from(self.nodes.len()).expect("memory runs out before the node numbers do"));
        match self.children(parent).last() {
            Some(last) => self.node_mut(last).next_sibling = Some(node),
            None => self.node_mut(parent).first_child = Some(node),
        }
        self.nodes.push(Node::new(ply, Some(parent)));
        node
    }

    pub(super) fn find_or_append(&mut self, parent: NodeId, ply: Ply) -> NodeId {
        let known = self.children(parent).find(|&child| self.ply(child) == ply);
        known.unwrap_or_else(|| self.append(parent, ply))
    }

    /// Makes `ply` the main move after `parent`, recording it first if it is new there.
    pub(super) fn continue_with(&mut self, parent: NodeId, ply: Ply) -> NodeId {
        let node = self.find_or_append(parent, ply);
        let previous = self.children(parent).find(|&child| self.node(child).next_sibling == Some(node));
        if let Some(previous) = previous {
            self.node_mut(previous).next_sibling = self.node(node).next_sibling;
            self.node_mut(node).next_sibling = self.node_mut(parent).first_child.replace(node);
        }
        node
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}

impl Node {
    fn new(ply: Ply, parent: Option<NodeId>) -> Self {
        Self { ply, notes: Notes::default(), parent, first_child: None, next_sibling: None }
    }
}

impl Default for MoveTree {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

/// Trees are equal when they have the same shape, moves and notes, in whatever order they were built.
impl PartialEq for MoveTree {
    fn eq(&self, other: &Self) -> bool {
        fn contents(tree: &MoveTree) -> impl Iterator<Item = (usize, Ply, &Notes)> {
            tree.preorder().map(|(depth, node)| (depth, tree.ply(node), tree.notes(node)))
        }
        contents(self).eq(contents(other))
    }
}
