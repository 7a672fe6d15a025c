//! First place, its play-off, and the prize game.

use std::iter;

use egui::{Id, Rect, Ui, Vec2};
use enterprise_engine::tournament::{Change, GameRef, Title};

use super::{
    Request,
    desk::Desk,
    parts::{self, GAP, cut_right, cut_top},
    words,
};
use crate::window::{
    scene::Scene,
    theme::{self, Palette, Room},
    widgets,
};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, desk: &Desk, mut space: Rect, room: Room) {
    let (text, digest) = (scene.text, &desk.digest);
    let title = digest.title_in_words.clone().unwrap_or_else(|| text.get("cup-open"));
    let is_shared = digest.title != Title::Open && digest.leaders.len() > 1;
    let subtitle = text.get(match digest.title {
        Title::Won(_) if is_shared => "cup-won-after-tie",
        Title::Won(_) => "cup-won",
        _ => "cup-rule",
    });
    parts::banner(ui, &mut space, room, [&title, &subtitle], |_, _| {});
    if is_shared {
        tie(ui, scene, desk, cut_top(&mut space, 60.0, GAP), room);
    }
    prize(ui, scene, desk, space, room);
}

fn tie(ui: &mut Ui, scene: &mut Scene<'_>, desk: &Desk, card: Rect, room: Room) {
    let (text, event, mut row) = (scene.text, desk.event(), room.inside(card));
    widgets::card(ui, card);
    let label = text.get("cup-decide");
    let rect = parts::level(cut_right(&mut row, parts::menu_button_width(ui, &label), 8.0));
    parts::menu_button(ui, rect, &label, |ui| {
        for &player in &desk.digest.leaders {
            let label = text.format("cup-decide-for", &[("name", event.name(player).into())]);
            parts::item(ui, scene, &label, || Change::Decide(Some(player)));
        }
        if matches!(desk.digest.title, Title::Won(_)) {
            ui.separator();
            parts::item(ui, scene, &text.get("cup-no-decision"), || Change::Decide(None));
        }
    });
    if matches!(desk.digest.title, Title::Tied(_)) {
        let label = text.get(if event.play_offs().is_empty() { "cup-play-off" } else { "cup-play-off-again" });
        let rect = parts::cut_button(ui, &mut row, &label);
        parts::button(ui, scene, rect, widgets::primary_button(&label), || Request::PlayOff);
    }
    widgets::line(ui, row, &text.get("cup-first-place"), theme::semibold(15.0), Palette::of(ui).text);
}

fn prize(ui: &mut Ui, scene: &mut Scene<'_>, desk: &Desk, mut card: Rect, room: Room) {
    let (text, palette, games) = (scene.text, Palette::of(ui), &desk.digest.with_moves);
    widgets::card(ui, card);
    cut_top(&mut card, 14.0, 0.0);
    let title = room.inside(cut_top(&mut card, 24.0, 0.0));
    widgets::line(ui, title, &text.get("page-prize-game"), theme::semibold(15.0), palette.text);
    let advice = match desk.event().prize_game() {
        Some(which) => words::game(which, desk.event(), text),
        None => text.get(if games.is_empty() { "prize-no-games" } else { "prize-choose" }),
    };
    widgets::line(ui, room.inside(cut_top(&mut card, 20.0, 12.0)), &advice, theme::regular(13.0), palette.secondary);
    let heights = iter::repeat_n(48.0, games.len());
    parts::rows(ui, card.with_max_y(card.bottom() - 8.0), Id::unique("prize"), heights, |ui, index, rect| {
        parts::rule(ui, rect, rect.top() + 1.0);
        candidate(ui, scene, desk, games[index], rect, room);
    });
}

fn candidate(ui: &mut Ui, scene: &mut Scene<'_>, desk: &Desk, which: GameRef, rect: Rect, room: Room) {
    let (text, palette, event, mut row) = (scene.text, Palette::of(ui), desk.event(), room.inside(rect));
    let has_won = event.prize_game() == Some(which);
    if has_won {
        ui.painter().rect_filled(rect.shrink(1.0), 0, palette.current);
    }
    let (view, award) = (text.get("prize-view"), text.get(if has_won { "prize-take-back" } else { "game-award" }));
    let [award_at, view_at] = [&award, &view].map(|label| parts::cut_button(ui, &mut row, label));
    let name = |label| format!("{}: {label}", words::game(which, event, text));
    parts::button(ui, scene, view_at, widgets::button(&view), || Request::View(which)).accessible_name(name(&view));
    parts::button(ui, scene, award_at, widgets::button(&award), || Change::AwardPrize((!has_won).then_some(which)))
        .accessible_name(name(&award));
    let result = event.pairing(which.pairing).and_then(|pairing| pairing.record(which.leg).result);
    let facts = [text.stage(which.pairing.stage)].into_iter().chain(result.map(|result| result.symbol().to_owned()));
    let (names, below) = row.shrink2(Vec2::Y * 6.0).split_top_bottom_at_fraction(0.52);
    widgets::line(ui, names, &words::players(which, event), theme::semibold(14.0), palette.text);
    widgets::line(ui, below, &facts.collect::<Vec<_>>().join(" · "), theme::regular(12.0), palette.text);
}
