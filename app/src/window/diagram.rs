//! A board that is only to be looked at, with the buttons that step through its moves.

use std::iter;

use egui::{Align2, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use enterprise_engine::game::fen;
use shakmaty::{Chess, Color, File, Move, Position, Rank, Square};

use super::{
    board::{BoardPainter, Grid},
    scene::Scene,
    theme::{self, CONTROL_HEIGHT, rgb},
};

const GAP: f32 = 12.0;

pub(super) struct Diagram<'a> {
    pub position: &'a Chess,
    pub last_move: Option<Move>,
    pub bottom: Color,
}

impl Diagram<'_> {
    /// Fills the top left of `space`, and returns where its squares are.
    pub(super) fn show(&self, ui: &mut Ui, scene: &mut Scene<'_>, space: Rect) -> Grid {
        let side = (space.width().min(space.height() - GAP - CONTROL_HEIGHT) / 8.0).floor() * 8.0;
        let grid = Grid::new(Rect::from_min_size(space.min, Vec2::splat(side)), self.bottom, ui.pixels_per_point());
        self.paint(ui, grid);
        let name = || scene.text.format("games-position", &[("fen", fen(self.position).to_string().into())]);
        let response = ui.interact(grid.rect(), Id::unique("diagram"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
        let under = grid.rect().left_bottom() + vec2(0.0, GAP);
        scene.step_buttons(ui, Rect::from_min_size(under, vec2(grid.rect().width(), CONTROL_HEIGHT)));
        grid
    }

    fn paint(&self, ui: &Ui, grid: Grid) {
        let (board, position) = (BoardPainter { painter: ui.painter(), grid }, self.position);
        board.squares();
        if let Some(last) = self.last_move {
            last.from().into_iter().chain([last.to()]).for_each(|square| board.last_move(square));
        }
        if let Some(king) = position.board().king_of(position.turn()).filter(|_| position.is_check()) {
            board.check(king);
        }
        let font = theme::medium((grid.square_size() * 0.15).clamp(9.5, 12.0));
        let label = |corner: Align2, square, name: char| {
            let place = corner.pos_in_rect(&grid.square(square).shrink2(vec2(2.0, 1.0)));
            ui.painter().text(place, corner, name, font.clone(), rgb(0x1F2023).gamma_multiply(0.75));
        };
        for (file, rank) in iter::zip(File::ALL, Rank::ALL) {
            label(Align2::RIGHT_BOTTOM, Square::from_coords(file, self.bottom.backrank()), file.char());
            label(Align2::LEFT_TOP, Square::from_coords(self.bottom.fold_wb(File::A, File::H), rank), rank.char());
        }
        for (square, piece) in position.board() {
            board.piece(piece, grid.center(square));
        }
    }
}

/// A tab with a large diagram: the space for that, the card beside it, and the card's padding.
pub(super) fn beside_a_card(tab: Rect) -> (Rect, Rect, f32) {
    const NARROWEST_CARD: f32 = 380.0;
    const WIDEST_CARD: f32 = 620.0;
    let room = theme::Room::of(tab);
    let margin = room.between(12.0, 24.0);
    let space = tab.shrink2(vec2(margin, room.between(12.0, 20.0)));
    let side = (space.height() - GAP - CONTROL_HEIGHT).min(space.width() - margin - NARROWEST_CARD);
    let side = (side / 8.0).floor() * 8.0;
    let size = vec2(space.width().min(side + margin + WIDEST_CARD), side + GAP + CONTROL_HEIGHT);
    let both = Rect::from_min_size((space.center() - size / 2.0).round(), size);
    (both.with_max_x(both.left() + side), both.with_min_x(both.left() + side + margin), room.between(14.0, 20.0))
}
