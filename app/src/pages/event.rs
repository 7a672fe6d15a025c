//! The event's web page: standings, cross table, pairings and the prize game.

use askama::Template;
use enterprise_engine::tournament::{Agreement, Attendance, Event, Leg, Pairing, Round, Stage, Standing};

use super::{
    game::PrintedGame,
    table::{Cell, Table},
};
use crate::text::Text;

/// A wider grid does not fit a page. The standings then still show every round.
const LARGEST_GRID: usize = 16;

#[derive(Template)]
#[template(path = "event.html")]
struct Page<'a> {
    text: &'a Text,
    name: &'a str,
    facts: Vec<String>,
    title: Option<String>,
    standings: Table,
    legend: String,
    cross_table: Option<Table>,
    stages: Vec<Section>,
    prize_game: Option<PrintedGame>,
}

struct Section {
    heading: String,
    date: Option<String>,
    pairings: Option<Table>,
    sit_out: Option<String>,
}

pub(super) fn event_page(event: &Event, text: &Text) -> String {
    let (details, table) = (event.details(), event.standings());
    let facts = [
        Some(text.event_summary(event)),
        Some(details.venue.clone()),
        details
            .start_time
            .map(|time| text.format("page-start-time", &[("time", time.strftime("%H:%M").to_string().into())])),
        details.entry_deadline.map(|date| text.format("page-deadline", &[("date", text.date(date).into())])),
        (!details.arbiter.is_empty())
            .then(|| text.format("page-arbiter", &[("name", details.arbiter.as_str().into())])),
    ];
    let names =
        event.tie_breaks().iter().map(|&tie_break| text.tie_break(tie_break)).filter(|(short, long)| short != long);
    let stages = (0..event.planned_rounds()).map(Stage::Round).chain((0..event.play_offs().len()).map(Stage::PlayOff));
    let page = Page {
        text,
        name: &details.name,
        facts: facts.into_iter().flatten().filter(|fact| !fact.is_empty()).collect(),
        title: text.title(event),
        standings: Table::standings(event, text, false),
        legend: names.map(|(short, long)| format!("{short}: {long}. ")).collect(),
        cross_table: (table.len() <= LARGEST_GRID && !event.rounds().is_empty())
            .then(|| cross_table(event, &table, text)),
        stages: stages
            .map(|stage| section(event, stage, text))
            .filter(|it| it.pairings.is_some() || it.date.is_some())
            .collect(),
        prize_game: event
            .prize_game()
            .and_then(|which| event.published(which))
            .map(|game| PrintedGame::new(&game, text)),
    };
    page.render().expect("rendering into a string cannot fail")
}

fn cross_table(event: &Event, table: &[Standing<'_>], text: &Text) -> Table {
    let numbers = table.iter().map(|row| Cell::figure(row.start_number));
    let head = [Cell::figure(text.get("table-number")), Cell::words(text.get("table-name"))].into_iter().chain(numbers);
    let row = |row: &Standing<'_>| {
        let against = |other: &Standing<'_>| {
            let pairings = row
                .rounds
                .iter()
                .filter_map(|it| if let Attendance::Paired(pairing) = it { Some(pairing) } else { None });
            let met = pairings.filter(|pairing| pairing.opponent(row.player) == other.player && pairing.is_begun());
            let points: Vec<_> = met.map(|pairing| pairing.points(row.player).to_string()).collect();
            Cell::figure(if other.player == row.player { "×".to_owned() } else { points.join(", ") })
        };
        let start = [Cell::figure(row.start_number), Cell::words(event.name(row.player))];
        start.into_iter().chain(table.iter().map(against)).chain([Cell::total(row.points)]).collect()
    };
    Table { head: head.chain([Cell::total(text.get("table-points"))]).collect(), rows: table.iter().map(row).collect() }
}

fn section(event: &Event, stage: Stage, text: &Text) -> Section {
    let round = event.stage(stage);
    let sit_out = round.and_then(|round| round.sit_out).map(|odd| text.sit_out(event.name(odd.player()), odd));
    let date = event.date(stage).map(|date| text.date(date));
    Section { heading: text.stage(stage), date, pairings: round.map(|round| pairings(event, round, text)), sit_out }
}

fn pairings(event: &Event, round: &Round, text: &Text) -> Table {
    let game = |number: usize| Cell::figure(text.format("table-game", &[("number", number.into())]));
    let head = vec![
        Cell::figure(text.get("table-board")),
        Cell::words(""),
        game(1),
        game(2),
        Cell::total(text.get("table-score")),
    ];
    let row = |(board, pairing): (usize, &Pairing)| {
        let [one, other] = pairing.players;
        let result = |leg| Cell::figure(pairing.record(leg).result.map_or("", |result| result.symbol()));
        let score = pairing.is_begun().then(|| format!("{} : {}", pairing.points(one), pairing.points(other)));
        let names = Cell {
            note: agreement(&pairing.agreement, text).join(", "),
            ..Cell::words(format!("{} – {}", event.name(one), event.name(other)))
        };
        vec![
            Cell::figure(board),
            names,
            result(Leg::First),
            result(Leg::Second),
            Cell::total(score.unwrap_or_default()),
        ]
    };
    Table { head, rows: (1..).zip(&round.pairings).map(row).collect() }
}

/// What the two have agreed, a few words for each point.
pub fn agreement(agreement: &Agreement, text: &Text) -> Vec<String> {
    let points = [
        (agreement.single_game, "agreed-single-game"),
        (agreement.same_position, "agreed-same-position"),
        (agreement.position_by_lot, "agreed-by-lot"),
        (agreement.analogue_clock, "agreed-analogue-clock"),
    ];
    let place = Some(agreement.other_place.clone()).filter(|place| !place.is_empty());
    let agreed = points.into_iter().filter(|&(is_agreed, _)| is_agreed).map(|(_, id)| text.get(id));
    agreed.chain(agreement.other_date.map(|date| text.date(date))).chain(place).collect()
}
