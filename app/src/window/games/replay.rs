//! A game to walk through, side lines and all: a board, its buttons and the moves.

use std::{iter, sync::Arc};

use egui::{Align2, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use enterprise_engine::game::{Game, NodeId, Ply, fen};
use shakmaty::{Chess, Color, File, Position, Rank, Square};

use super::movetext::Movetext;
use crate::window::{
    action::Step,
    board::{BoardPainter, Grid},
    scene::Scene,
    theme::{self, CONTROL_HEIGHT, rgb},
};

const GAP: f32 = 12.0;
const NARROWEST_MOVES: f32 = 220.0;

pub(in crate::window) struct Replay {
    game: Arc<Game>,
    node: NodeId,
    position: Chess,
    movetext: Movetext,
}

impl Replay {
    /// Shows the last position.
    pub(super) fn new(game: Arc<Game>) -> Self {
        Self { node: last(&game), position: game.position().clone(), game, movetext: Movetext::default() }
    }

    pub(in crate::window) fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub(super) fn position(&self) -> &Chess {
        &self.position
    }

    /// Where a step leads, unless that is nowhere or here.
    pub(super) fn target(&self, step: Step) -> Option<NodeId> {
        let tree = self.game.tree();
        let target = match step {
            Step::First => Some(NodeId::ROOT),
            Step::Back => tree.parent(self.node),
            // What follows the last move was taken back, and is a side line.
            Step::Forward => tree.children(self.node).next().filter(|_| self.node != last(&self.game)),
            Step::Last => Some(last(&self.game)),
        };
        target.filter(|&target| target != self.node)
    }

    /// The next of the moves recorded in place of this one, in a ring. After the last move, one that was taken back.
    pub(super) fn alternative(&self) -> Option<NodeId> {
        let tree = self.game.tree();
        let ring = tree.parent(self.node).into_iter().flat_map(|it| tree.children(it).chain(tree.children(it)));
        let other = ring.skip_while(|&node| node != self.node).nth(1).filter(|&node| node != self.node);
        other.or_else(|| tree.children(self.node).next().filter(|_| self.node == last(&self.game)))
    }

    pub(super) fn go_to(&mut self, node: NodeId) {
        self.node = node;
        self.position = self.game.start().clone();
        self.line().into_iter().for_each(|ply| ply.apply(&mut self.position));
    }

    /// A game in which the moves up to here have been played. All others stay as side lines.
    pub(super) fn branch(&self) -> Game {
        let mut game = Game::clone(&self.game);
        game.rewind(0);
        self.line().into_iter().for_each(|ply| game.play(ply));
        game
    }

    /// The moves that lead here.
    fn line(&self) -> Vec<Ply> {
        let tree = self.game.tree();
        let back = iter::successors(Some(self.node), |&node| tree.parent(node));
        let mut line: Vec<_> = back.take_while(|&node| node != NodeId::ROOT).map(|node| tree.ply(node)).collect();
        line.reverse();
        line
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, bottom: Color, space: Rect) {
        let widest = (space.width() - GAP - NARROWEST_MOVES).min(space.width() * 0.66);
        let side = (widest.min(space.height() - GAP - CONTROL_HEIGHT) / 8.0).floor() * 8.0;
        let grid = Grid::new(Rect::from_min_size(space.min, Vec2::splat(side)), bottom, ui.pixels_per_point());

        let moves = space.with_min_x(grid.rect().right() + GAP);
        if let Some(node) = self.movetext.show(ui, scene, &self.game, self.node, moves) {
            self.go_to(node);
            ui.ctx().request_repaint();
        }
        self.board(ui, scene, grid, bottom);
        let under = grid.rect().left_bottom() + vec2(0.0, GAP);
        scene.step_buttons(ui, Rect::from_min_size(under, vec2(grid.rect().width(), CONTROL_HEIGHT)));
    }

    fn board(&self, ui: &Ui, scene: &Scene<'_>, grid: Grid, bottom: Color) {
        let board = BoardPainter { painter: ui.painter(), grid };
        board.squares();
        if let Some(last) = self.game.tree().ply(self.node).as_move() {
            last.from().into_iter().chain([last.to()]).for_each(|square| board.last_move(square));
        }
        if let Some(king) = self.position.board().king_of(self.position.turn()).filter(|_| self.position.is_check()) {
            board.check(king);
        }
        let label = |corner: Align2, square, name: char| {
            let place = corner.pos_in_rect(&grid.square(square).shrink2(vec2(2.0, 1.0)));
            ui.painter().text(place, corner, name, theme::medium(9.5), rgb(0x1F2023).gamma_multiply(0.75));
        };
        for (file, rank) in iter::zip(File::ALL, Rank::ALL) {
            label(Align2::RIGHT_BOTTOM, Square::from_coords(file, bottom.backrank()), file.char());
            label(Align2::LEFT_TOP, Square::from_coords(bottom.fold_wb(File::A, File::H), rank), rank.char());
        }
        for (square, piece) in self.position.board() {
            board.piece(piece, grid.center(square));
        }
        let name = || scene.text.format("games-position", &[("fen", fen(&self.position).to_string().into())]);
        let response = ui.interact(grid.rect(), Id::unique("replay"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
    }
}

/// The last move played.
fn last(game: &Game) -> NodeId {
    game.tree().main_line(NodeId::ROOT).take(game.plies()).last().unwrap_or(NodeId::ROOT)
}
