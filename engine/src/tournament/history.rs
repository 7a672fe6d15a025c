//! What each player did in each round.

use std::collections::HashMap;

use super::{Event, Pairing, PlayerId, Points, SitOut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance<'a> {
    Paired(&'a Pairing),
    Bye(Points),
    Rest,
    /// Excused, withdrawn, or not yet entered.
    Absent,
}

impl<'a> Attendance<'a> {
    pub fn points(self, player: PlayerId) -> Points {
        match self {
            Self::Paired(pairing) => pairing.points(player),
            Self::Bye(points) => points,
            Self::Rest | Self::Absent => Points::ZERO,
        }
    }

    /// The pairing, unless it was forfeited.
    pub fn played(self) -> Option<&'a Pairing> {
        if let Self::Paired(pairing) = self { Some(pairing).filter(|pairing| !pairing.is_forfeited()) } else { None }
    }

    /// A bye or a win by forfeit, after which there is no further bye.
    pub(super) fn is_free_win(self, player: PlayerId) -> bool {
        match self {
            Self::Paired(pairing) => pairing.is_forfeited() && !pairing.is_forfeited_by(player),
            Self::Bye(_) => true,
            Self::Rest | Self::Absent => false,
        }
    }
}

impl Event {
    /// For every player, an entry for each round that has been paired.
    pub(super) fn histories(&self) -> HashMap<PlayerId, Vec<Attendance<'_>>> {
        let absent = vec![Attendance::Absent; self.rounds.len()];
        let mut histories: HashMap<_, _> = self.players.iter().map(|player| (player.id, absent.clone())).collect();
        for (index, round) in self.rounds.iter().enumerate() {
            let paired =
                round.pairings.iter().flat_map(|pairing| pairing.players.map(|id| (id, Attendance::Paired(pairing))));
            let odd = round.sit_out.map(|sit_out| match sit_out {
                SitOut::Bye(id) => (id, Attendance::Bye(self.format.bye)),
                SitOut::Rest(id) => (id, Attendance::Rest),
            });
            for (id, attendance) in paired.chain(odd) {
                histories.entry(id).and_modify(|history| history[index] = attendance);
            }
        }
        histories
    }
}
