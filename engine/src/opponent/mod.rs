//! Who the computer plays as, and how it finds a move.

pub mod book;
mod handicap;
mod kind;
mod level;
mod outside;
mod thinker;
pub mod uci_client;

pub(crate) use self::handicap::Handicap;
pub use self::{
    kind::{Opponent, UnknownOpponent},
    level::{Level, UnknownLevel},
    outside::Outside,
    thinker::{Request, Task, Thinker},
};
pub use crate::search::{Report, Score};
