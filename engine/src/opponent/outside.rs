//! An installed UCI engine as the opponent.

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use shakmaty::{Chess, Move, Position};

use super::{
    Report, Request, Score,
    uci_client::{Engine, Error, Line, Search},
};

/// How much later than asked an engine may answer before it counts as hung.
const GRACE: Duration = Duration::from_secs(2);
/// For the answer to travel, and for engines that run a little over.
const MARGIN: Duration = Duration::from_millis(30);
/// How often the stop flag is looked at.
const STEP: Duration = Duration::from_millis(5);

/// Keeps the program running from move to move, and starts it afresh after a fault.
#[derive(Default)]
pub struct Outside {
    running: Option<(PathBuf, Engine)>,
}

impl Outside {
    /// The program's move within `time`, or at once when `stop` is set. Its principal variation goes to `progress`.
    pub fn think(
        &mut self,
        program: &Path,
        request: &Request,
        time: Duration,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(Report),
    ) -> Result<Report, Error> {
        let began = Instant::now();
        let (start, moves) = lead_up(request);
        let known = self.running.take().filter(|(path, _)| path == program);
        let is_new = known.is_none();
        let mut engine = known.map_or_else(|| Engine::start(&mut Command::new(program)), |(_, engine)| Ok(engine))?;
        let castling = start.castles().mode();
        if is_new || castling != engine.castling() {
            engine.new_game(castling)?;
        }

        let time = time.saturating_sub(began.elapsed() + MARGIN).max(Duration::from_millis(1));
        let search = engine.go(start, &moves, format_args!("movetime {}", time.as_millis()))?;
        let report = follow(search, &request.position, time, stop, progress)?;
        self.running = Some((program.to_owned(), engine));
        Ok(report)
    }
}

fn follow(
    mut search: Search<'_>,
    position: &Chess,
    time: Duration,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(Report),
) -> Result<Report, Error> {
    let (due, mut told) = (Instant::now() + time + MARGIN, None);
    let reply = loop {
        if stop.load(Ordering::Relaxed) || Instant::now() > due {
            search.stop()?;
            break search.wait(GRACE)?;
        }
        if let Some(reply) = search.poll(STEP)? {
            break reply;
        }
        let line = search.lines().first();
        let latest = line.and_then(|line| line.moves[0].to_move(position).ok()).map(|best| report(best, line));
        if latest != told {
            told = latest.inspect(|&report| progress(report));
        }
    };
    Ok(report(reply.best, reply.lines.first()))
}

fn report(best: Move, line: Option<&Line>) -> Report {
    let score = line.map_or(Score::DRAW, |line| Score::centipawns(line.score.centipawns()));
    Report { best, score, depth: line.map_or(0, |line| u8::try_from(line.depth).unwrap_or(u8::MAX)) }
}

/// The moves through the positions that could be repeated, back to the first or to a null move.
fn lead_up(request: &Request) -> (&Chess, Vec<Move>) {
    let (mut start, mut moves) = (&request.position, Vec::new());
    for before in request.history.iter().rev() {
        let leads_on = |&m: &Move| before.clone().play(m).is_ok_and(|after| after == *start);
        let Some(m) = before.legal_moves().into_iter().find(leads_on) else { break };
        moves.insert(0, m);
        start = before;
    }
    (start, moves)
}
