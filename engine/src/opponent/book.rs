//! The opening book: moves to play at once, and names for positions.

use std::{collections::HashMap, sync::LazyLock};

use shakmaty::{Chess, Move, Position, san::SanPlus};

const LINES: &str = include_str!("../../../assets/openings.txt");

static BOOK: LazyLock<Book> = LazyLock::new(|| Book::parse(LINES).expect("a test reads the whole book"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub eco: &'static str,
    pub name: &'static str,
    pub german_name: &'static str,
}

/// One of the book's moves in this position. A move with more lines behind it comes more often.
pub fn pick(position: &Chess, rng: &mut fastrand::Rng) -> Option<Move> {
    rng.choice(&BOOK.entries.get(position)?.moves).copied()
}

/// The name of the latest position among these that ends a line of the book.
pub fn opening<'a>(positions: impl Iterator<Item = &'a Chess>) -> Option<Opening> {
    positions.take(BOOK.longest_line + 1).filter_map(|position| BOOK.entries.get(position)?.opening).last()
}

#[derive(Default)]
struct Book {
    entries: HashMap<Chess, Entry>,
    longest_line: usize,
}

#[derive(Default)]
struct Entry {
    /// Each move once for every line that goes on with it.
    moves: Vec<Move>,
    opening: Option<Opening>,
}

impl Book {
    fn parse(text: &'static str) -> Result<Self, String> {
        let mut book = Self::default();
        for line in text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
            book.add(line).map_err(|cause| format!("{cause} in: {line}"))?;
        }
        Ok(book)
    }

    fn add(&mut self, line: &'static str) -> Result<(), String> {
        let [eco, name, german_name, moves] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            return Err("not four fields".to_owned());
        };
        let mut position = Chess::default();
        for (index, word) in moves.split_whitespace().filter(|word| !word.ends_with('.')).enumerate() {
            let san = word.trim_end_matches('?');
            let legal = san.parse::<SanPlus>().ok().and_then(|san| san.san.to_move(&position).ok());
            let chess_move = legal.ok_or_else(|| format!("the illegal move {word}"))?;
            let dubious = san != word;
            if !dubious {
                self.entries.entry(position.clone()).or_default().moves.push(chess_move);
            }
            position.play_unchecked(chess_move);
            self.longest_line = self.longest_line.max(index + 1);
        }
        match self.entries.entry(position).or_default().opening.replace(Opening { eco, name, german_name }) {
            Some(other) => Err(format!("the position of {} again", other.name)),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn has_300_legal_lines_with_their_own_names_and_positions() {
        let book = Book::parse(LINES).unwrap();
        let names: Vec<_> = book.entries.values().filter_map(|entry| Some(entry.opening?.name)).collect();
        assert!(names.len() >= 300, "only {} lines", names.len());
        assert_eq!(names.iter().collect::<HashSet<_>>().len(), names.len());
    }

    #[test]
    fn an_illegal_move_is_found() {
        let error = Book::parse("C20 | Wrong | Falsch | 1. e4 e5 2. e5").err().unwrap();
        assert!(error.starts_with("the illegal move e5"), "{error}");
    }

    #[test]
    fn a_dubious_move_is_answered_but_never_chosen() {
        let book = Book::parse("A00 | Grob | Grob | 1. g4? d5").unwrap();
        assert!(!book.entries.contains_key(&Chess::default()));
        assert_eq!(book.entries.values().map(|entry| entry.moves.len()).sum::<usize>(), 1);
    }
}
