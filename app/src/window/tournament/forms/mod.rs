//! The tab's dialogs. One stays open until the event has taken its step, so that a refusal loses nothing.

mod agreement;
mod attach;
mod by_hand;
mod details;
mod entries;
mod position;
mod question;
mod typed;

use std::mem;

use egui::{Id, TextEdit, Ui};
use enterprise_engine::tournament::Event;

pub(super) use self::{
    agreement::AgreementForm,
    attach::AttachForm,
    by_hand::ByHandForm,
    details::DetailsForm,
    entries::{ListForm, PlayerForm},
    position::PositionForm,
    question::Question,
};
use super::Request;
use crate::{
    text::Text,
    window::{scene::Scene, widgets},
};

#[derive(Clone)]
pub(in crate::window) enum Form {
    Details(DetailsForm),
    List(ListForm),
    Player(PlayerForm),
    ByHand(ByHandForm),
    Agreement(AgreementForm),
    Attach(AttachForm),
    Position(PositionForm),
    Question(Question),
}

pub(super) struct OpenForm {
    pub form: Form,
    /// Why the last attempt failed.
    pub fault: Option<String>,
    /// The first field is yet to get the cursor.
    pub is_new: bool,
}

impl OpenForm {
    pub(super) fn new(form: Form) -> Self {
        Self { form, fault: None, is_new: true }
    }

    /// Returns whether the form stays open.
    pub(super) fn show(&mut self, ui: &Ui, scene: &mut Scene<'_>, event: &Event) -> bool {
        let text = scene.text;
        let (title, width) = match &self.form {
            Form::Details(form) => {
                (text.get(if form.is_for_new_event() { "details-new" } else { "details-title" }), 680.0)
            }
            Form::List(_) => (text.get("list-title"), 540.0),
            Form::Player(_) => (text.get("player-title"), 440.0),
            Form::ByHand(form) => (text.format("by-hand-title", &[("round", (form.round + 1).into())]), 620.0),
            Form::Agreement(_) => (text.get("agreement-title"), 480.0),
            Form::Attach(_) => (text.get("attach-title"), 560.0),
            Form::Position(_) => (text.get("position-title"), 480.0),
            Form::Question(question) => (question.title.clone(), 500.0),
        };
        widgets::modal(ui, &title, width, |ui| {
            let (fault, is_new) = (&mut self.fault, &mut self.is_new);
            let sheet = &mut Sheet { scene, text, event, fault, is_new, is_entered: false };
            match &mut self.form {
                Form::Details(form) => form.show(ui, sheet),
                Form::List(form) => form.show(ui, sheet),
                Form::Player(form) => form.show(ui, sheet),
                Form::ByHand(form) => form.show(ui, sheet),
                Form::Agreement(form) => form.show(ui, sheet),
                Form::Attach(form) => form.show(ui, sheet),
                Form::Position(form) => form.show(ui, sheet),
                Form::Question(question) => question.show(ui, sheet),
            }
        })
    }
}

/// What every form draws with.
struct Sheet<'a, 'scene> {
    scene: &'a mut Scene<'scene>,
    text: &'a Text,
    event: &'a Event,
    fault: &'a mut Option<String>,
    is_new: &'a mut bool,
    /// Enter was pressed in a field.
    is_entered: bool,
}

impl Sheet<'_, '_> {
    fn focus_if_first(&mut self, ui: &Ui, field: Id) {
        if !ui.is_sizing_pass() && mem::take(self.is_new) {
            ui.memory_mut(|memory| memory.request_focus(field));
        }
    }

    /// A text field under its name.
    fn field(&mut self, ui: &mut Ui, name: &str, example: &str, value: &mut String) {
        let id = Id::unique(("form field", name));
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::caption(ui, name);
        self.focus_if_first(ui, id);
        self.is_entered |= widgets::field(ui, id, TextEdit::singleline(value), name, example);
    }

    /// Any fault, then the buttons. `request` is asked when the form is confirmed.
    fn conclude(&mut self, ui: &mut Ui, confirm: &str, can: bool, request: impl FnOnce() -> Result<Request, String>) {
        self.fault.iter().for_each(|fault| widgets::fault(ui, fault));
        let mut is_confirmed = self.is_entered && can;
        widgets::button_bar(ui, |ui| {
            is_confirmed |= ui.add_enabled(can, widgets::primary_button(confirm)).clicked();
            widgets::picked(ui, widgets::button(&self.text.get("dialog-cancel")));
        });
        match is_confirmed.then(request) {
            Some(Ok(request)) => self.scene.ask(request),
            Some(Err(fault)) => {
                *self.fault = Some(fault);
                ui.ctx().request_repaint();
            }
            None => {}
        }
    }
}

/// Side by side, each from the top.
fn columns<const N: usize>(ui: &mut Ui, contents: impl FnOnce(&mut [Ui; N])) {
    ui.spacing_mut().item_spacing.x = 12.0;
    ui.columns_const(contents);
}
