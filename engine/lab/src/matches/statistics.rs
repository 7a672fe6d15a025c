//! What a match shows. The two games of an opening depend on each other, so the pair is the unit of every estimate.

use std::fmt::{self, Write};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};

use super::log::Pair;
use super::referee::End;

/// The standard deviations on each side of a 95% interval.
const CONFIDENCE: f64 = 1.96;
/// The sequential test errs this often, either way.
const ERROR_RATE: f64 = 0.05;
/// Each outcome of a pair counts as seen this much more often, so that a run of like results still has a spread.
const PRIOR: f64 = 0.1;

/// Results for the first player.
#[derive(Debug, Default)]
pub(super) struct Tally {
    /// By half points.
    games: [u32; 3],
    pairs: [u32; 5],
}

impl Tally {
    pub(super) fn of<'a>(pairs: impl IntoIterator<Item = &'a Pair>) -> Self {
        let mut tally = Self::default();
        for pair in pairs {
            let [white, black] = pair.games.each_ref().map(|game| usize::from(game.half_points.min(2)));
            tally.games[white] += 1;
            tally.games[black] += 1;
            tally.pairs[white + black] += 1;
        }
        tally
    }

    fn count(&self) -> f64 {
        self.pairs.iter().sum::<u32>().into()
    }

    /// Each outcome's score between 0 and 1, and how often it came.
    fn outcomes(&self) -> impl Iterator<Item = (f64, f64)> {
        (0..).zip(self.pairs).map(|(half_points, count)| (f64::from(half_points) / 4.0, count.into()))
    }

    fn score(&self) -> f64 {
        self.outcomes().map(|(score, count)| score * count).sum::<f64>() / self.count()
    }

    /// The variance of [`Self::score`].
    fn variance(&self) -> f64 {
        let mean = self.score();
        self.outcomes().map(|(score, count)| (score - mean).powi(2) * (count + PRIOR)).sum::<f64>()
            / self.count().powi(2)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        write!(f, "{} games, +{wins} ={draws} -{losses}", wins + draws + losses)?;
        if self.count() > 0.0 {
            let (score, margin) = (self.score(), CONFIDENCE * self.variance().sqrt());
            let [low, middle, high] = [score - margin, score, score + margin].map(elo);
            write!(f, ": {:.1}% ± {:.1}, Elo {middle:+.0} ({low:+.0} to {high:+.0})", 100.0 * score, 100.0 * margin)?;
        }
        Ok(())
    }
}

fn elo(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(0.0, 1.0) - 1.0).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// The two Elo differences that a sequential probability ratio test decides between.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hypotheses {
    lower: f64,
    upper: f64,
}

impl FromStr for Hypotheses {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (lower, upper) = text.split_once(',').context("two numbers are needed, like 0,10")?;
        let (lower, upper) = (lower.parse()?, upper.parse()?);
        ensure!(lower < upper, "the first number must be the smaller");
        Ok(Self { lower, upper })
    }
}

impl Hypotheses {
    /// In the normal approximation.
    fn log_likelihood_ratio(self, tally: &Tally) -> f64 {
        let [lower, upper] = [self.lower, self.upper].map(expected_score);
        (upper - lower) * (2.0 * tally.score() - lower - upper) / (2.0 * tally.variance())
    }

    /// The Elo difference that the test accepts, once it has decided.
    pub(super) fn verdict(self, tally: &Tally) -> Option<f64> {
        let ratio = self.log_likelihood_ratio(tally);
        (ratio.abs() >= ((1.0 - ERROR_RATE) / ERROR_RATE).ln()).then_some(if ratio > 0.0 {
            self.upper
        } else {
            self.lower
        })
    }
}

/// The first player's results, in all and by kind of opening, and both players' faults.
pub(super) fn report(pairs: &[Pair], test: Option<Hypotheses>) -> String {
    let (all, mut text) = (Tally::of(pairs), String::new());
    let mut line =
        |label: &str, value: &dyn fmt::Display| writeln!(text, "{label:<16}{value}").expect("a string can grow");
    line("All", &all);
    for (label, chess960) in [("Standard", false), ("Chess960", true)] {
        line(label, &Tally::of(pairs.iter().filter(|pair| pair.chess960 == chess960)));
    }
    let is_clean = |pair: &&Pair| pair.games.iter().all(|game| matches!(game.end, End::Rules | End::Adjudication));
    line("Without faults", &Tally::of(pairs.iter().filter(is_clean)));
    for (label, end) in [("Time losses", End::Time), ("Illegal moves", End::IllegalMove), ("Crashes", End::Crash)] {
        let games = || pairs.iter().flat_map(|pair| &pair.games).filter(|game| game.end == end);
        let by_first = games().filter(|game| game.half_points == 0).count();
        line(label, &format_args!("{by_first} by the first player, {} by the second", games().count() - by_first));
    }
    if let Some(test) = test {
        let verdict = test.verdict(&all).map_or("undecided".into(), |elo| format!("accepts {elo:+}"));
        line("SPRT", &format_args!("{verdict}, log-likelihood ratio {:.2}", test.log_likelihood_ratio(&all)));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_comes_from_the_pairs() {
        let tally = Tally { games: [40, 80, 80], pairs: [0, 20, 30, 40, 10] };
        assert_eq!(tally.to_string(), "200 games, +80 =80 -40: 60.0% ± 4.5, Elo +70 (+38 to +104)");
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let verdict = |pairs| "0,10".parse::<Hypotheses>().unwrap().verdict(&Tally { pairs, ..Tally::default() });
        assert_eq!(verdict([0; 5]), None);
        assert_eq!(verdict([0, 0, 0, 0, 2]), None);
        assert_eq!(verdict([5, 20, 40, 28, 7]), None);
        assert_eq!(verdict([50, 200, 400, 280, 70]), Some(10.0));
        assert_eq!(verdict([200, 800, 2000, 800, 200]), Some(0.0));
    }
}
