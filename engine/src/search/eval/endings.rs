//! Games that are as good as won. The network scores them all much alike, which gives no hint how to finish them.

use shakmaty::{Bitboard, Board, Color, Square};

use crate::search::exchange::lead;

/// Keeps any forced win above the endings that it could be simplified from.
const BARE_KING: i32 = 1_200;
const PER_STEP_FROM_CORNER: i32 = 20;
const PER_STEP_BETWEEN_KINGS: i32 = 12;
const PER_STEP_FROM_MATING_CORNER: i32 = 40;

/// Beyond this score, material counts on top of it.
const DECISIVE: i32 = 400;
/// It counts in full this much further on.
const FADE_IN: i32 = 300;

/// The score for `us`, if one side has only its king and the other's pieces can force mate.
#[inline]
pub(super) fn against_bare_king(board: &Board, us: Color) -> Option<i32> {
    let hunter = Color::ALL.into_iter().find(|&side| !board.by_color(!side).more_than_one())?;
    let (bishops, knights) = (board.bishops(), board.knights());
    let bishop_pair = bishops.intersects(Bitboard::LIGHT_SQUARES) && bishops.intersects(Bitboard::DARK_SQUARES);
    let forces_mate = board.rooks_and_queens().any() || bishop_pair || (bishops.any() && knights.any());
    forces_mate.then(|| (lead(board, hunter) + mating_net(board, hunter)) * if hunter == us { 1 } else { -1 })
}

/// Corrects the network's `score`, which is for `us`, so that a piece is still worth taking or keeping.
#[inline]
pub(super) fn correct(board: &Board, us: Color, score: i32) -> i32 {
    match score.abs() - DECISIVE {
        ..=0 => score,
        beyond => {
            score + (lead(board, us) * score.signum()).max(0) * score.signum() * beyond.min(FADE_IN) / FADE_IN / 2
        }
    }
}

/// Rewards driving a bare king to the edge and walking up to it.
fn mating_net(board: &Board, leader: Color) -> i32 {
    let Some((hunter, prey)) = board.king_of(leader).zip(board.king_of(!leader)) else {
        return 0;
    };
    let steps_to_corner = |matters: &dyn Fn(&Square) -> bool| {
        Bitboard::CORNERS.into_iter().filter(matters).map(|corner| rook_steps(prey, corner)).min().unwrap_or(0)
    };
    let net = BARE_KING
        - PER_STEP_FROM_CORNER * steps_to_corner(&|_| true)
        - PER_STEP_BETWEEN_KINGS * rook_steps(hunter, prey);
    match board.bishops().single_square() {
        // Bishop and knight mate only in a corner of the bishop's colour.
        Some(bishop) if board.rooks_and_queens().is_empty() && board.pawns().is_empty() => {
            net - PER_STEP_FROM_MATING_CORNER * steps_to_corner(&|corner| corner.is_light() == bishop.is_light())
        }
        _ => net,
    }
}

fn rook_steps(from: Square, to: Square) -> i32 {
    (from.file().distance(to.file()) + from.rank().distance(to.rank())) as i32
}
