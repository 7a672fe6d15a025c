//! PGN's tokens, as programs write them and as people type them.

use memchr::{memchr_iter, memchr2, memchr2_iter, memchr3_iter};

use super::result::leading_score;
use crate::{
    files::escape::is_space,
    game::{Outcome, read_piece},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// The value is as written, with its backslashes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    BrokenTag,
    Comment(&'a str),
    /// From a semicolon to the end of the line.
    LineComment(&'a str),
    UnclosedComment,
    /// `12.` or a bare `12`; `is_resumed` for `12...`.
    Number {
        number: u32,
        is_resumed: bool,
    },
    Open,
    Close,
    /// None for `*`.
    Result(Option<Outcome>),
    /// A move, a glyph, or something that is neither.
    Word(&'a str),
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    start: usize,
    end: usize,
}

/// The bytes that may be inside a word without a second look.
const IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        table[byte as usize] = !matches!(byte, b'{' | b'}' | b'(' | b')' | b'[' | b';' | b'$' | b'*' | b',' | b'\\');
        byte += 1;
    }
    table
};

/// The length of the first line, without its end.
pub(super) fn line_length(text: &str) -> usize {
    memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self::starting_at(text, 0)
    }

    pub(super) fn starting_at(text: &'a str, at: usize) -> Self {
        Self { text, start: at, end: at }
    }

    /// Where the latest token starts.
    pub(super) fn start(&self) -> usize {
        self.start
    }

    /// Where the latest token ends.
    pub(super) fn end(&self) -> usize {
        self.end
    }

    /// The latest token as it is written.
    pub(super) fn slice(&self) -> &'a str {
        &self.text[self.start..self.end]
    }

    pub(super) fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// Passes over what stands between tokens, and says where the next one starts.
    #[inline(always)]
    pub(super) fn skip_space(&mut self) -> usize {
        // Nearly always there is one blank, or a move number's dot and a blank.
        self.end = match self.text.as_bytes()[self.end..] {
            [b' ' | b'\n', b'0'..=b'9' | b'A'..=b'[' | b'a'..=b'{', ..] => self.end + 1,
            [b'.', b' ', b'A'..=b'Z' | b'a'..=b'z', ..] => self.end + 2,
            _ => self.end_of_space(),
        };
        self.end
    }

    fn end_of_space(&self) -> usize {
        let mut at = self.end;
        while let Some(&byte) = self.text.as_bytes().get(at) {
            at += match byte {
                b' ' | b'\n' | b'\r' | b',' | b'.' => 1,
                b'%' if starts_line(self.text, at) => line_length(&self.text[at..]),
                // Text that has passed through Markdown or a program's source has `\$14`.
                b'\\' if self.text[at + 1..].starts_with(['$', '.']) => 1,
                b'!'..=b'~' => break,
                _ => match self.text[at..].chars().next() {
                    Some(c) if is_space(c) || c == '…' => c.len_utf8(),
                    _ => break,
                },
            };
        }
        at
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        self.start = self.skip_space();
        let rest = &self.text[self.start..];
        let (token, length) = match rest.as_bytes().first()? {
            b'a'..=b'z' | b'A'..=b'Z' => word(rest),
            b'{' => comment(rest),
            b'0'..=b'9' => number(rest).unwrap_or_else(|| word(rest)),
            b'[' => tag(rest, starts_line(self.text, self.start)),
            b'(' if rest.starts_with("(=)") => (Token::Comment(&rest[..3]), 3),
            b'(' => (Token::Open, 1),
            b')' => (Token::Close, 1),
            b'*' => (Token::Result(None), 1),
            b';' => (Token::LineComment(&rest[1..line_length(rest)]), line_length(rest)),
            _ => result(rest).unwrap_or_else(|| word(rest)),
        };
        self.end += length;
        Some(token)
    }
}

fn starts_line(text: &str, at: usize) -> bool {
    matches!(text.as_bytes()[..at], [] | [.., b'\n' | b'\r'])
}

#[inline(always)]
fn word(text: &str) -> (Token<'_>, usize) {
    let bytes = text.as_bytes();
    // The first character counts whatever it is, so that every token has a length.
    let mut length = text.ceil_char_boundary(1);
    while let Some(&byte) = bytes.get(length) {
        length += match byte {
            _ if IN_WORD[usize::from(byte)] => 1,
            b' ' => break,
            b'(' if matches!(bytes[length - 1..], [b'1' | b'8', _, piece, b')', ..] if read_piece(piece.into()).is_some()) => {
                3
            }
            0x80.. => match text[length..].chars().next() {
                Some(c) if !is_space(c) => c.len_utf8(),
                _ => break,
            },
            _ => break,
        };
    }
    (Token::Word(&text[..length]), length)
}

fn result(text: &str) -> Option<(Token<'_>, usize)> {
    leading_score(text).map(|(outcome, length)| (Token::Result(Some(outcome)), length))
}

