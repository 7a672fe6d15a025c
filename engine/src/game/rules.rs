//! The rules that a game is played under.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub variant: Variant,
    pub time_control: Option<TimeControl>,
    /// The game is drawn after Black's move with this number, unless that move mates.
    pub move_limit: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variant {
    #[default]
    Standard,
    Chess960,
    /// Chess960 from a position that the players draft, written in the Zurich notation.
    Zurich,
}

impl Variant {
    pub const fn is_chess960(self) -> bool {
        !matches!(self, Self::Standard)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    pub base_seconds: u32,
    /// Added after each move.
    pub increment_seconds: u32,
}

impl TimeControl {
    pub const fn base(self) -> Duration {
        Duration::from_secs(self.base_seconds as u64)
    }

    pub const fn increment(self) -> Duration {
        Duration::from_secs(self.increment_seconds as u64)
    }
}
