//! The card of the chosen game: who played it, what is wrong with it, its replay, and what can be done with it.

use egui::{Align2, Frame, Margin, Rect, RichText, ScrollArea, Stroke, Ui};
use enterprise_engine::{files::Summary, game::Game};
use shakmaty::Color;

use super::{page::Page, source::Key, words};
use crate::window::{
    action::{Action, Browse},
    scene::Scene,
    theme::{self, Palette},
    widgets,
};

const HEADING_HEIGHT: f32 = 44.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, page: &mut Page, flipped: bool, card: Rect, padding: f32) {
    widgets::card(ui, card);
    let (Some(listing), Some(chosen)) = (&page.listing, &mut page.chosen) else {
        let (font, color) = (theme::regular(14.0), Palette::of(ui).secondary);
        ui.painter().text(card.center(), Align2::CENTER_CENTER, scene.text.get("games-invitation"), font, color);
        return;
    };
    let (summary, inner) = (listing.source.summary(chosen.index), card.shrink(padding));
    let foot = widgets::card_foot(ui, card, padding);
    let (top, mut body) =
        inner.with_max_y(foot.top() - 12.0 - padding).split_top_bottom_at_y(inner.top() + HEADING_HEIGHT);
    heading(ui, scene, &summary, chosen.replay.as_ref().map(|replay| &**replay.game()), top);
    body.min.y += 12.0;
    if !chosen.remarks.is_empty() {
        body.min.y = remarks(ui, &chosen.remarks, body) + 12.0;
    }
    if let Some(replay) = &mut chosen.replay {
        replay.show(ui, scene, Color::from_white(!flipped), body);
    }

    let resume = match chosen.key {
        Key::Played(id) if id == scene.snapshot.game_id => "games-go-to-board",
        _ if summary.is_faulty => "games-open-to-fault",
        Key::Played(_) if summary.result == "*" => "games-resume",
        _ => "games-put-on-board",
    };
    widgets::within(ui, foot, |ui| {
        ui.horizontal(|ui| {
            let action = Action::Browse(Browse::Resume);
            if ui.add_enabled(scene.allows(action), widgets::primary_button(&scene.text.get(resume))).clicked() {
                scene.ask(action);
            }
            scene.next_button(ui, Action::PlayFromHere);
        });
    });
    widgets::from_the_right(ui, foot, |ui| {
        if matches!(chosen.key, Key::Played(_)) {
            scene.next_button(ui, Action::Browse(Browse::Delete));
        }
        scene.next_button(ui, Action::Browse(Browse::Export));
        scene.next_button(ui, Action::Review);
    });
}

fn heading(ui: &mut Ui, scene: &Scene<'_>, summary: &Summary<'_>, game: Option<&Game>, rect: Rect) {
    let (text, palette) = (scene.text, Palette::of(ui));
    let (first, second) = rect.split_top_bottom_at_y(rect.top() + 24.0);
    let result = if summary.result == "*" && !summary.is_faulty { String::new() } else { words::result(summary, text) };
    let taken =
        ui.painter().text(first.right_center(), Align2::RIGHT_CENTER, result, theme::semibold(17.0), palette.text);
    let players = words::players(summary, text);
    widgets::line(ui, first.with_max_x(taken.left() - 12.0), &players, theme::semibold(17.0), palette.text);

    let tag = |name| game.and_then(|game| game.tags.get(name)).filter(|value| !matches!(*value, "" | "?" | "-"));
    let round = tag("Round").map(|round| text.format("games-round", &[("round", round.into())])).unwrap_or_default();
    let details = words::joined([summary.event, &round, tag("Site").unwrap_or_default(), words::date(summary)]);
    let response = widgets::line(ui, second, &details, theme::regular(13.0), palette.secondary);
    if let Some(game) = game.filter(|game| game.tags.iter().next().is_some()) {
        response.on_hover_ui(|ui| {
            ui.label(game.tags.iter().map(|(name, value)| format!("{name}: {value}")).collect::<Vec<_>>().join("\n"));
        });
    }
}

/// Returns their lower edge.
fn remarks(ui: &mut Ui, remarks: &[String], space: Rect) -> f32 {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.warning).stroke(Stroke::new(1.0, palette.warning_border)).corner_radius(8);
    widgets::within(ui, space, |ui| {
        let shown = frame.inner_margin(Margin::symmetric(12, 8)).show(ui, |ui| {
            let area = ScrollArea::vertical().id_salt("remarks").max_height(66.0).min_scrolled_height(0.0);
            area.auto_shrink([false, true]).show(ui, |ui| {
                widgets::announce(&ui.label(RichText::new(remarks.join("\n")).font(theme::regular(13.0))));
            });
        });
        shown.response.rect.bottom()
    })
}
