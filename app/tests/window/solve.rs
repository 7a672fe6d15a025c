//! The Solve tab.

use egui::{Event, Key, vec2};
use egui_kittest::kittest::Queryable;
use enterprise_engine::opponent::Level;

use crate::{
    layout::assert_controls_fit,
    user::{User, drag},
};

/// Mate in 2, by Kf7 or Kg6.
const COOKED: &str = "7k/8/5K2/8/8/8/8/R7 w - - 0 1";

fn solves(user: &mut User) {
    let at = user.window.get_by_role_and_label(egui::Role::Button, "Solve").rect().center();
    user.does(drag(at, at));
}

fn in_the_tab() -> User {
    let mut user = User::new();
    user.click("Solve");
    user
}

#[test]
fn the_example_is_solved_and_walked_to_its_mate_by_keyboard() {
    let mut user = in_the_tab();
    solves(&mut user);
    user.waits_to_see("Mate in 2. There is one key.");
    user.keys([Key::ArrowDown, Key::ArrowRight]);
    user.waits_to_see("1… bxa6 mate in 1");
    assert!(user.sees("1. Ra6!"));
    user.keys([Key::End]);
    user.waits_to_see("2. ");
    let fen = user.copies(Event::Copy);
    assert!(shakmaty::Position::is_checkmate(&enterprise_engine::game::position_from_fen(&fen).unwrap()), "{fen}");
}

#[test]
fn a_pasted_problem_shows_its_cook_and_leaves_the_game_alone() {
    let mut user = User::start(None, vec2(900.0, 600.0));
    user.click("MULTI MOVE");
    user.drag("e2", "e4");
    user.click("Solve");
    user.paste(COOKED);
    solves(&mut user);
    user.waits_to_see("There are 2 keys: the problem is cooked.");
    assert!(user.sees("1. Kf7!") && user.sees("1. Kg6!"));
    assert_controls_fit(&user, vec2(900.0, 600.0), 20);
    assert_eq!(user.moves(), "e4");
}

#[test]
fn a_stated_length_sets_the_depth_and_a_long_search_can_be_stopped() {
    let mut user = in_the_tab();
    user.paste("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - dm 30;");
    solves(&mut user);
    user.waits_to_see("Looking for a mate in 5");
    user.click("Stop");
    user.waits_to_see("Stopped. No mate in up to");
}

#[test]
fn an_impossible_problem_is_refused_and_the_last_one_stays() {
    let mut user = in_the_tab();
    user.paste(COOKED);
    user.paste("8/8/8/8/8/8/8/R7 w - - 0 1");
    assert!(user.sees("king") && user.sees(COOKED));
}

#[test]
fn a_problem_is_set_up_on_the_board_and_comes_back() {
    let mut user = in_the_tab();
    user.paste(COOKED);
    user.click("Set up…");
    user.drag("a1", "b1");
    user.click("Done");
    assert!(user.sees("White to move and mate") && user.sees("7k/8/5K2/8/8/8/8/1R6 w"));
}

#[test]
fn level_h_then_defends_or_attacks_on_the_board() {
    let mut user = in_the_tab();
    user.paste(COOKED);
    user.click("Try it yourself");
    assert_eq!(user.view().settings.level, Level::PROBLEMS);
    user.drag("f6", "g6");
    user.waits();
    assert_eq!(user.moves(), "Kg6 Kg8");

    user.click("Solve");
    user.paste("kbK5/pp6/1P6/8/8/8/8/R7 w");
    user.click("Let level H mate you");
    user.waits();
    assert_eq!(user.moves(), "Ra6");
}
