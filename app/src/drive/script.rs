//! The commands that `drive` reads.

use std::{num::NonZeroUsize, path::PathBuf, str::FromStr, time::Duration};

use enterprise_engine::{
    device::{ClockCommand, Command, Plan, Power, Rival, Settings, Start},
    game::{Rules, TimeControl, Variant, position_from_fen},
    opponent::Opponent,
    runtime::Message,
};
use enterprise_proto::{Contact, Key, Switch};
use shakmaty::{Chess, Color};

const LONGEST_ADVANCE: Duration = Duration::from_secs(7 * 24 * 3600);

pub(super) enum Line {
    Press(Switch),
    Operate(Contact),
    Send(Message),
    Position(Chess),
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
            Self::Opponent(opponent) => Settings { opponent: Rival::Own(opponent), ..settings },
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
            ("new", words) => command(Command::Start(plan(words)?)),
            ("clock", words) => command(Command::Clock(clock(words)?)),
            ("fen", fen) => Self::Position(position_from_fen(fen).map_err(|error| error.to_string())?),
            ("resign", name) => command(Command::Resign(side(name)?)),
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

fn side(name: &str) -> Result<Color, String> {
    name.parse().map_err(|_| format!("\"{name}\" is not white or black"))
}

/// `standard`, `960 START` or `zurich START`, then any of `clock 300+2`, `limit 40` and `tournament`.
fn plan(words: &str) -> Result<Plan, String> {
    let mut words = words.split_whitespace();
    let (variant, start) = match words.next() {
        Some("standard") => (Variant::Standard, Start::Random),
        Some("960") => (Variant::Chess960, start(words.next())?),
        Some("zurich") => (Variant::Zurich, start(words.next())?),
        _ => return Err("new needs standard, 960 or zurich".to_owned()),
    };
    let mut rules = Rules::usual(variant);
    while let Some(word) = words.next() {
        match word {
            "clock" => {
                rules.time_control =
                    Some(words.next().and_then(time_control).ok_or("clock needs seconds, as in 300+2")?)
            }
            "limit" => rules.move_limit = Some(words.next().and_then(positive).ok_or("limit needs a move number")?),
            "tournament" => rules.tournament = true,
            _ => return Err(format!("\"{word}\" is not clock, limit or tournament")),
        }
    }
    Ok(Plan::casual(rules, start))
}

fn start(word: Option<&str>) -> Result<Start, String> {
    match word.ok_or("the start is missing: a number, eight letters, random or draft")? {
        "random" => Ok(Start::Random),
        "draft" => Ok(Start::DraftByHand),
        word => word.parse().map(Start::Given).map_err(|error| format!("\"{word}\" is no start position: {error}")),
    }
}

fn time_control(word: &str) -> Option<TimeControl> {
    let (base, increment) = word.split_once('+').unwrap_or((word, "0"));
    Some(TimeControl { base_seconds: positive(base)?, increment_seconds: increment.parse().ok()? })
}

fn positive(word: &str) -> Option<u32> {
    word.parse().ok().filter(|&number| number > 0)
}

fn clock(words: &str) -> Result<ClockCommand, String> {
    match words.split_whitespace().collect::<Vec<_>>()[..] {
        ["start"] => Ok(ClockCommand::Start),
        ["pause"] => Ok(ClockCommand::Pause),
        [name, seconds] => Ok(ClockCommand::Correct(side(name)?, duration(seconds)?)),
        _ => Err("clock needs start, pause, or a side and its seconds".to_owned()),
    }
}
