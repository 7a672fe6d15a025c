//! What can be saved, and how each kind gets into its file.

use std::{
    io,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use enterprise_engine::{
    files::{GameId, Saved, SavedHow, save_game, write_atomically, write_pgn},
    game::Game,
};

use super::canonical;
use crate::{text::Text, window::games::Listing};

/// Adding to a file reads it first, so two saves at once could drop each other's game.
static WRITING: Mutex<()> = Mutex::new(());

/// Something to be saved.
#[derive(Clone)]
pub(in crate::window) struct Document {
    content: Content,
    /// The file name to suggest, without its extension.
    name: String,
    /// What a file dialog calls such files.
    pub(super) kind: String,
    pub(super) extension: &'static str,
}

#[derive(Clone)]
enum Content {
    Text(Arc<str>),
    Game(Arc<Game>, Option<Homes>),
    Games(Arc<Listing>),
}

/// The files that hold one game, each with the game's text there. The latest is last.
#[derive(Clone)]
pub(in crate::window) struct Homes {
    pub game: GameId,
    texts: Vec<(PathBuf, String)>,
}

impl Homes {
    pub(in crate::window) const fn of(game: GameId) -> Self {
        Self { game, texts: Vec::new() }
    }

    /// `path` must be [`canonical`].
    pub(in crate::window) fn add(&mut self, path: PathBuf, text: String) {
        self.texts.retain(|(other, _)| *other != path);
        self.texts.push((path, text));
    }

    fn text_in(&self, path: &Path) -> Option<&str> {
        let path = canonical(path);
        self.texts.iter().find(|(home, _)| *home == path).map(|(_, text)| text.as_str())
    }
}

pub(in crate::window) enum Written {
    Text,
    /// With the game's id, if it was on the board.
    Game(Saved, Option<GameId>),
    Games {
        count: usize,
        faulty: usize,
    },
}

impl Document {
    /// Any ready-made text. `kind` is what a file dialog calls such files.
    pub(in crate::window) fn text(content: String, name: String, kind: String, extension: &'static str) -> Self {
        Self { content: Content::Text(content.into()), name, kind, extension }
    }

    pub(in crate::window) fn page(html: String, name: String, text: &Text) -> Self {
        Self::text(html, name, text.get("page-kind"), "html")
    }

    /// In one of its `homes` the game takes its own place. Any other PGN file gets it at the end.
    pub(in crate::window) fn game(game: Arc<Game>, homes: Option<Homes>, text: &Text) -> Self {
        Self::pgn(Content::Game(game, homes), "save-name-game", text)
    }

    pub(in crate::window) fn games(listing: Arc<Listing>, text: &Text) -> Self {
        Self::pgn(Content::Games(listing), "save-name-games", text)
    }

    fn pgn(content: Content, name: &str, text: &Text) -> Self {
        Self { content, name: text.get(name), kind: text.get("file-kind-pgn"), extension: "pgn" }
    }

    pub(super) const fn holds_games(&self) -> bool {
        !matches!(self.content, Content::Text(_))
    }

    /// The PGN file that a game was last in, or else a bare name.
    pub(super) fn suggestion(&self) -> PathBuf {
        let home = match &self.content {
            Content::Game(_, Some(homes)) => homes.texts.last().map(|(path, _)| path),
            _ => None,
        };
        let is_pgn = |path: &&PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(self.extension));
        home.filter(is_pgn).cloned().unwrap_or_else(|| format!("{}.{}", self.name, self.extension).into())
    }

    pub(super) fn with_extension(&self, mut path: PathBuf) -> PathBuf {
        if path.extension().is_none() && !path.is_dir() {
            path.set_extension(self.extension);
        }
        path
    }

    /// Nothing, if it was cancelled. Unless `replace`, it fails with `AlreadyExists` rather than lose anything.
    pub(super) fn write(
        &self,
        path: &Path,
        replace: bool,
        progress: &mut dyn FnMut(f32) -> ControlFlow<()>,
    ) -> io::Result<Option<Written>> {
        let _alone = WRITING.lock();
        match &self.content {
            Content::Game(game, homes) => {
                let saved = save_game(path, game, homes.as_ref().and_then(|homes| homes.text_in(path)), replace)?;
                // What takes the place of a whole file is a new file to its user.
                let saved = if replace { Saved { how: SavedHow::Created, ..saved } } else { saved };
                Ok(Some(Written::Game(saved, homes.as_ref().map(|homes| homes.game))))
            }
            _ if !replace && path.is_file() => Err(io::ErrorKind::AlreadyExists.into()),
            Content::Text(text) => write_atomically(path, text.as_bytes()).map(|()| Some(Written::Text)),
            Content::Games(listing) => {
                let (mut pgn, mut faulty, count) = (String::new(), 0, listing.rows.len());
                for (done, &index) in listing.rows.iter().enumerate() {
                    if progress(done as f32 / count as f32).is_break() {
                        return Ok(None);
                    }
                    let entry = listing.source.entry(index).map_err(io::Error::other)?;
                    faulty += usize::from(entry.fault.is_some());
                    pgn.extend([write_pgn(&entry.game).as_str(), "\n"]);
                }
                write_atomically(path, pgn.as_bytes()).map(|()| Some(Written::Games { count, faulty }))
            }
        }
    }
}
