//! Pairing that follows FIDE's Double-Swiss, as `docs/pairing.md` sets it out.

mod bracket;
mod field;
mod matching;
mod upfloaters;

use std::cmp::{Ordering, Reverse};

use shakmaty::Color;

use self::field::{Contender, left_over, without};
use super::{Draw, Event, SitOut};

type Pair<'a> = [&'a Contender; 2];

/// Rematches and a second bye come only where nothing else is possible.
pub(super) fn draw(event: &Event) -> Draw {
    let field = field::field(event);
    let mut unpaired: Vec<_> = field.iter().collect();
    let bye = choose_bye(&unpaired);
    unpaired = without(&unpaired, bye.as_slice());

    let rematched = left_over(&unpaired);
    unpaired = without(&unpaired, &rematched);
    let mut pairs: Vec<Pair<'_>> = rematched.as_chunks().0.to_vec();

    while let Some(top) = unpaired.first() {
        let (residents, lower) = unpaired.split_at(unpaired.partition_point(|player| player.score == top.score));
        let upfloaters = upfloaters::choose(residents, lower);
        pairs.extend(bracket::pair(residents, &upfloaters));
        unpaired = without(lower, &upfloaters);
    }

    pairs.iter_mut().for_each(|pair| pair.sort_by_key(|player| player.rank()));
    pairs.sort_by_key(|[higher, lower]| (Reverse((higher.score, higher.score + lower.score)), higher.start_number));
    let initial = Color::from_white(event.format().initial_white);
    let with_colours = |[higher, lower]: Pair<'_>| {
        colour_of_higher(higher, lower, initial).fold_wb([higher.id, lower.id], [lower.id, higher.id])
    };
    Draw { pairs: pairs.into_iter().map(with_colours).collect(), sit_out: bye.map(|player| SitOut::Bye(player.id)) }
}

fn choose_bye<'a>(field: &[&'a Contender]) -> Option<&'a Contender> {
    if field.len().is_multiple_of(2) {
        return None;
    }
    let mut candidates = field.to_vec();
    candidates.sort_by_key(|it| (!it.may_have_bye, it.score, Reverse(it.colours.len()), Reverse(it.start_number)));
    let fewest_left_over = left_over(field).len() - 1;
    candidates.into_iter().find(|&candidate| left_over(&without(field, &[candidate])).len() == fewest_left_over)
}

fn colour_of_higher(higher: &Contender, lower: &Contender, initial: Color) -> Color {
    let whites = |player: &Contender| player.colours.iter().filter(|colour| colour.is_white()).count();
    let mut aligned = higher.colours.iter().rev().zip(lower.colours.iter().rev());
    match whites(higher).cmp(&whites(lower)) {
        Ordering::Less => Color::White,
        Ordering::Greater => Color::Black,
        Ordering::Equal => {
            let latest_difference = aligned.find(|(own, other)| own != other).map(|(&own, _)| !own);
            let alternating = higher.colours.last().map(|&own| !own).or(lower.colours.last().copied());
            latest_difference.or(alternating).unwrap_or(if higher.start_number % 2 == 1 { initial } else { !initial })
        }
    }
}
