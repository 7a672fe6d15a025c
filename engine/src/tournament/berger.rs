//! Berger tables, by which all play all.

use super::{Draw, Event, PlayerId, SitOut};

impl Event {
    pub(super) fn berger_seats(&self) -> Vec<Option<PlayerId>> {
        seats(self.seeding().into_iter().filter(|player| !player.is_withdrawn).map(|player| player.id))
    }
}

/// An odd field gets an empty seat.
pub(super) fn seats(players: impl Iterator<Item = PlayerId>) -> Vec<Option<PlayerId>> {
    let mut seats: Vec<_> = players.map(Some).collect();
    seats.resize(seats.len().next_multiple_of(2), None);
    seats
}

/// `round` counts from 0.
pub(super) fn draw(seats: &[Option<PlayerId>], round: usize) -> Draw {
    let (boards, circle) = (seats.len() / 2, seats.len() - 1);
    let pivot = round * boards % circle;
    let top = if round.is_multiple_of(2) { [pivot, circle] } else { [circle, pivot] };
    let others = (1..boards).map(|step| [(pivot + step) % circle, (pivot + circle - step) % circle]);
    let mut draw = Draw::default();
    for board in [top].into_iter().chain(others) {
        match board.map(|seat| seats[seat]) {
            [Some(white), Some(black)] => draw.pairs.push([white, black]),
            [one, other] => draw.sit_out = one.or(other).map(SitOut::Rest),
        }
    }
    draw
}
