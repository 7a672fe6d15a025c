//! The yes-or-no question that the search answers at every position.

use crate::search::MoveId;

/// Whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Attacker,
    Defender,
}

/// How far a search may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reach {
    /// The attacker's moves, the mating move included.
    pub moves: u8,
    pub breadth: Breadth,
}

/// Which of the attacker's moves are tried. The defender's always all are, so a mate that is found is real.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Breadth {
    /// Those of a proof with about `2^(this / 4)` lines or fewer.
    Narrow(u8),
    Full,
}

impl Reach {
    pub(super) const fn full(moves: u8) -> Self {
        Self { moves, breadth: Breadth::Full }
    }

    /// What is left after a try that the defender has about `replies` answers to, unless it is too broad.
    pub(super) fn after_try(self, replies: f32) -> Option<Self> {
        let breadth = match self.breadth {
            Breadth::Narrow(lines) => Breadth::Narrow(lines.checked_sub((4.0 * replies.log2()).round() as u8)?),
            Breadth::Full => Breadth::Full,
        };
        // Nothing is to be saved in a search as small as that for a mate in two.
        Some(if self.moves <= 3 { Self::full(self.moves - 1) } else { Self { moves: self.moves - 1, breadth } })
    }
}

/// Whether the attacker mates within some reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Verdict {
    pub is_mate: bool,
    /// The move with which the side to move gets its way.
    pub lead: Option<MoveId>,
}

impl Verdict {
    pub(super) const NO_MATE: Self = Self { is_mate: false, lead: None };
}
