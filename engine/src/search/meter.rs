use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

/// Nodes between two looks at the stop flag and the clock: a fraction of a millisecond.
const POLL_INTERVAL: u64 = 256;

/// A search ended before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

/// Counts a search's nodes, and ends it on request or at a deadline.
#[derive(Clone, Debug)]
pub struct Meter<'a> {
    stop: &'a AtomicBool,
    deadline: Option<Instant>,
    nodes: u64,
}

impl<'a> Meter<'a> {
    pub const fn new(stop: &'a AtomicBool, deadline: Option<Instant>) -> Self {
        Self { stop, deadline, nodes: 0 }
    }

    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the search has been stopped or has reached its deadline.
    pub fn is_over(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    #[inline]
    pub(crate) fn count_node(&mut self) -> Result<(), Interrupted> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) && self.is_over() { Err(Interrupted) } else { Ok(()) }
    }
}
