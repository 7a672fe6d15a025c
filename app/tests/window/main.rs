//! The window as a person uses it, through its accessible names, with no display.

mod files;
mod games;
mod keyboard;
mod language;
mod layout;
mod learn;
#[cfg(unix)]
mod link;
mod mouse;
mod panel;
mod replay;
mod review;
mod set_up;
mod solve;
mod tournament;
mod user;
mod zurich;
