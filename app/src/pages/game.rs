//! A game for print: its moves with their comments, between diagrams.

use askama::Template;
use enterprise_engine::game::{BackRank, Game, Tags};
use shakmaty::{Chess, Color, Position, Role};

use crate::{
    drawings::DRAWINGS,
    text::{Text, move_number},
};

const PLIES_A_DIAGRAM: usize = 20;

#[derive(Template)]
#[template(path = "game.html")]
pub(super) struct PrintedGame {
    heading: String,
    /// Each piece's letter in FEN, and its drawing, which is our own markup.
    symbols: Vec<(char, &'static str)>,
    passages: Vec<Passage>,
}

/// Some moves, and the position after them.
struct Passage {
    /// Each with its comment.
    moves: Vec<(String, String)>,
    caption: String,
    /// A symbol's id, and its place in squares from the top left.
    pieces: Vec<(char, u8, u8)>,
}

impl PrintedGame {
    pub(super) fn new(game: &Game, text: &Text) -> Self {
        let notation = text.notation_for(game, None);
        let start =
            BackRank::of(game.start()).map_or_else(|| text.get("sheet-start"), |rank| text.back_rank(rank, notation));
        let mut passages = vec![Passage::new(Vec::new(), start, game.start())];
        let mut moves: Vec<(String, String)> = Vec::new();
        for ((count, played), after) in (1_usize..).zip(game.moves()).zip(game.positions().skip(1)) {
            let (san, side) = (notation.write(played.ply.san(played.before)), played.before.turn());
            let numbered = format!("{}\u{A0}{san}", move_number(played.before.fullmoves(), side));
            let follows_a_move = side.is_black() && moves.last().is_some_and(|(_, comment)| comment.is_empty());
            moves.push((if follows_a_move { san } else { numbered.clone() }, prose(&played.notes.comment)));
            if count.is_multiple_of(PLIES_A_DIAGRAM) || count == game.plies() {
                let caption = text.format("page-after", &[("move", numbered.into())]);
                passages.push(Passage::new(std::mem::take(&mut moves), caption, after));
            }
        }
        let [white, black] =
            [Color::White, Color::Black].map(|side| game.tags.get(Tags::player(side)).unwrap_or_default());
        let pieces = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color)));
        Self {
            heading: format!("{white} – {black}, {}", Text::score(game.result())),
            symbols: pieces.map(|piece| (piece.char(), DRAWINGS[piece.color][piece.role])).collect(),
            passages,
        }
    }
}

impl Passage {
    fn new(moves: Vec<(String, String)>, caption: String, position: &Chess) -> Self {
        let pieces = position
            .board()
            .iter()
            .map(|(square, piece)| (piece.char(), square.file().into(), 7 - u8::from(square.rank())));
        Self { moves, caption, pieces: pieces.collect() }
    }
}

/// A comment without the commands for programs, such as `[%eval 0.3]`.
fn prose(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let first = parts.next().into_iter();
    let words = first.chain(parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after)));
    words.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
