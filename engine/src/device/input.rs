//! What goes into the device, and what comes out besides lamps.

use std::{sync::Arc, time::Duration};

use enterprise_proto::Contact;
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Piece, Setup, Square};

use super::{Plan, SearchId, Settings};
use crate::{files::GameId, game::Game, opponent::Report};

/// The time, which the device is always told and never looks up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Monotonic, from any origin.
    pub elapsed: Duration,
    pub date: jiff::civil::Date,
}

#[derive(Clone, Debug)]
pub enum Input {
    Contact(Contact),
    Power(Power),
    Link(Link),
    Command(Command),
    /// A search has a new best move.
    Progress(SearchId, Report),
    /// A search has ended, with its move if it found one.
    Finished(SearchId, Option<Report>),
    /// Nothing but time has passed.
    Tick,
}

/// The three positions of the slide switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Power {
    Off,
    On,
    Save,
}

/// News of a real board's cable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Attached,
    Detached,
    PressMayBeLost,
}

/// What no board can say. Moves always arrive as presses.
#[derive(Clone, Debug)]
pub enum Command {
    Configure(Settings),
    /// As the NEW GAME key, but also where that key has another job or is locked.
    NewGame,
    Start(Plan),
    Clock(ClockCommand),
    /// A new game from this position. The computer waits.
    StartFrom(Chess),
    /// Goes on with a game from a file or, with its id, one that was kept. The computer waits.
    Load(Arc<Game>, Option<GameId>),
    /// Has the lamps walk the player through setting up the pieces.
    Arrange,
    SkipArranging,
    /// Leads through as many take-backs as reach the player's last turn.
    Undo,
    /// Goes on from the position after this many moves. The later ones stay as a side line.
    PlayFrom(usize),
    Resign(Color),
    /// Ends the game as a draw, unless the computer plays and thinks that it stands better.
    OfferDraw,
    ClaimDraw,
    /// Changes the position that is being entered.
    Edit(Edit),
}

impl Command {
    /// The others are about the settings or the real pieces, and so make sense within a lesson too.
    pub const fn is_about_a_game(&self) -> bool {
        !matches!(self, Self::Configure(_) | Self::Arrange | Self::SkipArranging)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum ClockCommand {
    Start,
    Pause,
    /// Sets the time that a side has left.
    Correct(Color, Duration),
}

#[derive(Clone, Debug)]
pub enum Edit {
    Put(Square, Option<Piece>),
    /// The side to move, which is also the lit colour.
    Turn(Color),
    /// Allows or forbids castling with the rook on this square.
    Castling(Square, bool),
    /// Replaces everything, as from a FEN.
    Replace(Setup),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Tone(Tone),
    /// This game has left the board and must be kept: in place of its earlier copy, if it has an id.
    Keep(Arc<Game>, Option<GameId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Start,
    Press,
    /// The computer has chosen its move.
    Move,
    Error,
    End,
}

impl Tone {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Press => "press",
            Self::Move => "move",
            Self::Error => "error",
            Self::End => "end",
        }
    }
}
