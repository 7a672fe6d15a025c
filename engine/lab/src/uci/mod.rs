//! A client for an outside UCI engine. Every call blocks until the engine answers or exits.

mod reply;

use std::fmt::Display;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use shakmaty::fen::Fen;

pub use reply::{Line, Reply, Score};

/// A running engine. Dropping it ends the process.
#[derive(Debug)]
pub struct Engine {
    process: Child,
    commands: BufWriter<ChildStdin>,
    output: BufReader<ChildStdout>,
    /// The line last received.
    line: String,
    options: Vec<String>,
}

impl Engine {
    /// Starts the program and waits for its `uciok`.
    pub fn start(program: &Path) -> Result<Self> {
        let mut process = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let commands = BufWriter::new(process.stdin.take().expect("stdin is piped"));
        let output = BufReader::new(process.stdout.take().expect("stdout is piped"));
        let mut engine = Self { process, commands, output, line: String::new(), options: Vec::new() };
        engine.send("uci")?;
        while engine.receive()? != "uciok" {
            let option = engine.line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "));
            engine.options.extend(option.map(|(name, _)| name.to_owned()));
        }
        Ok(engine)
    }

    /// Fails if the engine has no such option, which UCI itself would pass over in silence.
    pub fn set_option(&mut self, name: &str, value: impl Display) -> Result<()> {
        ensure!(self.options.iter().any(|known| known.eq_ignore_ascii_case(name)), "the engine has no option {name}");
        self.send(format_args!("setoption name {name} value {value}"))
    }

    /// Makes the engine forget what it has searched, and waits until it is ready.
    pub fn new_game(&mut self) -> Result<()> {
        self.send("ucinewgame\nisready")?;
        while self.receive()? != "readyok" {}
        Ok(())
    }

    /// Searches a position. `limit` is what follows `go`, such as `depth 4`.
    pub fn search(&mut self, position: &Fen, limit: impl Display) -> Result<Reply> {
        self.send(format_args!("position fen {position}\ngo {limit}"))?;
        let mut lines = Vec::new();
        loop {
            let text = self.receive()?;
            if let Some(reply) = reply::absorb(&mut lines, text).with_context(|| format!("the engine sent {text:?}"))? {
                return Ok(reply);
            }
        }
    }

    fn send(&mut self, command: impl Display) -> Result<()> {
        writeln!(self.commands, "{command}").and_then(|()| self.commands.flush()).context("the engine has exited")
    }

    fn receive(&mut self) -> Result<&str> {
        self.line.clear();
        ensure!(self.output.read_line(&mut self.line)? > 0, "the engine has exited");
        Ok(self.line.trim())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // Errors only mean that the process has gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
