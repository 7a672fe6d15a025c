//! The list of players.

use std::iter;

use egui::{Id, Rect, TextEdit, Ui};
use enterprise_engine::tournament::{Change, Event, Player};

use super::{
    Request,
    desk::Desk,
    forms::{Form, ListForm, PlayerForm},
    parts::{self, cut_left, cut_right, cut_top},
    words,
};
use crate::{
    text::Text,
    window::{
        scene::Scene,
        theme::{self, Palette, Room},
        widgets,
    },
};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, desk: &Desk, typed: &mut String, mut space: Rect, room: Room) {
    let (text, palette, event, seeding) = (scene.text, Palette::of(ui), desk.event(), &desk.digest.seeding);
    let title = text.format("players-count", &[("count", seeding.len().into())]);
    let deadline =
        event.details().entry_deadline.map(|date| text.format("page-deadline", &[("date", text.date(date).into())]));
    let subtitle = words::lateness(event, text).or(deadline).unwrap_or_else(|| text.get("players-order"));
    parts::banner(ui, &mut space, room, [&title, &subtitle], |ui, row| {
        let label = text.get("players-list");
        let rect = parts::cut_button(ui, row, &label);
        parts::button(ui, scene, rect, widgets::button(&label), || Form::List(ListForm::of(String::new())));
    });

    widgets::card(ui, space);
    entry_field(ui, scene, typed, parts::level(room.inside(cut_top(&mut space, 60.0, 0.0))));
    parts::rule(ui, space, space.top());
    if seeding.is_empty() {
        let row = room.inside(cut_top(&mut space, 48.0, 0.0));
        widgets::line(ui, row, &text.get("players-none"), theme::regular(13.0), palette.secondary);
    }
    let heights = iter::repeat_n(room.between(34.0, 40.0), seeding.len());
    parts::rows(ui, space.with_max_y(space.bottom() - 8.0), Id::unique("players"), heights, |ui, index, rect| {
        let Some(player) = event.player(seeding[index]) else { return };
        if index % 2 == 1 {
            ui.painter().rect_filled(rect.shrink2(egui::Vec2::X), 0, palette.stripe);
        }
        let (mut row, name) = (room.inside(rect), &player.entry.name);
        let menu_name = text.format("more-for", &[("what", name.into())]);
        parts::more(ui, parts::level(cut_right(&mut row, 28.0, 8.0)), &menu_name, |ui| menu(ui, scene, event, player));
        let rating = player.entry.rating.map(|rating| rating.to_string()).unwrap_or_default();
        widgets::line(ui, cut_right(&mut row, 40.0, 12.0), &rating, theme::regular(14.0), palette.secondary);
        parts::remark(ui, &mut row, &status(player, text), palette.secondary);
        widgets::line(
            ui,
            cut_left(&mut row, 32.0, 4.0),
            &(index + 1).to_string(),
            theme::medium(12.0),
            palette.secondary,
        );
        let color = if player.is_withdrawn { palette.secondary } else { palette.text };
        widgets::line(ui, row, name, theme::semibold(14.0), color);
    });
}

fn entry_field(ui: &mut Ui, scene: &mut Scene<'_>, typed: &mut String, mut row: Rect) {
    let (text, label) = (scene.text, scene.text.get("players-add"));
    let button = parts::cut_button(ui, &mut row, &label);
    let is_entered = widgets::within(ui, row, |ui| {
        let (name, hint) = (text.get("players-new"), text.get("players-example"));
        widgets::field(ui, Id::unique("new player"), TextEdit::singleline(typed), &name, &hint)
    });
    let has_name = !typed.trim().is_empty();
    if widgets::place(ui, button, has_name, widgets::button(&label)).clicked() || is_entered && has_name {
        scene.ask(Request::EnterTyped);
    }
}

fn status(player: &Player, text: &Text) -> String {
    let rounds: Vec<_> = player.absences.iter().map(|round| (round + 1).to_string()).collect();
    match rounds.len() {
        _ if player.is_withdrawn => text.get("player-withdrawn"),
        0 => String::new(),
        count => text.format("player-excused", &[("count", count.into()), ("rounds", rounds.join(", ").into())]),
    }
}

fn menu(ui: &mut Ui, scene: &mut Scene<'_>, event: &Event, player: &Player) {
    let (text, id) = (scene.text, player.id);
    parts::item(ui, scene, &text.get("player-edit"), || Form::Player(PlayerForm::of(player)));
    let withdrawn = !player.is_withdrawn;
    let label = text.get(if withdrawn { "player-withdraw" } else { "player-return" });
    parts::item(ui, scene, &label, || Change::SetWithdrawn { player: id, withdrawn });
    if event.stages().all(|(_, round)| round.players().all(|paired| paired != id)) {
        parts::item(ui, scene, &text.get("player-remove"), || Change::Remove(id));
    }
    for round in event.rounds().len()..event.planned_rounds() {
        if round == event.rounds().len() {
            ui.separator();
        }
        let absent = !player.absences.contains(&round);
        let label =
            text.format(if absent { "player-excuse" } else { "player-expect" }, &[("round", (round + 1).into())]);
        parts::item(ui, scene, &label, || Change::SetAbsent { player: id, round, absent });
    }
}
