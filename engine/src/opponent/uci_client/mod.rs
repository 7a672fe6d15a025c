//! A client for an outside UCI engine. No call waits without a limit, and no move gets through unless it is legal.

mod info;
mod process;

use std::{
    fmt::{Display, Write},
    io, mem,
    process::Command,
    time::{Duration, Instant},
};

use shakmaty::{CastlingMode, Chess, Move, Position, uci::UciMove};

pub use self::info::{Line, Score};
use self::process::Process;
use crate::game::fen;

/// How long an engine may take to start, or to get ready for a game.
const PATIENCE: Duration = Duration::from_secs(20);

/// After any of these but [`Error::NoOption`], the engine should be dropped.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the engine could not be started: {0}")]
    Start(io::Error),
    #[error("the engine has exited")]
    Exited,
    #[error("the engine does not answer")]
    Silent,
    #[error("the engine has no option {0}")]
    NoOption(String),
    #[error("the engine played {0:?}, which is not a legal move")]
    IllegalMove(String),
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub best: Move,
    /// The latest line of each `multipv` rank, best first.
    pub lines: Vec<Line>,
}

/// A running engine. Dropping it ends the process.
#[derive(Debug)]
pub struct Engine {
    process: Process,
    name: String,
    options: Vec<String>,
    castling: CastlingMode,
}

impl Engine {
    /// Starts the program and waits for its `uciok`.
    pub fn start(command: &mut Command) -> Result<Self, Error> {
        let process = Process::start(command)?;
        let (mut name, mut options) = (command.get_program().to_string_lossy().into_owned(), Vec::new());
        ask(&process, "uci", "uciok", |line| {
            if let Some(own_name) = line.strip_prefix("id name ") {
                own_name.clone_into(&mut name);
            }
            let option = line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "));
            options.extend(option.map(|(name, _)| name.to_owned()));
        })?;
        Ok(Self { process, name, options, castling: CastlingMode::Standard })
    }

    /// What it calls itself.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How it has been told to castle.
    pub fn castling(&self) -> CastlingMode {
        self.castling
    }

    /// Fails if the engine has no such option, which UCI itself would pass over in silence.
    pub fn set_option(&mut self, name: &str, value: impl Display) -> Result<(), Error> {
        let known = self.options.iter().find(|known| known.eq_ignore_ascii_case(name));
        let name = known.ok_or_else(|| Error::NoOption(name.to_owned()))?;
        self.process.send(format!("setoption name {name} value {value}").replace(['\r', '\n'], " "))
    }

    /// Makes the engine forget what it has searched, and waits until it is ready. Not every engine knows Chess960.
    pub fn new_game(&mut self, castling: CastlingMode) -> Result<(), Error> {
        if castling != self.castling {
            self.set_option("UCI_Chess960", castling.is_chess960())?;
            self.castling = castling;
        }
        ask(&self.process, "ucinewgame\nisready", "readyok", |_| {})
    }

    /// Starts a search of the position after the legal `moves` from `start`. `limits` is what follows `go`, such as
    /// `depth 4`.
    pub fn go(&mut self, start: &Chess, moves: &[Move], limits: impl Display) -> Result<Search<'_>, Error> {
        let (mut position, mut command) = (start.clone(), format!("position fen {}", fen(start)));
        for (index, &m) in moves.iter().enumerate() {
            let keyword = if index == 0 { " moves" } else { "" };
            write!(command, "{keyword} {}", m.to_uci(self.castling)).expect("a string can grow");
            position.play_unchecked(m);
        }
        self.process.send(format_args!("{command}\ngo {limits}"))?;
        Ok(Search { process: &self.process, position, lines: Vec::new() })
    }
}

/// A search under way. Unless it has given its reply, its engine is of no further use.
#[derive(Debug)]
#[must_use]
pub struct Search<'a> {
    process: &'a Process,
    position: Chess,
    lines: Vec<Line>,
}

impl Search<'_> {
    /// The reply, if it comes within `time`. If not, the search goes on.
    pub fn poll(&mut self, time: Duration) -> Result<Option<Reply>, Error> {
        let deadline = Instant::now() + time;
        while let Some(line) = self.process.receive(deadline)? {
            match line.split_once(char::is_whitespace).unwrap_or((&line, "")) {
                ("bestmove", rest) => {
                    let word = rest.split_whitespace().next().unwrap_or_default();
                    let best = word.parse::<UciMove>().ok().and_then(|uci| uci.to_move(&self.position).ok());
                    let best = best.ok_or_else(|| Error::IllegalMove(word.to_owned()))?;
                    return Ok(Some(Reply { best, lines: mem::take(&mut self.lines) }));
                }
                ("info", rest) => info::absorb(&mut self.lines, rest),
                _ => {}
            }
            // An engine that never stops talking would otherwise never time out.
            if Instant::now() >= deadline {
                break;
            }
        }
        Ok(None)
    }

    /// The latest line of each `multipv` rank so far, best first.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The reply, which has to come within `time`.
    pub fn wait(mut self, time: Duration) -> Result<Reply, Error> {
        self.poll(time)?.ok_or(Error::Silent)
    }

    /// Asks for the reply now.
    pub fn stop(&self) -> Result<(), Error> {
        self.process.send("stop")
    }
}

/// Sends `question`, and shows `hear` each line until `answer`.
fn ask(process: &Process, question: &str, answer: &str, mut hear: impl FnMut(&str)) -> Result<(), Error> {
    let deadline = Instant::now() + PATIENCE;
    process.send(question)?;
    while let Some(line) = process.receive(deadline)?.filter(|_| Instant::now() < deadline) {
        if line == answer {
            return Ok(());
        }
        hear(&line);
    }
    Err(Error::Silent)
}
