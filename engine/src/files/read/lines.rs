//! The lines that are not PGN: a position, the head of a score sheet, or somebody's title.

use super::{
    lexer::{Lexer, Token},
    notes::split_signs,
};
use crate::{
    files::{escape::is_space, notation::looks_like_move},
    game::{BackRank, read_piece},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line<'a> {
    /// Tags, moves or a comment start here.
    Pgn,
    /// A FEN or an EPD record, after a label or a number if there is one.
    Position {
        label: &'a str,
        record: &'a str,
    },
    /// White's first rank.
    Rank(&'a str),
    /// Such as `White: Anna`.
    Field {
        name: &'a str,
        value: &'a str,
    },
    Prose,
}

impl<'a> Line<'a> {
    pub(super) fn of(line: &'a str) -> Self {
        let line = line.trim_matches(is_space);
        if line.starts_with(['{', ';']) || matches!(Lexer::new(line).next(), Some(Token::Tag { .. } | Token::BrokenTag))
        {
            return Self::Pgn;
        }
        let field = line.split_once(':').map(|(name, value)| (name.trim_end(), value.trim_start()));
        let field = field.filter(|&(name, value)| is_field_name(name) && !value.starts_with("//"));
        let may_hold_start = field.is_none_or(|(name, _)| names_start(name));
        if let Some(position) = Self::position(line).filter(|_| may_hold_start) {
            position
        } else if let Some((name, value)) = field {
            let is_start = may_hold_start && (value.parse::<BackRank>().is_ok() || is_rank(value));
            if is_start { Self::Rank(value) } else { Self::Field { name, value } }
        } else if holds_moves(line) {
            Self::Pgn
        } else if is_rank(line) {
            Self::Rank(line)
        } else {
            let mut words = line.split(|c: char| !c.is_alphabetic());
            words.find(|word| word.len() == 8 && word.parse::<BackRank>().is_ok()).map_or(Self::Prose, Self::Rank)
        }
    }

    fn position(line: &'a str) -> Option<Self> {
        let is_board = |word: &&str| {
            word.matches('/').count() >= 3
                && word.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '/' | '[' | ']' | '~'))
        };
        let board = line.split(|c| is_space(c) || c == '"').filter(|word| !word.is_empty()).take(3).find(is_board)?;
        let (label, record) = line.split_at(line.find(board)?);
        let record = if label.ends_with('"') { record.trim_end_matches('"') } else { record };
        Some(Self::Position { label: label.trim_matches(|c| is_space(c) || c == '"'), record })
    }
}

/// Whether this is a label for the start position, such as `FEN`.
pub(super) fn names_start(label: &str) -> bool {
    let labels = ["fen", "epd", "position", "position fen", "stellung", "startstellung", "grundstellung"];
    labels.iter().any(|known| known.eq_ignore_ascii_case(label))
}

fn is_field_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// Whether this is meant as a first rank. One with a slip in it counts, so that it is not passed over as a title.
pub(super) fn is_rank(text: &str) -> bool {
    let letters = || text.chars().filter(|&c| !is_space(c));
    (7..=9).contains(&letters().take(10).count())
        && (text.parse::<BackRank>().is_ok()
            || letters().all(|c| c.is_ascii_uppercase()) && letters().filter(|&c| read_piece(c).is_none()).count() <= 1)
}

/// Whether a move opens the line or follows a move number in it.
pub(super) fn holds_moves(line: &str) -> bool {
    // Moves show early, and a whole file may be one line.
    const TOKENS: usize = 32;
    let mut may_follow = true;
    Lexer::new(line).take(TOKENS).enumerate().any(|(index, token)| {
        let is_move = may_follow
            && matches!(token, Token::Word(word) if looks_like_move(split_signs(word).0) || word == "--" && index > 0);
        may_follow = matches!(token, Token::Number { .. });
        is_move
    })
}
