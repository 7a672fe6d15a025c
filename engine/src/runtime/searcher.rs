//! The search threads: ours, and one that talks to an outside engine, so that a hung program never holds up a hint.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use crossbeam_channel::{Receiver, Sender};

use super::{Joined, Notice};
use crate::{
    device::{Input, SearchId, WantedSearch},
    opponent::{Outside, Report, Request, Thinker},
};

pub(super) struct Searcher {
    running: Option<Running>,
    own: Worker,
    outside: Worker,
    pub findings: Receiver<Finding>,
}

/// A search's report, ready for the device.
pub(super) struct Finding {
    pub input: Input,
    /// How long the search took, in its last finding; zero before.
    pub took: Duration,
    pub fault: Option<Notice>,
}

struct Order {
    id: SearchId,
    request: Request,
    /// For an outside engine: its program and its time.
    outside: Option<(PathBuf, Duration)>,
    signals: Arc<Signals>,
}

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    /// Nobody wants the answer either.
    cancelled: AtomicBool,
}

/// Cancels its search when dropped.
struct Running {
    id: SearchId,
    signals: Arc<Signals>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.signals.cancelled.store(true, Ordering::Relaxed);
        self.signals.stop.store(true, Ordering::Relaxed);
    }
}

impl Searcher {
    pub(super) fn start() -> Self {
        let (outbox, findings) = crossbeam_channel::unbounded();
        Self {
            running: None,
            own: Worker::start("search", outbox.clone()),
            outside: Worker::start("outside engine", outbox),
            findings,
        }
    }

    /// Sees to it that this search runs, and no other.
    pub(super) fn pursue(&mut self, wanted: Option<WantedSearch<'_>>, program: &Path) {
        if self.running.as_ref().map(|running| running.id) != wanted.map(|wanted| wanted.id) {
            self.running = wanted.map(|WantedSearch { id, request, outside_time, .. }| {
                let (signals, outside) =
                    (Arc::<Signals>::default(), outside_time.map(|time| (program.to_owned(), time)));
                let worker = if outside.is_some() { &self.outside } else { &self.own };
                let order = Order { id, request: request.clone(), outside, signals: Arc::clone(&signals) };
                worker.orders.send(order).expect("the thread outlives its sender");
                Running { id, signals }
            });
        }
        if let Some(running) = self.running.as_ref().filter(|_| wanted.is_some_and(|wanted| wanted.is_urgent)) {
            running.signals.stop.store(true, Ordering::Relaxed);
        }
    }
}

struct Worker {
    orders: Sender<Order>,
    _thread: Joined,
}

impl Worker {
    fn start(name: &str, findings: Sender<Finding>) -> Self {
        let (orders, inbox) = crossbeam_channel::unbounded();
        Self { orders, _thread: Joined::spawn(name, move || work(&inbox, &findings)) }
    }
}

fn work(orders: &Receiver<Order>, findings: &Sender<Finding>) {
    let (mut thinker, mut program) = (Thinker::new(), Outside::default());
    for Order { id, request, outside, signals } in orders {
        let is_wanted = || !signals.cancelled.load(Ordering::Relaxed);
        let tell = |input, took, fault| {
            if is_wanted() {
                // Nobody listens any more only while the program ends.
                let _ = findings.send(Finding { input, took, fault });
            }
        };
        if !is_wanted() {
            continue;
        }
        let (started, progress) =
            (Instant::now(), &mut |report: Report| tell(Input::Progress(id, report), Duration::ZERO, None));
        let (result, fault) = match outside {
            None => (thinker.think(&request, &signals.stop, progress), None),
            Some((path, time)) => match program.think(&path, &request, time, &signals.stop, progress) {
                Ok(report) => (Some(report), None),
                Err(error) => (None, Some(Notice::OutsideEngine { program: path, error })),
            },
        };
        tell(Input::Finished(id, result), started.elapsed(), fault);
    }
}
