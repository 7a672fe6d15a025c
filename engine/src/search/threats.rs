//! What the other side attacks, and from where it could be checked.

use shakmaty::{Bitboard, ByRole, Chess, Move, Position, Role, attacks};

#[derive(Clone, Copy)]
pub(super) struct Threats {
    /// The squares that the other side attacks.
    pub all: Bitboard,
    /// For each of our pieces, the squares that a cheaper one attacks.
    pub by_cheaper: ByRole<Bitboard>,
    /// For each of our pieces, the squares from which it would attack their king.
    checks: ByRole<Bitboard>,
}

impl Threats {
    pub(super) fn of(position: &Chess) -> Self {
        let (them, occupied) = (!position.turn(), position.board().occupied());
        let reach = |role: Role| {
            let pieces = position.their(role).into_iter();
            pieces.fold(Bitboard::EMPTY, |reach, from| reach | attacks::attacks(from, role.of(them), occupied))
        };
        let ahead = position.their(Role::Pawn).shift(them.fold_wb(8, -8));
        let pawns = ahead.without(shakmaty::File::A).shift(-1) | ahead.without(shakmaty::File::H).shift(1);
        let minors = pawns | reach(Role::Knight) | reach(Role::Bishop);
        let rooks = minors | reach(Role::Rook);

        let king = position.board().king_of(them).expect("each side has a king");
        let (bishop, rook) = (attacks::bishop_attacks(king, occupied), attacks::rook_attacks(king, occupied));
        let (pawn, knight) = (attacks::pawn_attacks(them, king), attacks::knight_attacks(king));
        Self {
            all: rooks | reach(Role::Queen) | attacks::king_attacks(king),
            by_cheaper: ByRole { knight: pawns, bishop: pawns, rook: minors, queen: rooks, ..ByRole::default() },
            checks: ByRole { pawn, knight, bishop, rook, queen: bishop | rook, king: Bitboard::EMPTY },
        }
    }

    /// Whether the piece that `m` moves gives check.
    pub(super) fn checks(&self, m: Move) -> bool {
        self.checks[m.role()].contains(m.to())
    }
}
