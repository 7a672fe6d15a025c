//! What the whole-system tests share.

mod player;
pub mod scenario;

pub use player::Player;
