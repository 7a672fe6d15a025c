//! Playing on the board and the keys with the pointer.

use egui::Event;
use egui_kittest::kittest::Queryable;
use enterprise_engine::device::{Activity, Tone};

use crate::user::{CASTLING, PROMOTING, User, button, drag};

#[test]
fn two_clicks_make_a_move_and_the_reply_is_carried_out() {
    let mut user = User::new();
    user.click_squares("e2");
    for words in ["e2, white pawn, selected", "e4, empty, legal target", "Lamp e: lit", "Lamp 2: lit", "Pawn on e2"] {
        assert!(user.sees(words), "{words}");
    }
    user.click_squares("e4");
    user.waits();
    assert_eq!(user.view().game.plies(), 2);
    assert!(user.sees("1. e4") && user.sees("White to move"));
    assert_eq!(user.heard.borrow()[..4], [Tone::Start, Tone::Press, Tone::Press, Tone::Move]);
}

#[test]
fn a_drag_counts_whether_it_takes_no_time_or_seconds() {
    let mut user = User::refereed();
    user.drag("e2", "e4");
    let (from, to) = (user.square("e7"), user.square("e5"));
    user.does([Event::PointerMoved(from), button(from, true)]);
    user.window.run_steps(20);
    user.does([Event::PointerMoved(to), button(to, false)]);
    assert_eq!(user.moves(), "e4 e5");
}

#[test]
fn clicks_faster_than_frames_count_once_each_and_in_order() {
    let mut user = User::refereed();
    let mut places: Vec<_> = ["e2", "e4", "e7", "e5", "b1", "g1", "f3"].map(|name| user.square(name)).into();
    places.insert(4, user.find("TAKE BACK").rect().center());
    places.splice(5..5, ["c7", "c5"].map(|name| user.square(name)));
    user.does(places.into_iter().flat_map(|at| drag(at, at)));
    assert_eq!(user.moves(), "e4 c5 Nf3");
}

#[test]
fn an_illegal_drop_returns_the_piece_and_says_why() {
    let mut user = User::new();
    user.drag("g1", "g3");
    assert!(user.sees("g1, white knight") && user.sees("The knight cannot go to g3"));
    assert_eq!(user.heard.borrow().last(), Some(&Tone::Error));
}

#[test]
fn the_king_castles_onto_its_rook_or_by_two_squares() {
    let mut user = User::refereed_from(CASTLING);
    user.drag("e1", "h1");
    user.click_squares("e8 c8");
    assert_eq!(user.moves(), "O-O O-O-O");
}

#[test]
fn a_promotion_shows_a_picker() {
    let mut user = User::refereed_from(PROMOTING);
    user.drag("a7", "a8");
    assert_eq!(user.moves(), "");
    user.click("Promote to white knight");
    assert_eq!(user.moves(), "a8=N");
}

#[test]
fn a_click_that_closes_a_menu_does_not_press_the_square_under_it() {
    let mut user = User::new();
    user.click("Game");
    user.click_squares("h2");
    assert!(!user.sees("selected") && !user.sees("Quit"));
}

#[test]
fn move_turns_the_board_and_the_lamps_keep_the_names_of_the_game() {
    let mut user = User::new();
    user.click("MOVE");
    user.waits();
    assert!(user.square("a8").y > user.square("a1").y);
    user.click_squares("b8");
    let lamp = |name| user.window.get_by_label(name).rect().center();
    assert!((lamp("Lamp b: lit").x - user.square("b8").x).abs() < 1.0);
    assert!((lamp("Lamp 8: lit").y - user.square("b8").y).abs() < 1.0);
}

#[test]
fn a_player_who_moves_the_computers_pieces_presses_its_squares() {
    let mut user = User::new();
    user.menu(&["Settings", "I move the computer’s pieces"]);
    user.click_squares("e2 e4");
    user.waits();
    for _ in 0..2 {
        assert_eq!(user.moves(), "e4");
        let Activity::Guiding { awaited } = user.view().activity else { panic!("no square is shown") };
        user.click_squares(&awaited.to_string());
    }
    assert_eq!(user.view().game.plies(), 2);
}

#[test]
fn one_click_shows_a_hint_for_a_while() {
    let mut user = User::new();
    user.click("HINT");
    user.window.run_steps(15);
    assert!(user.sees("Hint:"));
    user.window.run_steps(20);
    assert!(user.sees("White to move"));
}

#[test]
fn the_switch_pauses_and_goes_on() {
    let mut user = User::refereed();
    user.drag("d2", "d4");
    user.click("SAVE");
    user.drag("d7", "d5");
    assert!(user.sees("Saved.") && !user.sees(": lit"));
    user.click("ON");
    user.drag("g8", "f6");
    assert_eq!(user.moves(), "d4 Nf6");
}
