//! Makes training data by self-play.

mod self_play;
mod teacher;

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::dataset::Appender;
use teacher::Teacher;

const GAMES_PER_REPORT: u32 = 1000;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// The training file. An existing one is continued.
    file: PathBuf,
    /// The UCI engine that plays and labels, such as Stockfish.
    #[arg(long, value_name = "PROGRAM")]
    engine: PathBuf,
    /// Stop once the file holds this many positions.
    #[arg(long, default_value_t = 100_000_000)]
    positions: u64,
    /// Files with different seeds hold different games.
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { file, engine, positions, seed } = options;
    let mut teacher = Teacher::start(engine).with_context(|| format!("cannot use {}", engine.display()))?;
    let cannot_write = || format!("cannot append to {}", file.display());
    let mut data = Appender::open(file).with_context(cannot_write)?;
    report(&data);
    while data.records() < *positions {
        let game = data.next_game();
        teacher.new_game()?;
        let records = self_play::play(*seed, game, |position| teacher.analyse(position))
            .with_context(|| format!("game {game} failed"))?;
        data.append_game(&records).with_context(cannot_write)?;
        if data.next_game().is_multiple_of(GAMES_PER_REPORT) || data.records() >= *positions {
            report(&data);
        }
    }
    Ok(())
}

fn report(data: &Appender) {
    eprintln!("{} positions from {} games", data.records(), data.next_game());
}
