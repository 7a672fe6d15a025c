//! Refutes tries for a mate in two without playing them. Most threaten nothing, and fail to one and the same defence.

use std::ops::ControlFlow::{Break, Continue};

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square, attacks};

use super::net::{Check, Net, Parry, may_castle_with_check, reach};

/// The attacker's position, and a move that the defender means to answer with.
pub(super) struct Sieve<'a> {
    position: &'a Chess,
    defence: Step,
}

/// A move of one piece that stays what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    role: Role,
    from: Square,
    to: Square,
}

impl Step {
    #[inline]
    pub(super) const fn of(m: Move) -> Option<Self> {
        match m {
            Move::Normal { role, from, to, promotion: None, .. } => Some(Self { role, from, to }),
            _ => None,
        }
    }

    /// Whether `color` has this move, but for the safety of its king.
    #[inline(always)]
    fn is_open(self, board: &Board, color: Color) -> bool {
        let Self { role, from, to } = self;
        let targets = match role {
            Role::Pawn if from.file() == to.file() => !board.occupied(),
            Role::Pawn => board.by_color(!color),
            _ => !board.by_color(color),
        };
        board.by_piece(role.of(color)).contains(from)
            && (targets & !board.kings()).contains(to)
            && !attacks::between(from, to).intersects(board.occupied())
    }

    #[inline(always)]
    pub(super) fn make(self, board: &mut Board, color: Color) {
        board.discard_piece_at(self.from);
        board.set_piece_at(self.to, self.role.of(color));
    }
}

impl<'a> Sieve<'a> {
    /// `None` if the attacker might follow this defence with a mate by castling or en passant.
    #[inline]
    pub(super) fn new(position: &'a Chess, defence: Step) -> Option<Self> {
        let king = if defence.role == Role::King { defence.to } else { position.board().king_of(!position.turn())? };
        let is_double_step = defence.role == Role::Pawn && defence.from.distance(defence.to) == 2;
        (!is_double_step && !may_castle_with_check(position, king)).then_some(Self { position, defence })
    }

    /// Whether the defence is legal after this try, and surely leaves no mate in one.
    pub(super) fn refutes(&self, attack: Step) -> bool {
        let (mut board, us) = (self.position.board().clone(), self.position.turn());
        attack.make(&mut board, us);
        self.defend(&mut board).is_some_and(|net| !net.may_mate())
    }

    /// Some of the empty squares where this piece, which is no pawn, goes in vain.
    ///
    /// The piece is lifted off the board and the defence is made. That leaves the question of where it would have to be
    /// put back for there to be a mate in one.
    pub(super) fn vain_squares(&self, role: Role, from: Square) -> Bitboard {
        let (mut board, us) = (self.position.board().clone(), self.position.turn());
        let path = attacks::between(self.defence.from, self.defence.to).with(self.defence.to);
        let mut vain = reach(role, us, from, board.occupied()) & !board.occupied() & !path;
        if vain.is_empty() {
            return vain;
        }
        board.discard_piece_at(from);
        let Some(net) = self.defend(&mut board) else { return Bitboard::EMPTY };
        let (ours, occupied) = (net.board.by_color(us), net.board.occupied());

        // It might attack the king, and so forbid the defence, or lie in ambush behind another piece.
        vain &= !reach(role, us, net.king, occupied & !(net.direct[role] & ours));
        // It might mate by moving again.
        for to in net.direct[role] & !ours {
            let sources = reach(role, us, to, occupied);
            let check = Check { role, from: to, to, promotion: None };
            if sources.intersects(vain) && net.flights(check).next().is_none() && net.parry(check).is_none() {
                vain &= !sources;
            }
        }
        // It might supply what another piece's check lacks.
        let _ = net.each_check(|check| {
            vain &= !helpful_squares(&net, check, role, vain);
            if vain.is_empty() { Break(()) } else { Continue(()) }
        });
        vain
    }

    /// Makes the defence, if it is legal.
    #[inline(always)]
    fn defend<'b>(&self, board: &'b mut Board) -> Option<Net<'b>> {
        let us = self.position.turn();
        if !self.defence.is_open(board, !us) {
            return None;
        }
        self.defence.make(board, !us);
        let net = Net::new(board, us);
        board.attacks_to(net.king, us, board.occupied()).is_empty().then_some(net)
    }
}

/// Those of `squares` on which one more piece might turn `check` into a mate.
#[inline(always)]
fn helpful_squares(net: &Net<'_>, check: Check, role: Role, mut squares: Bitboard) -> Bitboard {
    let occupied = net.occupied_after(check);
    for flight in net.flights(check) {
        squares &= reach(role, net.us, flight, occupied);
        if squares.is_empty() {
            return squares;
        }
    }
    // It also has to obstruct the parry, or pin the piece.
    let stops = |Parry { from, to }| attacks::between(from, to) | attacks::ray(net.king, from);
    squares & net.parry(check).map_or(Bitboard::FULL, stops)
}
