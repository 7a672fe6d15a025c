//! The position of a game 1 that was played on another board.

use egui::Ui;
use enterprise_engine::{game::BackRank, tournament::GameRef};

use super::{Request, Sheet};
use crate::window::widgets;

#[derive(Clone)]
pub(in crate::window) struct PositionForm {
    which: GameRef,
    typed: String,
}

impl PositionForm {
    pub(in super::super) fn new(which: GameRef) -> Self {
        Self { which, typed: String::new() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet<'_, '_>) {
        let text = sheet.text;
        ui.label(text.get("position-why"));
        sheet.field(ui, &text.get("new-given-field"), &text.get("new-given-example"), &mut self.typed);
        let preview = widgets::row(ui);
        widgets::first_rank(ui, text, preview.with_max_x(preview.left() + 280.0), &self.typed);
        let rank = self.typed.parse::<BackRank>().ok();
        sheet.conclude(ui, &text.get("new-start"), rank.is_some(), || Ok(Request::Start(self.which, rank)));
    }
}
