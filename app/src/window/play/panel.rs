//! The panel beside the case during a game: players, opponent and level, moves, and what can be done with them.

use egui::{Align, Align2, Color32, Id, Rect, Role, Sense, Stroke, TextEdit, Ui, UiBuilder, WidgetInfo, pos2, vec2};
use enterprise_engine::{
    device::{Activity, COMPUTER_NAME, Instruction, Rival, Settings},
    game::Tags,
    opponent::{Level, Opponent},
};
use shakmaty::{Color, Move, Position};

use super::{Layout, bottom_side, moves::MoveList};
use crate::window::{
    action::Action,
    clock,
    files::{self, Wanted},
    scene::{Intent, Scene},
    theme::{self, CONTROL_HEIGHT, Palette, UNLIT_LEGEND},
    widgets,
};

const GAP: f32 = 8.0;

/// The field in which moves are typed.
#[derive(Default)]
pub(in crate::window) struct TypedMove {
    pub text: String,
    /// Why the text was refused, for as long as it stays the same.
    fault: Option<(String, String)>,
}

impl TypedMove {
    pub(in crate::window) fn id() -> Id {
        Id::unique("typed move")
    }

    /// Empties the field for a move, and keeps anything else to be corrected.
    pub(in crate::window) fn conclude(&mut self, read: Result<Move, String>) -> Option<Move> {
        self.fault = read.as_ref().err().map(|fault| (self.text.clone(), fault.clone()));
        read.ok().inspect(|_| self.text.clear())
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let (name, hint) = (scene.text.get("typed-name"), scene.text.get("typed-hint"));
        if widgets::field(ui, Self::id(), TextEdit::singleline(&mut self.text), &name, &hint)
            && !self.text.trim().is_empty()
        {
            scene.ask(Intent::PlayTyped);
        }
    }

    /// Shows any fault at the foot of `space`, and returns what is left above it.
    fn show_fault(&mut self, ui: &mut Ui, space: Rect) -> f32 {
        self.fault.take_if(|(refused, _)| *refused != self.text);
        let Some((_, fault)) = &self.fault else { return space.bottom() };
        let height =
            ui.painter().layout(fault.clone(), theme::regular(13.0), Color32::PLACEHOLDER, space.width()).size().y;
        widgets::within(ui, space.with_min_y(space.bottom() - height), |ui| widgets::fault(ui, fault));
        space.bottom() - height - GAP
    }
}

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, layout: &Layout, moves: &mut MoveList, typed: &mut TypedMove) {
    let (wide, inner) = (layout.panel.shrink(GAP), layout.panel.shrink(layout.padding));
    let band = |of: Rect, top: f32, height: f32| Rect::from_x_y_ranges(of.x_range(), top..=top + height);

    let mut y = wide.top();
    for side in [!bottom_side(scene.snapshot), bottom_side(scene.snapshot)] {
        player(ui, scene, band(wide, y, layout.player_height), side);
        y += layout.player_height;
    }
    y += layout.padding * 0.75;
    if !scene.view.game.rules().tournament {
        y = choosers(ui, scene, inner.with_min_y(y)) + GAP;
    }
    if scene.view.clock.is_some() {
        let [toggle, correct] = widgets::cells(band(inner, y, CONTROL_HEIGHT), GAP);
        let action = if scene.allows(Action::PauseClock) { Action::PauseClock } else { Action::StartClock };
        scene.button(ui, toggle, action, None);
        scene.button(ui, correct, Action::CorrectClock, None);
        y += CONTROL_HEIGHT + GAP;
    }
    y += layout.padding - GAP;
    ui.painter().hline(layout.panel.x_range(), y.round() + 0.5, Stroke::new(1.0, Palette::of(ui).divider));

    let [field, steps, actions] =
        [3.0, 2.0, 1.0].map(|rows| band(inner, inner.bottom() + GAP - rows * (CONTROL_HEIGHT + GAP), CONTROL_HEIGHT));
    let bottom = typed.show_fault(ui, inner.with_max_y(field.top() - GAP));
    moves.show(ui, scene, Rect::from_x_y_ranges(wide.x_range(), y + 4.0..=bottom), layout.padding - GAP);
    widgets::within(ui, field, |ui| typed.show(ui, scene));
    buttons(ui, scene, steps, actions);
}

fn buttons(ui: &mut Ui, scene: &mut Scene<'_>, steps: Rect, actions: Rect) {
    scene.step_buttons(ui, steps);
    if scene.looking_at.is_some() {
        return scene.button(ui, actions, Action::PlayFromHere, None);
    }
    if scene.view.game.is_over() {
        let [undo, review] = widgets::cells(actions, GAP);
        scene.button(ui, undo, Action::Undo, None);
        return scene.button(ui, review, Action::Review, None);
    }
    let draw = if scene.allows(Action::ClaimDraw) { Action::ClaimDraw } else { Action::OfferDraw };
    let [undo, middle, resign] = widgets::cells(actions, GAP);
    // The middle button has the longest name.
    scene.button(ui, undo.with_max_x(undo.right() - GAP), Action::Undo, None);
    scene.button(ui, middle.expand2(vec2(GAP, 0.0)), draw, None);
    scene.button(ui, resign.with_min_x(resign.left() + GAP), Action::Resign, None);
}

