//! What must not happen by a slip of the mouse: leaving a tournament game, and resigning for the wrong person.

use egui::Ui;
use enterprise_engine::{
    device::{Activity, Command, Power, View},
    runtime::Message,
};
use enterprise_proto::Key;
use shakmaty::Color;

use super::{
    scene::{Intent, Scene},
    widgets,
};
use crate::hand::Gesture;

/// A message that waits for a yes.
pub(super) struct Confirmation {
    topic: &'static str,
    message: Message,
}

impl Confirmation {
    /// In a tournament game the device's keys are locked, and this is the way past that.
    pub(super) fn needed_for(gesture: &Gesture, view: &View) -> Option<Self> {
        let is_playing = matches!(view.activity, Activity::Entering { .. });
        let message = match gesture {
            _ if !view.game.rules().tournament => return None,
            Gesture::Hold(Key::NewGame) | Gesture::Tap(Key::NewGame) => Message::Command(Command::NewGame),
            Gesture::Hold(Key::TakeBack) | Gesture::Tap(Key::TakeBack) if is_playing => Message::Command(Command::Undo),
            Gesture::Send(message) => message.clone(),
            _ => return None,
        };
        let topic = match message {
            Message::Command(Command::Undo | Command::PlayFrom(_)) => "confirm-take-back",
            Message::Command(Command::OfferDraw) => "confirm-draw",
            Message::Command(Command::NewGame | Command::Start(_) | Command::StartFrom(_) | Command::Load(..))
            | Message::Resume(_)
            | Message::Power(Power::Off) => "confirm-leave",
            _ => return None,
        };
        Some(Self { topic, message })
    }

    /// Returns whether the dialog stays open.
    pub(super) fn show(&self, ui: &Ui, scene: &mut Scene<'_>) -> bool {
        let text = scene.text;
        widgets::modal(ui, &text.get("confirm-title"), 420.0, |ui| {
            ui.label(text.get(self.topic));
            widgets::button_bar(ui, |ui| {
                if widgets::picked(ui, widgets::primary_button(&text.get(&format!("{}-yes", self.topic)))) {
                    scene.ask(Intent::Confirmed(self.message.clone()));
                }
                widgets::picked(ui, widgets::button(&text.get("dialog-cancel")));
            });
        })
    }
}

/// Returns whether the dialog stays open.
pub(super) fn ask_who_resigns(ui: &Ui, scene: &mut Scene<'_>) -> bool {
    let text = scene.text;
    widgets::modal(ui, &text.get("resign-title"), 420.0, |ui| {
        widgets::button_bar(ui, |ui| {
            for side in [Color::Black, Color::White] {
                if widgets::picked(
                    ui,
                    widgets::button(&text.format("resign-side", &[("side", text.side(side).into())])),
                ) {
                    scene.ask(Command::Resign(side));
                }
            }
            widgets::picked(ui, widgets::button(&text.get("dialog-cancel")));
        });
    })
}
