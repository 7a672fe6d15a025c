//! What the parts of the window read while they draw, and how they ask for changes.

use std::path::PathBuf;

use egui::{Rect, Response, Ui};
use enterprise_bridge::Link;
use enterprise_engine::{
    device::{Command, Settings, View, lesson::Place},
    game::{Game, Notation},
    runtime::{Language, Message, Snapshot, Theme},
};
use enterprise_proto::LampSet;
use shakmaty::Square;

use super::{
    action::{Action, Step},
    files::{Document, Wanted},
    icons::Icon,
    link::LinkIntent,
    review,
    sight::Sight,
    solve, tournament, widgets,
};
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
    pub sight: Sight,
    pub intents: Vec<Intent>,
}

pub(super) enum Intent {
    Action(Action),
    Gesture(Gesture),
    /// Touches a square, or returns from an earlier position, which cannot be played on.
    Touch(Square),
    Configure(Settings),
    Link(LinkIntent),
    Desk(tournament::Request),
    Review(review::Request),
    Solve(solve::Request),
    Teach(Place),
    /// A message that has been agreed to in a dialog.
    Confirmed(Message),
    Notation(Option<Notation>),
    /// Makes this program the opponent.
    OutsideEngine(PathBuf),
    Theme(Theme),
    /// Without one, the system's.
    Language(Option<Language>),
    LookAt(usize),
    /// Plays the move that stands in the move field.
    PlayTyped,
    /// Games, a FEN or the paths of files.
    Paste(String),
    /// Asks for a file to open.
    Choose(Wanted),
    /// Opens a file of games.
    Open(PathBuf),
    /// Turns the Games tab to the source with this number.
    ShowSource(usize),
    /// Asks where to save.
    Export(Document),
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
        action.is_possible(self.view, self.looking_at, self.sight)
    }

    /// For moves that belong to no game.
    pub(super) fn notation(&self) -> Notation {
        self.snapshot.preferences.notation.unwrap_or(self.text.notation())
    }

    pub(super) fn notation_for(&self, game: &Game) -> Notation {
        self.text.notation_for(game, self.snapshot.preferences.notation)
    }

    /// A button over `rect` that bears the action's name, or else an icon.
    pub(super) fn button(&mut self, ui: &mut Ui, rect: Rect, action: Action, icon: Option<Icon>) {
        let (name, enabled) = (action.name(self.text), self.allows(action));
        let response = match icon {
            Some(icon) => widgets::icon_button(ui, rect, enabled, icon, &name),
            None => widgets::place(ui, rect, enabled, widgets::button(&name)),
        };
        self.offer(response, action);
    }

    /// A button as wide as the action's name, next in the layout of `ui`.
    pub(super) fn next_button(&mut self, ui: &mut Ui, action: Action) {
        let response = ui.add_enabled(self.allows(action), widgets::button(&action.name(self.text)));
        self.offer(response, action);
    }

    /// The row of buttons that step through a game and flip its board.
    pub(super) fn step_buttons(&mut self, ui: &mut Ui, row: Rect) {
        let icons = [
            (Action::Look(Step::First), Icon::FIRST),
            (Action::Look(Step::Back), Icon::BACK),
            (Action::Look(Step::Forward), Icon::FORWARD),
            (Action::Look(Step::Last), Icon::LAST),
            (Action::Flip, Icon::FLIP),
        ];
        for ((action, icon), rect) in icons.into_iter().zip(widgets::cells::<5>(row, 8.0)) {
            self.button(ui, rect, action, Some(icon));
        }
    }

    fn offer(&mut self, mut response: Response, action: Action) {
        if action.shortcut(self.text, &response.ctx).is_some() {
            let tooltip = action.tooltip(self.text, &response.ctx);
            response = response.on_hover_text(tooltip);
        }
        if response.clicked() {
            self.ask(action);
        }
    }
}
