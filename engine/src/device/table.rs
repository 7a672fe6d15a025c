//! The game on the board, and who plays it.

use std::{mem, sync::Arc};

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, EnPassantMode, Move, Position};

use super::{
    Clock, Device, Effect, Mode, Orientation, Remark, Tone, display::Display, presses::Castling, set_up::Home,
};
use crate::{
    files::GameId,
    game::{Ending, Game, Tags, Variant},
};

/// The name in a game's tags of a side that the computer plays.
pub const COMPUTER_NAME: &str = "Enterprise";

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub game: Arc<Game>,
    pub origin: Origin,
    pub clock: Option<Clock>,
    /// Outlasts an entered position, so that a second one can have its castling back.
    pub home: Home,
    pub kept_as: Option<GameId>,
    pub orientation: Orientation,
    /// The side that the computer played last, or that the player left to it.
    pub computer: Color,
    pub multi_move: bool,
    /// Whether the computer liked its last move too much to agree to a draw.
    pub plays_to_win: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Origin {
    NewGame,
    Entered,
    Loaded,
}

impl Origin {
    /// Whether anything would be lost with a game of this origin.
    pub(super) fn is_worth_keeping(self, game: &Game) -> bool {
        self != Self::NewGame || !game.tree().is_empty()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Actor {
    Player,
    Computer,
}

impl Table {
    /// The player has the side to move, unless the game's tags give it to the computer.
    pub(super) fn new(game: Arc<Game>, origin: Origin) -> Self {
        let turn = game.position().turn();
        let named = [!turn, turn].into_iter().find(|&side| game.tags.get(Tags::player(side)) == Some(COMPUTER_NAME));
        // A finished game between people must not look like the computer's win.
        let computer = named.unwrap_or(if game.is_over() { turn } else { !turn });
        Self {
            home: Home::STANDARD.adopt(&game.start().to_setup(EnPassantMode::Legal)),
            clock: Clock::of(&game),
            multi_move: game.rules().tournament,
            game,
            origin,
            kept_as: None,
            orientation: Orientation::default(),
            computer,
            plays_to_win: false,
        }
    }

    /// A game from a position that the player gives, under the present rules as far as the position allows.
    pub(super) fn with_position(&self, position: Chess) -> Self {
        let mut rules = self.game.rules().casual();
        if position.castles().mode().is_chess960() && !rules.variant.is_chess960() {
            rules.variant = Variant::Chess960;
        }
        let home = self.home.adopt(&position.to_setup(EnPassantMode::Legal));
        Self { home, ..Self::new(Arc::new(Game::new(rules, position)), Origin::Entered) }
    }

    pub(super) fn opponent_side(&self) -> Option<Color> {
        (!self.multi_move).then_some(self.computer)
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.opponent_side() == Some(self.game.position().turn())
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        Arc::make_mut(&mut self.game)
    }

    /// Keeps the computer's name on the side that it plays, and leaves people's names alone.
    fn credit(&mut self, side: Color, actor: Actor) {
        let tag = Tags::player(side);
        match (actor, self.game.tags.get(tag)) {
            (Actor::Computer, None) => self.game_mut().tags.set(tag, COMPUTER_NAME),
            (Actor::Player, Some(COMPUTER_NAME)) => self.game_mut().tags.remove(tag),
            _ => {}
        }
    }
}

impl Default for Table {
    fn default() -> Self {
        Self::new(Arc::default(), Origin::NewGame)
    }
}

impl Device {
    /// The only way for a game to leave the board, so that none is ever lost.
    pub(super) fn replace_table(&mut self, table: Table) {
        let left = mem::replace(&mut self.table, table);
        if left.origin.is_worth_keeping(&left.game) {
            self.effects.push(Effect::Keep(left.game, left.kept_as));
        }
        self.mode = Mode::default();
    }

    /// Makes a move whose last press has come.
    pub(super) fn make_move(&mut self, chess_move: Move, actor: Actor) {
        let side = self.game().position().turn();
        self.table.computer = if actor == Actor::Computer { side } else { !side };
        self.table.credit(side, actor);
        let game = self.table.game_mut();
        if game.tree().is_empty() && game.tags.get(Tags::DATE).is_none() {
            game.tags.set(Tags::DATE, self.now.date.strftime("%Y.%m.%d").to_string());
        }
        game.play(chess_move.into());
        self.press_clock(side);

        if let Some(Castling { king_to, rook_to, .. }) = Castling::of(chess_move) {
            self.remark = Some(Remark::Castled { king: king_to, rook: rook_to });
            if self.game().rules().variant.is_chess960() {
                self.display = Some(Display::castled([king_to, rook_to], self.now.elapsed));
            }
        } else if let Some(role) = chess_move.promotion() {
            self.remark = Some(Remark::Promoted(role, chess_move.to()));
        }
        if self.game().is_over() {
            self.sound(Tone::End);
        }
    }

    /// Ends the game for a reason that the moves do not show.
    pub(super) fn declare(&mut self, ending: Ending) {
        self.table.game_mut().declare(ending);
        self.mode = Mode::default();
        self.sound(Tone::End);
    }
}
