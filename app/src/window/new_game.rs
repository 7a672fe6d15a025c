//! The dialog that starts a game under chosen rules.

use egui::{Id, TextEdit, Ui, vec2};
use enterprise_engine::{
    device::{COMPUTER_NAME, Command, Plan, Start, View},
    game::{Rules, Tags, TimeControl, Variant},
};
use shakmaty::{ByColor, Color};

use super::{scene::Scene, widgets};
use crate::text::Text;

const CLOCKS: [TimeControl; 7] = [
    TimeControl::minutes(3, 2),
    TimeControl::minutes(5, 0),
    TimeControl::minutes(10, 5),
    TimeControl::minutes(15, 10),
    TimeControl::ZURICH,
    TimeControl::ZURICH_ANALOGUE,
    TimeControl::minutes(90, 30),
];

pub(super) struct NewGame {
    rules: Rules,
    source: Source,
    /// A position's number or letters.
    given: String,
    /// The person's side against the computer; none for two people.
    player: Option<Color>,
    names: ByColor<String>,
    has_own_clock: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Draft,
    Random,
    Given,
}

#[derive(Clone, Copy, PartialEq)]
enum ClockChoice {
    None,
    Usual(TimeControl),
    Own,
}

impl NewGame {
    /// Offers another game like the one on the board.
    pub(super) fn after(view: &View) -> Self {
        let rules = view.game.rules();
        let name = |side| view.game.tags.get(Tags::player(side)).filter(|&name| name != COMPUTER_NAME);
        Self {
            rules,
            source: usual_source(rules.variant),
            given: String::new(),
            player: view.computer.map(|computer| !computer),
            names: ByColor::new_with(|side| name(side).unwrap_or_default().to_owned()),
            has_own_clock: rules.time_control.is_some_and(|control| !CLOCKS.contains(&control)),
        }
    }

