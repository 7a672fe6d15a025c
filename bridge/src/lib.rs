//! The host's half of the Enterprise board protocol, which `docs/protocol.md` specifies.
//!
//! [`Host`] is a state machine over bytes and the caller's time, for a board on any link. [`VirtualBoard`] joins one to
//! the firmware's half in memory, for the board in the window, and [`Link`] runs one on a serial port.

mod check;
mod host;
mod known;
mod report;
mod serial;
mod virtual_board;
mod wiring;

pub use check::{Check, Finding, Question, Reply};
pub use host::{Host, Output};
pub use known::{BoardId, Fitted, KnownBoards, Profile};
pub use report::{Interruption, Report};
pub use serial::{Choice, Fault, LampSwitch, Link, LinkEvent, Port, Status, WireLine};
pub use virtual_board::VirtualBoard;
pub use wiring::Wiring;
