//! `enterprise drive`: the device without a window, a command a line in and a line of JSON out.

mod answer;
mod script;

use std::io::{self, BufRead, Write};

use enterprise_engine::{
    device::Command,
    files,
    runtime::{Config, Message, Snapshot, Timing},
};

pub use answer::Answer;

use self::script::Line;
use crate::{console::Console, text::Text};

pub struct Drive {
    console: Console,
    text: Text,
}

impl Drive {
    /// Time is scripted, whatever `config` says.
    pub fn start(config: Config) -> Self {
        Self { console: Console::start(Config { timing: Timing::Scripted, ..config }, |_| {}), text: Text::english() }
    }

    /// Answers each line of `input`. Notices about stored data go to standard error.
    pub fn run(mut self, input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        for line in input.split(b'\n') {
            let answer = self.execute(&String::from_utf8_lossy(&line?));
            serde_json::to_writer(&mut output, &answer)?;
            writeln!(output)?;
            output.flush()?;
            self.console.take_notices().iter().for_each(|notice| eprintln!("{}", self.text.notice(notice)));
        }
        self.close().iter().for_each(|notice| eprintln!("{notice}"));
        Ok(())
    }

    /// Carries out one command, and answers once the device has dealt with it.
    pub fn execute(&mut self, line: &str) -> Answer {
        let error = line.parse().and_then(|line| self.carry_out(line)).err();
        self.console.catch_up();
        let tones = self.console.take_tones();
        Answer::new(&self.console.snapshot().view, self.console.lamps(), &tones, &self.text, error)
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.console.snapshot()
    }

    /// Stores the state, and returns what is left to say about stored data.
    pub fn close(self) -> Vec<String> {
        self.console.close().iter().map(|notice| self.text.notice(notice)).collect()
    }

    fn carry_out(&mut self, line: Line) -> Result<(), String> {
        match line {
            Line::Press(switch) => self.console.press(switch),
            Line::Operate(contact) => self.console.operate(contact),
            Line::Send(message) => self.console.send(message),
            Line::Load(path) => {
                let game = files::open_game(&path).map_err(|error| self.text.read_error(&error))?;
                self.console.send(Message::Command(Command::Load(game.into(), None)));
            }
            Line::Save(path) => files::save_game(&path, &self.console.snapshot().view.game)
                .map_err(|cause| format!("{}: {cause}", path.display()))?,
            Line::Set(setting) => {
                let settings = setting.applied_to(self.snapshot().view.settings);
                self.console.send(Message::Command(Command::Configure(settings)));
            }
            Line::Resume(number) => {
                let kept = &self.snapshot().kept;
                let game = kept.get(number.get() - 1).ok_or_else(|| format!("only {} games are kept", kept.len()))?;
                self.console.send(Message::Resume(game.id));
            }
            Line::State => {}
        }
        Ok(())
    }
}
