use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Handicap;

/// How well the computer plays. The level, which gives it its time, is a separate setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    /// Sees little beyond its own move, and often overlooks long and backward moves.
    Beginner,
    /// Sees most threats, but seldom a combination.
    Novice,
    /// About as strong as the 1984 machine.
    #[default]
    Original,
    /// Sees short combinations, and now and then misses a long move.
    Club,
    Expert,
    Master,
    /// Overlooks nothing; only its speed is limited.
    Champion,
    /// Holds nothing back.
    Full,
}

impl Opponent {
    /// From weakest to strongest.
    pub const ALL: [Self; 8] = [
        Self::Beginner,
        Self::Novice,
        Self::Original,
        Self::Club,
        Self::Expert,
        Self::Master,
        Self::Champion,
        Self::Full,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Novice => "novice",
            Self::Original => "original",
            Self::Club => "club",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Champion => "champion",
            Self::Full => "full",
        }
    }

    /// Its Elo rating at level 2, measured as `docs/engine.md` describes. That of [`Self::Full`] depends on the machine.
    pub fn rating(self) -> Option<u16> {
        self.handicap().map(|handicap| handicap.rating)
    }

    /// Whether it finishes early and sits out the rest of its time.
    pub const fn idles(self) -> bool {
        self.handicap().is_some()
    }

    pub(super) const fn handicap(self) -> Option<Handicap> {
        let (rating, nodes_per_second, oversight, insight, misjudgement) = match self {
            Self::Beginner => (750, 10.0, 160.0, 15, 45),
            Self::Novice => (1050, 25.0, 56.0, 40, 45),
            Self::Original => (1350, 55.0, 24.0, 55, 35),
            Self::Club => (1700, 150.0, 9.0, 75, 30),
            Self::Expert => (2100, 400.0, 4.0, 90, 20),
            Self::Master => (2300, 750.0, 2.0, 100, 15),
            Self::Champion => (2800, 2_000.0, 0.0, 100, 0),
            Self::Full => return None,
        };
        let underpromotes = !matches!(self, Self::Original);
        Some(Handicap { rating, nodes_per_second, oversight, insight, misjudgement, underpromotes })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_back() {
        for opponent in Opponent::ALL {
            assert_eq!(opponent.to_string().parse(), Ok(opponent));
        }
        let error = "wizard".parse::<Opponent>().unwrap_err().to_string();
        assert_eq!(
            error,
            r#"there is no opponent called "wizard"; choose one of beginner, novice, original, club, expert, master, champion, full"#
        );
    }
}
