//! The standings' rows, with the columns that the field and the width allow.

use std::iter;

use egui::{
    Align, Align2, EventFilter, Id, Key, Rect, Role, Sense, TextFormat, Ui, Vec2, WidgetInfo, text::LayoutJob, vec2,
};
use enterprise_engine::tournament::SitOut;

use super::{
    super::{
        desk::Desk,
        parts::{self, cut_left, cut_right, cut_top},
    },
    columns::{Cell, Column, Mark},
    paint_mark,
};
use crate::{
    text::Text,
    window::{
        theme::{self, Palette},
        widgets,
    },
};

const RANK: f32 = 26.0;
const LEAST_NAME: f32 = 100.0;
const HEADINGS: f32 = 30.0;

pub(super) struct Table<'a> {
    desk: &'a Desk,
    text: &'a Text,
    /// The round in sight.
    current: Option<usize>,
    columns: Vec<Column>,
    space: Rect,
}

impl<'a> Table<'a> {
    /// The cross table has a column for each player if they fit, and else one for each round.
    pub(super) fn new(
        desk: &'a Desk,
        text: &'a Text,
        current: Option<usize>,
        by_tie_breaks: bool,
        space: Rect,
    ) -> Self {
        let event = desk.event();
        let mut table = Self { desk, text, current, columns: Vec::new(), space };
        if by_tie_breaks {
            table.columns =
                iter::once(Column::Points).chain((0..event.tie_breaks().len()).map(Column::TieBreak)).collect();
            return table;
        }
        let has_byes = event.rounds().iter().any(|round| matches!(round.sit_out, Some(SitOut::Bye(_))));
        let opponents = (0..desk.digest.table.len()).map(Column::Opponent);
        table.columns = opponents.chain(has_byes.then_some(Column::Byes)).chain([Column::Points]).collect();
        if table.spare_width() < 0.0 {
            let rounds = (0..event.rounds().len()).map(Column::Round);
            table.columns = iter::once(Column::StartNumber).chain(rounds).chain([Column::Points]).collect();
        }
        if table.spare_width() >= 30.0 + Column::TieBreak(0).least_width() {
            table.columns.push(Column::TieBreak(0));
        }
        table
    }

    fn spare_width(&self) -> f32 {
        self.space.width() - RANK - LEAST_NAME - self.columns.iter().map(|column| column.least_width()).sum::<f32>()
    }

    /// Drops the rounds that do not fit, of which up to `turned_back` are the latest. Returns how many.
    pub(super) fn keep_what_fits(&mut self, turned_back: usize) -> usize {
        let rounds = self.columns.iter().filter(|column| matches!(column, Column::Round(_))).count();
        let hidden = ((-self.spare_width() / Column::Round(0).least_width()).ceil() as usize).min(rounds);
        let later = turned_back.min(hidden);
        let shown = hidden - later..rounds - later;
        self.columns.retain(|column| !matches!(column, Column::Round(round) if !shown.contains(round)));
        hidden
    }

    /// The rank's place, the name's, and each column's. Width to spare goes to both the name and the columns.
    fn places(&self, mut row: Rect) -> (Rect, Rect, Vec<Rect>) {
        let extra = ((self.spare_width() - 30.0) * 0.7 / self.columns.len() as f32).clamp(0.0, 16.0).floor();
        let mut cells: Vec<_> =
            self.columns.iter().rev().map(|it| cut_right(&mut row, it.least_width() + extra, 0.0)).collect();
        cells.reverse();
        (cut_left(&mut row, RANK, 0.0), row, cells)
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let (mut space, count) = (self.space, self.desk.digest.table.len());
        let headings: Vec<_> = self.columns.iter().map(|column| column.heading(self.desk, self.text)).collect();
        self.headings(ui, cut_top(&mut space, HEADINGS, 0.0), &headings);
        parts::rule(ui, space, space.top());
        let height = (space.height() / count as f32).clamp(30.0, 56.0).floor();
        let mut scroll = (height * count as f32 > space.height()).then(|| self.scrolling_keys(ui, space, height));
        parts::rows(ui, space, Id::unique("standings"), iter::repeat_n(height, count), |ui, index, rect| {
            if let Some(delta) = scroll.take() {
                ui.scroll_with_delta(Vec2::UP * delta);
            }
            self.row(ui, index, rect, &headings);
        });
    }

