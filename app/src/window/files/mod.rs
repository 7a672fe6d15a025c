//! Opens and saves on threads of their own, so that neither a dialog nor a slow disk stops the window.

mod document;
mod job;
mod paths;

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crossbeam_channel::{Receiver, Sender};
use egui::{Context, Ui};
use enterprise_engine::files::{Collection, ReadError, ReadFault};
use rfd::FileDialog;

use self::job::{Job, Progress, Task};
pub(super) use self::{
    document::{Document, Homes, Written},
    paths::{canonical, name, pasted_paths, typed_path},
};
use super::{dialogs::Question, games::GameFile, scene::Intent};
use crate::text::Text;

/// rfd answers as for Cancel where the system has no file dialog, but sooner than a person could.
const QUICKER_THAN_A_PERSON: Duration = Duration::from_millis(400);

/// A kind of file to ask for, and what to do with the one that is chosen.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    /// The message that names such files in a file dialog.
    pub kind: &'static str,
    pub extensions: &'static [&'static str],
    pub then: fn(PathBuf) -> Intent,
}

impl Wanted {
    pub(super) const GAMES: Self =
        Self { kind: "file-kind-games", extensions: &["pgn", "fen", "epd", "txt", "ron"], then: Intent::Open };
}

pub(super) enum Outcome {
    /// The answer of a file dialog.
    Chosen(Intent),
    /// The path must be typed.
    NoDialog(Question),
    Opened(Result<Arc<GameFile>, ReadError>),
    /// A file of the Games tab has been read again, after a change.
    Reread(Result<Arc<GameFile>, ReadError>),
    Pasted(Result<Arc<GameFile>, ReadFault>),
    Saved(Document, PathBuf, std::io::Result<Written>),
}

pub(super) struct Files {
    ctx: Context,
    sender: Sender<Outcome>,
    outcomes: Receiver<Outcome>,
    /// The thread of the latest file dialog.
    dialog: Option<JoinHandle<()>>,
    jobs: Vec<Job>,
}

impl Files {
    pub(super) fn new(ctx: Context) -> Self {
        let (sender, outcomes) = crossbeam_channel::unbounded();
        Self { ctx, sender, outcomes, dialog: None, jobs: Vec::new() }
    }

    pub(super) fn poll(&self) -> Option<Outcome> {
        self.outcomes.try_recv().ok()
    }

    /// Shows how far the oldest long job is, with a button to cancel it. Returns whether there is one.
    pub(super) fn show_progress(&mut self, ui: &mut Ui, text: &Text) -> bool {
        self.jobs.retain(|job| !job.has_ended());
        self.jobs.iter().find(|job| job.is_awaited()).is_some_and(|job| job.show(ui, text))
    }

    pub(super) fn open(&mut self, path: PathBuf) {
        self.read(path, Outcome::Opened);
    }

    pub(super) fn reread(&mut self, path: PathBuf) {
        self.read(path, Outcome::Reread);
    }

    pub(super) fn paste(&mut self, pasted: String) {
        self.start(Task::Paste, |_| {
            Some(Outcome::Pasted(Collection::from_text(pasted).map(|games| Arc::new(GameFile { path: None, games }))))
        });
    }

    pub(super) fn save(&mut self, document: Document, path: PathBuf, replace: bool) {
        let path = document.with_extension(path);
        self.start(Task::Save(name(&path)), move |progress| {
            let written = document.write(&path, replace, progress).transpose()?;
            Some(Outcome::Saved(document, path, written))
        });
    }

    pub(super) fn choose_and_open(&mut self, text: &Text, folder: Option<&Path>, wanted: Wanted) {
        // Filters mind the case on Linux, and old collections are in capitals.
        let spellings: Vec<_> =
            wanted.extensions.iter().flat_map(|it| [it.to_lowercase(), it.to_uppercase()]).collect();
        let dialog = dialog(text, "open-title", folder)
            .add_filter(text.get(wanted.kind), &spellings)
            .add_filter(text.get("file-kind-any"), &["*"]);
        self.choose(Question::PathToOpen(wanted), || dialog.pick_file(), wanted.then);
    }

    pub(super) fn choose_and_save(&mut self, text: &Text, folder: Option<&Path>, document: Document) {
        let suggestion = document.suggestion();
        let folder = suggestion.parent().filter(|own| own.has_root()).or(folder);
        let dialog = dialog(text, "save-title", folder)
            .add_filter(&document.kind, &[document.extension])
            .set_file_name(name(&suggestion));
        self.choose(
            Question::PathToSave(document.clone()),
            || dialog.save_file(),
            move |path| {
                // The system's dialog has asked about replacing the file, unless its name has yet to get an extension.
                // That is no consent to losing games: its question also comes where a game is only added.
                let replace = path.extension().is_some() && !document.holds_games();
                Intent::Save { document, path, replace }
            },
        );
    }

    fn choose(
        &mut self,
        question: Question,
        ask: impl FnOnce() -> Option<PathBuf> + Send + 'static,
        then: impl FnOnce(PathBuf) -> Intent + Send + 'static,
    ) {
        if self.dialog.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        self.dialog = Some(self.spawn(move || {
            let asked = Instant::now();
            match ask() {
                Some(path) => Some(Outcome::Chosen(then(path))),
                None => (asked.elapsed() < QUICKER_THAN_A_PERSON).then_some(Outcome::NoDialog(question)),
            }
        }));
    }

    fn read(&mut self, path: PathBuf, outcome: fn(Result<Arc<GameFile>, ReadError>) -> Outcome) {
        self.start(Task::Open(name(&path)), move |progress| {
            let games = Collection::open(&path, progress).transpose()?;
            Some(outcome(games.map(|games| Arc::new(GameFile { path: Some(canonical(&path)), games }))))
        });
    }

    fn start(
        &mut self,
        task: Task,
        work: impl FnOnce(&mut dyn FnMut(f32) -> ControlFlow<()>) -> Option<Outcome> + Send + 'static,
    ) {
        let progress = Arc::new(Progress::default());
        let (shared, writes) = (Arc::clone(&progress), task.writes());
        let thread = self.spawn(move || {
            // A file that was written is reported even if the wish to cancel came just before.
            work(&mut |fraction| shared.report(fraction)).filter(|_| writes || !shared.is_cancelled())
        });
        self.jobs.push(Job::new(&self.ctx, task, progress, thread));
    }

    fn spawn(&self, work: impl FnOnce() -> Option<Outcome> + Send + 'static) -> JoinHandle<()> {
        let (ctx, sender) = (self.ctx.clone(), self.sender.clone());
        thread::spawn(move || {
            if work().is_some_and(|outcome| sender.send(outcome).is_ok()) {
                ctx.request_repaint();
            }
        })
    }
}

/// Quitting waits for what is being saved.
impl Drop for Files {
    fn drop(&mut self) {
        self.jobs.drain(..).for_each(Job::finish);
    }
}

fn dialog(text: &Text, title: &str, folder: Option<&Path>) -> FileDialog {
    let dialog = FileDialog::new().set_title(text.get(title));
    folder.into_iter().fold(dialog, FileDialog::set_directory)
}
