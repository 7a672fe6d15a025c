//! What is remembered of boards from one run to the next.

use std::collections::BTreeMap;

use enterprise_proto::{Key, Lamp, LampSet};
use serde::{Deserialize, Serialize};

use crate::{Port, Wiring};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownBoards {
    /// The board that answered last, which is connected to without asking.
    pub last: Option<BoardId>,
    pub profiles: BTreeMap<BoardId, Profile>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum BoardId {
    Usb { vendor: u16, product: u16, serial_number: Option<String> },
    Path(String),
}

impl BoardId {
    pub fn of(port: &Port) -> Self {
        match &port.usb {
            Some(usb) => Self::Usb { vendor: usb.vid, product: usb.pid, serial_number: usb.serial_number.clone() },
            None => Self::Path(port.name.clone()),
        }
    }

    /// Without a serial number, a board cannot be told from a 3D printer with the same USB chip.
    pub fn is_unique(&self) -> bool {
        matches!(self, Self::Usb { serial_number: Some(number), .. } if !number.trim_matches(['0', ' ']).is_empty())
    }
}

/// What the board check has learnt about a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub squares: Wiring,
    pub lamps: Wiring,
    pub fitted: Option<Fitted>,
}

/// Which of the optional keys and lamps a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fitted {
    /// A bit for each of `Key::ALL`.
    keys: u16,
    /// The protocol's lamp bits.
    lamps: u32,
}

impl Fitted {
    pub fn new(keys: impl IntoIterator<Item = Key>, lamps: impl IntoIterator<Item = Lamp>) -> Self {
        Self {
            keys: keys.into_iter().fold(0, |bits, key| bits | 1 << key as u16),
            lamps: lamps.into_iter().fold(LampSet::EMPTY, |set, lamp| set | lamp).bits(),
        }
    }

    pub fn everything() -> Self {
        Self::new(Key::ALL, Lamp::all())
    }

    pub fn keys(self) -> impl Iterator<Item = Key> {
        Key::ALL.into_iter().filter(move |&key| self.keys & 1 << key as u16 != 0)
    }

    pub fn lamps(self) -> impl Iterator<Item = Lamp> {
        LampSet::from_bits(self.lamps).iter()
    }
}
