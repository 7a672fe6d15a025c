//! Games in and out of files.

mod random;
mod reading;
mod saving;

use std::convert::Infallible;

use enterprise_engine::files::{Collection, Document, Entry, Format, write_pgn};

fn entries(text: &str) -> Vec<Entry> {
    let games = Collection::from_text(text.to_owned()).unwrap_or_else(|fault| panic!("{fault}: {text}"));
    (0..games.len()).map(|index| games.entry(index)).collect()
}

/// The one game of a text about which there is nothing to say.
fn only_game(text: &str) -> enterprise_engine::game::Game {
    let [Entry { game, fault: None, warnings }] = &entries(text)[..] else { panic!("{text}\n{:?}", remarks(text)) };
    assert_eq!(warnings, &[], "{text}");
    game.clone()
}

fn remarks(text: &str) -> Vec<String> {
    entries(text).iter().map(|entry| format!("{:?} {:?}", entry.fault, entry.warnings)).collect()
}

/// Each game's movetext as we write it.
fn movetexts(text: &str) -> Vec<String> {
    let movetext = |entry: &Entry| write_pgn(&entry.game).split_once("\n\n").unwrap().1.trim_end().to_owned();
    entries(text).iter().map(movetext).collect()
}

fn converted(text: &str, format: Format) -> String {
    let mut output = Vec::new();
    let Ok(()) = Document::from_text(text.to_owned()).unwrap().convert(format, |mut converted| {
        output.append(&mut converted.output);
        Ok::<_, Infallible>(())
    });
    String::from_utf8(output).unwrap()
}
