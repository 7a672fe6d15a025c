//! One labelled position, and its 32 bytes.

use anyhow::{Context, Result, bail, ensure};
use shakmaty::{Bitboard, Board, Color, KnownOutcome, Role};

const BLACK_PIECE: u8 = 8;

/// A quiet position with its labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// At most 32 pieces.
    pub board: Board,
    pub turn: Color,
    /// In the teacher's centipawns, for the side to move.
    pub score: i16,
    pub outcome: KnownOutcome,
    /// The game that the position comes from. Positions of one game resemble each other, so hold out whole games.
    pub game: u32,
}

impl Record {
    pub const SIZE: usize = 32;

    pub fn to_bytes(&self) -> [u8; Self::SIZE] {
        let pieces = self.board.iter().rev().fold(0, |pieces, (_, piece)| {
            pieces << 4 | u128::from(u8::from(piece.role) | piece.color.fold_wb(0, BLACK_PIECE))
        });
        let mut bytes = [0; Self::SIZE];
        bytes[..8].copy_from_slice(&self.board.occupied().0.to_le_bytes());
        bytes[8..24].copy_from_slice(&pieces.to_le_bytes());
        bytes[24..26].copy_from_slice(&self.score.to_le_bytes());
        bytes[26] = self.turn.fold_wb(0, 1);
        bytes[27] = self.outcome.winner().map_or(1, |winner| winner.fold_wb(2, 0));
        bytes[28..].copy_from_slice(&self.game.to_le_bytes());
        bytes
    }

    pub fn from_bytes(bytes: &[u8; Self::SIZE]) -> Result<Self> {
        let occupied = Bitboard(u64::from_le_bytes(bytes[..8].try_into()?));
        let mut pieces = u128::from_le_bytes(bytes[8..24].try_into()?);
        let mut board = Board::empty();
        for square in occupied {
            let code = pieces as u8 & 0xf;
            let role = Role::try_from(code & !BLACK_PIECE).ok().with_context(|| format!("no piece on {square}"))?;
            board.set_piece_at(square, role.of(Color::from_black(code & BLACK_PIECE != 0)));
            pieces >>= 4;
        }
        ensure!(Color::ALL.iter().all(|&color| board.king_of(color).is_some()), "each side needs one king");
        let turn = match bytes[26] {
            0 => Color::White,
            1 => Color::Black,
            other => bail!("{other} is no side to move"),
        };
        let outcome = KnownOutcome::from_winner(match bytes[27] {
            0 => Some(Color::Black),
            1 => None,
            2 => Some(Color::White),
            other => bail!("{other} is no result"),
        });
        let score = i16::from_le_bytes(bytes[24..26].try_into()?);
        let game = u32::from_le_bytes(bytes[28..].try_into()?);
        Ok(Self { board, turn, score, outcome, game })
    }
}
