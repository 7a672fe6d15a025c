use std::{ops::RangeInclusive, time::Duration};

use shakmaty::{Chess, Position};

use super::{Level, Opponent};
use crate::search::Strength;

/// Enough to mate a bare king with a rook. Every opponent knows how, however little time it has.
const BARE_KING_NODES: u64 = 10_000;

/// What [`Strength`] a weak opponent has in one second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Handicap {
    /// At the default level.
    pub(super) rating: u16,
    pub(super) nodes_per_second: f64,
    /// Falls with the square root of the time.
    pub(super) oversight: f64,
    pub(super) insight: u8,
    /// Under half a pawn, so that it never makes up for losing one.
    pub(super) misjudgement: u16,
    pub(super) underpromotes: bool,
}

impl Handicap {
    /// From the weakest opponent's rating to that of the strongest which has one.
    pub(crate) fn ratings() -> RangeInclusive<u16> {
        let ratings = || Opponent::ALL.into_iter().filter_map(Opponent::rating);
        ratings().min().unwrap_or(0)..=ratings().max().unwrap_or(0)
    }

    /// How a player of this rating searches `position`: between the two opponents nearest to it, at the default level.
    pub(crate) fn strength_for_rating(rating: u16, position: &Chess, seed: u64) -> Strength {
        Self::rated(rating).strength(position, Level::default().time().unwrap_or_default(), seed)
    }

    fn rated(rating: u16) -> Self {
        let ladder = Opponent::ALL.into_iter().filter_map(Opponent::handicap);
        let between = |weaker: Self, stronger: Self| {
            let share = (f64::from(rating) - f64::from(weaker.rating)) / f64::from(stronger.rating - weaker.rating);
            let share = share.clamp(0.0, 1.0);
            let mix = |from: f64, to: f64| from + (to - from) * share;
            Self {
                rating: mix(weaker.rating.into(), stronger.rating.into()).round() as u16,
                nodes_per_second: mix(weaker.nodes_per_second.ln(), stronger.nodes_per_second.ln()).exp(),
                oversight: mix(weaker.oversight, stronger.oversight),
                insight: mix(weaker.insight.into(), stronger.insight.into()).round() as u8,
                misjudgement: mix(weaker.misjudgement.into(), stronger.misjudgement.into()).round() as u16,
                underpromotes: true,
            }
        };
        ladder.reduce(between).expect("some opponents have a handicap")
    }

    /// How it searches `position` when it has `time` for the move.
    pub(super) fn strength(self, position: &Chess, time: Duration, seed: u64) -> Strength {
        let Self { nodes_per_second, oversight, insight, misjudgement, underpromotes, .. } = self;
        let seconds = time.as_secs_f64();
        let nodes = (nodes_per_second * seconds).round() as u64;
        if position.them().more_than_one() {
            let oversight = (oversight / seconds.max(1.0).sqrt()) as u32;
            Strength { nodes, oversight, insight, misjudgement, underpromotes, seed }
        } else {
            Strength { nodes: nodes.max(BARE_KING_NODES), underpromotes, ..Strength::FULL }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_plays_as_its_opponent_and_more_is_never_weaker() {
        let rated = |rating| Handicap::strength_for_rating(rating, &Chess::new(), 0);
        for handicap in Opponent::ALL.into_iter().filter_map(Opponent::handicap) {
            let own = handicap.strength(&Chess::new(), Duration::from_secs(3), 0);
            assert_eq!(rated(handicap.rating), Strength { underpromotes: true, ..own });
        }
        for rating in Handicap::ratings().step_by(10) {
            let (weaker, stronger) = (rated(rating), rated(rating + 10));
            assert!(weaker.nodes <= stronger.nodes && weaker.oversight >= stronger.oversight, "{rating}");
        }
    }
}
