//! The new-game dialog, Chess960 by mouse, the clock and the tournament game.

use std::time::Duration;

use egui::Key;
use enterprise_engine::runtime::Message;

use crate::user::User;

fn start(choices: &[&str]) -> User {
    let mut user = User::new();
    user.menu(&["Game", "New game…"]);
    user.menu(choices);
    user
}

fn pass(user: &mut User, seconds: u64) {
    user.window.state_mut().console().send(Message::Advance(Duration::from_secs(seconds)));
    user.window.run_steps(2);
}

#[test]
fn two_people_draft_and_play_a_clocked_game_in_the_zurich_notation() {
    let mut user = start(&["Zurich", "Two people", "White's name"]);
    user.types("Anna");
    user.click("Start the game");
    user.click_squares("a1 d1 h1 b1 c1");
    assert!(user.sees("LSSLTKTD") && user.sees("Anna"));

    user.drag("f1", "g1");
    pass(&mut user, 65);
    assert!(user.sees("1. 0-0h") && user.sees("White's clock: 30:10") && user.sees("Black's clock: 28:55"));
    user.click("Pause the clock");
    pass(&mut user, 600);
    assert!(user.sees("Black's clock: 28:55"));
    user.menu(&["Resign", "White resigns"]);
    assert_eq!(user.view().game.result(), "0-1");
}

#[test]
fn a_first_rank_is_checked_as_it_is_typed_and_the_computer_opens_as_white() {
    let mut user = start(&["Chess960", "I play Black", "Number or letters", "First rank"]);
    user.types("KNBQRBNR");
    assert!(user.sees("between the rooks") && !user.can_use("Start the game"));
    user.control(Key::A);
    user.types("959");
    user.click("Start the game");
    user.waits();
    assert!(user.fen().starts_with("rkrnnqbb/pppppppp"));
    assert_eq!(user.view().game.plies(), 1);
}

#[test]
fn all_four_forms_of_castling_are_made_by_mouse_and_undone() {
    for (rank, from, to, after) in [
        ("1R2K3", "e", "b", "2KR4"),
        ("5KR1", "f", "g", "5RK1"),
        ("3R1K2", "f", "d", "2KR4"),
        ("6KR", "g", "h", "5RK1"),
    ] {
        let rights = format!("{}{to}", to.to_uppercase());
        let mut user =
            User::refereed_from(&format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{rank} w {rights} - 0 1", rank.to_lowercase()));
        let before = user.fen();
        user.drag(&format!("{from}1"), &format!("{to}1"));
        user.click_squares(&format!("{from}8 {to}8"));
        assert!(user.fen().starts_with(&format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{after} w -", after.to_lowercase())));
        user.keys([Key::T, Key::T]);
        user.waits();
        assert_eq!(user.fen(), before);
    }
}

#[test]
fn a_clock_is_corrected() {
    let mut user = start(&["Zurich", "At random", "Start the game"]);
    user.click("Correct…");
    user.click("minutes");
    user.types("2");
    user.click("Set");
    assert!(user.sees("White's clock: 30:00") && user.sees("Black's clock: 2:00"));
}

#[test]
fn a_tournament_game_asks_before_taking_back_and_leaving() {
    let mut user =
        start(&["Two people", "Tournament game: the device only referees, and its keys are locked", "Start the game"]);
    user.click_squares("e2 e4 e7 e5");
    user.menu(&["NEW GAME", "Cancel", "OFF", "Cancel", "TAKE BACK", "Cancel", "MOVE"]);
    assert_eq!(user.moves(), "e4 e5");
    user.menu(&["TAKE BACK", "Take back"]);
    user.waits();
    assert_eq!(user.moves(), "e4");
    user.menu(&["NEW GAME", "Leave the game"]);
    assert!(user.moves().is_empty() && !user.view().game.rules().tournament);
}

#[test]
fn a_click_beside_a_dialog_leaves_it_open() {
    let mut user = start(&["Zurich"]);
    user.click_squares("a1");
    user.click("Start the game");
    assert!(user.sees("light-squared bishop"));
}
