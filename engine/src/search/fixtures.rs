//! Positions and moves for tests.

use shakmaty::{CastlingMode, Chess, Move, fen::Fen, san::San};

pub(crate) fn position(fen: &str) -> Chess {
    fen.parse::<Fen>().unwrap().into_position(CastlingMode::Chess960).unwrap()
}

pub(crate) fn san(position: &Chess, san: &str) -> Move {
    san.parse::<San>().unwrap().to_move(position).unwrap()
}
