//! Which positions a static evaluation can be asked about.

use shakmaty::{Chess, Move, Position, Role};

/// The game goes on, with no check, and no capture or promotion wins material.
///
/// The end of the teacher's line is not always quiet: a hash hit can cut the line short and keep the score.
pub(super) fn is_quiet(position: &Chess) -> bool {
    let moves = position.legal_moves();
    let wins_material = |&m: &Move| (m.is_capture() || m.is_promotion()) && gain(position, m) > 0;
    !position.is_check() && !moves.is_empty() && !moves.iter().any(wins_material)
}

/// The pawns that a move wins once the exchange on its square is over.
fn gain(position: &Chess, m: Move) -> i32 {
    let mut after = position.clone();
    after.play_unchecked(m);
    let recapture = after.capture_moves().into_iter().filter(|reply| reply.to() == m.to()).min_by_key(|m| m.role());
    let won = m.capture().map_or(0, pawns) + m.promotion().map_or(0, |role| pawns(role) - 1);
    won - recapture.map_or(0, |reply| gain(&after, reply).max(0))
}

fn pawns(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => unreachable!("kings are neither captured nor promoted to"),
    }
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
            let position = fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
            assert_eq!(is_quiet(&position), quiet, "{what}");
        }
    }
}
