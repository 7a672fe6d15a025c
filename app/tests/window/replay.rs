//! Walking through a game in the Games tab.

use egui::{Event, Key};

use crate::user::User;

const ANNOTATED: &str = "{A quiet start.} 1. e4! {[%clk 0:05:00]} e5 {Solid.} (1... c5 2. Nf3 (2. c3 $14) d6) (1... e6) \
                         2. Nf3 {[%clk 0:04:58]} Nc6?! $16 *";

fn replaying() -> User {
    let mut user = User::new();
    user.paste(ANNOTATED);
    user.waits_to_see("c6, black knight");
    user.click("Games");
    user.waits_to_see("A quiet start.");
    user
}

fn shows(user: &User, ranks: &str) -> bool {
    user.sees(&format!("Position {ranks}"))
}

#[test]
fn comments_glyphs_and_clock_times_are_shown_in_the_chosen_notation() {
    let mut user = replaying();
    for words in ["1. e4!, 5:00", "Solid.", "2. c3 +=", "1… e6", "2. Nf3, 4:58", "2… Nc6?! +/−"] {
        assert!(user.sees(words), "{words}");
    }
    user.menu(&["Settings", "Notation", "Zurich: Sf3, 0-0h"]);
    assert!(user.sees("2. Sf3, 4:58") && !user.sees("Nf3"));
}

#[test]
fn the_keys_reach_every_line_and_leave_the_board_alone() {
    let mut user = replaying();
    user.keys([Key::Home]);
    assert!(shows(&user, "rnbqkbnr/pppppppp/8/8/8") && !user.can_use("Previous move"));
    user.keys([Key::ArrowRight, Key::ArrowRight, Key::V, Key::ArrowRight, Key::V]);
    assert_eq!(user.copies(Event::Copy), "rnbqkbnr/pp1ppppp/8/2p5/4P3/2P5/PP1P1PPP/RNBQKBNR b KQkq - 0 2");
    user.keys([Key::ArrowLeft, Key::V]);
    assert!(shows(&user, "rnbqkbnr/pppp1ppp/4p3/"));
    user.keys([Key::V]);
    assert!(shows(&user, "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/"));
    user.keys([Key::End]);
    assert!(shows(&user, "r1bqkbnr/") && !user.can_use("Next move"));
    assert_eq!(user.moves(), "e4 e5 Nf3 Nc6");
}

#[test]
fn play_goes_on_from_a_clicked_side_line_and_the_game_is_kept() {
    let mut user = replaying();
    user.click("2… d6");
    user.click("Play from here");
    assert_eq!(user.moves(), "e4 c5 Nf3 d6");
    user.click("Games");
    user.waits_to_see("2 games");
}

#[test]
fn a_move_that_was_taken_back_is_a_side_line() {
    let mut user = User::refereed();
    user.click_squares("e2 e4 e7 e5");
    user.click("TAKE BACK");
    user.waits();
    user.click("Games");
    user.waits_to_see("1… e5");
    assert!(shows(&user, "rnbqkbnr/pppppppp/8/8/4P3/") && !user.can_use("Next move"));
    user.keys([Key::V]);
    assert!(shows(&user, "rnbqkbnr/pppp1ppp/8/4p3/"));
}

#[test]
fn the_last_move_is_in_sight_when_a_long_game_follows_a_short_one() {
    let pawns = ["3", "4"]
        .into_iter()
        .zip(["6", "5"])
        .flat_map(|(white, black)| ('a'..='h').map(move |file| format!("{file}{white} {file}{black} ")));
    let long: String = pawns.chain(["Ra2 Ra7 Ra3 Ra6 Bg2 Bg7 Bb2 Bb7 Ke2 Ke7 *".to_owned()]).collect();
    let mut user = User::new();
    user.paste(&format!("[Event \"Short\"]\n\ne4 *\n\n[Event \"Long\"]\n\n{long}"));
    user.waits_to_see("1. e4");
    user.keys([Key::ArrowDown]);
    assert!(user.sees("21… Ke7") && !user.sees("1. a3"));
    user.click("Put on the board");
    assert!(user.sees("21… Ke7") && !user.sees("1. a3"));
}
