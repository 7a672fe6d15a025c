//! Static exchange evaluation: what a move wins once all captures on its target square are played out.

use shakmaty::{Chess, Move, Position, Role};

pub(super) const fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight | Role::Bishop => 325,
        Role::Rook => 500,
        Role::Queen => 975,
        Role::King => 10_000,
    }
}

/// The material that `m` gains before any reply.
pub(super) fn gain(m: Move) -> i32 {
    m.capture().map_or(0, worth) + m.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn))
}

/// Whether `m` gains at least `threshold`, if each side recaptures with its cheapest piece for as long as that pays.
/// Pins are ignored.
pub(super) fn wins_at_least(position: &Chess, m: Move, threshold: i32) -> bool {
    let Move::Normal { role, from, to, promotion, .. } = m else {
        return gain(m) >= threshold;
    };
    let board = position.board();
    let mut occupied = board.occupied().without(from);
    let mut balance = gain(m) - threshold;
    let mut at_stake = worth(promotion.unwrap_or(role));
    let mut side = !position.turn();
    loop {
        let ours = side == position.turn();
        let after_capture = if ours { balance + at_stake } else { balance - at_stake };
        // A side recaptures only if it is behind and the capture would put it ahead.
        if (balance >= 0) == ours || (after_capture >= 0) != ours {
            return balance >= 0;
        }
        let attackers = board.attacks_to(to, side, occupied) & occupied;
        let cheapest = Role::ALL.into_iter().find_map(|role| Some((role, (attackers & board.by_role(role)).first()?)));
        let Some((role, square)) = cheapest else {
            return balance >= 0;
        };
        occupied.discard(square);
        (balance, at_stake, side) = (after_capture, worth(role), !side);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::fixtures::{position, san};

    #[test]
    fn exchanges_are_played_out() {
        for (fen, text, value) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5", -400),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
            ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", -400),
            ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
            ("4k3/8/4p3/8/8/2N5/8/3RK3 w", "Nd5", -225),
            ("r3k3/2P5/8/8/8/8/8/4K3 w", "c8=Q", -100),
        ] {
            let position = position(fen);
            let m = san(&position, text);
            assert!(wins_at_least(&position, m, value), "{fen}");
            assert!(!wins_at_least(&position, m, value + 1), "{fen}");
        }
    }
}
