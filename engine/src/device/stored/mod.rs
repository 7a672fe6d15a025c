//! The device's state as it is stored (rule 25). Restoring checks that the parts fit together.

mod mode;

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use self::mode::{StoredDisplay, StoredHome, StoredMode};
use super::{
    Clock, ClockState, Device, Moment, Orientation, Power, Settings,
    display::Display,
    table::{Origin, Table},
};
use crate::{
    files::{GameId, Spelt},
    game::Game,
    opponent::Level,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredDevice {
    power: Power,
    settings: Settings,
    playing_level: Level,
    origin: Origin,
    kept_as: Option<GameId>,
    orientation: Orientation,
    computer: Spelt<Color>,
    multi_move: bool,
    plays_to_win: bool,
    home: StoredHome,
    clock: Option<StoredClock>,
    mode: StoredMode,
    display: Option<StoredDisplay>,
    game: Arc<Game>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredClock {
    white_ms: u64,
    black_ms: u64,
    is_started: bool,
}

impl From<Clock> for StoredClock {
    fn from(clock: Clock) -> Self {
        let ByColor { white, black } = clock.left.map(|left| left.as_millis() as u64);
        Self { white_ms: white, black_ms: black, is_started: clock.state != ClockState::Unstarted }
    }
}

/// A stored clock stands still.
impl From<StoredClock> for Clock {
    fn from(StoredClock { white_ms, black_ms, is_started }: StoredClock) -> Self {
        let left = ByColor { white: white_ms, black: black_ms }.map(Duration::from_millis);
        Self { left, state: if is_started { ClockState::Paused } else { ClockState::Unstarted } }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the move in progress does not fit the game")]
pub struct Misfit;

impl StoredDevice {
    /// The game on the board, if anything would be lost with it.
    pub fn game_worth_keeping(&self) -> Option<&Arc<Game>> {
        Some(&self.game).filter(|game| self.origin.is_worth_keeping(game))
    }
}

impl Device {
    pub fn store(&self) -> StoredDevice {
        let Table { ref game, origin, clock, home, kept_as, orientation, computer, multi_move, plays_to_win } =
            self.table;
        StoredDevice {
            power: self.power,
            settings: self.settings,
            playing_level: self.playing_level,
            origin,
            kept_as,
            orientation,
            computer: Spelt(computer),
            multi_move,
            plays_to_win,
            home: home.into(),
            clock: clock.map(StoredClock::from),
            mode: StoredMode::from(&self.mode),
            display: self.display.and_then(StoredDisplay::of),
            game: Arc::clone(game),
        }
    }

    pub fn restore(stored: StoredDevice, seed: u64, now: Moment) -> Result<Self, Misfit> {
        let table = Table {
            game: stored.game,
            origin: stored.origin,
            clock: stored.clock.map(Clock::from),
            home: stored.home.into(),
            kept_as: stored.kept_as,
            orientation: stored.orientation,
            computer: stored.computer.0,
            multi_move: stored.multi_move,
            plays_to_win: stored.plays_to_win,
        };
        let StoredDevice { power, settings, playing_level, .. } = stored;
        let display = stored.display.map(Display::from);
        let mut device = Self { power, settings, playing_level, table, display, now, ..Self::new(seed) };
        device.mode = device.restore_mode(stored.mode).ok_or(Misfit)?;
        device.resume_clock_if_thinking();
        Ok(device)
    }
}
