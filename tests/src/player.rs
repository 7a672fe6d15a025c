//! Someone at the board, who acts through `drive`.

use std::{
    path::Path,
    thread,
    time::{Duration, Instant},
};

use enterprise_bridge::{Choice, Port};
use enterprise_chess::drive::{Answer, Drive};
use enterprise_engine::{
    device::Activity,
    runtime::{Config, Snapshot},
};

use crate::PATIENCE;

pub struct Player {
    drive: Drive,
    tones: Vec<&'static str>,
}

impl Player {
    pub fn new(data_dir: Option<&Path>, seed: u64) -> Self {
        let config = Config { data_dir: data_dir.map(Path::to_owned), seed: Some(seed), ..Config::default() };
        Self { drive: Drive::start(config), tones: Vec::new() }
    }

    /// Carries out actions separated by commas. The answer has the tones of them all.
    ///
    /// An action is a command of `drive`, or one of these:
    ///
    /// - `play e2e4 e7e5` presses each pair of squares.
    /// - `follow` presses the squares that the device shows, until it shows no more.
    /// - `3 times ACTION` repeats.
    pub fn act(&mut self, actions: &str) -> Answer {
        actions.split(',').for_each(|action| self.act_once(action.trim()));
        self.command("state");
        Answer { tones: std::mem::take(&mut self.tones), ..self.drive.execute("state") }
    }

    /// Connects a real board, and waits until it has answered.
    pub fn connect(&mut self, port: &Path) {
        self.drive.connect(Choice::Port(Port::named(port.to_str().unwrap(), &[]))).unwrap();
        self.wait_for_board("connected");
    }

    pub fn wait_for_board(&mut self, state: &str) {
        let started = Instant::now();
        while self.command("state").board != Some(state) {
            assert!(started.elapsed() < PATIENCE, "the board's state never became {state}");
            thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.drive.snapshot()
    }

    /// Ends the program, and returns what it had to say about stored data.
    pub fn quit(self) -> Vec<String> {
        self.drive.close()
    }

    fn act_once(&mut self, action: &str) {
        if let Some((count, action)) = action.split_once(" times ") {
            (0..count.parse().expect("a count")).for_each(|_: u32| self.act_once(action));
        } else if let Some(moves) = action.strip_prefix("play ") {
            for (from, to) in moves.split_whitespace().map(|pair| pair.split_at(2)) {
                self.command(&format!("press {from}"));
                self.command(&format!("press {to}"));
            }
        } else if action == "follow" {
            self.follow();
        } else {
            self.command(action);
        }
    }

    fn follow(&mut self) {
        let is_guiding = |player: &Self| matches!(player.snapshot().view.activity, Activity::Guiding { .. });
        assert!(is_guiding(self), "the device shows nothing to carry out");
        while is_guiding(self) {
            let lit = self.command("state").steady;
            let square: String = lit.into_iter().filter(|lamp| lamp.len() == 1).collect();
            let answer = self.command(&format!("press {square}"));
            assert!(!answer.tones.contains(&"error"), "the lamps showed {square}: {answer:?}");
        }
    }

    fn command(&mut self, command: &str) -> Answer {
        let answer = self.drive.execute(command);
        assert_eq!(answer.error, None, "{command}");
        self.tones.extend(&answer.tones);
        answer
    }
}
