//! Lazy SMP: every thread searches the same position, and they help each other only through the hash table.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, AtomicU64, Ordering},
    thread,
};

use shakmaty::Move;

use super::{
    Findings, Meter, Report, Root, Strength,
    root::Deepening,
    table::Table,
    tree::{Experience, Shared, Tree},
};

const BYTES_PER_NODE: u64 = 16;
const MIN_BYTES_FOR_NODES: u64 = 1 << 14;
const MAX_BYTES_FOR_NODES: u64 = 64 << 20;

/// What a search looks for.
#[derive(Clone, Copy, Debug)]
pub struct Plan<'a> {
    pub strength: Strength,
    /// How many of the best moves to score.
    pub lines: NonZeroUsize,
    /// The moves to choose from, or none for all.
    pub only: &'a [Move],
}

impl Plan<'_> {
    /// For the one best move.
    pub const fn best_move(strength: Strength) -> Self {
        Self { strength, lines: NonZeroUsize::MIN, only: &[] }
    }
}

/// Searches one position after another, and remembers what it has learnt.
///
/// ```
/// use std::{num::NonZeroUsize, sync::atomic::AtomicBool};
///
/// use enterprise_engine::search::{Meter, Plan, Root, Searcher, Strength};
/// use shakmaty::{Chess, Position};
///
/// let (position, stop) = (Chess::new(), AtomicBool::new(false));
/// let root = Root { position: &position, history: &[], plies_to_draw: None };
/// let mut searcher = Searcher::new(1 << 20, NonZeroUsize::MIN).unwrap();
/// let plan = Plan::best_move(Strength::FULL);
/// let findings = searcher.search(root, &plan, Meter::new(&stop, None), &mut |_| {}, &mut |so_far| so_far.report().depth == 5);
/// assert!(position.is_legal(findings.unwrap().report().best));
/// ```
pub struct Searcher {
    table: Table,
    leader: Experience,
    helpers: Vec<Experience>,
}

impl Searcher {
    /// `None` if there is not enough memory for the hash table. With one thread, every search can be repeated exactly.
    pub fn new(table_bytes: usize, threads: NonZeroUsize) -> Option<Self> {
        let helpers = (1..threads.get()).map(|_| Experience::new()).collect();
        Some(Self { table: Table::new(table_bytes)?, leader: Experience::new(), helpers })
    }

    /// With a thread for each core but one.
    pub fn beside_a_window(table_bytes: usize) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = NonZeroUsize::new(cores - 1).unwrap_or(NonZeroUsize::MIN);
        Self::new(table_bytes, threads).expect("there is memory for the hash table")
    }

    /// With one thread, and a table that suits a search of this many nodes.
    pub fn for_nodes(nodes: u64) -> Self {
        let bytes = nodes.saturating_mul(BYTES_PER_NODE).clamp(MIN_BYTES_FOR_NODES, MAX_BYTES_FOR_NODES);
        Self::new(bytes as usize, NonZeroUsize::MIN).expect("there is memory for the hash table")
    }

    /// Forgets everything.
    pub fn clear(&mut self) {
        self.table.clear();
        self.leader = Experience::new();
        self.helpers.fill_with(Experience::new);
    }

    /// Searches until `meter` ends it, it can go no deeper, or `is_settled` accepts an iteration's result. `progress`
    /// hears of each new best move and each finished iteration, and its last call carries the result. There is none
    /// without a move to choose.
    pub fn search(
        &mut self,
        root: Root<'_>,
        plan: &Plan<'_>,
        meter: Meter<'_>,
        progress: &mut dyn FnMut(Report),
        is_settled: &mut dyn FnMut(&Findings) -> bool,
    ) -> Option<Findings> {
        self.table.age();
        let (nodes, finished) = (AtomicU64::new(0), AtomicBool::new(false));
        let shared = Shared { table: &self.table, nodes: &nodes, strength: plan.strength };
        let mut leader = Deepening::new(root, plan, Tree::new(root, shared, &mut self.leader, meter))?;
        thread::scope(|scope| {
            let _finish = Finish(&finished);
            for experience in &mut self.helpers {
                let help = || {
                    let tree = Tree::new(root, shared, experience, Meter::new(&finished, None));
                    Deepening::new(root, plan, tree).map(|mut helper| helper.run(&mut |_| {}, &mut |_| false))
                };
                // A helper that the system will not start only leaves the search slower.
                let _ = thread::Builder::new().name("search helper".into()).spawn_scoped(scope, help);
            }
            Some(leader.run(progress, is_settled))
        })
    }
}

/// Stops the helpers when dropped, so that not even a panic leaves them running.
struct Finish<'a>(&'a AtomicBool);

impl Drop for Finish<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
