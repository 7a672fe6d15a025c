//! Quick tests that spare the solver from playing a move or listing the replies to it.

use shakmaty::{Bitboard, ByRole, Chess, Move, Position, Square, attacks};

/// Where the side to move can give check from.
pub(super) struct Checks {
    king: Square,
    direct: ByRole<Bitboard>,
    /// The pieces that stand alone between the enemy king and a slider of ours.
    screens: Bitboard,
}

impl Checks {
    pub(super) fn new(position: &Chess) -> Self {
        let (board, them) = (position.board(), !position.turn());
        let king = board.king_of(them).expect("a legal position has both kings");
        let straight = attacks::rook_attacks(king, board.occupied());
        let diagonal = attacks::bishop_attacks(king, board.occupied());
        let direct = ByRole {
            pawn: attacks::pawn_attacks(them, king),
            knight: attacks::knight_attacks(king),
            bishop: diagonal,
            rook: straight,
            queen: straight | diagonal,
            king: Bitboard::EMPTY,
        };
        let mut screens = Bitboard::EMPTY;
        for slider in board.attacks_to(king, !them, Bitboard::EMPTY) {
            let between = attacks::between(king, slider) & board.occupied();
            if !between.more_than_one() {
                screens |= between;
            }
        }
        Self { king, direct, screens }
    }

    /// True for every move that gives check, and for a few rare ones that do not.
    pub(super) fn may_include(&self, m: Move) -> bool {
        match m {
            Move::Normal { role, from, to, promotion: None, .. } => {
                self.direct[role].contains(to)
                    || (self.screens.contains(from) && !attacks::aligned(from, to, self.king))
            }
            _ => true,
        }
    }
}

/// [`Position::is_checkmate`], but quick where the king can step away, as it mostly can.
pub(super) fn is_mate(position: &Chess) -> bool {
    let (board, us) = (position.board(), position.turn());
    let can_flee = board.king_of(us).is_some_and(|king| {
        let occupied = board.occupied().without(king);
        let mut flights = attacks::king_attacks(king).without(position.us()).into_iter();
        flights.any(|square| board.attacks_to(square, !us, occupied).is_empty())
    });
    !can_flee && position.is_checkmate()
}
