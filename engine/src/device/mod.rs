//! The chess computer as a pure state machine: `(input, now) → effects`.
//!
//! It has no thread, file or clock. Whoever runs it feeds it [`Input`]s, runs the search that
//! [`Device::wanted_search`] names, and calls again by [`Device::deadline`]. Lamps and the prompt are
//! computed from the state. Rule numbers are those of `docs/device.md`.

mod arranging;
mod case;
mod clock;
mod commands;
mod display;
mod drafting;
mod entering;
mod factory_test;
mod foresight;
mod guiding;
mod input;
mod job;
mod lamps;
pub mod lesson;
mod link;
mod plan;
mod power;
mod presses;
mod prompt;
mod set_up;
mod settings;
mod stored;
mod table;
mod thinking;
mod view;

use std::{mem, time::Duration};

use enterprise_proto::{Contact, Key, Switch};
use shakmaty::{Board, Position};

pub use case::{Orientation, key_piece, piece_key};
pub use clock::{Clock, ClockState};
pub use input::{ClockCommand, Command, Edit, Effect, Input, Link, Moment, Power, Tone};
pub use job::{SearchId, WantedSearch};
pub use plan::{Plan, Start};
pub use prompt::{Instruction, Prompt, Refusal, Remark};
pub use settings::{Mover, Rival, Settings};
pub use stored::StoredDevice;
pub use table::COMPUTER_NAME;
pub use view::{Activity, Offer, View};

use self::{
    arranging::Arranging, display::Display, drafting::Drafting, entering::Entering, guiding::Guiding, set_up::SetUp,
    table::Table, thinking::Thinking,
};
use crate::{game::Game, opponent::Level};

#[derive(Clone, Debug)]
pub struct Device {
    power: Power,
    settings: Settings,
    /// The level that NEW GAME returns to from level H.
    playing_level: Level,
    table: Table,
    mode: Mode,
    /// Borrows the lamps from the mode until the next input.
    display: Option<Display>,
    remark: Option<Remark>,
    /// Whether a real board is attached.
    has_board: bool,
    rng: fastrand::Rng,
    last_search: SearchId,
    now: Moment,
    effects: Vec<Effect>,
}

#[derive(Clone, Debug)]
enum Mode {
    /// The player's turn, or the game is over.
    Entering(Entering),
    Thinking(Thinking),
    Guiding(Guiding),
    SettingUp(SetUp),
    Arranging(Arranging),
    Drafting(Drafting),
}

impl Default for Mode {
    fn default() -> Self {
        Self::Entering(Entering::default())
    }
}

/// A refusal gets the error tone, and its reason goes into the prompt.
type Handled = Result<(), Refusal>;

impl Device {
    /// A device that is switched off and has nothing saved.
    pub fn new(seed: u64) -> Self {
        Self {
            power: Power::Off,
            settings: Settings::default(),
            playing_level: Level::default(),
            table: Table::default(),
            mode: Mode::default(),
            display: None,
            remark: None,
            has_board: false,
            rng: fastrand::Rng::with_seed(seed),
            last_search: SearchId::default(),
            now: Moment::default(),
            effects: Vec::new(),
        }
    }

    pub fn handle(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        let passed = now.elapsed.saturating_sub(mem::replace(&mut self.now, now).elapsed);
        self.charge_clock(passed);
        let handled = match input {
            Input::Power(power) => {
                self.switch_to(power);
                Ok(())
            }
            Input::Link(link) => {
                self.note_link(link);
                Ok(())
            }
            Input::Command(command) => self.obey(command),
            _ if self.power != Power::On => Ok(()),
            Input::Contact(Contact::Down(switch)) => self.press(switch),
            Input::Contact(Contact::Up(switch)) => {
                self.display.take_if(|display| display.is_held_by(switch));
                Ok(())
            }
            Input::Progress(id, report) => {
                self.update_job(id, |job| job.progress(report));
                Ok(())
            }
            Input::Finished(id, report) => {
                self.update_job(id, |job| job.finish(report));
                Ok(())
            }
            Input::Tick => Ok(()),
        };
        if let Err(refusal) = handled {
            self.refuse(refusal);
        }
        if self.power == Power::On {
            self.move_on();
        }
        mem::take(&mut self.effects)
    }

