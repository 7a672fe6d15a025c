//! A game's tags, with those that its rules, start and result call for.

use std::borrow::Cow;

use shakmaty::{Chess, Position};

use crate::{
    files::vocabulary::{self as tag, REASONS, ROSTER, RULESETS},
    game::{Game, Reason, Variant, fen},
};

/// Whether the counters have left their first values. Positions compare equal without them.
pub(super) fn has_counted(position: &Chess) -> bool {
    position.fullmoves().get() > 1 || position.halfmoves() > 0
}

/// The tags after the roster that say what the game itself knows.
pub(super) fn derived_tags(game: &Game) -> Vec<(&'static str, Cow<'_, str>)> {
    let (rules, start) = (game.rules(), game.start());
    let mut tags = Vec::new();
    if rules.variant.is_chess960() {
        tags.push((tag::VARIANT, "Chess960".into()));
    }
    if rules.variant.is_chess960() || *start != Chess::default() || has_counted(start) {
        tags.extend([(tag::SET_UP, "1".into()), (tag::FEN, fen(start).to_string().into())]);
    }
    let ruleset = (rules.variant == Variant::Zurich, rules.tournament);
    tags.extend(RULESETS.iter().find(|(_, other)| *other == ruleset).map(|&(name, _)| (tag::RULESET, name.into())));
    if let Some(control) = rules.time_control
        && game.tags.get(tag::TIME_CONTROL).and_then(tag::read_time_control) != Some(control)
    {
        tags.push((tag::TIME_CONTROL, tag::write_time_control(control).into()));
    }
    tags.extend(rules.move_limit.map(|limit| (tag::MOVE_LIMIT, limit.to_string().into())));

    if let Some(ending) = game.declared() {
        let mut termination = game.tags.get(tag::TERMINATION);
        if ending.reason == Reason::Time && termination.is_none() {
            termination = Some(tag::TIME_FORFEIT);
            tags.push((tag::TERMINATION, tag::TIME_FORFEIT.into()));
        }
        if tag::implied_ending(game, ending.outcome, termination) != Some(ending) {
            let name = REASONS.iter().find(|(_, reason)| *reason == ending.reason);
            tags.extend(name.map(|&(name, _)| (tag::ENDING, name.into())));
        }
    }
    tags
}

/// The game's own tags, less the roster and any that would contradict the game.
pub(super) fn other_tags<'a>(
    game: &'a Game,
    derived: &'a [(&str, Cow<'_, str>)],
) -> impl Iterator<Item = (Cow<'a, str>, &'a str)> {
    let is_taken = |name: &str| {
        matches!(name, tag::RESULT | tag::VARIANT | tag::SET_UP | tag::FEN)
            || ROSTER.iter().any(|&(other, _)| other == name)
            || derived.iter().any(|&(other, _)| other == name)
    };
    game.tags.iter().filter(move |(name, _)| !is_taken(name)).map(|(name, value)| (legal_name(name), value))
}

/// PGN allows a tag's name only letters, digits and underscores.
fn legal_name(name: &str) -> Cow<'_, str> {
    let is_legal = |c: char| c.is_ascii_alphanumeric() || c == '_';
    match (name.starts_with(|c: char| c.is_ascii_alphanumeric()), name.bytes().all(|byte| is_legal(byte.into()))) {
        (true, true) => name.into(),
        (starts_well, _) => {
            format!("{}{}", if starts_well { "" } else { "Tag" }, name.replace(|c| !is_legal(c), "_")).into()
        }
    }
}
