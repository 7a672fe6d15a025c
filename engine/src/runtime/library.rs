//! What is stored, as the engine thread sees it: the state and the kept games.

use std::{cmp::Reverse, collections::HashMap, mem, path::Path, sync::Arc, thread};

use crossbeam_channel::{Receiver, Sender};
use jiff::Timestamp;

use super::{
    Notice, SavedState,
    saved_state::Ownership,
    writer::{Write, Writer},
};
use crate::{
    files::{GameId, KeptGame, ReadError, Shelf},
    game::Game,
};

/// From the threads that read and write the data folder.
pub(super) enum News {
    Listed(Vec<Result<KeptGame, ReadError>>),
    Notice(Notice),
}

pub(super) struct Library {
    /// The latest first.
    pub kept: Arc<Vec<KeptGame>>,
    pub news: Receiver<News>,
    /// The games kept in this run, which can be resumed whether or not the disk has taken them.
    recent: HashMap<GameId, Arc<Game>>,
    disk: Option<Disk>,
}

struct Disk {
    shelf: Shelf,
    writer: Writer,
    role: Role,
    last_saved: Option<SavedState>,
}

enum Role {
    Owner,
    /// May touch neither the state nor another's games, so it shelves its game under this id as it goes.
    Guest(GameId),
}

impl Library {
    pub(super) fn in_memory() -> Self {
        Self { kept: Arc::default(), news: crossbeam_channel::never(), recent: HashMap::new(), disk: None }
    }

    pub(super) fn on_disk(folder: &Path, ownership: Option<Ownership>) -> Self {
        let (sender, news) = crossbeam_channel::unbounded();
        let shelf = Shelf::new(folder.join("games"));
        list_in_background(shelf.clone(), sender.clone());
        let role = if ownership.is_some() { Role::Owner } else { Role::Guest(GameId::fresh()) };
        let writer = Writer::start(shelf.clone(), ownership, sender);
        Self { news, disk: Some(Disk { shelf, writer, role, last_saved: None }), ..Self::in_memory() }
    }

    pub(super) fn keep(&mut self, game: Arc<Game>, id: Option<GameId>) {
        let id = match &mut self.disk {
            Some(Disk { role: Role::Guest(own), .. }) => mem::replace(own, GameId::fresh()),
            _ => id.unwrap_or_else(GameId::fresh),
        };
        let kept = Arc::make_mut(&mut self.kept);
        kept.retain(|other| other.id != id);
        kept.insert(0, KeptGame::new(id, Timestamp::now(), &game));
        if let Some(disk) = &self.disk {
            disk.writer.write(Write::Game(id, Arc::clone(&game)));
        }
        self.recent.insert(id, game);
    }

    pub(super) fn game(&self, id: GameId) -> Option<Result<Arc<Game>, ReadError>> {
        let from_disk = || Some(self.disk.as_ref()?.shelf.read(id).map(Arc::new));
        self.recent.get(&id).cloned().map(Ok).or_else(from_disk)
    }

    /// Has the state written, if it has changed.
    pub(super) fn save(&mut self, state: impl FnOnce() -> SavedState) {
        let Some(disk) = &mut self.disk else { return };
        let state = state();
        if disk.last_saved.as_ref() == Some(&state) {
            return;
        }
        match (&disk.role, state.device.game_worth_keeping()) {
            (Role::Owner, _) => disk.writer.write(Write::State(Box::new(state.clone()))),
            (&Role::Guest(id), Some(game)) => disk.writer.write(Write::Game(id, Arc::clone(game))),
            (Role::Guest(_), None) => {}
        }
        disk.last_saved = Some(state);
    }

    /// Waits until the games of earlier runs are listed. Until something is written, no other news can come.
    pub(super) fn finish_listing(&mut self, notices: &mut Vec<Notice>) {
        if self.disk.is_some()
            && let Ok(listed) = self.news.recv()
        {
            self.take_in(listed, notices);
        }
    }

    /// Waits for the last writes, and for what there is to say about them.
    pub(super) fn close(&mut self, notices: &mut Vec<Notice>) {
        self.disk = None;
        while let Ok(news) = self.news.try_recv() {
            self.take_in(news, notices);
        }
    }

    pub(super) fn take_in(&mut self, news: News, notices: &mut Vec<Notice>) {
        match news {
            News::Notice(notice) => notices.push(notice),
            News::Listed(listed) => {
                let kept = Arc::make_mut(&mut self.kept);
                for entry in listed {
                    match entry {
                        Ok(game) if self.recent.contains_key(&game.id) => {}
                        Ok(game) => kept.push(game),
                        Err(error) => notices.push(Notice::UnreadableGame { error }),
                    }
                }
                kept.sort_by_key(|game| Reverse((game.kept_at, game.id)));
            }
        }
    }
}

/// The thread only reads, so nobody waits for it at the end.
fn list_in_background(shelf: Shelf, news: Sender<News>) {
    thread::spawn(move || news.send(News::Listed(shelf.list())).is_ok());
}
