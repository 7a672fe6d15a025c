//! Two players' evening: two games with colours swapped.

use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{PlayerId, Points};
use crate::game::{Game, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The first has White in game 1.
    pub players: [PlayerId; 2],
    pub agreement: Agreement,
    pub(super) records: [Record; 2],
}

/// What the two may settle otherwise than the rules do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Agreement {
    pub same_position: bool,
    /// Only game 1 is played, and it counts twice.
    pub single_game: bool,
    /// 45 minutes each, with nothing added.
    pub analogue_clock: bool,
    pub position_by_lot: bool,
    pub other_date: Option<Date>,
    pub other_place: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub result: Option<GameResult>,
    pub moves: Option<Arc<Game>>,
}

/// As seen by that game's White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameResult {
    WhiteWins,
    Draw,
    BlackWins,
    /// Played, and scored 0-0.
    BothLose,
    WhiteForfeits,
    BlackForfeits,
    BothForfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Leg {
    First,
    Second,
}

/// Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stage {
    Round(usize),
    PlayOff(usize),
}

/// Names a pairing by its players and not by its board, so that it can never come to mean another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PairingRef {
    pub stage: Stage,
    pub players: [PlayerId; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameRef {
    pub pairing: PairingRef,
    pub leg: Leg,
}

impl GameRef {
    pub fn player(self, side: Color) -> PlayerId {
        let [first, second] = self.pairing.players;
        if (self.leg == Leg::First) == side.is_white() { first } else { second }
    }
}

impl Leg {
    /// 1 or 2.
    pub const fn number(self) -> usize {
        self as usize + 1
    }
}

impl GameResult {
    pub const ALL: [Self; 7] = [
        Self::WhiteWins,
        Self::Draw,
        Self::BlackWins,
        Self::BlackForfeits,
        Self::WhiteForfeits,
        Self::BothForfeit,
        Self::BothLose,
    ];

    pub fn points(self, side: Color) -> Points {
        match (self, side) {
            (Self::WhiteWins | Self::BlackForfeits, Color::White)
            | (Self::BlackWins | Self::WhiteForfeits, Color::Black) => Points::ONE,
            (Self::Draw, _) => Points::HALF,
            _ => Points::ZERO,
        }
    }

    pub fn is_forfeited_by(self, side: Color) -> bool {
        self == Self::BothForfeit || self == side.fold_wb(Self::WhiteForfeits, Self::BlackForfeits)
    }

    pub fn is_forfeit(self) -> bool {
        Color::ALL.into_iter().any(|side| self.is_forfeited_by(side))
    }

    /// As it is printed.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::WhiteWins => "1–0",
            Self::Draw => "½–½",
            Self::BlackWins => "0–1",
            Self::BothLose => "0–0",
            Self::WhiteForfeits => "−:+",
            Self::BlackForfeits => "+:−",
            Self::BothForfeit => "−:−",
        }
    }

    /// The result of a finished game.
    pub fn of(game: &Game) -> Option<Self> {
        Some(match game.ending()?.outcome {
            Outcome::WhiteWins => Self::WhiteWins,
            Outcome::BlackWins => Self::BlackWins,
            Outcome::Draw => Self::Draw,
        })
    }
}

impl Pairing {
    pub(super) fn new(players: [PlayerId; 2]) -> Self {
        Self { players, agreement: Agreement::default(), records: Default::default() }
    }

    /// The games to be played.
    pub fn legs(&self) -> &'static [Leg] {
        if self.agreement.single_game { &[Leg::First] } else { &[Leg::First, Leg::Second] }
    }

    pub fn record(&self, leg: Leg) -> &Record {
        &self.records[leg as usize]
    }

    pub fn is_finished(&self) -> bool {
        self.legs().iter().all(|&leg| self.record(leg).result.is_some())
    }

    pub fn is_begun(&self) -> bool {
        self.records.iter().any(|record| *record != Record::default())
    }

    pub fn opponent(&self, player: PlayerId) -> PlayerId {
        self.players[usize::from(self.players[0] == player)]
    }

    /// The player's colour in game 1.
    pub fn colour(&self, player: PlayerId) -> Color {
        Color::from_white(self.players[0] == player)
    }

    /// What counts for the player, as two games with their colours. A single game stands twice.
    pub fn games(&self, player: PlayerId) -> [(Color, Option<GameResult>); 2] {
        let first = (self.colour(player), self.records[0].result);
        [first, if self.agreement.single_game { first } else { (!first.0, self.records[1].result) }]
    }

    /// The points made so far.
    pub fn points(&self, player: PlayerId) -> Points {
        self.games(player).into_iter().filter_map(|(side, result)| Some(result?.points(side))).sum()
    }

    /// The same, with each game that has no result yet counted as drawn.
    pub(super) fn provisional_points(&self, player: PlayerId) -> Points {
        self.games(player)
            .into_iter()
            .map(|(side, result)| result.map_or(Points::HALF, |result| result.points(side)))
            .sum()
    }

    pub fn is_forfeited_by(&self, player: PlayerId) -> bool {
        self.games(player).into_iter().all(|(side, result)| result.is_some_and(|result| result.is_forfeited_by(side)))
    }

    /// Only if someone forfeits both games. The two have then not met.
    pub fn is_forfeited(&self) -> bool {
        self.players.into_iter().any(|player| self.is_forfeited_by(player))
    }
}
