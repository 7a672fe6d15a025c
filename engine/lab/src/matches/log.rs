//! A match's file: a line of JSON with its terms, then one for each pair of games.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use enterprise_engine::game::fen;
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position};

use super::Terms;
use super::referee::Played;

const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Header {
    version: u32,
    terms: Terms,
}

/// An opening, played by the first player as White and then as Black.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Pair {
    pub number: usize,
    fen: String,
    pub chess960: bool,
    pub games: [Played; 2],
}

impl Pair {
    pub(super) fn new(number: usize, start: &Chess, games: [Played; 2]) -> Self {
        Self { number, fen: fen(start).to_string(), chess960: start.castles().mode().is_chess960(), games }
    }
}

pub(super) struct Log {
    file: File,
    pairs: Vec<Pair>,
}

impl Log {
    /// Creates the file, or resumes it after its last whole line.
    pub(super) fn open(path: &Path, terms: &Terms) -> Result<Self> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().context("another match is writing to it")?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        let header = Header { version: VERSION, terms: terms.clone() };
        if text.is_empty() {
            text = serde_json::to_string(&header)? + "\n";
            file.write_all(text.as_bytes())?;
        }
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        let mut lines = whole.lines();
        let found: Header = serde_json::from_str(lines.next().unwrap_or_default()).context("it is not a match")?;
        ensure!(found == header, "it holds another match: {found:?}");
        let read = |(number, line)| serde_json::from_str(line).with_context(|| format!("line {number} is damaged"));
        let pairs = (2..).zip(lines).map(read).collect::<Result<_>>()?;
        file.set_len(whole.len() as u64)?;
        Ok(Self { file, pairs })
    }

    pub(super) fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    pub(super) fn append(&mut self, pair: Pair) -> Result<()> {
        self.file.write_all((serde_json::to_string(&pair)? + "\n").as_bytes())?;
        self.pairs.push(pair);
        Ok(())
    }
}
