//! Opening and saving games, and messages about faults.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use enterprise_engine::files::open_game;

use crate::user::User;

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn answer(user: &mut User, item: &str, path: &Path) {
    user.menu(&["Game", item]);
    user.paste(path.to_str().unwrap());
    user.keys([egui::Key::Enter]);
}

#[test]
fn a_saved_game_opens_by_path_from_the_recent_files_by_paste_and_by_drop() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club night.ron");
    let mut user = User::refereed();
    user.click_squares("e2 e4 c7 c6");
    answer(&mut user, "Save by path…", &folder.path().join("club night"));
    user.waits_to_see("Saved club night.ron");

    let ways: [&dyn Fn(&mut User); 4] = [
        &|user| answer(user, "Open by path…", &file),
        &|user| user.menu(&["Game", "Open recent", "club night.ron"]),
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
    answer(&mut user, "Save by path…", &file);
    user.waits_to_see("exists already");
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    user.click("Replace");
    user.waits_to_see("Saved game.ron");
    assert_eq!(open_game(&file).unwrap(), *user.view().game);
}

#[test]
fn faults_of_opening_saving_and_pasting_are_told_and_the_game_stays() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = folder.path().join("damaged.ron");
    fs::write(&damaged, "(format: ").unwrap();
    let mut user = User::refereed();
    user.drag("e2", "e4");

    answer(&mut user, "Open by path…", &damaged);
    user.waits_to_see("damaged.ron cannot be read at line 1");
    answer(&mut user, "Save by path…", &folder.path().join("no such folder/game.ron"));
    user.waits_to_see("could not be saved");
    user.paste("hello");
    assert!(user.sees("Only a FEN or the path of a game"));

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
