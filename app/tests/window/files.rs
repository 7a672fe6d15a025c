//! Opening and saving games, and messages about faults.

use std::{
    fs,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::{Key, Modifiers};
use enterprise_engine::files::Collection;

use crate::user::{PROMOTING, User, stroke};

#[derive(Debug)]
pub(crate) struct Dropped(pub PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// The middle game is faulty.
pub(crate) const CLUB: &str = r#"[Event "Spring Open"]
[Date "2021.03.04"]
[White "Meier"]
[Black "Zürcher"]
[Result "*"]

1. e4 e5 2. Nf3 *

[Event "Spring Open"]
[Date "2019.??.??"]
[White "Baumann"]
[Black "Meier"]
[Result "0-1"]

1. d4 d5 2. Qh8 {never read} Nf6 0-1

[Event "Autumn Cup"]
[Date "2020.10.11"]
[White "Keller"]
[Black "Huber"]
[Result "1/2-1/2"]

1. c4 1/2-1/2
"#;

/// Opens [`CLUB`] as a file in `folder`.
pub(crate) fn opens_club(user: &mut User, folder: &Path) -> PathBuf {
    let file = folder.join("club.pgn");
    fs::write(&file, CLUB).unwrap();
    user.paste(file.to_str().unwrap());
    user.waits_to_see("3 games · 1 with a fault");
    file
}

pub(crate) fn games_in(file: &Path) -> Collection {
    Collection::open(file, &mut |_| ControlFlow::Continue(())).unwrap().unwrap()
}

/// White's name and the number of moves read, for each game.
pub(crate) fn contents(file: &Path) -> Vec<String> {
    let games = games_in(file);
    (0..games.len()).map(|index| games.summary(index)).map(|game| format!("{}:{}", game.white, game.plies)).collect()
}

#[test]
fn a_saved_game_opens_by_path_from_the_recent_files_by_paste_and_by_drop() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club night.pgn");
    let mut user = User::refereed();
    user.click_squares("e2 e4 c7 c6");
    user.gives_path("Save by path…", &folder.path().join("club night"));
    user.waits_to_see("Saved club night.pgn");

    let ways: [&dyn Fn(&mut User); 4] = [
        &|user| user.gives_path("Open by path…", &file),
        &|user| user.menu(&["Game", "Open recent", "club night.pgn"]),
        &|user| user.paste(&format!("\"{}\"\n", file.display())),
        &|user| user.window.input_mut().dropped_files.push(Arc::new(Dropped(file.clone()))),
    ];
    for open in ways {
        user.click("NEW GAME");
        assert_eq!(user.moves(), "");
        open(&mut user);
        user.waits_to_see("c6, black pawn");
        assert_eq!(user.moves(), "e4 c6");
    }
}

#[test]
fn a_file_is_replaced_only_after_asking() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.ron");
    fs::write(&file, "precious").unwrap();
    let mut user = User::refereed();
    user.drag("b2", "b3");
    user.gives_path("Save by path…", &file);
    user.waits_to_see("exists already");
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    user.click("Replace");
    user.waits_to_see("Saved game.ron");
    assert_eq!(games_in(&file).entry(0).game, *user.view().game);
}

#[test]
fn faults_of_opening_saving_and_pasting_are_told_and_the_game_stays() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = folder.path().join("damaged.ron");
    fs::write(&damaged, "(format: ").unwrap();
    let mut user = User::refereed();
    user.drag("e2", "e4");

    user.gives_path("Open by path…", &damaged);
    user.waits_to_see("damaged.ron cannot be read at line 1");
    user.gives_path("Save by path…", &folder.path().join("no such folder/game.ron"));
    user.waits_to_see("could not be saved");
    user.paste("hello");
    user.waits_to_see("can be pasted here");

    user.click("Dismiss");
    assert!(user.sees("could not be saved"));
    user.click("Dismiss all 2");
    assert!(!user.sees("Dismiss"));
    assert_eq!(user.moves(), "e4");
}

#[test]
fn a_damaged_saved_state_is_reported_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("state.ron"), "\0\0\0").unwrap();
    let mut user = User::storing_in(folder.path());
    user.waits_to_see("has been moved to");
    user.drag("e2", "e4");
    assert!(user.moves().starts_with("e4"));
}

