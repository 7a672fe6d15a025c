//! Reading and writing: games as people and other programs write them, our own versioned files, and the shelf of kept games.

mod collection;
mod document;
mod error;
mod escape;
mod notation;
mod posed;
mod read;
mod remark;
mod save;
mod shelf;
mod spelt;
mod text;
mod versioned;
mod vocabulary;
mod write;

use std::path::Path;

pub use collection::{Collection, Summary};
pub use document::{Converted, Document};
pub use error::{ReadError, ReadFault};
pub use notation::{MoveError, objection_to, read_move};
pub use posed::{Posed, Stated, UnreadableLength};
pub use read::Entry;
pub(crate) use read::split_command;
pub use remark::{FaultCause, GameFault, GameWarning, Limit, Remark, WarningCause};
pub use save::{Saved, SavedHow, is_saved_as_pgn, save_game};
pub use shelf::{GameId, KeptGame, Shelf};
pub(crate) use spelt::Spelt;
pub use text::write_atomically;
pub use versioned::Versioned;
pub use write::{Format, write_pgn};

use crate::game::Game;

impl Versioned for Game {
    const FORMAT: &str = "enterprise-game";
    const VERSION: u32 = 1;
    const LINE_DEPTH: usize = 3;
}

/// A small text file of any kind, in whatever encoding it was saved.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String, ReadError> {
    text::read(path, limit_mib).map_err(|fault| fault.in_file(path))
}
