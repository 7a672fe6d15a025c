//! Why a move is illegal, in the terms that a teacher would use. That it is illegal is for shakmaty to say.

use shakmaty::{Bitboard, CastlingSide, Chess, File, Position, Rank, Role, Square, attacks};

use super::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// No such piece ever moves like that.
    OutOfReach(Role, Square),
    OwnPiece(Square),
    Blocked(Square),
    PawnBlocked(Square),
    NothingToCapture(Square),
    DoubleStepLater,
    EnPassantTooLate,
    Pinned(Role, Attacker),
    StillInCheck(Attacker),
    KingAttackedOn(Square, Attacker),
    KingHasMoved,
    RookHasMoved(Square),
    /// The rook is gone, or the game began without the right.
    NoCastlingRight,
    CastlingBlocked(Square),
    CastlingInCheck,
    CastlingCrosses(Square, Attacker),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attacker {
    pub role: Role,
    pub square: Square,
}

impl Game {
    /// What forbids the piece on `from`, which is of the side to move, to go to `to`.
    pub fn objection(&self, from: Square, to: Square) -> Illegal {
        let position = self.position();
        let role = position.board().role_at(from).expect("there is a piece to move");
        if let Some(side) = castling_meant(position, role, from, to) {
            return self.objection_to_castling(side);
        }
        let movement =
            if role == Role::Pawn { self.pawn_objection(from, to) } else { piece_objection(position, role, from, to) };
        movement.or_else(|| danger(position, role, from, to)).unwrap_or(Illegal::OutOfReach(role, to))
    }

    /// What forbids the side to move to castle on `side`.
    pub fn objection_to_castling(&self, side: CastlingSide) -> Illegal {
        let (position, us) = (self.position(), self.position().turn());
        let (Some(king), Some(rook)) = (position.board().king_of(us), position.castles().rook(us, side)) else {
            return self.lost_right(side);
        };
        let (occupied, target) = (position.board().occupied(), side.king_to(us));
        if let Some(blocker) = nearest(position.castles().path(us, side) & occupied, king) {
            return Illegal::CastlingBlocked(blocker);
        }
        if position.is_check() {
            return Illegal::CastlingInCheck;
        }
        let crossing =
            |square| Some(Illegal::CastlingCrosses(square, attacker(position, square, occupied.without(king))?));
        let after = occupied.without(king).without(rook).with(side.rook_to(us));
        attacks::between(king, target)
            .into_iter()
            .find_map(crossing)
            .or_else(|| Some(Illegal::KingAttackedOn(target, attacker(position, target, after)?)))
            .unwrap_or(Illegal::NoCastlingRight)
    }

    fn lost_right(&self, side: CastlingSide) -> Illegal {
        let us = self.position().turn();
        let own = || self.moves().filter(|played| played.before.turn() == us).filter_map(|played| played.ply.as_move());
        match self.start().castles().rook(us, side) {
            _ if own().any(|m| m.role() == Role::King) => Illegal::KingHasMoved,
            Some(rook) if own().any(|m| m.from() == Some(rook)) => Illegal::RookHasMoved(rook),
            _ => Illegal::NoCastlingRight,
        }
    }

    fn pawn_objection(&self, from: Square, to: Square) -> Option<Illegal> {
        let (position, board, us) = (self.position(), self.position().board(), self.position().turn());
        if attacks::pawn_attacks(us, from).contains(to) {
            let beside = Square::from_coords(to.file(), from.rank());
            let is_double_step =
                |m: shakmaty::Move| m.to() == beside && m.from().is_some_and(|it| it.distance(beside) == 2);
            let has_passed = from.rank() == us.relative_rank(Rank::Fifth)
                && board.piece_at(beside) == Some((!us).pawn())
                && self
                    .moves()
                    .filter_map(|played| played.ply.as_move())
                    .any(|m| m.role() == Role::Pawn && is_double_step(m));
            return match board.color_at(to) {
                Some(color) => (color == us).then_some(Illegal::OwnPiece(to)),
                None if position.maybe_ep_square() == Some(to) => None,
                None if has_passed => Some(Illegal::EnPassantTooLate),
                None => Some(Illegal::NothingToCapture(to)),
            };
        }
        let steps = (to.rank() - from.rank()) * us.fold_wb(1, -1);
        match steps {
            _ if to.file() != from.file() || !(1..=2).contains(&steps) => Some(Illegal::OutOfReach(Role::Pawn, to)),
            2 if from.rank() != us.relative_rank(Rank::Second) => Some(Illegal::DoubleStepLater),
            _ => nearest(attacks::between(from, to).with(to) & board.occupied(), from).map(Illegal::PawnBlocked),
        }
    }
}

/// A king castles onto its rook, or two or more squares to the c- or g-file.
fn castling_meant(position: &Chess, role: Role, from: Square, to: Square) -> Option<CastlingSide> {
    let is_leap = from.distance(to) >= 2 && matches!(to.file(), File::C | File::G);
    let is_at_home = role == Role::King && [from.rank(), to.rank()] == [position.turn().backrank(); 2];
    (is_at_home && (is_leap || position.our(Role::Rook).contains(to))).then(|| CastlingSide::from_king_side(to > from))
}

