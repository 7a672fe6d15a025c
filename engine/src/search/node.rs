use shakmaty::{Chess, EnPassantMode, Move, Position, zobrist::Zobrist64};

/// A position in the search tree.
pub(super) struct Node {
    pub position: Chess,
    pub key: u64,
    /// The distance from the root.
    pub ply: usize,
    /// How many plies back this position may have stood before.
    pub reversible_plies: usize,
    pub in_check: bool,
    /// The move that led here: none at the root, or after a pass.
    pub last_move: Option<Move>,
}

impl Node {
    pub(super) fn root(position: &Chess, earlier_positions: usize) -> Self {
        Self {
            position: position.clone(),
            key: key_of(position),
            ply: 0,
            reversible_plies: earlier_positions,
            in_check: position.is_check(),
            last_move: None,
        }
    }

    pub(super) fn after(&self, m: Move) -> Self {
        let updated = self.position.update_zobrist_hash(Zobrist64(self.key), m, EnPassantMode::Legal);
        let mut position = self.position.clone();
        position.play_unchecked(m);
        Self {
            key: updated.map_or_else(|| key_of(&position), u64::from),
            ply: self.ply + 1,
            reversible_plies: if m.is_zeroing() { 0 } else { self.reversible_plies + 1 },
            in_check: position.is_check(),
            last_move: Some(m),
            position,
        }
    }

    /// The node after a null move, unless passing would leave an impossible position.
    pub(super) fn after_pass(&self) -> Option<Self> {
        let position = self.position.clone().swap_turn().ok()?;
        Some(Self { ply: self.ply + 1, ..Self::root(&position, 0) })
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
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}
