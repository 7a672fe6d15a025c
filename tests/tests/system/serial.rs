//! A real board's life on a serial port, with a pseudo-terminal for the cable.

use std::{
    io::Write,
    path::{Path, PathBuf},
    sync::mpsc,
};

use enterprise_bridge::{Choice, Fault, KnownBoards, Link, Port, Status};
use enterprise_chess::{console::Console, text::Text};
use enterprise_engine::{
    device::{
        Activity, Mover,
        lesson::{Place, course},
    },
    runtime::{Config, Message},
};
use enterprise_proto::{BoardMessage, Contact, Key};
use enterprise_tests::{PATIENCE, Player, PtyBoard};
use serialport::{SerialPort, TTYPort};
use tempfile::{TempDir, tempdir};

const ONE_REPLY: &str = "fen 7k/7p/8/8/8/8/8/R3K3 w";

struct Desk {
    player: Player,
    port: PathBuf,
    folder: TempDir,
}

impl Desk {
    fn with_board() -> (Self, PtyBoard) {
        let folder = tempdir().unwrap();
        let port = folder.path().join("port");
        let board = PtyBoard::plug_in(&port);
        let mut player = Player::new(Some(folder.path()), 1);
        player.connect(&port);
        board.wait_until_heard();
        (Self { player, port, folder }, board)
    }

    fn unplug(&mut self, board: PtyBoard) {
        drop(board);
        self.player.wait_for_board("fault");
    }

    fn replug(&mut self) -> PtyBoard {
        let board = PtyBoard::plug_in(&self.port);
        self.player.wait_for_board("connected");
        board.wait_until_heard();
        board
    }
}

#[test]
fn the_cable_is_pulled_between_a_moves_two_presses() {
    let (mut desk, board) = Desk::with_board();
    board.press("multi-move e2");
    board.expect_lamps("e 2 white");
    desk.unplug(board);
    let board = desk.replug();
    board.expect_lamps("e 2 white");
    assert!(desk.player.act("state").prompt.starts_with("A press may have been missed."));
    board.press("e4");
    assert!(desk.player.act("state").fen.contains("/4P3/"));
}

#[test]
fn the_cable_is_pulled_while_the_computers_move_is_showing() {
    let (mut desk, board) = Desk::with_board();
    let waiting = desk.player.act(&format!("{ONE_REPLY}, play a1a8, wait")).fen;
    desk.unplug(board);
    assert_eq!(desk.player.act("advance 60").fen, waiting);
    assert_eq!(desk.player.snapshot().view.settings.mover, Mover::Player);
    let board = desk.replug();
    board.expect_lamps("h 8 black check");
    board.press("h8 g7");
    board.expect_lamps("white");
}

#[test]
fn a_held_key_is_let_go_when_the_cable_is_pulled() {
    let (mut desk, board) = Desk::with_board();
    board.operate(Contact::Down(Key::Hint.into()));
    board.wait_until_heard();
    assert_eq!(desk.player.act("state").blink.len(), 2);
    desk.unplug(board);
    assert_eq!(desk.player.act("state").blink, [""; 0]);
}

#[test]
fn a_lesson_is_played_on_the_board_and_the_games_pieces_are_then_put_back() {
    let folder = tempdir().unwrap();
    let port = folder.path().join("port");
    let board = PtyBoard::plug_in(&port);
    let mut console = Console::start(Config::default(), || {});
    console.link().choose(Choice::Port(Port::named(port.to_str().unwrap(), &[])));
    board.expect_lamps("white");
    board.press("multi-move e2 e4");
    board.expect_lamps("black");

    let lesson = course().iter().position(|lesson| lesson.id == "rook").unwrap();
    console.send(Message::Teach(Place { lesson, step: 0 }));
    for (lamps, square) in [("a 1 white", "a1"), ("d 4 white", "d4"), ("h 7 black", "h7"), ("white", "d4 d5")] {
        board.expect_lamps(lamps);
        board.press(square);
    }
    board.expect_lamps("black");
    console.send(Message::Sync);
    console.catch_up();
    assert!(console.snapshot().lesson.as_ref().unwrap().is_step_done);

    console.send(Message::EndLesson);
    board.expect_lamps("e 1 white");
    console.catch_up();
    assert_eq!(console.snapshot().view.game.plies(), 1);
}

