//! Entering a position.

use egui::Key;

use crate::user::{CASTLING, PROMOTING, User, drag};

fn enter_fen(user: &mut User, fen: &str) {
    user.click("FEN");
    user.control(Key::A);
    user.types(fen);
}

#[test]
fn a_position_is_built_from_the_palette() {
    let mut user = User::new();
    user.click("ENTER POS");
    user.click("Clear board");
    user.does(drag(user.find("white king").rect().center(), user.square("e1")));
    user.click("white rook");
    user.click_squares("a1 h1 c3 c3");
    user.click("Done");
    assert!(user.sees("Impossible position"));

    user.click("black king");
    user.click_squares("d5");
    user.drag("d5", "g7");
    user.click("Rook on a1");
    user.click("Black");
    user.click("Done");
    assert_eq!(user.fen(), "8/6k1/8/8/8/8/8/R3K2R b K - 0 1");
}

#[test]
fn the_fen_field_sets_the_board_and_says_what_is_wrong() {
    let mut user = User::new();
    user.menu(&["Position", "Set up position"]);
    enter_fen(&mut user, "8/8/9");
    assert!(user.sees("That is not a FEN"));
    enter_fen(&mut user, CASTLING);
    assert!(user.sees("b1, empty") && !user.sees("That is not a FEN"));
    user.click("Done");
    assert_eq!(user.fen(), CASTLING);
}

#[test]
fn a_fen_that_is_followed_by_done_and_not_by_enter_counts() {
    let mut user = User::new();
    user.click("ENTER POS");
    user.click("FEN");
    user.control(Key::A);
    user.paste(PROMOTING);
    user.click("Done");
    assert_eq!(user.fen(), PROMOTING);
}

#[test]
fn cancel_returns_to_the_game() {
    let mut user = User::refereed();
    user.drag("e2", "e4");
    user.click("ENTER POS");
    user.does(drag(user.square("d8"), egui::pos2(5.0, 400.0)));
    assert!(user.sees("d8, empty"));
    user.click("Cancel");
    assert!(user.sees("d8, black queen"));
    assert_eq!(user.moves(), "e4");
}

#[test]
fn the_fen_dialog_stays_open_until_the_position_is_possible() {
    let mut user = User::new();
    user.menu(&["Position", "Start from a FEN…"]);
    user.types("8/8/8/8/8/8/8/4K3 w");
    assert!(user.sees("Impossible position"));
    user.control(Key::A);
    user.types(PROMOTING);
    assert_eq!(user.fen(), PROMOTING);
    assert!(!user.sees("Start from a FEN"));
}
