//! Plays matches. Each opening is played twice, with the colours swapped.

mod log;
mod player;
mod referee;
mod statistics;

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, ensure};
use enterprise_engine::game::position_from_fen;
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color};

use log::{Log, Pair};
use player::{Entrant, Player};
use referee::Clock;
use statistics::{Hypotheses, Tally};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// The file that records the games. An existing match is continued.
    log: PathBuf,
    #[command(flatten)]
    terms: Terms,
    /// Stop at this many games.
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Stop earlier once a sequential test can tell whether the first player is ELO0 or ELO1 ahead.
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Hypotheses>,
    /// The games to play at a time.
    #[arg(long, default_value = "1")]
    concurrency: NonZeroUsize,
}

/// What has to stay the same when a match is continued.
#[derive(Clone, Debug, PartialEq, clap::Args, Serialize, Deserialize)]
struct Terms {
    /// PROGRAM[,go=LIMITS][,OPTION=VALUE]..., opponent:NAME[,seconds=N], or random.
    first: String,
    /// Likewise.
    second: String,
    /// A file with a FEN on each line. Several take turns.
    #[arg(long, value_name = "FILE", required = true)]
    openings: Vec<PathBuf>,
    /// Seconds for the game, and for each move. It applies to programs without `go=`.
    #[arg(long, value_name = "BASE+INCREMENT", default_value = "2+0.02")]
    clock: Clock,
    /// End a game early when both players agree that it is won or drawn.
    #[arg(long)]
    adjudicate: bool,
    /// Chooses the openings, and the play of the weak opponents.
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

/// What the threads of a match share.
struct Progress {
    log: Log,
    unplayed: std::vec::IntoIter<usize>,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { terms, games, sprt, .. } = options;
    let entrants = [terms.first.parse()?, terms.second.parse()?];
    let mut rng = Rng::with_seed(terms.seed.into());
    let books = terms.openings.iter().map(|path| read_openings(path, &mut rng)).collect::<Result<Vec<_>>>()?;
    let log = Log::open(&options.log, terms).with_context(|| format!("cannot use {}", options.log.display()))?;
    let mut unplayed: Vec<usize> = (0..games.div_ceil(2)).collect();
    unplayed.retain(|&number| log.pairs().iter().all(|pair| pair.number != number));
    let progress = Mutex::new(Progress { log, unplayed: unplayed.into_iter() });

    thread::scope(|scope| {
        let work = || {
            let result = play_pairs(options, &entrants, &books, &progress);
            // One thread's failure ends the others too.
            lock(&progress).unplayed = Default::default();
            result
        };
        let workers: Vec<_> = (0..options.concurrency.get()).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no game panics"))
    })?;
    print!("{}", statistics::report(lock(&progress).log.pairs(), *sprt));
    Ok(())
}

fn play_pairs(
    options: &Options,
    entrants: &[Entrant; 2],
    books: &[Vec<Chess>],
    progress: &Mutex<Progress>,
) -> Result<()> {
    let mut players = entrants.clone().map(Player::new);
    let next = || {
        let mut progress = lock(progress);
        let decided = options.sprt.is_some_and(|test| test.verdict(&Tally::of(progress.log.pairs())).is_some());
        progress.unplayed.next().filter(|_| !decided)
    };
    while let Some(number) = next() {
        let book = &books[number % books.len()];
        let start = &book[number / books.len() % book.len()];
        let mut rng = Rng::with_seed(u64::from(options.terms.seed) << 32 | number as u64);
        let mut play = |first| referee::play(start, &mut players, first, &options.terms, &mut rng);
        let pair = Pair::new(number, start, [play(Color::White)?, play(Color::Black)?]);
        let log = &mut lock(progress).log;
        log.append(pair).with_context(|| format!("cannot write {}", options.log.display()))?;
        eprintln!("{}", Tally::of(log.pairs()));
    }
    Ok(())
}

fn lock(progress: &Mutex<Progress>) -> std::sync::MutexGuard<'_, Progress> {
    progress.lock().expect("no game panics")
}

/// The file's positions, shuffled.
fn read_openings(path: &Path, rng: &mut Rng) -> Result<Vec<Chess>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let read = |(number, line)| position_from_fen(line).with_context(|| format!("{}, line {number}", path.display()));
    let mut openings = lines.map(read).collect::<Result<Vec<_>>>()?;
    ensure!(!openings.is_empty(), "{} has no positions", path.display());
    rng.shuffle(&mut openings);
    Ok(openings)
}
