//! Opens and saves games on threads of their own, so that neither a dialog nor a slow disk stops the window.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crossbeam_channel::{Receiver, Sender};
use egui::Context;
use enterprise_engine::{
    files::{ReadError, Versioned, open_game, write_atomically},
    game::Game,
};
use rfd::FileDialog;

use super::dialogs::Question;
use crate::text::Text;

const EXTENSION: &str = "ron";
/// rfd answers as for Cancel where the system has no file dialog, but sooner than a person could.
const QUICKER_THAN_A_PERSON: Duration = Duration::from_millis(400);

/// Something to be saved, ready to be written.
#[derive(Clone)]
pub(super) struct Document {
    content: Arc<str>,
    /// The file name to suggest, without its extension.
    name: String,
    /// What a file dialog calls such files.
    kind: String,
    extension: &'static str,
}

impl Document {
    pub(super) fn game(game: &Game, text: &Text) -> Self {
        Self {
            content: game.to_ron().into(),
            name: text.get("save-default-name"),
            kind: text.get("file-kind"),
            extension: EXTENSION,
        }
    }

    pub(super) fn page(html: String, name: String, text: &Text) -> Self {
        Self { content: html.into(), name, kind: text.get("page-kind"), extension: "html" }
    }

    /// Whether it belongs among the recent files.
    pub(super) fn can_be_opened(&self) -> bool {
        self.extension == EXTENSION
    }
}

pub(super) enum Outcome {
    Opened(PathBuf, Result<Arc<Game>, ReadError>),
    Saved(Document, PathBuf, io::Result<()>),
    /// Nothing was saved, as nobody has agreed to replace this file.
    Exists(Document, PathBuf),
    /// The path must be typed.
    NoDialog(Question),
    Cancelled,
}

pub(super) struct Files {
    ctx: Context,
    sender: Sender<Outcome>,
    outcomes: Receiver<Outcome>,
    /// The thread of the latest file dialog.
    dialog: Option<JoinHandle<()>>,
}

impl Files {
    pub(super) fn new(ctx: Context) -> Self {
        let (sender, outcomes) = crossbeam_channel::unbounded();
        Self { ctx, sender, outcomes, dialog: None }
    }

    pub(super) fn poll(&self) -> Option<Outcome> {
        self.outcomes.try_recv().ok()
    }

    pub(super) fn open(&self, path: PathBuf) {
        self.spawn(|| open(path));
    }

    pub(super) fn save(&self, document: Document, path: PathBuf, replace: bool) {
        self.spawn(move || save(document, path, replace));
    }

    pub(super) fn choose_and_open(&mut self, text: &Text, folder: Option<&Path>) {
        let dialog = dialog(text, "open-title", folder).add_filter(text.get("file-kind"), &[EXTENSION]);
        self.choose(Question::PathToOpen, || dialog.pick_file(), open);
    }

    pub(super) fn choose_and_save(&mut self, text: &Text, folder: Option<&Path>, document: Document) {
        let name = format!("{}.{}", document.name, document.extension);
        let dialog =
            dialog(text, "save-title", folder).add_filter(&document.kind, &[document.extension]).set_file_name(name);
        // The system's dialog has asked about replacing the file, unless its name has yet to get an extension.
        self.choose(
            Question::PathToSave(document.clone()),
            || dialog.save_file(),
            move |path| save(document, path.clone(), path.extension().is_some()),
        );
    }

    fn choose(
        &mut self,
        question: Question,
        ask: impl FnOnce() -> Option<PathBuf> + Send + 'static,
        then: impl FnOnce(PathBuf) -> Outcome + Send + 'static,
    ) {
        if self.dialog.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        self.dialog = Some(self.spawn(move || {
            let asked = Instant::now();
            match ask() {
                Some(path) => then(path),
                None if asked.elapsed() < QUICKER_THAN_A_PERSON => Outcome::NoDialog(question),
                None => Outcome::Cancelled,
            }
        }));
    }

    fn spawn(&self, work: impl FnOnce() -> Outcome + Send + 'static) -> JoinHandle<()> {
        let (ctx, sender) = (self.ctx.clone(), self.sender.clone());
        thread::spawn(move || {
            if sender.send(work()).is_ok() {
                ctx.request_repaint();
            }
        })
    }
}

fn dialog(text: &Text, title: &str, folder: Option<&Path>) -> FileDialog {
    let dialog = FileDialog::new().set_title(text.get(title));
    folder.into_iter().fold(dialog, FileDialog::set_directory)
}

fn open(path: PathBuf) -> Outcome {
    let game = open_game(&path).map(Arc::new);
    Outcome::Opened(path, game)
}

fn save(document: Document, mut path: PathBuf, replace: bool) -> Outcome {
    if path.extension().is_none() && !path.is_dir() {
        path.set_extension(document.extension);
    }
    if !replace && path.is_file() {
        return Outcome::Exists(document, path);
    }
    let saved = write_atomically(&path, document.content.as_bytes());
    Outcome::Saved(document, path, saved)
}

/// The last part of a path, to show.
pub(super) fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

/// A path as people type or copy it: perhaps in quotes, from `~`, or as a file manager's `file://` address.
pub(super) fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['"', '\'']);
    if let Some(address) = typed.strip_prefix("file://") {
        return percent_encoding::percent_decode_str(address).decode_utf8_lossy().into_owned().into();
    }
    match (Path::new(typed).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

pub(super) fn looks_like_a_path(typed: &str) -> bool {
    let path = typed_path(typed);
    path.has_root() || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_read_as_people_type_and_copy_them() {
        for typed in [" /games/club night.ron\n", "\"/games/club night.ron\"", "file:///games/club%20night.ron\r\n"] {
            assert_eq!(typed_path(typed), Path::new("/games/club night.ron"));
        }
        assert_eq!(Some(typed_path("~/a.ron")), std::env::home_dir().map(|home| home.join("a.ron")));
    }

    #[test]
    fn a_damaged_fen_is_not_taken_for_a_path() {
        assert!(looks_like_a_path("game.ron"));
        assert!(!looks_like_a_path("rnbqkbnr/pppppppp/8/8 w KQkq - 0 1"));
    }
}
