//! `enterprise solve`: the shortest forced mate in each position.

mod answer;

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::PathBuf,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use anyhow::{anyhow, ensure};
use clap::{Args, value_parser};
use enterprise_engine::{
    files::{Collection, Posed},
    mate::{MAX_MOVES, Problem, Solver},
    search::Meter,
};
use indicatif::{ProgressBar, ProgressStyle};

use self::answer::{Answer, Check};
use crate::text::Text;

#[derive(Args)]
pub(super) struct SolveArgs {
    /// A FEN in quotes, or a file of positions (EPD, FEN or PGN); - for standard input
    #[arg(value_name = "FILE|FEN")]
    source: PathBuf,
    /// The longest mate to look for
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(1..=i64::from(MAX_MOVES)))]
    max: u8,
    /// List every key of the shortest mate
    #[arg(long)]
    all: bool,
    /// The time for each position [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print a line of JSON for each position
    #[arg(long)]
    json: bool,
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let time = typed.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("not a number of seconds above 0")
}

pub(super) fn run(args: &SolveArgs, text: &Text) -> anyhow::Result<()> {
    let positions = args.read(text)?;
    let style = ProgressStyle::with_template("{bar:20} {pos}/{len} {elapsed} {wide_msg}")?;
    let bar = ProgressBar::new(positions.len() as u64).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(200));
    // The answers are still wanted when nobody listens to the messages.
    let tell = |message: String| bar.suspend(|| writeln!(io::stderr(), "{message}").unwrap_or(()));

    let mut tally = Tally::default();
    for (index, number) in (0..positions.len()).zip(1..) {
        let entry = positions.entry(index);
        entry.warnings.iter().for_each(|warning| tell(text.game_warning(warning)));
        match text.posed(&entry, number) {
            Ok(posed) => {
                let answer = args.answer(&posed, &bar, text);
                let line = if args.json { answer.json()? } else { answer.line(text) };
                bar.suspend(|| writeln!(io::stdout(), "{line}"))?;
                answer.complaint(number, text).into_iter().for_each(tell);
                tally.count(answer.check());
            }
            Err(fault) => {
                tell(fault);
                tally.unread += 1;
            }
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    tally.conclude(text, tell)
}

impl SolveArgs {
    fn read(&self, text: &Text) -> anyhow::Result<Collection> {
        // A FEN that is mistyped should be told so, and not that there is no such file.
        let is_fen = |typed: &&str| !self.source.exists() && typed.matches('/').count() >= 5 && !typed.contains('.');
        match self.source.to_str().filter(is_fen) {
            Some(fen) => Collection::from_text(fen.to_owned())
                .map_err(|fault| anyhow!(text.read_error(&fault.in_file(&self.source)))),
            None => super::read_document(&self.source, text).map(Collection::of),
        }
    }

    fn answer<'a>(&self, posed: &'a Posed, bar: &ProgressBar, text: &Text) -> Answer<'a> {
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let mut solver = threads.map_or_else(Solver::on_all_cores, Solver::new);
        let stop = AtomicBool::new(false);
        let meter = Meter::new(&stop, self.time.and_then(|time| Instant::now().checked_add(time)));
        let problem = Problem { all_keys: self.all, ..Problem::new(&posed.position, self.max) };
        Answer::find(posed, problem, &mut solver, &meter, |so_far| {
            if !bar.is_hidden() {
                bar.set_message(text.solving(so_far));
            }
        })
    }
}

#[derive(Default)]
struct Tally {
    confirmed: usize,
    refuted: usize,
    unsettled: usize,
    unread: usize,
}

impl Tally {
    fn count(&mut self, check: Option<Check>) {
        match check {
            Some(Check::Confirmed) => self.confirmed += 1,
            Some(Check::Refuted) => self.refuted += 1,
            Some(Check::Unsettled) => self.unsettled += 1,
            None => {}
        }
    }

    fn conclude(&self, text: &Text, tell: impl Fn(String)) -> anyhow::Result<()> {
        let counts = [("confirmed", self.confirmed), ("refuted", self.refuted), ("unsettled", self.unsettled)];
        if counts.iter().any(|&(_, count)| count > 0) {
            tell(text.format("solve-tally", &counts.map(|(name, count)| (name, count.into()))));
        }
        ensure!(self.unread == 0, text.format("solve-unread", &[("count", self.unread.into())]));
        ensure!(self.refuted == 0, text.format("solve-refuted", &[("count", self.refuted.into())]));
        Ok(())
    }
}
