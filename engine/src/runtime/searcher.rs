//! The search thread.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use crossbeam_channel::{Receiver, Sender};

use super::Joined;
use crate::{
    device::{Input, SearchId},
    opponent::{Request, Thinker},
};

pub(super) struct Searcher {
    running: Option<Running>,
    orders: Sender<Order>,
    pub findings: Receiver<Finding>,
    _thread: Joined,
}

/// A search's report, ready for the device.
pub(super) struct Finding {
    pub input: Input,
    /// How long the search took, in its last finding; zero before.
    pub took: Duration,
}

struct Order {
    id: SearchId,
    request: Request,
    stop: Arc<AtomicBool>,
}

/// Stops its search when dropped.
struct Running {
    id: SearchId,
    stop: Arc<AtomicBool>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Searcher {
    pub(super) fn start() -> Self {
        let (orders, inbox) = crossbeam_channel::unbounded();
        let (outbox, findings) = crossbeam_channel::unbounded();
        Self { running: None, orders, findings, _thread: Joined::spawn("search", move || work(&inbox, &outbox)) }
    }

    /// Sees to it that this search runs, and no other.
    pub(super) fn pursue(&mut self, wanted: Option<(SearchId, &Request)>) {
        if self.running.as_ref().map(|running| running.id) == wanted.map(|(id, _)| id) {
            return;
        }
        self.running = wanted.map(|(id, request)| {
            let stop = Arc::new(AtomicBool::new(false));
            let order = Order { id, request: request.clone(), stop: Arc::clone(&stop) };
            self.orders.send(order).expect("the search thread outlives its sender");
            Running { id, stop }
        });
    }
}

fn work(orders: &Receiver<Order>, findings: &Sender<Finding>) {
    let mut thinker = Thinker::new();
    for Order { id, request, stop } in orders {
        let is_wanted = || !stop.load(Ordering::Relaxed);
        let tell = |input, took| {
            if is_wanted() {
                // Nobody listens any more only while the program ends.
                let _ = findings.send(Finding { input, took });
            }
        };
        if is_wanted() {
            let started = Instant::now();
            let result =
                thinker.think(&request, &stop, &mut |report| tell(Input::Progress(id, report), Duration::ZERO));
            tell(Input::Finished(id, result), started.elapsed());
        }
    }
}
