//! The Zurich draft on the board.

use enterprise_proto::{Key, Lamp, LampSet, Lamps, Switch};
use shakmaty::{Color, File, Rank, Role, Square};

use super::{Device, Handled, Instruction, Mode, Orientation, Refusal, Tone, lamps::side_lamp};
use crate::game::Draft;

/// Always waits for a person's choice.
#[derive(Clone, Debug)]
pub(super) struct Drafting {
    pub draft: Draft,
    /// The side whose choices the computer makes.
    pub by_computer: Option<Color>,
}

impl Drafting {
    pub(super) fn new(by_computer: Option<Color>) -> Self {
        Self { draft: Draft::default(), by_computer }
    }

    pub(super) fn choices(&self) -> impl Iterator<Item = Square> {
        self.draft.choices().map(on_first_rank)
    }

    pub(super) fn lamps(&self, orientation: Orientation) -> Lamps {
        let files = self.choices().map(|square| Lamp::file(orientation.to_case(square).file()));
        Lamps {
            steady: side_lamp(self.turn().0) | Lamp::rank(orientation.to_case(Square::A1).rank()),
            blinking: files.fold(LampSet::EMPTY, |set, lamp| set | lamp),
        }
    }

    pub(super) fn instruction(&self) -> Instruction {
        let (chooser, role) = self.turn();
        Instruction::Draft { chooser, role, step: self.draft.chosen().len() + 1 }
    }

    fn turn(&self) -> (Color, Role) {
        self.draft.turn().expect("the mode ends with the last choice")
    }

    /// Goes back to the last choice that a person made.
    fn undo(&mut self) -> Handled {
        while Some(self.draft.undo().ok_or(Refusal::NothingToTakeBack)?) == self.by_computer {}
        Ok(())
    }
}

fn on_first_rank(file: File) -> Square {
    Square::from_coords(file, Rank::First)
}

impl Device {
    pub(super) fn press_while_drafting(&mut self, mut drafting: Drafting, switch: Switch) -> Handled {
        match switch {
            Switch::Square(square) => {
                let square = self.table.orientation.to_game(square);
                if square.rank() != Rank::First || !drafting.draft.choose(square.file()) {
                    return Err(Refusal::WrongSquare(square));
                }
            }
            Switch::Key(Key::TakeBack) => drafting.undo()?,
            // Two people who began with NEW GAME make all the choices themselves.
            Switch::Key(Key::MultiMove) => {
                self.table.multi_move = !self.table.multi_move;
                if self.table.multi_move && drafting.by_computer.is_some() {
                    drafting = Drafting::new(None);
                }
            }
            Switch::Key(_) => return Err(Refusal::Drafting),
        }
        self.sound(Tone::Press);
        self.go_on_drafting(drafting);
        Ok(())
    }

    /// Makes the computer's choices, until it is a person's turn or the rank is complete.
    pub(super) fn go_on_drafting(&mut self, mut drafting: Drafting) {
        while drafting.draft.turn().is_some_and(|(chooser, _)| Some(chooser) == drafting.by_computer) {
            let choices: Vec<_> = drafting.draft.choices().collect();
            drafting.draft.choose(choices[self.rng.usize(..choices.len())]);
        }
        match drafting.draft.result() {
            Some(rank) => self.start_from(rank),
            None => self.mode = Mode::Drafting(drafting),
        }
    }
}
