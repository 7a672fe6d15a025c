//! Comments, clock times and the signs that stand for glyphs.

use std::time::Duration;

use crate::files::{escape::unescape, vocabulary::CLOCK};

/// Signs and their glyph numbers. A sign comes before the shorter ones that it ends in.
const SIGNS: [(&str, u8); 33] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("=/∞", 44),
    ("∞", 13),
    ("~", 13),
    ("inf", 13),
    ("+/=", 14),
    ("+=", 14),
    ("⩲", 14),
    ("=/+", 15),
    ("=+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("+−", 18),
    ("-+", 19),
    ("−+", 19),
    ("=", 10),
    ("RR", 145),
    ("TN", 146),
    ("N", 146),
];

/// The glyph for `$14` or for a sign such as `+=`.
pub(super) fn glyph(word: &str) -> Option<u8> {
    match word.strip_prefix('$') {
        Some(number) => number.parse().ok(),
        None => SIGNS.into_iter().find(|&(sign, _)| sign == word).map(|(_, glyph)| glyph),
    }
}

/// Takes the signs off the end of a move, as glyphs. Letters stay, since they may name a promotion.
#[inline]
pub(super) fn split_signs(mut word: &str) -> (&str, Vec<u8>) {
    const MOST: usize = 4;
    let ends_plainly = |word: &str| match word.as_bytes() {
        [.., last, b'+' | b'#'] | [.., last] => last.is_ascii_alphanumeric(),
        [] => true,
    };
    let mut glyphs = Vec::new();
    while glyphs.len() < MOST
        && !ends_plainly(word)
        && let Some((rest, glyph)) = SIGNS.iter().find_map(|&(sign, glyph)| Some((word.strip_suffix(sign)?, glyph)))
    {
        glyphs.insert(0, glyph);
        word = rest;
    }
    (word, glyphs)
}

/// Splits a comment around a command such as `[%clk 0:05:00]`: before, the argument, after.
#[inline]
pub(crate) fn split_command<'a>(comment: &'a str, opening: &str) -> Option<(&'a str, &'a str, &'a str)> {
    let bytes = comment.as_bytes();
    let start = (0..bytes.len()).find(|&at| bytes[at] == b'[' && bytes[at..].starts_with(opening.as_bytes()))?;
    let rest = &comment[start + opening.len()..];
    let end = rest.bytes().position(|byte| byte == b']')?;
    Some((&comment[..start], rest[..end].trim_ascii(), &rest[end + 1..]))
}

/// Splits a comment around its clock time.
pub(super) fn split_clock(comment: &str) -> Option<(&str, Duration, &str)> {
    let (before, time, after) = split_command(comment, CLOCK)?;
    let (mut seconds, mut part, mut colons) = (0_u64, 0_u64, 0);
    let mut bytes = time.bytes();
    for byte in bytes.by_ref() {
        match byte {
            b'0'..=b'9' if part < u32::MAX.into() => part = part * 10 + u64::from(byte - b'0'),
            b':' if colons < 2 => (seconds, part, colons) = ((seconds + part) * 60, 0, colons + 1),
            b'.' | b',' => break,
            _ => return None,
        }
    }
    let (mut millis, mut place) = (0, 100);
    for byte in bytes {
        millis += u64::from(char::from(byte).to_digit(10)?) * place;
        place /= 10;
    }
    (colons > 0).then_some((before, Duration::from_millis((seconds + part) * 1000 + millis), after))
}

/// Adds a comment, or a piece of one, to the text that a move already has.
#[inline]
pub(super) fn add_comment(text: &mut String, written: &str) {
    let written = written.trim();
    if !written.is_empty() {
        if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(&unescape(written));
    }
}
