//! The computer plays Chess960 against itself at full strength, in real time, with a second each for the game.

use std::{sync::mpsc, time::Duration};

use enterprise_chess::console::Console;
use enterprise_engine::{
    device::{Activity, Command, Plan, Start, View},
    game::{Game, Reason, Rules, TimeControl, Variant},
    opponent::Opponent,
    runtime::{Config, Message},
};
use enterprise_proto::Key;
use shakmaty::Position;

const GAMES: usize = 200;
const CLOCK: TimeControl = TimeControl { base_seconds: 1, increment_seconds: 0 };

fn illegal_moves(game: &Game) -> usize {
    game.moves().filter(|played| !played.ply.as_move().is_some_and(|m| played.before.is_legal(m))).count()
}

fn main() {
    let (wake, updates) = mpsc::channel();
    let config = Config { opponent: Some(Opponent::Full), seed: Some(960), ..Config::default() };
    let mut console = Console::start(config, move || wake.send(()).unwrap_or(()));
    let (mut moves, mut illegal, mut flags, mut least) = (0, 0, 0, Duration::MAX);
    for _ in 0..GAMES {
        let plan = Plan::casual(Rules { time_control: Some(CLOCK), ..Rules::usual(Variant::Zurich) }, Start::Random);
        console.send(Message::Command(Command::Start(Plan { computer: None, ..plan })));
        let (game, clock) = loop {
            console.catch_up();
            let View { activity, orientation, game, clock, .. } = console.snapshot().view.clone();
            match activity {
                _ if game.is_over() => break (game, clock.unwrap()),
                Activity::Guiding { awaited } => console.press(orientation.to_case(awaited)),
                Activity::Thinking => updates.recv().unwrap(),
                _ => console.press(Key::Move),
            }
        };
        moves += game.plies();
        illegal += illegal_moves(&game);
        flags += usize::from(game.ending().unwrap().reason == Reason::Time);
        least = least.min(clock.left.white).min(clock.left.black);
    }
    println!("{GAMES} games, {moves} moves, {illegal} illegal, {flags} flag falls; least time left {least:.0?}");
}
