//! Characters that PGN has no way to hold, written as in HTML: `&#125;` for a closing brace.
//!
//! Other programs take these for ordinary text, so the game stays readable for them.

use std::borrow::Cow;

/// Only these are ever escaped. Any other `&#233;` is somebody's text, and stays.
fn is_escapable(c: char) -> bool {
    matches!(c, '{' | '}' | '[' | ']' | '%' | '&') || c.is_control() || is_space(c)
}

/// The character that an escape at the start of `text` stands for, and the text after it.
fn leading_escape(text: &str) -> Option<(char, &str)> {
    let code = text.strip_prefix("&#")?;
    let (digits, rest) = code.split_at(code.bytes().take(6).take_while(u8::is_ascii_digit).count());
    let c = char::from_u32(digits.parse().ok()?).filter(|&c| is_escapable(c))?;
    Some((c, rest.strip_prefix(';')?))
}

/// Appends `text`, escaping each character that `must_escape` picks by its offset.
pub(super) fn push_escaped(out: &mut Vec<u8>, text: &str, must_escape: impl Fn(usize, char) -> bool) {
    let mut copied = 0;
    for (at, c) in text.char_indices().filter(|(_, c)| !c.is_ascii_alphanumeric()) {
        if must_escape(at, c) || c == '&' && leading_escape(&text[at..]).is_some() {
            debug_assert!(is_escapable(c));
            out.extend_from_slice(&text.as_bytes()[copied..at]);
            out.extend_from_slice(format!("&#{};", u32::from(c)).as_bytes());
            copied = at + c.len_utf8();
        }
    }
    out.extend_from_slice(&text.as_bytes()[copied..]);
}

/// Whether this character is white space at either end of `text`, which a reader would trim.
pub(super) fn is_edge_space(text: &str, at: usize, c: char) -> bool {
    (at == 0 || at + c.len_utf8() == text.len()) && is_space(c)
}

/// With the marks that joined files, web pages and DOS leave behind.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{1A}')
}

/// Undoes the escapes, and turns every kind of line end into `\n`.
pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    let next = |text: &str| memchr::memchr2(b'&', b'\r', text.as_bytes());
    if next(text).is_none() {
        return text.into();
    }
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = next(rest) {
        let (before, from) = rest.split_at(at);
        let (c, after) = match from.strip_prefix('\r') {
            Some(after) => ('\n', after.strip_prefix('\n').unwrap_or(after)),
            None => leading_escape(from).unwrap_or(('&', &from[1..])),
        };
        plain.push_str(before);
        plain.push(c);
        rest = after;
    }
    (plain + rest).into()
}
