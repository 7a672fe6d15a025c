use shakmaty::{CastlingSide, Color, Move, Piece, Square};

/// A piece on a square.
pub(super) type Placed = (Piece, Square);

/// What a move does to the board. Hash keys and the network's sums both follow it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    pub lifted: Placed,
    pub placed: Placed,
    pub besides: Besides,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Besides {
    Nothing,
    Captured(Placed),
    CastledRook { lifted: Placed, placed: Placed },
}

impl Change {
    pub(super) fn of(m: Move, us: Color) -> Self {
        match m {
            Move::Normal { role, from, capture, to, promotion } => Self {
                lifted: (role.of(us), from),
                placed: (promotion.unwrap_or(role).of(us), to),
                besides: capture.map_or(Besides::Nothing, |victim| Besides::Captured((victim.of(!us), to))),
            },
            Move::EnPassant { from, to } => Self {
                lifted: (us.pawn(), from),
                placed: (us.pawn(), to),
                besides: Besides::Captured(((!us).pawn(), Square::from_coords(to.file(), from.rank()))),
            },
            Move::Castle { king, rook } => {
                let side = CastlingSide::from_queen_side(rook < king);
                Self {
                    lifted: (us.king(), king),
                    placed: (us.king(), side.king_to(us)),
                    besides: Besides::CastledRook { lifted: (us.rook(), rook), placed: (us.rook(), side.rook_to(us)) },
                }
            }
            Move::Put { .. } => unreachable!("chess has no drops"),
        }
    }

    /// Calls `visit` for each piece that comes or goes.
    pub(super) fn for_each(self, mut visit: impl FnMut(Placed)) {
        visit(self.lifted);
        visit(self.placed);
        match self.besides {
            Besides::Nothing => {}
            Besides::Captured(victim) => visit(victim),
            Besides::CastledRook { lifted, placed } => {
                visit(lifted);
                visit(placed);
            }
        }
    }
}
