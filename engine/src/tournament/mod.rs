//! A club tournament of two-game pairings: entries, pairing, results, standings and the play-off.
//!
//! An [`Event`] changes only through a [`Change`], and its [`EventFile`] is the list of those.

mod berger;
mod change;
mod draw;
mod entry_list;
mod event;
mod file;
mod fixture;
mod history;
mod pairing;
mod points;
mod standings;
mod swiss;
mod title;
mod trf;

pub use change::{Change, Refusal};
pub use draw::{CannotPair, Draw, Objection};
pub use entry_list::{EntryFault, EntryList, EntryListError};
pub use event::{Details, Entry, Event, Format, Player, PlayerId, Round, SitOut, System};
pub use file::{DeskError, EventFile};
pub use fixture::{Fixture, FixtureStart};
pub use history::Attendance;
pub use pairing::{Agreement, GameRef, GameResult, Leg, Pairing, PairingRef, Record, Stage};
pub use points::Points;
pub use standings::{Standing, TieBreak};
pub use title::Title;
