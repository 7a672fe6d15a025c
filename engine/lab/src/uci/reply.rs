//! What an engine says during a search.

use std::mem;

use anyhow::{Context, Result, bail};
use shakmaty::uci::UciMove;

/// The answer to a `go`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub best: UciMove,
    /// The latest line of each `multipv` rank, best first.
    pub lines: Vec<Line>,
}

/// A principal variation with an exact score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub rank: u32,
    pub score: Score,
    /// Never empty.
    pub moves: Vec<UciMove>,
}

/// For the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Centipawns(i32),
    /// In this many moves; negative when being mated.
    Mate(i32),
}

/// Adds one line of the engine's output to `lines`. `bestmove` completes the reply.
pub(super) fn absorb(lines: &mut Vec<Line>, text: &str) -> Result<Option<Reply>> {
    let mut words = text.split_ascii_whitespace();
    match words.next() {
        Some("bestmove") => {
            let best = words.next().context("the move is missing")?.parse()?;
            return Ok(Some(Reply { best, lines: mem::take(lines) }));
        }
        Some("info") => {
            if let Some(line) = parse_info(words)? {
                match lines.binary_search_by_key(&line.rank, |known| known.rank) {
                    Ok(index) => lines[index] = line,
                    Err(index) => lines.insert(index, line),
                }
            }
        }
        _ => {}
    }
    Ok(None)
}

fn parse_info<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Option<Line>> {
    let (mut rank, mut score, mut moves) = (1, None, Vec::new());
    while let Some(word) = words.next() {
        match word {
            "string" | "lowerbound" | "upperbound" => return Ok(None),
            "multipv" => rank = words.next().context("the rank is missing")?.parse()?,
            "score" => {
                score = Some(match (words.next(), words.next()) {
                    (Some("cp"), Some(value)) => Score::Centipawns(value.parse()?),
                    (Some("mate"), Some(value)) => Score::Mate(value.parse()?),
                    _ => bail!("a score is cp or mate, and a number"),
                });
            }
            "pv" => moves = words.by_ref().map_while(|word| word.parse::<UciMove>().ok()).collect(),
            _ => {}
        }
    }
    Ok(score.filter(|_| !moves.is_empty()).map(|score| Line { rank, score, moves }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_exact_line_of_each_rank_is_kept() {
        let mut lines = Vec::new();
        for text in [
            "info depth 1 multipv 2 score mate -3 nodes 40 pv f2f3",
            "info depth 1 score cp 5 pv d2d4",
            "info depth 2 multipv 1 score cp 31 nodes 90 pv e2e4 e7e5",
            "info depth 3 multipv 1 score cp 80 lowerbound pv a2a3",
            "info string score cp 1 pv h2h3",
            "info currmove e2e4",
            "",
        ] {
            assert_eq!(absorb(&mut lines, text).unwrap(), None);
        }
        let reply = absorb(&mut lines, "bestmove e2e4 ponder e7e5").unwrap().unwrap();
        let uci = |text: &str| text.parse::<UciMove>().unwrap();
        assert_eq!(reply.best, uci("e2e4"));
        assert_eq!(
            reply.lines,
            [
                Line { rank: 1, score: Score::Centipawns(31), moves: vec![uci("e2e4"), uci("e7e5")] },
                Line { rank: 2, score: Score::Mate(-3), moves: vec![uci("f2f3")] },
            ]
        );
    }

    #[test]
    fn garbled_output_is_an_error() {
        for text in ["bestmove", "bestmove e9", "info score cp much pv e2e4", "info score 12", "info multipv"] {
            assert!(absorb(&mut Vec::new(), text).is_err(), "{text}");
        }
    }
}
