//! `enterprise board` and `--port`, through the real binary.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Output, Stdio},
};

use enterprise_proto::{CaseSquare, Contact};
use enterprise_tests::{Player, PtyBoard};

fn enterprise(args: &[&str], folder: &Path) -> Command {
    let mut command = crate::program::command();
    command.args(args).arg("--port").arg(folder.join("port")).arg("--data-dir").arg(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Checks a board with no keys or lamps, whose files are mirrored. Also returns how often it was asked what is fitted.
fn check(board: &PtyBoard, folder: &Path, dead_rank: Option<char>) -> (Output, usize) {
    let mut child = enterprise(&["board", "check"], folder).spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    let mut surveys = 0;
    for line in BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap) {
        if line.contains("Which keys") {
            surveys += 1;
            writeln!(keyboard, "none").unwrap();
        } else if let Some(&[file, rank, ..]) = line.split_once("Press ").map(|(_, square)| square.as_bytes()) {
            if Some(char::from(rank)) == dead_rank {
                writeln!(keyboard).unwrap();
            } else {
                // The program ends with the last press, and never acknowledges its release.
                let mirrored = CaseSquare::new(b'h' - file, rank - b'1').unwrap().into();
                board.operate(Contact::Down(mirrored));
                board.operate(Contact::Up(mirrored));
            }
        }
    }
    (child.wait_with_output().unwrap(), surveys)
}

#[test]
fn the_check_names_a_fault_asks_once_and_its_correction_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let board = PtyBoard::plug_in(&folder.path().join("port"));

    let (output, surveys) = check(&board, folder.path(), Some('3'));
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.contains("mirrored") && report.contains("Rank 3 is dead"), "{report}");
    assert_eq!((output.status.code(), surveys), (Some(1), 1));

    let (output, surveys) = check(&board, folder.path(), None);
    assert_eq!((output.status.code(), surveys), (Some(0), 0));

    let mut player = Player::new(Some(folder.path()), 1);
    player.connect(&folder.path().join("port"));
    board.press("b1");
    assert_eq!(player.act("state").prompt, "Knight on g1: press its new square.");
    board.expect_lamps("b 1 white");
}

#[test]
fn a_port_that_is_not_there_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    for args in [&["board", "check"][..], &["drive"]] {
        let output = enterprise(args, folder.path()).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("There is no port"), "{output:?}");
    }
}
