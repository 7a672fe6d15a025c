//! A game to walk through, side lines and all.

mod movetext;

use std::{iter, sync::Arc};

use egui::{Rect, Ui};
use enterprise_engine::game::{Game, NodeId, Ply};
use shakmaty::{Chess, Color, Move};

use self::movetext::Movetext;
use super::{action::Step, diagram::Diagram, scene::Scene, sight::Stepping};

const GAP: f32 = 12.0;
const NARROWEST_MOVES: f32 = 220.0;

pub(super) struct Replay {
    game: Arc<Game>,
    node: NodeId,
    position: Chess,
    movetext: Movetext,
}

impl Replay {
    /// Shows the last position.
    pub(super) fn new(game: Arc<Game>) -> Self {
        Self { node: game.node(), position: game.position().clone(), game, movetext: Movetext::default() }
    }

    pub(super) const fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub(super) const fn node(&self) -> NodeId {
        self.node
    }

    pub(super) const fn position(&self) -> &Chess {
        &self.position
    }

    /// The moves played up to here, unless this is a side line.
    pub(super) fn plies(&self) -> Option<usize> {
        self.game.nodes().position(|node| node == self.node)
    }

    /// How many of the moves that lead here were played.
    pub(super) fn plies_shared(&self) -> usize {
        iter::zip(self.line(), self.game.moves()).take_while(|(ply, played)| *ply == played.ply).count()
    }

    pub(super) fn stepping(&self) -> Stepping {
        let [back, forward, to_last] = [Step::Back, Step::Forward, Step::Last].map(|step| self.target(step).is_some());
        Stepping { back, forward, to_last }
    }

    pub(super) fn step(&mut self, step: Step) {
        self.go_to(self.target(step).unwrap_or(self.node));
    }

    pub(super) fn look_at(&mut self, plies: usize) {
        let node = self.game.nodes().nth(plies);
        self.go_to(node.unwrap_or(self.node));
    }

    /// Goes to the next of the moves recorded in place of this one, in a ring. After the last move, to one that was
    /// taken back.
    pub(super) fn take_alternative(&mut self) {
        let tree = self.game.tree();
        let ring = tree.parent(self.node).into_iter().flat_map(|it| tree.children(it).chain(tree.children(it)));
        let other = ring.skip_while(|&node| node != self.node).nth(1).filter(|&node| node != self.node);
        let other = other.or_else(|| tree.children(self.node).next().filter(|_| self.node == self.game.node()));
        self.go_to(other.unwrap_or(self.node));
    }

    /// Makes a move from here, which becomes a side line if it is new.
    pub(super) fn play(&mut self, chess_move: Move) {
        let here = self.node;
        let next = self.amend(|game| game.record(here, chess_move.into()));
        self.go_to(next);
    }

    /// `change` may add to the game, but must take nothing away.
    pub(super) fn amend<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        self.movetext.forget_layout();
        change(Arc::make_mut(&mut self.game))
    }

    /// A game in which the moves up to here have been played. All others stay as side lines.
    pub(super) fn branch(&self) -> Game {
        let mut game = Game::clone(&self.game);
        game.rewind(0);
        self.line().into_iter().for_each(|ply| game.play(ply));
        game
    }

    /// The moves that lead here.
    pub(super) fn line(&self) -> Vec<Ply> {
        let tree = self.game.tree();
        let back = iter::successors(Some(self.node), |&node| tree.parent(node));
        let mut line: Vec<_> = back.take_while(|&node| node != NodeId::ROOT).map(|node| tree.ply(node)).collect();
        line.reverse();
        line
    }

    /// Where a step leads, unless that is nowhere or here.
    fn target(&self, step: Step) -> Option<NodeId> {
        let tree = self.game.tree();
        let target = match step {
            Step::First => Some(NodeId::ROOT),
            Step::Back => tree.parent(self.node),
            // What follows the last move was taken back, and is a side line.
            Step::Forward => tree.children(self.node).next().filter(|_| self.node != self.game.node()),
            Step::Last => Some(self.game.node()),
        };
        target.filter(|&target| target != self.node)
    }

    fn go_to(&mut self, node: NodeId) {
        self.node = node;
        self.position = self.game.start().clone();
        self.line().into_iter().for_each(|ply| ply.apply(&mut self.position));
    }

    pub(super) fn diagram(&self, bottom: Color) -> Diagram<'_> {
        Diagram { position: &self.position, last_move: self.game.tree().ply(self.node).as_move(), bottom }
    }

    /// The board, with the moves beside it.
    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, bottom: Color, space: Rect) {
        let widest = (space.width() - GAP - NARROWEST_MOVES).min(space.width() * 0.66);
        let grid = self.diagram(bottom).show(ui, scene, space.with_max_x(space.left() + widest));
        self.show_moves(ui, scene, space.with_min_x(grid.rect().right() + GAP));
    }

    pub(super) fn show_moves(&mut self, ui: &mut Ui, scene: &Scene<'_>, space: Rect) {
        if let Some(node) = self.movetext.show(ui, scene, &self.game, self.node, space) {
            self.go_to(node);
            ui.ctx().request_repaint();
        }
    }
}
