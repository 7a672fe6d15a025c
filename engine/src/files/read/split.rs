//! Where each game of a text starts and ends. No move is judged here, so a bad one cannot harm the next game.

use std::ops::Range;

use super::{
    lexer::{Lexer, Token, line_length},
    lines::{Line, holds_moves},
};
use crate::files::vocabulary::EVENT;

/// One game's place in a text.
#[derive(Clone, Debug)]
pub(in crate::files) struct Span {
    /// From 1.
    pub number: usize,
    /// The line on which `around` starts.
    pub line: usize,
    /// The game with the title above it and, for the last game, the text below it.
    pub around: Range<usize>,
    pub game: Range<usize>,
    /// Where the PGN starts. What the game has before that is a position or the head of a score sheet.
    pub pgn: usize,
}

pub(in crate::files) struct Splitter<'a> {
    text: &'a str,
    line_end: u8,
    games: usize,
    /// An offset up to which lines are counted, and the line there.
    counted: (usize, usize),
    next: Option<Opening>,
}

/// The lines in front of a game's PGN.
#[derive(Clone, Copy)]
struct Opening {
    title: usize,
    game: usize,
    pgn: usize,
    /// A position may be all there is.
    has_pgn: bool,
}

/// The byte by which lines are counted: old Macs end them with a lone CR.
pub(super) fn line_end(text: &str) -> u8 {
    let first = &text.as_bytes()[line_length(text)..];
    if matches!(first, [b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..] | [b'\n', ..]) { b'\n' } else { b'\r' }
}

impl<'a> Splitter<'a> {
    pub(in crate::files) fn new(text: &'a str) -> Self {
        Self { text, line_end: line_end(text), games: 0, counted: (0, 1), next: opening(text, 0) }
    }

    pub(in crate::files) fn has_next(&self) -> bool {
        self.next.is_some()
    }
}

impl Iterator for Splitter<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        let Opening { title, game, pgn, has_pgn } = self.next?;
        let end = if has_pgn { end_of_game(self.text, pgn) } else { pgn };
        self.next = opening(self.text, end);
        self.games += 1;
        let (counted, line) = self.counted;
        let line = line + memchr::memchr_iter(self.line_end, &self.text.as_bytes()[counted..title]).count();
        self.counted = (title, line);
        let around = title..if self.next.is_some() { end } else { self.text.len() };
        Some(Span { number: self.games, line, around, game: game..end, pgn })
    }
}

/// The start of a line from `at` on. Enough to tell its kind, even where a whole file is one line.
fn line_at(text: &str, at: usize) -> &str {
    const REACH: usize = 1024;
    let line = &text[at..text.floor_char_boundary(at + REACH)];
    &line[..line_length(line)]
}

/// Finds the next game, if one follows `from`.
fn opening(text: &str, from: usize) -> Option<Opening> {
    /// Bounds the looking ahead, which starts again after each game.
    const LONGEST_HEAD: usize = 1024;
    let next_token = |at| Lexer::starting_at(text, at).skip_space();
    let title = next_token(from);
    // The first line that belongs to a sheet, and the first that could be a move that we do not understand.
    let (mut sheet, mut numbered) = (None, None);
    let mut has_rank = false;
    let mut at = title;
    while at < text.len() && numbered.is_none_or(|first| at - first < LONGEST_HEAD) {
        let line = line_at(text, at);
        let kind = Line::of(line);
        if kind == Line::Pgn {
            break;
        }
        let end = at + line_length(&text[at..]);
        match kind {
            Line::Position { .. } => {
                let (after, game) = (next_token(end), sheet.unwrap_or(at));
                let next = line_at(text, after);
                let has_pgn = !next.starts_with(['[', ';'])
                    && (Line::of(next) == Line::Pgn || matches!(Lexer::new(next).next(), Some(Token::Result(_))));
                return Some(Opening { title, game, pgn: if has_pgn { after } else { end }, has_pgn });
            }
            // A second rank is the next sheet, after one without moves.
            Line::Rank(_) if has_rank => break,
            Line::Rank(_) => (has_rank, sheet, numbered) = (true, sheet.or(Some(at)), None),
            // Moves after a label are a field only if a rank or a position follows.
            Line::Field { value, .. } => {
                sheet = sheet.or(Some(at));
                numbered = numbered.or((value.starts_with("1.") && holds_moves(value)).then_some(at));
            }
            _ => match Lexer::new(line).next() {
                Some(Token::Result(_)) if has_rank => break,
                Some(Token::Number { number: 1, .. }) if line.starts_with("1. ") || has_rank => {
                    numbered = numbered.or(Some(at));
                }
                _ => {}
            },
        }
        at = next_token(end);
    }
    if text[at..].starts_with('[') {
        return Some(Opening { title, game: sheet.filter(|_| has_rank).unwrap_or(at), pgn: at, has_pgn: true });
    }
    let pgn = numbered.unwrap_or(at);
    let has_pgn = pgn < text.len() && !matches!(Line::of(line_at(text, pgn)), Line::Rank(_));
    (has_pgn || has_rank).then_some(Opening { title, game: sheet.unwrap_or(pgn).min(pgn), pgn, has_pgn })
}

fn end_of_game(text: &str, start: usize) -> usize {
    let mut tokens = Lexer::starting_at(text, start);
    let (mut first_tag, mut has_event) = (None, false);
    let (mut has_moves, mut last_number, mut depth) = (false, 0, 0_usize);
    let mut end = start;
    while let Some(token) = tokens.next() {
        let gap = || &text[end..tokens.start()];
        let is_after_blank_line = || gap().matches('\n').count().max(gap().matches('\r').count()) > 1;
        match token {
            Token::Tag { .. } | Token::BrokenTag if has_moves => break,
            // A game may have nothing but tags.
            Token::Tag { name, .. } => {
                if name == EVENT && has_event || first_tag == Some(name) && is_after_blank_line() {
                    break;
                }
                has_event |= name == EVENT;
                first_tag = first_tag.or(Some(name));
            }
            Token::BrokenTag | Token::Comment(_) | Token::LineComment(_) => {}
            Token::Result(_) if depth == 0 => return end_of_afterword(text, tokens),
            // Typed games may have neither tags nor a result between them.
            Token::Number { number, is_resumed } if depth == 0 => {
                let starts_again = number == 1 && !is_resumed && last_number > 0;
                if starts_again && (is_after_blank_line() || last_number > 1 && gap().contains(['\n', '\r'])) {
                    break;
                }
                (has_moves, last_number) = (true, number);
            }
            Token::Open => (has_moves, depth) = (true, depth + 1),
            Token::Close => (has_moves, depth) = (true, depth.saturating_sub(1)),
            _ => has_moves = true,
        }
        end = tokens.end();
    }
    end
}

/// Comments after the result stay with their game, unless they open a line and moves follow them.
fn end_of_afterword(text: &str, mut tokens: Lexer<'_>) -> usize {
    let (mut on_its_line, mut end) = (tokens.end(), tokens.end());
    loop {
        match tokens.next() {
            Some(Token::Comment(_) | Token::LineComment(_)) => {
                if on_its_line == end && !text[end..tokens.start()].contains(['\n', '\r']) {
                    on_its_line = tokens.end();
                }
                end = tokens.end();
            }
            Some(Token::Number { .. }) => return on_its_line,
            _ => return end,
        }
    }
}
