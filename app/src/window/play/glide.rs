//! Makes pieces glide, by comparing each placement with the one before.

use shakmaty::{Board, Square};

const SECONDS: f64 = 0.18;

/// A change that moves more pieces than this is a new position, not a move.
const MOST_PIECES: usize = 4;

#[derive(Default)]
pub(super) struct Glide {
    board: Option<Board>,
    /// From where to where pieces are on their way.
    paths: Vec<(Square, Square)>,
    started: f64,
}

impl Glide {
    /// Takes note of what is shown now. A piece that was dragged from `dropped` has arrived already.
    pub(super) fn follow(&mut self, board: &Board, dropped: Option<Square>, now: f64) {
        if let Some(before) = self.board.replace(board.clone()).filter(|before| before != board) {
            self.paths = paths(&before, board);
            self.paths.retain(|&(from, _)| Some(from) != dropped);
            self.started = now;
        }
        if now - self.started >= SECONDS {
            self.paths.clear();
        }
    }

    /// If the piece on this square is still on its way: where it comes from, and how much of the way it has done.
    pub(super) fn arrival(&self, square: Square, now: f64) -> Option<(Square, f32)> {
        let &(from, _) = self.paths.iter().find(|&&(_, to)| to == square)?;
        Some((from, egui::emath::easing::cubic_out(((now - self.started) / SECONDS) as f32)))
    }
}

/// Pairs each piece that has appeared with the nearest of its kind that has vanished.
fn paths(before: &Board, after: &Board) -> Vec<(Square, Square)> {
    let changed = |square| before.piece_at(square) != after.piece_at(square);
    let mut vanished: Vec<_> = before.iter().filter(|&(square, _)| changed(square)).collect();
    let appeared: Vec<_> = after.iter().filter(|&(square, _)| changed(square)).collect();
    if appeared.len() > MOST_PIECES {
        return Vec::new();
    }
    let pair = |(to, piece)| {
        let alike = vanished.iter().enumerate().filter(|&(_, &(_, other))| other == piece);
        let (index, _) = alike.min_by_key(|(_, (from, _))| from.distance(to))?;
        Some((vanished.swap_remove(index).0, to))
    };
    appeared.into_iter().filter_map(pair).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_castling_by_a_drag_only_the_rook_glides_and_then_rests() {
        let mut glide = Glide::default();
        glide.follow(&"4k3/8/8/8/8/8/8/R3K2R".parse().unwrap(), None, 0.0);
        let castled = "4k3/8/8/8/8/8/8/R4RK1".parse().unwrap();
        glide.follow(&castled, Some(Square::E1), 1.0);
        assert_eq!(glide.arrival(Square::F1, 1.0), Some((Square::H1, 0.0)));
        assert_eq!(glide.arrival(Square::G1, 1.0), None);
        glide.follow(&castled, None, 2.0);
        assert_eq!(glide.arrival(Square::F1, 2.0), None);
    }
}
