//! The time that the window takes to lay out a frame: with few games and very many, and while the engine thinks.

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, pos2, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use enterprise_chess::window::Window;
use enterprise_engine::{
    device::{Command, Rival, Settings},
    files::{Collection, GameId, Shelf, Versioned},
    opponent::{Level, Opponent},
    runtime::{Config, Language, Message, Timing},
};

const MOVES: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 1/2-1/2";

const MIDDLEGAME: &str = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - -";

fn main() {
    println!("Milliseconds a frame, as median / slowest");
    for count in [100, 100_000] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("games.pgn");
        fs::write(&file, (0..count).map(game).collect::<String>()).unwrap();
        let mut window = start(folder.path());
        window.event(Event::Paste(file.display().to_string()));
        measure(&mut window, count, "in a file");
    }
    let (folder, count) = (tempfile::tempdir().unwrap(), 10_000);
    let games = Collection::from_text((0..count).map(game).collect()).unwrap();
    let shelf = Shelf::new(folder.path().join("games"));
    fs::create_dir(folder.path().join("games")).unwrap();
    (0..count).for_each(|index| fs::write(shelf.path(GameId::fresh()), games.entry(index).game.to_ron()).unwrap());
    let mut window = start(folder.path());
    window.key_press_modifiers(Modifiers::COMMAND, Key::Num3);
    measure(&mut window, count, "kept");
    thinking(&mut window);
}

fn thinking(window: &mut Harness<'_, Window>) {
    let report = |window: &mut Harness<'_, Window>, what: &str, sign: &str| {
        let frames = (0..60).map(|_| {
            thread::sleep(Duration::from_millis(16));
            frame(window)
        });
        let figures = figures(frames.collect());
        assert!(window.query_all_by_label_contains(sign).next().is_some(), "{what} has ended too soon");
        println!("{what}: {figures}");
    };
    let press = |window: &mut Harness<'_, Window>, modifiers, key| {
        window.key_press_modifiers(modifiers, key);
        window.run_steps(3);
    };
    press(window, Modifiers::COMMAND, Key::R);
    report(window, "Reviewing", "Reviewing the game");

    press(window, Modifiers::COMMAND, Key::Num5);
    window.event(Event::Paste(format!("{MIDDLEGAME} dm 20;")));
    window.run_steps(3);
    window.get_by_role_and_label(egui::Role::Button, "Solve").click();
    report(window, "Solving", "Looking for a mate");
    window.get_by_label("Stop").click();

    press(window, Modifiers::COMMAND, Key::Num1);
    let console = window.state_mut().console();
    let settings =
        Settings { opponent: Rival::Own(Opponent::Full), level: Level::all().nth(10).unwrap(), ..Settings::default() };
    console.send(Message::Command(Command::Configure(settings)));
    window.event(Event::Paste(MIDDLEGAME.to_owned()));
    press(window, Modifiers::NONE, Key::M);
    report(window, "Thinking at full strength", "thinking");
}

fn game(index: usize) -> String {
    let name = index * 7919 % 100_003;
    format!("[Event \"Open {}\"]\n[White \"Player {name}\"]\n[Black \"Guest {index}\"]\n\n{MOVES}\n\n", index % 50)
}

fn start(folder: &Path) -> Harness<'static, Window> {
    let config = Config { data_dir: Some(folder.to_owned()), timing: Timing::Scripted, ..Config::default() };
    let builder = Harness::builder().with_size(vec2(1280.0, 800.0)).with_step_dt(1.0 / 60.0);
    builder.build_eframe(|creation| Window::new(&creation.egui_ctx, config, Language::English, |_| {}))
}

fn measure(window: &mut Harness<'_, Window>, count: usize, place: &str) {
    frames_until(window, &format!("{count} games"));
    window.hover_at(pos2(200.0, 400.0));
    let wheel = |_| {
        let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
        window.input_mut().events.push(Event::MouseWheel {
            unit,
            delta: vec2(0.0, -40.0),
            phase,
            modifiers,
            source: MouseWheelSource::Trackpad,
        });
        frame(window)
    };
    let scrolling = figures((0..100).map(wheel).collect());

    for name in ["Sort by", "White’s name"] {
        window.get_all_by_label(name).next_back().unwrap().click();
        window.run_steps(2);
    }
    window.key_press_modifiers(Modifiers::COMMAND, Key::F);
    window.run_steps(30);
    window.input_mut().events.push(Event::Text("player open".into()));
    let asked = Instant::now();
    let searching = figures(frames_until(window, &format!("{count} found")));
    let answer = asked.elapsed().as_millis();
    println!("{count} games {place}: scrolling {scrolling}, searching and sorting {searching} (answer in {answer} ms)");
}

fn frame(window: &mut Harness<'_, Window>) -> Duration {
    let start = Instant::now();
    window.step();
    start.elapsed()
}

fn frames_until(window: &mut Harness<'_, Window>, label: &str) -> Vec<Duration> {
    let mut frames = vec![frame(window)];
    while window.query_by_label(label).is_none() {
        thread::sleep(Duration::from_millis(10));
        frames.push(frame(window));
    }
    frames
}

fn figures(mut frames: Vec<Duration>) -> String {
    frames.sort();
    let [median, slowest] = [frames.len() / 2, frames.len() - 1].map(|rank| frames[rank].as_secs_f64() * 1000.0);
    format!("{median:.1} / {slowest:.1}")
}
