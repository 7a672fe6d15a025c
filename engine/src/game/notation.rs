//! How pieces and moves are written.

use serde::{Deserialize, Serialize};
use shakmaty::{
    CastlingSide, Role,
    san::{San, SanPlus},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    /// As in PGN.
    English,
    /// German letters, and castling as `0-0` or `0-0-0`.
    German,
    /// German letters, and castling as `0-0a` or `0-0h`.
    Zurich,
}

impl Notation {
    pub const fn letter(self, role: Role) -> char {
        match (self, role) {
            (Self::English, _) | (_, Role::King | Role::Pawn) => role.upper_char(),
            (_, Role::Queen) => 'D',
            (_, Role::Rook) => 'T',
            (_, Role::Bishop) => 'L',
            (_, Role::Knight) => 'S',
        }
    }

    pub fn write(self, san: SanPlus) -> String {
        match (self, san.san) {
            (Self::Zurich, San::Castle(side)) => {
                let castling = if side == CastlingSide::QueenSide { "0-0a" } else { "0-0h" };
                castling.chars().chain(san.suffix.map(shakmaty::san::Suffix::char)).collect()
            }
            (Self::German, San::Castle(_)) => san.to_string().replace('O', "0"),
            _ => {
                let piece = |c: char| Role::from_char(c).filter(|_| c.is_ascii_uppercase());
                san.to_string().chars().map(|c| piece(c).map_or(c, |role| self.letter(role))).collect()
            }
        }
    }
}

/// The piece for an English or German letter, or a figurine. No letter means different pieces in the two languages.
pub fn read_piece(letter: char) -> Option<Role> {
    Some(match letter.to_ascii_uppercase() {
        'K' | '♔' | '♚' => Role::King,
        'Q' | 'D' | '♕' | '♛' => Role::Queen,
        'R' | 'T' | '♖' | '♜' => Role::Rook,
        'B' | 'L' | '♗' | '♝' => Role::Bishop,
        'N' | 'S' | '♘' | '♞' => Role::Knight,
        'P' | '♙' | '♟' => Role::Pawn,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zurich_changes_pieces_and_castling_but_no_file() {
        for (english, zurich) in [("Bbxd4+", "Lbxd4+"), ("bxa8=Q#", "bxa8=D#"), ("O-O-O+", "0-0a+"), ("O-O", "0-0h")] {
            assert_eq!(Notation::Zurich.write(english.parse().unwrap()), zurich);
            assert_eq!(Notation::English.write(english.parse().unwrap()), english);
        }
        assert_eq!(["Nf3", "O-O-O+"].map(|san| Notation::German.write(san.parse().unwrap())), ["Sf3", "0-0-0+"]);
    }
}
