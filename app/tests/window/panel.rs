//! The panel beside the case, the settings and the Games tab.

use egui::Key;
use enterprise_engine::{device::Rival, opponent::Opponent, runtime::Theme};

use crate::user::User;

#[test]
fn undo_goes_back_to_the_players_turn() {
    let mut user = User::new();
    assert!(!user.can_use("Undo"));
    user.drag("e2", "e4");
    user.waits();
    let after_the_reply = user.fen();
    user.drag("h2", "h3");
    user.waits();
    user.click("Undo");
    user.waits();
    assert_eq!(user.fen(), after_the_reply);
    user.control(Key::Z);
    user.waits();
    assert_eq!(user.moves(), "");
}

#[test]
fn looking_back_changes_nothing_until_play_goes_on_from_there() {
    let mut user = User::refereed();
    user.click_squares("e2 e4 e7 e5 g1 f3");
    user.keys([Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowRight]);
    assert!(user.sees("e4, white pawn") && user.sees("e5, empty") && user.sees("Looking back"));
    user.click_squares("d7");
    assert!(user.sees("f3, white knight") && !user.sees("selected"));
    assert_eq!(user.moves(), "e4 e5 Nf3");

    user.click("1. e4");
    user.click("Play from here");
    user.drag("c7", "c5");
    assert_eq!(user.moves(), "e4 c5");
    assert!(user.sees("Sicilian"));
}

#[test]
fn the_list_follows_a_long_game_back_to_its_first_move() {
    let mut user = User::refereed();
    for file in 'a'..='h' {
        user.click_squares(&format!("{file}2 {file}3 {file}7 {file}6 {file}3 {file}4 {file}6 {file}5"));
    }
    assert!(user.sees("16… h5") && !user.sees("1. a3"));
    user.keys([Key::Home]);
    assert!(user.sees("1. a3"));
}

#[test]
fn a_game_is_resigned_or_drawn() {
    let mut user = User::refereed();
    user.drag("e2", "e4");
    user.menu(&["Resign", "Black resigns"]);
    assert_eq!(user.view().game.result(), "1-0");
    assert!(user.sees("by resignation") && !user.sees("Offer draw") && user.can_use("Review game"));

    let mut user = User::refereed();
    user.drag("e2", "e4");
    user.click("Offer draw");
    assert!(user.sees("by agreement"));

    let mut user = User::refereed();
    user.click_squares("g1 f3 g8 f6 f3 g1 f6 g8 g1 f3 g8 f6 f3 g1 f6 g8");
    user.click("Claim draw");
    assert!(user.sees("by threefold repetition"));
}

#[test]
fn the_game_and_the_settings_are_there_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::storing_in(folder.path());
    user.menu(&["Level", "Level 5 · 15 s"]);
    user.menu(&["Opponent", "Beginner"]);
    user.menu(&["Settings", "Longest mate at level H", "Mate in 6"]);
    user.menu(&["Settings", "Theme", "Light"]);
    assert_eq!(user.window.ctx.theme(), egui::Theme::Light);
    user.drag("d2", "d4");
    user.waits();
    let fen = user.fen();
    drop(user);

    let mut user = User::storing_in(folder.path());
    let settings = user.view().settings;
    assert_eq!(
        (settings.level.into(), settings.opponent, settings.mate_moves),
        ('5', Rival::Own(Opponent::Beginner), 6)
    );
    assert_eq!(user.window.state_mut().console().snapshot().preferences.theme, Theme::Light);
    assert_eq!(user.fen(), fen);
}

#[test]
fn a_game_left_behind_is_resumed_from_the_games_tab() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::storing_in(folder.path());
    user.click("Games");
    user.waits_to_see("No games yet");
    user.click("Play");
    user.drag("e2", "e4");
    user.waits();
    let moves = user.moves();
    user.click("NEW GAME");
    assert_eq!(user.moves(), "");

    user.click("Games");
    user.waits_to_see("1 move · unfinished");
    assert!(user.sees("You – Enterprise"));
    user.click("Resume");
    user.waits_to_see("e4, white pawn");
    assert_eq!(user.moves(), moves);
}
