//! Who wins the cup.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Draw, Event, PlayerId, Points, Round, berger};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Title {
    /// Rounds or results are still to come.
    Open,
    /// These need a play-off, or the organiser's decision.
    Tied(Vec<PlayerId>),
    InPlayOff,
    Won(PlayerId),
}

impl Event {
    /// Follows the results as they stand, so a corrected one can make a play-off or a decision void.
    pub fn title(&self) -> Title {
        if self.rounds.len() < self.planned_rounds() || !self.rounds.iter().all(Round::is_finished) {
            return Title::Open;
        }
        let mut tied = self.leaders();
        if let Some(winner) = self.decision.filter(|winner| tied.contains(winner)) {
            return Title::Won(winner);
        }
        for play_off in &self.play_offs {
            if play_off.players().collect::<HashSet<_>>() == tied.iter().copied().collect() {
                if !play_off.is_finished() {
                    return Title::InPlayOff;
                }
                tied = tied.into_iter().max_set_by_key(|&player| play_off.points(player));
            }
        }
        if let [winner] = tied[..] { Title::Won(winner) } else { Title::Tied(tied) }
    }

    /// All who are tied play all.
    pub fn propose_play_off(&self) -> Option<Draw> {
        let Title::Tied(tied) = self.title() else { return None };
        let seats = berger::seats(tied.into_iter());
        Some(Draw {
            pairs: (1..seats.len()).flat_map(|round| berger::draw(&seats, round - 1).pairs).collect(),
            sit_out: None,
        })
    }

    /// Those with the most points, by start number.
    pub fn leaders(&self) -> Vec<PlayerId> {
        self.table_by_points().into_iter().max_set_by_key(|row| row.points).into_iter().map(|row| row.player).collect()
    }
}

impl Round {
    /// The player's points in all pairings here, of which a play-off has several.
    pub fn points(&self, player: PlayerId) -> Points {
        self.pairings
            .iter()
            .filter(|pairing| pairing.players.contains(&player))
            .map(|pairing| pairing.points(player))
            .sum()
    }
}
