use std::{fmt::Display, num::NonZeroUsize, ops::RangeInclusive, str::FromStr, time::Duration};

use shakmaty::CastlingMode;

use super::command::Fault;
use crate::{
    opponent::{Handicap, Opponent},
    search::Searcher,
};

pub(super) const CLEAR_HASH: &str = "Clear Hash";

const HASH_MIB: RangeInclusive<usize> = 1..=1 << 17;
const THREADS: RangeInclusive<usize> = 1..=512;
const LINES: RangeInclusive<usize> = 1..=255;
const OVERHEAD_MS: RangeInclusive<u64> = 0..=5_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Options {
    pub hash_mib: usize,
    pub threads: NonZeroUsize,
    pub lines: NonZeroUsize,
    /// The time that a move takes to reach the clock.
    pub overhead: Duration,
    pub castling: CastlingMode,
    pub limits_strength: bool,
    pub rating: u16,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            hash_mib: 16,
            threads: NonZeroUsize::MIN,
            lines: NonZeroUsize::MIN,
            overhead: Duration::from_millis(100),
            castling: CastlingMode::Standard,
            limits_strength: false,
            rating: Opponent::default().rating().expect("the default opponent has a handicap"),
        }
    }
}

impl Options {
    pub(super) fn declare() {
        fn spin<T: Display>(name: &str, default: impl Display, range: &RangeInclusive<T>) {
            say!("option name {name} type spin default {default} min {} max {}", range.start(), range.end());
        }
        let defaults = Self::default();
        spin("Hash", defaults.hash_mib, &HASH_MIB);
        say!("option name {CLEAR_HASH} type button");
        spin("Threads", defaults.threads, &THREADS);
        spin("MultiPV", defaults.lines, &LINES);
        spin("Move Overhead", defaults.overhead.as_millis(), &OVERHEAD_MS);
        for name in ["Ponder", "UCI_Chess960", "UCI_LimitStrength"] {
            say!("option name {name} type check default false");
        }
        spin("UCI_Elo", defaults.rating, &Handicap::ratings());
    }

    /// These options, with one changed.
    pub(super) fn with(mut self, name: &str, value: &str) -> Result<Self, Fault> {
        let check = || value.to_lowercase().parse().map_err(|_| Fault::value(name, "true or false", value));
        let count = |range| Ok::<_, Fault>(NonZeroUsize::new(spin(name, value, &range)?).unwrap_or(NonZeroUsize::MIN));
        match name.to_lowercase().as_str() {
            "hash" => self.hash_mib = spin(name, value, &HASH_MIB)?,
            "threads" => self.threads = count(THREADS)?,
            "multipv" => self.lines = count(LINES)?,
            "move overhead" => self.overhead = Duration::from_millis(spin(name, value, &OVERHEAD_MS)?),
            // It only tells the program that `go ponder` is understood.
            "ponder" => _ = check()?,
            "uci_chess960" => self.castling = CastlingMode::from_chess960(check()?),
            "uci_limitstrength" => self.limits_strength = check()?,
            "uci_elo" => self.rating = spin(name, value, &Handicap::ratings())?,
            _ => return Err(Fault::UnknownOption(name.to_owned())),
        }
        Ok(self)
    }

    /// `None` if there is not enough memory.
    pub(super) fn searcher(&self) -> Option<Searcher> {
        Searcher::new(self.hash_mib.checked_mul(1 << 20)?, self.threads)
    }
}

fn spin<T: FromStr + PartialOrd + Display>(name: &str, value: &str, range: &RangeInclusive<T>) -> Result<T, Fault> {
    let number = value.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| Fault::value(name, format!("a number from {} to {}", range.start(), range.end()), value))
}
