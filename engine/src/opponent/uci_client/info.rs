//! What an engine says during a search.

use shakmaty::uci::UciMove;

/// A principal variation with an exact score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub rank: u32,
    /// In plies, or 0 if the engine does not say.
    pub depth: u32,
    pub score: Score,
    /// Never empty, but not checked to be legal.
    pub moves: Vec<UciMove>,
}

/// For the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Centipawns(i32),
    /// In this many moves; negative when being mated.
    Mate(i32),
}

impl Score {
    /// With any mate as more than any lead.
    pub const fn centipawns(self) -> i32 {
        match self {
            Self::Centipawns(score) => score,
            Self::Mate(moves) => moves.signum() * 30_000,
        }
    }
}

/// Puts the line that the words after `info` give in its place among `lines`. As UCI asks, other words are ignored.
pub(super) fn absorb(lines: &mut Vec<Line>, info: &str) {
    if let Some(line) = parse(info) {
        match lines.binary_search_by_key(&line.rank, |known| known.rank) {
            Ok(index) => lines[index] = line,
            Err(index) => lines.insert(index, line),
        }
    }
}

fn parse(info: &str) -> Option<Line> {
    let mut words = info.split_ascii_whitespace();
    let (mut rank, mut depth, mut score, mut moves) = (1, 0, None, Vec::new());
    while let Some(word) = words.next() {
        match word {
            "string" | "lowerbound" | "upperbound" => return None,
            "multipv" => rank = words.next()?.parse::<u8>().ok()?.into(),
            "depth" => depth = words.next()?.parse().ok()?,
            "cp" => score = Some(Score::Centipawns(words.next()?.parse().ok()?)),
            "mate" => score = Some(Score::Mate(words.next()?.parse().ok()?)),
            "pv" => moves = words.by_ref().map_while(|word| word.parse::<UciMove>().ok()).collect(),
            _ => {}
        }
    }
    score.filter(|_| !moves.is_empty()).map(|score| Line { rank, depth, score, moves })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_exact_line_of_each_rank_is_kept() {
        let mut lines = Vec::new();
        for info in [
            "depth 1 multipv 2 score mate -3 nodes 40 pv f2f3",
            "depth 1 score cp 5 pv d2d4",
            "depth 2 multipv 1 score cp 31 nodes 90 pv e2e4 e7e5",
            "depth 3 multipv 1 score cp 80 lowerbound pv a2a3",
            "string score cp 1 pv h2h3",
            "currmove e2e4",
            "score cp much pv e2e4",
            "multipv",
        ] {
            absorb(&mut lines, info);
        }
        let uci = |text: &str| text.parse::<UciMove>().unwrap();
        assert_eq!(
            lines,
            [
                Line { rank: 1, depth: 2, score: Score::Centipawns(31), moves: vec![uci("e2e4"), uci("e7e5")] },
                Line { rank: 2, depth: 1, score: Score::Mate(-3), moves: vec![uci("f2f3")] },
            ]
        );
    }
}
