//! The host's half of the Enterprise board protocol, which `docs/protocol.md` specifies.
//!
//! [`Host`] is a state machine over bytes and the caller's time, for a board on any link. [`VirtualBoard`] joins one to
//! the firmware's half in memory, for the board in the window.

mod host;
mod report;
mod virtual_board;

pub use host::{Host, Output};
pub use report::{Interruption, Report};
pub use virtual_board::VirtualBoard;
