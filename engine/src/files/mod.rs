//! Reading and writing: moves as people type them, our own versioned files, and the shelf of kept games.

mod error;
mod notation;
mod shelf;
mod spelt;
mod text;
mod versioned;

use std::{io, path::Path};

pub use error::{ReadError, ReadFault};
pub use notation::{MoveError, read_move};
pub use shelf::{GameId, KeptGame, Shelf};
pub(crate) use spelt::Spelt;
pub use text::write_atomically;
pub use versioned::Versioned;

use crate::game::Game;

impl Versioned for Game {
    const FORMAT: &str = "enterprise-game";
    const VERSION: u32 = 1;
    const LINE_DEPTH: usize = 3;
}

pub fn open_game(path: &Path) -> Result<Game, ReadError> {
    Game::read_from(path)
}

/// Replaces the file in one step, so that a failure leaves the old one whole.
pub fn save_game(path: &Path, game: &Game) -> io::Result<()> {
    game.write_to(path)
}
