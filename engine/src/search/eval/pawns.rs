//! Pawn structure, passed pawns and the king's shelter.

use shakmaty::{Bitboard, Board, Color, Role, Square};

use super::{Tapered, placement};

const ISOLATED: Tapered = Tapered(-10, -13);
const DOUBLED: Tapered = Tapered(-9, -20);
/// For each rank that a pawn with a neighbour beside or just behind it has reached.
const CONNECTED: Tapered = Tapered(3, 2);

/// Times the square of the steps that the pawn has made.
const PASSED: Tapered = Tapered(3, 5);
const PASSED_BLOCKED: Tapered = Tapered(2, 3);
/// For each step made and each square between a king and the square ahead of the pawn.
const PASSED_OWN_KING_AWAY: Tapered = Tapered(0, -2);
const PASSED_ENEMY_KING_AWAY: Tapered = Tapered(0, 4);
/// For a pawn that a king alone cannot catch.
const PASSED_UNSTOPPABLE: Tapered = Tapered(0, 350);
const STEPS_TO_PROMOTE: i32 = 6;

/// For the king's file and each next to it.
const SHELTER_PAWN_ADVANCED: Tapered = Tapered(-10, 0);
const SHELTER_PAWN_MISSING: Tapered = Tapered(-26, 0);

pub(super) fn evaluate(board: &Board, color: Color) -> Tapered {
    let ours = board.by_piece(color.pawn());
    let theirs = board.by_piece((!color).pawn());
    let guarded = attacks(ours, color) | beside(ours);
    let mut total = board.king_of(color).map(|king| shelter(ours, color, king)).unwrap_or_default();
    let mut runs_free = false;
    for pawn in ours {
        let rank = i32::from(color.relative_rank(pawn.rank()));
        let path = ahead(pawn, color);
        total += placement::value(Role::Pawn, color, pawn);
        if guarded.contains(pawn) {
            total += CONNECTED * rank;
        } else if ours.is_disjoint(beside(pawn.file().into())) {
            total += ISOLATED;
        }
        if ours.intersects(path) {
            total += DOUBLED;
        } else if theirs.is_disjoint(path | beside(path)) {
            total += passed(board, color, forward(pawn.into(), color), rank - 1);
            runs_free |= outruns_king(board, color, path, rank - 1);
        }
    }
    if runs_free { total + PASSED_UNSTOPPABLE } else { total }
}

/// The squares that `pawns` attack.
pub(super) fn attacks(pawns: Bitboard, color: Color) -> Bitboard {
    beside(forward(pawns, color))
}

fn passed(board: &Board, color: Color, next: Bitboard, steps: i32) -> Tapered {
    let distance = |side| board.king_of(side).zip(next.first()).map_or(0, |(king, next)| king.distance(next) as i32);
    let advance = if board.occupied().intersects(next) { PASSED_BLOCKED } else { PASSED };
    (advance * steps + PASSED_OWN_KING_AWAY * distance(color) + PASSED_ENEMY_KING_AWAY * distance(!color)) * steps
}

/// The rule of the square, with the defender given the move.
fn outruns_king(board: &Board, color: Color, path: Bitboard, steps: i32) -> bool {
    let lone_king = board.by_color(!color).without(board.pawns()).single_square();
    let race = lone_king.zip((path & Bitboard::BACKRANKS).first());
    board.occupied().is_disjoint(path)
        && race.is_some_and(|(king, goal)| king.distance(goal) as i32 - 1 > STEPS_TO_PROMOTE - steps)
}

fn shelter(pawns: Bitboard, color: Color, king: Square) -> Tapered {
    let mut total = Tapered::default();
    for square in beside(king.into()).with(king) {
        let close = forward(square.into(), color).with(square);
        if pawns.is_disjoint(close) {
            total += if pawns.intersects(forward(close, color)) { SHELTER_PAWN_ADVANCED } else { SHELTER_PAWN_MISSING };
        }
    }
    total
}

fn forward(squares: Bitboard, color: Color) -> Bitboard {
    Bitboard(color.fold_wb(squares.0 << 8, squares.0 >> 8))
}

fn beside(squares: Bitboard) -> Bitboard {
    let (a_file, h_file) = (Bitboard::SIDES & Bitboard::WEST, Bitboard::SIDES & Bitboard::EAST);
    squares.without(a_file).shift(-1) | squares.without(h_file).shift(1)
}

/// The rest of the file in front of `square`.
fn ahead(square: Square, color: Color) -> Bitboard {
    let index = u32::from(square);
    Bitboard(color.fold_wb(!1 << index, (1 << index) - 1)) & square.file()
}
