//! `enterprise drive`: the device without a window, a command a line in and a line of JSON out.

mod answer;
mod documents;
mod script;

use std::io::{self, BufRead, Write};

use crossbeam_channel::Receiver;
use enterprise_bridge::{Choice, Fault, Status};
use enterprise_engine::{
    device::Command,
    runtime::{Config, Message, Snapshot, Timing},
};

pub use answer::Answer;

use self::{documents::Documents, script::Line};
use crate::{console::Console, text::Text};

pub struct Drive {
    console: Console,
    text: Text,
    changes: Receiver<()>,
    /// What was last said about the link.
    told: Status,
    documents: Documents,
}

impl Drive {
    /// Time is scripted, whatever `config` says.
    pub fn start(config: Config) -> Self {
        let (wake, changes) = crossbeam_channel::bounded(1);
        let console =
            Console::start(Config { timing: Timing::Scripted, ..config }, move || wake.try_send(()).unwrap_or(()));
        Self { console, text: Text::english(), changes, told: Status::NoBoard, documents: Documents::default() }
    }

    /// Opens a real board's port, without waiting for the board to answer.
    pub fn connect(&mut self, choice: Choice) -> Result<(), String> {
        self.console.link().choose(choice);
        loop {
            match self.console.link().status() {
                Status::NoBoard => self.changes.recv().expect("the console holds the sender"),
                Status::Fault { fault: Fault::OtherProtocol { .. }, .. }
                | Status::Opening { .. }
                | Status::Connected { .. } => return Ok(()),
                fault @ Status::Fault { .. } => return Err(self.text.link_remedy(&fault)),
            }
        }
    }

    /// Answers each line of `input`. Messages about stored data and the link go to standard error.
    pub fn run(mut self, input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        for line in input.split(b'\n') {
            let answer = self.execute(&String::from_utf8_lossy(&line?));
            serde_json::to_writer(&mut output, &answer)?;
            writeln!(output)?;
            output.flush()?;
            self.console.take_notices().iter().for_each(|notice| eprintln!("{}", self.text.notice(notice)));
            self.tell_of_link();
        }
        self.tell_of_link();
        self.close().iter().for_each(|notice| eprintln!("{notice}"));
        Ok(())
    }

    /// Carries out one command, and answers once the device has dealt with it.
    pub fn execute(&mut self, line: &str) -> Answer {
        let status = self.console.link().status();
        self.console.send(Message::Sync);
        self.console.catch_up();
        let error = line.parse().and_then(|line| self.carry_out(line)).err();
        self.console.catch_up();
        self.documents.follow(&self.console.snapshot().view.game);
        let tones = self.console.take_tones();
        Answer {
            board: answer::link_state(&status),
            error,
            ..Answer::new(&self.snapshot().view, self.console.lamps(), &tones, &self.text)
        }
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.console.snapshot()
    }

    /// Stores the state, and returns what is left to say about stored data.
    pub fn close(self) -> Vec<String> {
        self.console.close().iter().map(|notice| self.text.notice(notice)).collect()
    }

    fn tell_of_link(&mut self) {
        let status = self.console.link().status();
        if status != self.told && matches!(status, Status::Fault { .. }) {
            eprintln!("{}", self.text.link_remedy(&status));
        }
        self.told = status;
    }

    fn carry_out(&mut self, line: Line) -> Result<(), String> {
        match line {
            Line::Press(switch) => self.console.press(switch),
            Line::Operate(contact) => self.console.operate(contact),
            Line::Send(message) => self.console.send(message),
            Line::Position(position) => {
                self.console.send(Message::Command(Command::StartFrom(position)));
                // A script that gives a position goes on to play from it.
                self.console.send(Message::Command(Command::SkipArranging));
            }
            Line::Load(path) => {
                let game = self.documents.load(&path, &self.text)?;
                self.console.send(Message::Command(Command::Load(game.into(), None)));
            }
            Line::Save(path) => self.documents.save(&path, &self.console.snapshot().view.game, &self.text)?,
            Line::Set(setting) => {
                let settings = setting.applied_to(self.snapshot().view.settings);
                self.console.send(Message::Command(Command::Configure(settings)));
            }
            Line::Resume(number) => {
                let kept = &self.snapshot().kept;
                let game = kept.get(number.get() - 1).ok_or_else(|| format!("only {} games are kept", kept.len()))?;
                self.console.send(Message::Resume(game.id));
                self.documents.forget();
            }
            Line::State => {}
        }
        Ok(())
    }
}
