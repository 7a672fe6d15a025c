//! Move ordering: the hash move, sound captures, killers, quiet moves by history, losing captures.

use shakmaty::{ByColor, Color, Move, MoveList, Position};

use super::{MAX_PLY, exchange, node::Node, table::MoveId};

const HASH_MOVE: i32 = i32::MAX;
const SOUND_CAPTURE: i32 = 1 << 20;
const KILLER: i32 = 1 << 19;
const LOSING_CAPTURE: i32 = -(1 << 20);

/// History scores stay within this distance of zero.
const HISTORY_LIMIT: i32 = 1 << 14;
const HISTORY_BONUS_PER_PLY: i32 = 160;
const MAX_HISTORY_BONUS: i32 = 1_600;

/// Moves with their ranks, handed out best first. Most nodes need only the first, so nothing is sorted.
pub(super) struct Picker {
    moves: MoveList,
    ranks: [i32; Self::CAPACITY],
}

impl Picker {
    const CAPACITY: usize = size_of::<MoveList>() / size_of::<Move>();
}

impl Iterator for Picker {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let ranks = &mut self.ranks[..self.moves.len()];
        let (best, _) = ranks.iter().enumerate().max_by_key(|&(_, &rank)| rank)?;
        ranks[best] = ranks[ranks.len() - 1];
        Some(self.moves.swap_remove(best))
    }
}

pub(super) fn is_quiet(m: Move) -> bool {
    !m.is_capture() && !m.is_promotion()
}

/// What a search has learnt about quiet moves.
pub(super) struct Ordering {
    /// The last two quiet moves that caused a cut-off at each ply.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By origin and target: how well a move has done anywhere in the tree.
    history: Box<ByColor<[[i16; 64]; 64]>>,
}

impl Ordering {
    pub(super) fn new() -> Self {
        Self { killers: [[None; 2]; MAX_PLY], history: Box::new(ByColor::new_with(|_| [[0; 64]; 64])) }
    }

    pub(super) fn rank(&self, node: &Node, moves: MoveList, hash_move: Option<MoveId>) -> Picker {
        let mut ranks = [0; Picker::CAPACITY];
        for (rank, &m) in ranks.iter_mut().zip(&moves) {
            *rank = if hash_move == Some(MoveId::of(m)) {
                HASH_MOVE
            } else if !is_quiet(m) {
                let sound = exchange::wins_at_least(&node.position, m, 0);
                // The most valuable victim first, then the least valuable attacker.
                (if sound { SOUND_CAPTURE } else { LOSING_CAPTURE }) + exchange::gain(m) - i32::from(m.role())
            } else if let Some(age) = self.killers[node.ply].iter().position(|&killer| killer == Some(m)) {
                KILLER - age as i32
            } else {
                self.history(node.position.turn(), m)
            };
        }
        Picker { moves, ranks }
    }

    pub(super) fn history(&self, side: Color, m: Move) -> i32 {
        let (from, to) = squares(m);
        self.history[side][from][to].into()
    }

    /// Rewards the quiet move that caused a cut-off, at the expense of those tried before it.
    pub(super) fn learn(&mut self, node: &Node, depth: i32, refutation: Move, failures: &[Move]) {
        let killers = &mut self.killers[node.ply];
        if killers[0] != Some(refutation) {
            *killers = [Some(refutation), killers[0]];
        }
        let bonus = (HISTORY_BONUS_PER_PLY * depth).min(MAX_HISTORY_BONUS);
        for (m, change) in failures.iter().map(|&m| (m, -bonus)).chain([(refutation, bonus)]) {
            let (from, to) = squares(m);
            let score = &mut self.history[node.position.turn()][from][to];
            *score += (change - i32::from(*score) * bonus / HISTORY_LIMIT) as i16;
        }
    }
}

fn squares(m: Move) -> (usize, usize) {
    (m.from().map_or(0, usize::from), m.to().into())
}
