//! The mating net around the defender's king: which moves check it, and what it can do about them.
//!
//! This works on a bare board, which is far cheaper to copy and change than a position, and errs on one side only: it
//! never overlooks a mate. Whether a move that it suspects really mates is for shakmaty to say.

use std::ops::ControlFlow::{self, Break, Continue};

use shakmaty::{
    Bitboard, Board, ByRole, CastlingSide, Chess, Color, File, Move, Position, Rank, Role, Square, attacks,
};

use super::after;

/// A move that may give check, and is legal but for the safety of its own king.
#[derive(Clone, Copy)]
pub(super) struct Check {
    pub role: Role,
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

/// A piece that ends a check by going to a square.
pub(super) struct Parry {
    pub from: Square,
    pub to: Square,
}

/// How one side stands to the other's king.
pub(super) struct Net<'a> {
    pub board: &'a Board,
    pub us: Color,
    pub king: Square,
    /// Where each kind of piece would give check.
    pub direct: ByRole<Bitboard>,
    /// The pieces that stand alone between the king and a slider of ours.
    screens: Bitboard,
}

impl<'a> Net<'a> {
    #[inline(always)]
    pub(super) fn new(board: &'a Board, us: Color) -> Self {
        let king = board.king_of(!us).expect("the defender has a king");
        let straight = attacks::rook_attacks(king, board.occupied());
        let diagonal = attacks::bishop_attacks(king, board.occupied());
        let direct = ByRole {
            pawn: attacks::pawn_attacks(!us, king),
            knight: attacks::knight_attacks(king),
            bishop: diagonal,
            rook: straight,
            queen: straight | diagonal,
            king: Bitboard::EMPTY,
        };
        Self { board, us, king, direct, screens: screens(board, king, board.by_color(us), board.occupied()) }
    }

    /// True for every move that gives check, and for a few rare ones that do not.
    #[inline]
    pub(super) fn may_check(&self, m: Move) -> bool {
        match m {
            Move::Normal { role, from, to, promotion, .. } => {
                let is_behind = promotion.is_some() && attacks::aligned(from, to, self.king);
                self.direct[promotion.unwrap_or(role)].contains(to)
                    || is_behind
                    || (self.screens.contains(from) && !attacks::aligned(from, to, self.king))
            }
            _ => true,
        }
    }

    /// Whether a mate in one cannot be ruled out, leaving aside castling and en passant.
    #[inline]
    pub(super) fn may_mate(&self) -> bool {
        self.each_check(|check| if self.looks_like_mate(check) { Break(()) } else { Continue(()) }).is_break()
    }

    /// Visits every check but those by castling, en passant and promotion to a rook or bishop: where either of those
    /// mates, so does a queen.
    #[inline(always)]
    pub(super) fn each_check<B>(&self, mut visit: impl FnMut(Check) -> ControlFlow<B>) -> ControlFlow<B> {
        let (board, ours) = (self.board, self.board.by_color(self.us));
        let mut piece_checks = |role: Role, pieces: Bitboard| {
            for from in pieces & ours {
                let wanted = if self.screens.contains(from) { !ours } else { self.direct[role] & !ours };
                for to in reach(role, self.us, from, board.occupied()) & wanted {
                    visit(Check { role, from, to, promotion: None })?;
                }
            }
            Continue(())
        };
        for role in [Role::Queen, Role::Rook, Role::Bishop, Role::Knight] {
            piece_checks(role, board.by_role(role))?;
        }
        piece_checks(Role::King, board.kings() & self.screens)?;

        let (step, empty) = (self.us.fold_wb(8, -8), !board.occupied());
        let far_reaching = self.screens | self.us.relative_rank(Rank::Seventh);
        let behind = self.direct.pawn.shift(-step);
        for from in
            board.pawns() & ours & (far_reaching | behind | behind.shift(-step) | behind.shift(1) | behind.shift(-1))
        {
            let single = Bitboard::from(from).shift(step) & empty;
            let double = (single & self.us.relative_rank(Rank::Third)).shift(step) & empty;
            let targets = single | double | (attacks::pawn_attacks(self.us, from) & board.by_color(!self.us));
            for to in if far_reaching.contains(from) { targets } else { targets & self.direct.pawn } {
                let promotions: &[_] =
                    if Bitboard::BACKRANKS.contains(to) { &[Some(Role::Queen), Some(Role::Knight)] } else { &[None] };
                promotions.iter().try_for_each(|&promotion| visit(Check { role: Role::Pawn, from, to, promotion }))?;
            }
        }
        Continue(())
    }

