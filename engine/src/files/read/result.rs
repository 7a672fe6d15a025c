//! The ways in which results are written.

use crate::{files::notation::is_dash, game::Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Unknown,
    Played(Outcome),
    Forfeit(Outcome),
    /// Both players lose: `0-0`.
    Void,
}

/// A score such as `1-0`, `0:1` or `½ – ½` at the start of `text`, and its length.
pub(super) fn leading_score(text: &str) -> Option<(Outcome, usize)> {
    fn half_points(text: &str) -> Option<(u8, &str)> {
        let scores = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        scores.into_iter().find_map(|(score, points)| Some((points, text.strip_prefix(score)?)))
    }
    let (white, rest) = half_points(text)?;
    let second = rest.trim_start_matches(' ').strip_prefix(|c| is_dash(c) || c == ':');
    let (outcome, rest) = match (white, second.and_then(|second| half_points(second.trim_start_matches(' ')))) {
        (2, Some((0, rest))) => (Outcome::WhiteWins, rest),
        (0, Some((2, rest))) => (Outcome::BlackWins, rest),
        (1, Some((1, rest))) => (Outcome::Draw, rest),
        (1, None) => (Outcome::Draw, rest),
        _ => return None,
    };
    (!rest.starts_with(char::is_alphanumeric)).then_some((outcome, text.len() - rest.len()))
}

/// The results that are words rather than scores, and that could not be a glyph or a move.
pub(super) fn spelt_verdict(word: &str) -> Option<Verdict> {
    Some(match word.to_lowercase().replace(is_dash, "-").as_str() {
        "+--" | "+:-" | "1f-0f" => Verdict::Forfeit(Outcome::WhiteWins),
        "--+" | "-:+" | "0f-1f" => Verdict::Forfeit(Outcome::BlackWins),
        "---" | "-:-" | "0:0" | "0f-0f" => Verdict::Void,
        "=-=" | "=:=" | "draw" | "remis" => Verdict::Played(Outcome::Draw),
        _ => return None,
    })
}

/// The value of a `Result` tag.
pub(super) fn tagged_verdict(value: &str) -> Option<Verdict> {
    let value = value.trim();
    if let Some((outcome, length)) = leading_score(value) {
        return match value[length..].trim_matches([' ', '(', ')', '.']) {
            "" => Some(Verdict::Played(outcome)),
            "ff" | "FF" | "kl" | "forfeit" | "kampflos" => Some(Verdict::Forfeit(outcome)),
            _ => None,
        };
    }
    match value.replace(is_dash, "-").as_str() {
        "" | "*" | "?" => Some(Verdict::Unknown),
        "+-" | "+/-" => Some(Verdict::Forfeit(Outcome::WhiteWins)),
        "-+" | "-/+" => Some(Verdict::Forfeit(Outcome::BlackWins)),
        "0-0" | "--" | "-/-" => Some(Verdict::Void),
        "=" => Some(Verdict::Played(Outcome::Draw)),
        word => spelt_verdict(word),
    }
}
