//! The card with the standings, the exports, and the step that comes next.

mod columns;
mod table;

use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use enterprise_engine::tournament::{Stage, Title};

use self::{columns::Mark, table::Table};
use super::{
    Page, Request,
    desk::Desk,
    parts::{self, Segment, cut_bottom, cut_left, cut_right, cut_top},
};
use crate::{
    pages::Export,
    window::{
        icons::Icon,
        scene::Scene,
        theme::{self, Palette, Room},
        widgets,
    },
};

const EXPORTS: [(Export, &str); 5] = [
    (Export::Html, "export-html"),
    (Export::Scoresheets, "export-score-sheets"),
    (Export::Csv, "export-csv"),
    (Export::Trf, "export-trf"),
    (Export::Pgn, "export-pgn"),
];

#[derive(Default)]
pub(super) struct Standings {
    shows_tie_breaks: bool,
    /// Where not all columns fit, how many of the last are out of sight.
    turned_back: usize,
}

impl Standings {
    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, desk: &Desk, page: Page, card: Rect, room: Room) {
        widgets::card(ui, card);
        let mut space = room.inside(card);
        let foot = cut_bottom(&mut space, room.between(52.0, 68.0));
        self.head(ui, scene, desk, cut_top(&mut space, room.between(52.0, 68.0), 0.0));
        let legend = cut_bottom(&mut space, room.between(38.0, 48.0));

        let round = match page {
            Page::Stage(Stage::Round(index)) => Some(index),
            _ => None,
        };
        let mut table = Table::new(desk, scene.text, round, self.shows_tie_breaks, space);
        let hidden = table.keep_what_fits(self.turned_back);
        table.show(ui);
        self.legend(ui, scene, round, hidden, legend);
        parts::rule(ui, card, foot.top());
        next_step(ui, scene, desk, page, foot);
    }

    fn head(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, desk: &Desk, mut row: Rect) {
        let (text, label) = (scene.text, scene.text.get("export-menu"));
        let export = parts::level(cut_right(&mut row, parts::menu_button_width(ui, &label), 8.0));
        let views = ["page-cross-table", "standings-tie-breaks"].map(|id| Segment::named(text.get(id)));
        if let Some(index) = parts::strip(ui, &mut row, 34.0, &views, self.shows_tie_breaks.into()) {
            *self = Self { shows_tie_breaks: index == 1, turned_back: 0 };
        }
        parts::menu_button(ui, export, &label, |ui| {
            for (export, id) in EXPORTS {
                ui.add_enabled_ui(export != Export::Pgn || !desk.digest.with_moves.is_empty(), |ui| {
                    parts::item(ui, scene, &text.get(id), || Request::Export(export, id));
                });
            }
        });
        let row = row.with_max_x(row.right() + 6.0);
        widgets::line(ui, row, &text.get("page-standings"), theme::semibold(17.0), Palette::of(ui).text);
    }

    /// With buttons that bring the `hidden` columns into sight.
    fn legend(&mut self, ui: &mut Ui, scene: &Scene<'_>, round: Option<usize>, hidden: usize, mut row: Rect) {
        let (text, palette) = (scene.text, Palette::of(ui));
        self.turned_back = self.turned_back.min(hidden);
        if hidden > 0 {
            let [later, earlier] =
                [(); 2].map(|()| Rect::from_center_size(cut_right(&mut row, 28.0, 4.0).center(), Vec2::splat(28.0)));
            let name = text.get("standings-earlier");
            if widgets::icon_button(ui, earlier, self.turned_back < hidden, Icon::BACK, &name).clicked() {
                self.turned_back += 1;
            }
            if widgets::icon_button(ui, later, self.turned_back > 0, Icon::FORWARD, &text.get("standings-later"))
                .clicked()
            {
                self.turned_back -= 1;
            }
        }
        if self.shows_tie_breaks {
            widgets::line(ui, row, &text.get("standings-tie-break-order"), theme::medium(12.0), palette.secondary);
            return;
        }
        let current = round.map(|round| (Mark::Current, text.stage(Stage::Round(round))));
        for (mark, words) in current.into_iter().chain([(Mark::Unfinished, text.get("standings-unfinished"))]) {
            paint_mark(ui, mark, Rect::from_center_size(cut_left(&mut row, 14.0, 7.0).center(), Vec2::splat(14.0)));
            let width = parts::width(ui, &words, theme::medium(12.0));
            widgets::line(ui, cut_left(&mut row, width, 20.0), &words, theme::medium(12.0), palette.secondary);
        }
    }
}

fn paint_mark(ui: &Ui, mark: Mark, rect: Rect) {
    let palette = Palette::of(ui);
    let (fill, edge) = match mark {
        Mark::Own => (palette.divider, Stroke::NONE),
        Mark::Current => (palette.current, Stroke::NONE),
        Mark::Unfinished => (palette.warning, Stroke::new(1.0, palette.warning_border)),
    };
    ui.painter().rect(rect, (rect.height() / 4.0).min(5.0), fill, edge, StrokeKind::Inside);
}

/// How far the latest round and any unfinished ones are, and the button that leads on.
fn next_step(ui: &mut Ui, scene: &mut Scene<'_>, desk: &Desk, page: Page, mut row: Rect) {
    let (text, palette, event, digest) = (scene.text, Palette::of(ui), desk.event(), &desk.digest);
    let paired = event.rounds().len();
    let open = event.games().filter(|(_, record)| record.result.is_none()).count();
    if paired < event.planned_rounds() {
        let label = text.format("next-pair", &[("round", (paired + 1).into())]);
        let (rect, can_pair) = (parts::cut_button(ui, &mut row, &label), digest.seeding.len() > 1);
        if widgets::place(ui, rect, can_pair, parts::labelled(&label, can_pair && open == 0)).clicked() {
            scene.ask(Request::PairNext { anyway: false });
        }
    } else if page != Page::Cup && matches!(digest.title, Title::Tied(_)) {
        let label = text.get("next-settle");
        let rect = parts::cut_button(ui, &mut row, &label);
        parts::button(ui, scene, rect, widgets::primary_button(&label), || Request::Show(Page::Cup));
    }

    let latest = event.stages().last().map(|(stage, _)| stage);
    let running = event.stages().filter(|&(stage, round)| Some(stage) == latest || !round.is_finished());
    let games: usize = running.flat_map(|(_, round)| &round.pairings).map(|pairing| pairing.legs().len()).sum();
    let verdict = digest.title_in_words.clone().filter(|_| digest.title != Title::InPlayOff);
    let progress = [("done", (games - open).into()), ("games", games.into())];
    let words = verdict.clone().unwrap_or_else(|| text.format("next-progress", &progress));
    let width = parts::width(ui, &words, theme::medium(14.0)).min(row.width());
    widgets::announce(&widgets::line(ui, cut_left(&mut row, width, 16.0), &words, theme::medium(14.0), palette.text));
    if verdict.is_none() && games > 0 && row.width() > 40.0 {
        let size = vec2((row.width() - 8.0).min(140.0), 5.0);
        let bar = Rect::from_min_size(row.left_center() - vec2(0.0, 2.0), size);
        ui.painter().rect_filled(bar, 3, palette.divider);
        let done = bar.width() * (games - open) as f32 / games as f32;
        ui.painter().rect_filled(bar.with_max_x(bar.left() + done), 3, palette.text);
    }
}
