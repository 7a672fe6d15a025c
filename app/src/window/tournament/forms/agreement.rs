//! The exceptions that two players have agreed on.

use egui::Ui;
use enterprise_engine::tournament::{Agreement, Change, Pairing, PairingRef};

use super::{super::words, Request, Sheet, columns, typed};

#[derive(Clone)]
pub(in crate::window) struct AgreementForm {
    which: PairingRef,
    agreement: Agreement,
    date: String,
}

impl AgreementForm {
    pub(in super::super) fn new(which: PairingRef, pairing: &Pairing) -> Self {
        Self { which, agreement: pairing.agreement.clone(), date: typed::date_in_field(pairing.agreement.other_date) }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet<'_, '_>) {
        let (text, agreement) = (sheet.text, &mut self.agreement);
        ui.label(format!("{}: {}", text.stage(self.which.stage), words::pair(self.which.players, sheet.event)));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.checkbox(&mut agreement.single_game, text.get("agreement-single-game"));
            agreement.same_position &= !agreement.single_game;
            ui.add_enabled_ui(!agreement.single_game, |ui| {
                ui.checkbox(&mut agreement.same_position, text.get("agreement-same-position"))
            });
            ui.checkbox(&mut agreement.position_by_lot, text.get("agreement-by-lot"));
            ui.checkbox(&mut agreement.analogue_clock, text.get("agreement-analogue-clock"));
        });
        let date_name = text.get("agreement-date");
        columns(ui, |[left, right]| {
            sheet.field(left, &date_name, &text.get("typed-date-example"), &mut self.date);
            sheet.field(right, &text.get("agreement-place"), "", &mut agreement.other_place);
        });
        sheet.conclude(ui, &text.get("form-save"), true, || {
            let (other_date, other_place) =
                (typed::date(&self.date, &date_name, text)?, agreement.other_place.trim().into());
            Ok(Request::Change(Change::Agree(self.which, Agreement { other_date, other_place, ..agreement.clone() })))
        });
    }
}
