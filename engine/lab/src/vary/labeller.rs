//! An outside program that evaluates positions without searching.

use std::io::{BufRead, BufReader, BufWriter, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};
use shakmaty::{Chess, Position};

/// The answers to this many positions fit a pipe, so neither program can wait for the other for ever.
const BATCH: usize = 512;

/// It reads a FEN a line and prints a score a line. An empty line asks it to flush.
pub(super) struct Labeller {
    process: Child,
    questions: BufWriter<ChildStdin>,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Labeller {
    pub(super) fn start(program: &Path) -> Result<Self> {
        let mut process = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let questions = BufWriter::new(process.stdin.take().expect("stdin is piped"));
        let answers = BufReader::new(process.stdout.take().expect("stdout is piped")).lines();
        Ok(Self { process, questions, answers })
    }

    /// Centipawns for the side to move in each position.
    pub(super) fn label(&mut self, positions: &[Chess]) -> Result<Vec<i16>> {
        let mut scores = Vec::with_capacity(positions.len());
        for batch in positions.chunks(BATCH) {
            for position in batch {
                writeln!(self.questions, "{} {} - - 0 1", position.board(), position.turn().char())?;
            }
            writeln!(self.questions)?;
            self.questions.flush()?;
            for _ in batch {
                let answer = self.answers.next().context("it has exited")??;
                scores.push(answer.parse().with_context(|| format!("{answer:?} is no score"))?);
            }
        }
        Ok(scores)
    }
}

impl Drop for Labeller {
    fn drop(&mut self) {
        // Errors only mean that the process has gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
