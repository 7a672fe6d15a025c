//! Times the search, the mate solver and a review: `cargo bench -p enterprise-engine --bench search`.
//!
//! The node counts are the same on every machine, so a change that should only affect speed must leave them alone.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use enterprise_engine::{
    files::Collection,
    mate::{Problem, Solver},
    opponent::{Opponent, Request, Task, Thinker},
    review::appraise,
    search::{BENCH_POSITIONS, Meter, bench},
};
use shakmaty::{CastlingMode, Chess, fen::Fen};

const DEPTH: u8 = 14;

const MIDDLEGAME: &str = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w";

const OPERA_GAME: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 \
    O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";

const PROBLEMS: [(&str, &str, u8); 4] = [
    ("zugzwang", "8/5R2/2K1P3/4k3/8/b1PPpp1B/5p2/8 w", 4),
    ("rook against king", "8/8/3k4/8/3K4/8/8/7R w", 12),
    ("middlegame to 5", MIDDLEGAME, 5),
    ("middlegame to 6", MIDDLEGAME, 6),
];

fn main() {
    searches();
    mates();
    review();
    responses();
}

fn searches() {
    let (nodes, time) = timed(|| bench(DEPTH));
    println!("Search to depth {DEPTH}");
    print_row("total", nodes, time, &format!("{:.2} million nodes a second", nodes as f64 / time.as_secs_f64() / 1e6));
}

fn mates() {
    let stop = AtomicBool::new(false);
    println!("Shortest mate");
    for (name, fen, max_moves) in PROBLEMS {
        let (position, mut solver) = (position(fen), Solver::new(NonZeroUsize::MIN));
        let (solution, elapsed) =
            timed(|| solver.solve(Problem::new(&position, max_moves), &Meter::new(&stop, None), |_| {}));
        let verdict = solution.moves().map_or("none".into(), |moves| format!("mate in {moves}"));
        print_row(name, solver.nodes(), elapsed, &verdict);
    }
}

fn review() {
    let game = Collection::from_text(OPERA_GAME.to_owned()).expect("a game").entry(0).game;
    let ((), elapsed) = timed(|| appraise(&game, &AtomicBool::new(false), &|_| {}));
    println!("Review of {} plies on all cores: {elapsed:.1?}", game.plies());
}

fn responses() {
    let think = |fen, task, stop: &AtomicBool| {
        let request = Request { position: position(fen), history: Vec::new(), plies_to_draw: None, task, seed: 0 };
        let mut thinker = Thinker::new();
        thinker.think(&request, stop, &mut |_| {});
        Instant::now()
    };
    let hints = BENCH_POSITIONS.map(|fen| {
        let start = Instant::now();
        think(fen, Task::Hint, &AtomicBool::new(false)) - start
    });
    let stops = BENCH_POSITIONS.map(|fen| {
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
