//! The words of `enterprise tournament`.

use std::{num::NonZeroUsize, path::PathBuf};

use clap::{Args, Subcommand};
use enterprise_engine::tournament::{GameResult, Stage};
use shakmaty::Color;

use crate::pages::Export;

#[derive(Subcommand)]
pub(in crate::cli) enum Command {
    /// Make an event with the Zurich defaults
    New {
        event: PathBuf,
        /// A CSV file with the columns name and, optionally, rating
        players: PathBuf,
        /// Start number 1's colour in round 1 of a Swiss [default: by lot]
        #[arg(long, value_name = "white|black")]
        initial_colour: Option<Color>,
        /// The event's name [default: that of its file]
        #[arg(long)]
        name: Option<String>,
        /// The number of rounds of a Swiss
        #[arg(long, default_value_t = 5)]
        rounds: usize,
    },
    /// Pair the next round
    Pair(PairArgs),
    /// Enter or correct a pairing's results
    Result {
        #[command(flatten)]
        board: BoardArgs,
        /// As seen by that game's White: 1-0, 0-1, 1/2, 0-0, the forfeits +:- -:+ -:-, or * for none
        #[arg(value_parser = result, allow_hyphen_values = true)]
        game1: Given,
        /// The same, or "single" where the two agreed on one game that counts twice
        #[arg(value_parser = second_result, allow_hyphen_values = true)]
        game2: Second,
    },
    /// Attach a game's moves from a file
    Attach {
        #[command(flatten)]
        board: BoardArgs,
        #[arg(value_parser = clap::value_parser!(u8).range(1..=2))]
        game: u8,
        file: PathBuf,
        /// It is the prize game
        #[arg(long)]
        prize: bool,
    },
    /// Enter a late player
    Enter {
        event: PathBuf,
        /// The name, and perhaps the rating after it
        #[arg(required = true)]
        player: Vec<String>,
        /// Go on as a Swiss, where a round robin has no place left
        #[arg(long)]
        swiss: bool,
    },
    /// Excuse a player, by name or start number, from a round that is still to be paired
    Absent { event: PathBuf, player: String, round: NonZeroUsize },
    /// Withdraw a player, by name or start number
    Withdraw { event: PathBuf, player: String },
    /// Pair a play-off among those tied for first place
    PlayOff {
        event: PathBuf,
        /// Record this player as the winner instead
        #[arg(long, value_name = "PLAYER")]
        decide: Option<String>,
    },
    /// Undo the last step
    Undo { event: PathBuf },
    /// Make the step again that was undone last
    Redo { event: PathBuf },
    /// Print the event in another form
    Export {
        event: PathBuf,
        #[arg(long)]
        to: Export,
    },
}

#[derive(Args)]
pub(in crate::cli) struct PairArgs {
    pub event: PathBuf,
    /// Print the round as JSON, by start numbers
    #[arg(long)]
    pub json: bool,
    /// Pair although results are missing, as if those games were drawn
    #[arg(long)]
    pub anyway: bool,
    /// Accept rematches or a second bye
    #[arg(long)]
    pub allow_rematches: bool,
    /// These pairs of start numbers, such as 1-4 5-2 3-6; one number alone has the bye
    #[arg(long, num_args = 1.., value_name = "PAIR")]
    pub by_hand: Vec<String>,
}

#[derive(Args)]
pub(in crate::cli) struct BoardArgs {
    pub event: PathBuf,
    /// The round's number, or p1 for the first play-off
    #[arg(value_parser = stage)]
    pub round: Stage,
    pub board: NonZeroUsize,
}

#[derive(Clone, Copy)]
pub(in crate::cli) struct Given(pub Option<GameResult>);

#[derive(Clone, Copy)]
pub(in crate::cli) enum Second {
    Played(Given),
    Single,
}

fn stage(word: &str) -> Result<Stage, std::num::ParseIntError> {
    let index = |number: &str| number.parse().map(|number: NonZeroUsize| number.get() - 1);
    word.strip_prefix('p').map_or_else(|| index(word).map(Stage::Round), |number| index(number).map(Stage::PlayOff))
}

fn result(word: &str) -> Result<Given, &'static str> {
    Ok(Given(Some(match word.replace(['–', '−'], "-").as_str() {
        "*" => return Ok(Given(None)),
        "1-0" | "1:0" => GameResult::WhiteWins,
        "0-1" | "0:1" => GameResult::BlackWins,
        "1/2" | "1/2-1/2" | "½" | "½-½" | "0.5" | "=" => GameResult::Draw,
        "0-0" | "0:0" => GameResult::BothLose,
        "+:-" | "+/-" | "+-" => GameResult::BlackForfeits,
        "-:+" | "-/+" | "-+" => GameResult::WhiteForfeits,
        "-:-" | "-/-" => GameResult::BothForfeit,
        _ => return Err("a result is 1-0, 0-1, 1/2, 0-0, +:-, -:+, -:- or *"),
    })))
}

fn second_result(word: &str) -> Result<Second, &'static str> {
    if word == "single" { Ok(Second::Single) } else { result(word).map(Second::Played) }
}
