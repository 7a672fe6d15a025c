//! Scenario files: presses in, lamps and tones out.
//!
//! `== Title` starts a scenario, on a device that has just been switched on with an empty data folder.
//! Each line is `actions => expectations`. For the actions see [`Player::act`]; `restart` also ends the
//! program and starts it again. Expectations are separated by semicolons:
//!
//! | Expectation | Holds if |
//! |---|---|
//! | `lamps e 2 white (check)` | exactly these are lit, those in brackets blinking |
//! | `tones press move`, `tones` | exactly these sounded. Without it, the error tone must not have. |
//! | `fen TEXT` | the FEN starts so |
//! | `says TEXT` | the prompt contains this |
//! | `level 2`, `result 1-0`, `kept 1`, `clocks 60 58.5` | the value is this |
//! | `thinking`, `not thinking` | |

use std::{collections::BTreeSet, path::Path};

use enterprise_chess::drive::Answer;

use crate::Player;

const SEED: u64 = 1984;

pub struct Scenario {
    pub title: &'static str,
    steps: Vec<&'static str>,
}

impl Scenario {
    pub fn parse_all(file: &'static str) -> Vec<Self> {
        let mut scenarios = Vec::new();
        for line in file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match line.strip_prefix("== ") {
                Some(title) => scenarios.push(Self { title, steps: Vec::new() }),
                None => scenarios.last_mut().expect("a title comes first").steps.push(line),
            }
        }
        scenarios
    }

    pub fn run(&self, data_dir: &Path) -> Result<(), String> {
        let mut player = Player::new(Some(data_dir), SEED);
        assert_eq!(player.act("state").tones, ["start"]);
        for step in &self.steps {
            let (mut actions, expectations) = step.split_once("=>").unwrap_or((step, ""));
            if actions.trim() == "restart" {
                assert_eq!(player.quit(), [""; 0]);
                player = Player::new(Some(data_dir), SEED);
                actions = "state";
            }
            let answer = player.act(actions);
            let failure = |what| format!("{step}\n  fails: {what}\n  {answer:?}");
            if answer.tones.contains(&"error") && !expectations.contains("tones") {
                return Err(failure("no error tone"));
            }
            let mut expectations = expectations.split(';').map(str::trim).filter(|text| !text.is_empty());
            if let Some(failed) = expectations.find(|expectation| !holds(expectation, &answer, &player)) {
                return Err(failure(failed));
            }
        }
        Ok(())
    }
}

fn holds(expectation: &str, answer: &Answer, player: &Player) -> bool {
    let (what, value) = expectation.split_once(' ').unwrap_or((expectation, ""));
    match what {
        "lamps" => {
            let steady = answer.steady.iter().map(ToString::to_string);
            let shown: BTreeSet<_> = steady.chain(answer.blink.iter().map(|lamp| format!("({lamp})"))).collect();
            shown == value.split_whitespace().map(str::to_owned).collect()
        }
        "tones" => answer.tones.join(" ") == value,
        "fen" => answer.fen.starts_with(value),
        "says" => answer.prompt.contains(value),
        "level" => answer.level.to_string() == value,
        "result" => answer.result == value,
        "kept" => player.snapshot().kept.len().to_string() == value,
        "clocks" => answer.clocks.map_or("none".to_owned(), |[white, black]| format!("{white} {black}")) == value,
        "thinking" => answer.thinking,
        "not" if value == "thinking" => !answer.thinking,
        _ => panic!("unknown expectation: {expectation}"),
    }
}