/// A move number or a result; none for a word that starts with a digit, such as `0-0`.
#[inline]
fn number(text: &str) -> Option<(Token<'_>, usize)> {
    let bytes = text.as_bytes();
    let (mut digits, mut number) = (0, 0_u32);
    while let Some(digit @ b'0'..=b'9') = bytes.get(digits) {
        number = number.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
        digits += 1;
    }
    if number <= 1
        && !matches!(bytes[digits..], [b'.', b' ' | b'.', ..])
        && let Some(result) = result(text)
    {
        return Some(result);
    }
    let is_resumed = match bytes[digits..] {
        [b'.', b'.', ..] | [b'.', b' ', b'.', ..] => true,
        [b'.', ..] => false,
        _ if text[digits..].starts_with('…') => true,
        _ if number == 0 => return None,
        [b'-' | b'/' | b':', ..] => return None,
        _ => false,
    };
    Some((Token::Number { number, is_resumed }, digits))
}

#[inline]
fn comment(text: &str) -> (Token<'_>, usize) {
    let bytes = text.as_bytes();
    let (mut from, mut inner) = (1, 0);
    loop {
        let brace = memchr2(b'{', b'}', &bytes[from..]).map(|at| from + at);
        if let Some(close) = brace.filter(|&at| bytes[at] == b'}') {
            let open = inner.max(usize::from(bytes[close - 1] == b'\\'));
            let close = if open == 0 { close } else { outer_close(text, close, open).unwrap_or(close) };
            return (Token::Comment(&text[1..close]), close + 1);
        }
        // A forgotten brace must not swallow the games that follow.
        match (first_tag_line(&text[from..brace.unwrap_or(text.len())]), brace) {
            (Some(tag), _) => return (Token::UnclosedComment, from + tag),
            (None, None) => return (Token::UnclosedComment, text.len()),
            (None, Some(open)) => (from, inner) = (open + 1, inner + 1),
        }
    }
}

/// PGN ends a comment at its first closing brace, but some programs nest them or write `\}`. If so, a brace that
/// would otherwise close nothing follows soon.
fn outer_close(text: &str, close: usize, mut open: usize) -> Option<usize> {
    const REACH: usize = 4096;
    const BRACES: usize = 32;
    let ahead = &text[close + 1..text.floor_char_boundary(close + REACH)];
    let outer = memchr2_iter(b'{', b'}', ahead.as_bytes()).take(BRACES).find(|&at| {
        open = if ahead.as_bytes()[at] == b'{' { open + 1 } else { open - 1 };
        open == 0
    })?;
    first_tag_line(&ahead[..outer]).is_none().then_some(close + 1 + outer)
}

fn first_tag_line(text: &str) -> Option<usize> {
    memchr_iter(b'[', text.as_bytes()).find(|&at| {
        at > 0 && starts_line(text, at) && tag_name(&text[at..]).is_some_and(|(_, rest)| rest.starts_with('"'))
    })
}

/// The name after the bracket, and the text from the value on.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text[1..].trim_ascii_start();
    let length = text.bytes().position(|byte| !IN_WORD[usize::from(byte)] || matches!(byte, b'"' | b']'));
    let (name, rest) = text.split_at(length.unwrap_or(text.len()));
    let rest = rest.trim_start_matches([' ', '\t', '\u{A0}']);
    name.starts_with(|c: char| c.is_ascii_alphanumeric()).then_some((name, rest))
}

fn tag(text: &str, starts_line: bool) -> (Token<'_>, usize) {
    let Some((name, rest)) = tag_name(text) else { return word(text) };
    let head = text.len() - rest.len();
    if let Some((value, length)) = rest.strip_prefix('"').and_then(quoted_value) {
        return (Token::Tag { name, value }, head + 1 + length);
    }
    // Typed tags have curly quotes, or none.
    let is_quote = |c| matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '«' | '»');
    let is_name = name.bytes().all(|byte| byte.is_ascii_alphabetic());
    if !(rest.starts_with(is_quote) || starts_line && is_name && !rest.starts_with(']')) {
        return word(text);
    }
    let line = &rest[..line_length(rest)];
    match line.trim_end().strip_suffix(']').filter(|value| !value.contains('[')) {
        Some(value) => (Token::Tag { name, value: value.trim().trim_matches(is_quote) }, head + value.len() + 1),
        None => (Token::BrokenTag, head + line.len()),
    }
}

/// The value up to the quote before the bracket, and the length with both. Quotes inside need no backslash.
fn quoted_value(text: &str) -> Option<(&str, usize)> {
    let bytes = text.as_bytes();
    let mut quotes = memchr3_iter(b'"', b'\n', b'\r', bytes).take_while(|&at| bytes[at] == b'"');
    quotes.find_map(|at| {
        let after = text[at + 1..].trim_start_matches(' ').strip_prefix(']')?;
        let is_escaped = bytes[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1;
        // A value may end in a backslash that nobody escaped, as a folder's name does.
        let ends_tag = || after.trim_start_matches(' ').bytes().next().is_none_or(|byte| b"\n\r[".contains(&byte));
        (!is_escaped || ends_tag()).then_some((&text[..at], text.len() - after.len()))
    })
}