#[test]
fn after_a_restart_the_boards_presses_work_at_once() {
    let (Desk { player, port, folder }, board) = Desk::with_board();
    board.press("multi-move e2 e4");
    assert_eq!(player.quit(), [""; 0]);
    let mut player = Player::new(Some(folder.path()), 1);
    player.connect(&port);
    board.press("e7");
    assert_eq!(player.act("state").prompt, "Pawn on e7: press its new square.");
}

#[test]
fn a_resumed_game_is_set_up_by_the_lamps_unless_that_is_skipped() {
    let (mut desk, board) = Desk::with_board();
    desk.player.act(&format!("{ONE_REPLY}, key new-game, resume 1"));
    for (lamps, square) in [("e 1 white", "e1"), ("a 1 white", "a1"), ("h 8 black", "h8"), ("h 7 black", "h7")] {
        board.expect_lamps(lamps);
        board.press(square);
    }
    board.press("a1");
    assert_eq!(desk.player.act("state").prompt, "Rook on a1: press its new square.");

    desk.player.act("key new-game, resume 1");
    assert!(matches!(desk.player.snapshot().view.activity, Activity::Arranging { .. }));
    board.press("hint");
    board.expect_lamps("white");
}

fn first_fault(port: &Path) -> (Fault, String) {
    let (wake, changes) = mpsc::channel();
    let choice = Choice::Port(Port::named(port.to_str().unwrap(), &[]));
    let link = Link::start(choice, KnownBoards::default(), move |_| wake.send(()).unwrap());
    loop {
        changes.recv_timeout(PATIENCE).unwrap();
        if let Status::Fault { fault, .. } = link.status() {
            return (fault, Text::english().link_remedy(&link.status()));
        }
    }
}

#[test]
fn each_fault_of_a_port_has_its_own_message() {
    let (desk, _board) = Desk::with_board();
    let (_silent_end, silent) = TTYPort::pair().unwrap();
    let (mut newer_end, newer) = TTYPort::pair().unwrap();
    newer_end.write_all(BoardMessage::Board { version: 2, name: b"Later" }.encode().as_bytes()).unwrap();
    let faults = [
        (desk.port.clone(), Fault::Busy, "Close any serial monitor"),
        (desk.folder.path().join("nothing"), Fault::Missing, "Plug the board in"),
        (newer.name().unwrap().into(), Fault::OtherProtocol { version: 2 }, "Update Enterprise"),
        (silent.name().unwrap().into(), Fault::Silent, "firmware is flashed"),
    ];
    for (port, expected, remedy) in faults {
        let (fault, message) = first_fault(&port);
        assert_eq!(fault, expected);
        assert!(message.contains(remedy) && message.contains(port.to_str().unwrap()), "{message}");
    }
}

#[test]
fn the_clock_stops_while_the_cable_is_out_and_runs_again_from_the_next_press() {
    let (mut desk, board) = Desk::with_board();
    desk.player.act("new standard clock 60, key multi-move, play e2e4, advance 5");
    desk.unplug(board);
    desk.player.act("advance 100");
    let board = desk.replug();
    assert_eq!(desk.player.act("advance 100").clocks, Some([60.0, 55.0]));
    board.press("e7");
    assert_eq!(desk.player.act("advance 1").clocks, Some([60.0, 54.0]));
}

#[test]
fn a_chess960_position_is_set_up_by_the_lamps_also_when_the_board_is_turned() {
    let (mut desk, board) = Desk::with_board();
    desk.player.act("new 960 BBQNNRKR");
    board.expect_lamps("g 1 white");
    board.press("hint move");
    board.expect_lamps("b 8 white");
    board.press("hint");
    assert!(desk.player.act("state").thinking);
}
