//! What stands in each column of the standings.

use enterprise_engine::tournament::{Points, Stage};

use super::super::desk::{Desk, Evening, Row};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    StartNumber,
    /// The points against the player of this row.
    Opponent(usize),
    Byes,
    Round(usize),
    Points,
    TieBreak(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    /// The diagonal.
    Own,
    /// Of the round in sight.
    Current,
    Unfinished,
}

#[derive(Default)]
pub(super) struct Cell {
    /// In small print, before the figure.
    pub note: String,
    pub figure: String,
    pub mark: Option<Mark>,
}

impl Cell {
    fn of(figure: &impl ToString) -> Self {
        Self { figure: figure.to_string(), ..Self::default() }
    }
}

impl Column {
    pub(super) const fn least_width(self) -> f32 {
        match self {
            Self::Opponent(_) => 27.0,
            Self::StartNumber | Self::Byes => 31.0,
            Self::TieBreak(_) => 44.0,
            Self::Points => 46.0,
            Self::Round(_) => 54.0,
        }
    }

    /// The short heading, and the full one.
    pub(super) fn heading(self, desk: &Desk, text: &Text) -> (String, String) {
        match self {
            Self::StartNumber => (text.get("table-number"), text.get("standings-start-number")),
            Self::Opponent(row) => {
                let name = desk.event().name(desk.digest.table[row].player);
                let initials: String = name.split([' ', '-']).filter_map(|word| word.chars().next()).take(2).collect();
                (if initials.chars().count() == 2 { initials } else { name.chars().take(2).collect() }, name.to_owned())
            }
            Self::Byes => (text.get("standings-bye"), text.get("sit-out-bye")),
            Self::Round(index) => {
                (text.format("standings-round", &[("round", (index + 1).into())]), text.stage(Stage::Round(index)))
            }
            Self::Points => (text.get("table-points"), text.get("table-points")),
            Self::TieBreak(index) => text.tie_break(desk.event().tie_breaks()[index]),
        }
    }

    /// The cell of the row with this index, while the round `current` is in sight.
    pub(super) fn cell(self, table: &[Row], index: usize, current: Option<usize>, text: &Text) -> Cell {
        let row = &table[index];
        let evenings = || row.rounds.iter().copied().enumerate();
        match self {
            Self::StartNumber => Cell { note: row.start_number.to_string(), ..Cell::default() },
            Self::Opponent(other) if other == index => Cell { mark: Some(Mark::Own), ..Cell::default() },
            Self::Opponent(other) => {
                let is_against = |evening| matches!(evening, Evening::Met { opponent, .. } if opponent == other);
                total(evenings().filter(|&(_, evening)| is_against(evening)), current)
            }
            Self::Byes => total(evenings().filter(|(_, evening)| matches!(evening, Evening::Bye(_))), current),
            Self::Round(round) => {
                let note = match row.rounds[round] {
                    Evening::Met { opponent, colour, .. } => {
                        let side = text.side(colour).to_lowercase().chars().next().unwrap_or_default();
                        format!("{}{side}", table[opponent].start_number)
                    }
                    Evening::Bye(_) => text.get("table-bye"),
                    Evening::Rest => return Cell { note: text.get("table-rest"), ..Cell::default() },
                    Evening::Absent => return Cell { note: text.get("table-absent"), ..Cell::default() },
                };
                Cell { note, ..total(evenings().skip(round).take(1), current) }
            }
            Self::Points => Cell::of(&row.points),
            Self::TieBreak(index) => Cell::of(&text.decimal(row.tie_breaks[index])),
        }
    }
}

/// The points of these rounds, of which there are several only after a rematch or a second bye.
fn total(evenings: impl Iterator<Item = (usize, Evening)>, current: Option<usize>) -> Cell {
    let (mut sum, mut mark) = (None::<Points>, None);
    for (round, evening) in evenings {
        let (points, is_finished) = match evening {
            Evening::Met { points, is_finished, .. } => (points, is_finished),
            Evening::Bye(points) => (Some(points), true),
            Evening::Rest | Evening::Absent => continue,
        };
        sum = points.map(|points| points + sum.unwrap_or_default()).or(sum);
        mark = if is_finished {
            mark.or((current == Some(round)).then_some(Mark::Current))
        } else {
            Some(Mark::Unfinished)
        };
    }
    let nothing = if mark.is_some() { "–" } else { "" };
    Cell { note: String::new(), figure: sum.map_or_else(|| nothing.to_owned(), |sum| sum.to_string()), mark }
}
