//! `enterprise drive`, through the real binary.

use std::{
    io::Write,
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

pub(crate) fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_enterprise"));
    command.arg("drive").args(args).env_remove("DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn answers(script: &[u8]) -> Vec<Value> {
    let mut child = spawn(&[]);
    child.stdin.take().unwrap().write_all(script).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn answers_each_line_with_the_documented_json() {
    let expected = json!({
        "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "steady": ["e", "2", "white"], "blink": [], "tones": ["press"],
        "thinking": false, "level": "2", "result": "*", "clocks": null,
        "prompt": "Pawn on e2: press its new square.",
    });
    assert_eq!(answers(b"\xEF\xBB\xBFstate\r\n  press   e2 \r\n")[1], expected);
}

#[test]
fn a_command_that_is_not_understood_adds_an_error_and_changes_nothing() {
    let script =
        b"press e2\nstate\npress e9\nkey e2\nadvance -1\nadvance NaN\nfen 8/8/8/8/8/8/8/8 w\nload /no/such\n\xFF\n\n";
    let mut answers = answers(script);
    assert_eq!(answers.len(), 10);
    let unchanged = answers[1].clone();
    for answer in &mut answers[2..] {
        assert!(answer.as_object_mut().unwrap().remove("error").is_some(), "{answer}");
        assert_eq!(*answer, unchanged);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = spawn(&[]);
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"state\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn wrong_usage_has_status_2_and_names_the_choices() {
    let output = spawn(&["--opponent", "nobody"]).wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("original"));
}
