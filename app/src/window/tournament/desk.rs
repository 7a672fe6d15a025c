//! The open event, with all that is worked out from it once for each change.

use std::{collections::HashMap, path::Path, time::SystemTime};

use enterprise_engine::{
    files::ReadError,
    tournament::{Attendance, DeskError, Event, EventFile, GameRef, PlayerId, Points, Standing, Title},
};
use shakmaty::Color;

use crate::text::Text;

pub(super) struct Desk {
    pub file: EventFile,
    /// The file's time and size when it was last read or written.
    stamp: Option<(SystemTime, u64)>,
    /// Counts the changes since the event was opened.
    pub revision: u64,
    pub digest: Digest,
}

pub(super) struct Digest {
    pub summary: String,
    pub title: Title,
    pub title_in_words: Option<String>,
    pub leaders: Vec<PlayerId>,
    pub seeding: Vec<PlayerId>,
    pub table: Vec<Row>,
    /// The games that could win the prize.
    pub with_moves: Vec<GameRef>,
}

pub(super) struct Row {
    pub rank: usize,
    pub start_number: usize,
    pub player: PlayerId,
    pub points: Points,
    pub tie_breaks: Vec<f64>,
    pub rounds: Vec<Evening>,
}

/// One player's round.
#[derive(Clone, Copy)]
pub(super) enum Evening {
    /// `opponent` is a row of the table. There are no points until a game has a result.
    Met {
        opponent: usize,
        colour: Color,
        points: Option<Points>,
        is_finished: bool,
    },
    Bye(Points),
    Rest,
    Absent,
}

impl Desk {
    pub(super) fn new(file: EventFile, text: &Text) -> Self {
        Self { stamp: stamp(file.path()), revision: 0, digest: Digest::of(file.event(), text), file }
    }

    pub(super) fn event(&self) -> &Event {
        self.file.event()
    }

    /// Takes in what other programs have done, which costs next to nothing if that is nothing.
    pub(super) fn refresh(&mut self, text: &Text) -> Result<(), ReadError> {
        let now = stamp(self.file.path());
        if std::mem::replace(&mut self.stamp, now) != now && self.file.refresh()? {
            self.digest_again(text);
        }
        Ok(())
    }

    /// A step that fails may still have read a newer file.
    pub(super) fn edit(
        &mut self,
        text: &Text,
        step: impl FnOnce(&mut EventFile) -> Result<(), DeskError>,
    ) -> Result<(), DeskError> {
        let outcome = step(&mut self.file);
        self.stamp = stamp(self.file.path());
        self.digest_again(text);
        outcome
    }

    fn digest_again(&mut self, text: &Text) {
        self.revision += 1;
        self.digest = Digest::of(self.file.event(), text);
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

impl Digest {
    fn of(event: &Event, text: &Text) -> Self {
        let standings = event.standings();
        let places: HashMap<_, _> = standings.iter().map(|row| row.player).zip(0..).collect();
        Self {
            summary: text.event_summary(event),
            title: event.title(),
            title_in_words: text.title(event),
            leaders: event.leaders(),
            seeding: event.seeding().into_iter().map(|player| player.id).collect(),
            table: standings.into_iter().map(|standing| Row::of(standing, &places)).collect(),
            with_moves: event.games().filter(|(_, record)| record.moves.is_some()).map(|(which, _)| which).collect(),
        }
    }
}

impl Row {
    fn of(standing: Standing<'_>, places: &HashMap<PlayerId, usize>) -> Self {
        let Standing { rank, player, start_number, points, tie_breaks, rounds } = standing;
        let evening = |attendance| match attendance {
            Attendance::Paired(pairing) => Evening::Met {
                opponent: places[&pairing.opponent(player)],
                colour: pairing.colour(player),
                points: pairing.games(player).iter().any(|game| game.1.is_some()).then(|| pairing.points(player)),
                is_finished: pairing.is_finished(),
            },
            Attendance::Bye(points) => Evening::Bye(points),
            Attendance::Rest => Evening::Rest,
            Attendance::Absent => Evening::Absent,
        };
        Self { rank, start_number, player, points, tie_breaks, rounds: rounds.into_iter().map(evening).collect() }
    }
}
