use std::ops::{Add, Neg, Sub};

/// The worth of a position to the side to move: centipawns, or a distance to mate.
///
/// ```
/// use enterprise_engine::search::Score;
///
/// assert!(Score::mate_in(1) > Score::mate_in(3));
/// assert!(Score::mate_in(3) > Score::centipawns(5_000));
/// assert_eq!(Score::mate_in(3).moves_to_mate(), Some(2));
/// assert_eq!((-Score::mate_in(3)).moves_to_mate(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i32);

impl Score {
    pub const DRAW: Self = Self(0);
    pub(super) const INFINITE: Self = Self(Self::MATE + 1);

    const MATE: i32 = 32_000;
    const MAX_CENTIPAWNS: i32 = 30_000;

    /// Saturates well short of the mate scores.
    pub const fn centipawns(cp: i32) -> Self {
        if cp.unsigned_abs() > Self::MAX_CENTIPAWNS as u32 {
            Self(Self::MAX_CENTIPAWNS * cp.signum())
        } else {
            Self(cp)
        }
    }

    /// The side to move mates in this many plies.
    pub const fn mate_in(plies: usize) -> Self {
        Self(Self::MATE - plies as i32)
    }

    /// The number of moves in which the side to move mates, if it does.
    pub fn moves_to_mate(self) -> Option<u8> {
        self.is_win().then(|| ((Self::MATE - self.0 + 1) / 2) as u8)
    }

    /// By how much this score exceeds `other`.
    pub const fn above(self, other: Self) -> i32 {
        self.0 - other.0
    }

    /// Halfway to `other`, unless either is a mate.
    pub(super) const fn towards(self, other: Self) -> Self {
        if self.is_mate() || other.is_mate() { self } else { Self(self.0.midpoint(other.0)) }
    }

    /// Whether either side mates.
    pub const fn is_mate(self) -> bool {
        self.is_win() || self.is_loss()
    }

    pub(super) const fn is_win(self) -> bool {
        self.0 > Self::MAX_CENTIPAWNS
    }

    pub(super) const fn is_loss(self) -> bool {
        self.0 < -Self::MAX_CENTIPAWNS
    }

    /// The form kept in the hash table, where a mate counts from the node at `ply` instead of from the root.
    pub(super) const fn to_stored(self, ply: usize) -> i16 {
        self.hastened(ply as i32).0 as i16
    }

    pub(super) const fn from_stored(stored: i16, ply: usize) -> Self {
        Self(stored as i32).hastened(-(ply as i32))
    }

    const fn hastened(self, plies: i32) -> Self {
        if self.is_mate() { Self(self.0 + plies * self.0.signum()) } else { self }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, margin: i32) -> Self {
        Self(self.0 + margin)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, margin: i32) -> Self {
        Self(self.0 - margin)
    }
}

/// The scores that matter to a search: those above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: Score(-Score::INFINITE.0), beta: Score::INFINITE };

    /// The null window that only asks whether a score is above `alpha`.
    pub(super) fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }
}

/// The window as the other side sees it.
impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
