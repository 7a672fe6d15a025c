//! The line of plain words under the board, as a value to be translated.
//!
//! Squares are the game's, so they stay the same when the board is turned.

use enterprise_proto::Key;
use shakmaty::{Color, Piece, Rank, Role, Square};

use crate::{
    game::{BackRank, Claim, Ending, Illegal, Impossible},
    opponent::Level,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// What the last input did, or why it was refused.
    pub remark: Option<Remark>,
    pub instruction: Instruction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Refused(Refusal),
    Castled {
        king: Square,
        rook: Square,
    },
    Promoted(Role, Square),
    /// After a take-back, this piece belongs on this square again.
    PutBack(Piece, Square),
    StartPosition(BackRank),
    BoardTurned,
    Sound(bool),
    DrawDeclined,
    OutsideEngineFailed,
    PressMayBeLost,
    /// The walk leaves out pawns that all stand on their start squares.
    PawnsAsUsual,
}

/// Why an input got the error tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    EmptySquare(Square),
    OtherSidesPiece(Square),
    IllegalMove(Illegal),
    WrongSquare(Square),
    /// A move or a take-back is still to be carried out.
    Unfinished,
    Thinking,
    GameOver,
    NothingToTakeBack,
    NoMorePieces(Role),
    /// Level H has no best move so far.
    NoHint,
    NoClaim,
    NoClock,
    Drafting,
    /// The key is locked in a tournament game.
    Tournament,
    NoKindChosen,
    CannotPromoteTo(Role),
    EnteringPosition,
    NotEnteringPosition,
    Impossible(Impossible),
    /// The key has no part in this step of the lesson.
    NotInLesson,
    /// The move is legal, but the lesson asks for another.
    NotTheTask,
    /// The learner has found another square or piece than the one asked for.
    ThatIsSquare(Square),
    ThatIsPiece(Role),
    CourseEnded,
}

/// What to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    SwitchedOff,
    Saved,
    Move {
        side: Color,
        in_check: bool,
        claim: Option<Claim>,
    },
    /// After a take-back it is the computer's side's turn, and it waits.
    TakeBackOrMove,
    Selected(Piece, Square),
    Promoting {
        pawn: Square,
        to: Piece,
    },
    Thinking,
    Solving {
        max_moves: u8,
    },
    NoMate {
        max_moves: u8,
    },
    SolvingStopped,
    /// The computer's move: its first press, its second, and the third after en passant.
    Lift(Piece, Square),
    Place(Piece, Square),
    PlaceCastling {
        press: Square,
        king: Square,
        rook: Square,
    },
    PlacePromoted(Piece, Square),
    RemovePawn(Piece, Square),
    /// A take-back's presses, likewise.
    LiftBack(Piece, Square),
    PlaceBack(Piece, Square),
    RestorePawn(Piece, Square),
    GameOver(Ending),
    Level(Level),
    Pieces(Role, Rank),
    LookingForHint,
    Hint {
        piece: Piece,
        from: Square,
        to: Square,
    },
    ChooseKind {
        to_move: Color,
    },
    PlaceKind(Piece),
    Arrange {
        piece: Piece,
        square: Square,
        number: usize,
        of: usize,
    },
    /// `step` counts from 1 to 5.
    Draft {
        chooser: Color,
        role: Role,
        step: usize,
    },
    LampTest,
    SwitchTest,
    /// A lesson's tasks.
    Find(Square),
    Spot(Role),
    PressKey(Key),
    StepDone,
}

impl Instruction {
    /// The piece that the instruction is about, to be drawn beside it.
    pub const fn piece(self) -> Option<Piece> {
        match self {
            Self::Selected(piece, _)
            | Self::Promoting { to: piece, .. }
            | Self::Lift(piece, _)
            | Self::Place(piece, _)
            | Self::PlacePromoted(piece, _)
            | Self::RemovePawn(piece, _)
            | Self::LiftBack(piece, _)
            | Self::PlaceBack(piece, _)
            | Self::RestorePawn(piece, _)
            | Self::Hint { piece, .. }
            | Self::Arrange { piece, .. }
            | Self::PlaceKind(piece) => Some(piece),
            Self::Draft { role, .. } | Self::Spot(role) => Some(role.of(Color::White)),
            _ => None,
        }
    }
}
