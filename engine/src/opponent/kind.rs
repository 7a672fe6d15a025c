use std::{fmt, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position};

use crate::search::Strength;

/// Enough to mate a bare king with a rook. Every opponent knows how, however little time it has.
const BARE_KING_NODES: u64 = 10_000;

/// How well the computer plays. The level, which gives it its time, is a separate setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    /// Sees little beyond its own move, and overlooks long and backward moves.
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
        !matches!(self, Self::Full)
    }

    /// How it searches `position` when it has `time` for the move.
    pub(super) fn strength(self, position: &Chess, time: Duration, seed: u64) -> Strength {
        let at_rate = |nodes_per_second: f64| (nodes_per_second * time.as_secs_f64()) as u64;
        let strength = match self {
            Self::Beginner => {
                Strength { nodes: at_rate(20.0), oversight: 12, misjudgement: 60, underpromotes: true, seed }
            }
            Self::Original => {
                Strength { nodes: at_rate(100.0), oversight: 0, misjudgement: 20, underpromotes: false, seed }
            }
            Self::Full => Strength::FULL,
        };
        if position.them().more_than_one() {
            strength
        } else {
            Strength { nodes: strength.nodes.max(BARE_KING_NODES), oversight: 0, misjudgement: 0, ..strength }
        }
    }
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
