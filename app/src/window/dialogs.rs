//! The window's own dialogs.

use std::path::{Path, PathBuf};

use egui::{Align2, Id, RichText, ScrollArea, TextEdit, Ui, vec2};
use enterprise_engine::{device::Command, game::position_from_fen};

use super::{
    action::{Action, SHORTCUTS},
    clock::Correction,
    files::{self, Document, Wanted},
    link::CheckDialog,
    new_game::NewGame,
    pieces,
    referee::{self, Confirmation},
    scene::{Intent, Scene},
    theme::{self, Palette},
    widgets,
};
use crate::text::Text;

pub(super) enum Dialog {
    Help,
    About,
    Asking { question: Question, answer: String, fault: Option<String> },
    Replace(Document, PathBuf),
    NewGame(NewGame),
    Clock(Correction),
    Confirm(Confirmation),
    WhoResigns,
    Check(CheckDialog),
}

/// Something to be typed on one line.
pub(super) enum Question {
    PathToOpen(Wanted),
    PathToSave(Document),
    Fen,
}

impl Dialog {
    pub(super) fn asking(question: Question) -> Self {
        Self::Asking { question, answer: String::new(), fault: None }
    }

    /// Returns whether the dialog stays open.
    pub(super) fn show(&mut self, ui: &Ui, scene: &mut Scene<'_>) -> bool {
        let text = scene.text;
        match self {
            Self::Help => widgets::modal(ui, &Action::Help.name(text), 820.0, |ui| help(ui, text)),
            Self::About => widgets::modal(ui, &Action::About.name(text), 420.0, |ui| about(ui, text)),
            Self::Asking { question, answer, fault } => {
                let title = question.word("title", text);
                widgets::modal(ui, &title, 520.0, |ui| question.show(ui, scene, answer, fault))
            }
            Self::Check(check) => check.show(ui, scene),
            Self::NewGame(form) => form.show(ui, scene),
            Self::Clock(correction) => correction.show(ui, scene),
            Self::Confirm(confirmation) => confirmation.show(ui, scene),
            Self::WhoResigns => referee::ask_who_resigns(ui, scene),
            Self::Replace(document, path) => {
                widgets::modal(ui, &text.get("replace-title"), 420.0, |ui| replace(ui, scene, document, path))
            }
        }
    }
}

impl Question {
    fn word(&self, part: &str, text: &Text) -> String {
        let topic = match self {
            Self::PathToOpen(_) => "open",
            Self::PathToSave(_) => "save",
            Self::Fen => "fen",
        };
        text.get(&format!("{topic}-{part}"))
    }

    fn show(&self, ui: &mut Ui, scene: &mut Scene<'_>, answer: &mut String, fault: &mut Option<String>) {
        let (text, id) = (scene.text, Id::unique("answer"));
        let name = self.word("field", text);
        widgets::caption(ui, &name);
        if ui.memory(|memory| memory.focused().is_none()) && answer.is_empty() {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let mut confirmed = widgets::field(ui, id, TextEdit::singleline(answer), &name, &self.word("example", text));
        if let Some(fault) = fault {
            widgets::fault(ui, fault);
        }
        let answered = !answer.trim().is_empty();
        widgets::button_bar(ui, |ui| {
            confirmed |= ui.add_enabled(answered, widgets::primary_button(&self.word("confirm", text))).clicked();
            close_button(ui, &text.get("dialog-cancel"));
        });
        if confirmed && answered {
            match self.intent(answer, text) {
                Ok(intent) => {
                    scene.ask(intent);
                    ui.close();
                }
                Err(cause) => *fault = Some(cause),
            }
        }
    }

    fn intent(&self, answer: &str, text: &Text) -> Result<Intent, String> {
        Ok(match self {
            Self::PathToOpen(wanted) => (wanted.then)(files::typed_path(answer)),
            Self::PathToSave(document) => {
                Intent::Save { document: document.clone(), path: files::typed_path(answer), replace: false }
            }
            Self::Fen => Command::StartFrom(position_from_fen(answer).map_err(|error| text.fen_error(&error))?).into(),
        })
    }
}

fn replace(ui: &mut Ui, scene: &mut Scene<'_>, document: &Document, path: &Path) {
    ui.label(scene.text.format("replace-question", &[("path", path.display().to_string().into())]));
    widgets::button_bar(ui, |ui| {
        if widgets::picked(ui, widgets::primary_button(&scene.text.get("replace-confirm"))) {
            scene.ask(Intent::Save { document: document.clone(), path: path.to_owned(), replace: true });
        }
        close_button(ui, &scene.text.get("dialog-cancel"));
    });
}

fn help(ui: &mut Ui, text: &Text) {
    let height = ui.ctx().content_rect().height() - 190.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(28.0, 6.0);
        // The scroll bar lies over the right edge.
        ui.set_max_width(ui.available_width() - 12.0);
        ui.columns_const(|[prose, keys]| {
            prose.vertical(|ui| {
                for topic in ["learning", "moving", "typing", "board", "lamps", "files"] {
                    ui.label(RichText::new(text.get(&format!("help-{topic}-title"))).font(theme::semibold(13.0)));
                    ui.label(RichText::new(text.get(&format!("help-{topic}"))).font(theme::regular(13.0)).weak());
                    ui.add_space(6.0);
                }
            });
            keys.columns_const(|[of_device, of_window]| {
                let topic = |action| match action {
                    Action::Key(_) => "help-device-keys",
                    Action::Browse(_) => "help-games-keys",
                    _ => "help-window-keys",
                };
                let group = |ui: &mut Ui, title| {
                    widgets::caption(ui, &text.get(title));
                    let actions = SHORTCUTS.into_iter().map(|(action, _)| action);
                    actions.filter(|&action| topic(action) == title).for_each(|action| shortcut(ui, action, text));
                };
                group(of_device, "help-device-keys");
                of_device.add_space(6.0);
                group(of_device, "help-games-keys");
                group(of_window, "help-window-keys");
            });
        });
    });
    widgets::button_bar(ui, |ui| close_button(ui, &text.get("dialog-close")));
}

fn shortcut(ui: &mut Ui, action: Action, text: &Text) {
    let palette = Palette::of(ui);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 18.0));
    let keys = action.shortcut(text, ui.ctx()).unwrap_or_default();
    let name = action.name(text);
    let spoken = text.format("with-shortcut", &[("purpose", name.as_str().into()), ("keys", keys.as_str().into())]);
    let keys =
        ui.painter().text(row.right_center(), Align2::RIGHT_CENTER, keys, theme::medium(12.0), palette.secondary);
    widgets::line(ui, row.with_max_x(keys.left() - 4.0), &name, theme::regular(13.0), palette.text)
        .accessible_name(spoken);
}

fn about(ui: &mut Ui, text: &Text) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 56.0));
    pieces::paint(ui.painter(), shakmaty::Color::White.knight(), row.left_center() + vec2(24.0, 0.0), 56.0);
    let version = text.format("about-version", &[("version", env!("CARGO_PKG_VERSION").into())]);
    widgets::line(ui, row.with_min_x(row.left() + 64.0), &version, theme::semibold(15.0), Palette::of(ui).text);
    ui.label(text.get("about-what"));
    ui.label(RichText::new(text.get("about-licence")).font(theme::regular(13.0)).weak());
    widgets::button_bar(ui, |ui| close_button(ui, &text.get("dialog-close")));
}

fn close_button(ui: &mut Ui, label: &str) {
    widgets::picked(ui, widgets::button(label));
}
