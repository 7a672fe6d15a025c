//! An outside engine as the opponent. Shell scripts stand in for it.

use std::{fs, io::Write, os::unix::fs::PermissionsExt};

use serde_json::Value;

use crate::drive::spawn;

const AFTER_RA8: &str = "R6k/7p/8/8/8/8/8/4K3 b - - 1 1";
/// Black's only move is h8g7.
const CHECK: &str = "fen 7k/7p/8/8/8/8/8/R3K3 w\nkey level\nkey level\npress a1\npress a8\n";

/// Runs `script` against an engine with these further shell `case` branches. Returns the answers and the messages.
fn play(branches: &str, script: &str) -> (Vec<Value>, String) {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("an engine; with $odd name");
    let source = format!(
        "#!/bin/sh\nwhile read -r line; do case $line in {branches} uci) echo uciok;; isready) echo readyok;; \
         position*) last=$line;; quit) exit;; esac; done"
    );
    fs::write(&program, source).unwrap();
    fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
    let mut child = spawn(&["--engine", program.to_str().unwrap()]);
    child.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let answers =
        String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (answers, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn it_gets_the_moves_and_its_own_is_shown() {
    let answer = r#"go*) case $last in *"R3K3 w - - 0 1 moves a1a8") echo bestmove h8g7;; *) exit;; esac;;"#;
    let (answers, messages) = play(answer, &format!("{CHECK}wait\npress h8\npress g7\n"));
    assert_eq!(
        (answers.last().unwrap()["fen"].as_str(), messages.as_str()),
        (Some("R7/6kp/8/8/8/8/8/4K3 w - - 2 2"), "")
    );
}

#[test]
fn move_stops_an_engine_that_has_said_nothing() {
    let (answers, _) = play("stop) echo bestmove h8g7;;", &format!("{CHECK}key move\n"));
    assert_eq!(answers.last().unwrap()["tones"], serde_json::json!(["press", "move"]));
}

#[test]
fn after_a_crash_a_hang_or_an_illegal_move_the_user_is_told_and_plays_on() {
    for (fault, cause) in
        [("go*) exit 1;;", "has stopped"), ("go*) ;;", "does not answer"), ("go*) echo bestmove h8h1;;", "h8h1")]
    {
        let (answers, messages) = play(fault, &format!("{CHECK}wait\nopponent original\nkey move\nwait\n"));
        let (failed, rescued) = (&answers[5], answers.last().unwrap());
        assert!(messages.contains(cause) && messages.contains("with $odd name"), "{messages}");
        assert_eq!(
            (&failed["fen"], &failed["result"], &failed["tones"][0]),
            (&AFTER_RA8.into(), &"*".into(), &"error".into())
        );
        assert_eq!(rescued["tones"][0], "move");
    }
}

#[test]
fn an_engine_without_chess960_says_so() {
    let (_, messages) = play("", "new 960 0\npress e2\npress e4\nwait\n");
    assert!(messages.contains("does not play Chess960"), "{messages}");
}
