//! Pairing the residents with those who have come up.
//!
//! The best pairing has the smallest identifier: each pair's lower start number, ascending, then their partners. It is
//! built a decision at a time, each kept only if a whole pairing is still possible.

use itertools::Itertools;

use super::{Pair, field::Contender, matching};

pub(super) fn pair<'a>(residents: &[&'a Contender], upfloaters: &[&'a Contender]) -> Vec<Pair<'a>> {
    let mut players = [residents, upfloaters].concat();
    players.sort_by_key(|player| player.start_number);
    let has_come_up = players.iter().map(|player| player.score < residents[0].score).collect();
    let mut bracket =
        Bracket { places: vec![Place::Open; players.len()], players, has_come_up, sacrifices: Vec::new() };
    bracket.spare_floaters();
    bracket.choose_leaders();
    bracket.choose_partners()
}

struct Bracket<'a> {
    /// By start number. The other fields go by the index here.
    players: Vec<&'a Contender>,
    has_come_up: Vec<bool>,
    places: Vec<Place>,
    /// Each smallest set of floaters among the residents that, by facing those from below, allows a pairing.
    sacrifices: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Open,
    /// Has the lower start number of a pair.
    Leader,
    Partner,
    Paired(usize),
}

impl<'a> Bracket<'a> {
    fn spare_floaters(&mut self) {
        let floaters: Vec<_> = (0..self.players.len())
            .filter(|&index| self.players[index].is_floater && !self.has_come_up[index])
            .collect();
        let workable =
            |size| floaters.iter().copied().combinations(size).filter(|set| self.is_possible_with(set)).collect_vec();
        self.sacrifices =
            (0..=floaters.len()).map(workable).find(|sets| !sets.is_empty()).expect("the bracket is pairable");
    }

    fn choose_leaders(&mut self) {
        let mut wanted = self.players.len() / 2;
        for index in 0..self.players.len() {
            self.places[index] = Place::Leader;
            if wanted > 0 && self.is_possible() {
                wanted -= 1;
            } else {
                self.places[index] = Place::Partner;
            }
        }
    }

    fn choose_partners(mut self) -> Vec<Pair<'a>> {
        let leaders = self.places.iter().positions(|&place| place == Place::Leader).collect_vec();
        let with_partner = |leader: usize| {
            let partner = (leader + 1..self.players.len()).find(|&partner| self.try_to_pair(leader, partner));
            [leader, partner.expect("each decision has left a pairing possible")].map(|index| self.players[index])
        };
        leaders.into_iter().map(with_partner).collect()
    }

    fn try_to_pair(&mut self, leader: usize, partner: usize) -> bool {
        if self.places[partner] != Place::Partner {
            return false;
        }
        (self.places[leader], self.places[partner]) = (Place::Paired(partner), Place::Paired(leader));
        let works = self.is_possible();
        if !works {
            (self.places[leader], self.places[partner]) = (Place::Leader, Place::Partner);
        }
        works
    }

    fn is_possible(&self) -> bool {
        self.sacrifices.iter().any(|sacrifice| self.is_possible_with(sacrifice))
    }

    fn is_possible_with(&self, sacrifice: &[usize]) -> bool {
        let may_face = |one: usize, other: usize| {
            !self.has_come_up[other]
                || !self.has_come_up[one] && (!self.players[one].is_floater || sacrifice.contains(&one))
        };
        matching::is_perfect(self.players.len(), |low, high| {
            let fits = match (self.places[low], self.places[high]) {
                (Place::Paired(partner), _) => partner == high,
                (Place::Open | Place::Leader, Place::Open | Place::Partner) => true,
                _ => false,
            };
            fits && may_face(low, high) && may_face(high, low) && self.players[low].may_meet(self.players[high])
        })
    }
}