#[test]
fn a_game_of_a_file_is_saved_in_its_place_and_the_next_game_is_added() {
    let (folder, mut user) = (tempfile::tempdir().unwrap(), User::new());
    let file = opens_club(&mut user, folder.path());
    user.click("Put on the board");
    user.click("MULTI MOVE");
    for (squares, first) in [("b8 c6", "Meier:4"), ("f1 b5", "Meier:5")] {
        user.click_squares(squares);
        user.gives_path("Save by path…", &folder.path().join("./club.pgn"));
        user.waits_until(first, |_| contents(&file) == [first, "Baumann:2", "Keller:1"]);
        user.waits_to_see("Saved in its place in club.pgn");
    }

    user.click("NEW GAME");
    user.click("MULTI MOVE");
    user.click_squares("g2 g3");
    user.gives_path("Save by path…", &file);
    user.waits_to_see("Added to the end of club.pgn");
    user.click_squares("g7 g6");
    user.gives_path("Save by path…", &file);
    user.waits_to_see("Saved in its place in club.pgn");
    user.click("NEW GAME");
    user.click("MULTI MOVE");
    user.click_squares("b2 b3");
    user.gives_path("Save by path…", &file);
    user.waits_to_see("Added to the end of club.pgn");
    assert_eq!(contents(&file), ["Meier:5", "Baumann:2", "Keller:1", ":2", ":1"]);
    user.click("Games");
    user.waits_to_see("5 games · 1 with a fault");
}

#[test]
fn a_game_opened_up_to_its_fault_is_added_and_its_unread_part_stays() {
    let (folder, mut user) = (tempfile::tempdir().unwrap(), User::new());
    let file = opens_club(&mut user, folder.path());
    user.keys([Key::ArrowDown]);
    assert!(user.sees("Qh8"));
    user.click("Open up to the fault");
    assert_eq!(user.moves(), "d4 d5");
    user.gives_path("Save by path…", &file);
    user.waits_to_see("Added to the end of club.pgn");
    assert!(fs::read_to_string(&file).unwrap().starts_with(CLUB));
    assert_eq!(games_in(&file).len(), 4);
}

#[test]
fn a_game_takes_no_place_in_a_file_that_it_did_not_come_from() {
    let (folder, mut user) = (tempfile::tempdir().unwrap(), User::new());
    let copy = folder.path().join("copy.pgn");
    fs::copy(opens_club(&mut user, folder.path()), &copy).unwrap();
    user.click("Put on the board");
    user.gives_path("Save by path…", &copy);
    user.waits_to_see("Added to the end of copy.pgn");
    assert_eq!(contents(&copy), ["Meier:3", "Baumann:2", "Keller:1", "Meier:3"]);
}

#[test]
fn one_sound_game_is_pasted_onto_the_board_and_others_into_the_games_tab() {
    let mut user = User::new();
    user.paste("1. e4 c5 2. Sf3");
    user.waits_to_see("f3, white knight");
    let [copy, _] = stroke(Modifiers::CTRL | Modifiers::COMMAND | Modifiers::SHIFT, Key::C);
    assert!(user.copies(copy).contains("1. e4 c5 2. Nf3 *"));

    user.paste(CLUB);
    user.waits_to_see("3 games · 1 with a fault");
    user.paste("1. e4 e5 2. Ke3");
    user.waits_to_see("1 game · 1 with a fault");
    assert!(user.sees("Ke3") && user.sees("Pasted text"));
    assert_eq!(user.moves(), "e4 c5 Nf3");
}

#[test]
fn a_file_with_one_position_goes_to_the_board_and_is_listed_too() {
    let (folder, mut user) = (tempfile::tempdir().unwrap(), User::new());
    let file = folder.path().join("ending.fen");
    fs::write(&file, PROMOTING).unwrap();
    user.gives_path("Open by path…", &file);
    user.waits_to_see("a7, white pawn");
    user.click("Games");
    user.waits_to_see(&format!("Position {PROMOTING}"));
    assert!(user.can_use("Close file"));
}

/// A pipe is read for as long as the test likes.
#[cfg(unix)]
#[test]
fn a_slow_load_shows_its_progress_leaves_the_board_free_and_can_be_cancelled() {
    let (folder, mut user) = (tempfile::tempdir().unwrap(), User::refereed());
    let pipe = folder.path().join("slow.pgn");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    user.gives_path("Open by path…", &pipe);
    user.waits_to_see("Opening slow.pgn");
    user.drag("e2", "e4");
    assert_eq!(user.moves(), "e4");
    user.click("Cancel");
    assert!(!user.sees("Opening slow.pgn"));

    fs::write(&pipe, CLUB).unwrap();
    opens_club(&mut user, folder.path());
    assert!(!user.sees("slow.pgn"));
}
