use shakmaty::{Move, MoveList, Position, Role};

use super::{exchange, node::Node, scramble, table::MoveId};

/// A recapture is overlooked this many times less often than another move.
const RECAPTURE_ALERTNESS: u32 = 5;

/// What holds a search back. Every weakness is a failure to see: the search still plays the best move it finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    /// Each thread ends after this many nodes, but never before it has looked at each of its own moves.
    pub nodes: u64,
    /// The chance, in percent for each square a piece travels beyond the first, that a move further down a line is
    /// overlooked. It doubles for a move backwards.
    pub oversight: u32,
    /// How much of what matters besides material is noticed, in percent.
    pub insight: u8,
    /// The most centipawns by which a position is misjudged.
    pub misjudgement: u16,
    /// Whether the side that searches promotes to anything but a queen.
    pub underpromotes: bool,
    /// Chooses the oversights and misjudgements.
    pub seed: u64,
}

impl Strength {
    pub const FULL: Self =
        Self { nodes: u64::MAX, oversight: 0, insight: 100, misjudgement: 0, underpromotes: true, seed: 0 };

    /// Drops the moves that this player does not think of. Some move always remains, so no mate is imagined.
    #[inline]
    pub(super) fn narrow(&self, node: &Node, moves: &mut MoveList) {
        if !self.underpromotes && node.is_own_turn() {
            moves.retain(|m| m.promotion().is_none_or(|role| role == Role::Queen));
        }
        if self.oversight > 0 && node.ply > 0 && !node.in_check && !moves.iter().all(|&m| self.overlooks(node, m)) {
            moves.retain(|m| !self.overlooks(node, *m));
        }
    }

    /// What this player makes of `node`, which is worth `eval`. It is the same on every visit.
    #[inline]
    pub(super) fn judge(&self, node: &Node, eval: i32) -> i32 {
        if self.insight == Self::FULL.insight && self.misjudgement == 0 {
            return eval;
        }
        let material = exchange::lead(node.position.board(), node.position.turn());
        let span = 2 * u64::from(self.misjudgement) + 1;
        let error = (scramble(node.key ^ self.seed) % span) as i32 - i32::from(self.misjudgement);
        material + (eval - material) * i32::from(self.insight) / 100 + error
    }

    /// A blind spot lasts for the whole search. A pawn's move is never one.
    fn overlooks(&self, node: &Node, m: Move) -> bool {
        let Move::Normal { role, from, to, .. } = m else {
            return false;
        };
        if role == Role::Pawn {
            return false;
        }
        let side = node.position.turn();
        let backwards = side.relative_rank(to.rank()) < side.relative_rank(from.rank());
        let recapture = node.last_move.is_some_and(|last| last.is_capture() && last.to() == to);
        let chance = self.oversight * (from.distance(to) - 1) * (1 + u32::from(backwards));
        let chance = if recapture { chance / RECAPTURE_ALERTNESS } else { chance };
        scramble(scramble(self.seed) ^ MoveId::of(m).bits()) % 100 < u64::from(chance)
    }
}
