//! Between the game and the case that it is played on.

use enterprise_proto::{CaseSquare, Key};
use serde::{Deserialize, Serialize};
use shakmaty::{Role, Square};

/// Which way round the game lies on the case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Orientation {
    #[default]
    WhiteAtBottom,
    /// The case's a1 is the game's h8.
    Turned,
}

impl Orientation {
    pub fn to_case(self, square: Square) -> CaseSquare {
        CaseSquare::from_index(self.turn(square).into())
    }

    pub fn to_game(self, square: CaseSquare) -> Square {
        self.turn(Square::new(square.index().into()))
    }

    fn turn(self, square: Square) -> Square {
        match self {
            Self::WhiteAtBottom => square,
            Self::Turned => square.rotate_180(),
        }
    }
}

/// The key that bears this piece.
pub const fn piece_key(role: Role) -> Key {
    match role {
        Role::King => Key::King,
        Role::Queen => Key::Queen,
        Role::Rook => Key::Rook,
        Role::Bishop => Key::Bishop,
        Role::Knight => Key::Knight,
        Role::Pawn => Key::Pawn,
    }
}

/// The piece that this key bears, if it is a piece key.
pub fn key_piece(key: Key) -> Option<Role> {
    Role::ALL.into_iter().find(|&role| piece_key(role) == key)
}
