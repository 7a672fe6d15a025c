//! The card with the search, the rows and what can be done with them all.

use egui::{Align2, Id, Rect, Role, Sense, Stroke, TextEdit, Ui, WidgetInfo, vec2};

use super::{
    listing::{Listing, Sort},
    page::Page,
    source::Key,
    words,
};
use crate::window::{
    action::{Action, Browse},
    icons::Icon,
    scene::Scene,
    theme::{self, CONTROL_HEIGHT, Palette},
    widgets,
};

const ROW_HEIGHT: f32 = 50.0;
const GAP: f32 = 8.0;

pub(in crate::window) fn search_id() -> Id {
    Id::unique("search games")
}

/// `deleted` names the game that Undo would bring back.
pub(super) fn show(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    page: &mut Page,
    deleted: Option<&str>,
    card: Rect,
    padding: f32,
) {
    widgets::card(ui, card);
    let inner = card.shrink(padding);
    let (top, rest) = inner.split_top_bottom_at_y(inner.top() + 2.0 * CONTROL_HEIGHT + GAP);
    query(ui, scene, page, top);

    let foot = widgets::card_foot(ui, card, padding);
    let mut space = Rect::from_x_y_ranges(card.x_range().shrink(GAP), rest.top() + 12.0..=foot.top() - 13.0);
    if let Some(players) = deleted {
        let bar = space.with_min_y(space.bottom() - 48.0).translate(vec2(0.0, -GAP));
        space.max.y = bar.top() - 4.0;
        undo_bar(ui, scene, players, bar, padding - GAP);
    }
    match page.listing.clone() {
        Some(listing) if listing.rows.is_empty() => {
            let reason = scene.text.get(if listing.total == 0 { "games-none" } else { "games-none-found" });
            widgets::within(ui, space.shrink(padding - GAP), |ui| ui.weak(reason));
        }
        Some(listing) => widgets::within(ui, space, |ui| rows(ui, scene, page, &listing, padding - GAP)),
        None => {}
    }

    widgets::from_the_right(ui, foot, |ui| {
        scene.next_button(ui, Action::Browse(Browse::ExportList));
        if page.source.file().is_some() {
            scene.next_button(ui, Action::Browse(Browse::CloseFile));
        }
        if let Some(listing) = page.listing.as_ref().filter(|listing| !listing.query.search.trim().is_empty()) {
            let found = scene.text.format("games-found", &[("count", listing.rows.len().into())]);
            let space = ui.available_rect_before_wrap();
            widgets::announce(&widgets::line(ui, space, &found, theme::regular(13.0), Palette::of(ui).secondary));
        }
    });
}

fn query(ui: &mut Ui, scene: &Scene<'_>, page: &mut Page, space: Rect) {
    let (text, before) = (scene.text, page.query.clone());
    let (name, hint) = (text.get("games-search"), text.get("games-search-hint"));
    widgets::within(ui, space.with_max_y(space.top() + CONTROL_HEIGHT), |ui| {
        if widgets::field(ui, search_id(), TextEdit::singleline(&mut page.query.search), &name, &hint) {
            ui.memory_mut(|memory| memory.surrender_focus(search_id()));
        }
    });
    let second = space.with_min_y(space.bottom() - CONTROL_HEIGHT);
    let (chooser, reverse) = second.split_left_right_at_x(second.right() - 36.0);
    let sort = widgets::within(ui, chooser.with_max_x(chooser.right() - GAP), |ui| {
        let name = |sort: Sort| text.get(sort.message(&page.source));
        ui.horizontal(|ui| widgets::chooser(ui, &text.get("games-sort"), page.query.sort, Sort::ALL, name)).inner
    });
    if let Some(sort) = sort {
        (page.query.sort, page.query.reversed) = (sort, false);
    }
    let (icon, name) = (if page.query.reversed { Icon::FALLING } else { Icon::RISING }, text.get("games-reverse"));
    page.query.reversed ^= widgets::icon_button(ui, reverse, true, icon, &name).on_hover_text(name).clicked();
    if page.query != before {
        ui.ctx().request_repaint();
    }
}

