//! Tables of an event, for a page or a spreadsheet.

use std::collections::HashMap;

use askama::Template;
use enterprise_engine::tournament::{Attendance, Event, Points, Stage, Standing};

use crate::text::Text;

#[derive(Template)]
#[template(path = "table.html")]
pub(super) struct Table {
    pub head: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
}

pub(super) struct Cell {
    pub text: String,
    /// In small print, on a page only.
    pub note: String,
    pub class: &'static str,
}

impl Cell {
    pub(super) fn words(text: impl Into<String>) -> Self {
        Self { text: text.into(), note: String::new(), class: "words" }
    }

    pub(super) fn figure(value: impl std::fmt::Display) -> Self {
        Self { class: "figure", ..Self::words(value.to_string()) }
    }

    pub(super) fn total(value: impl std::fmt::Display) -> Self {
        Self { class: "figure total", ..Self::figure(value) }
    }
}

impl Table {
    /// With each round as opponent, colour and points. A spreadsheet gets decimals and whole headings.
    pub(super) fn standings(event: &Event, text: &Text, for_spreadsheet: bool) -> Self {
        let table = event.standings();
        let numbers: HashMap<_, _> = table.iter().map(|row| (row.player, row.start_number)).collect();
        let spell = |points: Points| if for_spreadsheet { text.decimal(points.as_f64()) } else { points.to_string() };

        let mut head = vec![
            Cell::figure(text.get("table-rank")),
            Cell::figure(text.get("table-number")),
            Cell::words(text.get("table-name")),
            Cell::figure(text.get("table-rating")),
        ];
        let round_name =
            |index: usize| if for_spreadsheet { text.stage(Stage::Round(index)) } else { (index + 1).to_string() };
        head.extend((0..event.rounds().len()).map(|index| Cell::figure(round_name(index))));
        head.push(Cell::total(text.get("table-points")));
        let names = event.tie_breaks().iter().map(|&tie_break| text.tie_break(tie_break));
        head.extend(names.map(|(short, long)| Cell::figure(if for_spreadsheet { long } else { short })));

        let row = |row: &Standing<'_>| {
            let round = |&attendance: &Attendance<'_>| match attendance {
                Attendance::Paired(pairing) => {
                    let side = text.side(pairing.colour(row.player)).to_lowercase().chars().next().unwrap_or_default();
                    let points = if pairing.is_begun() { spell(pairing.points(row.player)) } else { String::new() };
                    let how = if pairing.is_forfeited() {
                        format!(" {}", text.get("table-forfeit"))
                    } else {
                        side.to_string()
                    };
                    format!("{}{how} {points}", numbers[&pairing.opponent(row.player)])
                }
                Attendance::Bye(points) => format!("{} {}", text.get("table-bye"), spell(points)),
                Attendance::Rest => text.get("table-rest"),
                Attendance::Absent => text.get("table-absent"),
            };
            let rating = event.player(row.player).and_then(|player| player.entry.rating).map(|it| it.to_string());
            let start = [
                Cell::figure(row.rank),
                Cell::figure(row.start_number),
                Cell::words(event.name(row.player)),
                Cell::figure(rating.unwrap_or_default()),
            ];
            let rounds = row.rounds.iter().map(|attendance| Cell::figure(round(attendance).trim_end()));
            start
                .into_iter()
                .chain(rounds)
                .chain([Cell::total(spell(row.points))])
                .chain(row.tie_breaks.iter().map(|value| Cell::figure(text.decimal(value))))
                .collect()
        };
        Self { head, rows: table.iter().map(row).collect() }
    }
}

/// The standings with every round.
pub(super) fn event_csv(event: &Event, text: &Text) -> String {
    let Table { head, rows } = Table::standings(event, text, true);
    // Where the comma is the decimal sign, spreadsheets expect semicolons between the cells.
    let delimiter = if text.decimal(0.5).contains(',') { b';' } else { b',' };
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    for row in [head].into_iter().chain(rows) {
        writer
            .write_record(row.into_iter().map(|cell| without_formula(cell.text)))
            .expect("writing to memory cannot fail");
    }
    String::from_utf8(writer.into_inner().expect("writing to memory cannot fail")).expect("only text was written")
}

/// A spreadsheet would run a name that starts like a formula.
fn without_formula(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
