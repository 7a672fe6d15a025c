//! A game of a file, taken as a mate problem.

use shakmaty::Chess;

use crate::game::{BackRank, Game};

/// A position to solve, and what its file says about it.
#[derive(Clone, Debug)]
pub struct Posed {
    pub position: Chess,
    pub stated: Option<Stated>,
}

/// The length of the shortest mate according to EPD's `dm 3` or `bm #3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stated {
    Mates(u16),
    /// `bm #-3`: the side to move is the one that loses.
    IsMated(u16),
}

/// An operation that should give a length and does not, or that contradicts the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreadableLength(pub String);

impl Posed {
    /// The moves of a game that starts from a set-up position are its solution. Any other game poses its last position.
    pub fn by(game: &Game) -> Result<Self, UnreadableLength> {
        let is_set_up = BackRank::of(game.start()).is_none();
        let direct = game.tags.get("dm").map(|length| (length, format!("dm {length}")));
        let best = game.tags.get("bm").and_then(|moves| Some((length_in(moves)?, format!("bm {moves}"))));
        let mut stated = None;
        for (length, operation) in direct.into_iter().chain(best) {
            let length = Stated::read(length).filter(|&length| stated.is_none_or(|other| other == length));
            stated = Some(length.ok_or(UnreadableLength(operation))?);
        }
        Ok(Self { position: if is_set_up { game.start() } else { game.position() }.clone(), stated })
    }
}

/// What follows a `#` that is not the mark on a mating move.
fn length_in(best_moves: &str) -> Option<&str> {
    let (before, length) = best_moves.rsplit_once('#')?;
    (before.is_empty() || before.ends_with(' ')).then_some(length)
}

impl Stated {
    pub const fn moves(self) -> u16 {
        let (Self::Mates(moves) | Self::IsMated(moves)) = self;
        moves
    }

    fn read(length: &str) -> Option<Self> {
        match length.trim().parse::<i16>().ok()? {
            0 => None,
            moves @ 1.. => Some(Self::Mates(moves.unsigned_abs())),
            moves => Some(Self::IsMated(moves.unsigned_abs())),
        }
    }
}
