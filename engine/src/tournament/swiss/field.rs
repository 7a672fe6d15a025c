//! The players of a round, with all that pairing needs to know of them.

use std::{cmp::Reverse, collections::HashMap};

use shakmaty::Color;

use super::matching;
use crate::tournament::{Attendance, Event, PlayerId, Points};

pub(super) struct Contender {
    pub id: PlayerId,
    pub start_number: usize,
    pub score: Points,
    /// Game 1's, in each pairing that was played.
    pub colours: Vec<Color>,
    /// Met someone on another score in the round just before. Nobody counts as one for the last round.
    pub is_floater: bool,
    pub may_have_bye: bool,
    opponents: Vec<PlayerId>,
}

impl Contender {
    pub(super) fn may_meet(&self, other: &Self) -> bool {
        !self.opponents.contains(&other.id)
    }

    /// The lower, the higher ranked.
    pub(super) fn rank(&self) -> (Reverse<Points>, usize) {
        (Reverse(self.score), self.start_number)
    }
}

/// Those who are to be paired, by rank.
pub(super) fn field(event: &Event) -> Vec<Contender> {
    let (histories, round) = (event.histories(), event.rounds().len());
    let scores_before = |round: usize| -> HashMap<PlayerId, Points> {
        let points = |id, attendance: &Attendance<'_>| match attendance {
            Attendance::Paired(pairing) => pairing.provisional_points(id),
            _ => attendance.points(id),
        };
        histories.iter().map(|(&id, history)| (id, history[..round].iter().map(|it| points(id, it)).sum())).collect()
    };
    let (scores, earlier) = (scores_before(round), scores_before(round.saturating_sub(1)));
    let floats_count = round + 1 < event.planned_rounds();

    let present =
        (1..).zip(event.seeding()).filter(|(_, player)| !player.is_withdrawn && !player.absences.contains(&round));
    let contenders = present.map(|(start_number, player)| {
        let (id, history) = (player.id, &histories[&player.id]);
        let played = || history.iter().filter_map(|attendance| attendance.played());
        let last_opponent =
            history.last().and_then(|attendance| attendance.played()).map(|pairing| pairing.opponent(id));
        Contender {
            id,
            start_number,
            score: scores[&id],
            colours: played().map(|pairing| pairing.colour(id)).collect(),
            is_floater: floats_count && last_opponent.is_some_and(|opponent| earlier[&opponent] != earlier[&id]),
            may_have_bye: !history.iter().any(|attendance| attendance.is_free_win(id)),
            opponents: played().map(|pairing| pairing.opponent(id)).collect(),
        }
    });
    let mut field: Vec<_> = contenders.collect();
    field.sort_by_key(Contender::rank);
    field
}

/// Whether these split into pairs that have not met.
pub(super) fn is_pairable(players: &[&Contender]) -> bool {
    matching::is_perfect(players.len(), |one, other| players[one].may_meet(players[other]))
}

/// Those left over when as many as possible are paired without a rematch.
pub(super) fn left_over<'a>(players: &[&'a Contender]) -> Vec<&'a Contender> {
    let mates = matching::largest(players.len(), |one, other| players[one].may_meet(players[other]));
    players.iter().zip(mates).filter_map(|(&player, mate)| mate.is_none().then_some(player)).collect()
}

pub(super) fn without<'a>(players: &[&'a Contender], leaving: &[&Contender]) -> Vec<&'a Contender> {
    players.iter().copied().filter(|player| leaving.iter().all(|other| other.id != player.id)).collect()
}
