//! Scripted time: it passes only on request, and a search's findings arrive only then.

use std::time::{Duration, Instant};

use super::{searcher::Finding, session::Session, time::Time};
use crate::device::Input;

/// The real time that `advance` gives a search. Enough for a weak opponent's whole budget; the full one
/// plays its best move so far once its scripted time is up.
const PATIENCE: Duration = Duration::from_secs(2);

impl Session {
    /// Waits for what the last input was promised, such as a hint.
    pub(super) fn settle(&mut self) {
        while self.device.owes_an_answer() {
            let finding = self.searcher.findings.recv().expect("the search thread is alive");
            self.hear(finding);
        }
    }

    pub(super) fn finish_thinking(&mut self) {
        while self.device.is_thinking() {
            if self.device.wanted_search().is_some() {
                let finding = self.searcher.findings.recv().expect("the search thread is alive");
                self.take_finding(finding, Duration::MAX);
            } else {
                self.tick_at(self.device.deadline().expect("a finished search waits only for its time"));
            }
        }
    }

    pub(super) fn advance(&mut self, duration: Duration) {
        let end = self.time.elapsed() + duration;
        let patience_ends = Instant::now() + duration.min(PATIENCE);
        loop {
            while self.device.wanted_search().is_some()
                && let Ok(finding) = self.searcher.findings.recv_deadline(patience_ends)
            {
                self.take_finding(finding, end);
            }
            match self.device.deadline() {
                Some(deadline) if deadline < end => self.tick_at(deadline),
                _ => return self.tick_at(end),
            }
        }
    }

    /// The computer's thinking costs it the time that it really took, as far as there is room before `limit`.
    fn take_finding(&mut self, finding: Finding, limit: Duration) {
        if self.device.is_thinking() {
            let limit = self.device.move_due().map_or(limit, |due| due.min(limit));
            self.pass_time_until(limit.min(self.time.elapsed() + finding.took));
        }
        self.hear(finding);
    }

    fn tick_at(&mut self, moment: Duration) {
        self.pass_time_until(moment);
        self.feed(Input::Tick);
    }

    fn pass_time_until(&mut self, moment: Duration) {
        self.time = Time::Scripted { elapsed: moment.max(self.time.elapsed()) };
    }
}
