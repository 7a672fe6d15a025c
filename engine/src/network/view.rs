use shakmaty::{Board, Color, File, Piece, Square};

/// The feature that every position has.
pub const BIAS: u16 = 6 * 2 * 64;
/// One for each piece on each square, and the [`BIAS`].
pub const FEATURES: usize = BIAS as usize + 1;

const OTHER_COLOUR: u16 = 0b1_000_000;
const OTHER_RANK: u16 = 0b111_000;
const OTHER_FILE: u16 = 0b111;

/// How one side sees the board: as White, with its king on the queenside. The network so learns each pattern once for
/// both colours and both wings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View(u16);

impl View {
    pub fn of(board: &Board, side: Color) -> Self {
        let mirrored = board.king_of(side).is_some_and(|king| king.file() >= File::E);
        Self(side.fold_wb(0, OTHER_COLOUR | OTHER_RANK) | if mirrored { OTHER_FILE } else { 0 })
    }

    pub fn feature(self, piece: Piece, square: Square) -> u16 {
        self.turn((u16::from(piece.role) - 1) << 7 | piece.color.fold_wb(0, OTHER_COLOUR) | u16::from(square))
    }

    /// What a piece's feature in the default view is in this one.
    pub const fn turn(self, feature: u16) -> u16 {
        feature ^ self.0
    }
}
