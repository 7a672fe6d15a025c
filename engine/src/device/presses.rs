//! Which squares stand for a move.

use shakmaty::{Color, Move, Square};

use crate::game::Variant;

#[derive(Clone, Copy)]
pub(super) struct Castling {
    pub king_from: Square,
    pub king_to: Square,
    pub rook_from: Square,
    pub rook_to: Square,
}

impl Castling {
    pub(super) fn of(chess_move: Move) -> Option<Self> {
        let side = chess_move.castling_side()?;
        let king_from = origin(chess_move);
        let color = Color::from_white(king_from.rank() == Color::White.backrank());
        Some(Self { king_from, king_to: side.king_to(color), rook_from: chess_move.to(), rook_to: side.rook_to(color) })
    }
}

/// Every pair of presses with which the player can enter a move (rules 2 and 7).
pub(super) fn accepted(chess_move: Move) -> impl Iterator<Item = [Square; 2]> {
    // A single step would be an ordinary king move.
    let kings_leap = Castling::of(chess_move)
        .filter(|castling| castling.king_from.distance(castling.king_to) >= 2 && castling.king_to != castling.rook_from)
        .map(|castling| [castling.king_from, castling.king_to]);
    [origin_and_target(chess_move)].into_iter().chain(kings_leap)
}

/// The pair of presses with which the computer shows a move.
pub(super) fn shown(chess_move: Move, variant: Variant) -> [Square; 2] {
    match Castling::of(chess_move) {
        Some(castling) if !variant.is_chess960() => [castling.king_from, castling.king_to],
        _ => origin_and_target(chess_move),
    }
}

/// The square that a move ended on, then the one that it came from (rule 17).
pub(super) fn taken_back(chess_move: Move) -> [Square; 2] {
    match Castling::of(chess_move) {
        Some(castling) if castling.king_from == castling.king_to => [castling.rook_to, castling.rook_from],
        Some(castling) => [castling.king_to, castling.king_from],
        None => [chess_move.to(), origin(chess_move)],
    }
}

/// Where the pawn stands that an en passant capture takes.
pub(super) fn passed_pawn(chess_move: Move) -> Option<Square> {
    chess_move.is_en_passant().then(|| Square::from_coords(chess_move.to().file(), origin(chess_move).rank()))
}

pub(super) fn origin(chess_move: Move) -> Square {
    chess_move.from().expect("only Crazyhouse drops pieces")
}

/// For castling the target is the rook.
fn origin_and_target(chess_move: Move) -> [Square; 2] {
    [origin(chess_move), chess_move.to()]
}
