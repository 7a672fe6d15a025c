//! One `go`, on its own thread.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::Instant,
};

use shakmaty::{Move, Position};

use super::{
    clock::Budget,
    command::{Fault, Limits, Setup},
    options::Options,
};
use crate::{
    game::fen,
    mate::{Problem, Solver},
    opponent::Handicap,
    search::{Findings, Line, Meter, Plan, Report, Root, Score, Searcher, Strength},
};

/// The depth of the search for some move to play, once `go mate` has found no mate.
const DEPTH_WITHOUT_MATE: u8 = 8;

#[derive(Clone)]
pub(super) struct Job {
    pub setup: Setup,
    pub limits: Limits,
    pub options: Options,
    /// The moves of `searchmoves`.
    pub only: Vec<Move>,
    pub start: Instant,
}

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    /// No move is wanted any more.
    abandoned: AtomicBool,
}

pub(super) struct Running {
    job: Arc<Job>,
    signals: Arc<Signals>,
    thread: JoinHandle<Searcher>,
}

impl Running {
    pub(super) fn job(&self) -> &Job {
        &self.job
    }

    /// Waits for the search to end by itself.
    pub(super) fn finish(self) -> Searcher {
        self.thread.join().expect("the search does not panic")
    }

    pub(super) fn stop(self) -> Searcher {
        self.signals.stop.store(true, Ordering::Release);
        self.thread.thread().unpark();
        self.finish()
    }

    /// Stops an endless search without its giving a move.
    pub(super) fn abandon(self) -> Searcher {
        self.signals.abandoned.store(true, Ordering::Relaxed);
        self.stop()
    }
}

impl Job {
    pub(super) fn new(setup: Setup, limits: Limits, options: Options, start: Instant) -> Result<Self, Fault> {
        let position = &setup.position;
        let only = limits.search_moves.iter().map(|uci| {
            uci.to_move(position).map_err(|_| Fault::IllegalMove(uci.to_string(), fen(position).to_string()))
        });
        Ok(Self { only: only.collect::<Result<_, _>>()?, setup, limits, options, start })
    }

    pub(super) fn start(self, mut searcher: Searcher) -> Running {
        let (job, signals) = (Arc::new(self), Arc::<Signals>::default());
        let thread = thread::spawn({
            let (job, signals) = (Arc::clone(&job), Arc::clone(&signals));
            move || {
                let line = job.think(&mut searcher, &signals.stop);
                while job.limits.is_endless() && !signals.stop.load(Ordering::Acquire) {
                    thread::park();
                }
                if !signals.abandoned.load(Ordering::Relaxed) {
                    job.answer(line.as_ref());
                }
                searcher
            }
        });
        Running { job, signals, thread }
    }

    fn think(&self, searcher: &mut Searcher, stop: &AtomicBool) -> Option<Line> {
        let Self { setup: Setup { position, history }, limits, options, .. } = self;
        let us = position.turn();
        let is_timed = !limits.is_endless();
        // A clock that gives only the other side's time must still end the search.
        let mut budget = limits.time[us]
            .or(limits.time[!us])
            .filter(|_| is_timed)
            .map(|left| Budget::new(left.saturating_sub(options.overhead), limits.increment[us], limits.moves_to_go));
        let times = budget.iter().map(|budget| budget.limit).chain(limits.move_time.filter(|_| is_timed));
        let meter = Meter::new(stop, times.min().map(|time| self.start + time));

        if let Some(mate) = limits.mate.and_then(|moves| self.solve(moves, &meter)) {
            return Some(mate);
        }
        let depth = limits.depth.or(limits.mate.map(|_| DEPTH_WITHOUT_MATE));
        let is_forced = position.legal_moves().len() == 1;
        let mut shown = 0;
        let mut is_settled = |findings: &Findings| {
            self.show(findings);
            shown = findings.nodes;
            depth.is_some_and(|depth| findings.report().depth >= depth)
                || budget.as_mut().is_some_and(|budget| is_forced || budget.is_spent(findings, self.start.elapsed()))
        };

        // A weak player starts afresh, as it does in the games that gave it its rating.
        let mut strength = Strength::FULL;
        let mut weak_searcher = options.limits_strength.then(|| {
            strength = Handicap::strength_for_rating(options.rating, position, fastrand::u64(..));
            Searcher::for_nodes(strength.nodes)
        });
        let threads = if options.limits_strength { 1 } else { options.threads.get() as u64 };
        strength.nodes = limits.nodes.map_or(strength.nodes, |nodes| strength.nodes.min(nodes.div_ceil(threads)));

        let (root, plan) = (
            Root { position, history, plies_to_draw: None },
            Plan { strength, lines: options.lines, only: &self.only },
        );
        let findings =
            weak_searcher.as_mut().unwrap_or(searcher).search(root, &plan, meter, &mut |_| {}, &mut is_settled)?;
        if findings.nodes != shown {
            self.show(&findings);
        }
        findings.lines.into_iter().next()
    }

    fn solve(&self, max_moves: u8, meter: &Meter<'_>) -> Option<Line> {
        let (position, mut solver) = (&self.setup.position, Solver::new(self.options.threads));
        let solution = solver.solve(Problem { only: &self.only, ..Problem::new(position, max_moves) }, meter, |_| {});
        let Some(moves) = solution.moves() else {
            say!("info string there is no mate in {}", solution.ruled_out);
            return None;
        };
        let report = Report::of_mate(solution.keys[0], moves);
        let sequel = solver.sequel(position, report.best, moves, meter).unwrap_or_default();
        let (line, reach) = (Line { report, sequel, nodes: solver.nodes() }, report.depth.into());
        self.show(&Findings { lines: vec![line.clone()], reach, nodes: line.nodes, focus: 100, fullness: 0 });
        Some(line)
    }

    fn show(&self, Findings { lines, reach, nodes, fullness, .. }: &Findings) {
        let elapsed = self.start.elapsed();
        let (time, speed) = (elapsed.as_millis(), (*nodes as f64 / elapsed.as_secs_f64().max(1e-6)) as u64);
        for (rank, Line { report: Report { best, score, depth }, sequel, .. }) in (1..).zip(lines) {
            let moves: Vec<String> = [best].into_iter().chain(sequel).map(|&m| self.name(m)).collect();
            say!(
                "info depth {depth} seldepth {reach} multipv {rank} score {} nodes {nodes} nps {speed} \
                 hashfull {fullness} time {time} pv {}",
                describe(*score),
                moves.join(" ")
            );
        }
    }

    fn answer(&self, line: Option<&Line>) {
        let Some(Line { report, sequel, .. }) = line else {
            let score = if self.setup.position.is_check() { "mate" } else { "cp" };
            return say!("info depth 0 score {score} 0\nbestmove 0000");
        };
        let ponder = sequel.first().map(|&reply| format!(" ponder {}", self.name(reply)));
        say!("bestmove {}{}", self.name(report.best), ponder.unwrap_or_default());
    }

    /// Castling that standard chess does not have is always written as king to rook.
    fn name(&self, m: Move) -> String {
        let needs_chess960 = self.setup.position.castles().mode().is_chess960();
        if needs_chess960 { m.to_uci(shakmaty::CastlingMode::Chess960) } else { m.to_uci(self.options.castling) }
            .to_string()
    }
}

fn describe(score: Score) -> String {
    match (score.moves_to_mate(), (-score).moves_to_mate()) {
        (Some(moves), _) => format!("mate {moves}"),
        (_, Some(moves)) => format!("mate -{moves}"),
        _ => format!("cp {}", score.above(Score::DRAW)),
    }
}
