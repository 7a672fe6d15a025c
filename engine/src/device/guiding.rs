//! Showing the computer's move or a take-back, a square at a time (rules 5 to 8 and 17).

use enterprise_proto::Switch;
use serde::{Deserialize, Serialize};
use shakmaty::{Move, Piece, Position, Role, Square};

use super::{
    Device, Handled, Instruction, Mode, Refusal, Remark, Tone,
    presses::{self, Castling},
    table::Actor,
};
use crate::game::Game;

#[derive(Clone, Copy, Debug)]
pub(super) struct Guiding {
    pub errand: Errand,
    pub chess_move: Move,
    pub step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Errand {
    ComputersMove,
    TakeBack(Reach),
}

/// How far a take-back goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Reach {
    OneMove,
    PlayersTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Step {
    Lift,
    Place,
    /// Only after en passant.
    PassedPawn,
}

impl Guiding {
    pub(super) fn computers_move(chess_move: Move) -> Self {
        Self { errand: Errand::ComputersMove, chess_move, step: Step::Lift }
    }

    pub(super) fn awaited(self, game: &Game) -> Square {
        let [lift, place] = match self.errand {
            Errand::ComputersMove => presses::shown(self.chess_move, game.rules().variant),
            Errand::TakeBack(_) => presses::taken_back(self.chess_move),
        };
        match self.step {
            Step::Lift => lift,
            Step::Place => place,
            Step::PassedPawn => presses::passed_pawn(self.chess_move).expect("only en passant has this step"),
        }
    }

    pub(super) fn instruction(self, game: &Game) -> Instruction {
        let square = self.awaited(game);
        let turn = game.position().turn();
        let Self { chess_move, .. } = self;
        match (self.errand, self.step) {
            (Errand::ComputersMove, Step::Lift) => Instruction::Lift(chess_move.role().of(turn), square),
            (Errand::ComputersMove, Step::Place) => match (Castling::of(chess_move), chess_move.promotion()) {
                (Some(castling), _) => {
                    Instruction::PlaceCastling { press: square, king: castling.king_to, rook: castling.rook_to }
                }
                (_, Some(role)) => Instruction::PlacePromoted(role.of(turn), square),
                _ => Instruction::Place(chess_move.role().of(turn), square),
            },
            (Errand::ComputersMove, Step::PassedPawn) => Instruction::RemovePawn(Role::Pawn.of(!turn), square),
            (Errand::TakeBack(_), Step::Lift) => Instruction::LiftBack(self.piece_to_lift_back(game), square),
            (Errand::TakeBack(_), Step::Place) => {
                let lifted = self.piece_to_lift_back(game);
                let role = if chess_move.is_promotion() { Role::Pawn } else { lifted.role };
                Instruction::PlaceBack(role.of(lifted.color), square)
            }
            (Errand::TakeBack(_), Step::PassedPawn) => Instruction::RestorePawn(Role::Pawn.of(turn), square),
        }
    }

    fn piece_to_lift_back(self, game: &Game) -> Piece {
        let [square, _] = presses::taken_back(self.chess_move);
        game.position().board().piece_at(square).expect("the last move left a piece there")
    }

    fn next_step(self) -> Option<Step> {
        match self.step {
            Step::Lift => Some(Step::Place),
            Step::Place if self.chess_move.is_en_passant() => Some(Step::PassedPawn),
            Step::Place | Step::PassedPawn => None,
        }
    }
}

impl Device {
    pub(super) fn press_while_guiding(&mut self, guiding: Guiding, switch: Switch) -> Handled {
        let Switch::Square(square) = switch else { return Err(Refusal::Unfinished) };
        let square = self.table.orientation.to_game(square);
        if square != guiding.awaited(self.game()) {
            return Err(Refusal::WrongSquare(square));
        }
        self.sound(Tone::Press);
        match (guiding.next_step(), guiding.errand) {
            (Some(step), _) => self.mode = Mode::Guiding(Guiding { step, ..guiding }),
            (None, Errand::ComputersMove) => {
                self.mode = Mode::default();
                self.make_move(guiding.chess_move, Actor::Computer);
                self.ponder();
            }
            (None, Errand::TakeBack(reach)) => {
                self.remark = left_to_put_back(guiding.chess_move, self.game());
                self.finish_take_back(reach);
            }
        }
        Ok(())
    }

    pub(super) fn begin_take_back(&mut self, reach: Reach) -> Handled {
        if self.game().plies() == 0 {
            return Err(Refusal::NothingToTakeBack);
        }
        self.lead_back(reach);
        self.acknowledge()
    }

    fn lead_back(&mut self, reach: Reach) {
        match self.game().last_move().and_then(|played| played.ply.as_move()) {
            Some(chess_move) => {
                self.mode = Mode::Guiding(Guiding { errand: Errand::TakeBack(reach), chess_move, step: Step::Lift });
            }
            // A null move has no squares to press.
            None => self.finish_take_back(reach),
        }
    }

    fn finish_take_back(&mut self, reach: Reach) {
        self.table.game_mut().take_back();
        self.rewind_clock();
        self.mode = Mode::default();
        if reach == Reach::PlayersTurn && self.table.is_computers_turn() && self.game().plies() > 0 {
            self.lead_back(Reach::OneMove);
        }
    }
}

/// The piece that the presses of a take-back do not cover. `game` still has the move on its board.
fn left_to_put_back(chess_move: Move, game: &Game) -> Option<Remark> {
    let turn = game.position().turn();
    match Castling::of(chess_move) {
        Some(castling) => (castling.king_from != castling.king_to && castling.rook_from != castling.rook_to)
            .then_some(Remark::PutBack(Role::Rook.of(!turn), castling.rook_from)),
        None if chess_move.is_en_passant() => None,
        None => chess_move.capture().map(|role| Remark::PutBack(role.of(turn), chess_move.to())),
    }
}
