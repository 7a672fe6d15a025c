//! What the host learns from a board.

use std::{collections::VecDeque, mem};

use enterprise_proto::{Contact, Switch};

/// News of the board, in the order in which it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// A board that speaks our version has answered, for the first time or after the link was lost.
    Connected { name: String },
    /// The board speaks another version, and its events are ignored.
    Incompatible { version: u8 },
    /// Nothing has answered since the port was opened. The host keeps trying.
    NoAnswer,
    /// For each switch, `Down` and `Up` take turns, starting with `Down`.
    Contact(Contact),
    /// A press may have been missed. Every switch that was held has just been reported `Up`.
    Interrupted(Interruption),
    /// This switch has been closed for 5 s or more. The board repeats that for as long as it lasts.
    Stuck(Switch),
}

/// Why a press may have been missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    /// The port was closed, or the board stopped answering.
    LinkLost,
    /// The board has started, as it does whenever it is plugged in. One start may be reported more than once.
    Boot,
    /// The board could not deliver some contacts.
    Gap,
}

/// The reports that the caller has yet to collect, and the switches that they leave held.
#[derive(Debug, Default)]
pub(crate) struct Reports {
    queue: VecDeque<Report>,
    held: Vec<Switch>,
}

impl Reports {
    pub(crate) fn push(&mut self, report: Report) {
        match report {
            Report::Contact(Contact::Down(switch)) => {
                self.release(switch);
                self.held.push(switch);
            }
            Report::Contact(Contact::Up(switch)) => return self.release(switch),
            Report::Interrupted(_) => {
                let releases = mem::take(&mut self.held).into_iter().rev().map(Contact::Up);
                self.queue.extend(releases.map(Report::Contact));
            }
            Report::Connected { .. } | Report::Incompatible { .. } | Report::NoAnswer | Report::Stuck(_) => {}
        }
        self.queue.push_back(report);
    }

    pub(crate) fn pop(&mut self) -> Option<Report> {
        self.queue.pop_front()
    }

    fn release(&mut self, switch: Switch) {
        if let Some(index) = self.held.iter().position(|&held| held == switch) {
            self.held.remove(index);
            self.queue.push_back(Report::Contact(Contact::Up(switch)));
        }
    }
}
