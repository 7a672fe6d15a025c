//! One side's move.

use shakmaty::{
    Chess, Move, MoveList, Position, Role, attacks,
    san::{San, SanPlus, Suffix},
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
        self.apply_with_san(&mut before.clone())
    }

    /// Makes this move and names it. Unlike shakmaty's own, it looks for a mate only after a check.
    pub(crate) fn apply_with_san(self, position: &mut Chess) -> SanPlus {
        let san = match self {
            Self::Move(chess_move) if has_rival(position, chess_move) => San::from_move(position, chess_move),
            Self::Move(chess_move) => San::disambiguate(chess_move, &MoveList::new()),
            Self::Pass => San::Null,
        };
        self.apply(position);
        let suffix = || if position.legal_moves().is_empty() { Suffix::Checkmate } else { Suffix::Check };
        SanPlus { san, suffix: position.is_check().then(suffix) }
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

/// Whether another piece of the same kind bears on the square. If not, naming the move needs no other moves.
fn has_rival(position: &Chess, chess_move: Move) -> bool {
    let (role, board) = (chess_move.role(), position.board());
    let bearing = || attacks::attacks(chess_move.to(), role.of(position.turn()), board.occupied());
    role != Role::Pawn && (bearing() & position.our(role)).more_than_one()
}

impl From<Move> for Ply {
    fn from(chess_move: Move) -> Self {
        Self::Move(chess_move)
    }
}
