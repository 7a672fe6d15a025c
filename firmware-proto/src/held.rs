//! The switches that are closed, and since when.

use heapless::Vec;

use crate::{Millis, Switch};

/// More than a whole row or column of the matrix.
const CAPACITY: usize = 16;
const STUCK_MS: u32 = 5000;

/// Switches that close while [`CAPACITY`] others are held go untracked.
#[derive(Clone, Debug)]
pub(crate) struct Held {
    /// The switch that was named last is at the back.
    closed: Vec<(Switch, Millis), CAPACITY>,
}

impl Held {
    pub(crate) const fn new() -> Self {
        Self { closed: Vec::new() }
    }

    pub(crate) fn close(&mut self, switch: Switch, now: Millis) {
        self.open(switch);
        self.closed.push((switch, now)).ok();
    }

    pub(crate) fn open(&mut self, switch: Switch) {
        self.closed.retain(|&(held, _)| held != switch);
    }

    /// A switch that has been closed for too long. If there are several, they take turns.
    pub(crate) fn next_stuck(&mut self, now: Millis) -> Option<Switch> {
        let &(switch, since) = self.closed.iter().find(|&&(_, since)| now.since(since) >= STUCK_MS)?;
        self.close(switch, since);
        Some(switch)
    }
}
