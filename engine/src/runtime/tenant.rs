//! Who has the board: the game, or a lesson.

use super::session::Session;
use crate::device::{
    Command, Input, Power,
    lesson::{Place, Tutor},
};

#[derive(Default)]
pub(super) enum Tenant {
    #[default]
    Game,
    /// The game's device is held as by SAVE, and `power` is where its switch stood.
    Lesson { tutor: Box<Tutor>, power: Power },
}

impl Session {
    /// Passes an input from a board or the window to whoever it is for.
    pub(super) fn route(&mut self, input: Input) {
        match (&self.tenant, &input) {
            (Tenant::Game, _) => self.feed(input),
            (_, Input::Link(_) | Input::Command(Command::Configure(_))) => {
                self.feed(input.clone());
                self.feed_tutor(input);
            }
            (_, Input::Command(command)) if command.is_about_a_game() => {
                self.end_lesson();
                self.feed(input);
            }
            _ => self.feed_tutor(input),
        }
    }

    pub(super) fn teach(&mut self, place: Place) {
        match &mut self.tenant {
            Tenant::Lesson { tutor, .. } => tutor.turn_to(place),
            Tenant::Game => {
                let power = self.device.view().power;
                if power == Power::On {
                    self.feed(Input::Power(Power::Save));
                }
                self.tenant = Tenant::Lesson { tutor: Box::new(Tutor::new(place, &self.device)), power };
            }
        }
        self.feed_tutor(Input::Tick);
    }

    pub(super) fn end_lesson(&mut self) {
        if let Tenant::Lesson { power, .. } = std::mem::take(&mut self.tenant) {
            self.device.rearrange();
            self.feed(Input::Power(power));
        }
    }

    /// When whoever has the board next changes by itself.
    pub(super) fn deadline(&self) -> Option<std::time::Duration> {
        match &self.tenant {
            Tenant::Game => self.device.deadline(),
            Tenant::Lesson { tutor, .. } => tutor.deadline(),
        }
    }

    fn feed_tutor(&mut self, input: Input) {
        let now = self.now();
        if let Tenant::Lesson { tutor, .. } = &mut self.tenant {
            self.tones.extend(tutor.handle(input, now));
        }
    }
}
