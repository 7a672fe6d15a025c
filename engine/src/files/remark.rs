//! What there is to say about one game of a file.

use super::MoveError;
use crate::game::{BackRankError, FenError};

/// Why a game could not be read to its end.
pub type GameFault = Remark<FaultCause>;

/// Something in a game that was mended or left aside. The game is still read whole.
pub type GameWarning = Remark<WarningCause>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark<Cause> {
    /// The game's number in its file, from 1.
    pub game: usize,
    /// The line of the file, from 1.
    pub line: usize,
    /// The text in question, shortened if it is long.
    pub word: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultCause {
    Move(MoveError),
    Fen(FenError),
    BackRank(BackRankError),
    /// A second start position that differs from the first.
    TwoStarts,
    OtherVariant,
    BrokenTag,
    /// What follows an EPD position is not an operation.
    BrokenOperation,
    UnclosedComment,
    UnclosedVariation,
    /// A bracket or a glyph that has no move to belong to.
    Misplaced,
    Beyond(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarningCause {
    /// Text outside any game, such as a title.
    SkippedText,
    CastlingRightsDropped,
    EnPassantDropped,
    /// A position that does not say whose move it is. White is taken to move.
    NoSideToMove,
    /// A tag that comes again with another value. The later one holds.
    RepeatedTag,
    /// A move number that is out of step, as when a line of a score sheet is missing.
    MoveNumber {
        expected: u32,
    },
    /// A semicolon turns the rest of its line into a comment, and here that looks like moves.
    MovesInComment,
    /// The result after the moves is not the one in the tags, which holds.
    TwoResults,
    /// The recorded result, which holds, is not that of the mate or stalemate on the board.
    ResultAgainstBoard,
    /// A result that PGN cannot express, such as `0-0`. It is kept in a tag.
    OtherResult,
}

/// What one game may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Tags,
    /// Each side's moves, with those in variations.
    Moves,
    /// Variations inside one another.
    Nesting,
    /// Variations on one move.
    Alternatives,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Moves => 100_000,
            Self::Tags | Self::Nesting | Self::Alternatives => 1_000,
        }
    }
}
