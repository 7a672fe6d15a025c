//! One side's move.

use shakmaty::{
    Chess, Move, Position,
    san::{San, SanPlus},
    uci::UciMove,
};

/// A move in a game record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ply {
    Move(Move),
    /// The null move that annotators use to show a threat. It is legal unless the side is in check.
    Pass,
}

impl Ply {
    /// The legal move that `uci` names in `position`.
    pub fn from_uci(uci: UciMove, position: &Chess) -> Option<Self> {
        match uci {
            UciMove::Null => (!position.is_check()).then_some(Self::Pass),
            _ => uci.to_move(position).ok().map(Self::Move),
        }
    }

    /// Castling is written as king to rook, which is unambiguous in every variant.
    pub fn to_uci(self) -> UciMove {
        self.as_move().map_or(UciMove::Null, UciMove::from_chess960)
    }

    pub fn as_move(self) -> Option<Move> {
        match self {
            Self::Move(chess_move) => Some(chess_move),
            Self::Pass => None,
        }
    }

    pub fn san(self, before: &Chess) -> SanPlus {
        match self {
            Self::Move(chess_move) => SanPlus::from_move(before.clone(), chess_move),
            Self::Pass => SanPlus { san: San::Null, suffix: None },
        }
    }

    /// Makes this move, which must be legal in `position`.
    pub fn apply(self, position: &mut Chess) {
        match self {
            Self::Move(chess_move) => {
                debug_assert!(position.is_legal(chess_move), "{chess_move} is illegal");
                position.play_unchecked(chess_move);
            }
            Self::Pass => *position = super::position::after_pass(position),
        }
    }
}

impl From<Move> for Ply {
    fn from(chess_move: Move) -> Self {
        Self::Move(chess_move)
    }
}
