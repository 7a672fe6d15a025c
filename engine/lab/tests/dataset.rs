use std::fs;
use std::path::{Path, PathBuf};

use enterprise_lab::dataset::{self, Appender};
use enterprise_lab::record::Record;
use shakmaty::{Chess, Color, KnownOutcome, Position};
use tempfile::TempDir;

const FIXTURE: &[u8] = include_bytes!("fixtures/version-1.bin");

/// What the fixture holds: three games of one record each.
fn fixture_records() -> Vec<Record> {
    let record = |game, board: &str, turn, score, outcome: &str| Record {
        board: board.parse().unwrap(),
        turn,
        score,
        outcome: outcome.parse().unwrap(),
        game,
    };
    vec![
        record(0, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", Color::White, 25, "1/2-1/2"),
        record(1, "4k3/8/8/8/8/8/4P3/4K3", Color::Black, -310, "1-0"),
        record(2, "7k/7r/8/8/8/8/8/K7", Color::White, -700, "0-1"),
    ]
}

fn file_with(bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("data.bin");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

fn read_all(path: &Path) -> Vec<Record> {
    dataset::read(path).unwrap().map(Result::unwrap).collect()
}

#[test]
fn records_survive_the_round_trip() {
    let mut rng = fastrand::Rng::with_seed(1);
    for game in 0..20 {
        let mut position = Chess::new();
        while position.outcome().is_unknown() {
            let record = Record {
                board: position.board().clone(),
                turn: position.turn(),
                score: rng.i16(..),
                outcome: KnownOutcome::from_winner(rng.bool().then(|| Color::from_white(rng.bool()))),
                game,
            };
            assert_eq!(Record::from_bytes(&record.to_bytes()).unwrap(), record);
            position.play_unchecked(rng.choice(position.legal_moves()).unwrap());
        }
    }
}

#[test]
fn the_fixture_reads_as_expected() {
    let (_folder, path) = file_with(FIXTURE);
    assert_eq!(read_all(&path), fixture_records());
}

#[test]
fn a_run_torn_at_any_byte_resumes_to_the_same_file() {
    for length in [0].into_iter().chain(32..=FIXTURE.len()) {
        let (_folder, path) = file_with(&FIXTURE[..length]);
        let mut data = Appender::open(&path).unwrap();
        for game in fixture_records().chunks(1).skip(data.next_game() as usize) {
            data.append_game(game).unwrap();
        }
        assert_eq!((data.records(), data.next_game()), (3, 3));
        drop(data);
        assert_eq!(fs::read(&path).unwrap(), FIXTURE, "torn at byte {length}");
    }
}

#[test]
fn a_reader_stops_before_a_record_still_being_written() {
    let (_folder, path) = file_with(&FIXTURE[..FIXTURE.len() - 5]);
    assert_eq!(read_all(&path), fixture_records()[..2]);
}

#[test]
fn other_files_are_refused_and_left_alone() {
    let with_byte = |index: usize, value| {
        let mut bytes = FIXTURE.to_vec();
        bytes[index] = value;
        bytes
    };
    for (bytes, message) in [
        (b"1. e4".to_vec(), "not a training file"),
        (with_byte(0, b'e'), "not a training file"),
        (with_byte(28, 2), "format version 2"),
        (with_byte(96 + 8, 0), "bad record at byte 96: no piece on a1"),
        ([FIXTURE, &[0; 32]].concat(), "bad record at byte 128: each side needs one king"),
    ] {
        let (_folder, path) = file_with(&bytes);
        let error = format!("{:#}", Appender::open(&path).unwrap_err());
        assert!(error.contains(message), "{error}");
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_second_writer_is_refused() {
    let (_folder, path) = file_with(FIXTURE);
    let _first = Appender::open(&path).unwrap();
    assert!(Appender::open(&path).unwrap_err().to_string().contains("another generator"));
}
