//! Correction history: how far the search's results have differed from the evaluation in positions like this one.

use shakmaty::Position;

use super::{history::nudge, node::Node, scramble};

const ENTRIES: usize = 1 << 14;
const LIMIT: i32 = 1_024;
/// An entry moves by the error times the depth, over this.
const LEARNING_DIVISOR: i32 = 4;
/// The sum of a position's entries over this is its correction in centipawns.
const PER_CENTIPAWN: i32 = 32;

/// For each side to move, tables by the pawns, by White's pieces, by Black's pieces and by the last two moves.
pub(super) struct Corrections(Vec<i16>);

impl Corrections {
    pub(super) fn new() -> Self {
        Self(vec![0; 4 * ENTRIES * 2])
    }

    /// The centipawns to add to the evaluation of `node`.
    pub(super) fn of(&self, node: &Node) -> i32 {
        entries(node).into_iter().map(|entry| i32::from(self.0[entry])).sum::<i32>() / PER_CENTIPAWN
    }

    /// Notes that a search of this depth came out `error` above the corrected evaluation.
    pub(super) fn learn(&mut self, node: &Node, depth: i32, error: i32) {
        let bonus = (error * depth / LEARNING_DIVISOR).clamp(-LIMIT / 4, LIMIT / 4);
        for entry in entries(node) {
            nudge(&mut self.0[entry], bonus, LIMIT);
        }
    }
}

fn entries(node: &Node) -> [usize; 4] {
    let last_moves = scramble((node.trail[0].index() << 16 | node.trail[1].index()) as u64);
    let keys = [node.parts.pawns, node.parts.pieces.white, node.parts.pieces.black, last_moves];
    std::array::from_fn(|table| 2 * (table * ENTRIES + keys[table] as usize % ENTRIES) + node.position.turn() as usize)
}
