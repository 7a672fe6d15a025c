//! What the tab says of a game and of a source.

use enterprise_engine::{device::COMPUTER_NAME, files::Summary};
use shakmaty::Color;

use super::source::Source;
use crate::{text::Text, window::files};

pub(super) fn source(source: &Source, text: &Text) -> String {
    match source.file() {
        None => text.get("games-played-here"),
        Some(file) => file.path.as_deref().map_or_else(|| text.get("games-pasted"), files::name),
    }
}

pub(super) fn players(game: &Summary<'_>, text: &Text) -> String {
    let name = |name: &str, opponent, side| match name {
        "" if opponent == COMPUTER_NAME => text.get("player-you"),
        "" => text.side(side),
        _ => name.to_owned(),
    };
    let (white, black) = (name(game.white, game.black, Color::White), name(game.black, game.white, Color::Black));
    text.format("games-players", &[("white", white.into()), ("black", black.into())])
}

pub(super) fn result(game: &Summary<'_>, text: &Text) -> String {
    match game.result {
        _ if game.is_faulty => text.get("games-faulty"),
        "*" => text.get("games-unfinished"),
        result => Text::score(result),
    }
}

pub(super) fn length(game: &Summary<'_>, text: &Text) -> String {
    text.format("games-length", &[("moves", game.plies.div_ceil(2).into())])
}

/// As much of the date as is known.
pub(super) fn date<'a>(game: &Summary<'a>) -> &'a str {
    game.date.trim_end_matches(['?', '.'])
}

pub(super) fn joined<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
