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
    /// The device is only the referee, and its keys are locked.
    pub tournament: bool,
}

impl Rules {
    /// A casual game of this variant. Only the Zurich rules bring a clock and a move limit.
    pub fn usual(variant: Variant) -> Self {
        let is_zurich = variant == Variant::Zurich;
        Self {
            variant,
            time_control: is_zurich.then_some(TimeControl::ZURICH),
            move_limit: is_zurich.then_some(100),
            tournament: false,
        }
    }

    pub const fn casual(self) -> Self {
        Self { tournament: false, ..self }
    }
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
    pub const ALL: [Self; 3] = [Self::Standard, Self::Chess960, Self::Zurich];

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
    pub const ZURICH: Self = Self::minutes(30, 10);
    /// The Zurich game without a digital clock.
    pub const ZURICH_ANALOGUE: Self = Self::minutes(45, 0);

    pub const fn minutes(minutes: u32, increment_seconds: u32) -> Self {
        Self { base_seconds: minutes * 60, increment_seconds }
    }

    pub const fn base(self) -> Duration {
        Duration::from_secs(self.base_seconds as u64)
    }

    pub const fn increment(self) -> Duration {
        Duration::from_secs(self.increment_seconds as u64)
    }
}
