//! The Learn tab: the list of lessons, and during one the device with its text beside it.

mod catalogue;
mod panel;

use enterprise_engine::{device::lesson::Place, runtime::Message};

pub(super) use self::{
    catalogue::show as show_catalogue,
    panel::{onwards, show as show_panel},
};
use super::{Window, action::Tab};
use crate::hand::Gesture;

impl Window {
    pub(super) fn teach(&mut self, place: Place) {
        self.play.show_the_present();
        self.gesture(Gesture::Send(Message::Teach(place)));
    }

    /// Whether a lesson has the board, and this is something that happens within it.
    pub(super) fn is_for_the_lesson(&self, gesture: &Gesture) -> bool {
        let is_about_a_game = match gesture {
            Gesture::Send(Message::Command(command)) => command.is_about_a_game(),
            Gesture::Send(Message::Resume(_)) => true,
            _ => false,
        };
        self.tab == Tab::Learn && self.console.snapshot().lesson.is_some() && !is_about_a_game
    }

    /// Gives the board back to the game once the tab is left, and remembers each lesson that is finished.
    pub(super) fn watch_lesson(&mut self) {
        let snapshot = self.console.snapshot();
        let Some(lesson) = &snapshot.lesson else { return };
        let id = &lesson.place.lesson().id;
        if lesson.is_step_done && lesson.place.is_last_step() && !snapshot.preferences.finished_lessons.contains(id) {
            self.prefer(|preferences| _ = preferences.finished_lessons.insert(id.clone()));
        }
        if self.tab != Tab::Learn {
            self.tell(Message::EndLesson);
        }
    }
}
