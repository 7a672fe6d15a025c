//! One game, played for variety rather than to win.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use anyhow::Result;
use enterprise_engine::opponent::uci_client::Score;
use fastrand::Rng;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Board, CastlingMode, Chess, EnPassantMode, KnownOutcome, Move, Position, Setup};

use super::teacher::Candidate;
use crate::quiet::is_quiet;
use crate::record::Record;

const RANDOM_OPENING_PLIES: RangeInclusive<u32> = 3..=8;
/// A candidate this many centipawns behind the best may still be played.
const CHOICE_NOISE: i32 = 30;
const RANDOM_MOVE_CHANCE: f32 = 0.01;
/// The side ahead errs more often, which leads to uneven material with even chances, and on to endings.
const LEADER_RANDOM_MOVE_CHANCE: f32 = 0.06;
const LEADING_SCORE: i32 = 200;

const DECIDED_SCORE: i32 = 600;
const DECIDED_PLIES: u32 = 8;
const LEVEL_SCORE: i32 = 10;
const LEVEL_PLIES: u32 = 10;
/// Plies without a capture or a pawn move.
const SHUFFLING_PLIES: u32 = 24;

/// Plays game number `game`, and returns the quiet positions at the ends of the teacher's lines.
pub(super) fn play(
    seed: u32,
    game: u32,
    mut analyse: impl FnMut(&Chess) -> Result<Vec<Candidate>>,
) -> Result<Vec<Record>> {
    let mut rng = Rng::with_seed(u64::from(seed) << 32 | u64::from(game));
    let mut position = opening(game, &mut rng);
    let mut referee = Referee::default();
    let mut labelled = HashSet::new();
    let mut labels = Vec::new();
    let outcome = loop {
        if let Some(outcome) = position.outcome().known() {
            break outcome;
        }
        let candidates = analyse(&position)?;
        for Candidate { score, leaf, .. } in &candidates {
            if let Score::Centipawns(score) = *score
                && labelled.insert(leaf.zobrist_hash::<Zobrist64>(EnPassantMode::Legal))
                && is_quiet(leaf, &leaf.legal_moves())
            {
                let score = if leaf.turn() == position.turn() { score } else { -score };
                labels.push((leaf.board().clone(), leaf.turn(), i16::try_from(score)?));
            }
        }
        if let Some(outcome) = referee.adjudicate(&position, candidates[0].score.centipawns()) {
            break outcome;
        }
        position.play_unchecked(choose(&position, &candidates, &mut rng));
    };
    Ok(labels.into_iter().map(|(board, turn, score)| Record { board, turn, score, outcome, game }).collect())
}

/// Even games start from the standard position and odd ones from Chess960, both with a few random moves.
fn opening(game: u32, rng: &mut Rng) -> Chess {
    let board = if game.is_multiple_of(2) { Board::new() } else { Board::chess960(rng.u32(..960)) };
    let setup = Setup { castling_rights: board.rooks(), board, ..Setup::initial() };
    let mut position: Chess = setup.position(CastlingMode::Chess960).expect("start positions are legal");
    for _ in 0..rng.u32(RANDOM_OPENING_PLIES) {
        if let Some(m) = rng.choice(position.legal_moves()) {
            position.play_unchecked(m);
        }
    }
    position
}

fn choose(position: &Chess, candidates: &[Candidate], rng: &mut Rng) -> Move {
    let leading = candidates[0].score.centipawns() >= LEADING_SCORE;
    let chosen = if rng.f32() < if leading { LEADER_RANDOM_MOVE_CHANCE } else { RANDOM_MOVE_CHANCE } {
        rng.choice(position.legal_moves())
    } else {
        let favourite =
            candidates.iter().max_by_key(|candidate| candidate.score.centipawns() + rng.i32(0..=CHOICE_NOISE));
        favourite.map(|candidate| candidate.first)
    };
    chosen.expect("the game is not over")
}

/// Ends games that have nothing more to teach.
#[derive(Default)]
struct Referee {
    /// The outcome that the scores point to, and for how many plies they have.
    trend: Option<(KnownOutcome, u32)>,
}

impl Referee {
    fn adjudicate(&mut self, position: &Chess, score: i32) -> Option<KnownOutcome> {
        let leader = if score > 0 { position.turn() } else { !position.turn() };
        let (likely, plies_needed) = match score.abs() {
            DECIDED_SCORE.. => (Some(KnownOutcome::Decisive { winner: leader }), DECIDED_PLIES),
            ..=LEVEL_SCORE => (Some(KnownOutcome::Draw), LEVEL_PLIES),
            _ => (None, 0),
        };
        self.trend = likely.map(|likely| match self.trend {
            Some((earlier, plies)) if earlier == likely => (likely, plies + 1),
            _ => (likely, 1),
        });
        match self.trend {
            Some((outcome, plies)) if plies >= plies_needed => Some(outcome),
            // One ply of search often cannot make progress in a won ending, so the score settles it.
            _ if position.halfmoves() >= SHUFFLING_PLIES => {
                Some(KnownOutcome::from_winner((score.abs() >= LEADING_SCORE).then_some(leader)))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays with a teacher that always puts White `lead` ahead.
    fn play_with_lead(seed: u32, game: u32, lead: i32) -> Vec<Record> {
        let analyse = |position: &Chess| {
            let score = Score::Centipawns(position.turn().fold_wb(lead, -lead));
            let candidate = |first| Ok(Candidate { first, score, leaf: position.clone().play(first)? });
            position.legal_moves().into_iter().take(4).map(candidate).collect()
        };
        play(seed, game, analyse).unwrap()
    }

    #[test]
    fn scores_are_for_the_side_to_move_and_settle_the_game() {
        for (lead, outcome) in [(700, "1-0"), (-700, "0-1"), (5, "1/2-1/2")] {
            let records = play_with_lead(0, 0, lead);
            assert!(!records.is_empty());
            for record in records {
                assert_eq!(i32::from(record.score), record.turn.fold_wb(lead, -lead));
                assert_eq!(record.outcome.as_str(), outcome);
            }
        }
    }

    #[test]
    fn the_seed_and_the_number_decide_the_game() {
        let boards = |seed, game| play_with_lead(seed, game, 50).into_iter().map(|r| r.board).collect::<Vec<_>>();
        assert_eq!(boards(0, 0), boards(0, 0));
        assert_ne!(boards(0, 0), boards(0, 2));
        assert_ne!(boards(0, 0), boards(2, 0));
    }
}
