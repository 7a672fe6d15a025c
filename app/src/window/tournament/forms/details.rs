//! An event's name, dates and format.

use std::path::PathBuf;

use egui::{DragValue, RichText, Ui};
use enterprise_engine::tournament::{Change, Details, Event, Format, Points, Stage};

use super::{
    super::{parts, words},
    Request, Sheet, columns, typed,
};
use crate::{
    text::Text,
    window::{theme, widgets},
};

const DATES_IN_A_ROW: usize = 5;

#[derive(Clone)]
pub(in crate::window) struct DetailsForm {
    subject: Subject,
    name: String,
    venue: String,
    arbiter: String,
    start_time: String,
    deadline: String,
    /// One for each round that an event could have.
    dates: Vec<String>,
    format: Format,
    /// Nothing, for a lot to be drawn.
    initial_white: Option<bool>,
}

#[derive(Clone)]
enum Subject {
    /// To be made in this folder.
    New(Option<PathBuf>),
    /// With so many rounds planned, which in a round robin are not the format's.
    Open(usize),
}

impl DetailsForm {
    pub(in super::super) fn for_new_event(folder: Option<PathBuf>) -> Self {
        Self { subject: Subject::New(folder), initial_white: None, ..Self::of(&Event::default()) }
    }

    pub(in super::super) fn of(event: &Event) -> Self {
        let Details { name, venue, arbiter, start_time, entry_deadline, .. } = event.details().clone();
        Self {
            subject: Subject::Open(event.planned_rounds()),
            name,
            venue,
            arbiter,
            start_time: typed::time_in_field(start_time),
            deadline: typed::date_in_field(entry_deadline),
            dates: (0..Event::MAX_ROUNDS).map(|round| typed::date_in_field(event.date(Stage::Round(round)))).collect(),
            format: event.format(),
            initial_white: Some(event.format().initial_white),
        }
    }

    pub(super) fn is_for_new_event(&self) -> bool {
        matches!(self.subject, Subject::New(_))
    }

    fn rounds(&self) -> usize {
        let planned = if let Subject::Open(planned) = self.subject { planned } else { 0 };
        self.format.rounds.max(planned).min(Event::MAX_ROUNDS)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet<'_, '_>) {
        let text = sheet.text;
        parts::scrolling(ui, ui.ctx().content_rect().height() - 190.0, |ui| {
            self.names_and_dates(ui, sheet);
            ui.separator();
            self.numbers(ui, text);
            if let Subject::New(Some(folder)) = &self.subject {
                let place = text.format("details-folder", &[("path", words::path(folder).into())]);
                ui.label(RichText::new(place).font(theme::regular(12.0)).weak());
            }
        });
        let confirm = text.get(if self.is_for_new_event() { "details-create" } else { "form-save" });
        sheet.conclude(ui, &confirm, !self.name.trim().is_empty(), || self.request(text));
    }

    fn names_and_dates(&mut self, ui: &mut Ui, sheet: &mut Sheet<'_, '_>) {
        let text = sheet.text;
        columns(ui, |[left, right]| {
            sheet.field(left, &text.get("details-name"), &text.get("details-name-example"), &mut self.name);
            sheet.field(right, &text.get("details-venue"), "", &mut self.venue);
        });
        let example = text.get("typed-date-example");
        columns(ui, |[left, right]| {
            sheet.field(left, &text.get("details-arbiter"), "", &mut self.arbiter);
            columns(right, |[time, deadline]| {
                sheet.field(time, &text.get("details-time"), &text.get("typed-time-example"), &mut self.start_time);
                sheet.field(deadline, &text.get("details-deadline"), &example, &mut self.deadline);
            });
        });
        let rounds = self.rounds();
        for (row, dates) in self.dates[..rounds].chunks_mut(DATES_IN_A_ROW).enumerate() {
            columns::<DATES_IN_A_ROW>(ui, |cells| {
                for ((round, date), ui) in (row * DATES_IN_A_ROW..).zip(dates).zip(cells) {
                    sheet.field(ui, &date_name(round, text), &example, date);
                }
            });
        }
    }

    fn numbers(&mut self, ui: &mut Ui, text: &Text) {
        let format = &mut self.format;
        columns(ui, |[left, right]| {
            left.horizontal(|ui| count(ui, &mut format.round_robin_up_to, 0, &text.get("details-round-robin")));
            right.horizontal(|ui| count(ui, &mut format.rounds, 1, &text.get("details-rounds")));
        });
        columns(ui, |[left, right]| {
            let control = &mut format.time_control;
            left.horizontal(|ui| {
                let mut minutes = control.base_seconds.div_ceil(60);
                widgets::number(ui, &mut minutes, 1..=600, &text.get("unit-minutes"));
                widgets::number(ui, &mut control.increment_seconds, 0..=600, &text.get("unit-increment"));
                control.base_seconds = minutes * 60;
            });
            right.horizontal(|ui| widgets::move_limit(ui, text, &mut format.move_limit));
        });
        columns(ui, |[left, right]| {
            let byes = ["bye-none", "bye-half", "bye-one", "bye-one-and-a-half", "bye-two"];
            let byes: [_; 5] = std::array::from_fn(|halves| (Points { halves: halves as u16 }, byes[halves]));
            left.spacing_mut().item_spacing.y = 4.0;
            right.spacing_mut().item_spacing.y = 4.0;
            widgets::segments(left, text, "details-bye", &mut format.bye, byes);
            let colours = [(None, "details-by-lot"), (Some(true), "side-white"), (Some(false), "side-black")];
            widgets::segments(right, text, "details-colour", &mut self.initial_white, colours);
        });
    }

    fn request(&self, text: &Text) -> Result<Request, String> {
        let dates = self.dates[..self.rounds()].iter().enumerate();
        let details = Details {
            name: self.name.trim().to_owned(),
            venue: self.venue.trim().to_owned(),
            arbiter: self.arbiter.trim().to_owned(),
            start_time: typed::time(&self.start_time, &text.get("details-time"), text)?,
            entry_deadline: typed::date(&self.deadline, &text.get("details-deadline"), text)?,
            dates: dates
                .map(|(round, date)| typed::date(date, &date_name(round, text), text))
                .collect::<Result<_, _>>()?,
        };
        let format = Format { initial_white: self.initial_white.unwrap_or_else(fastrand::bool), ..self.format };
        let change = Change::Together(vec![Change::Describe(details), Change::SetFormat(format)]);
        Ok(if self.is_for_new_event() { Request::Create(self.name.clone(), change) } else { Request::Change(change) })
    }
}

fn date_name(round: usize, text: &Text) -> String {
    text.format("details-date", &[("round", (round + 1).into())])
}

fn count(ui: &mut Ui, value: &mut usize, least: usize, unit: &str) {
    let field = DragValue::new(value).range(least..=Event::MAX_ROUNDS).speed(0.1);
    ui.add_sized([52.0, theme::CONTROL_HEIGHT], field).labelled_by(ui.label(unit).id);
}
