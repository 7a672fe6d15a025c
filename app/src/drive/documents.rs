//! `load` and `save`, and the memory of which files hold the game on the board.

use std::{
    collections::HashMap,
    io::ErrorKind,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use enterprise_engine::{
    files::{Collection, Entry, ReadError, is_saved_as_pgn, save_game},
    game::Game,
};
use shakmaty::Chess;

use crate::text::Text;

#[derive(Default)]
pub(super) struct Documents {
    /// The present game's text in each file that it came from or went to.
    sources: HashMap<PathBuf, String>,
    /// The game's start and the size of its tree when last seen.
    seen: (Chess, usize),
}

fn open(path: &Path) -> Result<Collection, ReadError> {
    Ok(Collection::open(path, &mut |_| ControlFlow::Continue(()))?.expect("nothing broke it off"))
}

fn key(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn outline(game: &Game) -> (Chess, usize) {
    (game.start().clone(), game.tree().preorder().count())
}

impl Documents {
    /// The file's first game. Warnings go to standard error.
    pub(super) fn load(&mut self, path: &Path, text: &Text) -> Result<Game, String> {
        let games = open(path).map_err(|error| text.read_error(&error))?;
        let Entry { game, fault, warnings } = games.entry(0);
        if let Some(fault) = fault {
            return Err(text.game_fault(&fault));
        }
        warnings.iter().for_each(|warning| eprintln!("{}", text.game_warning(warning)));
        if games.len() > 1 {
            eprintln!("{}", text.format("load-first-only", &[("count", games.len().into())]));
        }
        *self = Self { sources: [(key(path), games.source(0).to_owned())].into(), seen: outline(&game) };
        Ok(game)
    }

    pub(super) fn save(&mut self, path: &Path, game: &Game, text: &Text) -> Result<(), String> {
        let holds_one_game = || path.is_file() && open(path).is_ok_and(|games| games.len() == 1);
        let overwrite = !is_saved_as_pgn(path) && holds_one_game();
        let replaces = self.sources.get(&key(path)).map(String::as_str);
        let saved = save_game(path, game, replaces, overwrite).map_err(|cause| match cause.kind() {
            ErrorKind::AlreadyExists => {
                text.format("save-would-replace", &[("path", path.display().to_string().into())])
            }
            _ => format!("{}: {cause}", path.display()),
        })?;
        self.sources.insert(key(path), saved.text);
        self.seen = outline(game);
        Ok(())
    }

    /// Notices when the keys have begun another game, which must not replace this one. A game's tree only grows.
    pub(super) fn follow(&mut self, game: &Game) {
        if !self.sources.is_empty() {
            let now = outline(game);
            if now.0 != self.seen.0 || now.1 < self.seen.1 {
                self.forget();
            }
            self.seen = now;
        }
    }

    pub(super) fn forget(&mut self) {
        self.sources.clear();
    }
}
