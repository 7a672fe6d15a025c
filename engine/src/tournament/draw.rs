//! Proposing the next round.

use serde::{Deserialize, Serialize};

use super::{Event, PairingRef, PlayerId, Round, SitOut, Stage, System, berger, swiss};

/// Who plays whom, in board order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draw {
    /// The first of each has White in game 1.
    pub pairs: Vec<[PlayerId; 2]>,
    pub sit_out: Option<SitOut>,
}

impl From<&Round> for Draw {
    fn from(round: &Round) -> Self {
        Self { pairs: round.pairings.iter().map(|pairing| pairing.players).collect(), sit_out: round.sit_out }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotPair {
    TooFewPlayers,
    AllRoundsPaired,
}

/// Where a draw breaks the rules, so that only the organiser can allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Rematch([PlayerId; 2]),
    /// The player has had a bye or a win by forfeit.
    SecondBye(PlayerId),
}

impl Event {
    /// The draw for the next round, counting games without a result as drawn.
    ///
    /// Where no draw obeys the rules, this is the one with the fewest rematches: see [`Self::objections`].
    pub fn propose(&self) -> Result<Draw, CannotPair> {
        let round = self.rounds.len();
        let draw = match self.system() {
            _ if round >= self.planned_rounds() => return Err(CannotPair::AllRoundsPaired),
            _ if self.entrants().count() < 2 => return Err(CannotPair::TooFewPlayers),
            System::RoundRobin => berger::draw(&self.seats.clone().unwrap_or_else(|| self.berger_seats()), round),
            System::Swiss => swiss::draw(self),
        };
        if draw.pairs.is_empty() { Err(CannotPair::TooFewPlayers) } else { Ok(draw) }
    }

    /// What speaks against this draw for that round, judged by all the other rounds.
    pub fn objections(&self, round: usize, draw: &Draw) -> Vec<Objection> {
        let histories = self.histories();
        let others =
            |player| histories.get(&player).into_iter().flatten().enumerate().filter(|&(index, _)| index != round);
        let have_met = |&[one, other]: &[PlayerId; 2]| {
            others(one).any(|(_, attendance)| attendance.played().is_some_and(|pairing| pairing.opponent(one) == other))
        };
        let second_bye = match draw.sit_out {
            Some(SitOut::Bye(player)) => others(player).any(|(_, it)| it.is_free_win(player)).then_some(player),
            _ => None,
        };
        draw.pairs
            .iter()
            .copied()
            .filter(have_met)
            .map(Objection::Rematch)
            .chain(second_bye.map(Objection::SecondBye))
            .collect()
    }

    /// The pairings of the rounds that still lack a result.
    pub fn missing_results(&self) -> Vec<PairingRef> {
        let rounds = self.stages().filter(|(stage, _)| matches!(stage, Stage::Round(_)));
        let unfinished = rounds.flat_map(|(stage, round)| {
            round
                .pairings
                .iter()
                .filter(|it| !it.is_finished())
                .map(move |it| PairingRef { stage, players: it.players })
        });
        unfinished.collect()
    }
}