fn undo_bar(ui: &mut Ui, scene: &mut Scene<'_>, players: &str, bar: Rect, inset: f32) {
    let palette = Palette::of(ui);
    ui.painter().rect(bar, 8, palette.warning, Stroke::new(1.0, palette.warning_border), egui::StrokeKind::Inside);
    widgets::from_the_right(ui, bar.shrink2(vec2(inset.max(GAP), GAP)), |ui| {
        if ui.add(widgets::button(&Action::Undo.name(scene.text))).clicked() {
            scene.ask(Action::Undo);
        }
        let said = scene.text.format("games-deleted", &[("players", players.into())]);
        let space = ui.available_rect_before_wrap();
        widgets::announce(&widgets::line(ui, space, &said, theme::regular(13.0), palette.text));
    });
}

fn rows(ui: &mut Ui, scene: &mut Scene<'_>, page: &mut Page, listing: &Listing, inset: f32) {
    let (chosen, mut clicked) = (page.chosen.as_ref().map_or(0, |chosen| chosen.row), None);
    if std::mem::take(&mut page.reveal) {
        let top = chosen as f32 * ROW_HEIGHT;
        page.scroll.reveal((top..=top + ROW_HEIGHT).into(), ui.max_rect().height());
    }
    page.scroll.rows(ui, "games", listing.rows.len(), ROW_HEIGHT, |ui, row, rect| {
        let response = game(ui, scene, listing, row, row == chosen, rect, inset);
        if response.double_clicked() && row == chosen {
            scene.ask(Action::Browse(Browse::Resume));
        } else if response.clicked() {
            clicked = Some(row);
        }
    });
    if let Some(row) = clicked {
        page.choose(row, scene.text);
        ui.ctx().request_repaint();
    }
}

fn game(
    ui: &Ui,
    scene: &Scene<'_>,
    listing: &Listing,
    row: usize,
    chosen: bool,
    rect: Rect,
    inset: f32,
) -> egui::Response {
    let (text, palette, painter, index) = (scene.text, Palette::of(ui), ui.painter(), listing.rows[row]);
    let (game, key) = (listing.source.summary(index), listing.source.key(index));
    let place = match key {
        Key::Played(id) if id == scene.snapshot.game_id => text.get("games-on-the-board"),
        Key::Played(_) => String::new(),
        Key::InFile(index) => text.format("games-number", &[("number", (index + 1).into())]),
    };
    let (players, result, length) =
        (words::players(&game, text), words::result(&game, text), words::length(&game, text));
    let details = words::joined([&place, words::date(&game), game.event]);

    // Up and Down go through the games, so Tab need not stop at each.
    let response = ui.interact(rect, Id::unique(("game", row)), Sense::CLICK);
    let name = || words::joined([&players, &details, &length, &result].map(String::as_str));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, name()));
    if chosen || response.hovered() || row % 2 == 1 {
        let plain = if response.hovered() { palette.hover } else { palette.stripe };
        painter.rect_filled(rect, 6, if chosen { palette.current } else { plain });
    }

    let weak = if chosen { palette.text } else { palette.secondary };
    let (result_font, result_color) = match game.result {
        _ if game.is_faulty => (theme::semibold(13.0), if chosen { palette.text } else { palette.accent }),
        "*" => (theme::regular(13.0), weak),
        _ => (theme::semibold(14.0), palette.text),
    };
    let lines = [
        (-9.0, (&players, theme::semibold(14.0), palette.text), (result, result_font, result_color)),
        (10.0, (&details, theme::regular(12.0), weak), (length, theme::regular(12.0), weak)),
    ];
    for (drop, (left, font, color), (right, right_font, right_color)) in lines {
        let line = rect.shrink2(vec2(inset.max(GAP), 0.0)).translate(vec2(0.0, drop));
        let taken = painter.text(line.right_center(), Align2::RIGHT_CENTER, right, right_font, right_color);
        let galley = widgets::one_line(ui, left, font, taken.left() - 12.0 - line.left());
        painter.galley(line.left_center() - vec2(0.0, galley.size().y / 2.0), galley, color);
    }
    response
}
