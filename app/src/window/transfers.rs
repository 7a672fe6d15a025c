//! Games on their way in and out: where what is opened or pasted goes, and what is said after saving.

use std::{io, path::Path, sync::Arc};

use enterprise_engine::{
    device::{Activity, Command, Edit},
    files::{GameId, SavedHow},
    game::{Game, position_from_fen},
};
use shakmaty::fen::Fen;

use super::{
    Window,
    action::Tab,
    dialogs::Dialog,
    files::{self, Document, Homes, Outcome, Written},
    games::GameFile,
};

impl Window {
    /// Takes up the result of work on a file.
    pub(super) fn conclude(&mut self, outcome: Outcome) {
        self.ctx.request_repaint();
        match outcome {
            Outcome::Chosen(intent) => self.follow(intent),
            Outcome::NoDialog(question) => self.dialog = Some(Dialog::asking(question)),
            Outcome::Opened(Ok(file)) | Outcome::Pasted(Ok(file)) => self.receive(file),
            Outcome::Reread(Ok(file)) => self.games.renew(&file),
            Outcome::Opened(Err(error)) | Outcome::Reread(Err(error)) => {
                self.messages.warn(self.text.read_error(&error));
            }
            Outcome::Pasted(Err(fault)) => {
                let error = fault.in_file(Path::new(&self.text.get("paste-subject")));
                self.refuse_paste(&self.text.read_error(&error));
            }
            Outcome::Saved(_, path, Ok(written)) => self.report(&path, written),
            Outcome::Saved(document, path, Err(cause)) if cause.kind() == io::ErrorKind::AlreadyExists => {
                self.dialog = Some(Dialog::Replace(document, path));
            }
            Outcome::Saved(_, path, Err(cause)) => {
                let details =
                    [("path", path.display().to_string().into()), ("cause", self.text.io_error(&cause).into())];
                self.messages.warn(self.text.format("file-not-saved", &details));
            }
        }
    }

    pub(super) fn paste(&mut self, pasted: String) {
        let setting_up = matches!(self.console.snapshot().view.activity, Activity::SettingUp { .. });
        match (pasted.trim().parse::<Fen>(), position_from_fen(&pasted)) {
            // A position that is being entered need not be possible yet.
            (Ok(fen), _) if setting_up => self.follow(Command::Edit(Edit::Replace(fen.into_setup()))),
            (_, Ok(position)) => self.follow(Command::StartFrom(position)),
            (Ok(_), Err(error)) => self.refuse_paste(&self.text.fen_error(&error)),
            (Err(_), _) => match files::pasted_paths(&pasted) {
                Some(paths) => paths.into_iter().for_each(|path| self.files.open(path)),
                None => self.files.paste(pasted),
            },
        }
    }

    /// Puts a game of a file on the board. Saving it there will take its place, unless that has more than was read.
    pub(super) fn take_up(&mut self, file: &GameFile, index: usize) {
        let (entry, id) = (file.games.entry(index), GameId::fresh());
        self.homes = Homes::of(id);
        if let (Some(path), None) = (&file.path, &entry.fault) {
            self.homes.add(path.clone(), file.games.source(index).to_owned());
        }
        self.follow(Command::Load(Arc::new(entry.game), Some(id)));
    }

    /// The game that copying and saving mean: the one under review, the one chosen in the Games tab, or the board's.
    pub(super) fn game_in_sight(&self) -> Arc<Game> {
        match (self.tab, &self.study, self.games.replay()) {
            (Tab::Review, Some(study), _) => Arc::new(study.annotated(&self.text)),
            (Tab::Games, _, Some(replay)) => Arc::clone(replay.game()),
            _ => Arc::clone(&self.console.snapshot().view.game),
        }
    }

    pub(super) fn document_in_sight(&self) -> Document {
        let id = self.console.snapshot().game_id;
        let is_on_the_board = match self.tab {
            Tab::Games => self.games.shows(id),
            tab => tab != Tab::Review,
        };
        let homes = if self.homes.game == id { self.homes.clone() } else { Homes::of(id) };
        Document::game(self.game_in_sight(), is_on_the_board.then_some(homes), &self.text)
    }

    /// One sound game goes to the board. Anything else needs a choice or a look first.
    fn receive(&mut self, file: Arc<GameFile>) {
        let only = (file.games.len() == 1).then(|| file.games.entry(0));
        if let Some(path) = &file.path {
            self.remember("file-opened", path);
        }
        match only.as_ref().map(|entry| (entry, &entry.fault)) {
            Some((entry, None)) => {
                entry.warnings.iter().for_each(|warning| self.messages.warn(self.text.game_warning(warning)));
                self.take_up(&file, 0);
                if file.path.is_some() {
                    self.games.open(file);
                }
            }
            Some((entry, Some(fault))) if file.path.is_none() && entry.game == Game::default() => {
                self.refuse_paste(&self.text.game_fault(fault));
            }
            _ => {
                self.games.open(file);
                self.tab = Tab::Games;
            }
        }
    }

    pub(super) fn refuse_paste(&mut self, cause: &str) {
        self.messages.warn(self.text.format("paste-refused", &[("cause", cause.into())]));
    }

    fn report(&mut self, path: &Path, written: Written) {
        let home = files::canonical(path);
        match written {
            Written::Text => return self.confirm("file-saved", path),
            Written::Game(saved, id) => {
                let confirmation = match saved.how {
                    SavedHow::Created => "file-saved",
                    SavedHow::Appended => "file-appended",
                    SavedHow::Replaced => "file-replaced",
                };
                self.remember(confirmation, path);
                if let Some(id) = id.filter(|&id| id == self.console.snapshot().game_id && self.has_own_id()) {
                    if self.homes.game != id {
                        self.homes = Homes::of(id);
                    }
                    self.homes.add(home.clone(), saved.text);
                }
            }
            Written::Games { count, faulty } => {
                self.prefer(|preferences| preferences.remember_file(path));
                let details = |count: usize| [("count", count.into()), ("name", files::name(path).into())];
                self.messages.confirm(self.text.format("file-exported", &details(count)), self.now());
                if faulty > 0 {
                    self.messages.warn(self.text.format("file-exported-faulty", &details(faulty)));
                }
            }
        }
        if self.games.has_open(&home) {
            self.files.reread(home);
        }
    }

    /// A new game without a move is not kept, and so hands its id on to the next.
    fn has_own_id(&self) -> bool {
        let view = &self.console.snapshot().view;
        view.kept_as.is_some() || !view.game.tree().is_empty()
    }

    fn confirm(&mut self, confirmation: &str, path: &Path) {
        self.messages.confirm(self.text.format(confirmation, &[("name", files::name(path).into())]), self.now());
    }

    fn remember(&mut self, confirmation: &str, path: &Path) {
        self.confirm(confirmation, path);
        self.prefer(|preferences| preferences.remember_file(path));
    }
}
