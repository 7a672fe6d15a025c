//! What the tab and its forms ask for, and doing it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use enterprise_engine::{
    files::{Collection, ReadError, ReadFault, read_text, write_pgn},
    game::BackRank,
    tournament::{Change, DeskError, EntryList, Event, EventFile, GameRef, Refusal},
};

use super::{
    Page, Tournament,
    desk::Desk,
    forms::{Form, ListForm, OpenForm, Question},
};
use crate::{
    pages::Export,
    window::{
        Window,
        action::{Action, Tab},
        files::{self, Document, Outcome},
        games::GameFile,
        scene::Intent,
    },
};

#[derive(Clone)]
pub(in crate::window) enum Request {
    Show(Page),
    Form(Box<Form>),
    /// Makes an event of this name from its first step.
    Create(String, Change),
    Open(PathBuf),
    Change(Change),
    Undo,
    Redo,
    /// Enters the player who stands in the field.
    EnterTyped,
    ReadPlayers(PathBuf),
    PairNext {
        anyway: bool,
    },
    PlayOff,
    /// Starts a game on this board, goes on with it, or records it.
    Play(GameRef),
    /// Starts a game anew, from the position of game 1 if that had to be asked for.
    Start(GameRef, Option<BackRank>),
    /// Makes the step that records a game, and turns to its round.
    Record(GameRef, Change),
    View(GameRef),
    /// With the message that names it.
    Export(Export, &'static str),
}

impl From<Request> for Intent {
    fn from(request: Request) -> Self {
        Self::Desk(request)
    }
}

impl From<Change> for Intent {
    fn from(change: Change) -> Self {
        Request::Change(change).into()
    }
}

impl From<Form> for Intent {
    fn from(form: Form) -> Self {
        Request::Form(form.into()).into()
    }
}

/// Which of the event's steps there are, while the tab is in sight.
#[derive(Clone, Copy)]
pub(in crate::window) struct Steps {
    can_undo: bool,
    can_redo: bool,
}

impl Steps {
    /// Nothing, if the action means here what it means in every tab.
    pub(in crate::window) const fn allows(self, action: Action) -> Option<bool> {
        match action {
            Action::Undo => Some(self.can_undo),
            Action::Redo => Some(self.can_redo),
            _ => None,
        }
    }
}

impl Tournament {
    pub(in crate::window) fn steps(&self) -> Steps {
        let file = self.desk.as_ref().map(|desk| &desk.file);
        Steps {
            can_undo: file.and_then(EventFile::last_step).is_some(),
            can_redo: file.and_then(EventFile::next_step).is_some(),
        }
    }
}

/// An error is the reason in words.
type Done = Result<(), String>;

impl Window {
    /// Brings back the event of the last run.
    pub(in crate::window) fn reopen_event(&mut self) {
        let recent = self.console.snapshot().preferences.recent_events.clone();
        self.tournament.library.list(&recent);
        self.tournament.lost = recent.first().and_then(|path| self.open_event(path).err());
    }

    /// Not under a form, whose step must be refused if it was made from an older event.
    pub(in crate::window) fn refresh_event(&mut self) {
        if let (Some(desk), None) = (&mut self.tournament.desk, &self.tournament.form)
            && let Err(error) = desk.refresh(&self.text)
        {
            self.messages.warn(self.text.read_error(&error));
        }
    }

    /// Performs an action that has a meaning of its own in this tab. Returns whether it had one.
    pub(in crate::window) fn perform_at_desk(&mut self, action: Action) -> bool {
        match action {
            Action::Undo => self.follow(Request::Undo),
            Action::Redo => self.follow(Request::Redo),
            _ => return false,
        }
        true
    }

    /// In this tab, text that is pasted is a list of players.
    pub(in crate::window) fn paste_at_desk(&mut self, pasted: String) {
        match files::pasted_paths(&pasted) {
            Some(paths) => paths.into_iter().for_each(|path| self.follow(Intent::Open(path))),
            None if self.tournament.desk.is_some() => self.follow(Form::List(ListForm::of(pasted))),
            None => self.paste(pasted),
        }
    }

