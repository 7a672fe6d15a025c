//! A real board, with a pseudo-terminal for its cable.

use enterprise_bridge::{Choice, Port};
use enterprise_proto::{CaseSquare, Contact};
use enterprise_tests::PtyBoard;
use tempfile::TempDir;

use crate::user::{CASTLING, User};

fn connected() -> (TempDir, PtyBoard, User) {
    let folder = tempfile::tempdir().unwrap();
    let port = folder.path().join("port");
    let (mut user, board) = (User::new(), PtyBoard::plug_in(&port));
    user.window.state_mut().console().link().choose(Choice::Port(Port::named(port.to_str().unwrap(), &[])));
    user.waits_to_see("Oak connected");
    (folder, board, user)
}

#[test]
fn without_its_cable_the_move_waits_until_the_mouse_takes_over() {
    let (_folder, board, mut user) = connected();
    board.press("e2 e4");
    user.waits_to_see("The computer moves");
    drop(board);
    user.waits_to_see("Plug it in again");
    user.waits();
    assert_eq!(user.moves(), "e4");
    user.click("Continue with the mouse");
    user.waits();
    assert_eq!(user.view().game.plies(), 2);
}

#[test]
fn a_pasted_position_is_set_up_by_the_lamps_until_that_is_skipped() {
    let (_folder, board, mut user) = connected();
    user.paste(CASTLING);
    board.press("e1");
    user.waits_to_see("Piece 2 of 6");
    user.click("Skip");
    assert!(user.sees("White to move"));
}

#[test]
fn the_check_shows_switches_and_wire_and_leaves_the_game_alone() {
    let (_folder, board, mut user) = connected();
    user.menu(&["Board", "Check the board…"]);
    user.menu(&["Keys", "Lamps", "Begin"]);
    board.operate(Contact::Down("a1".parse().unwrap()));
    user.waits_to_see("Switch a1: closed");
    assert!(user.sees("DOWN 01 a1*"));
    board.operate(Contact::Up("a1".parse().unwrap()));
    board.press("h1");
    user.waits_to_see("Press b1.");
    user.click("Nothing happens");
    CaseSquare::all().skip(2).filter(|square| square.index() != 7).for_each(|square| board.press(&square.to_string()));
    user.waits_to_see("b1 does not respond");

    user.click("Close");
    board.expect_lamps("white");
    assert_eq!(user.moves(), "");
}
