//! The wire protocol of an Enterprise sensory board, and the board's half of it.
//!
//! `docs/protocol.md` specifies the protocol. Nothing here allocates, reads a clock or touches hardware. A [`Board`] takes
//! contacts, received bytes and the time, and gives the [`Line`]s to send. [`Firmware`] adds the scanning of a switch and
//! lamp matrix, and needs only [`Pins`], a [`Port`] and a call every millisecond.

#![no_std]

mod blinker;
mod board;
mod debounce;
mod firmware;
mod held;
mod lamp;
mod line;
mod matrix;
mod message;
mod outbox;
mod switch;
mod time;

pub use blinker::Blinker;
pub use board::Board;
pub use firmware::{Firmware, Port};
pub use lamp::{Lamp, LampSet, Lamps};
pub use line::{Decoder, Line};
pub use matrix::{COLUMNS, Pins, ROWS};
pub use message::{BoardMessage, Event, HostMessage, VERSION};
pub use switch::{CaseSquare, Contact, Key, Switch, UnknownSwitch};
pub use time::Millis;

/// The USB product name by which the host knows a board without being told its port.
pub const USB_PRODUCT: &str = "Enterprise board";