fn player(ui: &mut Ui, scene: &Scene<'_>, rect: Rect, side: Color) {
    let (text, view, palette) = (scene.text, scene.view, Palette::of(ui));
    let ending = view.game.ending();
    let turn = if let Instruction::Draft { chooser, .. } = view.prompt.instruction {
        chooser
    } else {
        view.game.position().turn()
    };
    let to_move = ending.is_none() && turn == side && view.activity != Activity::Asleep;
    let (strong, weak) = if to_move { (Color32::WHITE, UNLIT_LEGEND) } else { (palette.text, palette.secondary) };
    if to_move {
        ui.painter().rect_filled(rect, 8, palette.active);
    }
    widgets::piece(ui, side.king(), rect.left_center() + vec2(26.0, 0.0), 36.0, to_move || ui.visuals().dark_mode);

    let tagged = view.game.tags.get(Tags::player(side)).filter(|&name| name != COMPUTER_NAME);
    let name = match (view.computer, tagged) {
        (Some(computer), _) if computer == side && (tagged.is_none() || ending.is_none()) => COMPUTER_NAME.to_owned(),
        (_, Some(name)) => name.to_owned(),
        (Some(_), None) => text.get("player-you"),
        (None, None) => text.get("player-unnamed"),
    };
    let state = match (to_move, &view.activity) {
        (false, _) => "player-waiting",
        (true, Activity::Thinking) => "player-thinking",
        (true, _) => "player-to-move",
    };
    let state = text.format(state, &[("side", text.side(side).into())]);
    let edge = figure(ui, scene, rect, side, if to_move { strong } else { weak });
    let words =
        Rect::from_min_max(pos2(rect.left() + 52.0, rect.center().y - 19.0), pos2(edge - GAP, rect.center().y + 1.0));
    widgets::line(ui, words, &name, theme::semibold(15.0), strong);
    widgets::line(ui, words.translate(vec2(0.0, 19.0)), &state, theme::regular(12.0), weak);
}

/// The side's clock, or without one its points once the game is over. Returns the left edge of what it shows.
fn figure(ui: &Ui, scene: &Scene<'_>, card: Rect, side: Color, color: Color32) -> f32 {
    let (right, size) = (card.right_center() - vec2(12.0, 0.0), if card.width() < 300.0 { 22.0 } else { 28.0 });
    if let Some(clock) = scene.view.clock {
        let reading = clock::reading(clock.left[side]);
        let left = clock::paint(ui.painter(), &reading, right, size, color);
        let name = || {
            scene.text.format("clock-of", &[("side", scene.text.side(side).into()), ("time", reading.as_str().into())])
        };
        let face = ui.interact(card.with_min_x(left), Id::unique(("clock", side)), Sense::hover());
        face.widget_info(|| WidgetInfo::labeled(Role::Timer, true, name()));
        left
    } else if let Some(ending) = scene.view.game.ending() {
        let points = ending.outcome.winner().map_or("½", |winner| if winner == side { "1" } else { "0" });
        ui.painter().text(right, Align2::RIGHT_CENTER, points, theme::medium(size), color).left()
    } else {
        right.x
    }
}

fn choosers(ui: &mut Ui, scene: &mut Scene<'_>, space: Rect) -> f32 {
    let (text, settings) = (scene.text, scene.view.settings);
    let ([first, second], layout) = if space.width() >= 284.0 {
        (widgets::cells(space.with_max_y(space.top() + 52.0), GAP), egui::Layout::top_down(Align::Min))
    } else {
        let row = space.with_max_y(space.top() + CONTROL_HEIGHT);
        ([row, row.translate(vec2(0.0, CONTROL_HEIGHT + 6.0))], egui::Layout::left_to_right(Align::Center))
    };
    let [mut left, mut right] =
        [first, second].map(|rect| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)));
    opponent_chooser(&mut left, scene);
    let (title, name) = (text.get("chooser-level"), |level| text.level(level));
    if let Some(level) = widgets::chooser(&mut right, &title, settings.level, Level::all(), name) {
        scene.ask(Intent::Configure(Settings { level, ..settings }));
    }
    second.bottom()
}

/// The last choice, `None`, asks for an engine's program.
fn opponent_chooser(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (text, settings, program) =
        (scene.text, scene.view.settings, scene.snapshot.preferences.outside_engine.as_deref());
    let rivals = Opponent::ALL.map(Rival::Own).into_iter().chain(program.map(|_| Rival::Outside));
    let name = |choice| match choice {
        Some(Rival::Own(opponent)) => text.opponent(opponent),
        Some(Rival::Outside) => program.map(files::name).unwrap_or_default(),
        None => text.get("opponent-other"),
    };
    match widgets::chooser(
        ui,
        &text.get("chooser-opponent"),
        Some(settings.opponent),
        rivals.map(Some).chain([None]),
        name,
    ) {
        Some(Some(opponent)) => scene.ask(Intent::Configure(Settings { opponent, ..settings })),
        Some(None) => {
            scene.ask(Intent::Choose(Wanted { kind: "engine-kind", extensions: &["*"], then: Intent::OutsideEngine }))
        }
        None => {}
    }
}
