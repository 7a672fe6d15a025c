//! The real program in a real window, played with a real pointer and keyboard.

#![cfg(target_os = "linux")]

use std::{
    fs,
    io::{BufRead, BufReader},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use enterprise_chess::console::Console;
use enterprise_engine::{
    files::Collection,
    game::Game,
    runtime::{Config, Timing},
};

/// Ends with the test, however that ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// The program on an X server of its own.
struct Desktop {
    program: Process,
    _server: Process,
    display: String,
    window: String,
    home: tempfile::TempDir,
}

impl Desktop {
    fn start(file: Option<&Path>) -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Process(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).spawn().expect("Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("a display").unwrap();
        let (display, home) = (format!(":{number}"), tempfile::tempdir().unwrap());

        // rfd turns to zenity where there is no portal. This one chooses the same file every time.
        let zenity = home.path().join("zenity");
        fs::write(&zenity, "#!/bin/sh\necho \"$HOME/chosen.pgn\"\n").unwrap();
        fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
        let program = Command::new(env!("CARGO_BIN_EXE_enterprise"))
            .env("LANGUAGE", "en")
            .arg("--data-dir")
            .arg(home.path().join("data"))
            .args(file)
            .env_clear()
            .envs([("HOME", home.path()), ("PATH", home.path()), ("DISPLAY", Path::new(&display))])
            .stderr(Stdio::null())
            .spawn()
            .unwrap();

        let mut desktop = Self { program: Process(program), _server: server, display, window: String::new(), home };
        until("the window shows", || {
            desktop.window = desktop.xdotool("search --onlyvisible --name Enterprise");
            !desktop.window.is_empty()
        });
        desktop.xdotool(&format!("windowfocus --sync {}", desktop.window));
        desktop
    }

    fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("xdotool").stdout).unwrap().trim().to_owned()
    }

    /// The words that point at a square, in a window of the usual size with White at the bottom.
    fn point_at(&self, square: &str) -> String {
        let square: shakmaty::Square = square.parse().unwrap();
        let (x, y) = (121 + 75 * u32::from(square.file()), 650 - 75 * u32::from(square.rank()));
        format!("mousemove --window {} {x} {y}", self.window)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// The moves in the saved state, read from a copy since the program holds the original.
    fn stored_moves(&self) -> String {
        let copy = tempfile::tempdir().unwrap();
        if fs::copy(self.path("data/state.ron"), copy.path().join("state.ron")).is_err() {
            return String::new();
        }
        let config = Config { data_dir: Some(copy.path().to_owned()), timing: Timing::Scripted, ..Config::default() };
        moves(&Console::start(config, || {}).snapshot().view.game)
    }

    fn expect_moves(&self, expected: &str) {
        until(&format!("the stored moves are {expected:?}"), || self.stored_moves() == expected);
    }
}

fn moves(game: &Game) -> String {
    game.moves().map(|played| played.ply.san(played.before).to_string()).collect::<Vec<_>>().join(" ")
}

fn until(what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "waited in vain until {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_is_played_saved_and_opened_in_the_real_window() {
    let mut desktop = Desktop::start(None);
    let [e2, e4, e7, e5] = ["e2", "e4", "e7", "e5"].map(|square| desktop.point_at(square));

    desktop.xdotool(&format!("key u {e2} click 1 {e4} click 1 {e7} mousedown 1 {e5} mouseup 1"));
    desktop.expect_moves("e4 e5");
    desktop.xdotool("key --delay 0 Return N f 3 Return N c 6 Return B b 5 Return Escape");
    desktop.expect_moves("e4 e5 Nf3 Nc6 Bb5");

    desktop.xdotool("key m");
    until("the computer has replied", || desktop.stored_moves().split(' ').count() == 6);
    let played = desktop.stored_moves();

    desktop.xdotool("key ctrl+s");
    let saved = || Collection::from_text(fs::read_to_string(desktop.path("chosen.pgn")).ok()?).ok();
    until("the game is saved", || saved().is_some_and(|games| moves(&games.entry(0).game) == played));
    // Pasting the position's FEN starts a game that has no moves yet.
    desktop.xdotool("key ctrl+c sleep 1 key ctrl+v");
    desktop.expect_moves("");
    desktop.xdotool("key ctrl+o");
    desktop.expect_moves(&played);

    // The same by way of the clipboard.
    desktop.xdotool("key ctrl+shift+c sleep 1 key ctrl+n");
    desktop.expect_moves("");
    desktop.xdotool("key ctrl+v");
    desktop.expect_moves(&played);

    desktop.xdotool("key ctrl+q");
    until("the program has ended", || desktop.program.0.try_wait().unwrap().is_some());
    assert!(desktop.program.0.wait().unwrap().success());
    assert_eq!(desktop.stored_moves(), played);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_games_found_in_a_file_of_the_command_line_are_exported() {
    let file = tempfile::NamedTempFile::with_suffix(".pgn").unwrap();
    let games = [("Anna", "1. e4 *"), ("Beat", "1. d4 *"), ("Hanna", "1. c4 c5 2. Qh8 *")];
    fs::write(&file, games.map(|(white, moves)| format!("[White \"{white}\"]\n\n{moves}\n\n")).concat()).unwrap();
    let desktop = Desktop::start(Some(file.path()));
    until("the file is open", || {
        fs::read_to_string(desktop.path("data/state.ron")).is_ok_and(|state| state.contains(".pgn"))
    });

    let export = format!("mousemove --window {} 415 752 click 1", desktop.window);
    desktop.xdotool(&format!("key ctrl+f a n n a sleep 2 {export}"));
    until("the games are exported", || desktop.path("chosen.pgn").exists());
    let exported = Collection::from_text(fs::read_to_string(desktop.path("chosen.pgn")).unwrap()).unwrap();
    let exported: Vec<_> = (0..exported.len()).map(|index| moves(&exported.entry(index).game)).collect();
    assert_eq!(exported, ["e4", "c4 c5"]);
}
