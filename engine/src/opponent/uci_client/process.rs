//! An outside program's lines, with deadlines.

use std::{
    fmt::Display,
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    thread,
    time::Instant,
};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};

use super::Error;

/// A longer line arrives in pieces.
const MAX_LINE_BYTES: u64 = 1 << 16;
/// A program that is this many lines ahead has to wait.
const MAX_UNREAD_LINES: usize = 1_024;

/// Dropping it ends the program. Threads serve both pipes, so that a program which hangs can block nothing.
#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    commands: Sender<String>,
    lines: Receiver<String>,
}

impl Process {
    pub(super) fn start(command: &mut Command) -> Result<Self, Error> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(Error::Start)?;
        let mut input = child.stdin.take().expect("the input is piped");
        let mut output = BufReader::new(child.stdout.take().expect("the output is piped"));
        let (commands, unsent) = crossbeam_channel::unbounded::<String>();
        let (received, lines) = crossbeam_channel::bounded(MAX_UNREAD_LINES);
        thread::spawn(move || unsent.iter().try_for_each(|command| input.write_all(command.as_bytes())));
        thread::spawn(move || {
            let mut line = Vec::new();
            while output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|bytes| bytes > 0)
                && received.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Self { child, commands, lines })
    }

    pub(super) fn send(&self, command: impl Display) -> Result<(), Error> {
        self.commands.send(format!("{command}\n")).map_err(|_| Error::Exited)
    }

    /// The next line, unless `deadline` passes first.
    pub(super) fn receive(&self, deadline: Instant) -> Result<Option<String>, Error> {
        match self.lines.recv_deadline(deadline) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Error::Exited),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Errors only mean that the program has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
