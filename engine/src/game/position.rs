//! From an unchecked arrangement of pieces to a position that can be played.

use shakmaty::{
    CastlingMode, Chess, EnPassantMode, Position, PositionError, PositionErrorKinds, Setup,
    fen::{Fen, ParseFenError},
};

/// Why no game could reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("each side needs a king")]
    MissingKing,
    #[error("a side has more than one king")]
    TooManyKings,
    #[error("a pawn stands on the first or last rank")]
    PawnOnBackRank,
    #[error("the side that is not to move is in check")]
    OppositeCheck,
    #[error("no move could have given this check")]
    Check,
    #[error("a side has more pieces than promotions could give it")]
    TooMuchMaterial,
    #[error("the castling rights do not fit the kings and rooks")]
    CastlingRights,
    #[error("no pawn can just have passed the en passant square")]
    EnPassant,
}

impl From<PositionError<Chess>> for Impossible {
    fn from(error: PositionError<Chess>) -> Self {
        type Kinds = PositionErrorKinds;
        let causes = [
            (Kinds::EMPTY_BOARD | Kinds::MISSING_KING, Self::MissingKing),
            (Kinds::TOO_MANY_KINGS, Self::TooManyKings),
            (Kinds::PAWNS_ON_BACKRANK, Self::PawnOnBackRank),
            (Kinds::OPPOSITE_CHECK, Self::OppositeCheck),
            (Kinds::INVALID_CASTLING_RIGHTS, Self::CastlingRights),
            (Kinds::INVALID_EP_SQUARE, Self::EnPassant),
            (Kinds::IMPOSSIBLE_CHECK, Self::Check),
        ];
        let found = causes.into_iter().find(|&(kinds, _)| error.kinds().intersects(kinds));
        found.map_or(Self::TooMuchMaterial, |(_, cause)| cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("this is not a FEN: {0}")]
    Syntax(#[from] ParseFenError),
    #[error("the position is impossible: {0}")]
    Impossible(#[from] Impossible),
}

/// Checks a set-up. Any castling rights that Chess960 allows are accepted.
pub fn validate(setup: Setup) -> Result<Chess, Impossible> {
    let mode = CastlingMode::detect(&setup);
    Ok(setup.position(mode)?)
}

/// Reads X-FEN or Shredder FEN.
pub fn position_from_fen(text: &str) -> Result<Chess, FenError> {
    Ok(validate(text.trim().parse::<Fen>()?.into_setup())?)
}

/// The position in X-FEN, with an en passant square only where the capture is legal.
pub fn fen(position: &Chess) -> Fen {
    Fen::from_position(position, EnPassantMode::Legal)
}

/// A null move runs the counters as a quiet move does, which shakmaty's `swap_turn` would not.
pub(super) fn after_pass(position: &Chess) -> Chess {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    setup.halfmoves = setup.halfmoves.saturating_add(1);
    setup.fullmoves = setup.fullmoves.saturating_add(setup.turn.is_black().into());
    setup.swap_turn();
    setup
        .position(position.castles().mode())
        .or_else(PositionError::ignore_too_much_material)
        .expect("a side that is not in check can pass")
}
