//! The commands that `drive` reads.

use std::{num::NonZeroUsize, path::PathBuf, str::FromStr, time::Duration};

use enterprise_engine::{
    device::{Command, Power, Settings},
    game::position_from_fen,
    opponent::Opponent,
    runtime::Message,
};
use enterprise_proto::{Contact, Key, Switch};

const LONGEST_ADVANCE: Duration = Duration::from_secs(7 * 24 * 3600);

pub(super) enum Line {
    Press(Switch),
    Operate(Contact),
    Send(Message),
    Position(shakmaty::Chess),
    Load(PathBuf),
    Save(PathBuf),
    Set(Setting),
    /// Counted from the latest kept game.
    Resume(NonZeroUsize),
    State,
}

#[derive(Clone, Copy)]
pub(super) enum Setting {
    Opponent(Opponent),
    ReplyAtOnce(bool),
    MateMoves(u8),
}

impl Setting {
    pub(super) fn applied_to(self, settings: Settings) -> Settings {
        match self {
            Self::Opponent(opponent) => Settings { opponent, ..settings },
            Self::ReplyAtOnce(reply_at_once) => Settings { reply_at_once, ..settings },
            Self::MateMoves(mate_moves) => Settings { mate_moves, ..settings },
        }
    }
}

impl FromStr for Line {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let line = line.trim_start_matches('\u{FEFF}').trim();
        let (verb, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = |command| Self::Send(Message::Command(command));
        Ok(match (verb, argument.trim_start()) {
            ("press", name) => Self::Press(square(name)?),
            ("key", name) => Self::Press(key(name)?),
            ("hold", name) => Self::Operate(Contact::Down(key(name)?)),
            ("release", name) => Self::Operate(Contact::Up(key(name)?)),
            ("switch", name) => Self::Send(Message::Power(power(name)?)),
            ("wait", "") => Self::Send(Message::FinishThinking),
            ("advance", seconds) => Self::Send(Message::Advance(duration(seconds)?)),
            ("new", "standard") => command(Command::NewGame),
            ("fen", fen) => Self::Position(position_from_fen(fen).map_err(|error| error.to_string())?),
            ("resign", "") => command(Command::Resign),
            ("draw", "offer") => command(Command::OfferDraw),
            ("draw", "claim") => command(Command::ClaimDraw),
            ("arrange", "") => command(Command::Arrange),
            ("arrange", "skip") => command(Command::SkipArranging),
            ("undo", "") => command(Command::Undo),
            ("load" | "save", "") => return Err(format!("{verb} needs a file")),
            ("load", path) => Self::Load(path.into()),
            ("save", path) => Self::Save(path.into()),
            ("resume", number) => {
                Self::Resume(number.parse().map_err(|_| format!("\"{number}\" is not a number from 1"))?)
            }
            ("opponent", name) => Self::Set(Setting::Opponent(name.parse().map_err(|error| format!("{error}"))?)),
            ("reply-at-once", word @ ("on" | "off")) => Self::Set(Setting::ReplyAtOnce(word == "on")),
            ("mate-moves", number) => Self::Set(Setting::MateMoves(mate_moves(number)?)),
            ("state", "") => Self::State,
            _ => return Err(format!("\"{line}\" is not a command")),
        })
    }
}

fn square(name: &str) -> Result<Switch, String> {
    let switch = name.parse().ok().filter(|switch| matches!(switch, Switch::Square(_)));
    switch.ok_or_else(|| format!("\"{name}\" is not a square from a1 to h8"))
}

fn key(name: &str) -> Result<Switch, String> {
    let switch = name.parse().ok().filter(|switch| matches!(switch, Switch::Key(_)));
    switch.ok_or_else(|| format!("\"{name}\" is not a key: {}", Key::ALL.map(Key::name).join(", ")))
}

fn power(name: &str) -> Result<Power, String> {
    match name {
        "off" => Ok(Power::Off),
        "on" => Ok(Power::On),
        "save" => Ok(Power::Save),
        _ => Err(format!("\"{name}\" is not a position of the switch: off, on, save")),
    }
}

fn duration(seconds: &str) -> Result<Duration, String> {
    let duration = seconds.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|&duration| duration <= LONGEST_ADVANCE)
        .ok_or_else(|| format!("\"{seconds}\" is not a number of seconds from 0 to {}", LONGEST_ADVANCE.as_secs()))
}

fn mate_moves(number: &str) -> Result<u8, String> {
    let (fewest, most) = Settings::MATE_MOVES.into_inner();
    let moves = number.parse().ok().filter(|moves| Settings::MATE_MOVES.contains(moves));
    moves.ok_or_else(|| format!("\"{number}\" is not a number from {fewest} to {most}"))
}
