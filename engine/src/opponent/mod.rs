//! Who the computer plays as, and how it finds a move.

mod kind;
mod thinker;

pub use self::{
    kind::{Opponent, UnknownOpponent},
    thinker::{Request, Task, Thinker},
};
pub use crate::search::{Report, Score};
