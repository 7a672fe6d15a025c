//! What is stored, as the engine thread sees it: the state and the kept games.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    mem,
    path::Path,
    sync::Arc,
    thread,
};

use crossbeam_channel::{Receiver, Sender};
use jiff::Timestamp;

use super::{
    Notice, SavedState,
    saved_state::Ownership,
    writer::{Change, Write, Writer},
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
    pub is_listing: bool,
    /// The id that the game on the board will be kept under, if it has none yet.
    pub next_id: GameId,
    pub news: Receiver<News>,
    /// The games discarded in this run.
    bin: HashMap<GameId, KeptGame>,
    disk: Option<Disk>,
}

struct Disk {
    writer: Writer,
    role: Role,
    last_saved: Option<SavedState>,
}

enum Role {
    Owner,
    /// May write neither the state nor another's games, so it shelves its game under the next id as it goes.
    Guest,
}

impl Library {
    pub(super) fn in_memory() -> Self {
        Self {
            kept: Arc::default(),
            is_listing: false,
            next_id: GameId::fresh(),
            news: crossbeam_channel::never(),
            bin: HashMap::new(),
            disk: None,
        }
    }

    pub(super) fn on_disk(folder: &Path, ownership: Option<Ownership>) -> Self {
        let (sender, news) = crossbeam_channel::unbounded();
        let shelf = Shelf::new(folder.join("games"));
        list_in_background(shelf.clone(), sender.clone());
        let role = if ownership.is_some() { Role::Owner } else { Role::Guest };
        let writer = Writer::start(shelf, ownership, sender);
        Self { news, is_listing: true, disk: Some(Disk { writer, role, last_saved: None }), ..Self::in_memory() }
    }

    pub(super) fn keep(&mut self, game: Arc<Game>, id: Option<GameId>) {
        let next_id = mem::replace(&mut self.next_id, GameId::fresh());
        let id = id.filter(|_| !matches!(self.disk, Some(Disk { role: Role::Guest, .. }))).unwrap_or(next_id);
        let kept = Arc::make_mut(&mut self.kept);
        kept.retain(|other| other.id != id);
        kept.insert(0, KeptGame::in_memory(id, Timestamp::now(), &game));
        self.write(id, Change::Keep(game));
    }

    pub(super) fn game(&self, id: GameId) -> Option<Result<Arc<Game>, ReadError>> {
        self.kept.iter().find(|kept| kept.id == id).map(KeptGame::game)
    }

    pub(super) fn discard(&mut self, id: GameId) {
        let Some(index) = self.kept.iter().position(|kept| kept.id == id) else { return };
        let kept = Arc::make_mut(&mut self.kept).remove(index);
        // Once restored it must be readable at once, before the writer has moved its file back.
        let at_hand = kept.game().map(|game| KeptGame::in_memory(id, kept.kept_at, &game));
        self.bin.insert(id, at_hand.unwrap_or(kept));
        self.write(id, Change::Discard);
    }

    pub(super) fn restore(&mut self, id: GameId) {
        let Some(game) = self.bin.remove(&id) else { return };
        let index = self.kept.partition_point(|other| latest_first(other) < latest_first(&game));
        Arc::make_mut(&mut self.kept).insert(index, game);
        self.write(id, Change::Restore);
    }

    fn write(&self, id: GameId, change: Change) {
        if let Some(disk) = &self.disk {
            disk.writer.write(Write::Game(id, change));
        }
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
            (Role::Guest, Some(game)) => disk.writer.write(Write::Game(self.next_id, Change::Keep(Arc::clone(game)))),
            (Role::Guest, None) => {}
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
                self.is_listing = false;
                let known: HashSet<_> = self.kept.iter().chain(self.bin.values()).map(|game| game.id).collect();
                let kept = Arc::make_mut(&mut self.kept);
                for entry in listed {
                    match entry {
                        Ok(game) if known.contains(&game.id) => {}
                        Ok(game) => kept.push(game),
                        Err(error) => notices.push(Notice::UnreadableGame { error }),
                    }
                }
                kept.sort_by_key(latest_first);
            }
        }
    }
}

fn latest_first(game: &KeptGame) -> Reverse<(Timestamp, GameId)> {
    Reverse((game.kept_at, game.id))
}

/// The thread only reads, so nobody waits for it at the end.
fn list_in_background(shelf: Shelf, news: Sender<News>) {
    thread::spawn(move || news.send(News::Listed(shelf.list())).is_ok());
}
