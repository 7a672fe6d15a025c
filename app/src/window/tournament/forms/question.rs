//! Something that the organiser must know before a step is made.

use egui::Ui;
use enterprise_engine::tournament::{Change, Draw, Event};

use super::{
    super::{parts, words},
    ByHandForm, Form, Request, Sheet,
};
use crate::{text::Text, window::widgets};

#[derive(Clone)]
pub(in crate::window) struct Question {
    pub title: String,
    pub lines: Vec<String>,
    pub warnings: Vec<String>,
    /// The usual one first.
    pub choices: Vec<(String, Request)>,
    /// The message on the button that does nothing.
    pub refusal: &'static str,
}

impl Question {
    fn new(topic: &str, lines: Vec<String>, yes: Request, text: &Text) -> Self {
        let (title, choices) = (text.get(&format!("{topic}-title")), vec![(text.get(&format!("{topic}-yes")), yes)]);
        Self { title, lines, warnings: Vec::new(), choices, refusal: "dialog-cancel" }
    }

    pub(in super::super) fn missing_results(event: &Event, text: &Text) -> Option<Self> {
        let missing = Some(event.missing_results()).filter(|missing| !missing.is_empty())?;
        let mut lines = words::abridged(missing.into_iter().map(|pairing| text.missing_result(event, pairing)), text);
        lines.push(text.get("ask-missing"));
        Some(Self::new("ask-missing", lines, Request::PairNext { anyway: true }, text))
    }

    /// If the best draw for the next round breaks the rules.
    pub(in super::super) fn cannot_be_paired(draw: &Draw, event: &Event, text: &Text) -> Option<Self> {
        let round = event.rounds().len();
        let objections = Some(event.objections(round, draw)).filter(|objections| !objections.is_empty())?;
        let mut lines = vec![text.format("ask-rematches", &[("round", (round + 1).into())])];
        lines.extend(words::abridged(objections.into_iter().map(|objection| text.objection(event, objection)), text));
        let pair = Request::Change(Change::Pair { round, draw: draw.clone() });
        let mut question = Self::new("ask-rematches", lines, pair, text);
        let by_hand = Form::ByHand(ByHandForm::new(event, round, draw));
        question.choices.push((text.get("round-by-hand"), Request::Form(by_hand.into())));
        Some(question)
    }

    pub(in super::super) fn going_on_as_swiss(entry: Change, event: &Event, text: &Text) -> Self {
        let lines =
            vec![text.format("ask-swiss", &[("rounds", event.format().rounds.max(event.rounds().len()).into())])];
        Self::new("ask-swiss", lines, Request::Change(Change::Together(vec![Change::GoOnAsSwiss, entry])), text)
    }

    pub(super) fn show(&self, ui: &mut Ui, sheet: &mut Sheet<'_, '_>) {
        for line in &self.lines {
            ui.label(line);
        }
        self.warnings.iter().chain(&*sheet.fault).for_each(|warning| widgets::fault(ui, warning));
        widgets::button_bar(ui, |ui| {
            for (index, (label, request)) in self.choices.iter().enumerate() {
                if ui.add(parts::labelled(label, index == 0)).clicked() {
                    sheet.scene.ask(request.clone());
                }
            }
            widgets::picked(ui, widgets::button(&sheet.text.get(self.refusal)));
        });
    }
}
