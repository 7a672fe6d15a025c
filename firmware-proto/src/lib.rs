//! The wire protocol of an Enterprise sensory board, and the board's half of it.
//!
//! `docs/protocol.md` specifies the protocol. Nothing here allocates, reads a clock or touches a port: firmware hands
//! a [`Board`] its contacts, the bytes it received and the time, and sends the [`Line`]s that come out.

#![no_std]

mod blinker;
mod board;
mod held;
mod lamp;
mod line;
mod message;
mod outbox;
mod switch;
mod time;

pub use blinker::Blinker;
pub use board::Board;
pub use lamp::{Lamp, LampSet, Lamps};
pub use line::{Decoder, Line};
pub use message::{BoardMessage, Event, HostMessage, VERSION};
pub use switch::{CaseSquare, Contact, Key, Switch, UnknownSwitch};
pub use time::Millis;

/// The USB product name by which the host knows a board without being told its port.
pub const USB_PRODUCT: &str = "Enterprise board";
