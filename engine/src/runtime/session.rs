//! The engine thread's loop.

use std::{
    mem,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use crossbeam_channel::{Receiver, at, never, select_biased};

use super::{
    BoardEvent, Config, Message, Notice, Preferences, SavedState, Snapshot, Timing, Update,
    library::Library,
    saved_state::Opened,
    searcher::{Finding, Searcher},
    tenant::Tenant,
    time::Time,
};
use crate::{
    device::{Command, Device, Effect, Input, Moment, Power, Rival, Settings, Tone},
    files::GameId,
};

pub(super) struct Session {
    pub device: Device,
    pub tenant: Tenant,
    pub searcher: Searcher,
    pub time: Time,
    library: Library,
    preferences: Preferences,
    handled: u64,
    pub tones: Vec<Tone>,
    notices: Vec<Notice>,
    published: Option<Arc<Snapshot>>,
}

impl Session {
    pub(super) fn open(config: &Config) -> Self {
        let seed = config.seed.unwrap_or_else(|| fastrand::u64(..));
        let folder = config.data_dir.as_deref();
        let opened = folder.map_or_else(Opened::default, |folder| Opened::from_folder(folder, seed));
        let (device, preferences) = opened.restored.unwrap_or_else(|| (Device::new(seed), Preferences::default()));
        let mut session = Self {
            device,
            tenant: Tenant::Game,
            searcher: Searcher::start(),
            time: match config.timing {
                Timing::Real => Time::Real { origin: Instant::now() },
                Timing::Scripted => Time::Scripted { elapsed: Duration::ZERO },
            },
            library: folder.map_or_else(Library::in_memory, |folder| Library::on_disk(folder, opened.ownership)),
            preferences,
            handled: 0,
            tones: Vec::new(),
            notices: opened.notices,
            published: None,
        };
        if config.timing == Timing::Scripted {
            session.library.finish_listing(&mut session.notices);
        }
        if let Some(program) = &config.outside_engine {
            session.preferences.outside_engine = Some(program.clone());
        }
        let outside = config.outside_engine.as_ref().map(|_| Rival::Outside);
        if let Some(opponent) = outside.or(config.opponent.map(Rival::Own)) {
            let settings = Settings { opponent, ..session.device.view().settings };
            session.feed(Input::Command(Command::Configure(settings)));
        }
        session.feed(Input::Power(Power::On));
        session
    }

    /// Runs until the sender of `messages` is dropped.
    pub(super) fn run(
        mut self,
        messages: &Receiver<Message>,
        mut board: Receiver<BoardEvent>,
        mut on_update: impl FnMut(Update),
    ) {
        loop {
            if let Some(update) = self.update() {
                on_update(update);
            }
            self.save();
            // A script decides when a search's findings arrive, and when time passes.
            let (findings, deadline) = match self.time {
                Time::Real { origin } => {
                    (self.searcher.findings.clone(), self.deadline().map_or_else(never, |due| at(origin + due)))
                }
                Time::Scripted { .. } => (never(), never()),
            };
            select_biased! {
                recv(findings) -> finding => self.hear(finding.expect("the search thread is alive")),
                recv(self.library.news) -> news => self.library.take_in(news.expect("the writer is alive"), &mut self.notices),
                recv(board) -> event => match event {
                    Ok(BoardEvent::Contact(contact)) => self.route(Input::Contact(contact)),
                    Ok(BoardEvent::Link(link)) => self.route(Input::Link(link)),
                    Err(_) => board = never(),
                },
                recv(messages) -> message => match message {
                    Ok(message) => self.obey(message),
                    Err(_) => break,
                },
                recv(deadline) -> _ => self.route(Input::Tick),
            }
            if matches!(self.time, Time::Scripted { .. }) {
                self.settle();
            }
        }
        self.feed(Input::Tick);
        self.save();
        self.library.close(&mut self.notices);
        self.update().into_iter().for_each(on_update);
    }

    pub(super) fn feed(&mut self, input: Input) {
        if let Some(deadline) = self.device.deadline() {
            self.time.discount_suspension(deadline);
        }
        for effect in self.device.handle(input, self.now()) {
            match effect {
                Effect::Tone(tone) => self.tones.push(tone),
                Effect::Keep(game, id) => self.library.keep(game, id),
            }
        }
        let program = self.preferences.outside_engine.as_deref().unwrap_or(Path::new(""));
        self.searcher.pursue(self.device.wanted_search(), program);
    }

    pub(super) fn now(&self) -> Moment {
        Moment { elapsed: self.time.elapsed(), date: jiff::Zoned::now().date() }
    }

    pub(super) fn hear(&mut self, finding: Finding) {
        self.notices.extend(finding.fault);
        self.feed(finding.input);
    }

    fn save(&mut self) {
        self.library.save(|| SavedState { preferences: self.preferences.clone(), device: self.device.store() });
    }

    fn obey(&mut self, message: Message) {
        let is_scripted = matches!(self.time, Time::Scripted { .. });
        match message {
            Message::Contact(contact) => self.route(Input::Contact(contact)),
            Message::Power(power) => self.route(Input::Power(power)),
            Message::Command(command) => self.route(Input::Command(command)),
            Message::Resume(id) => self.resume(id),
            Message::Discard(id) if self.device.view().kept_as == Some(id) => {}
            Message::Discard(id) => self.library.discard(id),
            Message::Restore(id) => self.library.restore(id),
            Message::Prefer(preferences) => self.preferences = preferences,
            Message::Teach(place) => self.teach(place),
            Message::EndLesson => self.end_lesson(),
            Message::Advance(duration) if is_scripted => self.advance(duration),
            Message::FinishThinking if is_scripted => self.finish_thinking(),
            Message::Advance(_) | Message::FinishThinking | Message::Sync => {}
        }
        self.handled += 1;
    }

    fn resume(&mut self, id: GameId) {
        // The board has a later version of that game than the shelf.
        if self.device.view().kept_as == Some(id) {
            return;
        }
        match self.library.game(id) {
            Some(Ok(game)) => self.route(Input::Command(Command::Load(game, Some(id)))),
            Some(Err(error)) => self.notices.push(Notice::UnreadableGame { error }),
            None => {}
        }
    }

    /// Nothing, if nothing can be seen or heard of what has happened: a window then need not wake.
    fn update(&mut self) -> Option<Update> {
        let view = self.device.view();
        let lesson = if let Tenant::Lesson { tutor, .. } = &self.tenant { Some(tutor.view()) } else { None };
        let looks_the_same = self.published.as_ref().is_some_and(|last| {
            last.handled == self.handled
                && last.view == view
                && last.lesson == lesson
                && Arc::ptr_eq(&last.kept, &self.library.kept)
        });
        if looks_the_same && self.tones.is_empty() && self.notices.is_empty() {
            return None;
        }
        let snapshot = Arc::new(Snapshot {
            handled: self.handled,
            game_id: view.kept_as.unwrap_or(self.library.next_id),
            view,
            lesson,
            preferences: self.preferences.clone(),
            kept: Arc::clone(&self.library.kept),
            is_listing: self.library.is_listing,
        });
        self.published = Some(Arc::clone(&snapshot));
        Some(Update { snapshot, tones: mem::take(&mut self.tones), notices: mem::take(&mut self.notices) })
    }
}
