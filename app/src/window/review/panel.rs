//! The card beside the board: the review's progress or tally, the graph, the verdict on a move, and the moves.

use egui::{Align2, Id, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
use enterprise_engine::{
    game::{Ply, Tags},
    review::{Fault, Slip},
};
use shakmaty::Color;

use super::{Request, Study, graph, live};
use crate::window::{
    action::Action,
    scene::Scene,
    theme::{self, CONTROL_HEIGHT, Palette},
    widgets,
};

const GAP: f32 = 8.0;
const TALLY_ROW: f32 = 19.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, study: &mut Study, card: Rect, padding: f32) {
    widgets::card(ui, card);
    let foot = widgets::card_foot(ui, card, padding);
    let mut space = card.shrink(padding).with_max_y(foot.top() - 12.0 - GAP);
    let mut next = |height: f32| {
        let row = space.with_max_y(space.top() + height);
        space.min.y += height + GAP;
        row
    };
    if study.game.plies() > 0 {
        let head = next(3.0 * TALLY_ROW);
        if study.review.progress() < 1.0 {
            progress(ui, scene, study, head)
        } else {
            tally(ui, scene, study, head)
        }
        graph::show(ui, scene, study, next((card.height() * 0.13).round()));
        verdict(ui, scene, study, next(36.0));
    }
    let lines = study.live.as_ref().map_or(0.0, |_| live::HEIGHT);
    let (moves, analysis) = space.split_top_bottom_at_y(space.bottom() - lines - 30.0);
    study.replay.show_moves(ui, scene, moves);
    ui.painter().hline(card.x_range(), analysis.top().round() + 0.5, Stroke::new(1.0, Palette::of(ui).divider));
    live_analysis(ui, scene, study, analysis.with_min_y(analysis.top() + 6.0));

    let [again, export] = widgets::cells(foot, GAP);
    let button = widgets::primary_button(&scene.text.get("review-try-again"));
    if widgets::place(ui, again, true, button).on_hover_text(scene.text.get("review-try-again-purpose")).clicked() {
        scene.ask(Action::PlayFromHere);
    }
    if widgets::place(ui, export, true, widgets::button(&scene.text.get("review-export"))).clicked() {
        scene.ask(Action::Save);
    }
}

fn progress(ui: &mut Ui, scene: &mut Scene<'_>, study: &Study, rect: Rect) {
    let (state, name, request) = match study.reviewing {
        Some(_) => ("review-running", "review-stop", Request::Stop),
        None => ("review-stopped", "review-restart", Request::Restart),
    };
    let button = Rect::from_center_size(rect.right_center() - vec2(52.0, 0.0), vec2(104.0, CONTROL_HEIGHT));
    let words = scene.text.format(state, &[("percent", ((study.review.progress() * 100.0) as u8).into())]);
    widgets::within(ui, rect.shrink2(vec2(0.0, 10.0)).with_max_x(button.left() - 16.0), |ui| {
        ui.label(&words);
        widgets::progress(ui, study.review.progress(), &words);
    });
    if widgets::place(ui, button, true, widgets::button(&scene.text.get(name))).clicked() {
        scene.ask(request);
    }
}

/// A column for each kind of fault, and a row for each player.
fn tally(ui: &mut Ui, scene: &Scene<'_>, study: &Study, rect: Rect) {
    let (text, palette) = (scene.text, Palette::of(ui));
    let row = |index: u8| {
        Rect::from_min_size(rect.min + vec2(0.0, f32::from(index) * TALLY_ROW), vec2(rect.width(), TALLY_ROW))
    };
    let faults: Vec<_> = study.review.faults(&study.game).collect();
    let sides = [(Color::White, row(1)), (Color::Black, row(2))];
    let mut right = rect.right();
    for slip in Slip::ALL.into_iter().rev() {
        let name = text.slips(slip);
        let at = egui::pos2(right, row(0).center().y);
        let heading = ui.painter().text(at, Align2::RIGHT_CENTER, &name, theme::medium(12.0), palette.secondary);
        graph::dot(ui, heading.left_center() - vec2(9.0, 0.0), slip);
        for (side, row) in sides {
            let count = faults.iter().filter(|fault| (fault.side, fault.slip) == (side, slip)).count();
            let cell = Rect::from_x_y_ranges(heading.x_range(), row.y_range());
            ui.painter().text(cell.center(), Align2::CENTER_CENTER, count, theme::semibold(14.0), palette.text);
            let spoken = format!("{}, {name}: {count}", text.side(side));
            ui.interact(cell, Id::unique(&spoken), Sense::hover())
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
        }
        right = heading.left() - 26.0;
    }
    for (side, row) in sides {
        widgets::piece(ui, side.king(), row.left_center() + vec2(8.0, 0.0), 18.0, ui.visuals().dark_mode);
        let name = study.game.tags.get(Tags::player(side)).map_or_else(|| text.side(side), str::to_owned);
        widgets::line(
            ui,
            row.with_min_x(row.left() + 22.0).with_max_x(right + 40.0),
            &name,
            theme::semibold(14.0),
            palette.text,
        );
    }
}

fn verdict(ui: &mut Ui, scene: &Scene<'_>, study: &Study, rect: Rect) {
    let (text, palette) = (scene.text, Palette::of(ui));
    let evaluation = study.replay.plies().and_then(|plies| study.review.evaluation(plies));
    let (first, second) = match (study.fault(), evaluation) {
        (Some(Fault { plies, slip, chances, better, .. }), _) => {
            let before = study.game.position_at(plies).expect("the move was played");
            let [before_move, after_move] = chances.map(|share| (share * 100.0).round() as u8);
            (
                text.fault(slip, scene.notation_for(&study.game).write(Ply::from(better).san(before))),
                text.format("review-chances", &[("before", before_move.into()), ("after", after_move.into())]),
            )
        }
        (None, Some(evaluation)) => (text.standing(evaluation), text.get("review-how")),
        (None, None) if study.replay.plies().is_none() => (text.get("review-side-line"), text.get("review-how-back")),
        (None, None) => return,
    };
    let (top, bottom) = rect.split_top_bottom_at_y(rect.top() + 19.0);
    widgets::announce(&widgets::line(ui, top, &first, theme::semibold(14.0), palette.text));
    widgets::line(ui, bottom, &second, theme::regular(12.0), palette.secondary);
}

fn live_analysis(ui: &mut Ui, scene: &mut Scene<'_>, study: &Study, rect: Rect) {
    let (switch, lines) = rect.split_top_bottom_at_y(rect.top() + 24.0);
    widgets::within(ui, switch, |ui| {
        ui.spacing_mut().interact_size.y = switch.height();
        if ui.checkbox(&mut study.live.is_some(), scene.text.get("review-live")).changed() {
            scene.ask(Request::SwitchLive);
        }
    });
    if let Some(live) = &study.live {
        let depth = live.depth().map(|depth| scene.text.format("review-depth", &[("depth", depth.into())]));
        let (font, color) = (theme::regular(12.0), Palette::of(ui).secondary);
        ui.painter().text(switch.right_center(), Align2::RIGHT_CENTER, depth.unwrap_or_default(), font, color);
        live.show(ui, scene, &study.replay, lines);
    }
}
