//! The questions that people ask of a problem.

use std::{cmp::Reverse, num::NonZeroUsize, thread};

use shakmaty::{Chess, Move, Position};

use super::{
    MAX_MOVES, after,
    crew::Crew,
    order,
    proofs::{Proofs, SHARD_CAPACITY},
    reach::Side,
};
use crate::search::{Interrupted, Meter};

/// Below this length the full search is as quick as a look for forcing mates.
const SCOUTING_FROM: u8 = 4;

/// The side to move is to mate.
#[derive(Clone, Copy, Debug)]
pub struct Problem<'a> {
    pub position: &'a Chess,
    /// At most [`MAX_MOVES`].
    pub max_moves: u8,
    /// Every key of the shortest mate is wanted, and not just one.
    pub all_keys: bool,
    /// The first moves to choose from, or none for all.
    pub only: &'a [Move],
}

impl<'a> Problem<'a> {
    pub const fn new(position: &'a Chess, max_moves: u8) -> Self {
        Self { position, max_moves, all_keys: false, only: &[] }
    }
}

/// What is known of a problem so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solution {
    /// It is proved that there is no mate in this many moves or fewer.
    pub ruled_out: u8,
    /// First moves that mate in one move more.
    pub keys: Vec<Move>,
    /// The share of the first moves that have been tried for that length.
    pub tried: f32,
    /// All that was asked has been answered.
    pub is_complete: bool,
}

impl Solution {
    /// The length of the shortest mate, if one has been found.
    pub fn moves(&self) -> Option<u8> {
        (!self.keys.is_empty()).then_some(self.ruled_out + 1)
    }
}

/// The move that puts off mate for longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    pub chess_move: Move,
    /// The attacker's moves to mate, if within the limit.
    pub mated_in: Option<u8>,
}

/// A move of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub chess_move: Move,
    /// The moves that the attacker needs after it: none after the mate.
    pub moves_left: u8,
}

/// Finds mates. What it proves stays true, so later questions about the same problem are answered faster.
///
/// ```
/// use std::{num::NonZeroUsize, sync::atomic::AtomicBool};
///
/// use enterprise_engine::{
///     game::position_from_fen,
///     mate::{Problem, Solver},
///     search::Meter,
/// };
///
/// let position = position_from_fen("k7/8/2K5/8/8/8/8/7R w")?;
/// let stop = AtomicBool::new(false);
/// let solution = Solver::new(NonZeroUsize::MIN).solve(Problem::new(&position, 4), &Meter::new(&stop, None), |_| {});
/// assert_eq!(solution.moves(), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    crew: Crew,
}

impl Solver {
    /// Its memory grows with the search, to about 400 MiB at most.
    pub fn new(threads: NonZeroUsize) -> Self {
        Self::with_capacity(threads, SHARD_CAPACITY)
    }

