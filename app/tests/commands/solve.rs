//! `enterprise solve`, through the real binary.

use serde_json::{Value, json};

use crate::program::run;

/// Mate in 2 by Ra6 alone.
const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";

fn solve(args: &[&str], input: &str) -> (i32, Vec<Value>, String) {
    let (status, printed, messages) = run(".", &[&["solve", "--json"], args].concat(), input);
    (status, printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), messages)
}

#[test]
fn a_fen_gives_its_shortest_mate() {
    let answer = json!({"fen": format!("{MORPHY} 0 1"), "mate": 2, "keys": ["a1a6"], "proved": true});
    assert_eq!(solve(&[MORPHY], ""), (0, vec![answer], String::new()));
    assert_eq!(run(".", &["solve", MORPHY], "").1, format!("{MORPHY} 0 1\tMate in 2. Ra6\n"));
}

#[test]
fn all_lists_every_key_with_castling_as_its_variant_writes_it() {
    let keys = |fen| {
        let mut keys: Vec<String> = serde_json::from_value(solve(&[fen, "--all"], "").1[0]["keys"].take()).unwrap();
        keys.sort();
        keys
    };
    assert_eq!(keys("4rkr1/4p1p1/8/8/8/8/8/4K2R w K"), ["e1g1", "h1f1"]);
    assert_eq!(keys("4rkr1/4p1p1/8/8/8/8/8/6KR w H"), ["g1h1"]);
}

#[test]
fn no_mate_is_proved_unless_time_runs_out() {
    let outcome = |args: &[&str]| {
        let answer = &solve(&[&["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"], args].concat(), "").1[0];
        (answer["mate"].clone(), answer["proved"].clone())
    };
    assert_eq!(outcome(&["--max", "3"]), (Value::Null, json!(true)));
    assert_eq!(outcome(&["--max", "30", "--time", "0.05"]), (Value::Null, json!(false)));
}

#[test]
fn stated_lengths_are_checked() {
    let after_key = "kbK5/pp6/RP6/8/8/8/8/8 b - -";
    let file = format!(
        "{MORPHY} bm #2;\n{MORPHY} bm Ra6; dm 3;\n{MORPHY} dm 1;\n{after_key} bm #-1;\n{MORPHY} bm #-2;\n\
         8/8/3k4/8/3K4/8/8/7R w - - dm 10;\n"
    );
    let (status, answers, messages) = solve(&["-"], &file);
    let checks: Vec<_> = answers.iter().map(|answer| answer["stated"].as_str().unwrap()).collect();
    assert_eq!(checks, ["confirmed", "refuted", "refuted", "confirmed", "refuted", "unsettled"]);
    assert_eq!(status, 1);
    assert!(messages.contains("Position 2 is stated as a mate in 3. Mate in 2."), "{messages}");
    assert!(messages.contains("2 confirmed, 3 wrong, 1 not checked"), "{messages}");
}

#[test]
fn free_text_between_semicolons_is_kept_and_hides_no_length() {
    let line = format!("{MORPHY} bm #2; Duals(2); 00:01 @ C2/R2/K3/P4/X5; O-O;\n{MORPHY}; 0'40\"; bm#2\n");
    let (status, _, messages) = solve(&["-"], &line);
    assert_eq!((status, messages.trim()), (0, "Stated lengths: 2 confirmed, 0 wrong."));
    let pgn = run(".", &["convert", "-", "--to", "pgn"], &line).1;
    assert!(pgn.contains("[Remark \"Duals(2); 00:01 @ C2/R2/K3/P4/X5; O-O\"]"), "{pgn}");
    assert_eq!(solve(&["-"], &format!("{MORPHY} bm #2; {MORPHY} bm #2;")).0, 1, "a second position is no remark");
}

#[test]
fn a_bad_line_is_named_and_the_others_are_solved() {
    let file = format!("{MORPHY} dm two;\n8/8/8/8/8/8/8/8 w - -\n{MORPHY} dm 2;\n");
    let (status, answers, messages) = solve(&["-"], &file);
    assert_eq!((status, answers.len()), (1, 1));
    assert!(messages.contains("Position 1: “dm two”") && messages.contains("line 2"), "{messages}");
}

#[test]
fn a_problem_in_pgn_is_solved_from_its_start() {
    let (_, answers, _) = solve(&["-"], &format!("[FEN \"{MORPHY} 0 1\"]\n\n1. Ra6 bxa6 2. b7# 1-0\n"));
    assert_eq!(answers[0]["mate"], 2);
}

#[test]
fn limits_out_of_range_are_wrong_usage() {
    for option in [["--max", "0"], ["--max", "201"], ["--time", "0"], ["--time", "nan"], ["--threads", "0"]] {
        assert_eq!(solve(&[&[MORPHY], &option[..]].concat(), "").0, 2, "{option:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_command_line_follows_the_systems_language() {
    let mut command = crate::program::command();
    command.env_clear().env("LANG", "de_CH.UTF-8").args(["solve", MORPHY]);
    let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(printed.ends_with("\tMatt in 2. Ta6\n"), "{printed}");
}
