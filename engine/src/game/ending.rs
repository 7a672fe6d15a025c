//! When a game is over, and why.

use serde::{Deserialize, Serialize};
use shakmaty::{Color, Position};

use super::Game;

const CLAIMABLE_REPETITIONS: usize = 3;
const FINAL_REPETITIONS: usize = 5;
const CLAIMABLE_QUIET_PLIES: u32 = 2 * 50;
const FINAL_QUIET_PLIES: u32 = 2 * 75;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub outcome: Outcome,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    WhiteWins,
    BlackWins,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    FivefoldRepetition,
    SeventyFiveMoves,
    MoveLimit,
    Claimed(Claim),
    Resignation,
    Agreement,
    Time,
    /// A player did not come.
    Forfeit,
    /// The game's record gives a result and no reason.
    Recorded,
}

/// A draw that either player may claim, but need not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    Repetition,
    FiftyMoves,
}

impl Ending {
    pub const fn draw(reason: Reason) -> Self {
        Self { outcome: Outcome::Draw, reason }
    }

    pub const fn loss(loser: Color, reason: Reason) -> Self {
        let outcome = match loser {
            Color::White => Outcome::BlackWins,
            Color::Black => Outcome::WhiteWins,
        };
        Self { outcome, reason }
    }
}

impl Outcome {
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::WhiteWins => Some(Color::White),
            Self::BlackWins => Some(Color::Black),
            Self::Draw => None,
        }
    }

    /// As in PGN.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
        }
    }
}

impl Game {
    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.declared.or_else(|| self.ending_on_the_board())
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// The result as in PGN: `*` while the game goes on.
    pub fn result(&self) -> &'static str {
        self.ending().map_or("*", |ending| ending.outcome.as_str())
    }

    /// Ends the game for a reason that the moves do not show.
    pub fn declare(&mut self, ending: Ending) {
        self.declared = Some(ending);
    }

    pub(crate) fn declared(&self) -> Option<Ending> {
        self.declared
    }

    /// A fallen flag loses, unless the other side's material cannot mate.
    pub fn ending_by_flag(&self, side: Color) -> Ending {
        if self.position().has_insufficient_material(!side) {
            Ending::draw(Reason::Time)
        } else {
            Ending::loss(side, Reason::Time)
        }
    }

    /// The draw that could be claimed now.
    pub fn claim(&self) -> Option<Claim> {
        if self.is_over() {
            None
        } else if self.occurrences() >= CLAIMABLE_REPETITIONS {
            Some(Claim::Repetition)
        } else {
            (self.position().halfmoves() >= CLAIMABLE_QUIET_PLIES).then_some(Claim::FiftyMoves)
        }
    }

    /// How many more moves, counting each side's, the move limit allows.
    pub fn plies_to_move_limit(&self) -> Option<u32> {
        let position = self.position();
        let moves_left = self.rules.move_limit?.saturating_sub(position.fullmoves().get() - 1);
        Some(moves_left.saturating_mul(2).saturating_sub(position.turn().is_black().into()))
    }

    pub(crate) fn ending_on_the_board(&self) -> Option<Ending> {
        let position = self.position();
        let reason = if position.legal_moves().is_empty() {
            if position.is_check() {
                return Some(Ending::loss(position.turn(), Reason::Checkmate));
            }
            Reason::Stalemate
        } else if position.is_insufficient_material() {
            Reason::InsufficientMaterial
        } else if self.occurrences() >= FINAL_REPETITIONS {
            Reason::FivefoldRepetition
        } else if position.halfmoves() >= FINAL_QUIET_PLIES {
            Reason::SeventyFiveMoves
        } else if self.plies_to_move_limit() == Some(0) {
            Reason::MoveLimit
        } else {
            return None;
        };
        Some(Ending::draw(reason))
    }

    /// shakmaty compares positions as the Laws do: with castling rights and any legal en passant capture.
    fn occurrences(&self) -> usize {
        1 + self.repeatable_positions().filter(|&earlier| earlier == self.position()).count()
    }
}
