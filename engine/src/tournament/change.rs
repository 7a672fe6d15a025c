//! The steps by which an event changes.

use std::{collections::HashSet, mem, sync::Arc};

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{
    Agreement, Details, Draw, Entry, Event, Format, GameRef, GameResult, Leg, Pairing, PairingRef, Player, PlayerId,
    Points, Record, Round, Stage, System,
};
use crate::game::Game;

/// A pairing is stored as it came out, so replaying the steps never depends on the pairing rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Change {
    Describe(Details),
    SetFormat(Format),
    Enter(Vec<Entry>),
    Amend(PlayerId, Entry),
    /// Only for someone who has never been paired.
    Remove(PlayerId),
    SetAbsent {
        player: PlayerId,
        round: usize,
        absent: bool,
    },
    SetWithdrawn {
        player: PlayerId,
        withdrawn: bool,
    },
    /// Leaves the round robin, for a late entry that does not fit it.
    GoOnAsSwiss,
    /// Pairs the next round, or replaces an earlier one's pairings. Those that stay keep their results.
    Pair {
        round: usize,
        draw: Draw,
    },
    Agree(PairingRef, Agreement),
    SetResult(GameRef, Option<GameResult>),
    /// A game's moves. If it is finished, its result is recorded with them.
    Attach(GameRef, Option<Arc<Game>>),
    PlayOff(Draw),
    Decide(Option<PlayerId>),
    AwardPrize(Option<GameRef>),
    /// Several as one step.
    Together(Vec<Self>),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a player needs a name")]
    EmptyName,
    #[error("{0} is already entered")]
    DuplicateName(String),
    #[error("an event has at most {} players", Event::MAX_PLAYERS)]
    TooManyPlayers,
    #[error("an event has 1 to {} rounds, a bye is worth up to 2 points, and a clock needs time", Event::MAX_ROUNDS)]
    BadFormat,
    #[error("the round robin has no seat for another player")]
    NoSeat,
    #[error("{0} has been paired, and can only be withdrawn")]
    HasBeenPaired(String),
    #[error("that round has been paired")]
    AlreadyPaired,
    #[error("{0} is paired twice")]
    PairedTwice(String),
    #[error("{0} and {1} have a result or moves, which would be lost")]
    WouldLoseResult(String, String),
    #[error("the game's result differs from the one recorded")]
    OtherResult,
    #[error("the prize game needs its moves")]
    NoMoves,
    #[error("that player, round or pairing is not in the event")]
    Unknown,
}

impl Event {
    /// After a refusal the event may be half changed.
    pub(super) fn apply(&mut self, change: Change) -> Result<(), Refusal> {
        match change {
            Change::Describe(details) => self.details = details,
            Change::SetFormat(format) => self.set_format(format)?,
            Change::Enter(entries) => entries.into_iter().try_for_each(|entry| self.enter(&entry))?,
            Change::Amend(id, entry) => self.player_mut(id)?.entry = self.checked(&entry, Some(id))?,
            Change::Remove(id) => self.remove(id)?,
            Change::SetAbsent { round, .. } if round < self.rounds.len() => return Err(Refusal::AlreadyPaired),
            Change::SetAbsent { player, round, absent } => {
                let absences = &mut self.player_mut(player)?.absences;
                absences.remove(&round);
                absences.extend(absent.then_some(round));
            }
            Change::SetWithdrawn { player, withdrawn } => self.player_mut(player)?.is_withdrawn = withdrawn,
            Change::GoOnAsSwiss => (self.seats, self.format.round_robin_up_to) = (None, 0),
            Change::Pair { round, draw } => self.pair(round, &draw)?,
            Change::Agree(which, agreement) => {
                if agreement.single_game && *self.pairing_mut(which)?.record(Leg::Second) != Record::default() {
                    return Err(self.would_lose(which.players));
                }
                self.pairing_mut(which)?.agreement = agreement;
            }
            Change::SetResult(which, result) => self.record_mut(which)?.result = result,
            Change::Attach(which, moves) => {
                let (record, result) = (self.record_mut(which)?, moves.as_deref().and_then(GameResult::of));
                if record.result.zip(result).is_some_and(|(recorded, own)| recorded != own) {
                    return Err(Refusal::OtherResult);
                }
                *record = Record { result: record.result.or(result), moves };
            }
            Change::PlayOff(draw) => {
                draw.pairs.iter().flatten().try_for_each(|&id| self.player_mut(id).map(drop))?;
                self.play_offs
                    .push(Round { pairings: draw.pairs.into_iter().map(Pairing::new).collect(), sit_out: None });
            }
            Change::Decide(winner) => self.decision = winner,
            Change::AwardPrize(which) => {
                self.prize_game = which;
                if self.prize_game() != which {
                    return Err(Refusal::NoMoves);
                }
            }
            Change::Together(changes) => changes.into_iter().try_for_each(|change| self.apply(change))?,
        }
        Ok(())
    }