    /// The search that should be running. Any other is no longer wanted, and its reports are ignored.
    pub fn wanted_search(&self) -> Option<WantedSearch<'_>> {
        let job = match &self.mode {
            _ if self.power != Power::On => None,
            Mode::Entering(entering) => entering.foresight.job(),
            Mode::Thinking(thinking) => Some(&thinking.job),
            _ => None,
        };
        job?.wanted(self.is_hurried())
    }

    /// When the device next changes with no input but [`Input::Tick`].
    pub fn deadline(&self) -> Option<Duration> {
        let now = self.now.elapsed;
        let of_mode = match &self.mode {
            _ if self.power != Power::On => return None,
            Mode::Thinking(thinking) => thinking.deadline(),
            Mode::SettingUp(set_up) => set_up.test.and_then(|test| test.deadline(now)),
            _ => None,
        };
        of_mode
            .into_iter()
            .chain(self.display.and_then(|display| display.deadline(now)))
            .chain(self.clock_deadline())
            .min()
    }

    /// When the time for the move that the computer is thinking about is up.
    pub fn move_due(&self) -> Option<Duration> {
        if let Mode::Thinking(thinking) = &self.mode { thinking.job.due() } else { None }
    }

    pub fn is_thinking(&self) -> bool {
        self.power == Power::On && matches!(self.mode, Mode::Thinking(_))
    }

    /// Whether the last input is still unanswered, for want of a report from the search.
    pub fn owes_an_answer(&self) -> bool {
        matches!(self.display, Some(Display::AwaitingHint)) || self.is_hurried()
    }

    fn is_hurried(&self) -> bool {
        self.is_thinking() && matches!(&self.mode, Mode::Thinking(thinking) if thinking.is_hurried())
    }

    fn press(&mut self, switch: Switch) -> Handled {
        let previous = self.begin_input();
        // Levels that are only stepped through on the way to H were never played.
        if switch != Key::Level.into() && self.settings.level != Level::PROBLEMS {
            self.playing_level = self.settings.level;
        }
        if matches!(switch, Switch::Square(_)) && !matches!(self.mode, Mode::Arranging(_) | Mode::SettingUp(_)) {
            self.resume_clock();
        }
        match (&self.mode, switch) {
            (_, Switch::Key(key)) if self.is_locked(key) => Err(Refusal::Tournament),
            (Mode::SettingUp(set_up), _) => self.press_while_setting_up(set_up.clone(), switch, previous),
            (_, Switch::Key(Key::NewGame)) => {
                self.new_game();
                Ok(())
            }
            (_, Switch::Key(Key::Sound)) => {
                self.settings.sound = !self.settings.sound;
                self.remark = Some(Remark::Sound(self.settings.sound));
                self.acknowledge()
            }
            (Mode::Entering(entering), _) => self.press_while_entering(entering.selection, switch, previous),
            (Mode::Thinking(_), _) => self.press_while_thinking(switch, previous),
            (Mode::Drafting(drafting), _) => self.press_while_drafting(drafting.clone(), switch),
            (&Mode::Arranging(arranging), _) => self.press_while_arranging(arranging, switch),
            (&Mode::Guiding(guiding), _) => self.press_while_guiding(guiding, switch),
        }
    }

    /// In a tournament game the device is only the referee.
    fn is_locked(&self, key: Key) -> bool {
        let is_harmless = match self.mode {
            Mode::Drafting(_) => key == Key::TakeBack,
            Mode::Arranging(_) => !matches!(key, Key::NewGame | Key::Move),
            _ => key_piece(key).is_some(),
        };
        self.game().rules().tournament && key != Key::Sound && !is_harmless
    }

    /// Any input ends a display and outdates the remark. Returns the display, for keys that step through one.
    fn begin_input(&mut self) -> Option<Display> {
        self.remark = None;
        self.display.take()
    }

    /// Does what has become due through a search's report or the passing of time.
    fn move_on(&mut self) {
        self.look_ahead();
        self.conclude_thinking();
        self.refresh_display();
    }

    fn game(&self) -> &Game {
        &self.table.game
    }

    /// The pieces that the player has in front of them.
    fn board(&self) -> &Board {
        match &self.mode {
            Mode::SettingUp(set_up) => set_up.board(),
            _ => self.game().position().board(),
        }
    }

    fn sound(&mut self, tone: Tone) {
        if self.settings.sound && self.power == Power::On {
            self.effects.push(Effect::Tone(tone));
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.remark = Some(Remark::Refused(refusal));
        self.sound(Tone::Error);
    }

    /// Accepts a press with the usual beep.
    fn acknowledge(&mut self) -> Handled {
        self.sound(Tone::Press);
        Ok(())
    }
}
