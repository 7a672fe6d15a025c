//! A game's score sheet, with the first rank in its head. Before the first move it is a blank one.

use askama::Template;
use enterprise_engine::game::{BackRank, Game, Notation, Tags, fen};
use shakmaty::{Color, Position};

use crate::text::Text;

const COLUMNS_A_PAGE: usize = 4;
const ROWS_A_COLUMN: usize = 25;

#[derive(Template)]
#[template(path = "score-sheet.html")]
struct Sheets<'a> {
    text: &'a Text,
    sheets: Vec<Sheet>,
}

pub(super) struct Sheet {
    fields: Vec<(String, String)>,
    /// A start position of Chess960 by its letters; any other by its FEN.
    start: Result<Vec<(char, char)>, String>,
    pages: Vec<Vec<Vec<Row>>>,
    result: String,
}

#[derive(Clone)]
struct Row {
    number: usize,
    white: String,
    black: String,
}

pub fn score_sheet(game: &Game, notation: Notation, text: &Text) -> String {
    sheets(vec![Sheet::new(game, notation, text)], text)
}

pub(super) fn sheets(sheets: Vec<Sheet>, text: &Text) -> String {
    Sheets { text, sheets }.render().expect("rendering into a string cannot fail")
}

impl Sheet {
    pub(super) fn new(game: &Game, notation: Notation, text: &Text) -> Self {
        let tag = |name| game.tags.get(name).unwrap_or_default().to_owned();
        let rank = BackRank::of(game.start());
        let fields = [
            ("side-white", tag(Tags::player(Color::White))),
            ("side-black", tag(Tags::player(Color::Black))),
            ("sheet-event", tag("Event")),
            ("sheet-round", tag("Round")),
            ("sheet-date", tag(Tags::DATE)),
            ("sheet-clock", game.rules().time_control.map(|control| text.time_control(control)).unwrap_or_default()),
        ];
        Self {
            fields: fields.into_iter().map(|(id, value)| (text.get(id), value)).collect(),
            start: rank
                .map(|rank| ('a'..).zip(rank.letters(notation).chars()).collect())
                .ok_or_else(|| fen(game.start()).to_string()),
            pages: rows(game, notation)
                .chunks(COLUMNS_A_PAGE * ROWS_A_COLUMN)
                .map(|page| page.chunks(ROWS_A_COLUMN).map(<[Row]>::to_vec).collect())
                .collect(),
            result: if game.is_over() { Text::score(game.result()) } else { String::new() },
        }
    }

    /// With empty boxes for the first rank.
    pub(super) fn before_the_draft(self) -> Self {
        Self { start: Ok(('a'..='h').map(|file| (file, ' ')).collect()), ..self }
    }
}

/// Enough to fill whole pages.
fn rows(game: &Game, notation: Notation) -> Vec<Row> {
    let gap = game.start().turn().is_black().then(|| "…".to_owned());
    let moves: Vec<_> =
        gap.into_iter().chain(game.moves().map(|played| notation.write(played.ply.san(played.before)))).collect();
    let count = moves.len().div_ceil(2).max(1).next_multiple_of(COLUMNS_A_PAGE * ROWS_A_COLUMN);
    let written = |index: usize| moves.get(index).cloned().unwrap_or_default();
    let first = game.start().fullmoves().get() as usize;
    (0..count).map(|row| Row { number: first + row, white: written(2 * row), black: written(2 * row + 1) }).collect()
}

#[cfg(test)]
mod tests {
    use enterprise_engine::{
        files::read_move,
        game::{Rules, Variant},
    };

    use super::*;

    #[test]
    fn has_the_first_rank_the_moves_and_names_as_text() {
        let mut game = Game::new(Rules::usual(Variant::Zurich), "BNNBRKRQ".parse::<BackRank>().unwrap().position());
        game.tags.set("White", "<script>A & B");
        for word in ["O-O", "Nb6"] {
            game.play(read_move(game.position(), word).unwrap().into());
        }
        let page = score_sheet(&game, Notation::Zurich, &Text::english());
        let letters: String = page.split("<b>").skip(1).filter_map(|cell| cell.chars().next()).collect();
        assert_eq!(letters, "LSSLTKTD");
        assert!(page.contains("<td>0-0h</td><td>Sb6</td>") && page.contains("30 min + 10 s"));
        assert!(!page.contains("<script") && page.contains("script&#62;A &#38; B"));
    }
}