    /// A long table takes the focus, and the keys then scroll it. Returns by how much.
    fn scrolling_keys(&self, ui: &Ui, space: Rect, row: f32) -> f32 {
        let response = ui.interact(space, Id::unique("standings keys"), Sense::focusable_noninteractive());
        response.widget_info(|| WidgetInfo::labeled(Role::Table, true, self.text.get("page-standings")));
        if !response.has_focus() {
            return 0.0;
        }
        let filter = EventFilter { vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let steps = [(Key::ArrowUp, Key::ArrowDown, row), (Key::PageUp, Key::PageDown, space.height() - row)];
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        steps.into_iter().map(|(up, down, step)| (presses(down) - presses(up)) * step).sum()
    }

    fn headings(&self, ui: &mut Ui, row: Rect, headings: &[(String, String)]) {
        let (palette, (rank, name, cells)) = (Palette::of(ui), self.places(row));
        widgets::line(ui, rank, "#", theme::medium(12.0), palette.secondary);
        widgets::line(ui, name, &self.text.get("table-name"), theme::medium(12.0), palette.secondary);
        for (index, ((&column, (short, long)), cell)) in self.columns.iter().zip(headings).zip(cells).enumerate() {
            let color = if column == Column::Points { palette.text } else { palette.secondary };
            ui.painter().text(cell.center(), Align2::CENTER_CENTER, short, theme::medium(12.0), color);
            let response = ui.interact(cell, Id::unique(("heading", index)), Sense::hover()).on_hover_text(long);
            if matches!(column, Column::Round(_)) {
                response.on_hover_text(self.text.get("page-rounds-legend"));
            }
        }
    }

    fn row(&self, ui: &mut Ui, index: usize, rect: Rect, headings: &[(String, String)]) {
        let (palette, table) = (Palette::of(ui), &self.desk.digest.table);
        let (row, (rank_at, name_at, cells)) = (&table[index], self.places(rect));
        parts::rule(ui, rect, rect.bottom());
        ui.painter().text(rank_at.left_center(), Align2::LEFT_CENTER, row.rank, theme::medium(12.0), palette.secondary);
        let name = self.desk.event().name(row.player);
        let mut spoken = format!("{}. {name}: {}", row.rank, row.points);
        for ((&column, (_, heading)), place) in self.columns.iter().zip(headings).zip(cells) {
            let cell = column.cell(table, index, self.current, self.text);
            if column != Column::Points && !(cell.note.is_empty() && cell.figure.is_empty()) {
                spoken += &format!("; {heading} {}", format!("{} {}", cell.note, cell.figure).trim());
            }
            paint_cell(ui, column, &cell, place);
        }
        let whole = ui.interact(rect, ui.make_persistent_id("row"), Sense::hover());
        whole.widget_info(|| WidgetInfo::labeled(Role::Row, true, &spoken));
        widgets::line(ui, name_at, name, theme::semibold(14.0), palette.text);
    }
}

fn paint_cell(ui: &Ui, column: Column, cell: &Cell, place: Rect) {
    let palette = Palette::of(ui);
    if let Some(mark) = cell.mark {
        let height = (place.height() - 6.0).min(34.0).min(place.width() - 3.0);
        let width = if matches!(column, Column::Round(_)) { place.width() - 2.0 } else { height };
        paint_mark(ui, mark, Rect::from_center_size(place.center(), vec2(width, height)));
    }
    let (font, color) = match column {
        Column::Points => (theme::semibold(16.0), palette.text),
        Column::TieBreak(_) => (theme::regular(13.0), palette.secondary),
        _ => (theme::medium(13.0), palette.text),
    };
    let is_yet_to_meet =
        matches!(column, Column::Opponent(_)) && cell.figure.is_empty() && cell.mark != Some(Mark::Own);
    let centred = |font, color| TextFormat { valign: Align::Center, ..TextFormat::simple(font, color) };
    let mut job = LayoutJob::default();
    job.append(if is_yet_to_meet { "·" } else { &cell.note }, 0.0, centred(theme::regular(11.0), palette.secondary));
    if !cell.figure.is_empty() {
        job.append(&cell.figure, if cell.note.is_empty() { 0.0 } else { 3.0 }, centred(font, color));
    }
    let words = ui.painter().layout_job(job);
    ui.painter().galley(place.center() - words.size() / 2.0, words, color);
}
