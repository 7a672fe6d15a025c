//! The 16 levels.

use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};

const NAMES: &[u8; 16] = b"12345678ABCDEFGH";
const SECONDS_A_MOVE: [u64; 15] = [1, 3, 5, 10, 15, 20, 30, 45, 60, 90, 150, 240, 360, 600, 3600];

/// A level: 1 to 8 and A to G give the time for a move, and H solves problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Level(u8);

impl Level {
    pub const PROBLEMS: Self = Self(15);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::PROBLEMS.0).map(Self)
    }

    /// 0 for level 1, up to 15 for level H.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The level after this one; after H comes 1.
    pub const fn next(self) -> Self {
        Self((self.0 + 1) % NAMES.len() as u8)
    }

    /// The average time for a move. Level H has none.
    pub fn time(self) -> Option<Duration> {
        SECONDS_A_MOVE.get(usize::from(self.0)).copied().map(Duration::from_secs)
    }
}

/// Level 2.
impl Default for Level {
    fn default() -> Self {
        Self(1)
    }
}

impl From<Level> for char {
    fn from(level: Level) -> Self {
        NAMES[usize::from(level.0)].into()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no level {0}")]
pub struct UnknownLevel(char);

impl TryFrom<char> for Level {
    type Error = UnknownLevel;

    fn try_from(name: char) -> Result<Self, UnknownLevel> {
        Self::all().find(|&level| char::from(level) == name).ok_or(UnknownLevel(name))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}
