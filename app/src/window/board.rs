//! Paints a chessboard of any size, with its pieces and marks.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, emath::GuiRounding, vec2};
use shakmaty::{Color, File, Piece, Rank, Square};

use super::{
    pieces,
    theme::{ACCENT, rgb},
};

pub(super) const LIGHT_SQUARE: Color32 = rgb(0xE4DDCB);
const DARK_SQUARE: Color32 = rgb(0x8A9789);
const LAST_MOVE_ON_LIGHT: Color32 = rgb(0xE6D48E);
const LAST_MOVE_ON_DARK: Color32 = rgb(0xB5AE68);
pub(super) const SELECTED: Color32 = rgb(0xF3C496);
const TARGET: Color32 = Color32::from_rgba_premultiplied(16, 16, 18, 128);
const CHECK: Color32 = rgb(0xE5321B);
const HINT_ARROW: Color32 = Color32::from_rgba_premultiplied(148, 46, 21, 204);
const BETTER_ARROW: Color32 = Color32::from_rgba_premultiplied(18, 84, 150, 204);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrow {
    /// A move to play now.
    Hint,
    /// What should have been played instead of the last move.
    Better,
}

/// Where a board's squares lie on the screen.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    rect: Rect,
    bottom: Color,
}

impl Grid {
    /// The largest board in the middle of `space` whose squares are whole pixels.
    pub(super) fn new(space: Rect, bottom: Color, pixels_per_point: f32) -> Self {
        let square = (space.size().min_elem() * pixels_per_point / 8.0 + 0.01).floor().max(1.0);
        let size = Vec2::splat(square * 8.0 / pixels_per_point);
        let corner = (space.center() - size / 2.0).round_to_pixels(pixels_per_point);
        Self { rect: Rect::from_min_size(corner, size), bottom }
    }

    pub(super) fn rect(self) -> Rect {
        self.rect
    }

    pub(super) fn square_size(self) -> f32 {
        self.rect.width() / 8.0
    }

    pub(super) fn square(self, square: Square) -> Rect {
        let seen = self.as_seen(square);
        let place = vec2(u8::from(seen.file()).into(), (7 - u8::from(seen.rank())).into());
        Rect::from_min_size(self.rect.min + place * self.square_size(), Vec2::splat(self.square_size()))
    }

    pub(super) fn center(self, square: Square) -> Pos2 {
        self.square(square).center()
    }

    pub(super) fn square_at(self, point: Pos2) -> Option<Square> {
        let place = ((point - self.rect.min) / self.square_size()).floor();
        let (file, rank) = (File::try_from(place.x as i32).ok()?, Rank::try_from(7 - place.y as i32).ok()?);
        Some(self.as_seen(Square::from_coords(file, rank)))
    }

    /// The square beside this one in a direction on the screen.
    pub(super) fn neighbour(self, square: Square, direction: Vec2) -> Option<Square> {
        self.square_at(self.center(square) + direction * self.square_size())
    }

    fn as_seen(self, square: Square) -> Square {
        self.bottom.fold_wb(square, square.rotate_180())
    }
}

/// Paints on a [`Grid`]. Later calls cover earlier ones: squares, then marks, then pieces.
pub(super) struct BoardPainter<'a> {
    pub painter: &'a Painter,
    pub grid: Grid,
}

impl BoardPainter<'_> {
    pub(super) fn squares(&self) {
        self.painter.rect_filled(self.grid.rect, 0, LIGHT_SQUARE);
        for square in shakmaty::Bitboard::DARK_SQUARES {
            self.fill(square, DARK_SQUARE);
        }
    }

    pub(super) fn piece(&self, piece: Piece, center: Pos2) {
        pieces::paint(self.painter, piece, center, self.grid.square_size() * 0.96);
    }

    pub(super) fn last_move(&self, square: Square) {
        self.fill(square, if square.is_light() { LAST_MOVE_ON_LIGHT } else { LAST_MOVE_ON_DARK });
    }

    pub(super) fn selected(&self, square: Square) {
        self.fill(square, SELECTED);
        self.outline(square, ACCENT);
    }

    pub(super) fn outline(&self, square: Square, color: Color32) {
        let stroke = Stroke::new((self.grid.square_size() * 0.04).round(), color);
        self.painter.rect_stroke(self.grid.square(square), 0, stroke, StrokeKind::Inside);
    }

    /// A red glow, for the king in check.
    pub(super) fn check(&self, square: Square) {
        for step in 0..10 {
            let radius = self.grid.square_size() * (0.5 - 0.02 * step as f32);
            self.painter.circle_filled(self.grid.center(square), radius, CHECK.gamma_multiply(0.16));
        }
    }

    /// A legal target: a dot, or four corner wedges around a piece that stands there.
    pub(super) fn target(&self, square: Square, occupied: bool) {
        let rect = self.grid.square(square);
        if !occupied {
            self.painter.circle_filled(rect.center(), rect.width() * 0.12, TARGET);
            return;
        }
        for corner in [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()] {
            let inwards = (rect.center() - corner) * 0.43;
            let wedge = vec![corner, corner + vec2(inwards.x, 0.0), corner + vec2(0.0, inwards.y)];
            self.painter.add(Shape::convex_polygon(wedge, TARGET, Stroke::NONE));
        }
    }

    pub(super) fn arrow(&self, from: Square, to: Square, kind: Arrow) {
        let color = if kind == Arrow::Hint { HINT_ARROW } else { BETTER_ARROW };
        let (start, tip) = (self.grid.center(from), self.grid.center(to));
        let along = (tip - start).normalized() * self.grid.square_size();
        let (neck, across) = (tip - along * 0.42, along.rot90());
        self.painter.line_segment([start + along * 0.25, neck], Stroke::new(self.grid.square_size() * 0.17, color));
        let head = vec![tip, neck - across * 0.26, neck + across * 0.26];
        self.painter.add(Shape::convex_polygon(head, color, Stroke::NONE));
    }

    fn fill(&self, square: Square, color: Color32) {
        self.painter.rect_filled(self.grid.square(square), 0, color);
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn every_square_is_found_where_it_is_drawn_and_none_outside() {
        for bottom in Color::ALL {
            let grid = Grid::new(Rect::from_min_size(pos2(10.3, 20.7), vec2(411.0, 500.0)), bottom, 1.5);
            assert!(Square::ALL.into_iter().all(|square| grid.square_at(grid.center(square)) == Some(square)));
            let corner = bottom.fold_wb(Square::A1, Square::H8);
            assert_eq!(grid.square_at(grid.rect().left_bottom() + vec2(1.0, -1.0)), Some(corner));
            assert_eq!([Vec2::LEFT, Vec2::DOWN].map(|way| grid.neighbour(corner, way)), [None, None]);
        }
    }
}
