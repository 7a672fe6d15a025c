//! Times the search and the mate solver: `cargo bench -p enterprise-engine --bench search`.
//!
//! The node counts are the same on every machine, so a change that should only affect speed must leave them alone.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use enterprise_engine::{
    mate::Solver,
    opponent::{Opponent, Request, Task, Thinker},
    search::{Meter, Root, Search, Strength, Table},
};
use shakmaty::{CastlingMode, Chess, fen::Fen};

const DEPTH: u8 = 14;
const TABLE_ENTRIES: usize = 1 << 20;

const MIDDLEGAME: &str = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w";

const POSITIONS: [(&str, &str); 6] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"),
    ("Chess960 start", "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w GBgb"),
    ("middlegame", MIDDLEGAME),
    ("opposite castling", "2rq1rk1/pp1bppbp/3p1np1/4n3/3NP2P/1BN1BP2/PPPQ2P1/2KR3R b"),
    ("rook ending", "8/5pk1/6p1/R6p/7P/P5P1/r4PK1/8 w"),
    ("pawn ending", "8/pp3k2/2p3p1/5p2/2PP4/5K2/PP4P1/8 w"),
];

const PROBLEMS: [(&str, &str, u8); 4] = [
    ("zugzwang", "8/5R2/2K1P3/4k3/8/b1PPpp1B/5p2/8 w", 4),
    ("rook against king", "8/8/3k4/8/3K4/8/8/7R w", 12),
    ("middlegame to 4", MIDDLEGAME, 4),
    ("middlegame to 5", MIDDLEGAME, 5),
];

fn main() {
    searches();
    mates();
    responses();
}

fn searches() {
    let stop = AtomicBool::new(false);
    let (mut nodes, mut time) = (0, Duration::ZERO);
    println!("Search to depth {DEPTH}");
    for (name, fen) in POSITIONS {
        let mut table = Table::new(TABLE_ENTRIES);
        let root = Root { position: &position(fen), history: &[], plies_to_draw: None };
        let mut search = Search::new(root, Strength::FULL, &mut table, Meter::new(&stop, None)).expect("a legal move");
        let (_, elapsed) = timed(|| search.run(&mut |_| {}, |report| report.depth >= DEPTH));
        print_row(name, search.meter().nodes(), elapsed, "");
        nodes += search.meter().nodes();
        time += elapsed;
    }
    print_row("total", nodes, time, &format!("{:.2} million nodes a second", nodes as f64 / time.as_secs_f64() / 1e6));
}

fn mates() {
    let stop = AtomicBool::new(false);
    println!("Shortest mate");
    for (name, fen, max_moves) in PROBLEMS {
        let mut meter = Meter::new(&stop, None);
        let (mate, elapsed) = timed(|| Solver::new(max_moves).shortest(&position(fen), max_moves, &mut meter));
        let verdict = mate.expect("nothing stops it").map_or("none".into(), |mate| format!("mate in {}", mate.moves));
        print_row(name, meter.nodes(), elapsed, &verdict);
    }
}

fn responses() {
    let think = |fen, task, stop: &AtomicBool| {
        let request = Request { position: position(fen), history: Vec::new(), plies_to_draw: None, task, seed: 0 };
        let mut thinker = Thinker::new();
        thinker.think(&request, stop, &mut |_| {});
        Instant::now()
    };
    let hints = POSITIONS.map(|(_, fen)| {
        let start = Instant::now();
        think(fen, Task::Hint, &AtomicBool::new(false)) - start
    });
    let stops = POSITIONS.map(|(_, fen)| {
        let stop = AtomicBool::new(false);
        thread::scope(|scope| {
            let thinking =
                scope.spawn(|| think(fen, Task::Play { opponent: Opponent::Full, time: Duration::MAX }, &stop));
            thread::sleep(Duration::from_millis(100));
            let stopped = Instant::now();
            stop.store(true, Ordering::Relaxed);
            thinking.join().expect("the search does not panic") - stopped
        })
    });
    println!("Time for a hint: {hints:.0?}\nTime to stop: {stops:.0?}");
}

fn position(fen: &str) -> Chess {
    fen.parse::<Fen>().expect("a FEN").into_position(CastlingMode::Chess960).expect("a legal position")
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn print_row(name: &str, nodes: u64, time: Duration, note: &str) {
    println!("  {name:<20}{nodes:>12} nodes{time:>10.1?}  {note}");
}
