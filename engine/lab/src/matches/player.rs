//! Who plays in a match.

use std::path::PathBuf;
use std::process::Command;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use enterprise_engine::game::Game;
use enterprise_engine::opponent::uci_client::{self, Engine};
use enterprise_engine::opponent::{Level, Opponent, Request, Score, Task, Thinker};
use fastrand::Rng;
use shakmaty::{CastlingMode, Move, Position};

/// How long a program may stay silent beyond its time before it counts as hung.
const GRACE: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Entrant {
    /// A UCI engine. With `limits` for its `go`, it plays without a clock.
    Program {
        path: PathBuf,
        limits: Option<String>,
        options: Vec<(String, String)>,
    },
    /// One of the device's opponents, with its time for a move.
    Opponent(Opponent, Duration),
    Random,
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = text.split(',');
        let name = parts.next().unwrap_or_default();
        let mut settings = Vec::new();
        for part in parts {
            let (key, value) = part.split_once('=').with_context(|| format!("{part:?} in {text:?} needs a value"))?;
            settings.push((key.to_owned(), value.to_owned()));
        }
        if let Some(opponent) = name.strip_prefix("opponent:") {
            let time = match &settings[..] {
                [] => Level::default().time().context("the default level has no time")?,
                [(key, seconds)] if key == "seconds" => parse_seconds(seconds)?,
                _ => bail!("{name} has no setting but seconds"),
            };
            Ok(Self::Opponent(opponent.parse()?, time))
        } else if name == "random" {
            ensure!(settings.is_empty(), "random has no settings");
            Ok(Self::Random)
        } else {
            let limits = settings.extract_if(.., |(key, _)| key == "go").last().map(|(_, limits)| limits);
            Ok(Self::Program { path: name.into(), limits, options: settings })
        }
    }
}

pub(super) fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f32(seconds).ok());
    let time = seconds.with_context(|| format!("{text:?} is not a number of seconds"))?;
    Ok(Duration::from_millis(((time.as_micros() + 500) / 1000).min(u32::MAX.into()) as u64))
}

pub(super) struct Answer {
    pub best: Move,
    /// In centipawns, if the player gave one.
    pub score: Option<i32>,
    pub depth: u32,
}

pub(super) struct Player {
    entrant: Entrant,
    /// A program, while it runs.
    engine: Option<Engine>,
    thinker: Thinker,
}

impl Player {
    pub(super) fn new(entrant: Entrant) -> Self {
        Self { entrant, engine: None, thinker: Thinker::new() }
    }

    pub(super) const fn has_clock(&self) -> bool {
        matches!(self.entrant, Entrant::Program { limits: None, .. })
    }

    /// Also starts a program that is not running.
    pub(super) fn new_game(&mut self, castling: CastlingMode) -> Result<()> {
        self.thinker = Thinker::new();
        let Entrant::Program { path, options, .. } = &self.entrant else { return Ok(()) };
        let mut prepare = || {
            let mut engine = match self.engine.take() {
                Some(engine) => engine,
                None => {
                    let mut engine = Engine::start(&mut Command::new(path))?;
                    options.iter().try_for_each(|(name, value)| engine.set_option(name, value))?;
                    engine
                }
            };
            engine.new_game(castling).map(|()| self.engine = Some(engine))
        };
        prepare().with_context(|| format!("cannot use {}", path.display()))
    }

    /// The move in `game`. `clocks` are the limits for a program that has none of its own, and `left` is its time.
    pub(super) fn choose(
        &mut self,
        game: &Game,
        clocks: &str,
        left: Duration,
        rng: &mut Rng,
    ) -> Result<Answer, uci_client::Error> {
        match &self.entrant {
            Entrant::Program { limits, .. } => {
                // It is put back only if it behaves.
                let mut engine = self.engine.take().ok_or(uci_client::Error::Exited)?;
                let moves: Vec<Move> = game.moves().filter_map(|played| played.ply.as_move()).collect();
                let reply = engine.go(game.start(), &moves, limits.as_deref().unwrap_or(clocks))?.wait(left + GRACE)?;
                self.engine = Some(engine);
                let line = reply.lines.first();
                Ok(Answer {
                    best: reply.best,
                    score: line.map(|line| line.score.centipawns()),
                    depth: line.map_or(0, |line| line.depth),
                })
            }
            &Entrant::Opponent(opponent, time) => {
                let request = Request {
                    position: game.position().clone(),
                    history: game.repeatable_positions().cloned().collect(),
                    plies_to_draw: None,
                    task: Task::Play { opponent, time },
                    seed: rng.u64(..),
                };
                let report =
                    self.thinker.think(&request, &AtomicBool::new(false), &mut |_| {}).expect("the game goes on");
                Ok(Answer {
                    best: report.best,
                    score: Some(report.score.above(Score::DRAW)),
                    depth: report.depth.into(),
                })
            }
            Entrant::Random => {
                let best = rng.choice(game.position().legal_moves()).expect("the game goes on");
                Ok(Answer { best, score: None, depth: 0 })
            }
        }
    }
}
