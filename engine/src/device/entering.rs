//! The player's turn: entering a move, and the keys that work then.

use std::mem;

use enterprise_proto::{Key, Switch};
use shakmaty::{Chess, Color, Move, Position, Role, Square};

use super::{
    Device, Handled, Instruction, Mode, Orientation, Refusal, Remark, Tone,
    display::Display,
    foresight::Foresight,
    guiding::Reach,
    key_piece, presses,
    set_up::SetUp,
    table::{Actor, Origin, Table},
};

#[derive(Clone, Debug, Default)]
pub(super) struct Entering {
    pub selection: Option<Selection>,
    pub foresight: Foresight,
}

/// The piece whose square has been pressed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Selection {
    pub square: Square,
    /// What it becomes, should it be a pawn that promotes.
    pub promotion: Role,
}

impl Selection {
    fn can_promote(self, position: &Chess) -> bool {
        position.promotion_moves().iter().any(|m| m.from() == Some(self.square))
    }

    fn move_to(self, target: Square, position: &Chess) -> Option<Move> {
        position.legal_moves().into_iter().find(|&m| {
            m.promotion().is_none_or(|role| role == self.promotion)
                && presses::accepted(m).any(|pair| pair == [self.square, target])
        })
    }

    fn role(self, position: &Chess) -> Role {
        position.board().role_at(self.square).expect("only a piece can be selected")
    }
}

impl Entering {
    pub(super) fn instruction(&self, table: &Table) -> Instruction {
        let position = table.game.position();
        let side = position.turn();
        match (table.game.ending(), self.selection) {
            (Some(ending), _) => Instruction::GameOver(ending),
            (None, Some(selection)) if selection.can_promote(position) => {
                Instruction::Promoting { pawn: selection.square, to: selection.promotion.of(side) }
            }
            (None, Some(selection)) => Instruction::Selected(selection.role(position).of(side), selection.square),
            (None, None) if table.is_computers_turn() => Instruction::TakeBackOrMove,
            (None, None) => Instruction::Move { side, in_check: position.is_check(), claim: table.game.claim() },
        }
    }
}

impl Device {
    pub(super) fn press_while_entering(
        &mut self,
        selection: Option<Selection>,
        switch: Switch,
        previous: Option<Display>,
    ) -> Handled {
        let key = match switch {
            Switch::Square(square) => return self.press_square(selection, self.table.orientation.to_game(square)),
            Switch::Key(key) => key,
        };
        if matches!(key, Key::Move | Key::TakeBack | Key::EnterPos) {
            self.select(None);
        }
        match (key, key_piece(key)) {
            (_, Some(role)) => match selection.filter(|selection| selection.can_promote(self.game().position())) {
                Some(pawn) => self.choose_promotion(pawn, role),
                None => self.show_pieces(role, previous),
            },
            (Key::Move, _) => self.let_computer_move(),
            (Key::TakeBack, _) => self.begin_take_back(Reach::OneMove),
            (Key::Hint, _) => self.show_expected_move(),
            (Key::Level, _) => self.show_level(previous),
            (Key::EnterPos, _) => {
                self.mode = Mode::SettingUp(SetUp::new(&self.table));
                self.acknowledge()
            }
            (Key::MultiMove, _) => self.toggle_multi_move(),
            _ => unreachable!("NEW GAME and SOUND/COLOUR work alike in every mode of play"),
        }
    }

    pub(super) fn ensure_game_goes_on(&self) -> Handled {
        if self.game().is_over() { Err(Refusal::GameOver) } else { Ok(()) }
    }

    /// Rule 16.
    pub(super) fn let_computer_move(&mut self) -> Handled {
        self.ensure_game_goes_on()?;
        self.sound(Tone::Press);
        self.resume_clock();
        let table = &mut self.table;
        if table.origin == Origin::NewGame && table.game.plies() == 0 && table.orientation != Orientation::Turned {
            table.orientation = Orientation::Turned;
            self.remark = Some(Remark::BoardTurned);
            // Real pieces in a Chess960 position now all have to change places.
            if !table.multi_move && table.game.tree().is_empty() && self.arrange_if_needed() {
                self.table.computer = Color::White;
                return Ok(());
            }
        }
        self.think(None);
        Ok(())
    }

    /// Rules 2 to 4.
    fn press_square(&mut self, selection: Option<Selection>, square: Square) -> Handled {
        self.ensure_game_goes_on()?;
        let position = self.game().position();
        match selection {
            None => match position.board().color_at(square) {
                None => return Err(Refusal::EmptySquare(square)),
                Some(color) if color != position.turn() => return Err(Refusal::OtherSidesPiece(square)),
                Some(_) => self.select(Some(Selection { square, promotion: Role::Queen })),
            },
            Some(selection) if selection.square == square => self.select(None),
            Some(selection) => {
                let refusal = || Refusal::IllegalMove(self.game().objection(selection.square, square));
                self.enter_move(selection.move_to(square, position).ok_or_else(refusal)?);
                return Ok(());
            }
        }
        self.acknowledge()
    }

    fn enter_move(&mut self, chess_move: Move) {
        let pondered = match mem::take(&mut self.mode) {
            Mode::Entering(entering) => entering.foresight.into_reply_to(chess_move),
            _ => None,
        };
        self.sound(Tone::Press);
        self.make_move(chess_move, Actor::Player);
        if !self.table.multi_move && !self.game().is_over() {
            self.think(pondered);
        }
    }

    /// Rule 8.
    fn choose_promotion(&mut self, pawn: Selection, role: Role) -> Handled {
        if matches!(role, Role::King | Role::Pawn) {
            return Err(Refusal::CannotPromoteTo(role));
        }
        self.select(Some(Selection { promotion: role, ..pawn }));
        self.acknowledge()
    }

    /// Rule 19.
    fn toggle_multi_move(&mut self) -> Handled {
        self.table.multi_move = !self.table.multi_move;
        if !self.game().is_over() {
            self.table.computer = !self.game().position().turn();
        }
        self.stop_pondering();
        self.acknowledge()
    }

    fn select(&mut self, selection: Option<Selection>) {
        if let Mode::Entering(entering) = &mut self.mode {
            entering.selection = selection;
        }
    }
}
