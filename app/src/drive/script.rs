//! The commands that `drive` reads.

use std::{path::PathBuf, str::FromStr, time::Duration};

use enterprise_engine::{
    device::{Command, Power},
    game::position_from_fen,
    runtime::Message,
};
use enterprise_proto::{Contact, Key, Switch};

const LONGEST_ADVANCE: Duration = Duration::from_secs(7 * 24 * 3600);

pub(super) enum Line {
    Press(Switch),
    Operate(Contact),
    Send(Message),
    Load(PathBuf),
    Save(PathBuf),
    State,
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
            ("fen", fen) => command(Command::StartFrom(position_from_fen(fen).map_err(|error| error.to_string())?)),
            ("resign", "") => command(Command::Resign),
            ("draw", "offer") => command(Command::OfferDraw),
            ("draw", "claim") => command(Command::ClaimDraw),
            ("undo", "") => command(Command::Undo),
            ("load" | "save", "") => return Err(format!("{verb} needs a file")),
            ("load", path) => Self::Load(path.into()),
            ("save", path) => Self::Save(path.into()),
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
