//! Work on a file that may take long: its progress, and the way to cancel it.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering},
    },
    thread::JoinHandle,
    time::Duration,
};

use egui::{Context, Rect, Ui, vec2};

use crate::{
    text::Text,
    window::{
        messages,
        theme::{self, Palette},
        widgets,
    },
};

/// Most jobs end sooner, and should not flash a bar.
const UNSEEN_SECONDS: f64 = 0.25;
const REFRESH: Duration = Duration::from_millis(100);

/// What is done, to the file of this name.
pub(super) enum Task {
    Open(String),
    Paste,
    Save(String),
}

impl Task {
    pub(super) const fn writes(&self) -> bool {
        matches!(self, Self::Save(_))
    }
}

#[derive(Default)]
pub(super) struct Progress {
    /// The bits of an `f32`.
    fraction: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    pub(super) fn report(&self, fraction: f32) -> ControlFlow<()> {
        self.fraction.store(fraction.to_bits(), Ordering::Relaxed);
        if self.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

pub(super) struct Job {
    task: Task,
    progress: Arc<Progress>,
    thread: JoinHandle<()>,
    started: f64,
}

impl Job {
    pub(super) fn new(ctx: &Context, task: Task, progress: Arc<Progress>, thread: JoinHandle<()>) -> Self {
        ctx.request_repaint_after(REFRESH);
        Self { task, progress, thread, started: ctx.time() }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.thread.is_finished()
    }

    pub(super) fn is_awaited(&self) -> bool {
        !self.progress.is_cancelled()
    }

    /// Waits for a job that writes.
    pub(super) fn finish(self) {
        if self.task.writes() {
            // A panic has been printed by the thread itself.
            let _ = self.thread.join();
        }
    }

    /// Over the tab, so that the window stays usable. Returns whether it is time to show it.
    pub(super) fn show(&self, ui: &mut Ui, text: &Text) -> bool {
        ui.ctx().request_repaint_after(REFRESH);
        if ui.ctx().time() - self.started < UNSEEN_SECONDS {
            return false;
        }
        let title = match &self.task {
            Task::Open(name) => text.format("job-open", &[("name", name.into())]),
            Task::Paste => text.get("job-paste"),
            Task::Save(name) => text.format("job-save", &[("name", name.into())]),
        };
        let fraction = f32::from_bits(self.progress.fraction.load(Ordering::Relaxed));
        messages::float(ui, true, |ui| {
            let (_, space) = ui.allocate_space(vec2(290.0, theme::CONTROL_HEIGHT));
            let (left, button) = space.split_left_right_at_x(space.right() - 92.0);
            let words = Rect::from_min_size(left.min, vec2(left.width() - 12.0, 20.0));
            widgets::announce(&widgets::line(ui, words, &title, theme::medium(13.0), Palette::of(ui).text));
            widgets::within(ui, words.translate(vec2(0.0, 24.0)), |ui| widgets::progress(ui, fraction, &title));
            if widgets::place(ui, button, true, widgets::button(&text.get("dialog-cancel"))).clicked() {
                self.progress.cancelled.store(true, Ordering::Relaxed);
            }
        });
        true
    }
}
