//! Double-Swiss by brute force: every possibility is listed, and sorted by the rules' criteria.

use std::cmp::Reverse;

use enterprise_engine::tournament::{Event, Pairing, PlayerId, SitOut};
use itertools::Itertools;

/// A player, as the rounds so far show them.
pub(crate) struct Card {
    pub id: PlayerId,
    number: usize,
    score: u16,
    met: Vec<PlayerId>,
    had_white: Vec<bool>,
    is_floater: bool,
    had_free_win: bool,
}

type Pairs<'a> = Vec<[&'a Card; 2]>;

fn pairing_of(event: &Event, round: usize, id: PlayerId) -> Option<&Pairing> {
    event.rounds()[round].pairings.iter().find(|pairing| pairing.players.contains(&id))
}

fn score(event: &Event, rounds: usize, id: PlayerId) -> u16 {
    let of_round = |round: usize| match pairing_of(event, round, id) {
        Some(pairing) => {
            pairing.games(id).iter().map(|(side, result)| result.map_or(1, |it| it.points(*side).halves)).sum()
        }
        None if event.rounds()[round].sit_out == Some(SitOut::Bye(id)) => 3,
        None => 0,
    };
    (0..rounds).map(of_round).sum()
}

/// Those present, by start number.
pub(crate) fn cards(event: &Event) -> Vec<Card> {
    let next = event.rounds().len();
    let present = (1..).zip(event.seeding()).filter(|(_, it)| !it.is_withdrawn && !it.absences.contains(&next));
    let card = |(number, id): (usize, PlayerId)| {
        let all = (0..next).filter_map(|round| Some((round, pairing_of(event, round, id)?)));
        let (forfeited, played): (Vec<_>, Vec<_>) = all.partition(|(_, pairing)| pairing.is_forfeited());
        let floated = |&(round, pairing): &(usize, &Pairing)| {
            round + 1 == next && score(event, round, id) != score(event, round, pairing.opponent(id))
        };
        Card {
            id,
            number,
            score: score(event, next, id),
            met: played.iter().map(|(_, pairing)| pairing.opponent(id)).collect(),
            had_white: played.iter().map(|(_, pairing)| pairing.players[0] == id).collect(),
            is_floater: played.iter().any(floated) && next + 1 != event.planned_rounds(),
            had_free_win: event.rounds().iter().any(|round| round.sit_out == Some(SitOut::Bye(id)))
                || forfeited.iter().any(|(_, pairing)| !pairing.is_forfeited_by(id)),
        }
    };
    present.map(|(number, player)| card((number, player.id))).collect()
}

fn minus<'a>(all: &[&'a Card], some: &[&Card]) -> Vec<&'a Card> {
    all.iter().copied().filter(|card| some.iter().all(|other| other.id != card.id)).collect()
}

/// Every way to split these into pairs, rematches included.
fn splits<'a>(cards: &[&'a Card]) -> Vec<Pairs<'a>> {
    let [first, rest @ ..] = cards else { return vec![vec![]] };
    let with = |&other: &&'a Card| {
        splits(&minus(rest, &[other])).into_iter().map(move |more| [vec![[*first, other]], more].concat())
    };
    rest.iter().flat_map(with).collect()
}

fn rematches(pairs: &Pairs<'_>) -> usize {
    pairs.iter().filter(|[one, other]| one.met.contains(&other.id)).count()
}

fn pairable(cards: &[&Card]) -> bool {
    splits(cards).iter().any(|pairs| rematches(pairs) == 0)
}

pub(crate) fn fewest_rematches(cards: &[Card]) -> usize {
    let fields = cards.iter().combinations(cards.len() / 2 * 2);
    fields.flat_map(|field| splits(&field)).map(|pairs| rematches(&pairs)).min().unwrap()
}

