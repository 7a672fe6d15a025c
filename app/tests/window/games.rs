//! The list of the Games tab: searching, sorting, exporting and deleting.

use std::{fs, path::Path};

use egui::{Event, Key};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::{
    files::{CLUB, contents, opens_club},
    user::User,
};

/// The name of each row, from the top.
fn rows(user: &User) -> Vec<String> {
    let names = user.window.query_all_by_label_contains(" move").filter_map(|row| row.accesskit_node().label());
    names.filter(|name| name.contains(" – ")).collect()
}

fn expect_rows(user: &mut User, expected: &[&str]) {
    user.waits_until(&expected.join(", "), |user| {
        let rows = rows(user);
        rows.len() == expected.len() && rows.iter().zip(expected).all(|(row, words)| row.contains(words))
    });
}

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_file()).count()
}

#[test]
fn games_are_sorted_and_searched() {
    let (folder, mut user) = (tempfile::tempdir().unwrap(), User::new());
    opens_club(&mut user, folder.path());
    expect_rows(&mut user, &["Meier – Zürcher · No. 1", "2019 · Spring Open · 1 move · Fault", "½–½"]);
    user.menu(&["Sort by", "White’s name"]);
    expect_rows(&mut user, &["Baumann –", "Keller –", "Meier –"]);
    user.menu(&["Sort by", "Date", "Reverse the order"]);
    expect_rows(&mut user, &["2021", "2020", "2019"]);

    user.control(Key::F);
    user.does([Event::Text("spring MEIER".into())]);
    expect_rows(&mut user, &["2021", "2019"]);
    user.keys([Key::ArrowDown]);
    assert!(user.can_use("Open up to the fault") && user.sees("2 found"));
    user.does([Event::Text(" ZÜR".into())]);
    expect_rows(&mut user, &["2021"]);
    user.keys([Key::Enter, Key::Enter]);
    assert_eq!(user.moves(), "e4 e5 Nf3");
}

/// The system's file dialog is left to the test with the real window.
#[test]
fn the_chosen_game_is_saved_and_no_other() {
    let (folder, mut user) = (tempfile::tempdir().unwrap(), User::refereed());
    user.drag("a2", "a3");
    opens_club(&mut user, folder.path());
    user.keys([Key::PageDown]);
    user.gives_path("Save by path…", &folder.path().join("one"));
    user.waits_to_see("Saved one.pgn");
    assert_eq!(contents(&folder.path().join("one.pgn")), ["Keller:1"]);
}

#[test]
fn a_deleted_game_goes_to_the_bin_and_undo_brings_it_back() {
    let folder = tempfile::tempdir().unwrap();
    let (games, bin) = (folder.path().join("games"), folder.path().join("games/bin"));
    let mut user = User::storing_in(folder.path());
    for (moves, last) in [("1. e4 e6", "e6, black"), ("1. e4 c5", "c5, black"), ("1. d4 f5", "f5, black")] {
        user.paste(moves);
        user.waits_to_see(last);
    }
    drop(user);

    let mut user = User::storing_in(folder.path());
    user.click("Games");
    expect_rows(&mut user, &["On the board", "Sicilian", "French"]);
    assert!(!user.can_use("Delete"));
    user.keys([Key::ArrowDown, Key::Delete]);
    expect_rows(&mut user, &["On the board", "French"]);
    user.click("Delete");
    expect_rows(&mut user, &["On the board"]);
    user.waits_until("both are in the bin", |_| files_in(&games) == 0 && files_in(&bin) == 2);

    user.control(Key::Z);
    expect_rows(&mut user, &["On the board", "French"]);
    user.click("Resume");
    assert_eq!(user.moves(), "e4 e6");
    drop(user);

    let mut user = User::storing_in(folder.path());
    user.click("Games");
    expect_rows(&mut user, &["On the board", "Dutch"]);
    assert_eq!((files_in(&games), files_in(&bin)), (2, 1));
}

#[test]
fn delete_and_undo_touch_neither_an_opened_file_nor_the_board() {
    let (folder, mut user) = (tempfile::tempdir().unwrap(), User::refereed());
    user.drag("e2", "e4");
    let file = opens_club(&mut user, folder.path());
    user.keys([Key::Delete]);
    user.control(Key::Z);
    assert_eq!((rows(&user).len(), user.moves().as_str()), (3, "e4"));
    user.click("Close file");
    expect_rows(&mut user, &["On the board"]);
    assert_eq!(fs::read_to_string(file).unwrap(), CLUB);
}

#[test]
fn only_the_rows_in_sight_are_drawn_and_the_list_follows_the_keys() {
    let mut user = User::new();
    user.paste(&(1..=2000).map(|number| format!("[White \"Player {number}\"]\n\n1. e4 *\n\n")).collect::<String>());
    user.waits_to_see("2000 games");
    assert!(rows(&user).len() < 15);
    user.keys([Key::PageDown; 30]);
    assert!(rows(&user).iter().any(|row| row.starts_with("Player 301 ")));
    user.click("Reverse the order");
    user.waits_until("the last game", |user| rows(user)[0].starts_with("Player 2000 "));
}
