//! The alpha-beta search that chooses a move in standard chess and Chess960.
//!
//! `searcher` starts the threads, `root` deepens each thread's search one ply at a time, `tree` holds the recursion, and
//! `pruning` says which branches it may skip.

mod bench;
mod change;
mod correction;
mod draws;
mod eval;
pub mod exchange;
#[cfg(test)]
pub(crate) mod fixtures;
mod history;
mod memory;
mod meter;
mod node;
mod perft;
mod picker;
mod pruning;
mod root;
mod score;
mod searcher;
mod strength;
mod table;
mod threats;
mod tree;

pub(crate) use self::table::MoveId;
pub use self::{
    bench::{BENCH_POSITIONS, bench},
    meter::{Interrupted, Meter},
    perft::perft,
    root::{Findings, Line, Report, Root},
    score::Score,
    searcher::{Plan, Searcher},
    strength::Strength,
};

/// The longest line searched, extensions and captures included.
const MAX_PLY: usize = 128;

/// The last iteration.
const MAX_DEPTH: u8 = 100;

/// Spreads every bit of `bits` over the whole word.
pub(crate) const fn scramble(bits: u64) -> u64 {
    /// 2⁶⁴ divided by the golden ratio.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let bits = (bits ^ bits >> 32).wrapping_mul(MULTIPLIER);
    let bits = (bits ^ bits >> 32).wrapping_mul(MULTIPLIER);
    bits ^ bits >> 32
}

#[cfg(test)]
mod tests;
