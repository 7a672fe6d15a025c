//! The latest lines on the wire, for a builder to look at.

use std::collections::VecDeque;

use enterprise_proto::Line;

const KEPT_LINES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WireLine {
    /// Counts the lines of a check, so that a reader can tell which are new.
    pub number: u64,
    pub from_board: bool,
    /// As it was on the wire, valid or not, with anything unprintable escaped.
    pub text: String,
}

#[derive(Debug, Default)]
pub(super) struct WireLog {
    lines: VecDeque<WireLine>,
    unfinished: Vec<u8>,
}

impl WireLog {
    pub(super) fn lines(&self) -> impl Iterator<Item = &WireLine> {
        self.lines.iter()
    }

    pub(super) fn sent(&mut self, line: &Line) {
        self.push(false, line.as_bytes());
    }

    pub(super) fn received(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.unfinished.push(byte);
            if byte == b'\n' || self.unfinished.len() == Line::MAX_LEN {
                let line = std::mem::take(&mut self.unfinished);
                self.push(true, &line);
            }
        }
    }

    fn push(&mut self, from_board: bool, bytes: &[u8]) {
        let number = self.lines.back().map_or(0, |line| line.number + 1);
        if self.lines.len() == KEPT_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(WireLine { number, from_board, text: bytes.trim_ascii_end().escape_ascii().to_string() });
    }
}
