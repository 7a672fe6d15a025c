//! The alpha-beta search that chooses a move in standard chess and Chess960.
//!
//! `root` deepens the search one ply at a time, `tree` holds the recursion, and `pruning` says which branches it may
//! skip. The search reaches the evaluation only through `eval::evaluate`, and the hash table only through
//! `Table::probe` and `Table::store`.

mod draws;
mod eval;
mod exchange;
#[cfg(test)]
pub(crate) mod fixtures;
mod meter;
mod node;
mod ordering;
mod pruning;
mod root;
mod score;
mod strength;
mod table;
mod tree;

pub use self::{
    meter::{Interrupted, Meter},
    root::{Report, Root, Search},
    score::Score,
    strength::Strength,
    table::Table,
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
