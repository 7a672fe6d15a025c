//! Saving a game without harm to whatever else its file holds.

use std::{fs::File, io, path::Path};

use super::{
    ReadFault, Versioned,
    document::{LIMIT_MIB, is_stored_game},
    read::{Span, Splitter},
    text::{self, Spelling},
    write_atomically, write_pgn,
};
use crate::game::{Game, fen};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    /// The game's text in the file, by which the next save finds it.
    pub text: String,
    pub how: SavedHow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedHow {
    Created,
    Appended,
    Replaced,
}

pub fn is_saved_as_pgn(path: &Path) -> bool {
    !has_extension(path, "ron") && !has_extension(path, "fen")
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Saves in one step: as PGN, unless the name ends in `.ron` or `.fen`.
///
/// In an existing PGN file the game takes the place of the one whose text is `replaces`, if that is still there and
/// can be read whole. Otherwise it is appended. No other game is ever dropped.
///
/// Any other existing file is refused with [`io::ErrorKind::AlreadyExists`], unless `overwrite` is set or all that
/// it holds is `replaces`.
pub fn save_game(path: &Path, game: &Game, replaces: Option<&str>, overwrite: bool) -> io::Result<Saved> {
    let is_pgn = is_saved_as_pgn(path);
    let new = if is_pgn {
        write_pgn(game)
    } else if has_extension(path, "ron") {
        game.to_ron()
    } else {
        format!("{}\n", fen(game.position()))
    };
    let saved = |how| Saved { text: new.trim_end().to_owned(), how };
    let Some((old, spelling)) = existing_text(path)?.filter(|(old, _)| !old.trim().is_empty()) else {
        return write_atomically(path, new.as_bytes()).map(|()| saved(SavedHow::Created));
    };

    let spans: Vec<_> = if is_pgn && !is_stored_game(&old) { Splitter::new(&old).collect() } else { Vec::new() };
    if spans.iter().any(Span::is_pgn) {
        let (merged, text, how) = merge(&old, &spans, &new, replaces);
        return write_atomically(path, &spelling.encode(&merged)).map(|()| Saved { text, how });
    }
    if !overwrite && (is_pgn || replaces.map(str::trim) != Some(old.trim())) {
        return Err(io::Error::new(
            io::ErrorKind::AlreadyExists,
            "the file exists, and saving would replace all of it",
        ));
    }
    write_atomically(path, new.as_bytes()).map(|()| saved(SavedHow::Replaced))
}

fn existing_text(path: &Path) -> io::Result<Option<(String, Spelling)>> {
    let size = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(found) if !found.is_file() => return Err(io::Error::other("this is not an ordinary file")),
        found => found?.len(),
    };
    match text::read_bytes(File::open(path)?, size, LIMIT_MIB) {
        Ok(bytes) => Ok(Some(text::decode(bytes))),
        Err(ReadFault::Io(error)) => Err(error),
        Err(fault) => Err(io::Error::other(fault)),
    }
}

/// The file's new text, and the game's text in it.
fn merge(old: &str, spans: &[Span], new: &str, replaces: Option<&str>) -> (String, String, SavedHow) {
    let line_end = if old.contains("\r\n") { "\r\n" } else { "\n" };
    let new = new.trim_end().replace('\n', line_end);
    // What follows a fault was never read, so replacing that game would lose it.
    let is_replaced = |span: &&Span| Some(&old[span.game.clone()]) == replaces && span.read(old).fault.is_none();
    let (earlier, place, tail, how) = match spans.iter().rfind(is_replaced) {
        Some(span) => (&spans[..span.number - 1], span.game.clone(), "", SavedHow::Replaced),
        None => (spans, old.trim_end().len()..old.len(), line_end, SavedHow::Appended),
    };
    let mut gap = if how == SavedHow::Appended { line_end.repeat(2) } else { String::new() };
    if earlier.last().is_some_and(|span| span.is_pgn() && span.lacks_moves(old)) {
        gap += &format!("*{line_end}{line_end}");
    }
    ([&old[..place.start], &gap, &new, tail, &old[place.end..]].concat(), new, how)
}