    /// The occupied squares after `check`, with the king taken off so that it hides no square behind it.
    #[inline(always)]
    pub(super) fn occupied_after(&self, check: Check) -> Bitboard {
        self.board.occupied().without(check.from).without(self.king).with(check.to)
    }

    /// Where the king can go after `check`.
    #[inline(always)]
    pub(super) fn flights(&self, check: Check) -> impl Iterator<Item = Square> {
        let occupied = self.occupied_after(check);
        let covered = reach(check.promotion.unwrap_or(check.role), self.us, check.to, occupied);
        let others = self.board.by_color(self.us).without(check.from);
        let theirs = self.board.by_color(!self.us).without(check.to);
        let squares = attacks::king_attacks(self.king) & !theirs & !covered;
        squares.into_iter().filter(move |&square| !self.board.attacks_to(square, self.us, occupied).intersects(others))
    }

    /// A sure way to take the checking piece or get in its way. It overlooks pinned pieces and pawns that interpose.
    pub(super) fn parry(&self, check: Check) -> Option<Parry> {
        if self.screens.contains(check.from) {
            return None;
        }
        let (board, them, occupied) = (self.board, !self.us, self.occupied_after(check).with(self.king));
        let pinned = screens(board, self.king, board.by_color(self.us).without(check.from), occupied);
        let free = board.by_color(them).without(check.to).without(self.king) & !pinned;
        let by = |pieces, to| (board.attacks_to(to, them, occupied) & pieces).first().map(|from| Parry { from, to });
        by(free, check.to)
            .or_else(|| attacks::between(self.king, check.to).into_iter().find_map(|to| by(free & !board.pawns(), to)))
    }

    #[inline(always)]
    fn looks_like_mate(&self, check: Check) -> bool {
        self.flights(check).next().is_none() && self.parry(check).is_none() && {
            let king = if check.role == Role::King { Some(check.to) } else { self.board.king_of(self.us) };
            let occupied = self.occupied_after(check).with(self.king);
            king.is_none_or(|king| self.board.attacks_to(king, !self.us, occupied).without(check.to).is_empty())
        }
    }
}

/// A move that mates at once.
pub(super) fn mate_in_one(position: &Chess) -> Option<Move> {
    let net = Net::new(position.board(), position.turn());
    let mates = |&m: &Move| after(position, m).is_checkmate();
    let plain = net.each_check(|check @ Check { role, from, to, promotion }| {
        let m = || Move::Normal { role, from, to, promotion, capture: net.board.role_at(to) };
        if net.looks_like_mate(check) && mates(&m()) { Break(m()) } else { Continue(()) }
    });
    plain
        .break_value()
        .or_else(|| position.maybe_ep_square().and_then(|_| position.en_passant_moves().iter().copied().find(mates)))
        .or_else(|| {
            let mut sides = CastlingSide::ALL.into_iter().filter(|_| may_castle_with_check(position, net.king));
            sides.find_map(|side| position.castling_moves(side).iter().copied().find(mates))
        })
}

/// Whether the side to move could ever check a king on `king` by castling.
#[inline]
pub(super) fn may_castle_with_check(position: &Chess, king: Square) -> bool {
    position.castles().has_color(position.turn())
        && (matches!(king.file(), File::D | File::F) || king.rank() == position.turn().backrank())
}

/// [`attacks::attacks`], which the compiler does not inline.
#[inline(always)]
pub(super) fn reach(role: Role, color: Color, from: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Pawn => attacks::pawn_attacks(color, from),
        Role::Knight => attacks::knight_attacks(from),
        Role::Bishop => attacks::bishop_attacks(from, occupied),
        Role::Rook => attacks::rook_attacks(from, occupied),
        Role::Queen => attacks::queen_attacks(from, occupied),
        Role::King => attacks::king_attacks(from),
    }
}

/// The pieces that stand alone between `king` and a slider among `attackers`.
#[inline(always)]
fn screens(board: &Board, king: Square, attackers: Bitboard, occupied: Bitboard) -> Bitboard {
    let sliders = (attacks::rook_attacks(king, Bitboard::EMPTY) & board.rooks_and_queens())
        | (attacks::bishop_attacks(king, Bitboard::EMPTY) & (board.bishops() | board.queens()));
    let lines = (sliders & attackers).into_iter().map(|slider| attacks::between(king, slider) & occupied);
    lines.filter(|between| !between.more_than_one()).fold(Bitboard::EMPTY, |all, between| all | between)
}
