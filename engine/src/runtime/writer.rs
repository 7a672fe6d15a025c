//! The thread that writes to the data folder.

use std::{collections::VecDeque, io, iter, path::PathBuf, sync::Arc};

use crossbeam_channel::{Receiver, Sender};

use super::{Joined, Notice, SavedState, library::News, saved_state::Ownership};
use crate::{
    files::{GameId, Shelf, Versioned},
    game::Game,
};

pub(super) enum Write {
    State(Box<SavedState>),
    Game(GameId, Change),
}

pub(super) enum Change {
    Keep(Arc<Game>),
    Discard,
    Restore,
}

/// Dropping it waits for a last attempt at all that is unwritten.
pub(super) struct Writer {
    writes: Sender<Write>,
    _thread: Joined,
}

impl Writer {
    /// Without `ownership` no state is written.
    pub(super) fn start(shelf: Shelf, ownership: Option<Ownership>, news: Sender<News>) -> Self {
        let (writes, inbox) = crossbeam_channel::unbounded();
        let backlog = Backlog { shelf, ownership, games: VecDeque::new(), state: None };
        Self { writes, _thread: Joined::spawn("writer", move || backlog.work(&inbox, &news)) }
    }

    pub(super) fn write(&self, write: Write) {
        self.writes.send(write).expect("the writer outlives its sender");
    }
}

/// What is still to be written. A later version of anything replaces the earlier.
struct Backlog {
    shelf: Shelf,
    ownership: Option<Ownership>,
    games: VecDeque<(GameId, Change)>,
    state: Option<Box<SavedState>>,
}

impl Backlog {
    fn work(mut self, writes: &Receiver<Write>, news: &Sender<News>) {
        let mut failing = false;
        while let Ok(first) = writes.recv() {
            for write in iter::once(first).chain(writes.try_iter()) {
                match write {
                    Write::State(state) => self.state = Some(state),
                    Write::Game(id, change) => self.queue(id, change),
                }
            }
            let outcome = self.flush();
            if outcome.is_err() != failing {
                failing = !failing;
                let notice =
                    outcome.map_or_else(|(path, cause)| Notice::CannotWrite { path, cause }, |()| Notice::WritingAgain);
                // Nobody listens any more only while the program ends.
                let _ = news.send(News::Notice(notice));
            }
        }
        // The user has been told, and there is nothing left to try after this.
        let _ = self.flush();
    }

    fn queue(&mut self, id: GameId, change: Change) {
        if matches!(change, Change::Keep(_)) {
            self.games.retain(|earlier| !matches!(earlier, (same, Change::Keep(_)) if *same == id));
        }
        self.games.push_back((id, change));
    }

    /// Games go first: until a game is on the shelf, the old state file is its only copy.
    fn flush(&mut self) -> Result<(), (PathBuf, io::Error)> {
        while let Some(&(id, ref change)) = self.games.front() {
            let done = match change {
                Change::Keep(game) => self.shelf.write(id, game),
                Change::Discard => self.shelf.discard(id),
                Change::Restore => self.shelf.restore(id),
            };
            done.map_err(|cause| (self.shelf.path(id), cause))?;
            self.games.pop_front();
        }
        if let (Some(state), Some(Ownership { path, .. })) = (&self.state, &self.ownership) {
            state.write_to(path).map_err(|cause| (path.clone(), cause))?;
        }
        self.state = None;
        Ok(())
    }
}
