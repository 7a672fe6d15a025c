//! What the parts of the window read while they draw, and how they ask for changes.

use std::path::PathBuf;

use egui::{Rect, Ui};
use enterprise_bridge::Link;
use enterprise_engine::{
    device::{Command, Settings, View},
    game::Notation,
    runtime::{Message, Snapshot, Theme},
};
use enterprise_proto::LampSet;
use shakmaty::Square;

use super::{action::Action, files::Document, icons::Icon, link::LinkIntent, widgets};
use crate::{
    hand::{Gesture, Hand},
    text::Text,
};

/// Drawing changes nothing. It collects intents, which the window follows once the frame is laid out.
pub(super) struct Scene<'a> {
    pub text: &'a Text,
    pub snapshot: &'a Snapshot,
    pub view: &'a View,
    pub lit: LampSet,
    pub link: &'a Link,
    pub hand: &'a Hand,
    /// The number of moves after which the board is shown, while that is not the present position.
    pub looking_at: Option<usize>,
    pub intents: Vec<Intent>,
}

pub(super) enum Intent {
    Action(Action),
    Gesture(Gesture),
    /// Touches a square, or returns from an earlier position, which cannot be played on.
    Touch(Square),
    Configure(Settings),
    Link(LinkIntent),
    /// A message that has been agreed to in a dialog.
    Confirmed(Message),
    Notation(Option<Notation>),
    Theme(Theme),
    LookAt(usize),
    /// Plays the move that stands in the move field.
    PlayTyped,
    /// A FEN or the path of a file.
    Paste(String),
    Open(PathBuf),
    Save {
        document: Document,
        path: PathBuf,
        replace: bool,
    },
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<Gesture> for Intent {
    fn from(gesture: Gesture) -> Self {
        Self::Gesture(gesture)
    }
}

impl From<Message> for Intent {
    fn from(message: Message) -> Self {
        Gesture::Send(message).into()
    }
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Message::Command(command).into()
    }
}

impl Scene<'_> {
    pub(super) fn ask(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }

    pub(super) fn allows(&self, action: Action) -> bool {
        action.is_possible(self.view, self.looking_at)
    }

    /// A button over `rect` that bears the action's name, or else an icon.
    pub(super) fn button(&mut self, ui: &mut Ui, rect: Rect, action: Action, icon: Option<Icon>) {
        let (name, enabled) = (action.name(self.text), self.allows(action));
        let mut response = match icon {
            Some(icon) => widgets::icon_button(ui, rect, enabled, icon, &name),
            None => widgets::place(ui, rect, enabled, widgets::button(&name)),
        };
        if action.shortcut(ui.ctx()).is_some() {
            response = response.on_hover_text(action.tooltip(self.text, ui.ctx()));
        }
        if response.clicked() {
            self.ask(action);
        }
    }
}
