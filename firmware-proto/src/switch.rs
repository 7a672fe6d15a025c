//! What can be pressed: 64 squares and 14 keys.

use core::{fmt, str::FromStr};

/// A square as it is printed on the case, whichever way the game is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CaseSquare(u8);

impl CaseSquare {
    /// The square on `file` and `rank`, both counted from 0, if the board has one there.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self(rank * 8 + file)) } else { None }
    }

    /// The square with this index: 0 is a1, 1 is b1 and 63 is h8. Higher bits are ignored.
    pub const fn from_index(index: u8) -> Self {
        Self(index % 64)
    }

    pub const fn index(self) -> u8 {
        self.0
    }

    /// 0 for the a-file, up to 7.
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// 0 for rank 1, up to 7.
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..64).map(Self)
    }
}

impl fmt::Display for CaseSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), char::from(b'1' + self.rank()))
    }
}

/// One of the 14 keys beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Key {
    NewGame,
    TakeBack,
    EnterPos,
    MultiMove,
    Hint,
    /// SOUND/COLOUR.
    Sound,
    Level,
    Move,
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

impl Key {
    pub const ALL: [Self; 14] = [
        Self::NewGame,
        Self::TakeBack,
        Self::EnterPos,
        Self::MultiMove,
        Self::Hint,
        Self::Sound,
        Self::Level,
        Self::Move,
        Self::King,
        Self::Queen,
        Self::Rook,
        Self::Bishop,
        Self::Knight,
        Self::Pawn,
    ];

    /// The key's name on the wire.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NewGame => "new-game",
            Self::TakeBack => "take-back",
            Self::EnterPos => "enter-pos",
            Self::MultiMove => "multi-move",
            Self::Hint => "hint",
            Self::Sound => "sound",
            Self::Level => "level",
            Self::Move => "move",
            Self::King => "king",
            Self::Queen => "queen",
            Self::Rook => "rook",
            Self::Bishop => "bishop",
            Self::Knight => "knight",
            Self::Pawn => "pawn",
        }
    }
}

/// Anything on the board that closes a contact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Switch {
    Square(CaseSquare),
    Key(Key),
}

impl From<CaseSquare> for Switch {
    fn from(square: CaseSquare) -> Self {
        Self::Square(square)
    }
}

impl From<Key> for Switch {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(square) => square.fmt(f),
            Self::Key(key) => f.write_str(key.name()),
        }
    }
}

/// A switch closes or opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contact {
    Down(Switch),
    Up(Switch),
}

/// The text names neither a square nor a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownSwitch;

impl FromStr for Switch {
    type Err = UnknownSwitch;

    fn from_str(name: &str) -> Result<Self, UnknownSwitch> {
        match *name.as_bytes() {
            [file, rank] => CaseSquare::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')).map(Self::Square),
            _ => Key::ALL.into_iter().find(|key| key.name() == name).map(Self::Key),
        }
        .ok_or(UnknownSwitch)
    }
}
