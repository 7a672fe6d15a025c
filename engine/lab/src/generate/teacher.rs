//! Gets the most labels for the least work from an outside engine.
//!
//! A one-ply search evaluates every move anyway, so asking for several lines costs little more than asking for one. Each
//! line ends where the quiescence search stood pat: its score is the engine's static evaluation of that position.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use enterprise_engine::game::fen;
use enterprise_engine::opponent::uci_client::{Engine, Line, Score};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position};

const LINES: u32 = 4;
const PATIENCE: Duration = Duration::from_secs(60);

/// One of the teacher's favourite moves.
#[derive(Debug)]
pub(super) struct Candidate {
    pub first: Move,
    /// For the side that plays `first`.
    pub score: Score,
    /// Where the line ends, and so what `score` describes.
    pub leaf: Chess,
}

#[derive(Debug)]
pub(super) struct Teacher(Engine);

impl Teacher {
    pub(super) fn start(program: &Path) -> Result<Self> {
        let mut engine = Engine::start(&mut Command::new(program))?;
        engine.set_option("Hash", 1)?;
        engine.set_option("MultiPV", LINES)?;
        Ok(Self(engine))
    }

    pub(super) fn new_game(&mut self) -> Result<()> {
        Ok(self.0.new_game(CastlingMode::Chess960)?)
    }

    /// At least one candidate, best first.
    pub(super) fn analyse(&mut self, position: &Chess) -> Result<Vec<Candidate>> {
        let question = question(position);
        let lines = self.0.go(&question, &[], "depth 1")?.wait(PATIENCE)?.lines;
        ensure!(!lines.is_empty(), "the engine gave no line for {}", fen(&question));
        let candidates = lines.iter().map(|line| follow(position, line));
        candidates.collect::<Result<_>>().with_context(|| format!("the engine gave a bad line for {}", fen(&question)))
    }
}

/// The position as the engine is shown it.
fn question(position: &Chess) -> Chess {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    // Stockfish shrinks its score as this clock runs, which a network that sees only pieces could not learn.
    setup.halfmoves = 0;
    // When Stockfish finds the root in its hash table it skips evaluating it, and must then evaluate each child from
    // scratch. With colours swapped on every other ply, the root is new to it.
    if setup.turn.is_black() {
        setup.mirror();
    }
    setup.position(CastlingMode::Chess960).expect("a legal position stays legal")
}

/// Plays out a line that answers [`question`].
fn follow(position: &Chess, line: &Line) -> Result<Candidate> {
    let mut moves = line.moves.iter().map(|&uci| position.turn().fold_wb(uci, uci.to_mirrored()));
    let first = moves.next().context("the line is empty")?.to_move(position)?;
    let mut leaf = position.clone();
    leaf.play_unchecked(first);
    for uci in moves {
        leaf.play_unchecked(uci.to_move(&leaf)?);
    }
    Ok(Candidate { first, score: line.score, leaf })
}

#[cfg(test)]
mod tests {
    use shakmaty::fen::Fen;

    use super::*;

    #[test]
    fn black_is_shown_as_white_and_the_answer_is_turned_back() {
        let start: Fen = "4k2r/8/8/8/8/8/P7/4K3 b k - 17 30".parse().unwrap();
        let position = start.into_position(CastlingMode::Chess960).unwrap();
        assert_eq!(fen(&question(&position)).to_string(), "4k3/p7/8/8/8/8/8/4K2R w K - 0 30");

        let moves = ["e1h1", "a7a5"].map(|uci| uci.parse().unwrap()).to_vec();
        let candidate = follow(&position, &Line { rank: 1, depth: 1, score: Score::Centipawns(400), moves }).unwrap();
        assert!(candidate.first.is_castle());
        assert_eq!(candidate.leaf.board().to_string(), "5rk1/8/8/8/P7/8/8/4K3");
    }
}
