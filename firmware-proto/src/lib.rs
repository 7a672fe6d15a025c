//! The wire protocol of an Enterprise sensory board, and the board's half of it.

#![no_std]

mod lamp;
mod switch;

pub use lamp::{Lamp, LampSet, Lamps};
pub use switch::{CaseSquare, Key, Switch, UnknownSwitch};
