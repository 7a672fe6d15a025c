//! Static exchange evaluation: what a move wins once all captures on its target square are played out.

use shakmaty::{Board, Chess, Color, Move, Position, Role};

pub(super) const fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight | Role::Bishop => 325,
        Role::Rook => 500,
        Role::Queen => 975,
        Role::King => 10_000,
    }
}

/// The material by which `side` is ahead.
pub(super) fn lead(board: &Board, side: Color) -> i32 {
    let surplus =
        |role: Role| board.by_piece(role.of(side)).count() as i32 - board.by_piece(role.of(!side)).count() as i32;
    Role::ALL[..5].iter().map(|&role| worth(role) * surplus(role)).sum()
}

/// The material that `m` gains before any reply.
pub fn gain(m: Move) -> i32 {
    m.capture().map_or(0, worth) + m.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn))
}

/// Whether `m` gains at least `threshold`, if each side recaptures with its cheapest piece for as long as that pays.
/// Pins are ignored.
pub fn wins_at_least(position: &Chess, m: Move, threshold: i32) -> bool {
    let Move::Normal { role, from, to, promotion, .. } = m else {
        return gain(m) >= threshold;
    };
    let mut balance = gain(m) - threshold;
    let mut at_stake = worth(promotion.unwrap_or(role));
    if balance < 0 || balance >= at_stake {
        return balance >= 0;
    }
    let board = position.board();
    let mut occupied = board.occupied().without(from);
    let mut side = !position.turn();
    loop {
        let attackers = board.attacks_to(to, side, occupied) & occupied;
        if attackers.is_empty() {
            return balance >= 0;
        }
        let cheapest = Role::ALL.into_iter().find_map(|role| Some((role, (attackers & board.by_role(role)).first()?)));
        let (role, square) = cheapest.expect("an attacker has a role");
        occupied.discard(square);
        balance += if side == position.turn() { at_stake } else { -at_stake };
        (at_stake, side) = (worth(role), !side);

        // A side recaptures only if that would put it ahead.
        let in_vain = if side == position.turn() { balance + at_stake < 0 } else { balance >= at_stake };
        if in_vain {
            return balance >= 0;
        }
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
