//! The games left behind: a folder with a file for each.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color};

use super::{ReadError, ReadFault, Versioned};
use crate::{
    game::{Game, Tags},
    opponent::book::{self, Opening},
};

/// Names a kept game, and its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(u64);

impl GameId {
    /// The time in microseconds, so that runs and copies of the program need not agree on a counter.
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        NEXT.fetch_max(Timestamp::now().as_microsecond().unsigned_abs(), Ordering::Relaxed);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// What a list shows of a kept game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    pub id: GameId,
    pub kept_at: Timestamp,
    pub white: Option<String>,
    pub black: Option<String>,
    pub plies: usize,
    pub result: &'static str,
    pub opening: Option<Opening>,
    pub position: Chess,
}

impl KeptGame {
    pub fn new(id: GameId, kept_at: Timestamp, game: &Game) -> Self {
        let name = |side| game.tags.get(Tags::player(side)).map(str::to_owned);
        Self {
            id,
            kept_at,
            white: name(Color::White),
            black: name(Color::Black),
            plies: game.plies(),
            result: game.result(),
            opening: book::opening(game.positions()),
            position: game.position().clone(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Shelf {
    folder: PathBuf,
}

impl Shelf {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn path(&self, id: GameId) -> PathBuf {
        self.folder.join(format!("{}.ron", id.0))
    }

    pub fn read(&self, id: GameId) -> Result<Game, ReadError> {
        Game::read_from(&self.path(id))
    }

    pub fn write(&self, id: GameId, game: &Game) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        game.write_to(&self.path(id))
    }

    /// Reads every game on the shelf.
    pub fn list(&self) -> Vec<Result<KeptGame, ReadError>> {
        let paths = fs::read_dir(&self.folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let paths: Vec<PathBuf> = match paths {
            Ok(paths) => paths,
            Err(_) if !self.folder.is_dir() => Vec::new(),
            Err(error) => return vec![Err(ReadFault::Io(error).in_file(&self.folder))],
        };
        let games = paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "ron"));
        games.map(|path| summarise(path)).collect()
    }
}

fn summarise(path: &Path) -> Result<KeptGame, ReadError> {
    let id = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok()).map(GameId);
    let id = id.ok_or_else(|| ReadFault::ForeignName.in_file(path))?;
    let modified =
        path.metadata().and_then(|file| file.modified()).map_err(|error| ReadFault::Io(error).in_file(path))?;
    Ok(KeptGame::new(id, Timestamp::try_from(modified).unwrap_or_default(), &Game::read_from(path)?))
}
