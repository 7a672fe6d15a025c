//! A search that the device has asked for, and what has come back from it.

use std::time::Duration;

use shakmaty::{Move, Position};

use super::{Device, Mode, Rival};
use crate::{
    game::Game,
    opponent::{Report, Request, Task},
};

/// Tells the reports of one search from those of another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SearchId(u64);

#[derive(Clone, Copy, Debug)]
pub struct WantedSearch<'a> {
    pub id: SearchId,
    pub request: &'a Request,
    /// The outside engine is to answer, within this time.
    pub outside_time: Option<Duration>,
    /// The player is waiting for the outside engine, which may say nothing until it is stopped.
    pub is_urgent: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Job {
    id: SearchId,
    request: Box<Request>,
    outside_time: Option<Duration>,
    started: Duration,
    best: Option<Report>,
    finished: bool,
}

impl Job {
    pub(super) fn wanted(&self, is_hurried: bool) -> Option<WantedSearch<'_>> {
        let is_urgent = is_hurried && self.is_outside();
        (!self.finished).then_some(WantedSearch {
            id: self.id,
            request: &self.request,
            outside_time: self.outside_time,
            is_urgent,
        })
    }

    pub(super) fn is_outside(&self) -> bool {
        self.outside_time.is_some()
    }

    pub(super) fn progress(&mut self, report: Report) {
        // A move on the way to a mate means nothing until the mate is proved.
        if !matches!(self.task(), Task::Mate { .. }) {
            self.best = Some(report);
        }
    }

    pub(super) fn finish(&mut self, report: Option<Report>) {
        self.best = report;
        self.finished = true;
    }

    pub(super) fn task(&self) -> Task {
        self.request.task
    }

    pub(super) fn best(&self) -> Option<Report> {
        self.best
    }

    pub(super) fn is_finished(&self) -> bool {
        self.finished
    }

    /// When the time for this move is up. An outside engine is waited for, so that its faults come to light.
    pub(super) fn due(&self) -> Option<Duration> {
        match self.task() {
            Task::Play { time, .. } if !self.is_outside() => Some(self.started + time),
            _ => None,
        }
    }
}

impl Device {
    /// A search of the game's position, or of the one that `assumed` leads to.
    pub(super) fn start_job(&mut self, task: Task, assumed: Option<Move>) -> Job {
        self.last_search.0 += 1;
        let seed = self.rng.u64(..);
        let request = Box::new(request(self.game(), assumed, task, seed));
        let outside_time = match (task, self.settings.opponent) {
            (Task::Play { time, .. }, Rival::Outside) => Some(time),
            _ => None,
        };
        Job { id: self.last_search, request, outside_time, started: self.now.elapsed, best: None, finished: false }
    }

    pub(super) fn update_job(&mut self, id: SearchId, update: impl FnOnce(&mut Job)) {
        let job = match &mut self.mode {
            Mode::Entering(entering) => entering.foresight.job_mut(),
            Mode::Thinking(thinking) => Some(&mut thinking.job),
            _ => None,
        };
        if let Some(job) = job.filter(|job| job.id == id) {
            update(job);
        }
    }
}

fn request(game: &Game, assumed: Option<Move>, task: Task, seed: u64) -> Request {
    let mut position = game.position().clone();
    let mut history: Vec<_> = game.repeatable_positions().cloned().collect();
    if matches!(task, Task::Mate { .. }) {
        history = game.last_move().map(|played| played.before.clone()).into_iter().collect();
    }
    let mut plies_to_draw = game.plies_to_move_limit();
    if let Some(assumed) = assumed {
        history.push(position.clone());
        if assumed.is_zeroing() {
            history.clear();
        }
        position.play_unchecked(assumed);
        plies_to_draw = plies_to_draw.map(|plies| plies.saturating_sub(1));
    }
    Request { position, history, plies_to_draw, task, seed }
}
