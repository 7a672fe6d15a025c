//! Saving a game into a file that holds something already.

use std::{fs, io::ErrorKind, path::PathBuf};

use enterprise_engine::files::{SavedHow, save_game};
use tempfile::{TempDir, tempdir};

use super::{entries, movetexts, only_game};

fn file_with(name: &str, content: &[u8]) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, content).unwrap();
    (folder, path)
}

#[test]
fn only_the_saved_game_changes_and_the_rest_keeps_its_bytes() {
    let (before, after) =
        (&b"Club evening\r\n[Site \"Z\xFCrich\"] 1. xyz *\r\n"[..], b"\r\n[Variant \"Atomic\"] *\r\n");
    let (_folder, path) = file_with("club.pgn", &[before, b"[Round \"2\"] 1. e4 *", after].concat());
    let mut text = "[Round \"2\"] 1. e4 *".to_owned();
    for moves in ["1. e4 e5", "1. e4 e5 2. Nf3"] {
        let saved = save_game(&path, &only_game(moves), Some(&text), false).unwrap();
        assert_eq!(saved.how, SavedHow::Replaced);
        assert!(saved.text.ends_with(&format!("\r\n{moves} *")));
        assert_eq!(fs::read(&path).unwrap(), [before, saved.text.as_bytes(), after].concat());
        text = saved.text;
    }
}

#[test]
fn a_name_that_the_old_encoding_lacks_turns_the_file_into_utf8() {
    let (_folder, path) = file_with("club.pgn", b"[Site \"Z\xFCrich\"] *");
    save_game(&path, &only_game("[White \"Таль\"] *"), None, false).unwrap();
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains("Zürich") && text.contains("Таль"), "{text}");
}

#[test]
fn a_game_is_appended_whatever_the_file_ends_in() {
    for old in ["1. d4", "[White \"A\"]", "1. d4 {open", "1. d4 (1. c4", "1. d4 ; note", "1. d4 xyz *"] {
        let (_folder, path) = file_with("club.pgn", old.as_bytes());
        // A game that was read only up to its fault is not replaced either.
        let replaces = if entries(old)[0].fault.is_some() { old } else { "1. h4 *" };
        assert_eq!(save_game(&path, &only_game("1. e4"), Some(replaces), true).unwrap().how, SavedHow::Appended);
        let text = fs::read_to_string(path).unwrap();
        assert!(text.starts_with(old) && movetexts(&text)[1..] == ["1. e4 *"], "{text}");
    }
}

#[test]
fn any_other_file_is_replaced_only_on_request() {
    let position = "4k3/8/8/8/8/8/8/4K2R w K - 0 1\n";
    let game = only_game("1. e4");
    for (name, old) in [("notes.txt", "Dear Anna"), ("mates.epd", position), ("a.fen", position), ("a.ron", "1. d4")] {
        let (_folder, path) = file_with(name, old.as_bytes());
        assert_eq!(save_game(&path, &game, None, false).unwrap_err().kind(), ErrorKind::AlreadyExists, "{name}");
        assert_eq!(fs::read_to_string(&path).unwrap(), old);
        let saved = save_game(&path, &game, None, true).unwrap();
        assert_eq!(only_game(&fs::read_to_string(&path).unwrap()).position(), game.position());
        assert_eq!(save_game(&path, &game, Some(&saved.text), false).unwrap().how, SavedHow::Replaced);
    }
}
