//! A game of chess: tags, rules, a start position, a tree of moves and a result.
//!
//! This is the only place that decides that a game is over.

mod back_rank;
mod draft;
mod ending;
mod illegal;
mod notation;
mod ply;
mod position;
mod rules;
mod stored;
mod tags;
mod tree;

use std::time::Duration;

use shakmaty::{ByColor, Chess, Position};

pub use back_rank::{BackRank, BackRankError};
pub use draft::Draft;
pub use ending::{Claim, Ending, Outcome, Reason};
pub use illegal::{Attacker, Illegal};
pub use notation::{Notation, read_piece};
pub use ply::Ply;
pub use position::{FenError, Impossible, fen, position_from_fen, validate};
pub use rules::{Rules, TimeControl, Variant};
pub use tags::Tags;
pub use tree::{MoveTree, NodeId, Notes};

/// A game, finished or not.
///
/// The moves played are the start of the tree's main line. A move that is taken back stays in the tree.
///
/// ```
/// use enterprise_engine::{files::read_move, game::Game};
///
/// let mut game = Game::default();
/// for word in ["f3", "e5", "g4", "Qh4"] {
///     game.play(read_move(game.position(), word)?.into());
/// }
/// assert_eq!(game.result(), "0-1");
/// game.take_back();
/// assert_eq!(game.result(), "*");
/// # Ok::<(), enterprise_engine::files::MoveError>(())
/// ```
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
#[serde(into = "stored::StoredGame", try_from = "stored::StoredGame")]
pub struct Game {
    pub tags: Tags,
    rules: Rules,
    tree: MoveTree,
    /// The start, then an entry for each move played. Never empty.
    line: Vec<Reached>,
    /// An end that the moves alone do not show, such as a resignation.
    declared: Option<Ending>,
}

/// A place in the tree, and the position there.
#[derive(Clone, Debug)]
pub(crate) struct Reached {
    pub node: NodeId,
    pub position: Chess,
}

/// A move of the game, with the position in which it was made.
#[derive(Clone, Copy, Debug)]
pub struct Played<'a> {
    pub before: &'a Chess,
    pub ply: Ply,
    pub notes: &'a Notes,
}

impl Game {
    pub fn new(rules: Rules, start: Chess) -> Self {
        Self::from_tree(rules, start, MoveTree::default())
    }

    /// The game in which the whole main line of `tree` has been played. Its moves must be legal from `start`.
    pub fn from_tree(rules: Rules, start: Chess, tree: MoveTree) -> Self {
        let mut line = vec![Reached { node: NodeId::ROOT, position: start.clone() }];
        let mut position = start;
        for node in tree.main_line(NodeId::ROOT) {
            tree.ply(node).apply(&mut position);
            line.push(Reached { node, position: position.clone() });
        }
        Self::from_line(rules, tree, line)
    }

    /// For a reader that has the positions already. `line` is the root and then a start of the main line.
    pub(crate) fn from_line(rules: Rules, tree: MoveTree, line: Vec<Reached>) -> Self {
        debug_assert!(tree.main_line(NodeId::ROOT).zip(&line[1..]).all(|(node, reached)| node == reached.node));
        Self { tags: Tags::default(), rules, tree, line, declared: None }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn tree(&self) -> &MoveTree {
        &self.tree
    }

    pub fn start(&self) -> &Chess {
        &self.line[0].position
    }

    /// The position after the last move played.
    pub fn position(&self) -> &Chess {
        &self.head().position
    }

    /// Where in the tree the game stands.
    pub fn node(&self) -> NodeId {
        self.head().node
    }

    /// The start, and the node of each move played.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.line.iter().map(|reached| reached.node)
    }

    /// The position after the first `plies` moves, if that many have been played.
    pub fn position_at(&self, plies: usize) -> Option<&Chess> {
        self.line.get(plies).map(|reached| &reached.position)
    }

    /// Every position from the start to the present one.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = &Chess> + ExactSizeIterator {
        self.line.iter().map(|reached| &reached.position)
    }

    /// The positions before the present one that could still come again, oldest first.
    pub fn repeatable_positions(&self) -> impl Iterator<Item = &Chess> {
        let first = self.plies().saturating_sub(self.position().halfmoves() as usize);
        self.line[first..self.plies()].iter().map(|reached| &reached.position)
    }

    /// The number of moves played, counting each side's.
    pub fn plies(&self) -> usize {
        self.line.len() - 1
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Played<'_>> + ExactSizeIterator {
        self.line.windows(2).map(|pair| Played {
            before: &pair[0].position,
            ply: self.tree.ply(pair[1].node),
            notes: self.tree.notes(pair[1].node),
        })
    }

    pub fn last_move(&self) -> Option<Played<'_>> {
        self.moves().next_back()
    }

    /// Plays a legal move. What had been played here before becomes a side line.
    pub fn play(&mut self, ply: Ply) {
        let Reached { node, mut position } = self.head().clone();
        ply.apply(&mut position);
        let node = self.tree.continue_with(node, ply);
        self.line.push(Reached { node, position });
        self.declared = None;
    }

    /// Adds a move that is legal after `node` as a side line, unless it is there already. Returns where it leads.
    pub fn record(&mut self, node: NodeId, ply: Ply) -> NodeId {
        self.tree.find_or_append(node, ply)
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.tree.notes_mut(node)
    }

    /// Notes the time that the last move left its player.
    pub fn record_clock(&mut self, left: Duration) {
        self.tree.notes_mut(self.head().node).clock = Some(left);
    }

    /// Each side's time after its last move, if the game has a clock.
    pub fn clocks(&self) -> Option<ByColor<Duration>> {
        let base = self.rules.time_control?.base();
        Some(ByColor::new_with(|side| {
            let mut own = self.moves().rev().filter(|played| played.before.turn() == side);
            own.find_map(|played| played.notes.clock).unwrap_or(base)
        }))
    }

    /// Undoes the last move, if there is one.
    pub fn take_back(&mut self) {
        self.rewind(self.plies().saturating_sub(1));
    }

    /// Goes back to the position after `plies` moves, and reopens the game.
    pub fn rewind(&mut self, plies: usize) {
        self.line.truncate(plies.saturating_add(1));
        self.declared = None;
    }

    fn head(&self) -> &Reached {
        &self.line[self.plies()]
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default(), Chess::default())
    }
}

impl Eq for Game {}

/// Games are equal when everything that is stored of them is.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.tags, self.rules, self.plies(), self.declared, &self.tree)
            == (&other.tags, other.rules, other.plies(), other.declared, &other.tree)
            && fen(self.start()) == fen(other.start())
    }
}
