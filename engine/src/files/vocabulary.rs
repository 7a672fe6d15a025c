//! The tags and comment commands that carry what a [`Game`] knows, for the reader and the writer alike.

use crate::game::{Claim, Ending, Game, Outcome, Reason, Tags, TimeControl};

/// The tags that open every game, in order, each with the value that means "unknown". `Result` follows them.
pub(super) const ROSTER: [(&str, &str); 6] =
    [(EVENT, "?"), ("Site", "?"), (Tags::DATE, "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

pub(super) const EVENT: &str = "Event";
pub(super) const RESULT: &str = "Result";
pub(super) const VARIANT: &str = "Variant";
pub(super) const SET_UP: &str = "SetUp";
pub(super) const FEN: &str = "FEN";
pub(super) const TIME_CONTROL: &str = "TimeControl";
pub(super) const TERMINATION: &str = "Termination";
pub(super) const TIME_FORFEIT: &str = "time forfeit";

// Tags of our own, which other programs pass over.
pub(super) const RULESET: &str = "Ruleset";
pub(super) const MOVE_LIMIT: &str = "MoveLimit";
pub(super) const ENDING: &str = "Ending";
pub(super) const OTHER_RESULT: &str = "OtherResult";

/// Each value of the `Ruleset` tag, with whether it means the Zurich rules and a tournament game.
pub(super) const RULESETS: [(&str, (bool, bool)); 3] =
    [("Zurich", (true, false)), ("Zurich tournament", (true, true)), ("tournament", (false, true))];

pub(super) const CLOCK: &str = "[%clk";
/// Holds the moves that were taken back at the end of the game.
pub(super) const TAKEN_BACK: &str = "[%takenback";
/// Opens a comment on the move that follows, where it would be taken for one on the move before.
pub(super) const LEAD_IN: &str = "[%before]";

/// The values of the `Ending` tag.
pub(super) const REASONS: [(&str, Reason); 13] = [
    ("checkmate", Reason::Checkmate),
    ("stalemate", Reason::Stalemate),
    ("insufficient material", Reason::InsufficientMaterial),
    ("fivefold repetition", Reason::FivefoldRepetition),
    ("75 moves", Reason::SeventyFiveMoves),
    ("move limit", Reason::MoveLimit),
    ("threefold repetition", Reason::Claimed(Claim::Repetition)),
    ("50 moves", Reason::Claimed(Claim::FiftyMoves)),
    ("resignation", Reason::Resignation),
    ("agreement", Reason::Agreement),
    ("time", Reason::Time),
    ("forfeit", Reason::Forfeit),
    ("recorded", Reason::Recorded),
];

/// What a result declares in a game that has no `Ending` tag: nothing, if the board shows as much.
pub(super) fn implied_ending(game: &Game, outcome: Outcome, termination: Option<&str>) -> Option<Ending> {
    let is_on_time = termination.is_some_and(|value| value.eq_ignore_ascii_case(TIME_FORFEIT));
    let is_on_the_board = game.ending_on_the_board().is_some_and(|ending| ending.outcome == outcome);
    (!is_on_the_board).then_some(Ending { outcome, reason: if is_on_time { Reason::Time } else { Reason::Recorded } })
}

/// Reads `300` or `300+2`. Our clock has no other kind of control.
pub(super) fn read_time_control(value: &str) -> Option<TimeControl> {
    let (base, increment) = value.split_once('+').unwrap_or((value, "0"));
    let base_seconds = base.parse().ok().filter(|&seconds| seconds > 0)?;
    Some(TimeControl { base_seconds, increment_seconds: increment.parse().ok()? })
}

pub(super) fn write_time_control(control: TimeControl) -> String {
    match control.increment_seconds {
        0 => control.base_seconds.to_string(),
        increment => format!("{}+{increment}", control.base_seconds),
    }
}
