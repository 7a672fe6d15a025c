//! What passes between the engine thread and the rest of the program.

use std::{path::PathBuf, sync::Arc, time::Duration};

use enterprise_proto::Contact;

use super::Preferences;
use crate::{
    device::{
        Command, Link, Power, Tone, View,
        lesson::{LessonView, Place},
    },
    files::{GameId, KeptGame, ReadError},
    opponent::{Opponent, uci_client},
};

#[derive(Clone, Debug, Default)]
pub struct Config {
    /// Where the state and the kept games live. Without it nothing is read or written.
    pub data_dir: Option<PathBuf>,
    /// Makes the book's choices and the weak opponents' play repeatable.
    pub seed: Option<u64>,
    /// Replaces the stored choice.
    pub opponent: Option<Opponent>,
    /// Makes this UCI engine the opponent.
    pub outside_engine: Option<PathBuf>,
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Timing {
    #[default]
    Real,
    /// Time passes only through [`Message::Advance`] and [`Message::FinishThinking`].
    Scripted,
}

/// Something for the engine thread to do. Messages are handled in the order sent.
#[derive(Clone, Debug)]
pub enum Message {
    Contact(Contact),
    Power(Power),
    Command(Command),
    /// Puts a kept game back on the board.
    Resume(GameId),
    /// Moves a kept game to the bin, unless it is on the board.
    Discard(GameId),
    /// Takes back a [`Message::Discard`] of this run.
    Restore(GameId),
    Prefer(Preferences),
    /// Lends the board to this step of a lesson. The game waits, with its clock paused.
    Teach(Place),
    EndLesson,
    /// Does nothing, but once it is handled, so is all that a board sent before.
    Sync,
    /// With [`Timing::Scripted`]: this much time passes.
    Advance(Duration),
    /// With [`Timing::Scripted`]: time passes until the computer has finished thinking.
    FinishThinking,
}

/// From a real board, on a channel of its own. It goes before any [`Message`] sent later.
#[derive(Clone, Copy, Debug)]
pub enum BoardEvent {
    Contact(Contact),
    Link(Link),
}

/// What the engine thread reports whenever something has happened.
#[derive(Debug)]
pub struct Update {
    pub snapshot: Arc<Snapshot>,
    pub tones: Vec<Tone>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug)]
pub struct Snapshot {
    /// How many messages have been handled, so that a sender can wait for its own.
    pub handled: u64,
    /// The game's device, also while a lesson has the board.
    pub view: View,
    pub lesson: Option<LessonView>,
    /// Names the game on the board, from move to move and when it is kept.
    pub game_id: GameId,
    pub preferences: Preferences,
    /// The games left behind, the latest first.
    pub kept: Arc<Vec<KeptGame>>,
    /// The games of earlier runs are still being read.
    pub is_listing: bool,
}

impl Snapshot {
    /// What the board shows.
    pub fn on_board(&self) -> &View {
        self.lesson.as_ref().map_or(&self.view, |lesson| &lesson.view)
    }
}

/// A fault that the user must be told. Play goes on in every case.
#[derive(Debug)]
pub enum Notice {
    /// The saved state could not be read, and now has another name.
    SetAside { error: ReadError, moved_to: PathBuf },
    /// The saved state could be neither read nor moved, so it is left alone. Games are still kept.
    StateLeftAlone { error: ReadError },
    /// Another copy of the program owns the saved state. This one only keeps its games.
    SecondCopy,
    /// Writing failed. It is tried again with each change, and reported once.
    CannotWrite { path: PathBuf, cause: std::io::Error },
    /// The outside engine gave no move. The game waits.
    OutsideEngine { program: PathBuf, error: uci_client::Error },
    /// Writing works again, and nothing was lost.
    WritingAgain,
    /// A kept game cannot be read. Its file is left as it is.
    UnreadableGame { error: ReadError },
    /// The file of remembered boards cannot be read, and is left as it is.
    UnreadableBoards { error: ReadError },
}
