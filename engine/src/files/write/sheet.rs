//! The Zurich score sheet as plain text: the head, then the moves played, a pair a line.

use shakmaty::Position;

use super::head::{derived_tags, has_counted, other_tags};
use crate::{
    files::{
        escape::{is_edge_space, push_escaped},
        vocabulary::{self as tag, ROSTER},
    },
    game::{BackRank, Game, Notation, Rules, Variant, fen},
};

pub(super) fn push_sheet(out: &mut Vec<u8>, game: &Game) {
    push_head(out, game);
    let mut row = String::new();
    for played in game.moves() {
        let is_white = played.before.turn().is_white();
        if row.is_empty() {
            row = format!("{:>3}. {}", played.before.fullmoves(), if is_white { "" } else { "...      " });
        }
        row += &format!("{:<9}", Notation::Zurich.write(played.ply.san(played.before)));
        if !is_white {
            push_line(out, &std::mem::take(&mut row));
        }
    }
    if !row.is_empty() {
        push_line(out, &row);
    }
    push_line(out, game.result());
}

fn push_head(out: &mut Vec<u8>, game: &Game) {
    let start = game.start();
    let rank = BackRank::of(start).filter(|_| !has_counted(start));
    let derived = derived_tags(game);
    let mut field = |name: &str, value: &str| {
        out.extend_from_slice(format!("{name}: ").as_bytes());
        push_escaped(out, value, |at, c| c.is_control() || is_edge_space(value, at, c));
        out.push(b'\n');
    };
    ROSTER
        .iter()
        .filter_map(|&(name, _)| Some((name, game.tags.get(name)?)))
        .for_each(|(name, value)| field(name, value));
    other_tags(game, &derived).for_each(|(name, value)| field(&name, value));

    // A rank alone stands for the usual Zurich game.
    let is_usual = rank.is_some() && game.rules() == Rules::usual(Variant::Zurich);
    if !game.rules().variant.is_chess960() {
        field(tag::VARIANT, "Standard");
    }
    for (name, value) in &derived {
        let goes_without_saying = match *name {
            tag::SET_UP | tag::FEN => true,
            tag::VARIANT | tag::RULESET | tag::TIME_CONTROL | tag::MOVE_LIMIT => is_usual,
            _ => false,
        };
        if !goes_without_saying {
            field(name, value);
        }
    }
    push_line(out, &rank.map_or_else(|| fen(start).to_string(), |rank| rank.letters(Notation::Zurich)));
    out.push(b'\n');
}

fn push_line(out: &mut Vec<u8>, line: &str) {
    out.extend_from_slice(line.trim_end().as_bytes());
    out.push(b'\n');
}
