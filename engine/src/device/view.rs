//! Everything that can be seen of the device, computed from its state.

use std::sync::Arc;

use enterprise_proto::Lamps;
use shakmaty::{Bitboard, Board, Color, Move, Position, Role, Setup, Square};

use super::{Clock, Device, Mode, Orientation, Power, Prompt, Settings, presses};
use crate::{files::GameId, game::Game};

/// The device at one moment. Squares are the game's; `orientation` says where they lie on the case.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub power: Power,
    pub lamps: Lamps,
    pub prompt: Prompt,
    pub settings: Settings,
    pub game: Arc<Game>,
    /// The kept game that this one goes on from.
    pub kept_as: Option<GameId>,
    pub orientation: Orientation,
    /// The side that the computer plays; none in MULTI MOVE.
    pub computer: Option<Color>,
    pub activity: Activity,
    pub clock: Option<Clock>,
    /// The side whose time is running.
    pub running_clock: Option<Color>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    /// The switch is not at ON.
    Asleep,
    /// A move can be entered. Once the game is over there are no offers.
    Entering {
        selected: Option<Square>,
        offers: Vec<Offer>,
    },
    Thinking,
    /// The device shows a move or a take-back, and waits for this press.
    Guiding {
        awaited: Square,
    },
    /// The lamps lead through setting up the real pieces, and wait for this press.
    Arranging {
        awaited: Square,
    },
    /// The first rank is being drafted, and one of these squares is to be pressed.
    Drafting {
        board: Board,
        choices: Vec<Square>,
    },
    /// A position is being entered.
    SettingUp {
        setup: Setup,
        /// The rooks that could castle, whether or not `setup` allows it.
        castling_rooks: Bitboard,
    },
}

/// Two presses that make a legal move. Castling may be offered in two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub from: Square,
    pub to: Square,
    pub captures: bool,
    /// A piece key between the two presses chooses what the pawn becomes.
    pub promotes: bool,
}

impl View {
    /// The pieces to draw.
    pub fn board(&self) -> &Board {
        match &self.activity {
            Activity::SettingUp { setup, .. } => &setup.board,
            Activity::Drafting { board, .. } => board,
            _ => self.game.position().board(),
        }
    }

    /// The two squares to press for a legal move.
    pub fn squares_to_press(&self, chess_move: Move) -> [Square; 2] {
        presses::shown(chess_move, self.game.rules().variant)
    }
}

impl Device {
    pub fn view(&self) -> View {
        View {
            power: self.power,
            lamps: self.lamps(),
            prompt: Prompt { remark: self.remark, instruction: self.instruction() },
            settings: self.settings,
            game: Arc::clone(&self.table.game),
            kept_as: self.table.kept_as,
            orientation: self.table.orientation,
            computer: self.table.opponent_side(),
            activity: self.activity(),
            clock: self.table.clock,
            running_clock: self.running_clock(),
        }
    }

    fn activity(&self) -> Activity {
        match &self.mode {
            _ if self.power != Power::On => Activity::Asleep,
            Mode::Entering(entering) => Activity::Entering {
                selected: entering.selection.map(|selection| selection.square),
                offers: offers(self.game()),
            },
            Mode::Thinking(_) => Activity::Thinking,
            Mode::Guiding(guiding) => Activity::Guiding { awaited: guiding.awaited(self.game()) },
            Mode::Arranging(arranging) => Activity::Arranging { awaited: arranging.current(self.board()).1 },
            Mode::Drafting(drafting) => {
                Activity::Drafting { board: drafting.draft.board(), choices: drafting.choices().collect() }
            }
            Mode::SettingUp(set_up) => {
                Activity::SettingUp { setup: set_up.setup(), castling_rooks: set_up.castling_rooks() }
            }
        }
    }
}

fn offers(game: &Game) -> Vec<Offer> {
    if game.is_over() {
        return Vec::new();
    }
    let moves = game.position().legal_moves();
    let one_for_each_promotion = moves.into_iter().filter(|m| m.promotion().is_none_or(|role| role == Role::Queen));
    one_for_each_promotion
        .flat_map(|m| {
            presses::accepted(m).map(move |[from, to]| Offer {
                from,
                to,
                captures: m.is_capture(),
                promotes: m.is_promotion(),
            })
        })
        .collect()
}
