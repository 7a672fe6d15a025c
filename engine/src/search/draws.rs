//! The draws that depend on how a position was reached.

use shakmaty::Position;

use super::{
    MAX_PLY, Root,
    node::{Node, key_of},
    scramble,
};

const FIFTY_MOVES: u32 = 100;
const SEVENTY_FIVE_MOVES: u32 = 150;

/// Within this many plies of a drawing limit, a score holds only at the same distance from it.
const LIMIT_IN_SIGHT: u32 = 24;

pub(super) struct Draws {
    /// The keys of the game's earlier positions, then of the root, then of the line being searched.
    keys: Vec<u64>,
    root_index: usize,
    halfmove_limit: u32,
    plies_to_draw: u32,
}

impl Draws {
    pub(super) fn new(root: Root<'_>) -> Self {
        let mut keys: Vec<u64> = root.history.iter().chain([root.position]).map(key_of).collect();
        keys.resize(keys.len() + MAX_PLY, 0);
        // Once the fifty moves have gone unclaimed, every move would look alike if they still counted.
        let unclaimed = root.position.halfmoves() >= FIFTY_MOVES;
        Self {
            keys,
            root_index: root.history.len(),
            halfmove_limit: if unclaimed { SEVENTY_FIVE_MOVES } else { FIFTY_MOVES },
            plies_to_draw: root.plies_to_draw.unwrap_or(u32::MAX),
        }
    }

    /// Puts `node` on the line being searched, and says whether the game is drawn there.
    #[inline]
    pub(super) fn enter(&mut self, node: &Node) -> bool {
        self.keys[self.root_index + node.ply] = node.key;
        let board = node.position.board();
        self.is_repetition(node)
            || ((board.pawns() | board.rooks_and_queens()).is_empty() && node.position.is_insufficient_material())
            || (self.plies_left(node) == 0 && !node.position.is_checkmate())
    }

    /// The key under which `node`'s score may be shared.
    pub(super) fn table_key(&self, node: &Node) -> u64 {
        match self.plies_left(node) {
            left @ ..LIMIT_IN_SIGHT => node.key ^ scramble(u64::from(left)),
            _ => node.key,
        }
    }

    /// What can be repeated once inside the search can be repeated again. The game's own positions count only on their
    /// third occurrence.
    fn is_repetition(&self, node: &Node) -> bool {
        let index = self.root_index + node.ply;
        let mut earlier = (4..=node.reversible_plies).step_by(2).filter(|back| self.keys[index - back] == node.key);
        earlier.next().is_some_and(|back| back < node.ply || earlier.next().is_some())
    }

    fn plies_left(&self, node: &Node) -> u32 {
        // The other player need not claim, so the reply to the root move is always searched: it may be a capture.
        let grace = u32::from(node.ply == 1);
        let to_claim = self.halfmove_limit.saturating_sub(node.position.halfmoves()).max(grace);
        to_claim.min(self.plies_to_draw.saturating_sub(node.ply as u32))
    }
}
