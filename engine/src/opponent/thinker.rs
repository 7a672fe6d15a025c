use std::{
    num::NonZeroUsize,
    sync::atomic::AtomicBool,
    thread,
    time::{Duration, Instant},
};

use shakmaty::{Chess, Position};

use super::Opponent;
use crate::{
    mate::{Problem, Solver},
    search::{Findings, Meter, Plan, Report, Root, Score, Searcher, Strength},
};

/// Kept from move to move.
const TABLE_BYTES: usize = 64 << 20;

const HINT_NODES: u64 = 100_000;

/// The time set aside for noticing the deadline and answering.
const ANSWER_MARGIN: Duration = Duration::from_millis(2);

/// How often a search with nothing left to do looks at its stop flag.
const WAIT_STEP: Duration = Duration::from_millis(1);

/// A position, and what is wanted of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub position: Chess,
    /// The earlier positions since the last capture or pawn move, oldest first. For [`Task::Mate`], where
    /// repetitions do not count, it is the position before the last move.
    pub history: Vec<Chess>,
    /// The plies left until a move limit draws the game. Mate on the last of them still wins.
    pub plies_to_draw: Option<u32>,
    pub task: Task,
    /// Varies the play of the weaker opponents.
    pub seed: u64,
}

impl Request {
    fn root(&self) -> Root<'_> {
        Root { position: &self.position, history: &self.history, plies_to_draw: self.plies_to_draw }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A move to play. [`Opponent::Full`] thinks for `time` and never longer, and answers early only with a single legal
    /// move or a proven shortest mate. The others answer once they have searched the positions that `time` buys them.
    Play { opponent: Opponent, time: Duration },
    /// A move at full strength, from a fixed number of positions worth under 0.1 s.
    Hint,
    /// The first move of the shortest forced mate. Failing that, the best defence if the other side had such a mate
    /// before its last move.
    Mate { max_moves: u8 },
}

/// Answers requests, one at a time. Only [`Opponent::Full`] remembers anything from one to the next, and it takes
/// a thread for each core but one. The other opponents take one thread, and their moves depend on the request alone.
#[derive(Default)]
pub struct Thinker {
    searcher: Option<Searcher>,
}

impl Thinker {
    pub fn new() -> Self {
        Self::default()
    }

    /// Works on `request` until it is done or `stop` is set.
    ///
    /// [`Task::Play`] and [`Task::Hint`] call `progress` with the best move so far: very early, and then whenever it
    /// changes or an iteration ends. The answer is `None` if there is no legal move, or if [`Task::Mate`] finds nothing to
    /// play or is stopped.
    pub fn think(&mut self, request: &Request, stop: &AtomicBool, progress: &mut dyn FnMut(Report)) -> Option<Report> {
        match request.task {
            Task::Play { opponent, time } => match opponent.handicap() {
                Some(handicap) => {
                    search_nodes(request, handicap.strength(&request.position, time, request.seed), stop, progress)
                }
                None => self.search_for(time, request, stop, progress),
            },
            Task::Hint => search_nodes(request, Strength { nodes: HINT_NODES, ..Strength::FULL }, stop, progress),
            Task::Mate { max_moves } => attack_or_defend(request, max_moves, &Meter::new(stop, None)),
        }
    }

    fn search_for(
        &mut self,
        time: Duration,
        request: &Request,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(Report),
    ) -> Option<Report> {
        let start = Instant::now();
        let deadline = start.checked_add(time.saturating_sub(ANSWER_MARGIN));
        let searcher = self.searcher.get_or_insert_with(|| Searcher::beside_a_window(TABLE_BYTES));
        let meter = Meter::new(stop, deadline);
        let is_forced = request.position.legal_moves().len() == 1;

        // The search prunes, so only the solver can tell that no mate is shorter. Each attempt may take as long again as
        // the move has taken so far.
        let mut solver = None;
        let mut is_settled = |so_far: &Findings| {
            is_forced
                || so_far.report().score.moves_to_mate().is_some_and(|moves| {
                    let turn_ends = Instant::now() + start.elapsed();
                    let meter = Meter::new(stop, Some(deadline.map_or(turn_ends, |deadline| deadline.min(turn_ends))));
                    let solver = solver.get_or_insert_with(|| Solver::new(NonZeroUsize::MIN));
                    solver.solve(Problem::new(&request.position, moves - 1), &meter, |_| {}).ruled_out == moves - 1
                })
        };
        let plan = Plan::best_move(Strength::FULL);
        let report = searcher.search(request.root(), &plan, meter.clone(), progress, &mut is_settled)?.report();

        // In a dead position the search runs out of depth long before it runs out of time.
        if !report.score.is_mate() && !is_forced {
            while !meter.is_over() {
                thread::sleep(WAIT_STEP);
            }
        }
        Some(report)
    }
}

fn attack_or_defend(Request { position, history, .. }: &Request, max_moves: u8, meter: &Meter<'_>) -> Option<Report> {
    let mut solver = Solver::on_all_cores();
    let own = solver.solve(Problem::new(position, max_moves), meter, |_| {});
    if let Some(moves) = own.moves() {
        return Some(Report::of_mate(own.keys[0], moves));
    }
    // A player who had a mate is working on a problem, whether or not the move was its key.
    solver.solve(Problem::new(history.last()?, max_moves), meter, |_| {}).moves()?;
    let defence = solver.defend(position, max_moves, meter).ok()??;
    let score = defence.mated_in.map_or(Score::DRAW, |moves| -Score::mate_in(2 * usize::from(moves)));
    Some(Report { best: defence.chess_move, score, depth: 0 })
}

/// Spends a node budget, starting afresh so that the result can be repeated.
fn search_nodes(
    request: &Request,
    strength: Strength,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(Report),
) -> Option<Report> {
    let is_forced = request.position.legal_moves().len() == 1;
    let mut is_settled = |so_far: &Findings| is_forced || so_far.report().score == Score::mate_in(1);
    let (plan, meter) = (Plan::best_move(strength), Meter::new(stop, None));
    Some(Searcher::for_nodes(strength.nodes).search(request.root(), &plan, meter, progress, &mut is_settled)?.report())
}

#[cfg(test)]
mod tests;
