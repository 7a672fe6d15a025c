//! How long to think when the game has a clock.

use std::{num::NonZeroU32, time::Duration};

use crate::search::{Findings, Report};

/// Without a number of moves to go, a move's fair share is this part of the time left, and most of the increment.
const MOVES_IN_SIGHT: u32 = 22;
const INCREMENT_SHARE: f64 = 0.6;
/// An iteration is begun only within this part of the share, because it will take about as long as all before it.
const LAST_START: f64 = 0.7;
/// A move takes at most this many shares, and this part of the time left.
const MAX_SHARES: u32 = 4;
const MAX_PART: f64 = 0.5;
const MAX_PART_OF_LAST_MOVE: f64 = 0.8;

/// Shallower iterations say little about how hard a position is.
const TREND_MIN_DEPTH: u8 = 6;
/// By the number of iterations for which the best move has stood.
const STABILITY_FACTORS: [f64; 6] = [1.6, 1.3, 1.1, 1.0, 0.9, 0.85];
/// The factor is the base, less the slope times the best move's part of the nodes.
const FOCUS_BASE: f64 = 2.1;
const FOCUS_SLOPE: f64 = 1.5;
/// A score that has fallen by this many centipawns doubles the time.
const DOUBLING_FALL: f64 = 60.0;

/// The time for one move.
pub(super) struct Budget {
    usual: Duration,
    /// The search ends here whatever it has found.
    pub limit: Duration,
    last: Option<Report>,
    stability: usize,
}

impl Budget {
    pub(super) fn new(left: Duration, increment: Duration, moves_to_go: Option<NonZeroU32>) -> Self {
        let moves = moves_to_go.map_or(MOVES_IN_SIGHT, |moves| moves.get().min(MOVES_IN_SIGHT));
        let share = left / moves + increment.mul_f64(INCREMENT_SHARE);
        let limit = (share * MAX_SHARES).min(left.mul_f64(if moves == 1 { MAX_PART_OF_LAST_MOVE } else { MAX_PART }));
        Self { usual: share.mul_f64(LAST_START), limit, last: None, stability: 0 }
    }

    /// Whether to move after this iteration. Doubt about the move, or a falling score, earns more time.
    pub(super) fn is_spent(&mut self, findings: &Findings, elapsed: Duration) -> bool {
        let report = findings.report();
        let last = self.last.replace(report).unwrap_or(report);
        self.stability = if last.best == report.best { self.stability + 1 } else { 0 };
        let mut factor = 1.0;
        if report.depth >= TREND_MIN_DEPTH {
            factor *= STABILITY_FACTORS[self.stability.min(STABILITY_FACTORS.len() - 1)];
            factor *= FOCUS_BASE - FOCUS_SLOPE * findings.focus as f64 / 100.0;
            factor *= 1.0 + (f64::from(last.score.above(report.score)) / DOUBLING_FALL).clamp(-0.1, 0.5);
        }
        elapsed >= self.usual.mul_f64(factor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_takes_all_the_time_left() {
        for (left, increment, moves) in [(1_000, 0, 0), (10, 5_000, 0), (1_000, 0, 1), (1_000, 5_000, 2), (1, 0, 40)] {
            let [left, increment] = [left, increment].map(Duration::from_millis);
            let limit = Budget::new(left, increment, NonZeroU32::new(moves)).limit;
            assert!(!limit.is_zero() && limit <= left * 4 / 5, "{limit:?} of {left:?}");
        }
    }
}
