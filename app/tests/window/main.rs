//! The window as a person uses it, through its accessible names, with no display.

mod files;
mod games;
mod keyboard;
mod layout;
#[cfg(unix)]
mod link;
mod mouse;
mod panel;
mod replay;
mod set_up;
mod solve;
mod tournament;
mod user;
mod zurich;
