//! An organiser whose players are known by their start numbers.

use enterprise_engine::tournament::{
    Change, Draw, Entry, Event, EventFile, GameRef, GameResult, Leg, PairingRef, PlayerId, Stage,
};
use tempfile::TempDir;

pub(crate) struct Desk {
    pub file: EventFile,
    _folder: TempDir,
}

pub(crate) fn entry(number: usize) -> Entry {
    Entry { name: format!("Player {number}"), rating: Some(2500 - number as u16) }
}

/// From the first-named player's points in the two games, each `1`, `0` or `½`.
pub(crate) fn results(stage: Stage, players: [PlayerId; 2], points: &str) -> Change {
    let set = |(leg, points)| {
        let result = match (points, leg) {
            ('½', _) => GameResult::Draw,
            ('1', Leg::First) | ('0', Leg::Second) => GameResult::WhiteWins,
            _ => GameResult::BlackWins,
        };
        Change::SetResult(GameRef { pairing: PairingRef { stage, players }, leg }, Some(result))
    };
    Change::Together([Leg::First, Leg::Second].into_iter().zip(points.chars()).map(set).collect())
}

impl Desk {
    pub(crate) fn with_players(count: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let entries = Change::Enter((1..=count).map(entry).collect());
        Self { file: EventFile::create(&folder.path().join("event.ron"), entries).unwrap(), _folder: folder }
    }

    pub(crate) fn event(&self) -> &Event {
        self.file.event()
    }

    pub(crate) fn change(&mut self, change: Change) {
        self.file.change(change).unwrap();
    }

    pub(crate) fn id(&self, number: usize) -> PlayerId {
        self.event().seeding()[number - 1].id
    }

    pub(crate) fn number(&self, id: PlayerId) -> usize {
        1 + self.event().seeding().iter().position(|player| player.id == id).unwrap()
    }

    /// "1-4 5-2 3-6 (7)".
    pub(crate) fn spell(&self, draw: &Draw) -> String {
        let pairs = draw.pairs.iter().map(|&[white, black]| format!("{}-{}", self.number(white), self.number(black)));
        pairs.chain(draw.sit_out.map(|odd| format!("({})", self.number(odd.player())))).collect::<Vec<_>>().join(" ")
    }

    /// Pairs the next round and enters these results, board by board.
    pub(crate) fn play_round(&mut self, points: &str) -> String {
        let (round, draw) = (self.event().rounds().len(), self.event().propose().unwrap());
        let outcomes =
            draw.pairs.iter().zip(points.split_whitespace()).map(|(&pair, it)| results(Stage::Round(round), pair, it));
        self.change(Change::Together(
            [Change::Pair { round, draw: draw.clone() }].into_iter().chain(outcomes).collect(),
        ));
        self.spell(&draw)
    }
}
