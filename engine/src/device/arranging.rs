//! Walking the player through setting up the pieces, for a board that cannot see them.

use enterprise_proto::{Key, Switch};
use shakmaty::{Board, Color, Piece, Position, Role, Square};

use super::{Device, Handled, Instruction, Mode, Mover, Refusal, Remark, Tone};

/// `placed` of the board's pieces stand on their squares.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arranging {
    pub placed: usize,
}

impl Arranging {
    /// The piece to place now, if any is left.
    pub(super) fn awaited(self, board: &Board) -> Option<(Piece, Square)> {
        pieces_to_place(board).nth(self.placed)
    }

    pub(super) fn current(self, board: &Board) -> (Piece, Square) {
        self.awaited(board).expect("the walk ends with its last piece")
    }

    pub(super) fn instruction(self, board: &Board) -> Instruction {
        let (piece, square) = self.current(board);
        Instruction::Arrange { piece, square, number: self.placed + 1, of: pieces_to_place(board).count() }
    }
}

impl Device {
    /// Starts the walk where a real board has just been given a position that its player cannot know by heart.
    /// Returns whether it did.
    pub(super) fn arrange_if_needed(&mut self) -> bool {
        let has_real_pieces = self.has_board && self.settings.mover == Mover::Player;
        let is_needed = has_real_pieces && *self.game().position().board() != Board::new();
        if is_needed {
            self.arrange();
        }
        is_needed
    }

    pub(super) fn arrange(&mut self) {
        self.mode = Mode::Arranging(Arranging { placed: 0 });
        if has_all_pawns_at_home(self.board()) {
            self.remark = Some(Remark::PawnsAsUsual);
        }
    }

    /// Any key skips the rest.
    pub(super) fn press_while_arranging(&mut self, arranging: Arranging, switch: Switch) -> Handled {
        let next = Arranging { placed: arranging.placed + 1 };
        let goes_on = match switch {
            Switch::Square(square) => {
                let square = self.table.orientation.to_game(square);
                if square != arranging.current(self.board()).1 {
                    return Err(Refusal::WrongSquare(square));
                }
                next.awaited(self.board()).is_some()
            }
            Switch::Key(Key::Move) => {
                self.mode = Mode::default();
                return self.let_computer_move();
            }
            Switch::Key(_) => false,
        };
        self.sound(Tone::Press);
        if goes_on {
            self.mode = Mode::Arranging(next);
        } else {
            self.open_play();
        }
        Ok(())
    }

    pub(super) fn finish_arranging(&mut self) {
        if matches!(self.mode, Mode::Arranging(_)) {
            self.open_play();
        }
    }
}

fn has_all_pawns_at_home(board: &Board) -> bool {
    Color::ALL.into_iter().all(|color| board.by_piece(color.pawn()) == Board::new().by_piece(color.pawn()))
}

/// White's from the king down, then Black's.
fn pieces_to_place(board: &Board) -> impl Iterator<Item = (Piece, Square)> {
    let skips_pawns = has_all_pawns_at_home(board);
    let roles = move || Role::ALL.into_iter().rev().filter(move |&role| role != Role::Pawn || !skips_pawns);
    let pieces =
        [Color::White, Color::Black].into_iter().flat_map(move |color| roles().map(move |role| role.of(color)));
    pieces.flat_map(|piece| board.by_piece(piece).into_iter().map(move |square| (piece, square)))
}
