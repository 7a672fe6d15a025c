//! All game logic of the Enterprise chess computer, and the thread that runs it.

pub mod mate;
pub mod opponent;
pub mod search;
