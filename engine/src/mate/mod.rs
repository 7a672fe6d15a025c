//! An exact search for the shortest forced mate.
//!
//! Every legal move of both sides counts, and only the order in which they are tried is guessed. As in composed
//! problems, there are no draws by repetition or by fifty moves.
//!
//! `solver` answers the questions that people ask, by putting yes-or-no questions to a `crew` of threads. Each runs a
//! `prover`, which leaves the last two moves to `two_mover`.

mod claims;
mod crew;
mod net;
mod order;
mod proofs;
mod prover;
mod reach;
mod sieve;
mod solver;
mod two_mover;

use shakmaty::{Chess, Move, Position};

pub use self::solver::{Branch, Defence, Problem, Solution, Solver};

/// The longest mate that the solver looks for.
pub const MAX_MOVES: u8 = 200;

#[inline]
fn after(position: &Chess, m: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(m);
    next
}

#[cfg(test)]
mod tests;
