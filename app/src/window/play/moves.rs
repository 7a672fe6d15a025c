//! The opening's name and the list of moves.

use egui::{Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, text::LayoutJob, vec2};
use enterprise_engine::{
    device::Activity,
    game::{BackRank, Game},
    opponent::book,
};
use shakmaty::{Color, Position};

use crate::window::{
    scene::{Intent, Scene},
    scroll::Scroll,
    theme::{self, Palette},
    widgets,
};

use crate::text::{Text, move_number, opening_name};

const ROW_HEIGHT: f32 = 26.0;
const HEADING_HEIGHT: f32 = 42.0;
const NUMBER_WIDTH: f32 = 48.0;

#[derive(Default)]
pub(super) struct MoveList {
    /// The move last scrolled to, and the list's rows and height then. Until one changes, it scrolls freely.
    followed: Option<(usize, usize, f32)>,
    scroll: Scroll,
}

impl MoveList {
    /// `inset` is the distance from the list's edges to its text.
    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, rect: Rect, inset: f32) {
        let game = &scene.view.game;
        let shown = scene.looking_at.unwrap_or(game.plies());
        let (top, list) = rect.split_top_bottom_at_y(rect.top() + HEADING_HEIGHT);
        heading(ui, scene, top.shrink2(vec2(inset, 0.0)), shown);
        let list = list.with_max_y(list.top() + (list.height() / ROW_HEIGHT).floor().max(1.0) * ROW_HEIGHT);

        let rows = (skipped(game) + game.plies()).div_ceil(2) + usize::from(game.is_over());
        if self.followed.replace((shown, rows, list.height())) != self.followed {
            // The row after the move stays in sight too, as it may hold the result.
            let top = ((skipped(game) + shown).saturating_sub(1) / 2) as f32 * ROW_HEIGHT;
            let bottom = (top + 2.0 * ROW_HEIGHT).min(rows as f32 * ROW_HEIGHT);
            self.scroll.reveal((top..=bottom).into(), list.height());
        }
        widgets::within(ui, list, |ui| {
            self.scroll.rows(ui, "moves", rows, ROW_HEIGHT, |ui, index, rect| {
                if game.is_over() && index + 1 == rows {
                    let (font, color) = (theme::semibold(14.0), Palette::of(ui).text);
                    ui.painter().text(rect.center(), Align2::CENTER_CENTER, Text::score(game.result()), font, color);
                } else {
                    row(ui, scene, rect, index, shown);
                }
            });
        });
    }
}

/// 1 if the first row has no move of White's.
fn skipped(game: &Game) -> usize {
    game.start().turn().is_black().into()
}

/// The start position of a Chess960 game, or else the opening with its ECO code.
fn title(scene: &Scene<'_>, shown: usize) -> (String, &'static str) {
    let (text, game) = (scene.text, &scene.view.game);
    if matches!(scene.view.activity, Activity::Drafting { .. }) {
        (text.get("moves-draft"), "")
    } else if let Some(rank) = BackRank::of(game.start()).filter(|_| game.rules().variant.is_chess960()) {
        (text.back_rank(rank, scene.notation_for(game)), "")
    } else {
        let opening = book::opening(game.positions().take(shown + 1));
        opening.map_or_else(
            || (text.get("moves-title"), ""),
            |opening| (opening_name(opening, text.language()).to_owned(), opening.eco),
        )
    }
}

fn heading(ui: &mut Ui, scene: &Scene<'_>, rect: Rect, shown: usize) {
    let palette = Palette::of(ui);
    let (name, eco) = title(scene, shown);
    let eco = ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, eco, theme::medium(12.0), palette.secondary);
    let rect = rect.with_max_x(eco.left() - 8.0);
    let lay_out = |size| {
        let mut job = LayoutJob::simple(name.clone(), theme::semibold(size), palette.text, rect.width());
        job.wrap.max_rows = 2;
        job
    };
    let galley = widgets::fitted(ui, [14.0, 12.5], lay_out);
    let top = rect.center().y - galley.size().y / 2.0;
    widgets::within(ui, rect.with_min_y(top), |ui| ui.label(galley));
}

fn row(ui: &Ui, scene: &mut Scene<'_>, rect: Rect, index: usize, shown: usize) {
    let (game, painter, palette) = (&scene.view.game, ui.painter(), Palette::of(ui));
    if index % 2 == 1 {
        painter.rect_filled(rect, 5, palette.stripe);
    }
    let number = game.start().fullmoves().get() as usize + index;
    painter.text(
        rect.left_center() + vec2(30.0, 0.0),
        Align2::RIGHT_CENTER,
        number,
        theme::regular(13.0),
        palette.secondary,
    );

    let cells = widgets::cells::<2>(rect.with_min_x(rect.left() + NUMBER_WIDTH), 0.0);
    for (column, (cell, side)) in cells.into_iter().zip([Color::White, Color::Black]).enumerate() {
        let start = cell.left_center() + vec2(10.0, 0.0);
        let Some(ply) = (2 * index + column).checked_sub(skipped(game)) else {
            painter.text(start, Align2::LEFT_CENTER, "…", theme::regular(14.0), palette.secondary);
            continue;
        };
        let Some(played) = game.moves().nth(ply) else { continue };
        let (san, current) = (scene.notation_for(game).write(played.ply.san(played.before)), ply + 1 == shown);
        // Left and Right step through the moves, so Tab need not stop at each.
        let response = ui.interact(cell, Id::unique(("move", ply)), Sense::CLICK);
        let name = format!("{} {san}", move_number(number, side));
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, current, &name));
        if current || response.hovered() {
            painter.rect_filled(cell, 5, if current { palette.current } else { palette.hover });
        }
        let font = if current { theme::semibold(14.0) } else { theme::regular(14.0) };
        painter.text(start, Align2::LEFT_CENTER, san, font, palette.text);
        if response.clicked() {
            scene.ask(Intent::LookAt(ply + 1));
        }
    }
}
