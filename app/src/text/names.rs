//! The names of things in chess.

use enterprise_engine::{
    game::{BackRank, Claim, Ending, Notation, Reason, TimeControl},
    opponent::{Level, Opponent, book::Opening},
    runtime::Language,
};
use shakmaty::{Color, Piece, Role};

use super::Text;

impl Text {
    /// "White".
    pub fn side(&self, side: Color) -> String {
        self.get(side.fold_wb("side-white", "side-black"))
    }

    /// "knight".
    pub fn role(&self, role: Role) -> String {
        self.format("role", &[("role", role_key(role).into())])
    }

    /// "white knight".
    pub fn piece(&self, piece: Piece) -> String {
        self.format("piece", &[("color", piece.color.to_string().into()), ("role", role_key(piece.role).into())])
    }

    /// "Level 2 · 3 s".
    pub fn level(&self, level: Level) -> String {
        self.format("level", &[("level", level.to_string().into()), ("time", self.level_time(level).into())])
    }

    pub fn opponent(&self, opponent: Opponent) -> String {
        self.get(&format!("opponent-{}", opponent.name()))
    }

    /// "White wins by checkmate".
    pub fn ending(&self, ending: Ending) -> String {
        let id = match ending.reason {
            Reason::Checkmate => "ending-checkmate",
            Reason::Stalemate => "ending-stalemate",
            Reason::InsufficientMaterial => "ending-insufficient-material",
            Reason::FivefoldRepetition => "ending-fivefold-repetition",
            Reason::SeventyFiveMoves => "ending-seventy-five-moves",
            Reason::MoveLimit => "ending-move-limit",
            Reason::Claimed(Claim::Repetition) => "ending-repetition",
            Reason::Claimed(Claim::FiftyMoves) => "ending-fifty-moves",
            Reason::Resignation => "ending-resignation",
            Reason::Agreement => "ending-agreement",
            Reason::Time => "ending-time",
            Reason::Forfeit => "ending-forfeit",
            Reason::Recorded => "ending-recorded",
        };
        let verdict = match ending.outcome.winner() {
            Some(winner) => self.format("verdict-win", &[("side", self.side(winner).into())]),
            None => self.get("verdict-draw"),
        };
        self.format(id, &[("verdict", verdict.into())])
    }

    /// With the language's decimal sign.
    pub fn decimal(&self, number: impl std::fmt::Display) -> String {
        number.to_string().replace('.', &self.get("decimal-point"))
    }

    /// A PGN result as it is printed.
    pub fn score(result: &str) -> String {
        result.replace("1/2", "½").replace('-', "–")
    }

    /// "Position 49 · LSSLTDKT".
    pub fn back_rank(&self, rank: BackRank, notation: Notation) -> String {
        self.format("moves-position", &[("number", rank.number().into()), ("letters", rank.letters(notation).into())])
    }

    /// "30 min + 10 s".
    pub fn time_control(&self, control: TimeControl) -> String {
        let base = match control.base_seconds {
            seconds if seconds % 60 == 0 => self.format("time-minutes", &[("count", (seconds / 60).into())]),
            seconds => self.format("time-seconds", &[("count", seconds.into())]),
        };
        match control.increment_seconds {
            0 => base,
            increment => self.format("time-control", &[("base", base.into()), ("increment", increment.into())]),
        }
    }

    pub(super) fn level_time(&self, level: Level) -> String {
        match level.time().map(|time| time.as_secs()) {
            None => self.get("level-problems"),
            Some(seconds @ ..60) => self.format("time-seconds", &[("count", seconds.into())]),
            Some(seconds @ ..3600) => {
                let half = if seconds % 60 == 30 { "½" } else { "" };
                self.format("time-minutes", &[("count", format!("{}{half}", seconds / 60).into())])
            }
            Some(seconds) => self.format("time-hours", &[("count", (seconds / 3600).into())]),
        }
    }
}

/// "12." for White's move, and "12…" for Black's.
pub fn move_number(number: impl std::fmt::Display, side: Color) -> String {
    format!("{number}{}", side.fold_wb(".", "…"))
}

pub const fn opening_name(opening: Opening, language: Language) -> &'static str {
    match language {
        Language::English => opening.name,
        Language::German => opening.german_name,
    }
}

/// Messages get a piece as this key, so that each language can inflect its name.
pub(super) const fn role_key(role: Role) -> &'static str {
    match role {
        Role::King => "king",
        Role::Queen => "queen",
        Role::Rook => "rook",
        Role::Bishop => "bishop",
        Role::Knight => "knight",
        Role::Pawn => "pawn",
    }
}
