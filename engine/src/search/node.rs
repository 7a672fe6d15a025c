use shakmaty::{
    ByColor, Chess, Move, Position, Role,
    zobrist::{Zobrist64, ZobristValue},
};

use super::{
    change::{Change, Placed},
    history::Footprint,
    scramble,
};

/// A position in the search tree.
pub(super) struct Node {
    pub position: Chess,
    pub key: u64,
    pub parts: Keys,
    /// The distance from the root.
    pub ply: usize,
    /// How many plies back this position may have stood before.
    pub reversible_plies: usize,
    pub in_check: bool,
    /// The move that led here: none at the root, or after a pass.
    pub last_move: Option<Move>,
    /// The last moves, the latest first.
    pub trail: [Footprint; 4],
}

/// The hash keys of the parts of a position, which together make its key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Keys {
    pub pawns: u64,
    /// Of everything but pawns.
    pub pieces: ByColor<u64>,
    /// Of the side to move and the castling rights.
    rights: u64,
}

impl Keys {
    fn toggle(&mut self, (piece, square): Placed) {
        let part = if piece.role == Role::Pawn { &mut self.pawns } else { &mut self.pieces[piece.color] };
        *part ^= Zobrist64::zobrist_for_piece(square, piece).0;
    }

    const fn combined(self) -> u64 {
        self.pawns ^ self.pieces.white ^ self.pieces.black ^ self.rights
    }
}

impl Node {
    pub(super) fn root(position: &Chess, earlier_positions: usize) -> Self {
        let mut parts = Keys::default();
        position.board().iter().for_each(|(square, piece)| parts.toggle((piece, square)));
        Self { reversible_plies: earlier_positions, ..Self::new(position.clone(), parts) }
    }

    /// The node after `m`, which makes `change`. `foresee` is told early what its key will most likely be.
    #[inline]
    pub(super) fn after(&self, m: Move, change: Change, foresee: impl FnOnce(u64)) -> Self {
        let mut parts = self.parts;
        change.for_each(|placed| parts.toggle(placed));
        foresee(parts.combined() ^ Zobrist64::zobrist_for_white_turn().0);
        let mut position = self.position.clone();
        position.play_unchecked(m);
        Self {
            ply: self.ply + 1,
            reversible_plies: if m.is_zeroing() { 0 } else { self.reversible_plies + 1 },
            last_move: Some(m),
            trail: self.trail_after(Footprint::of(self.position.turn(), m)),
            ..Self::new(position, parts)
        }
    }

    /// The node after a null move, unless passing would leave an impossible position.
    pub(super) fn after_pass(&self) -> Option<Self> {
        let position = self.position.clone().swap_turn().ok()?;
        Some(Self { ply: self.ply + 1, trail: self.trail_after(Footprint::NONE), ..Self::new(position, self.parts) })
    }

    /// A node with no past. `parts` need only be right for the pieces.
    #[inline(always)]
    fn new(position: Chess, mut parts: Keys) -> Self {
        let turn = position.turn().fold_wb(Zobrist64::zobrist_for_white_turn().0, 0);
        parts.rights = turn ^ scramble(position.castles().castling_rights().0);
        let en_passant = position.maybe_ep_square().and_then(|_| position.legal_ep_square());
        Self {
            key: parts.combined() ^ en_passant.map_or(0, |to| Zobrist64::zobrist_for_en_passant_file(to.file()).0),
            parts,
            ply: 0,
            reversible_plies: 0,
            in_check: position.is_check(),
            last_move: None,
            trail: [Footprint::NONE; 4],
            position,
        }
    }

    const fn trail_after(&self, latest: Footprint) -> [Footprint; 4] {
        [latest, self.trail[0], self.trail[1], self.trail[2]]
    }

    /// Whether the side to move has more than king and pawns.
    pub(super) fn has_pieces(&self) -> bool {
        self.position.us().without(self.position.board().pawns()).more_than_one()
    }

    /// Whether the side to move is the one that the search is choosing a move for.
    pub(super) const fn is_own_turn(&self) -> bool {
        self.ply.is_multiple_of(2)
    }
}

pub(super) fn key_of(position: &Chess) -> u64 {
    Node::root(position, 0).key
}
