//! Thinking that a tab does on a thread of its own.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use crossbeam_channel::{Receiver, TryRecvError};
use egui::Context;

/// Reports that come faster than this share a frame.
const FRAME: Duration = Duration::from_millis(50);

/// Work that reports as it goes. Dropping it stops it.
pub(super) struct Background<T> {
    stop: Arc<AtomicBool>,
    reports: Receiver<T>,
    has_ended: bool,
}

impl<T: Send + 'static> Background<T> {
    /// `work` gets the flag that asks it to stop, and a way to report.
    pub(super) fn start(ctx: &Context, work: impl FnOnce(&AtomicBool, &(dyn Fn(T) + Sync)) + Send + 'static) -> Self {
        let (stop, (outbox, reports)) = (Arc::<AtomicBool>::default(), crossbeam_channel::unbounded());
        let (flag, ctx) = (Arc::clone(&stop), ctx.clone());
        thread::spawn(move || {
            work(&flag, &|report| {
                if outbox.send(report).is_ok() {
                    ctx.request_repaint_after(FRAME);
                }
            });
            drop(outbox);
            ctx.request_repaint();
        });
        Self { stop, reports, has_ended: false }
    }
}

impl<T> Background<T> {
    /// The reports since the last call.
    pub(super) fn take_reports(&mut self) -> Vec<T> {
        let mut reports = Vec::new();
        loop {
            match self.reports.try_recv() {
                Ok(report) => reports.push(report),
                Err(cause) => {
                    self.has_ended = cause == TryRecvError::Disconnected;
                    return reports;
                }
            }
        }
    }

    /// As of the last reports taken.
    pub(super) const fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The work may still send a last report.
    pub(super) fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.stop();
    }
}
