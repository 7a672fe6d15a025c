//! An event as it stands: its rules, its players and its rounds.

use std::{cmp::Reverse, collections::BTreeSet};

use jiff::civil::{Date, Time};
use serde::{Deserialize, Serialize};

use super::{GameRef, Pairing, PairingRef, Points, Record, Stage};
use crate::game::{Rules, TimeControl, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Event {
    /// Tells this event's games from those of any other.
    pub(super) id: u64,
    pub(super) details: Details,
    pub(super) format: Format,
    /// In the order of entry.
    pub(super) players: Vec<Player>,
    pub(super) next_player: u32,
    /// Each seat of the Berger table, from round 1 on for as long as the event is a round robin.
    pub(super) seats: Option<Vec<Option<PlayerId>>>,
    pub(super) rounds: Vec<Round>,
    pub(super) play_offs: Vec<Round>,
    /// The winner that the organiser has named among those tied.
    pub(super) decision: Option<PlayerId>,
    pub(super) prize_game: Option<GameRef>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Details {
    pub name: String,
    pub venue: String,
    pub arbiter: String,
    /// By round. It may be shorter than the event.
    pub dates: Vec<Option<Date>>,
    pub start_time: Option<Time>,
    pub entry_deadline: Option<Date>,
}

/// The default is the Zurich event's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Format {
    /// Of a Swiss. A round robin has as many as it needs.
    pub rounds: usize,
    /// A larger field plays a Swiss.
    pub round_robin_up_to: usize,
    pub bye: Points,
    /// The colour of start number 1 in round 1 of a Swiss.
    pub initial_white: bool,
    pub time_control: TimeControl,
    pub move_limit: Option<u32>,
}

impl Default for Format {
    fn default() -> Self {
        let (time_control, move_limit) = (TimeControl::ZURICH, Rules::usual(Variant::Zurich).move_limit);
        Self {
            rounds: 5,
            round_robin_up_to: 6,
            bye: Points::ONE + Points::HALF,
            initial_white: true,
            time_control,
            move_limit,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    RoundRobin,
    Swiss,
}

/// Never changes, unlike a start number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(pub(super) u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: String,
    pub rating: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub entry: Entry,
    /// The rounds, counted from 0, that the player is excused from.
    pub absences: BTreeSet<usize>,
    pub is_withdrawn: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// In board order.
    pub pairings: Vec<Pairing>,
    pub sit_out: Option<SitOut>,
}

/// The odd one out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SitOut {
    Bye(PlayerId),
    /// In a round robin, for no points.
    Rest(PlayerId),
}

impl SitOut {
    pub const fn player(self) -> PlayerId {
        let (Self::Bye(player) | Self::Rest(player)) = self;
        player
    }
}

impl Round {
    pub fn is_finished(&self) -> bool {
        self.pairings.iter().all(Pairing::is_finished)
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.pairings.iter().flat_map(|pairing| pairing.players).chain(self.sit_out.map(SitOut::player))
    }
}

impl Event {
    pub const MAX_PLAYERS: usize = 2000;
    pub const MAX_ROUNDS: usize = 30;

    pub fn details(&self) -> &Details {
        &self.details
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// By start number: by rating, then by name.
    pub fn seeding(&self) -> Vec<&Player> {
        let mut players: Vec<_> = self.players.iter().collect();
        players.sort_by_cached_key(|player| (Reverse(player.entry.rating), player.entry.name.to_lowercase()));
        players
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.binary_search_by_key(&id, |player| player.id).ok().map(|index| &self.players[index])
    }

    /// Empty for a player who is not in the event.
    pub fn name(&self, id: PlayerId) -> &str {
        self.player(id).map_or("", |player| &player.entry.name)
    }

    /// Chosen by the size of the field, until round 1 fixes it.
    pub fn system(&self) -> System {
        let is_small = self.rounds.is_empty() && self.entrants().count() <= self.format.round_robin_up_to;
        if self.seats.is_some() || is_small { System::RoundRobin } else { System::Swiss }
    }

    pub fn planned_rounds(&self) -> usize {
        match self.system() {
            System::RoundRobin => {
                self.seats.as_ref().map_or_else(|| self.entrants().count().next_multiple_of(2), Vec::len).max(2) - 1
            }
            System::Swiss => self.format.rounds.max(self.rounds.len()),
        }
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Each play-off is one list of pairings, in which all who are tied play all.
    pub fn play_offs(&self) -> &[Round] {
        &self.play_offs
    }

    /// Every round that has been paired, then every play-off.
    pub fn stages(&self) -> impl Iterator<Item = (Stage, &Round)> {
        let rounds = self.rounds.iter().enumerate().map(|(index, round)| (Stage::Round(index), round));
        rounds.chain(self.play_offs.iter().enumerate().map(|(index, round)| (Stage::PlayOff(index), round)))
    }

    pub fn stage(&self, stage: Stage) -> Option<&Round> {
        match stage {
            Stage::Round(index) => self.rounds.get(index),
            Stage::PlayOff(index) => self.play_offs.get(index),
        }
    }

    pub fn pairing(&self, which: PairingRef) -> Option<&Pairing> {
        self.stage(which.stage)?.pairings.iter().find(|pairing| pairing.players == which.players)
    }

    /// Every game that has been paired, in the order of play.
    pub fn games(&self) -> impl Iterator<Item = (GameRef, &Record)> {
        let pairings =
            self.stages().flat_map(|(stage, round)| round.pairings.iter().map(move |pairing| (stage, pairing)));
        pairings.flat_map(|(stage, pairing)| {
            let which = PairingRef { stage, players: pairing.players };
            pairing.legs().iter().map(move |&leg| (GameRef { pairing: which, leg }, pairing.record(leg)))
        })
    }

    pub fn date(&self, stage: Stage) -> Option<Date> {
        let Stage::Round(round) = stage else { return None };
        *self.details.dates.get(round)?
    }

    /// The game that won the prize, with its moves.
    pub fn prize_game(&self) -> Option<GameRef> {
        self.prize_game
            .filter(|which| self.pairing(which.pairing).is_some_and(|it| it.record(which.leg).moves.is_some()))
    }

    pub(super) fn entrants(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.is_withdrawn)
    }
}
