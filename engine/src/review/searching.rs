//! The searches behind a review and behind live analysis.

use std::{
    iter,
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering},
    thread,
};

use shakmaty::{Color, Move, Position};

use super::Evaluation;
use crate::{
    game::Game,
    search::{Line, Meter, Plan, Root, Searcher, Strength},
};

/// The nodes for each position: a glance that draws the graph at once, and then the look that counts.
pub(super) const PASSES: [u64; 2] = [10_000, 300_000];

const ANALYSIS_LINES: NonZeroUsize = NonZeroUsize::new(3).unwrap();
const ANALYSIS_TABLE_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub evaluation: Evaluation,
    /// The best play from there. It is empty where the game can go no further.
    pub line: Vec<Move>,
}

impl Appraisal {
    fn of(Line { report, sequel, .. }: &Line, turn: Color) -> Self {
        Self {
            evaluation: Evaluation::of(report.score, turn),
            line: iter::once(&report.best).chain(sequel).copied().collect(),
        }
    }
}

/// One position's appraisal, on its way into a [`super::Review`].
pub struct Finding {
    pub(super) plies: usize,
    pub(super) nodes: u64,
    pub(super) appraisal: Appraisal,
}

/// Appraises every position of `game` on all cores, until that is done or `stop` is set. Each search starts afresh, so
/// the same game always gets the same review.
pub fn appraise(game: &Game, stop: &AtomicBool, report: &(dyn Fn(Finding) + Sync)) {
    let positions: Vec<_> = game.positions().cloned().collect();
    for nodes in PASSES {
        let next = AtomicUsize::new(0);
        let work = || -> Option<()> {
            let (mut searcher, meter) = (Searcher::for_nodes(nodes), Meter::new(stop, None));
            loop {
                let plies = next.fetch_add(1, Ordering::Relaxed);
                let position = positions.get(plies)?;
                let history = &positions[plies.saturating_sub(position.halfmoves() as usize)..plies];
                let plies_to_draw = game.plies_to_move_limit().map(|left| left + (game.plies() - plies) as u32);
                let (root, plan) =
                    (Root { position, history, plies_to_draw }, Plan::best_move(Strength { nodes, ..Strength::FULL }));
                searcher.clear();
                let findings = searcher.search(root, &plan, meter.clone(), &mut |_| {}, &mut |_| false);
                let ended = if position.is_checkmate() {
                    Evaluation::Mate(!position.turn(), 0)
                } else {
                    Evaluation::Centipawns(0)
                };
                let appraisal = match findings.filter(|_| plies_to_draw != Some(0)) {
                    _ if meter.is_over() => return None,
                    Some(findings) => Appraisal::of(&findings.lines[0], position.turn()),
                    None => Appraisal { evaluation: ended, line: Vec::new() },
                };
                report(Finding { plies, nodes, appraisal });
            }
        };
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        thread::scope(|scope| (0..cores.min(positions.len())).for_each(|_| drop(scope.spawn(work))));
    }
}

/// The best moves of one position, the best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub depth: u8,
    pub lines: Vec<Appraisal>,
}

/// Searches the position that `game` has reached ever deeper, until `stop` is set. It leaves one core to the window.
pub fn analyse(game: &Game, stop: &AtomicBool, report: &dyn Fn(Analysis)) {
    let (position, history): (_, Vec<_>) = (game.position(), game.repeatable_positions().cloned().collect());
    let root = Root { position, history: &history, plies_to_draw: None };
    let plan = Plan { lines: ANALYSIS_LINES, ..Plan::best_move(Strength::FULL) };
    Searcher::beside_a_window(ANALYSIS_TABLE_BYTES).search(
        root,
        &plan,
        Meter::new(stop, None),
        &mut |_| {},
        &mut |so_far| {
            let lines = so_far.lines.iter().map(|line| Appraisal::of(line, position.turn())).collect();
            report(Analysis { depth: so_far.report().depth, lines });
            false
        },
    );
}
