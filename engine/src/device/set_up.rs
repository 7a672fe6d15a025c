//! Entering a position (rules 22 and 23).

use std::time::Duration;

use enterprise_proto::{CaseSquare, Key, Switch};
use shakmaty::{Bitboard, Board, Color, Piece, Position, Role, Setup, Square};

use super::{
    Device, Edit, Handled, Instruction, Mode, Refusal, display::Display, factory_test::FactoryTest, key_piece,
    table::Table,
};
use crate::game::validate;

#[derive(Clone, Debug)]
pub(super) struct SetUp {
    /// Everything but the castling rights, which follow from `home` and `waived`.
    pub draft: Setup,
    pub home: Home,
    /// Rooks that may not castle although they could.
    pub waived: Bitboard,
    pub kind: Option<Role>,
    /// Whether a piece or the colour has been changed.
    pub touched: bool,
    pub test: Option<FactoryTest>,
}

/// The squares on which kings and rooks may still castle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Home {
    pub kings: Bitboard,
    pub rooks: Bitboard,
}

impl Home {
    pub(super) const STANDARD: Self = Self {
        kings: Bitboard::from_square(Square::E1).with_const(Bitboard::from_square(Square::E8)),
        rooks: Bitboard::CORNERS,
    };

    /// This home, but as in `setup` for each side that may castle there.
    pub(super) fn adopt(mut self, setup: &Setup) -> Self {
        for rank in Color::ALL.map(|color| Bitboard::from_rank(color.backrank())) {
            let (king, rooks) = (setup.board.kings() & rank, setup.castling_rights & rank);
            if rooks.any() && (king != self.kings & rank || !rooks.is_subset(self.rooks)) {
                self = Self { kings: self.kings & !rank | king, rooks: self.rooks & !rank | rooks };
            }
        }
        self
    }
}

impl SetUp {
    pub(super) fn new(table: &Table) -> Self {
        Self {
            draft: Setup { board: table.game.position().board().clone(), ..Setup::empty() },
            home: table.home,
            waived: Bitboard::EMPTY,
            kind: None,
            touched: false,
            test: None,
        }
    }

    pub(super) fn board(&self) -> &Board {
        &self.draft.board
    }

    /// The lit colour: that of the next piece, and the side to move.
    pub(super) fn color(&self) -> Color {
        self.draft.turn
    }

    pub(super) fn castling_rooks(&self) -> Bitboard {
        let at_home = |color: Color, role: Role, home: Bitboard| {
            self.board().by_piece(role.of(color)) & home & Bitboard::from_rank(color.backrank())
        };
        let sides = Color::ALL.into_iter().filter(|&color| at_home(color, Role::King, self.home.kings).any());
        sides.flat_map(|color| at_home(color, Role::Rook, self.home.rooks)).collect()
    }

    pub(super) fn setup(&self) -> Setup {
        Setup { castling_rights: self.castling_rooks() & !self.waived, ..self.draft.clone() }
    }

    pub(super) fn instruction(&self, now: Duration) -> Instruction {
        match (self.test, self.kind) {
            (Some(test), _) => test.instruction(now),
            (None, Some(role)) => Instruction::PlaceKind(role.of(self.color())),
            (None, None) => Instruction::ChooseKind { to_move: self.color() },
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.touched = true;
        self.test = None;
        match edit {
            Edit::Put(square, piece) => {
                self.put(square, piece);
                self.draft.ep_square = None;
            }
            Edit::Turn(color) => {
                self.draft.turn = color;
                self.draft.ep_square = None;
            }
            Edit::Castling(rook, allowed) => self.waived.set(rook, !allowed),
            Edit::Replace(setup) => {
                self.home = self.home.adopt(&setup);
                let allowed = setup.castling_rights;
                self.draft = Setup { castling_rights: Bitboard::EMPTY, ..setup };
                self.waived = self.castling_rooks() & !allowed;
            }
        }
    }

    fn put(&mut self, square: Square, piece: Option<Piece>) {
        match piece {
            Some(piece) => self.draft.board.set_piece_at(square, piece),
            None => self.draft.board.discard_piece_at(square),
        }
    }
}

impl Device {
    pub(super) fn press_while_setting_up(
        &mut self,
        mut set_up: SetUp,
        switch: Switch,
        previous: Option<Display>,
    ) -> Handled {
        match (switch, set_up.test) {
            (Switch::Square(square), Some(_)) => set_up.test = Some(FactoryTest::Pressed(square)),
            (Switch::Key(_), Some(_)) => set_up.test = None,
            (Switch::Square(square), None) => self.toggle_piece(&mut set_up, square)?,
            (Switch::Key(key), None) => match key {
                Key::NewGame => set_up.edit(Edit::Replace(Setup { turn: set_up.color(), ..Setup::empty() })),
                Key::Sound => set_up.edit(Edit::Turn(!set_up.color())),
                Key::Hint => set_up.test = Some(FactoryTest::Sweep { since: self.now.elapsed }),
                Key::TakeBack => {
                    self.mode = Mode::default();
                    return self.acknowledge();
                }
                Key::EnterPos => return self.leave_set_up(&set_up).and_then(|()| self.acknowledge()),
                Key::Level => return self.leave_set_up(&set_up).and_then(|()| self.show_level(None)),
                Key::Move => return self.leave_set_up(&set_up).and_then(|()| self.let_computer_move()),
                _ => return self.choose_kind(set_up, key_piece(key).ok_or(Refusal::EnteringPosition)?, previous),
            },
        }
        self.mode = Mode::SettingUp(set_up);
        self.acknowledge()
    }

    fn choose_kind(&mut self, set_up: SetUp, role: Role, previous: Option<Display>) -> Handled {
        let any_to_show = set_up.board().by_role(role).any();
        self.mode = Mode::SettingUp(SetUp { kind: Some(role), ..set_up });
        if any_to_show { self.show_pieces(role, previous) } else { self.acknowledge() }
    }

    fn toggle_piece(&mut self, set_up: &mut SetUp, pressed: CaseSquare) -> Handled {
        let role = set_up.kind.ok_or(Refusal::NoKindChosen)?;
        let square = self.table.orientation.to_game(pressed);
        let is_new = set_up.board().role_at(square) != Some(role);
        set_up.edit(Edit::Put(square, is_new.then(|| role.of(set_up.color()))));
        self.display = Some(Display::Edited { role, rank: pressed.rank() });
        Ok(())
    }

    fn leave_set_up(&mut self, set_up: &SetUp) -> Handled {
        if set_up.touched {
            let position = validate(set_up.setup()).map_err(Refusal::Impossible)?;
            // The real pieces stand as they were entered, so the board keeps its way round.
            let Table { orientation, multi_move, .. } = self.table;
            self.replace_table(Table { orientation, multi_move, ..self.table.with_position(position) });
        }
        self.mode = Mode::default();
        Ok(())
    }
}
