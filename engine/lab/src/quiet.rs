//! Which positions a static evaluation can be asked about.

use enterprise_engine::search::exchange;
use shakmaty::{Chess, Move, Position};

/// The game goes on, with no check, and none of the legal `moves` wins material.
pub(crate) fn is_quiet(position: &Chess, moves: &[Move]) -> bool {
    !position.is_check() && !moves.is_empty() && !moves.iter().any(|&m| wins_more_than(position, m, 0))
}

/// Whether `m` wins more than this many centipawns, once the exchange on its square is over.
pub(crate) fn wins_more_than(position: &Chess, m: Move, centipawns: i32) -> bool {
    exchange::gain(m) > centipawns && exchange::wins_at_least(position, m, centipawns + 1)
}

#[cfg(test)]
mod tests {
    use shakmaty::CastlingMode;
    use shakmaty::fen::Fen;

    use super::*;

    #[test]
    fn only_checks_and_winning_tactics_disturb_the_quiet() {
        for (fen, quiet, what) in [
            ("4k3/8/2p5/3p4/8/8/8/3RK3 w", true, "a defended pawn"),
            ("4k3/8/2p5/3p4/4P3/8/8/4K3 w", true, "an even trade"),
            ("4k3/8/8/3p4/8/8/8/3RK3 w", false, "a loose pawn"),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", false, "doubled rooks"),
            ("4k3/P7/8/8/8/8/8/4K3 w", false, "a promotion"),
            ("4k3/8/8/8/8/8/8/r3K3 w", false, "check"),
            ("7k/5Q2/8/8/8/8/8/4K3 b", false, "stalemate"),
        ] {
            let position: Chess = fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
            assert_eq!(is_quiet(&position, &position.legal_moves()), quiet, "{what}");
        }
    }
}
