//! The chess clock. Whose time runs follows from the device's state, so nothing has to start or stop a side.

use std::time::Duration;

use shakmaty::{ByColor, Color, Position};

use super::{ClockCommand, Device, Handled, Mode, Power, Refusal};
use crate::game::Game;

/// Below this the clock shows tenths.
const TIME_TROUBLE: Duration = Duration::from_secs(10);
/// The computer plans for this many more moves, unless the move limit comes sooner.
const PLANNED_MOVES: u32 = 30;
/// What the computer holds back. On a busy machine each move costs some milliseconds more than planned, and they add up.
const RESERVE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub left: ByColor<Duration>,
    pub state: ClockState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockState {
    /// Until the Start button or the first completed move, since setting up the pieces presses squares too.
    Unstarted,
    Started,
    /// Until the Start button, the next press of a square, or MOVE.
    Paused,
}

impl Clock {
    /// As it stood after the game's last move.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let state = if game.plies() == 0 { ClockState::Unstarted } else { ClockState::Paused };
        Some(Self { left: game.clocks()?, state })
    }

    /// The unit in which this much time is shown: seconds, or tenths in time trouble.
    pub fn resolution(left: Duration) -> Duration {
        if left <= TIME_TROUBLE { Duration::from_millis(100) } else { Duration::from_secs(1) }
    }
}

impl Device {
    /// Nobody's time runs while the computer's move or a take-back is carried out.
    pub(super) fn running_clock(&self) -> Option<Color> {
        let is_started = self.table.clock?.state == ClockState::Started;
        let is_playing = matches!(self.mode, Mode::Entering(_) | Mode::Thinking(_)) && !self.game().is_over();
        (is_started && is_playing && self.power == Power::On).then(|| self.game().position().turn())
    }

    /// Takes the time since the last input off the running clock.
    pub(super) fn charge_clock(&mut self, passed: Duration) {
        let (Some(side), Some(clock)) = (self.running_clock(), &mut self.table.clock) else { return };
        clock.left[side] = clock.left[side].saturating_sub(passed);
        if clock.left[side].is_zero() {
            self.begin_input();
            self.declare(self.game().ending_by_flag(side));
        }
    }

    /// When the time shown next changes. The last such moment is the flag's fall.
    pub(super) fn clock_deadline(&self) -> Option<Duration> {
        let left = self.table.clock?.left[self.running_clock()?];
        let into_unit = left.as_nanos().saturating_sub(1) % Clock::resolution(left).as_nanos() + 1;
        Some(self.now.elapsed + Duration::from_nanos(into_unit as u64))
    }

    /// The move that `side` has just made presses the clock.
    pub(super) fn press_clock(&mut self, side: Color) {
        let (Some(control), Some(clock)) = (self.game().rules().time_control, &mut self.table.clock) else { return };
        clock.state = ClockState::Started;
        clock.left[side] += control.increment();
        // Whole milliseconds are what a game stores.
        let left = Duration::from_millis(clock.left[side].as_millis() as u64);
        self.table.game_mut().record_clock(left);
    }

    /// After moves have been taken back, each side has the time that it had then.
    pub(super) fn rewind_clock(&mut self) {
        if let (Some(left), Some(clock)) = (self.game().clocks(), &mut self.table.clock) {
            clock.left = left;
        }
    }

    pub(super) fn pause_clock(&mut self) {
        self.shift_clock(ClockState::Started, ClockState::Paused);
    }

    pub(super) fn resume_clock(&mut self) {
        self.shift_clock(ClockState::Paused, ClockState::Started);
    }

    /// A thinking computer has no square to press.
    pub(super) fn resume_clock_if_thinking(&mut self) {
        if self.is_thinking() {
            self.resume_clock();
        }
    }

    pub(super) fn work_clock(&mut self, command: ClockCommand) -> Handled {
        self.ensure_game_goes_on()?;
        let clock = self.table.clock.as_mut().ok_or(Refusal::NoClock)?;
        match command {
            ClockCommand::Start => clock.state = ClockState::Started,
            ClockCommand::Pause => self.pause_clock(),
            ClockCommand::Correct(side, left) => {
                clock.left[side] = left;
                self.stop_pondering();
                if self.is_thinking() && side == self.table.computer {
                    self.think(None);
                }
            }
        }
        Ok(())
    }

    /// The computer's time for its next move, if the game has a clock.
    pub(super) fn allowance(&self, level_time: Duration) -> Option<Duration> {
        let (clock, control) = (self.table.clock?, self.game().rules().time_control?);
        let left = clock.left[self.table.computer];
        let usable = left.saturating_sub(RESERVE.min(left * 7 / 8));
        let moves = self.game().plies_to_move_limit().map_or(PLANNED_MOVES, |plies| (plies / 2 + 1).min(PLANNED_MOVES));
        let share = (usable / moves + control.increment() * 3 / 4).min(usable / 2);
        Some(if clock.state == ClockState::Unstarted { share.min(level_time) } else { share })
    }

    fn shift_clock(&mut self, from: ClockState, to: ClockState) {
        if let Some(clock) = self.table.clock.as_mut().filter(|clock| clock.state == from) {
            clock.state = to;
        }
    }
}
