//! The games left behind: a folder with a file for each, and a bin within it for those deleted.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use jiff::{Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};
use shakmaty::Color;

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

/// What a list shows of a kept game, and the way to the rest. An unknown name is empty.
#[derive(Clone, Debug)]
pub struct KeptGame {
    pub id: GameId,
    pub kept_at: Timestamp,
    pub white: String,
    pub black: String,
    pub event: String,
    pub opening: Option<Opening>,
    /// As in PGN. A game without one has the day on which it was kept.
    pub date: String,
    pub plies: usize,
    pub result: &'static str,
    place: Place,
}

#[derive(Clone, Debug)]
enum Place {
    /// It can be had whether or not the disk has taken it.
    Memory(Arc<Game>),
    File(PathBuf),
}

impl KeptGame {
    pub fn in_memory(id: GameId, kept_at: Timestamp, game: &Arc<Game>) -> Self {
        Self::new(id, kept_at, game, Place::Memory(Arc::clone(game)))
    }

    pub fn game(&self) -> Result<Arc<Game>, ReadError> {
        match &self.place {
            Place::Memory(game) => Ok(Arc::clone(game)),
            Place::File(path) => Game::read_from(path).map(Arc::new),
        }
    }

    fn new(id: GameId, kept_at: Timestamp, game: &Game, place: Place) -> Self {
        let tag = |name| game.tags.get(name).filter(|value| !value.starts_with('?')).map(str::to_owned);
        let day = || kept_at.to_zoned(TimeZone::system()).strftime("%Y.%m.%d").to_string();
        Self {
            id,
            kept_at,
            white: tag(Tags::player(Color::White)).unwrap_or_default(),
            black: tag(Tags::player(Color::Black)).unwrap_or_default(),
            event: tag("Event").unwrap_or_default(),
            opening: book::opening(game.positions()),
            date: tag(Tags::DATE).unwrap_or_else(day),
            plies: game.plies(),
            result: game.result(),
            place,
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

    pub fn write(&self, id: GameId, game: &Game) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        game.write_to(&self.path(id))
    }

    /// Moves a game to the bin, where it stays until the user removes its file.
    pub fn discard(&self, id: GameId) -> io::Result<()> {
        let bin = self.bin();
        fs::create_dir_all(&bin.folder)?;
        rename_if_there(&self.path(id), &bin.path(id))
    }

    /// Takes a game out of the bin.
    pub fn restore(&self, id: GameId) -> io::Result<()> {
        rename_if_there(&self.bin().path(id), &self.path(id))
    }

    fn bin(&self) -> Self {
        Self::new(self.folder.join("bin"))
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

/// Another copy of the program, or the user, may have moved the file already.
fn rename_if_there(from: &Path, to: &Path) -> io::Result<()> {
    if from.try_exists()? { fs::rename(from, to) } else { Ok(()) }
}

fn summarise(path: &Path) -> Result<KeptGame, ReadError> {
    let id = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok()).map(GameId);
    let id = id.ok_or_else(|| ReadFault::ForeignName.in_file(path))?;
    let modified =
        path.metadata().and_then(|file| file.modified()).map_err(|error| ReadFault::Io(error).in_file(path))?;
    let kept_at = Timestamp::try_from(modified).unwrap_or_default();
    Ok(KeptGame::new(id, kept_at, &Game::read_from(path)?, Place::File(path.to_owned())))
}