fn piece_objection(position: &Chess, role: Role, from: Square, to: Square) -> Option<Illegal> {
    if !attacks::attacks(from, role.of(position.turn()), Bitboard::EMPTY).contains(to) {
        return Some(Illegal::OutOfReach(role, to));
    }
    let blocker = nearest(attacks::between(from, to) & position.board().occupied(), from);
    blocker.map(Illegal::Blocked).or(position.us().contains(to).then_some(Illegal::OwnPiece(to)))
}

/// What a move that is otherwise in order would do to its own king.
fn danger(position: &Chess, role: Role, from: Square, to: Square) -> Option<Illegal> {
    let mut occupied = position.board().occupied().without(from).with(to);
    if role == Role::King {
        return Some(Illegal::KingAttackedOn(to, attacker(position, to, occupied)?));
    }
    if role == Role::Pawn && position.maybe_ep_square() == Some(to) {
        occupied.discard(Square::from_coords(to.file(), from.rank()));
    }
    let king = position.board().king_of(position.turn())?;
    let attackers = position.king_attackers(king, !position.turn(), occupied) & occupied.without(to);
    match first_of(position, attackers & position.checkers()) {
        Some(checker) => Some(Illegal::StillInCheck(checker)),
        None => Some(Illegal::Pinned(role, first_of(position, attackers)?)),
    }
}

fn attacker(position: &Chess, square: Square, occupied: Bitboard) -> Option<Attacker> {
    first_of(position, position.king_attackers(square, !position.turn(), occupied))
}

fn first_of(position: &Chess, attackers: Bitboard) -> Option<Attacker> {
    let square = attackers.first()?;
    Some(Attacker { role: position.board().role_at(square)?, square })
}

fn nearest(squares: Bitboard, from: Square) -> Option<Square> {
    squares.into_iter().min_by_key(|square| square.distance(from))
}

#[cfg(test)]
mod tests {
    use shakmaty::Square::*;

    use super::{Illegal::*, *};
    use crate::{
        files::read_move,
        game::{BackRank, Rules, position_from_fen},
    };

    const fn by(role: Role, square: Square) -> Attacker {
        Attacker { role, square }
    }

    #[test]
    fn each_reason_is_given_where_it_applies() {
        let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
        let bare = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";
        for (fen, moves, from, to, reason) in [
            (start, "", G1, G3, OutOfReach(Role::Knight, G3)),
            (start, "", G1, E2, OwnPiece(E2)),
            (start, "", A1, A4, Blocked(A2)),
            (start, "", E2, D3, NothingToCapture(D3)),
            (start, "e4 e5", E4, E5, PawnBlocked(E5)),
            (start, "e3 a6", E3, E5, DoubleStepLater),
            (start, "e4 d5 e5 a6", E5, D6, EnPassantTooLate),
            (start, "d4 e6 Nc3 Bb4", C3, E4, Pinned(Role::Knight, by(Role::Bishop, B4))),
            (start, "d4 e6 a4 Bb4", G1, F3, StillInCheck(by(Role::Bishop, B4))),
            (start, "d4 e6 a4 Bb4", E1, D2, KingAttackedOn(D2, by(Role::Bishop, B4))),
            ("8/8/8/KPp4r/8/8/8/7k w - c6", "", B5, C6, Pinned(Role::Pawn, by(Role::Rook, H5))),
            (start, "", E1, G1, CastlingBlocked(F1)),
            (bare, "Ke2 Ke7 Ke1 Ke8", E1, G1, KingHasMoved),
            (bare, "Rh2 Ke7 Rh1 Ke8", E1, H1, RookHasMoved(H1)),
            (bare, "Rb1 Rxh1 Ke2 Ra7 Kd3 Ra8", D3, D5, OutOfReach(Role::King, D5)),
            (bare, "Rb1 Rf8", E1, G1, CastlingCrosses(F1, by(Role::Rook, F8))),
            (bare, "Rb1 Rg8", E1, G1, KingAttackedOn(G1, by(Role::Rook, G8))),
            ("4r1k1/8/8/8/8/8/8/4K2R w K", "", E1, G1, CastlingInCheck),
            ("4k3/8/8/8/8/8/8/4K2R w -", "", E1, G1, NoCastlingRight),
            ("4k3/8/8/8/8/8/8/rRK5 w B", "", C1, B1, KingAttackedOn(C1, by(Role::Rook, A1))),
        ] {
            let mut game = Game::new(Rules::default(), position_from_fen(fen).unwrap());
            moves.split_whitespace().for_each(|word| game.play(read_move(game.position(), word).unwrap().into()));
            assert_eq!(game.objection(from, to), reason, "{moves} {from}{to}");
        }
    }

    #[test]
    fn no_move_that_a_piece_has_is_called_out_of_its_reach() {
        let mut rng = fastrand::Rng::with_seed(4);
        for _ in 0..20 {
            let mut game = Game::new(Rules::default(), BackRank::random(&mut rng).position());
            while !game.is_over() && game.plies() < 120 {
                let (position, legal) = (game.position(), game.position().legal_moves());
                for from in position.us() & !position.board().pawns() {
                    let piece = position.board().piece_at(from).unwrap();
                    for to in attacks::attacks(from, piece, Bitboard::EMPTY) {
                        let is_legal = legal.iter().any(|m| (m.from(), m.to()) == (Some(from), to));
                        assert!(
                            is_legal || !matches!(game.objection(from, to), OutOfReach(..)),
                            "{from}{to} {position:?}"
                        );
                    }
                }
                game.play(rng.choice(legal).unwrap().into());
            }
        }
    }
}
