//! An exact search for the shortest forced mate.
//!
//! Every legal move of both sides counts, and only the order in which they are tried is guessed. As in composed
//! problems, there are no draws by repetition or by fifty moves.

mod checks;
mod proofs;
mod refutations;

use shakmaty::{Chess, Move, Position};

use self::{
    checks::{Checks, is_mate},
    proofs::Proofs,
    refutations::Refutations,
};
use crate::search::{Interrupted, Meter};

/// A forced mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mate {
    /// The first move.
    pub key: Move,
    /// The attacker's moves, the mating move included.
    pub moves: u8,
}

impl Mate {
    pub const fn plies(self) -> usize {
        2 * self.moves as usize - 1
    }
}

/// Finds mates. What it proves stays true, so a search that was interrupted goes faster when asked again.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use enterprise_engine::{mate::Solver, search::Meter};
/// use shakmaty::{CastlingMode, fen::Fen};
///
/// let position = "k7/8/2K5/8/8/8/8/7R w".parse::<Fen>()?.into_position(CastlingMode::Standard)?;
/// let stop = AtomicBool::new(false);
/// let mate = Solver::new(4).shortest(&position, 4, &mut Meter::new(&stop, None));
/// assert_eq!(mate.unwrap().unwrap().moves, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    proofs: Proofs,
    refutations: Refutations,
}

impl Solver {
    /// A solver whose memory, at most 48 MiB, suits mates of about this many moves.
    pub fn new(moves: u8) -> Self {
        Self { proofs: Proofs::for_mates_in(moves), refutations: Refutations::new() }
    }

    /// The shortest mate in at most `max_moves` that the side to move can force, or `None` if there is none.
    pub fn shortest(
        &mut self,
        position: &Chess,
        max_moves: u8,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Mate>, Interrupted> {
        for moves in 1..=max_moves {
            if let Some(key) = self.find_key(position, moves, meter)? {
                return Ok(Some(Mate { key, moves }));
            }
        }
        Ok(None)
    }

    /// A move that mates within `moves`.
    fn find_key(&mut self, position: &Chess, moves: u8, meter: &mut Meter<'_>) -> Result<Option<Move>, Interrupted> {
        meter.count_node()?;
        if moves == 1 {
            let checks = Checks::new(position);
            let mates = |&m: &Move| checks.may_include(m) && is_mate(&after(position, m));
            return Ok(position.legal_moves().iter().copied().find(mates));
        }
        if position.has_insufficient_material(position.turn()) {
            return Ok(None);
        }
        for m in tries(position, moves) {
            if self.is_lost(&after(position, m), moves - 1, meter)? {
                return Ok(Some(m));
            }
        }
        Ok(None)
    }

    /// Whether the defender, to move, is mated already or within `moves` more of the attacker's.
    fn is_lost(&mut self, position: &Chess, moves: u8, meter: &mut Meter<'_>) -> Result<bool, Interrupted> {
        meter.count_node()?;
        // Most tries threaten nothing, and fail to the same defence as the try before.
        let killer = self.refutations.killer(moves).filter(|&m| position.is_legal(m));
        if let Some(m) = killer
            && !self.is_won(&after(position, m), moves, meter)?
        {
            return Ok(false);
        }
        let defences = self.refutations.defences(position);
        if defences.is_empty() {
            return Ok(position.is_check());
        }
        for m in defences {
            if Some(m) != killer && !self.is_won(&after(position, m), moves, meter)? {
                self.refutations.learn(m, moves);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the attacker, to move, mates within `moves`.
    fn is_won(&mut self, position: &Chess, moves: u8, meter: &mut Meter<'_>) -> Result<bool, Interrupted> {
        // Looking for a mate in one is quicker than a trip to memory.
        if moves == 1 {
            return Ok(self.find_key(position, 1, meter)?.is_some());
        }
        if let Some(won) = self.proofs.verdict(position, moves) {
            return Ok(won);
        }
        let won = self.find_key(position, moves, meter)?.is_some();
        self.proofs.record(position, moves, won);
        Ok(won)
    }
}

/// The attacker's moves: checks first, or where the tree is deep enough to repay counting, those with fewest replies.
fn tries(position: &Chess, moves: u8) -> Vec<Move> {
    let mut tries = position.legal_moves().to_vec();
    if moves > 2 {
        tries.sort_by_cached_key(|&m| after(position, m).legal_moves().len());
    } else {
        let checks = Checks::new(position);
        tries.sort_by_key(|&m| !checks.may_include(m));
    }
    tries
}

fn after(position: &Chess, m: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(m);
    next
}

#[cfg(test)]
mod tests;
