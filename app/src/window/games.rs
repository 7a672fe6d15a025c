//! The Games tab: the games that were left behind, to be resumed.

use egui::{Rect, ScrollArea, Stroke, Ui, Vec2, pos2, vec2};
use enterprise_engine::{files::KeptGame, runtime::Message};
use jiff::tz::TimeZone;
use shakmaty::{Color, Position};

use super::{
    board::{BoardPainter, Grid},
    scene::Scene,
    theme::{self, CONTROL_HEIGHT, Palette},
    widgets,
};
use crate::text::Text;

const ROW_HEIGHT: f32 = 104.0;
const WIDEST: f32 = 880.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (text, kept, palette) = (scene.text, &scene.snapshot.kept, Palette::of(ui));
    let space = ui.max_rect().shrink(24.0);
    let page = Rect::from_center_size(space.center(), vec2(space.width().min(WIDEST), space.height()));
    let (title, rest) = page.split_top_bottom_at_y(page.top() + 30.0);
    let (subtitle, list) = rest.split_top_bottom_at_y(rest.top() + 22.0);
    widgets::line(ui, title, &text.get("games-title"), theme::semibold(24.0), palette.text);
    let count = text.format("games-count", &[("count", kept.len().into())]);
    widgets::line(ui, subtitle, &count, theme::regular(13.0), palette.secondary);
    if kept.is_empty() {
        return;
    }

    let list = list.with_min_y(list.top() + 16.0);
    let list = list.with_max_y(list.bottom().min(list.top() + kept.len() as f32 * ROW_HEIGHT + 8.0));
    widgets::card(ui, list);
    widgets::within(ui, list.shrink(4.0), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, kept.len(), |ui, visible| {
            for index in visible {
                let rect = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)).1.shrink2(vec2(16.0, 0.0));
                if index > 0 {
                    ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.0, palette.divider));
                }
                // An id of the game's own keeps the focus on its button while the list scrolls.
                let id = egui::Id::unique(("kept game", kept[index].id));
                row(&mut ui.new_child(egui::UiBuilder::new().scope_id(id).max_rect(rect)), scene, &kept[index]);
            }
        });
    });
}

fn row(ui: &mut Ui, scene: &mut Scene<'_>, game: &KeptGame) {
    let (text, rect, palette) = (scene.text, ui.max_rect(), Palette::of(ui));
    let diagram = Rect::from_center_size(rect.left_center() + vec2(44.0, 0.0), Vec2::splat(88.0));
    let grid = Grid::new(diagram, Color::White, ui.pixels_per_point());
    BoardPainter { painter: ui.painter(), grid }.diagram(game.position.board());

    let button = Rect::from_center_size(rect.right_center() - vec2(48.0, 0.0), vec2(96.0, CONTROL_HEIGHT));
    let players = players(game, text);
    let opening = game.opening.map_or_else(|| text.get("games-no-opening"), |it| format!("{} ({})", it.name, it.eco));
    let lines = [
        (&players, theme::semibold(15.0), palette.text),
        (&opening, theme::regular(14.0), palette.text),
        (&details(game, text), theme::regular(13.0), palette.secondary),
    ];
    for ((words, font, color), offset) in lines.into_iter().zip([-32.0, -10.0, 12.0]) {
        let top = rect.center().y + offset;
        let line = Rect::from_min_max(pos2(diagram.right() + 20.0, top), pos2(button.left() - 20.0, top + 20.0));
        widgets::line(ui, line, words, font, color);
    }

    let response = widgets::place(ui, button, true, widgets::button(&text.get("games-resume")))
        .accessible_name(text.format("games-resume-named", &[("players", players.into())]));
    if response.gained_focus() {
        ui.scroll_to_rect(rect.expand(ROW_HEIGHT / 2.0), None);
    }
    if response.clicked() {
        scene.ask(Message::Resume(game.id));
    }
}

fn players(game: &KeptGame, text: &Text) -> String {
    let against_a_name = game.white.is_some() || game.black.is_some();
    let name = |name: &Option<String>, side| {
        name.clone().unwrap_or_else(|| if against_a_name { text.get("player-you") } else { text.side(side) })
    };
    let sides = [("white", name(&game.white, Color::White).into()), ("black", name(&game.black, Color::Black).into())];
    text.format("games-players", &sides)
}

fn details(game: &KeptGame, text: &Text) -> String {
    let date = game.kept_at.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string();
    let result = if game.result == "*" { text.get("games-unfinished") } else { Text::score(game.result) };
    let moves = game.plies.div_ceil(2);
    text.format("games-details", &[("date", date.into()), ("moves", moves.into()), ("result", result.into())])
}
