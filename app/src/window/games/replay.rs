//! A game to walk through, side lines and all: a board, its buttons and the moves.

use std::{iter, sync::Arc};

use egui::{Rect, Ui};
use enterprise_engine::game::{Game, NodeId, Ply};
use shakmaty::{Chess, Color};

use super::movetext::Movetext;
use crate::window::{action::Step, diagram::Diagram, scene::Scene, sight::Stepping};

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

    pub(in crate::window) fn position(&self) -> &Chess {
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

    pub(super) fn stepping(&self) -> Stepping {
        let [back, forward, to_last] = [Step::Back, Step::Forward, Step::Last].map(|step| self.target(step).is_some());
        Stepping { back, forward, to_last }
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
        let diagram =
            Diagram { position: &self.position, last_move: self.game.tree().ply(self.node).as_move(), bottom };
        let grid = diagram.show(ui, scene, space.with_max_x(space.left() + widest));
        let moves = space.with_min_x(grid.rect().right() + GAP);
        if let Some(node) = self.movetext.show(ui, scene, &self.game, self.node, moves) {
            self.go_to(node);
            ui.ctx().request_repaint();
        }
    }
}

/// The last move played.
fn last(game: &Game) -> NodeId {
    game.tree().main_line(NodeId::ROOT).take(game.plies()).last().unwrap_or(NodeId::ROOT)
}
