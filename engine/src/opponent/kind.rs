use std::{fmt, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position};

use crate::search::Strength;

/// Enough to mate a bare king with a rook. Every opponent knows how, however little time it has.
const BARE_KING_NODES: u64 = 10_000;

/// How well the computer plays. The level, which gives it its time, is a separate setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    /// Sees little beyond its own move, and often overlooks long and backward moves.
    Beginner,
    /// About as strong as the 1984 machine.
    #[default]
    Original,
    /// Holds nothing back.
    Full,
}

impl Opponent {
    /// From weakest to strongest.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Original, Self::Full];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Original => "original",
            Self::Full => "full",
        }
    }

    /// Whether it finishes early and sits out the rest of its time.
    pub const fn idles(self) -> bool {
        self.handicap().is_some()
    }

    const fn handicap(self) -> Option<Handicap> {
        match self {
            Self::Beginner => {
                Some(Handicap { nodes_per_second: 20.0, oversight: 70.0, misjudgement: 45, underpromotes: true })
            }
            Self::Original => {
                Some(Handicap { nodes_per_second: 100.0, oversight: 16.0, misjudgement: 35, underpromotes: false })
            }
            Self::Full => None,
        }
    }

    /// How it searches `position` when it has `time` for the move, unless it holds nothing back.
    pub(super) fn strength(self, position: &Chess, time: Duration, seed: u64) -> Option<Strength> {
        let Handicap { nodes_per_second, oversight, misjudgement, underpromotes } = self.handicap()?;
        let seconds = time.as_secs_f64();
        let nodes = (nodes_per_second * seconds) as u64;
        Some(if position.them().more_than_one() {
            let oversight = (oversight / seconds.max(1.0).sqrt()) as u32;
            Strength { nodes, oversight, misjudgement, underpromotes, seed }
        } else {
            Strength { nodes: nodes.max(BARE_KING_NODES), underpromotes, ..Strength::FULL }
        })
    }
}

/// What [`Strength`] a weak opponent has in one second.
struct Handicap {
    nodes_per_second: f64,
    /// Falls with the square root of the time.
    oversight: f64,
    /// Under half a pawn, so that it never makes up for losing one.
    misjudgement: u16,
    underpromotes: bool,
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no opponent called {0:?}; choose one of {names}", names = Opponent::ALL.map(Opponent::name).join(", "))]
pub struct UnknownOpponent(String);

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    fn from_str(name: &str) -> Result<Self, UnknownOpponent> {
        let named = |opponent: &Self| opponent.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownOpponent(name.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_back() {
        for opponent in Opponent::ALL {
            assert_eq!(opponent.to_string().parse(), Ok(opponent));
        }
        let error = "expert".parse::<Opponent>().unwrap_err().to_string();
        assert_eq!(error, r#"there is no opponent called "expert"; choose one of beginner, original, full"#);
    }
}
