//! Endings in which the sum of the other terms misleads.

use shakmaty::{Bitboard, Board, Color, Role, Square};

use super::placement::centrality;
use crate::search::exchange::worth;

/// Keeps any forced win above the endings that it could be simplified from.
const BARE_KING: i32 = 400;
const PER_STEP_FROM_CORNER: i32 = 20;
const PER_STEP_BETWEEN_KINGS: i32 = 12;
const PER_STEP_FROM_MATING_CORNER: i32 = 40;

const HARDLY_WINNABLE_DIVISOR: i32 = 8;
const OPPOSITE_BISHOPS_DIVISOR: i32 = 2;

/// Corrects `score`, which is for `us`.
pub(super) fn correct(board: &Board, us: Color, score: i32) -> i32 {
    let leader = if score >= 0 { us } else { !us };
    if board.by_piece(leader.pawn()).is_empty() && !can_win_without_pawns(board, leader) {
        score / HARDLY_WINNABLE_DIVISOR
    } else if !board.by_color(!leader).more_than_one() && can_win_without_pawns(board, leader) {
        score + score.signum() * mating_net(board, leader)
    } else if has_only_opposite_bishops(board) {
        score / OPPOSITE_BISHOPS_DIVISOR
    } else {
        score
    }
}

/// It takes more than a minor piece's lead, and more than two knights.
fn can_win_without_pawns(board: &Board, side: Color) -> bool {
    let material = |color| -> i32 {
        let roles = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
        roles.into_iter().map(|role| worth(role) * board.by_piece(role.of(color)).count() as i32).sum()
    };
    let only_two_knights = board.by_color(side).is_disjoint(board.sliders()) && board.knights().count() == 2;
    material(side) - material(!side) > worth(Role::Bishop) && !only_two_knights
}

/// Rewards driving a bare king to the edge and walking up to it.
fn mating_net(board: &Board, leader: Color) -> i32 {
    let Some((hunter, prey)) = board.king_of(leader).zip(board.king_of(!leader)) else {
        return 0;
    };
    let net = BARE_KING - PER_STEP_FROM_CORNER * centrality(prey) - PER_STEP_BETWEEN_KINGS * rook_steps(hunter, prey);
    match board.bishops().single_square() {
        // Bishop and knight mate only in a corner of the bishop's colour.
        Some(bishop) if board.rooks_and_queens().is_empty() && board.pawns().is_empty() => {
            let corners = Bitboard::CORNERS.into_iter().filter(|corner| corner.is_light() == bishop.is_light());
            net - PER_STEP_FROM_MATING_CORNER * corners.map(|corner| rook_steps(prey, corner)).min().unwrap_or(0)
        }
        _ => net,
    }
}

fn rook_steps(from: Square, to: Square) -> i32 {
    (from.file().distance(to.file()) + from.rank().distance(to.rank())) as i32
}

fn has_only_opposite_bishops(board: &Board) -> bool {
    let one_on = |squares: Bitboard| (board.bishops() & squares).single_square().is_some();
    (board.knights() | board.rooks_and_queens()).is_empty()
        && [Bitboard::LIGHT_SQUARES, Bitboard::DARK_SQUARES, board.white()].into_iter().all(one_on)
}
