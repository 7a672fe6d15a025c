//! FIDE's tournament report file. It knows no two-game rounds, so round k is written as games 2k − 1 and 2k.

use std::collections::HashMap;

use shakmaty::Color;

use super::{Attendance, Event, GameResult, PlayerId, Points, Standing, System};

const NAME_WIDTH: usize = 33;

impl Event {
    pub fn to_trf(&self) -> String {
        let mut table = self.standings();
        table.sort_by_key(|row| row.start_number);
        let numbers = table.iter().map(|row| (row.player, row.start_number)).collect();
        let lines = self.trf_head().into_iter().chain(table.iter().map(|row| self.trf_player(row, &numbers)));
        lines.map(|line| line + "\r\n").collect()
    }

    fn trf_head(&self) -> Vec<String> {
        let (details, clock) = (&self.details, self.format.time_control);
        let days = || {
            details.dates.iter().take(self.planned_rounds()).flatten().map(|day| day.strftime("%Y/%m/%d").to_string())
        };
        let system = if self.system() == System::Swiss { "FIDE_DOUBLESWISS" } else { "BERGER_DOUBLEROUNDROBIN" };
        let head = [
            ("012", details.name.clone()),
            ("022", details.venue.clone()),
            ("042", days().min().unwrap_or_default()),
            ("052", days().max().unwrap_or_default()),
            ("062", self.players.len().to_string()),
            ("102", details.arbiter.clone()),
            ("122", format!("{}+{}", clock.base_seconds, clock.increment_seconds)),
            ("142", (2 * self.planned_rounds()).to_string()),
            ("152", if self.format.initial_white { "W" } else { "B" }.to_owned()),
            ("192", system.to_owned()),
        ];
        let on_one_line = |value: &str| value.replace(|c: char| c.is_control() || c.is_whitespace(), " ");
        head.iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(code, value)| format!("{code} {}", on_one_line(value)))
            .collect()
    }

    fn trf_player(&self, row: &Standing<'_>, numbers: &HashMap<PlayerId, usize>) -> String {
        let rating =
            self.player(row.player).and_then(|player| player.entry.rating).map(|it| it.to_string()).unwrap_or_default();
        let (number, name, points, rank) = (row.start_number, self.name(row.player), row.points.as_f64(), row.rank);
        let games: String = row.rounds.iter().flat_map(|&attendance| games(attendance, row.player, numbers)).collect();
        let line = format!(
            "001 {number:4}      {name:NAME_WIDTH$.NAME_WIDTH$} {rating:>4}{:28}{points:4.1} {rank:4}{games}",
            ""
        );
        line.trim_end().to_owned()
    }
}

fn games(attendance: Attendance<'_>, player: PlayerId, numbers: &HashMap<PlayerId, usize>) -> [String; 2] {
    let Attendance::Paired(pairing) = attendance else {
        let codes = [["Z", "Z"], ["H", "Z"], ["U", "Z"], ["U", "H"], ["U", "F"]];
        return codes[usize::from(attendance.points(player).halves)].map(|code| format!("  0000 - {code}"));
    };
    let [first, second] = pairing.games(player);
    [(first, true), (second, !pairing.agreement.single_game)].map(|((side, result), is_rated)| {
        let code = result.map_or(' ', |result| code(result, side, is_rated));
        format!("  {:4} {} {code}", numbers[&pairing.opponent(player)], side.char())
    })
}

fn code(result: GameResult, side: Color, is_rated: bool) -> char {
    let [lost, drawn, won] = match (result.is_forfeit(), is_rated) {
        (true, _) => ['-', '-', '+'],
        (false, true) => ['0', '=', '1'],
        (false, false) => ['L', 'D', 'W'],
    };
    match result.points(side) {
        Points::ZERO => lost,
        Points::HALF => drawn,
        _ => won,
    }
}
