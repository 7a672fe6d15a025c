//! Where the games of a list come from.

use std::{iter, path::PathBuf, sync::Arc};

use enterprise_engine::{
    files::{Collection, Entry, GameId, KeptGame, ReadError, Summary},
    game::Game,
    runtime::{Language, Snapshot},
};
use jiff::Timestamp;

use crate::text::opening_name;

/// An opened file, or without a path, pasted text.
pub(in crate::window) struct GameFile {
    pub path: Option<PathBuf>,
    pub games: Collection,
}

/// The games played here. Index 0 is the one on the board, and the kept ones follow.
pub(in crate::window) struct Played {
    game: Arc<Game>,
    on_board: KeptGame,
    kept: Arc<Vec<KeptGame>>,
    /// For the names of openings.
    language: Language,
}

impl Played {
    pub(super) fn of(snapshot: &Snapshot, language: Language) -> Self {
        let game = Arc::clone(&snapshot.view.game);
        let on_board = KeptGame::in_memory(snapshot.game_id, Timestamp::now(), &game);
        Self { game, on_board, kept: Arc::clone(&snapshot.kept), language }
    }

    pub(super) fn is_as_in(&self, snapshot: &Snapshot, language: Language) -> bool {
        Arc::ptr_eq(&self.game, &snapshot.view.game)
            && Arc::ptr_eq(&self.kept, &snapshot.kept)
            && self.language == language
    }

    fn get(&self, index: usize) -> &KeptGame {
        index.checked_sub(1).map_or(&self.on_board, |index| &self.kept[index])
    }

    /// Neither an untouched board, nor the earlier state of a game that was resumed.
    fn indices(&self) -> impl Iterator<Item = usize> {
        let board = iter::once(0).filter(|_| *self.game != Game::default());
        board.chain((1..=self.kept.len()).filter(|&index| self.get(index).id != self.on_board.id))
    }
}

/// Games that do not change, so that any thread can search or export them.
#[derive(Clone)]
pub(in crate::window) enum Source {
    Played(Arc<Played>),
    File(Arc<GameFile>),
}

/// Names a game while its source is replaced by a later one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Played(GameId),
    InFile(usize),
}

impl Source {
    pub(super) fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Played(one), Self::Played(other)) => Arc::ptr_eq(one, other),
            (Self::File(one), Self::File(other)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }

    pub(super) fn file(&self) -> Option<&Arc<GameFile>> {
        match self {
            Self::Played(_) => None,
            Self::File(file) => Some(file),
        }
    }

    pub(super) fn indices(&self) -> Vec<usize> {
        match self {
            Self::Played(played) => played.indices().collect(),
            Self::File(file) => (0..file.games.len()).collect(),
        }
    }

    pub(super) fn key(&self, index: usize) -> Key {
        match self {
            Self::Played(played) => Key::Played(played.get(index).id),
            Self::File(_) => Key::InFile(index),
        }
    }

    pub(super) fn summary(&self, index: usize) -> Summary<'_> {
        match self {
            Self::Played(played) => {
                let KeptGame { white, black, event, opening, date, result, plies, .. } = played.get(index);
                let event =
                    opening.filter(|_| event.is_empty()).map_or(event.as_str(), |it| opening_name(it, played.language));
                Summary { white, black, event, date, result, plies: *plies, is_faulty: false }
            }
            Self::File(file) => file.games.summary(index),
        }
    }

    pub(in crate::window) fn entry(&self, index: usize) -> Result<Entry, ReadError> {
        Ok(match self {
            Self::Played(played) => {
                Entry { game: Arc::unwrap_or_clone(played.get(index).game()?), fault: None, warnings: Vec::new() }
            }
            Self::File(file) => file.games.entry(index),
        })
    }
}
