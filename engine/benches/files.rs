//! Times reading and writing games: `cargo bench -p enterprise-engine --bench files [-- FILE]`.
//!
//! Without a file it makes up 10,000 and then 100,000 games, to show how the time grows.

use std::{
    convert::Infallible,
    env,
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

use enterprise_engine::{
    files::{Collection, Document, Format, write_pgn},
    game::Game,
};
use shakmaty::Position;

fn main() {
    match env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        Some(file) => convert(&file, &Document::open(Path::new(&file)).unwrap()),
        None => {
            let thousand: String = (0..1000).map(|seed| write_pgn(&random_game(seed)) + "\n").collect();
            for thousands in [10, 100] {
                let name = format!("{thousands},000 games");
                let text = thousand.repeat(thousands);
                convert(&name, &Document::from_text(text.clone()).unwrap());
                time(&name, "index", || drop(black_box(Collection::from_text(text).unwrap())));
            }
        }
    }
}

fn convert(name: &str, document: &Document) {
    for (job, format) in [("to PGN", Format::Pgn), ("to FEN", Format::Fen)] {
        time(name, job, || {
            let Ok(()) = document.convert(format, |converted| {
                black_box(converted);
                Ok::<_, Infallible>(())
            });
        });
    }
}

fn time(name: &str, job: &str, run: impl FnOnce()) {
    let start = Instant::now();
    run();
    println!("{name:>14}  {job:<7} {:>7.3} s", start.elapsed().as_secs_f64());
}

/// Up to 40 moves a side, each with a clock time.
fn random_game(seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::default();
    for name in ["Event", "Site", "Round", "White", "Black", "ECO", "Opening"] {
        game.tags.set(name, (0..12).map(|_| rng.alphabetic()).collect::<String>());
    }
    while game.plies() < 80
        && let Some(chess_move) = rng.choice(game.position().legal_moves())
    {
        game.play(chess_move.into());
        game.record_clock(Duration::from_secs(rng.u64(..1800)));
    }
    game
}
