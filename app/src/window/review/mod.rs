//! The Review tab: a game with its graph and its faults, and live analysis of the position in sight.

mod commands;
mod graph;
mod live;
mod panel;

use std::sync::Arc;

use egui::{Context, Id, Sense, Ui};
use enterprise_engine::{
    files::{MoveError, read_move},
    game::Game,
    review::{self, Fault, Finding, Review},
};
use shakmaty::{Color, Position, Square};

pub(super) use self::commands::Request;
use self::live::Live;
use super::{
    background::Background,
    board::{Arrow, BoardPainter, Grid},
    diagram,
    replay::Replay,
    scene::Scene,
};

/// One game under review.
pub(super) struct Study {
    /// As it came, without the review's marks and the moves tried here.
    game: Arc<Game>,
    replay: Replay,
    review: Review,
    reviewing: Option<Background<Finding>>,
    /// While live analysis is switched on.
    live: Option<Live>,
    /// The piece that has been clicked, to try a move with.
    selected: Option<Square>,
    flipped: bool,
}

impl Study {
    pub(super) fn start(ctx: &Context, game: Arc<Game>, flipped: bool) -> Self {
        let subject = Arc::clone(&game);
        Self {
            replay: Replay::new(Arc::clone(&game)),
            review: Review::new(&game),
            reviewing: Some(Background::start(ctx, move |stop, report| review::appraise(&subject, stop, report))),
            live: (game.plies() == 0).then(Live::default),
            game,
            selected: None,
            flipped,
        }
    }

    pub(super) const fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Nothing has been played or tried in it.
    pub(super) fn is_blank(&self) -> bool {
        self.replay.game().tree().is_empty()
    }

    pub(super) fn refresh(&mut self, ctx: &Context) {
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.take_reports().into_iter().for_each(|finding| self.review.take_in(finding));
        }
        if self.reviewing.take_if(|reviewing| reviewing.has_ended()).is_some() {
            self.replay.amend(|game| self.review.mark(game));
        }
        if let Some(live) = &mut self.live {
            live.follow(ctx, &self.replay);
        }
    }

    /// Live analysis runs only while somebody can see it.
    pub(super) fn rest(&mut self) {
        self.live = self.live.take().map(|_| Live::default());
    }

    /// What was wrong with the move that led to the position in sight.
    fn fault(&self) -> Option<Fault> {
        self.review.fault(&self.game, self.replay.plies()?.checked_sub(1)?)
    }

    /// Selects a piece, or tries its move as a side line. A pawn becomes a queen.
    fn click(&mut self, square: Square) {
        let position = self.replay.position();
        let tried = self.selected.take().map(|from| match read_move(position, &format!("{from}{square}")) {
            Err(MoveError::MissingPromotion) => read_move(position, &format!("{from}{square}q")),
            read => read,
        });
        match tried {
            Some(Ok(chess_move)) => self.replay.play(chess_move),
            _ => self.selected = position.us().contains(square).then_some(square),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let (board, card, padding) = diagram::beside_a_card(ui.max_rect());
        let grid = self.replay.diagram(Color::from_white(!self.flipped)).show(ui, scene, board);
        self.marks(ui, scene, grid);
        panel::show(ui, scene, self, card, padding);
    }

    fn marks(&self, ui: &Ui, scene: &mut Scene<'_>, grid: Grid) {
        let board = BoardPainter { painter: ui.painter(), grid };
        let best = self.live.as_ref().and_then(Live::best_move);
        for (chess_move, kind) in [(best, Arrow::Hint), (self.fault().map(|fault| fault.better), Arrow::Better)] {
            if let Some((from, to)) = chess_move.and_then(|it| Some((it.from()?, it.to()))) {
                board.arrow(from, to, kind);
            }
        }
        if let Some(square) = self.selected.filter(|&square| self.replay.position().us().contains(square)) {
            board.outline(square, super::theme::ACCENT);
        }
        // Pressing and letting go on another square is a move, just as two clicks are.
        let response = ui.interact(grid.rect(), Id::unique("try a move"), Sense::CLICK | Sense::DRAG);
        let (is_pressed, is_released) =
            ui.input(|input| (input.pointer.primary_pressed(), input.pointer.primary_released()));
        if let Some(square) = response.interact_pointer_pos().and_then(|at| grid.square_at(at))
            && (is_pressed || is_released && self.selected.is_some_and(|selected| selected != square))
        {
            scene.ask(Request::Click(square));
        }
    }
}

/// With no game to review yet.
pub(super) fn show_invitation(ui: &mut Ui, scene: &Scene<'_>) {
    ui.centered_and_justified(|ui| ui.weak(scene.text.get("review-none")));
}
