//! `enterprise convert`, and `load` and `save` in `drive`, through the real binary.

use std::{fs, io::Write};

use crate::program::{run, spawn};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures");

fn convert(file: &str, to: &str, input: &str) -> (i32, String, String) {
    run(FIXTURES, &["convert", file, "--to", to], input)
}

#[test]
fn each_sample_file_gives_its_position_or_its_error_in_every_format() {
    let table = fs::read_to_string(format!("{FIXTURES}/files.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [name, expected, _why] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let file = format!("files/{name}");
        let (status, printed, messages) = convert(&file, "fen", "");
        if let Some(word) = expected.strip_prefix("error: ") {
            assert!(status == 1 && printed.is_empty() && messages.contains(word), "{name}: {messages}");
            continue;
        }
        assert_eq!((status, printed.trim_end()), (0, expected), "{name}");
        for to in ["pgn", "fen", "scoresheet"] {
            let again = convert("-", "fen", &convert(&file, to, "").1);
            assert_eq!(again, (0, printed.clone(), String::new()), "{name} as {to}");
        }
    }
}

#[test]
fn a_bad_game_is_reported_and_left_out() {
    let (status, printed, messages) = convert("-", "fen", "1. e4 *\n1. d4\nxyz *\n1. c4 *");
    assert_eq!((status, printed.lines().count()), (1, 2));
    assert_eq!(messages, "Game 2, line 3: “xyz” is not a move.\nenterprise: 1 game of 3 is left out\n");
}

#[test]
fn a_warning_is_printed_and_is_no_failure() {
    let (status, _, messages) = convert("files/stale-rights.fen", "pgn", "");
    assert!(status == 0 && messages.contains("castling rights “KQkq”"), "{messages}");
}

#[test]
fn our_own_format_is_read_and_its_other_files_are_named() {
    assert_eq!(convert("game-v1.ron", "fen", "").1, "bnnbrrkq/pppppppp/8/8/8/8/PPPPPPPP/BNNBRRKQ w - - 2 2\n");
    for (file, cause) in
        [("state-v1.ron", "enterprise-state"), ("-", "Standard input holds no game"), ("no", "no cannot")]
    {
        let (status, _, messages) = convert(file, "pgn", "");
        assert!(status == 1 && messages.contains(cause), "{messages}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = spawn(FIXTURES.as_ref(), &["convert", "-", "--to", "pgn"]);
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all("1. e4 *\n".repeat(100_000).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn drive_saves_each_game_once_and_replaces_no_other() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("club.pgn"), "1. e4 *\n\n1. xyz *\n").unwrap();
    fs::write(folder.path().join("notes"), "Dear Anna").unwrap();
    let script = "load club.pgn, arrange skip, key multi-move, press e7, press e5, save club.pgn, save ./club.pgn, \
        key new-game, key multi-move, press d2, press d4, save club.pgn, save club.pgn, save a.fen, save notes";
    let (_, answers, _) = run(&folder, &["drive"], &script.replace(", ", "\n"));
    assert_eq!(answers.matches("\"error\":").count(), 1, "{answers}");

    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let club = read("club.pgn");
    let games: Vec<_> = club.lines().filter(|line| line.starts_with("1.")).collect();
    assert_eq!(games, ["1. e4 e5 *", "1. xyz *", "1. d4 *"]);
    assert_eq!(read("a.fen"), "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1\n");
    assert_eq!(read("notes"), "Dear Anna");
}
