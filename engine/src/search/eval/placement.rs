//! What a piece is worth on a square, whatever else is on the board.

use shakmaty::{Color, Role, Square};

use super::Tapered;

const TABLE: [[Tapered; 64]; 6] = {
    let mut table = [[Tapered(0, 0); 64]; 6];
    let mut index = 0;
    while index < 6 * 64 {
        table[index / 64][index % 64] = formula(Role::ALL[index / 64], Square::ALL[index % 64]);
        index += 1;
    }
    table
};

pub(super) fn value(role: Role, color: Color, square: Square) -> Tapered {
    TABLE[usize::from(role) - 1][usize::from(color.fold_wb(square, square.flip_vertical()))]
}

/// From 0 in a corner to 6 in the centre.
pub(super) const fn centrality(square: Square) -> i32 {
    from_edge(square.file() as i32) + from_edge(square.rank() as i32)
}

const fn from_edge(line: i32) -> i32 {
    if line < 4 { line } else { 7 - line }
}

/// For White. Both wings are alike, which suits Chess960.
const fn formula(role: Role, square: Square) -> Tapered {
    let file = from_edge(square.file() as i32);
    let rank = square.rank() as i32;
    let centre = centrality(square);
    let at_home = (rank == 0) as i32;
    let on_seventh = (rank == 6) as i32;
    match role {
        // Centre pawns gain by their first two steps; the others shelter a king.
        Role::Pawn => {
            let steps = if rank < 3 { rank - 1 } else { 2 };
            Tapered(72 + 3 * file + steps * [0, 0, 4, 11][file as usize] + rank, 100 + 3 * rank)
        }
        Role::Knight => Tapered(295 + 9 * centre + 3 * rank - 6 * at_home, 290 + 8 * centre),
        Role::Bishop => Tapered(330 + 3 * centre - 14 * at_home, 315 + 4 * centre),
        Role::Rook => Tapered(460 + 5 * file + 18 * on_seventh, 550 + 2 * rank + 10 * on_seventh),
        Role::Queen => Tapered(985 + centre, 990 + 7 * centre),
        // The king hides on a wing until the endgame.
        Role::King => Tapered([20, 35, 5, -15][file as usize] - 24 * rank, 11 * centre + 2 * rank),
    }
}
