//! Real-time figures of the running device: time a move, stopping a search, and storing a change.

use std::{
    fs,
    path::Path,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use enterprise_chess::console::Console;
use enterprise_engine::{
    device::{Activity, Command, Orientation, Rival, Settings},
    game::position_from_fen,
    opponent::{Level, Opponent},
    runtime::{Config, Message},
};
use enterprise_proto::Key;
use shakmaty::Square;

const MIDDLEGAMES: [&str; 2] = [
    "r2q1rk1/bpp2pp1/p1np1n1p/4p3/4P3/1QPP1N1P/PP3PP1/R1B1RNK1 b - - 0 12",
    "2r2rk1/1bqnbpp1/pp1ppn1p/8/2PNP3/1PN1BP2/P2QB1PP/2RR2K1 w - - 0 16",
];
const SAMPLES: usize = 50;

struct Bench {
    console: Console,
    updates: mpsc::Receiver<()>,
}

impl Bench {
    fn start(data_dir: &Path) -> Self {
        let (wake, updates) = mpsc::channel();
        let config = Config { data_dir: Some(data_dir.to_owned()), ..Config::default() };
        Self { console: Console::start(config, move || wake.send(()).unwrap_or(())), updates }
    }

    fn start_thinking(&mut self, opponent: Opponent, level: Level, fen: &str) {
        self.console.send(Message::Command(Command::Configure(Settings {
            opponent: Rival::Own(opponent),
            level,
            ..Settings::default()
        })));
        self.console.send(Message::Command(Command::StartFrom(position_from_fen(fen).unwrap())));
        self.console.press(Key::Move);
    }

    fn time_until_thinking_ends(&mut self, since: Instant) -> Duration {
        self.console.catch_up();
        while self.console.snapshot().view.activity == Activity::Thinking {
            self.updates.recv().unwrap();
            self.console.poll();
        }
        since.elapsed()
    }
}

fn report(what: &str, mut samples: Vec<Duration>) {
    samples.sort();
    println!("{what}: median {:.2?}, worst {:.2?}", samples[samples.len() / 2], samples[samples.len() - 1]);
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let mut bench = Bench::start(folder.path());

    for opponent in [Opponent::Original, Opponent::Full] {
        for level in Level::all().take(4) {
            let times = MIDDLEGAMES.map(|fen| {
                bench.start_thinking(opponent, level, fen);
                bench.time_until_thinking_ends(Instant::now())
            });
            println!("{opponent}, level {level}: {:.3?} a move", times.iter().sum::<Duration>() / times.len() as u32);
        }
    }

    for key in [Key::Move, Key::TakeBack] {
        let stop = |_| {
            bench.start_thinking(Opponent::Full, Level::default(), MIDDLEGAMES[0]);
            thread::sleep(Duration::from_millis(30));
            let pressed = Instant::now();
            bench.console.press(key);
            bench.time_until_thinking_ends(pressed)
        };
        report(&format!("{} stops a search", key.name()), (0..SAMPLES).map(stop).collect());
    }

    bench.console.press(Key::NewGame);
    thread::sleep(Duration::from_millis(500));
    let stored = || fs::read(folder.path().join("state.ron")).unwrap();
    let change = |_| {
        let (before, pressed) = (stored(), Instant::now());
        bench.console.press(Orientation::WhiteAtBottom.to_case(Square::E2));
        while stored() == before {
            thread::sleep(Duration::from_micros(100));
        }
        pressed.elapsed()
    };
    report("a change is stored", (0..SAMPLES).map(change).collect());
}
