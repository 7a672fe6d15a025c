//! What the whole-system tests share.

mod player;
#[cfg(unix)]
mod pty_board;
pub mod scenario;

pub use player::Player;
#[cfg(unix)]
pub use pty_board::PtyBoard;

/// Far longer than anything takes, also on a loaded machine.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(20);
