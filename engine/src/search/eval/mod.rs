//! A hand-made evaluation. Each term has a middlegame and an endgame value, mixed by the material left.

mod endings;
mod pawns;
mod pieces;
mod placement;
mod tapered;

use shakmaty::{Chess, Color, Position};

use self::tapered::Tapered;

const TEMPO: Tapered = Tapered(14, 6);

/// Centipawns for the side to move.
pub(super) fn evaluate(position: &Chess) -> i32 {
    let (board, us) = (position.board(), position.turn());
    let side = |color: Color| pawns::evaluate(board, color) + pieces::evaluate(board, color);
    endings::correct(board, us, (side(us) - side(!us) + TEMPO).blend(board))
}

#[cfg(test)]
mod tests {
    use shakmaty::{CastlingMode, EnPassantMode};

    use super::*;

    #[test]
    fn colours_are_judged_alike() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20 {
            let mut position = Chess::new();
            while !position.is_game_over() && position.fullmoves().get() < 200 {
                position.play_unchecked(rng.choice(position.legal_moves()).unwrap());
                let setup = position.to_setup(EnPassantMode::Legal).into_mirrored();
                let mirrored: Chess = setup.position(CastlingMode::Standard).unwrap();
                assert_eq!(evaluate(&position), evaluate(&mirrored), "{position:?}");
            }
        }
    }
}
