//! How a position stands, and how a move is judged by that.

use shakmaty::Color;

use crate::search::Score;

/// Turns centipawns into chances. It is the slope that lichess found in its players' games.
const CHANCES_PER_CENTIPAWN: f32 = 0.003_682;

/// How a position stands, for White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    Centipawns(i32),
    /// This side mates in so many moves, or with none has mated.
    Mate(Color, u8),
}

impl Evaluation {
    pub fn of(score: Score, turn: Color) -> Self {
        match (score.moves_to_mate(), (-score).moves_to_mate()) {
            (Some(moves), _) => Self::Mate(turn, moves),
            (_, Some(moves)) => Self::Mate(!turn, moves),
            _ => Self::Centipawns(score.above(Score::DRAW) * turn.fold_wb(1, -1)),
        }
    }

    /// The share of the point that `side` can expect.
    pub fn chances(self, side: Color) -> f32 {
        let white = match self {
            Self::Centipawns(lead) => 1.0 / (1.0 + (-CHANCES_PER_CENTIPAWN * lead as f32).exp()),
            Self::Mate(winner, _) => winner.fold_wb(1.0, 0.0),
        };
        side.fold_wb(white, 1.0 - white)
    }

    /// As lichess and ChessBase read it in a comment. A mate on the board has none.
    pub(super) fn command(self) -> Option<String> {
        match self {
            Self::Centipawns(lead) => Some(format!("[%eval {:.2}]", f64::from(lead) / 100.0)),
            Self::Mate(_, 0) => None,
            Self::Mate(winner, moves) => Some(format!("[%eval #{}{moves}]", winner.fold_wb("", "-"))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Slip {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The least share of the point that it gives away.
    pub(super) const fn cost(self) -> f32 {
        match self {
            Self::Inaccuracy => 0.05,
            Self::Mistake => 0.10,
            Self::Blunder => 0.15,
        }
    }

    /// PGN's number for `?!`, `?` or `??`.
    pub const fn glyph(self) -> u8 {
        match self {
            Self::Inaccuracy => 6,
            Self::Mistake => 2,
            Self::Blunder => 4,
        }
    }
}
