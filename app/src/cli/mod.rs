//! The command line.

mod board;
mod convert;
mod solve;
mod tournament;

use std::{
    io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, anyhow};
use clap::{Args, Parser, Subcommand};
use enterprise_bridge::{Choice, Port};
use enterprise_engine::{files::Document, opponent::Opponent, runtime::Config};

use crate::{
    drive::Drive,
    text::{Text, system_language},
    window,
};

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
    #[command(flatten)]
    port: PortArg,
    #[command(flatten)]
    data_dir: DataDirArg,
}

#[derive(Args)]
struct PortArg {
    /// The serial port of a real board
    #[arg(long)]
    port: Option<String>,
}

impl PortArg {
    fn choice(self) -> Option<Choice> {
        self.port.map(|name| Choice::Port(Port::named(&name, &Port::list())))
    }
}

#[derive(Args)]
struct DataDirArg {
    /// Where the saved state, the kept games and the known boards live [default: the user's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataDirArg {
    fn folder(self) -> anyhow::Result<PathBuf> {
        let usual = || Some(directories::ProjectDirs::from("", "", "Enterprise")?.data_dir().to_owned());
        self.data_dir.or_else(usual).context("there is no home folder: name one with --data-dir")
    }
}

#[derive(Subcommand)]
enum Command {
    /// Run the device without a window: a command a line in, a line of JSON out
    Drive(DriveArgs),
    /// Print the games of a file as PGN, as final positions or as score sheets
    Convert(convert::ConvertArgs),
    /// Find the shortest forced mate in a position, or in each of a file
    Solve(solve::SolveArgs),
    /// Find and test a board that you have built
    #[command(subcommand)]
    Board(BoardCommand),
    /// Run a club tournament
    #[command(subcommand)]
    Tournament(tournament::Command),
}

#[derive(Subcommand)]
enum BoardCommand {
    /// List the serial ports, without opening any
    List(DataDirArg),
    /// Walk through every switch and lamp, and name the faults
    Check {
        #[command(flatten)]
        port: PortArg,
        #[command(flatten)]
        data_dir: DataDirArg,
        /// Ask again which keys and lamps are fitted
        #[arg(long)]
        refit: bool,
        /// Show the lines on the wire
        #[arg(long)]
        wire: bool,
    },
}

#[derive(Args)]
struct DriveArgs {
    #[command(flatten)]
    port: PortArg,
    /// Where the saved state and the kept games live [default: nothing is stored]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Who plays the computer's side: beginner, novice, original, club, expert, master, champion or full
    #[arg(long, value_name = "NAME")]
    opponent: Option<Opponent>,
    /// Play against this UCI engine instead
    #[arg(long, value_name = "PROGRAM", conflicts_with = "opponent")]
    engine: Option<PathBuf>,
    /// Makes the book's choices and a weak opponent's play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let text = Text::new(system_language());
    let outcome = match cli.command {
        None => open_window(cli.window),
        Some(Command::Drive(args)) => drive(args),
        Some(Command::Convert(args)) => convert::run(args, &text),
        Some(Command::Solve(args)) => solve::run(&args, &text),
        Some(Command::Board(command)) => board(command, &text),
        Some(Command::Tournament(command)) => tournament::run(command, &text),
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

/// `-` is standard input.
fn read_document(file: &Path, text: &Text) -> anyhow::Result<Document> {
    let document = if file == Path::new("-") {
        Document::from_reader(io::stdin().lock()).map_err(|fault| fault.in_file(text.get("standard-input").as_ref()))
    } else {
        Document::open(file)
    };
    document.map_err(|error| anyhow!(text.read_error(&error)))
}

fn open_window(WindowArgs { file, port, data_dir }: WindowArgs) -> anyhow::Result<()> {
    let config = Config { data_dir: Some(data_dir.folder()?), ..Config::default() };
    window::run(config, file, port.choice().unwrap_or(Choice::Automatic))
}

fn drive(DriveArgs { port, data_dir, opponent, engine, seed }: DriveArgs) -> anyhow::Result<()> {
    let mut drive = Drive::start(Config { data_dir, seed, opponent, outside_engine: engine, ..Config::default() });
    if let Some(choice) = port.choice() {
        drive.connect(choice).map_err(anyhow::Error::msg)?;
    }
    Ok(drive.run(io::stdin().lock(), io::stdout().lock())?)
}

fn board(command: BoardCommand, text: &Text) -> anyhow::Result<()> {
    match command {
        BoardCommand::List(data_dir) => board::list(&data_dir.folder()?, text),
        BoardCommand::Check { port, data_dir, refit, wire } => {
            let choice = port.choice().unwrap_or(Choice::Automatic);
            let options = board::CheckOptions { choice, ask_again: refit, shows_wire: wire };
            board::check(options, &data_dir.folder()?, text)
        }
    }
}
