//! Reads a line of UCI.

use std::{num::NonZeroU32, time::Duration};

use shakmaty::{ByColor, CastlingMode, Chess, Position, PositionError, fen::Fen, uci::UciMove};

use crate::game::{FenError, Impossible, fen};

const BENCH_DEPTH: u8 = 14;
/// Only a line of forced moves could be counted this far.
const MAX_PERFT_DEPTH: u8 = 64;

/// Why a command was not obeyed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("unknown command {0:?}")]
    UnknownCommand(String),
    #[error("there is no option {0:?}")]
    UnknownOption(String),
    #[error("{name} needs {expected}, not {found:?}")]
    Value { name: String, expected: String, found: String },
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("{0:?} is not a legal move in {1}")]
    IllegalMove(String, String),
    #[error("there is no position, because the last one could not be read")]
    NoPosition,
    #[error("there is not enough memory for a table of {0} MiB")]
    NoMemory(usize),
}

impl Fault {
    pub(super) fn value(name: &str, expected: impl Into<String>, found: &str) -> Self {
        Self::Value { name: name.to_owned(), expected: expected.into(), found: found.to_owned() }
    }
}

#[derive(Debug)]
pub(super) enum Command {
    Uci,
    IsReady,
    SetOption {
        name: String,
        value: String,
    },
    NewGame,
    /// A bad position still replaces the old one.
    Position(Result<Box<Setup>, Fault>),
    /// A bad search is still answered.
    Go(Result<Limits, Fault>),
    PonderHit,
    Stop,
    Quit,
    Perft(u8),
    Bench(u8),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Setup {
    pub position: Chess,
    /// The earlier positions since the last capture or pawn move, oldest first.
    pub history: Vec<Chess>,
}

/// What follows `go`. The first limit to be reached ends the search.
#[derive(Clone, Debug, Default)]
pub(super) struct Limits {
    pub time: ByColor<Option<Duration>>,
    pub increment: ByColor<Duration>,
    pub moves_to_go: Option<NonZeroU32>,
    pub move_time: Option<Duration>,
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    pub mate: Option<u8>,
    pub infinite: bool,
    pub ponder: bool,
    pub search_moves: Vec<UciMove>,
}

impl Limits {
    /// Whether only another command can end the search.
    pub(super) fn is_endless(&self) -> bool {
        let timed = self.time.iter().any(Option::is_some) || self.move_time.is_some();
        self.infinite || self.ponder || !(timed || self.depth.or(self.mate).is_some() || self.nodes.is_some())
    }
}

impl Command {
    /// `None` for a line that asks for nothing. As UCI says, unknown words before a command are skipped.
    pub(super) fn parse(line: &str) -> Result<Option<Self>, Fault> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        for start in 0..words.len() {
            return Ok(Some(match words[start..] {
                ["uci", ..] => Self::Uci,
                ["isready", ..] => Self::IsReady,
                ["ucinewgame", ..] => Self::NewGame,
                ["ponderhit", ..] => Self::PonderHit,
                ["stop", ..] => Self::Stop,
                ["quit", ..] => Self::Quit,
                ["debug" | "register", ..] => return Ok(None),
                ["setoption", "name", ref rest @ ..] => {
                    let (name, value) = split_at_word(rest, "value");
                    Self::SetOption { name: name.join(" "), value: value.join(" ") }
                }
                ["position", ref rest @ ..] => Self::Position(parse_position(rest).map(Box::new)),
                ["go", "perft", depth] => {
                    let bad_depth = || Fault::value("perft", format!("a depth up to {MAX_PERFT_DEPTH}"), depth);
                    Self::Perft(depth.parse().ok().filter(|&depth| depth <= MAX_PERFT_DEPTH).ok_or_else(bad_depth)?)
                }
                ["go", ref rest @ ..] => Self::Go(parse_limits(rest)),
                ["bench"] => Self::Bench(BENCH_DEPTH),
                ["bench", depth, ..] => {
                    Self::Bench(depth.parse().map_err(|_| Fault::value("bench", "a depth", depth))?)
                }
                _ => continue,
            }));
        }
        words.first().map_or(Ok(None), |&word| Err(Fault::UnknownCommand(word.to_owned())))
    }
}

/// The words before `word`, and those after it.
fn split_at_word<'a>(words: &'a [&'a str], word: &str) -> (&'a [&'a str], &'a [&'a str]) {
    words.iter().position(|&found| found == word).map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

fn parse_position(words: &[&str]) -> Result<Setup, Fault> {
    let (start, moves) = split_at_word(words, "moves");
    let position = match start {
        ["startpos"] => Chess::new(),
        ["fen", fields @ ..] => parse_fen(&fields.join(" "))?,
        _ => return Err(Fault::value("position", "startpos or fen", &start.join(" "))),
    };
    let mut setup = Setup { position, history: Vec::new() };
    for &word in moves {
        let m = word.parse::<UciMove>().ok().and_then(|uci| uci.to_move(&setup.position).ok());
        let m = m.ok_or_else(|| Fault::IllegalMove(word.to_owned(), fen(&setup.position).to_string()))?;
        if m.is_zeroing() {
            setup.history.clear();
        } else {
            setup.history.push(setup.position.clone());
        }
        setup.position.play_unchecked(m);
    }
    Ok(setup)
}

/// Composed positions are welcome even if no game could reach them, as long as they can be played on.
fn parse_fen(text: &str) -> Result<Chess, FenError> {
    let setup = text.parse::<Fen>()?.into_setup();
    let mode = CastlingMode::detect(&setup);
    let position = setup.position(mode).or_else(PositionError::ignore_too_much_material);
    Ok(position.or_else(PositionError::ignore_impossible_check).map_err(Impossible::from)?)
}

fn parse_limits(words: &[&str]) -> Result<Limits, Fault> {
    let mut limits = Limits::default();
    let mut words = words.iter().copied().peekable();
    while let Some(name) = words.next() {
        // A program may report a clock that has run below zero.
        let mut number = || {
            let word = words.next().unwrap_or_default();
            let number = word.parse::<i128>().map_err(|_| Fault::value(name, "a whole number", word))?;
            Ok::<u64, Fault>(number.clamp(0, u64::MAX.into()) as u64)
        };
        let milliseconds = |number: u64| Duration::from_millis(number.min(u32::MAX.into()));
        let small = |number: u64| u8::try_from(number).unwrap_or(u8::MAX);
        match name {
            "wtime" => limits.time.white = Some(milliseconds(number()?)),
            "btime" => limits.time.black = Some(milliseconds(number()?)),
            "winc" => limits.increment.white = milliseconds(number()?),
            "binc" => limits.increment.black = milliseconds(number()?),
            "movestogo" => limits.moves_to_go = NonZeroU32::new(small(number()?).into()),
            "movetime" => limits.move_time = Some(milliseconds(number()?)),
            "depth" => limits.depth = Some(small(number()?)),
            "nodes" => limits.nodes = Some(number()?),
            "mate" => limits.mate = Some(small(number()?)),
            "infinite" => limits.infinite = true,
            "ponder" => limits.ponder = true,
            "searchmoves" => {
                while let Some(Ok(uci)) = words.peek().map(|word| word.parse()) {
                    limits.search_moves.push(uci);
                    words.next();
                }
            }
            _ => say!("info string go has no limit {name:?}"),
        }
    }
    Ok(limits)
}
