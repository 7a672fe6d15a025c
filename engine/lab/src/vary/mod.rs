//! Multiplies training data.
//!
//! The positions of one game are so alike that a network learns the games by heart. A few random moves from each make
//! them differ, much as the leaves of a search do, at a fraction of the cost of a new game.

mod labeller;
mod walk;

use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use shakmaty::{CastlingMode, Chess, Position, Setup};

use crate::dataset::{self, Appender};
use crate::record::Record;
use labeller::Labeller;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// The training file to start from.
    source: PathBuf,
    /// The training file to write. An existing one is continued.
    file: PathBuf,
    /// The program that scores the new positions.
    #[arg(long, value_name = "PROGRAM")]
    labeller: PathBuf,
    /// Files with different seeds hold different positions.
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { source, file, labeller: program, seed } = options;
    let cannot_label = || format!("cannot use {}", program.display());
    let cannot_read = || format!("cannot read {}", source.display());
    let cannot_write = || format!("cannot append to {}", file.display());
    let mut labeller = Labeller::start(program).with_context(cannot_label)?;
    let mut data = Appender::open(file).with_context(cannot_write)?;
    let first_game = data.next_game();
    let mut records = dataset::read(source).with_context(cannot_read)?.peekable();
    while let Some(first) = records.next() {
        let mut game = vec![first.with_context(cannot_read)?];
        let Record { game: number, outcome, .. } = game[0];
        while let Some(record) = records.next_if(|next| next.as_ref().is_ok_and(|next| next.game == number)) {
            game.push(record?);
        }
        if number < first_game {
            continue;
        }
        let mut rng = Rng::with_seed(u64::from(*seed) << 32 | u64::from(number));
        let starts = game.into_iter().map(position_of).collect::<Result<Vec<_>>>().with_context(cannot_read)?;
        let ends: Vec<Chess> = starts.iter().filter_map(|start| walk::walk(start, &mut rng)).collect();
        let scores = labeller.label(&ends).with_context(cannot_label)?;
        let record = |(end, score): (&Chess, i16)| Record {
            board: end.board().clone(),
            turn: end.turn(),
            score,
            outcome,
            game: number,
        };
        data.append_game(&ends.iter().zip(scores).map(record).collect::<Vec<_>>()).with_context(cannot_write)?;
    }
    eprintln!("{} positions", data.records());
    Ok(())
}

fn position_of(Record { board, turn, game, .. }: Record) -> Result<Chess> {
    let setup = Setup { board, turn, ..Setup::empty() };
    setup.position(CastlingMode::Chess960).with_context(|| format!("game {game} has an impossible position"))
}
