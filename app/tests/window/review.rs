//! The Review tab.

use std::fs;

use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;

use crate::{
    layout::assert_controls_fit,
    user::{User, drag},
};

pub(crate) const SCHOLARS_MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

fn reviewing(pgn: &str) -> User {
    let mut user = User::start(None, vec2(900.0, 600.0));
    user.paste(pgn);
    user.waits_until("the game", |user| !user.moves().is_empty());
    user.control(Key::R);
    user
}

#[test]
fn a_blunder_is_shown_exported_and_tried_again() {
    let mut user = reviewing(SCHOLARS_MATE);
    user.waits_to_see("Black, Blunders: 1");
    user.waits_to_see("Nf6??");
    user.keys([Key::ArrowUp]);
    assert!(user.sees("Blunder.") && user.sees("to 0%"));
    assert_controls_fit(&user, vec2(900.0, 600.0), 20);

    let folder = tempfile::tempdir().unwrap();
    user.gives_path("Save by path…", &folder.path().join("notes.pgn"));
    user.waits_to_see("Saved notes.pgn");
    let pgn = fs::read_to_string(folder.path().join("notes.pgn")).unwrap();
    assert!(pgn.contains("Nf6 $4") && pgn.contains("[%eval") && pgn.contains("better."), "{pgn}");

    user.click("Try again from here");
    assert_eq!(user.moves(), "e4 e5 Bc4 Nc6 Qh5");
    user.drag("g7", "g6");
    user.waits();
    assert_eq!(user.view().game.plies(), 7);
    assert_eq!(user.window.state_mut().console().snapshot().kept.len(), 1, "the finished game is kept");
}

#[test]
fn a_review_can_be_stopped_and_started_again() {
    let mut user = reviewing("Nf3 Nf6 Ng1 Ng8 a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 *");
    user.click("Stop");
    user.waits_to_see("Stopped at");
    user.click("Start again");
    assert!(user.sees("Reviewing the game"));
}

#[test]
fn live_analysis_follows_a_move_tried_on_the_board() {
    let mut user = reviewing("1. f3 e5 *");
    user.click("Live analysis");
    let board = user.window.get_by_label_contains("Position rnbqkbnr").rect();
    let square = |file: f32, rank: f32| board.left_bottom() + vec2(file - 0.5, 0.5 - rank) * board.width() / 8.0;
    let (g2, g4) = (square(7.0, 2.0), square(7.0, 4.0));
    user.does([drag(g2, g2), drag(g4, g4)].concat());
    user.waits_to_see("#−1 2… Qh4#");
    assert!(user.sees("A side line"));
    assert_eq!(user.moves(), "f3 e5");
}
