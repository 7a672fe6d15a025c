//! All game logic of the Enterprise chess computer, and the thread that runs it.

pub mod device;
pub mod files;
pub mod game;
pub mod mate;
pub mod network;
pub mod opponent;
pub mod review;
pub mod runtime;
pub mod search;
pub mod tournament;
pub mod uci;