    fn set_format(&mut self, format: Format) -> Result<(), Refusal> {
        let is_sound = (1..=Self::MAX_ROUNDS).contains(&format.rounds)
            && format.round_robin_up_to <= Self::MAX_ROUNDS
            && format.bye <= Points::ONE + Points::ONE
            && format.time_control.base_seconds > 0;
        is_sound.then(|| self.format = format).ok_or(Refusal::BadFormat)
    }

    fn enter(&mut self, entry: &Entry) -> Result<(), Refusal> {
        if self.players.len() == Self::MAX_PLAYERS {
            return Err(Refusal::TooManyPlayers);
        }
        let (id, entry) = (PlayerId(self.next_player), self.checked(entry, None)?);
        // A late entry fits a round robin only in the place of the rest.
        if let Some(seats) = &mut self.seats {
            *seats.iter_mut().find(|seat| seat.is_none()).ok_or(Refusal::NoSeat)? = Some(id);
        }
        self.next_player += 1;
        self.players.push(Player { id, entry, absences: Default::default(), is_withdrawn: false });
        Ok(())
    }

    /// With the name on one line, and nobody else's.
    fn checked(&self, entry: &Entry, of: Option<PlayerId>) -> Result<Entry, Refusal> {
        let words = entry.name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        let name = words.collect::<Vec<_>>().join(" ");
        if name.is_empty() {
            Err(Refusal::EmptyName)
        } else if self.players.iter().any(|other| Some(other.id) != of && other.entry.name == name) {
            Err(Refusal::DuplicateName(name))
        } else {
            Ok(Entry { name, rating: entry.rating })
        }
    }

    fn remove(&mut self, id: PlayerId) -> Result<(), Refusal> {
        let name = self.player_mut(id)?.entry.name.clone();
        if self.stages().any(|(_, round)| round.players().any(|paired| paired == id)) {
            return Err(Refusal::HasBeenPaired(name));
        }
        self.players.retain(|player| player.id != id);
        for seat in self.seats.iter_mut().flatten() {
            seat.take_if(|seated| *seated == id);
        }
        Ok(())
    }

    fn pair(&mut self, index: usize, draw: &Draw) -> Result<(), Refusal> {
        let mut round =
            Round { pairings: draw.pairs.iter().copied().map(Pairing::new).collect(), sit_out: draw.sit_out };
        let mut seen = HashSet::new();
        for id in round.players() {
            let name = &self.player(id).ok_or(Refusal::Unknown)?.entry.name;
            if !seen.insert(id) {
                return Err(Refusal::PairedTwice(name.clone()));
            }
        }
        if self.rounds.is_empty() && self.system() == System::RoundRobin {
            self.seats = Some(self.berger_seats());
        }
        if index == self.rounds.len() && index < Self::MAX_ROUNDS {
            self.rounds.push(Round::default());
        }
        for old in mem::take(&mut self.rounds.get_mut(index).ok_or(Refusal::Unknown)?.pairings) {
            match round.pairings.iter_mut().find(|new| new.players == old.players) {
                Some(new) => *new = old,
                None if old.is_begun() => return Err(self.would_lose(old.players)),
                None => {}
            }
        }
        round
            .pairings
            .iter_mut()
            .filter(|pairing| !pairing.is_begun())
            .for_each(|pairing| self.forfeit_withdrawn(pairing));
        self.rounds[index] = round;
        Ok(())
    }

    /// A round robin keeps a withdrawn player's pairings, and gives them to the opponents.
    fn forfeit_withdrawn(&self, pairing: &mut Pairing) {
        let is_gone =
            pairing.players.map(|id| self.seats.is_some() && self.player(id).is_some_and(|it| it.is_withdrawn));
        for (record, first_has) in pairing.records.iter_mut().zip([Color::White, Color::Black]) {
            record.result = match (is_gone, first_has) {
                ([false, false], _) => None,
                ([true, true], _) => Some(GameResult::BothForfeit),
                ([true, _], Color::White) | ([_, true], Color::Black) => Some(GameResult::WhiteForfeits),
                _ => Some(GameResult::BlackForfeits),
            };
        }
    }

    fn would_lose(&self, [one, other]: [PlayerId; 2]) -> Refusal {
        Refusal::WouldLoseResult(self.name(one).to_owned(), self.name(other).to_owned())
    }

    fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player, Refusal> {
        self.players.iter_mut().find(|player| player.id == id).ok_or(Refusal::Unknown)
    }

    fn pairing_mut(&mut self, which: PairingRef) -> Result<&mut Pairing, Refusal> {
        let round = match which.stage {
            Stage::Round(index) => self.rounds.get_mut(index),
            Stage::PlayOff(index) => self.play_offs.get_mut(index),
        };
        round.and_then(|round| round.pairings.iter_mut().find(|it| it.players == which.players)).ok_or(Refusal::Unknown)
    }

    fn record_mut(&mut self, which: GameRef) -> Result<&mut Record, Refusal> {
        let pairing = self.pairing_mut(which.pairing)?;
        let is_played = pairing.legs().contains(&which.leg);
        is_played.then_some(&mut pairing.records[which.leg as usize]).ok_or(Refusal::Unknown)
    }
}
