//! Tells of faults in a banner that stays until it is dismissed, and of successes in a passing note.

use std::{collections::VecDeque, time::Duration};

use egui::{Align2, Area, Frame, Id, Label, Margin, Panel, RichText, Sides, Stroke, Ui};

use super::{
    menus,
    theme::{self, Palette},
    widgets,
};
use crate::text::Text;

const NOTE_TIME: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(super) struct Messages {
    /// The latest first.
    warnings: VecDeque<String>,
    note: Option<(String, Duration)>,
}

impl Messages {
    pub(super) fn warn(&mut self, warning: String) {
        if self.warnings.front() != Some(&warning) {
            self.warnings.push_front(warning);
        }
    }

    pub(super) fn withdraw(&mut self, warning: &str) {
        self.warnings.retain(|other| other != warning);
    }

    pub(super) fn confirm(&mut self, note: String, now: Duration) {
        self.note = Some((note, now + NOTE_TIME));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, text: &Text) {
        let Some(warning) = self.warnings.front().cloned() else { return };
        let palette = Palette::of(ui);
        let frame = Frame::new().fill(palette.warning).inner_margin(Margin::symmetric(24, 8));
        let banner = Panel::top("warning").frame(frame).show_separator_line(false).show(ui, |ui| {
            let message = |ui: &mut Ui| widgets::announce(&ui.add(Label::new(warning).wrap()));
            Sides::new().shrink_left().wrap().spacing(20.0).show(ui, message, |ui| self.buttons(ui, text));
        });
        let edge = banner.response.rect;
        ui.painter().hline(edge.x_range(), edge.bottom() - 0.5, Stroke::new(1.0, palette.warning_border));
    }

    fn buttons(&mut self, ui: &mut Ui, text: &Text) {
        if ui.add(widgets::button(&text.get("message-dismiss"))).clicked() {
            self.warnings.pop_front();
        }
        let count = self.warnings.len();
        if count > 1
            && ui.add(widgets::button(&text.format("message-dismiss-all", &[("count", count.into())]))).clicked()
        {
            self.warnings.clear();
        }
    }

    pub(super) fn show_note(&mut self, ui: &mut Ui) {
        let now = Duration::from_secs_f64(ui.ctx().time());
        self.note.take_if(|(_, until)| *until <= now);
        let Some((note, until)) = &self.note else { return };
        ui.ctx().request_repaint_after(*until - now);

        float(ui, false, |ui| widgets::announce(&ui.label(RichText::new(note).font(theme::medium(13.0)))));
    }
}

/// A small card at the right end of the top bar, or under it where the tabs leave no room.
pub(super) fn float(ui: &Ui, takes_clicks: bool, contents: impl FnOnce(&mut Ui)) {
    const WIDEST: f32 = 320.0;
    let top = if ui.ctx().content_rect().width() >= 1240.0 { 4.0 } else { menus::HEIGHT + 4.0 };
    let area = Area::new(Id::unique("note")).anchor(Align2::RIGHT_TOP, [-12.0, top]);
    area.interactable(takes_clicks).show(ui.ctx(), |ui| {
        ui.set_max_width(WIDEST);
        Frame::popup(ui.style()).inner_margin(Margin::symmetric(14, 8)).show(ui, contents);
    });
}
