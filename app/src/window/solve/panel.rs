//! The card beside the problem: where it comes from, how deep to look, and what has been found.

use egui::{Id, Rect, RichText, TextEdit, Ui, vec2};
use enterprise_engine::{device::Settings, mate::MAX_MOVES};
use shakmaty::Position;

use super::{Attempt, Request, Solve, rows};
use crate::window::{
    scene::Scene,
    theme::{self, CONTROL_HEIGHT},
    widgets,
};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, solve: &mut Solve, card: Rect, padding: f32) {
    widgets::card(ui, card);
    let foot = widgets::card_foot(ui, card, padding);
    let top = widgets::within(ui, card.shrink(padding), |ui| {
        problem(ui, scene, solve);
        ui.add_space(4.0);
        depth(ui, scene, solve);
        findings(ui, scene, solve.attempt.as_ref());
        ui.cursor().top()
    });
    let list = Rect::from_x_y_ranges(card.x_range().shrink(8.0), top..=foot.top() - 13.0);
    widgets::within(ui, list, |ui| rows::show(ui, scene, solve));

    let moves = solve.attempt.as_ref().and_then(|attempt| attempt.solution.moves());
    let is_playable = moves.is_none_or(|moves| Settings::MATE_MOVES.contains(&moves));
    let buttons = [("solve-let-defend", Request::LetDefend), ("solve-let-attack", Request::LetAttack)];
    for ((name, request), cell) in buttons.into_iter().zip(widgets::cells::<2>(foot, 8.0)) {
        let response = widgets::place(ui, cell, is_playable, widgets::button(&scene.text.get(name)));
        let too_long = scene.text.format("solve-too-long", &[("moves", Settings::MATE_MOVES.end().into())]);
        if response.on_hover_text(scene.text.get(&format!("{name}-purpose"))).on_disabled_hover_text(too_long).clicked()
        {
            scene.ask(request);
        }
    }
}

fn problem(ui: &mut Ui, scene: &mut Scene<'_>, solve: &mut Solve) {
    let text = scene.text;
    ui.heading(text.format("solve-title", &[("side", text.side(solve.problem().turn()).into())]));
    let (id, before) = (Id::unique("problem"), solve.typed.clone());
    let edit = TextEdit::singleline(&mut solve.typed).font(theme::regular(13.0));
    let is_entered = widgets::field(ui, id, edit, &text.get("solve-field"), &text.get("solve-field-hint"));
    if solve.typed != before {
        scene.ask(Request::Read);
    }
    if is_entered {
        scene.ask(Request::Start);
    }
    if let Some(fault) = &solve.fault {
        widgets::fault(ui, fault);
    }
    let buttons = [("solve-set-up", Request::SetUp), ("solve-from-board", Request::FromBoard)];
    for ((name, request), cell) in buttons.into_iter().zip(widgets::cells::<2>(widgets::row(ui), 8.0)) {
        if widgets::place(ui, cell, true, widgets::button(&text.get(name))).clicked() {
            scene.ask(request);
        }
    }
}

fn depth(ui: &mut Ui, scene: &mut Scene<'_>, solve: &mut Solve) {
    let is_solving = solve.attempt.as_ref().is_some_and(|attempt| attempt.solving.is_some());
    let row = widgets::row(ui);
    let button = Rect::from_min_size(row.right_top() - vec2(104.0, 0.0), vec2(104.0, CONTROL_HEIGHT));
    widgets::within(ui, row.with_max_x(button.left()), |ui| {
        ui.horizontal(|ui| {
            widgets::number(ui, &mut solve.max_moves, 1..=MAX_MOVES.into(), &scene.text.get("solve-depth"));
        });
    });
    let (name, request) = if is_solving { ("solve-stop", Request::Stop) } else { ("solve-start", Request::Start) };
    let is_possible = is_solving || solve.fault.is_none();
    if widgets::place(ui, button, is_possible, widgets::primary_button(&scene.text.get(name))).clicked() {
        scene.ask(request);
    }
}

fn findings(ui: &mut Ui, scene: &Scene<'_>, attempt: Option<&Attempt>) {
    let text = scene.text;
    let Some(Attempt { solution, solving, .. }) = attempt else {
        ui.label(RichText::new(text.get("solve-how")).font(theme::regular(13.0)).weak());
        return;
    };
    if solving.is_some() {
        ui.label(text.solving(solution));
        return widgets::progress(ui, solution.tried, &text.get("solve-start"));
    }
    let keys = match solution.keys.len() {
        count @ 1.. if solution.is_complete => text.format("solve-keys", &[("count", count.into())]),
        _ => String::new(),
    };
    let words = format!("{} {keys}", text.solution(solution));
    widgets::announce(&ui.label(RichText::new(words.trim_end()).font(theme::semibold(14.0))));
}
