//! The lamps and the instruction that the state calls for.

use enterprise_proto::{Lamp, LampSet, Lamps};
use shakmaty::{Color, Position};

use super::{Device, Instruction, Mode, Power, set_up::SetUp};
use crate::game::Reason;

impl Device {
    pub(super) fn lamps(&self) -> Lamps {
        let status = match &self.mode {
            _ if self.power != Power::On => return Lamps::OFF,
            Mode::SettingUp(SetUp { test: Some(test), .. }) => return test.lamps(self.now.elapsed),
            Mode::SettingUp(set_up) => Lamps { steady: side_lamp(set_up.color()) | Lamp::ENTER_POS, ..Lamps::OFF },
            Mode::Drafting(drafting) => drafting.lamps(self.table.orientation),
            Mode::Arranging(arranging) => {
                Lamps { steady: side_lamp(arranging.current(self.board()).0.color), ..Lamps::OFF }
            }
            _ => self.game_lamps(),
        };
        let board = self.display.map_or_else(|| self.square_lamps(), |display| self.display_lamps(display));
        Lamps { steady: status.steady | board.steady, blinking: status.blinking | board.blinking }
    }

    pub(super) fn instruction(&self) -> Instruction {
        match self.power {
            Power::Off => Instruction::SwitchedOff,
            Power::Save => Instruction::Saved,
            Power::On => {
                self.display.and_then(|display| self.display_instruction(display)).unwrap_or_else(|| match &self.mode {
                    Mode::Entering(entering) => entering.instruction(&self.table),
                    Mode::Thinking(thinking) => thinking.instruction(),
                    Mode::Drafting(drafting) => drafting.instruction(),
                    Mode::Arranging(arranging) => arranging.instruction(self.board()),
                    Mode::Guiding(guiding) => guiding.instruction(self.game()),
                    Mode::SettingUp(set_up) => set_up.instruction(self.now.elapsed),
                })
            }
        }
    }

    /// Rules 1, 9 and 10.
    fn game_lamps(&self) -> Lamps {
        let game = self.game();
        let turn = game.position().turn();
        let ending = game.ending();
        let mut verdict = LampSet::EMPTY;
        if game.position().is_check() {
            verdict |= Lamp::CHECK;
        }
        if ending.is_some() || game.claim().is_some() {
            verdict |= Lamp::DRAW_MATE;
        }
        if ending.is_some_and(|ending| ending.reason == Reason::Checkmate) && self.table.computer != turn {
            Lamps { steady: side_lamp(turn), blinking: verdict }
        } else {
            Lamps { steady: side_lamp(turn) | verdict, ..Lamps::OFF }
        }
    }

    /// The selected or the awaited square.
    fn square_lamps(&self) -> Lamps {
        let square = match &self.mode {
            Mode::Entering(entering) => entering.selection.map(|selection| selection.square),
            Mode::Guiding(guiding) => Some(guiding.awaited(self.game())),
            Mode::Arranging(arranging) => Some(arranging.current(self.board()).1),
            Mode::Thinking(_) | Mode::SettingUp(_) | Mode::Drafting(_) => None,
        };
        square
            .map_or(Lamps::OFF, |square| Lamps { steady: self.table.orientation.to_case(square).into(), ..Lamps::OFF })
    }
}

pub(super) fn side_lamp(side: Color) -> LampSet {
    side.fold_wb(Lamp::WHITE, Lamp::BLACK).into()
}
