//! The pieces: placement, mobility, threats and the attack on the king.

use shakmaty::{Bitboard, Board, Color, Role, attacks};

use super::{Tapered, pawns, placement};

const BISHOP_PAIR: Tapered = Tapered(28, 48);
const ROOK_ON_OPEN_FILE: Tapered = Tapered(28, 8);
const ROOK_ON_HALF_OPEN_FILE: Tapered = Tapered(12, 6);
const ATTACKED_BY_PAWN: Tapered = Tapered(-38, -30);
/// For each rook or queen that a cheaper piece attacks.
const THREAT: Tapered = Tapered(26, 18);

/// Pressure on the king counts by its square, over this, and half as much without a queen.
const PRESSURE_DIVISOR: i32 = 3;
const MAX_KING_ATTACK: i32 = 450;

struct Traits {
    role: Role,
    /// For each safe square more than `usual_squares`.
    mobility: Tapered,
    usual_squares: i32,
    /// For each square next to the enemy king that it attacks.
    pressure: i32,
}

const PIECES: [Traits; 4] = [
    Traits { role: Role::Knight, mobility: Tapered(5, 5), usual_squares: 4, pressure: 4 },
    Traits { role: Role::Bishop, mobility: Tapered(5, 5), usual_squares: 6, pressure: 3 },
    Traits { role: Role::Rook, mobility: Tapered(2, 4), usual_squares: 6, pressure: 3 },
    Traits { role: Role::Queen, mobility: Tapered(1, 3), usual_squares: 12, pressure: 4 },
];

pub(super) fn evaluate(board: &Board, color: Color) -> Tapered {
    let (ours, theirs) = (board.by_color(color), board.by_color(!color));
    let pawn_guarded = pawns::attacks(theirs & board.pawns(), !color);
    let safe = !(pawn_guarded | ours & (board.pawns() | board.kings()));
    let king_zone = board.king_of(!color).map_or(Bitboard::EMPTY, attacks::king_attacks);

    let mut total = board.king_of(color).map(|king| placement::value(Role::King, color, king)).unwrap_or_default();
    let mut pressure = 0;
    for traits in &PIECES {
        let dearer = match traits.role {
            Role::Knight | Role::Bishop => board.rooks_and_queens(),
            Role::Rook => board.queens(),
            _ => Bitboard::EMPTY,
        };
        for square in ours & board.by_role(traits.role) {
            let reach = attacks::attacks(square, traits.role.of(color), board.occupied());
            total += placement::value(traits.role, color, square);
            total += traits.mobility * (count(reach & safe) - traits.usual_squares);
            total += THREAT * count(reach & theirs & dearer);
            pressure += traits.pressure * count(reach & king_zone);
        }
    }

    for rook in ours & board.rooks() {
        let pawns_on_file = board.pawns() & rook.file();
        if pawns_on_file.is_disjoint(ours) {
            total += if pawns_on_file.is_empty() { ROOK_ON_OPEN_FILE } else { ROOK_ON_HALF_OPEN_FILE };
        }
    }
    if (ours & board.bishops()).more_than_one() {
        total += BISHOP_PAIR;
    }
    total += ATTACKED_BY_PAWN * count(ours & pawn_guarded & !board.pawns());

    let attack = (pressure * pressure / PRESSURE_DIVISOR).min(MAX_KING_ATTACK);
    total + Tapered(if ours.intersects(board.queens()) { attack } else { attack / 2 }, 0)
}

/// Most of these sets are empty, and counting is slow where the build cannot assume an instruction for it.
fn count(squares: Bitboard) -> i32 {
    if squares.is_empty() { 0 } else { squares.count() as i32 }
}
