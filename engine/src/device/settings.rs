//! What the player chooses that outlasts a game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::opponent::{Level, Opponent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub level: Level,
    pub sound: bool,
    pub opponent: Rival,
    /// A weak opponent does not sit out the level's time.
    pub reply_at_once: bool,
    /// The longest mate, in moves, that level H looks for.
    pub mate_moves: u8,
    pub mover: Mover,
}

/// Who plays the computer's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rival {
    Own(Opponent),
    /// A UCI engine. Which one is the runtime's business.
    Outside,
}

/// Who carries out the computer's moves and the take-backs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mover {
    #[default]
    Window,
    Player,
}

impl Settings {
    pub const MATE_MOVES: RangeInclusive<u8> = 1..=12;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::default(),
            sound: true,
            opponent: Rival::Own(Opponent::default()),
            reply_at_once: false,
            mate_moves: 4,
            mover: Mover::default(),
        }
    }
}
