//! A fixed job, whose node count is the search's signature: a change that should only affect speed must leave it alone.

use std::{num::NonZeroUsize, sync::atomic::AtomicBool};

use super::{Meter, Plan, Root, Searcher, Strength};
use crate::game::position_from_fen;

const TABLE_BYTES: usize = 16 << 20;

pub const BENCH_POSITIONS: [&str; 8] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w GBgb - 0 1",
    "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 1",
    "2rq1rk1/pp1bppbp/3p1np1/4n3/3NP2P/1BN1BP2/PPPQ2P1/2KR3R b - - 0 1",
    "r1b2rk1/2q1bppp/p2p1n2/npp1p3/3PP3/2P2N1P/PPBN1PP1/R1BQR1K1 b - - 0 1",
    "3r2k1/p4pp1/1p2bn1p/8/2P5/1PN2B1P/P4PP1/4R1K1 w - - 0 1",
    "8/5pk1/6p1/R6p/7P/P5P1/r4PK1/8 w - - 0 1",
    "8/pp3k2/2p3p1/5p2/2PP4/5K2/PP4P1/8 w - - 0 1",
];

/// Searches each of the [`BENCH_POSITIONS`] to `depth` on one thread, and counts the nodes.
pub fn bench(depth: u8) -> u64 {
    let mut searcher = Searcher::new(TABLE_BYTES, NonZeroUsize::MIN).expect("the table is small");
    let stop = AtomicBool::new(false);
    let nodes = BENCH_POSITIONS.into_iter().filter_map(|fen| {
        let position = position_from_fen(fen).expect("the positions are legal");
        let root = Root { position: &position, history: &[], plies_to_draw: None };
        let (plan, meter) = (Plan::best_move(Strength::FULL), Meter::new(&stop, None));
        Some(searcher.search(root, &plan, meter, &mut |_| {}, &mut |so_far| so_far.report().depth >= depth)?.nodes)
    });
    nodes.sum()
}
