//! The evaluation: the network, and what it cannot know about lopsided positions.

mod endings;
mod sums;

use fearless_simd::Level;
use shakmaty::Position;

use self::sums::Sums;
use super::{change::Change, node::Node};
use crate::network::{CENTIPAWNS, Network};

/// Leaves room in 16 bits, and below the mate scores, for any correction.
const MAX_CENTIPAWNS: i32 = 20_000;

/// Evaluates the nodes of the line being searched.
pub(super) struct Evaluator {
    network: &'static Network,
    level: Level,
    sums: Sums,
}

impl Evaluator {
    pub(super) fn new() -> Self {
        Self { network: Network::embedded(), level: Level::new(), sums: Sums::default() }
    }

    /// Makes `node` the end of the line. Its parent must be on the line, and `change` is what has happened since.
    #[inline]
    pub(super) fn enter(&mut self, node: &Node, change: Option<Change>) {
        self.sums.enter(node, change);
    }

    /// Centipawns for the side to move, at a node on the line.
    pub(super) fn evaluate(&mut self, node: &Node) -> i16 {
        let (board, us) = (node.position.board(), node.position.turn());
        let score = endings::against_bare_king(board, us).unwrap_or_else(|| {
            let sums = self.sums.at(node, self.network, self.level);
            let output =
                self.network.output(self.level, [&sums[us], &sums[!us]], Network::phase(board.occupied().count()));
            endings::correct(board, us, output * CENTIPAWNS / Network::OUTPUT_SCALE)
        });
        score.clamp(-MAX_CENTIPAWNS, MAX_CENTIPAWNS) as i16
    }
}

#[cfg(test)]
mod tests;
