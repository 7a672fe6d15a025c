//! The real firmware images in their emulators, on a pseudo-terminal, against the real program.
//!
//! `.ci/firmware` builds the images and `tests/emulators`.

#![cfg(unix)]

use std::{
    fmt::Debug,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use enterprise_proto::USB_PRODUCT;
use serde_json::{Value, json};
use tempfile::TempDir;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

const PICO: Image = Image { board: "pico", file: "enterprise-pico.uf2" };
const UNO: Image = Image { board: "uno", file: "enterprise-uno.hex" };

#[derive(Clone, Copy)]
struct Image {
    board: &'static str,
    file: &'static str,
}

/// A process that answers each line with a line of JSON.
struct Dialogue {
    child: Child,
    answers: Receiver<String>,
}

impl Dialogue {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, answers }
    }

    fn ask(&mut self, line: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        let answer = self.answers.recv_timeout(PATIENCE).unwrap_or_else(|error| panic!("`{line}`: {error}"));
        let answer: Value = serde_json::from_str(&answer).unwrap();
        assert!(answer.get("error").is_none(), "`{line}`: {answer}");
        answer
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Looks again and again until `look` sees what is expected.
#[track_caller]
fn await_eq<T: PartialEq + Debug>(mut look: impl FnMut() -> T, expected: &T) {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        if look() == *expected {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(look(), *expected);
}

/// The program, connected to an emulated board.
struct Table {
    program: Dialogue,
    board: Dialogue,
    _folder: TempDir,
}

impl Table {
    fn new(Image { board, file }: Image) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let image = root.join("firmware-proto/boards").join(board).join("target").join(file);
        let folder = TempDir::new().unwrap();
        let port = folder.path().join("port");

        let emulator = root.join("tests/emulators/dist/main.js");
        let mut board = Dialogue::start(Command::new("node").arg(emulator).arg(board).arg(image).arg(&port));
        // This outlasts the board's start-up, and shows the light that runs while there is no host.
        assert_ne!(board.ask("lamps"), json!({ "steady": [], "blink": [], "other": [] }));
        await_eq(|| port.exists(), &true);

        let program =
            Dialogue::start(Command::new(env!("CARGO_BIN_EXE_enterprise")).args(["drive", "--port"]).arg(port));
        let mut table = Self { program, board, _folder: folder };
        table.await_link(true);
        table.await_lamps("white", "");
        table
    }

    /// Presses and releases each of these switches on the board.
    fn press(&mut self, switches: &str) {
        for switch in switches.split(' ') {
            self.board.ask(&format!("close {switch}"));
            self.board.ask(&format!("open {switch}"));
        }
    }

    #[track_caller]
    fn await_link(&mut self, up: bool) {
        await_eq(|| self.program.ask("state")["board"] == "connected", &up);
    }

    #[track_caller]
    fn await_position(&mut self, fen: &str) {
        await_eq(|| self.program.ask("state")["fen"].take(), &json!(fen));
    }

    /// Waits until the current through the lamps shows just these.
    #[track_caller]
    fn await_lamps(&mut self, steady: &str, blink: &str) {
        let [steady, blink] = [steady, blink].map(|names| names.split_whitespace().collect::<Vec<_>>());
        await_eq(|| self.board.ask("lamps"), &json!({ "steady": steady, "blink": blink, "other": [] }));
    }
}

fn plays_a_game(image: Image) {
    let mut table = Table::new(image);
    table.press("king");
    table.await_lamps("e 1 white", "");
    table.press("multi-move e2");
    table.await_lamps("e 2 white", "");
    table.press("e4");
    table.await_lamps("black", "");

    table.press("d7 d5 e4 d5");
    table.await_position("rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2");
    table.press("g8 f6 f1 b5");
    table.await_lamps("black check", "");

    table.press("c7 c6 g1 h3 c6 b5 e1 g1");
    table.await_position("rnbqkb1r/pp2pppp/5n2/1p1P4/8/7N/PPPP1PPP/RNBQ1RK1 b kq - 1 5");

    table.press("take-back");
    table.await_lamps("g 1 black", "");
    table.press("g1");
    table.await_lamps("e 1 black", "");
    table.press("e1");
    table.await_position("rnbqkb1r/pp2pppp/5n2/1p1P4/8/7N/PPPP1PPP/RNBQK2R w KQkq - 0 5");

    // The computer has a mate in one, and points it out.
    table.program.ask("fen r6k/8/8/8/8/8/1r6/4K3 w - - 0 1");
    table.press("e1 f1");
    table.await_position("r6k/8/8/8/8/8/1r6/5K2 b - - 1 1");
    table.program.ask("wait");
    table.await_lamps("a 8 black", "");
    table.press("a8");
    table.await_lamps("a 1 black", "");
    table.press("a1");
    table.await_lamps("white", "check draw-mate");
}

fn outlasts_a_host_that_stops_reading(image: Image) {
    let mut table = Table::new(image);
    table.board.ask("host stalls");
    table.press("d2");
    table.await_link(false);

    // The lamps share the scan with the switches: if it waited for the port, they would not get their even shares.
    table.program.ask("press e2");
    table.await_lamps("e 2 white", "");
    // The board counts its own time, which may be slower than the program's. After 2 s of it, it gives up on d2.
    for _ in 0..4 {
        table.await_lamps("e 2 white", "");
    }

    table.board.ask("host reads");
    table.await_link(true);
    table.press("e4");
    table.await_position("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
}

#[test]
#[ignore = "needs the firmware and the emulators"]
fn the_pico_plays_a_game() {
    plays_a_game(PICO);
}

#[test]
#[ignore = "needs the firmware and the emulators"]
fn the_uno_plays_a_game() {
    plays_a_game(UNO);
}

#[test]
#[ignore = "needs the firmware and the emulators"]
fn the_pico_outlasts_a_host_that_stops_reading() {
    outlasts_a_host_that_stops_reading(PICO);
}

#[test]
#[ignore = "needs the firmware and the emulators"]
fn the_uno_outlasts_a_host_that_stops_reading() {
    outlasts_a_host_that_stops_reading(UNO);
}

#[test]
#[ignore = "needs the firmware and the emulators"]
fn the_pico_gives_the_product_name_and_its_flash_chips_number() {
    let identity = Table::new(PICO).board.ask("identity");
    assert_eq!(identity, json!({ "product": USB_PRODUCT, "serialNumber": "E6605838830F9A2C" }));
}
