//! The command line.

use std::{io, path::PathBuf, process::ExitCode};

use anyhow::Context;
use clap::{Args, Parser, Subcommand};
use enterprise_engine::{opponent::Opponent, runtime::Config};

use crate::{drive::Drive, window};

/// A desktop chess computer after the Enterprise "S" of 1984. Without a command it opens the window.
#[derive(Parser)]
#[command(name = "enterprise", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Args)]
struct WindowArgs {
    /// A game to open
    file: Option<PathBuf>,
    /// Where the saved state and the kept games live [default: the user's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the device without a window: a command a line in, a line of JSON out
    Drive(DriveArgs),
}

#[derive(Args)]
struct DriveArgs {
    /// Where the saved state and the kept games live [default: nothing is stored]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Who plays the computer's side: beginner, original or full
    #[arg(long, value_name = "NAME")]
    opponent: Option<Opponent>,
    /// Makes the book's choices and a weak opponent's play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => open_window(cli.window),
        Some(Command::Drive(args)) => drive(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("enterprise: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn open_window(WindowArgs { file, data_dir }: WindowArgs) -> anyhow::Result<()> {
    let usual = || Some(directories::ProjectDirs::from("", "", "Enterprise")?.data_dir().to_owned());
    let data_dir = data_dir.or_else(usual).context("there is no home folder: name one with --data-dir")?;
    let config = Config { data_dir: Some(data_dir), ..Config::default() };
    window::run(config, file)
}

fn drive(DriveArgs { data_dir, opponent, seed }: DriveArgs) -> anyhow::Result<()> {
    let drive = Drive::start(Config { data_dir, seed, opponent, ..Config::default() });
    Ok(drive.run(io::stdin().lock(), io::stdout().lock())?)
}
