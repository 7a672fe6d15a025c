//! Random moves that seldom give material away.

use enterprise_engine::search::exchange;
use fastrand::Rng;
use shakmaty::{Chess, Move, MoveList, Position};

use crate::quiet::{is_quiet, wins_more_than};

const MAX_PLIES: u32 = 14;
/// The chance that the walk starts to look for a quiet position to end in, at each ply from the second.
const END_CHANCE: f32 = 0.25;
/// The chance of taking material that is offered.
const GREED: f32 = 0.8;
/// The chance of trying a capture first. Exchanges change a position most.
const EXCHANGE_CHANCE: f32 = 0.2;
/// After this many unsound moves, the next is played whatever it loses.
const TRIES: u32 = 5;

/// A quiet position a few plies from `start`, unless the walk finds none.
pub(super) fn walk(start: &Chess, rng: &mut Rng) -> Option<Chess> {
    let mut here = (start.clone(), start.legal_moves());
    let mut ending = false;
    for ply in 1..=MAX_PLIES {
        here = step(&here.0, &here.1, rng)?;
        ending |= ply >= 2 && rng.f32() < END_CHANCE;
        if ending && is_quiet(&here.0, &here.1) {
            return Some(here.0);
        }
    }
    None
}

/// The position after one of `moves`, and its own moves.
fn step(position: &Chess, moves: &[Move], rng: &mut Rng) -> Option<(Chess, MoveList)> {
    let after = |m| {
        let mut next = position.clone();
        next.play_unchecked(m);
        let replies = next.legal_moves();
        (next, replies)
    };
    let captures: MoveList = moves.iter().copied().filter(|&m| exchange::gain(m) > 0).collect();
    let winning = captures.iter().copied().filter(|&m| wins_more_than(position, m, 0));
    if let Some(m) = winning.max_by_key(|&m| exchange::gain(m))
        && rng.f32() < GREED
    {
        return Some(after(m));
    }
    for attempt in 0..TRIES {
        let exchanges = attempt == 0 && !captures.is_empty() && rng.f32() < EXCHANGE_CHANCE;
        let m = *rng.choice(if exchanges { &captures } else { moves })?;
        let (next, replies) = after(m);
        if !replies.iter().any(|&reply| wins_more_than(&next, reply, exchange::gain(m))) {
            return Some((next, replies));
        }
    }
    rng.choice(moves).map(|&m| after(m))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn walks_end_in_different_quiet_positions_and_mostly_keep_the_balance() {
        let mut rng = Rng::with_seed(1);
        let ends: HashSet<Chess> = (0..200).filter_map(|_| walk(&Chess::new(), &mut rng)).collect();
        assert!(ends.len() > 170);
        assert!(ends.iter().all(|end| is_quiet(end, &end.legal_moves())));
        let uneven = ends.iter().filter(|end| end.us().count() != end.them().count()).count();
        assert!(uneven < 10, "{uneven}");
    }
}