/// The pairs in board order and the bye; nothing if the round cannot be paired.
pub(crate) fn draw(cards: &[Card], initial_white: bool) -> Option<(Vec<[PlayerId; 2]>, Option<PlayerId>)> {
    let mut unpaired = cards.iter().collect_vec();
    let mut bye = None;
    if cards.len() % 2 == 1 {
        let able = cards.iter().filter(|card| !card.had_free_win && pairable(&minus(&unpaired, &[card])));
        bye = Some(able.min_by_key(|card| (card.score, Reverse(card.met.len()), Reverse(card.number)))?);
        unpaired = minus(&unpaired, bye.as_slice());
    }
    let mut pairs = Vec::new();
    while let Some(top) = unpaired.iter().map(|card| card.score).max() {
        let (residents, lower): (Vec<&Card>, Vec<&Card>) = unpaired.iter().partition(|card| card.score == top);
        let up = upfloaters(&residents, &lower)?;
        pairs.extend(bracket(&[residents, up.clone()].concat(), top));
        unpaired = minus(&lower, &up);
    }
    pairs.iter_mut().for_each(|pair| pair.sort_by_key(|card| (Reverse(card.score), card.number)));
    pairs.sort_by_key(|[high, low]| (Reverse(high.score), Reverse(high.score + low.score), high.number));
    let coloured = |[high, low]: [&Card; 2]| {
        if has_white(high, low, initial_white) { [high.id, low.id] } else { [low.id, high.id] }
    };
    Some((pairs.into_iter().map(coloured).collect(), bye.map(|card| card.id)))
}

fn upfloaters<'a>(residents: &[&'a Card], lower: &[&'a Card]) -> Option<Vec<&'a Card>> {
    let next_score = lower.iter().map(|card| card.score).max();
    let possible = lower
        .iter()
        .copied()
        .powerset()
        .filter(|up| pairable(&[residents, up].concat()) && pairable(&minus(lower, up)));
    possible.min_by_key(|up| {
        let rest = minus(lower, up);
        let is_next = |card: &Card| Some(card.score) == next_score;
        let crossing = |pairs: &Pairs<'_>| pairs.iter().filter(|[one, other]| is_next(one) != is_next(other)).count();
        let spares_next = splits(&rest).iter().any(|pairs| rematches(pairs) == 0 && crossing(pairs) <= 1);
        (
            up.len(),
            Reverse(up.iter().map(|card| card.score).sorted().collect_vec()),
            !spares_next,
            up.iter().filter(|card| card.is_floater).count(),
            up.iter().sorted_by_key(|card| (Reverse(card.score), card.number)).map(|card| card.number).collect_vec(),
        )
    })
}

fn bracket<'a>(cards: &[&'a Card], top: u16) -> Pairs<'a> {
    let by_number = cards.iter().copied().sorted_by_key(|card| card.number).collect_vec();
    let legal = splits(&by_number).into_iter().filter(|pairs| rematches(pairs) == 0);
    let criteria = |pairs: &Pairs<'_>| {
        let mixed = pairs.iter().filter(|[one, other]| one.score != other.score).flatten();
        let identifier = (0..2).flat_map(|side| pairs.iter().map(move |pair| pair[side].number)).collect_vec();
        (mixed.filter(|card| card.score == top && card.is_floater).count(), identifier)
    };
    legal.min_by_key(criteria).unwrap()
}

fn has_white(high: &Card, low: &Card, initial_white: bool) -> bool {
    let [own, other] = [high, low].map(|card| card.had_white.iter().rev().copied().collect_vec());
    let [own_whites, other_whites] = [&own, &other].map(|history| history.iter().filter(|&&white| white).count());
    if own.is_empty() && other.is_empty() {
        (high.number % 2 == 1) == initial_white
    } else if own_whites != other_whites {
        own_whites < other_whites
    } else if let Some(round) = (0..own.len().min(other.len())).find(|&round| own[round] != other[round]) {
        other[round]
    } else {
        own.first().map_or_else(|| other[0], |white| !white)
    }
}
