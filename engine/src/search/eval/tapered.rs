use std::ops::{Add, AddAssign, Mul, Sub};

use shakmaty::Board;

/// The phase of a board with all its pieces.
const OPENING: i32 = 24;

/// Centipawns in the middlegame and in the endgame.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tapered(pub i32, pub i32);

impl Tapered {
    /// Mixes the two values by the pieces left on `board`.
    pub(super) fn blend(self, board: &Board) -> i32 {
        let minors = (board.knights() | board.bishops()).count();
        let phase = OPENING.min((minors + 2 * board.rooks().count() + 4 * board.queens().count()) as i32);
        (self.0 * phase + self.1 * (OPENING - phase)) / OPENING
    }
}

impl Add for Tapered {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Tapered {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Tapered {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i32> for Tapered {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}