    /// Whether a file that is opened now is meant as a list of players.
    pub(in crate::window) fn lists_players(&self, path: &Path) -> bool {
        let is_wanted = match self.tournament.form.as_ref().map(|open| &open.form) {
            Some(form) => matches!(form, Form::List(_)),
            None => self.tab == Tab::Tournament && self.tournament.desk.is_some(),
        };
        let extension = path.extension().unwrap_or_default();
        is_wanted && ListForm::FILES.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    /// Keeps what has been read for the desk: an event's file, or games while a form waits for some.
    pub(in crate::window) fn divert_to_desk(&mut self, outcome: Outcome) -> Option<Outcome> {
        let event = self.tournament.desk.as_ref().map(Desk::event);
        match (outcome, &mut self.tournament.form, event) {
            (Outcome::Opened(read), Some(OpenForm { form: Form::Attach(form), fault, .. }), Some(event)) => {
                *fault = read.map(|file| form.offer(file, event)).err().map(|error| self.text.read_error(&error));
            }
            (Outcome::Opened(Err(ReadError { path, fault: ReadFault::OtherFormat { found, .. } })), ..)
                if found == EventFile::FORMAT =>
            {
                self.follow(Request::Open(path));
            }
            (other, ..) => return Some(other),
        }
        None
    }

    /// A form closes when its request succeeds, and else stays to show why not.
    pub(in crate::window) fn follow_request(&mut self, request: Request) {
        let form = self.tournament.form.take();
        match (self.fulfil(request), form) {
            (Ok(()), _) => {}
            (Err(cause), None) => self.messages.warn(cause),
            (Err(cause), Some(form)) => self.tournament.form = Some(OpenForm { fault: Some(cause), ..form }),
        }
    }

    fn fulfil(&mut self, request: Request) -> Done {
        let text = &self.text;
        match request {
            Request::Show(page) => self.tournament.page = page,
            Request::Form(form) => self.tournament.form = Some(OpenForm::new(*form)),
            Request::Create(name, first) => self.take_up_event(self.tournament.library.create(&name, &first, text)?),
            Request::Open(path) => {
                self.open_event(&path)?;
                self.tab = Tab::Tournament;
            }
            Request::Change(change) => self.change_event(&change)?,
            Request::Undo => self.edit_event(EventFile::undo).map_err(|error| self.text.desk_error(&error))?,
            Request::Redo => self.edit_event(EventFile::redo).map_err(|error| self.text.desk_error(&error))?,
            Request::EnterTyped => {
                let list = EntryList::parse(&self.tournament.typed).map_err(|error| text.entry_list_error(&error))?;
                self.change_event(&Change::Enter(list.entries))?;
            }
            Request::ReadPlayers(path) => {
                let list = read_text(&path, EntryList::LIMIT_MIB).map_err(|error| text.read_error(&error))?;
                self.follow(Form::List(ListForm::of(list)));
            }
            Request::PairNext { anyway } => self.pair_next(anyway)?,
            Request::PlayOff => {
                let draw = self.event()?.propose_play_off().ok_or_else(|| text.get("command-not-tied"))?;
                self.change_event(&Change::PlayOff(draw))?;
            }
            Request::Play(which) => self.play_event_game(which),
            Request::Start(which, given) => self.start_event_game(which, given),
            Request::Record(which, change) => {
                self.change_event(&change)?;
                (self.tab, self.tournament.page) = (Tab::Tournament, Page::Stage(which.pairing.stage));
            }
            Request::View(which) => self.view_event_game(which)?,
            Request::Export(export, name) => self.export_event(export, name)?,
        }
        Ok(())
    }

    fn event(&self) -> Result<&Event, String> {
        self.tournament.event().ok_or_else(|| self.text.get("desk-unknown"))
    }

    fn open_event(&mut self, path: &Path) -> Done {
        self.take_up_event(EventFile::open(&files::canonical(path)).map_err(|error| self.text.read_error(&error))?);
        Ok(())
    }

    fn take_up_event(&mut self, file: EventFile) {
        self.prefer(|preferences| preferences.remember_event(file.path()));
        self.tournament.take_up(Desk::new(file, &self.text), self.console.snapshot());
    }

    /// Turns to any round that the step brings.
    fn edit_event(&mut self, step: impl FnOnce(&mut EventFile) -> Result<(), DeskError>) -> Result<(), DeskError> {
        let desk = self.tournament.desk.as_mut().ok_or(Refusal::Unknown)?;
        let stages = desk.event().stages().count();
        desk.edit(&self.text, step)?;
        if desk.event().stages().count() > stages {
            self.tournament.page = Page::latest(desk.event());
        }
        Ok(())
    }

    fn change_event(&mut self, change: &Change) -> Done {
        match self.edit_event(|file| file.change(change.clone())) {
            Ok(()) if enters_players(change) => self.tournament.typed.clear(),
            Ok(()) => {}
            Err(DeskError::Refused(Refusal::NoSeat)) => {
                self.follow(Form::Question(Question::going_on_as_swiss(change.clone(), self.event()?, &self.text)));
            }
            Err(error) => return Err(self.text.desk_error(&error)),
        }
        Ok(())
    }

    fn pair_next(&mut self, anyway: bool) -> Done {
        let (event, text) = (self.event()?, &self.text);
        let (round, draw) = (event.rounds().len(), event.propose().map_err(|cause| text.cannot_pair(cause))?);
        let missing = Question::missing_results(event, text).filter(|_| !anyway);
        match missing.or_else(|| Question::cannot_be_paired(&draw, event, text)) {
            Some(question) => self.follow(Form::Question(question)),
            None => self.change_event(&Change::Pair { round, draw })?,
        }
        Ok(())
    }

    fn view_event_game(&mut self, which: GameRef) -> Done {
        let game = self.event()?.published(which);
        let games = game.and_then(|game| Collection::from_text(write_pgn(&game)).ok());
        let games = games.ok_or_else(|| self.text.get("desk-unknown"))?;
        // Under the event's name, where the next game that is viewed takes its place.
        let path = self.tournament.desk.as_ref().map(|desk| desk.file.path().to_owned());
        self.games.open(Arc::new(GameFile { path, games }));
        self.tab = Tab::Games;
        Ok(())
    }

    fn export_event(&mut self, export: Export, id: &str) -> Done {
        let mut content = export.render(self.event()?, &self.text);
        if export == Export::Csv {
            // Excel takes a file for UTF-8 only if it has this mark.
            content.insert(0, '\u{FEFF}');
        }
        let stem = self.tournament.desk.as_ref().and_then(|desk| desk.file.path().file_stem()).unwrap_or_default();
        let mut name = stem.display().to_string();
        if export == Export::Scoresheets {
            name = self.text.format("export-score-sheets-name", &[("event", name.into())]);
        }
        let kind = self.text.get(id).trim_end_matches('…').to_owned();
        self.follow(Intent::Export(Document::text(content, name, kind, export.extension())));
        Ok(())
    }
}

fn enters_players(change: &Change) -> bool {
    matches!(change, Change::Enter(_)) || matches!(change, Change::Together(all) if all.iter().any(enters_players))
}