    /// Returns whether the dialog stays open.
    pub(super) fn show(&mut self, ui: &Ui, scene: &mut Scene<'_>) -> bool {
        let text = scene.text;
        widgets::modal(ui, &text.get("new-title"), 560.0, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            self.position(ui, text);
            self.players(ui, text);
            self.clock(ui, text);
            widgets::button_bar(ui, |ui| {
                let plan = self.plan();
                let start = ui.add_enabled(plan.is_some(), widgets::primary_button(&text.get("new-start")));
                if let Some(plan) = plan.filter(|_| start.clicked()) {
                    scene.ask(Command::Start(plan));
                    ui.close();
                }
                widgets::picked(ui, widgets::button(&text.get("dialog-cancel")));
            });
        })
    }

    fn position(&mut self, ui: &mut Ui, text: &Text) {
        let variants =
            [(Variant::Standard, "new-standard"), (Variant::Chess960, "new-chess960"), (Variant::Zurich, "new-zurich")];
        if widgets::segments(ui, text, "new-rules", &mut self.rules.variant, variants) {
            self.rules = Rules { tournament: self.rules.tournament, ..Rules::usual(self.rules.variant) };
            (self.source, self.has_own_clock) = (usual_source(self.rules.variant), false);
        }
        ui.add_enabled_ui(self.rules.variant.is_chess960(), |ui| {
            let sources = [(Source::Draft, "new-draft"), (Source::Random, "new-random"), (Source::Given, "new-given")];
            widgets::segments(ui, text, "new-position", &mut self.source, sources);
        });
        if self.rules.variant.is_chess960() && self.source == Source::Given {
            let [field, preview] = widgets::cells(widgets::row(ui), 12.0);
            widgets::within(ui, field, |ui| {
                let edit = TextEdit::singleline(&mut self.given);
                widgets::field(
                    ui,
                    Id::unique("first rank"),
                    edit,
                    &text.get("new-given-field"),
                    &text.get("new-given-example"),
                );
            });
            widgets::first_rank(ui, text, preview, &self.given);
        }
    }

    fn players(&mut self, ui: &mut Ui, text: &Text) {
        let (before, sides) = (
            self.player,
            [(Some(Color::White), "new-as-white"), (Some(Color::Black), "new-as-black"), (None, "new-two-people")],
        );
        if widgets::segments(ui, text, "new-players", &mut self.player, sides)
            && before.is_some()
            && self.player.is_some()
        {
            self.names.swap();
        }
        for (side, cell) in [Color::White, Color::Black].into_iter().zip(widgets::cells::<2>(widgets::row(ui), 12.0)) {
            let (mut computer, name) =
                (COMPUTER_NAME.to_owned(), text.format("new-name", &[("side", text.side(side).into())]));
            let is_person = self.player != Some(!side);
            let edit = TextEdit::singleline(if is_person { &mut self.names[side] } else { &mut computer });
            widgets::within(ui, cell, |ui| {
                ui.add_enabled_ui(is_person, |ui| widgets::field(ui, Id::unique(("name", side)), edit, &name, &name));
            });
        }
        self.rules.tournament &= self.player.is_none();
        ui.add_enabled_ui(self.player.is_none(), |ui| {
            ui.checkbox(&mut self.rules.tournament, text.get("new-tournament"))
        });
    }

    fn clock(&mut self, ui: &mut Ui, text: &Text) {
        let [left, right] = widgets::cells(ui.allocate_space(vec2(ui.available_width(), 52.0)).1, 12.0);
        let current = match self.rules.time_control {
            None => ClockChoice::None,
            Some(_) if self.has_own_clock => ClockChoice::Own,
            Some(control) => ClockChoice::Usual(control),
        };
        let choices = [ClockChoice::None].into_iter().chain(CLOCKS.map(ClockChoice::Usual)).chain([ClockChoice::Own]);
        let name = |choice| match choice {
            ClockChoice::None => text.get("new-no-clock"),
            ClockChoice::Usual(control) => text.time_control(control),
            ClockChoice::Own => text.get("new-own-clock"),
        };
        if let Some(choice) =
            widgets::within(ui, left, |ui| widgets::chooser(ui, &text.get("new-clock"), current, choices, name))
        {
            self.has_own_clock = choice == ClockChoice::Own;
            self.rules.time_control = match choice {
                ClockChoice::None => None,
                ClockChoice::Usual(control) => Some(control),
                ClockChoice::Own => self.rules.time_control.or(Some(TimeControl::ZURICH)),
            };
        }
        if let Some(control) = self.rules.time_control.as_mut().filter(|_| self.has_own_clock) {
            let mut minutes = control.base_seconds.div_ceil(60);
            widgets::within(ui, right.with_min_y(right.top() + 20.0), |ui| {
                ui.horizontal(|ui| {
                    widgets::number(ui, &mut minutes, 1..=600, &text.get("unit-minutes"));
                    widgets::number(ui, &mut control.increment_seconds, 0..=600, &text.get("unit-increment"));
                });
            });
            control.base_seconds = minutes * 60;
        }
        ui.horizontal(|ui| widgets::move_limit(ui, text, &mut self.rules.move_limit));
    }

    /// None while the first rank that is typed is no start position.
    fn plan(&self) -> Option<Plan> {
        let start = match self.source {
            Source::Given if self.rules.variant.is_chess960() => Start::Given(self.given.parse().ok()?),
            Source::Draft => Start::Draft,
            Source::Random | Source::Given => Start::Random,
        };
        let mut tags = Tags::default();
        for side in [Color::White, Color::Black] {
            let name = if self.player == Some(!side) { COMPUTER_NAME } else { self.names[side].trim() };
            if !name.is_empty() {
                tags.set(Tags::player(side), name);
            }
        }
        Some(Plan { rules: self.rules, start, computer: self.player.map(|player| !player), tags })
    }
}

fn usual_source(variant: Variant) -> Source {
    if variant == Variant::Zurich { Source::Draft } else { Source::Random }
}
