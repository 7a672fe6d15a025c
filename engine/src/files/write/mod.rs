//! Games as text.

mod head;
mod moves;
mod sheet;

use super::{
    escape::push_escaped,
    vocabulary::{RESULT, ROSTER},
};
use crate::game::{Game, fen};

/// A form in which games are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pgn,
    /// The final position, on one line.
    Fen,
    /// The Zurich score sheet as plain text, with the moves played but no notes.
    ScoreSheet,
}

impl Format {
    /// Appends a game, ready for the next one to follow.
    pub(super) fn push(self, out: &mut Vec<u8>, game: &Game) {
        match self {
            Self::Pgn => push_pgn(out, game),
            Self::Fen => fen(game.position()).append_ascii_to(out),
            Self::ScoreSheet => sheet::push_sheet(out, game),
        }
        out.push(b'\n');
    }
}

/// The game in PGN's export format. Reading it gives the same game.
///
/// ```
/// use enterprise_engine::files::{Collection, write_pgn};
///
/// let typed = Collection::from_text("1. e4 e5 2. Sf3! 1:0".to_owned())?;
/// assert!(write_pgn(&typed.entry(0).game).ends_with("\n\n1. e4 e5 2. Nf3 $1 1-0\n"));
/// # Ok::<(), enterprise_engine::files::ReadFault>(())
/// ```
pub fn write_pgn(game: &Game) -> String {
    let mut out = Vec::new();
    push_pgn(&mut out, game);
    String::from_utf8(out).expect("only whole characters were written")
}

fn push_pgn(out: &mut Vec<u8>, game: &Game) {
    let (result, derived) = (game.result(), head::derived_tags(game));
    for (name, unknown) in ROSTER {
        push_tag(out, name, game.tags.get(name).unwrap_or(unknown));
    }
    push_tag(out, RESULT, result);
    derived.iter().for_each(|(name, value)| push_tag(out, name, value));
    head::other_tags(game, &derived).for_each(|(name, value)| push_tag(out, &name, value));
    out.push(b'\n');
    moves::push_moves(out, game, result);
    out.push(b'\n');
}

fn push_tag(out: &mut Vec<u8>, name: &str, value: &str) {
    out.push(b'[');
    out.extend_from_slice(name.as_bytes());
    out.extend_from_slice(b" \"");
    if value.bytes().all(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\' | b'&')) {
        out.extend_from_slice(value.as_bytes());
    } else {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        // Many readers take any quote before a bracket for the tag's end.
        let seems_end = |at: usize, c| c == ']' && value[..at].trim_end_matches(' ').ends_with('"');
        push_escaped(out, &value, |at, c| c.is_control() || seems_end(at, c));
    }
    out.extend_from_slice(b"\"]\n");
}
