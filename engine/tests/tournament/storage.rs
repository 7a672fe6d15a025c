//! The event's file, shared between programs.

use std::{fs, thread};

use enterprise_engine::tournament::{Change, DeskError, EventFile, Stage, Title};

use crate::desk::{Desk, entry, results};

#[test]
fn version_1_opens_whole() {
    let (folder, fixture) = (tempfile::tempdir().unwrap(), include_str!("../../../tests/fixtures/event-v1.ron"));
    let path = folder.path().join("event.ron");
    fs::write(&path, fixture).unwrap();
    let mut file = EventFile::open(&path).unwrap();
    let event = file.event().clone();
    assert!(matches!(event.title(), Title::Won(winner) if event.name(winner) == "Player 2"));
    assert_eq!(
        (event.details().venue.as_str(), event.published(event.prize_game().unwrap()).unwrap().result()),
        ("Zürich", "0-1")
    );

    file.redo().unwrap();
    while file.undo().is_ok() {}
    while *file.event() != event {
        file.redo().unwrap();
    }
}

#[test]
fn two_programs_never_overwrite_each_other() {
    let mut desk = Desk::with_players(8);
    desk.play_round("");
    let others = [[1, 5], [6, 2], [3, 7], [8, 4]].map(|pair| (desk.file.clone(), pair.map(|number| desk.id(number))));
    thread::scope(|scope| {
        for (mut file, pair) in others {
            scope.spawn(move || file.change(results(Stage::Round(0), pair, "10")).unwrap());
        }
    });
    // This desk has seen none of that, so its undo would hit somebody else's step.
    assert!(matches!(desk.file.undo(), Err(DeskError::Outdated)));
    assert_eq!(desk.event().missing_results(), []);
}

#[test]
fn a_refused_step_changes_nothing_and_no_event_replaces_a_file() {
    let mut desk = Desk::with_players(2);
    let before = fs::read(desk.file.path()).unwrap();
    assert!(desk.file.change(Change::Enter(vec![entry(3), entry(1)])).is_err());
    assert!(matches!(EventFile::create(desk.file.path(), Change::Enter(vec![])), Err(DeskError::Exists(_))));
    assert_eq!((desk.event().seeding().len(), fs::read(desk.file.path()).unwrap()), (2, before));
}