    pub fn on_all_cores() -> Self {
        Self::new(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }

    pub(super) fn with_capacity(threads: NonZeroUsize, shard_capacity: usize) -> Self {
        Self { crew: Crew::new(threads, Proofs::new(shard_capacity)) }
    }

    /// The positions searched so far. Each search for a mate in two counts as one.
    pub const fn nodes(&self) -> u64 {
        self.crew.nodes()
    }

    /// Tries one length after the other until there is a mate, the limit is reached or `meter` ends it.
    pub fn solve(&mut self, problem: Problem<'_>, meter: &Meter<'_>, mut progress: impl FnMut(&Solution)) -> Solution {
        let mut solution = Solution::default();
        solution.is_complete = self.deepen(problem, &mut solution, meter, &mut progress).is_ok();
        solution
    }

    fn deepen(
        &mut self,
        Problem { position, max_moves, all_keys, only }: Problem<'_>,
        solution: &mut Solution,
        meter: &Meter<'_>,
        progress: &mut dyn FnMut(&Solution),
    ) -> Result<(), Interrupted> {
        let mut tries: Vec<_> = order::tries(position).into_iter().map(|(m, _)| m).collect();
        tries.retain(|m| only.is_empty() || only.contains(m));
        let mut last_effort = 0;
        for moves in 1..=max_moves.min(MAX_MOVES) {
            // The full search will cost several times what the last one did, so this much is little to risk.
            if moves >= SCOUTING_FROM && only.is_empty() {
                let scouted = self.crew.scout(position, moves, last_effort, meter)?;
                solution.keys.extend(scouted.lead.and_then(|key| key.find(position)));
            }
            let start = self.nodes();
            while all_keys || solution.keys.is_empty() {
                tries.retain(|m| !solution.keys.contains(m));
                let verdict = self.crew.choose(position, &tries, moves, meter, &mut |begun| {
                    solution.tried = solution.tried.max(begun as f32 / tries.len() as f32);
                    progress(solution);
                })?;
                let Some(key) = verdict.lead.and_then(|key| key.find(position)) else { break };
                solution.keys.push(key);
            }
            if !solution.keys.is_empty() {
                break;
            }
            (solution.ruled_out, solution.tried, last_effort) = (moves, 0.0, self.nodes() - start);
        }
        Ok(())
    }

    /// The best defence against a mate in up to `max_moves`, unless there is no legal move.
    pub fn defend(
        &mut self,
        position: &Chess,
        max_moves: u8,
        meter: &Meter<'_>,
    ) -> Result<Option<Defence>, Interrupted> {
        let Some(mut chess_move) = position.legal_moves().first().copied() else { return Ok(None) };
        for moves in 1..=max_moves.min(MAX_MOVES) {
            let verdict = self.crew.decide(position, Side::Defender, moves, meter)?;
            match verdict.lead.and_then(|lead| lead.find(position)) {
                Some(holding) => chess_move = holding,
                None => return Ok(Some(Defence { chess_move, mated_in: Some(moves) })),
            }
        }
        Ok(Some(Defence { chess_move, mated_in: None }))
    }

    /// The moves that follow the `key` of a shortest mate in `moves`, with the best play by both sides.
    pub fn sequel(
        &mut self,
        position: &Chess,
        key: Move,
        moves: u8,
        meter: &Meter<'_>,
    ) -> Result<Vec<Move>, Interrupted> {
        let (mut line, mut position) = (Vec::new(), after(position, key));
        for moves_left in (1..moves).rev() {
            let Some(defence) = self.defend(&position, moves_left - 1, meter)? else { break };
            position.play_unchecked(defence.chess_move);
            let verdict = self.crew.decide(&position, Side::Attacker, moves_left, meter)?;
            let Some(attack) = verdict.lead.and_then(|lead| lead.find(&position)) else { break };
            position.play_unchecked(attack);
            line.extend([defence.chess_move, attack]);
        }
        Ok(line)
    }

    /// Every defence where the defender is mated within `moves`, the longest first.
    pub fn defences(&mut self, position: &Chess, moves: u8, meter: &Meter<'_>) -> Result<Vec<Branch>, Interrupted> {
        let mut branches = Vec::new();
        for chess_move in position.legal_moves() {
            let mut solution = Solution::default();
            self.deepen(Problem::new(&after(position, chess_move), moves - 1), &mut solution, meter, &mut |_| {})?;
            branches.push(Branch { chess_move, moves_left: solution.moves().unwrap_or(moves) });
        }
        branches.sort_by_key(|branch| Reverse(branch.moves_left));
        Ok(branches)
    }

    /// Every move of the attacker that mates in `moves`, where no mate is shorter.
    pub fn attacks(&mut self, position: &Chess, moves: u8, meter: &Meter<'_>) -> Result<Vec<Branch>, Interrupted> {
        let mut solution = Solution::default();
        self.deepen(Problem { all_keys: true, ..Problem::new(position, moves) }, &mut solution, meter, &mut |_| {})?;
        Ok(solution.keys.into_iter().map(|chess_move| Branch { chess_move, moves_left: solution.ruled_out }).collect())
    }
}
