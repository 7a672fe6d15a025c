//! The board that is played on: its marks, its moving pieces, and its squares as keyboard and screen reader find them.

use egui::{Color32, Context, CursorIcon, Id, LayerId, Order, Pos2, Role, Sense, Ui, Vec2, WidgetInfo};
use enterprise_engine::device::{Activity, Instruction, Offer};
use shakmaty::{Board, Move, Piece, Position, Square};

use super::{activated_without_pointer, glide::Glide};
use crate::{
    hand::{Gesture, Grip, Promotion},
    window::{
        board::{Arrow, BoardPainter, Grid},
        scene::{Intent, Scene},
        theme::{ACCENT, rgb},
    },
};

/// The pointer must move this far before a touched piece follows it.
const DRAG_DISTANCE: f32 = 4.0;

pub(in crate::window) struct Surface {
    /// As last drawn.
    grid: Option<Grid>,
    /// The one square that Tab stops at. The arrow keys move it.
    cursor: Square,
    glide: Glide,
    /// Where the piece came from that followed the pointer in the last frame.
    dragged: Option<Square>,
}

impl Default for Surface {
    fn default() -> Self {
        Self { grid: None, cursor: Square::E2, glide: Glide::default(), dragged: None }
    }
}

impl Surface {
    pub(in crate::window) fn square_at(&self, point: Pos2) -> Option<Square> {
        self.grid?.square_at(point)
    }

    /// The square whose widget has this id, if it can have the focus.
    pub(in crate::window) fn square_with(&self, widget: Id) -> Option<Square> {
        Some(self.cursor).filter(|&square| id(square) == widget)
    }

    pub(in crate::window) fn move_cursor(&mut self, ctx: &Context, from: Square, direction: Vec2) {
        self.cursor = self.grid.and_then(|grid| grid.neighbour(from, direction)).unwrap_or(from);
        self.take_focus(ctx);
    }

    pub(in crate::window) fn take_focus(&self, ctx: &Context) {
        ctx.memory_mut(|memory| memory.request_focus(id(self.cursor)));
    }

    pub(super) fn show(&mut self, ui: &Ui, scene: &mut Scene<'_>, grid: Grid) {
        self.grid = Some(grid);
        let (view, painter) = (scene.view, BoardPainter { painter: ui.painter(), grid });
        let earlier = scene.looking_at.and_then(|plies| view.game.position_at(plies));
        let board = earlier.map_or(view.board(), Position::board);

        painter.squares();
        if !matches!(view.activity, Activity::SettingUp { .. }) {
            mark_history(&painter, scene);
        }
        if let Some(square) = selected(scene) {
            painter.selected(square);
        }
        for offer in targets(scene) {
            painter.target(offer.to, board.piece_at(offer.to).is_some());
        }
        match (earlier, &view.activity) {
            (None, Activity::Guiding { awaited } | Activity::Arranging { awaited }) => {
                painter.outline(*awaited, ACCENT)
            }
            (_, Activity::Drafting { choices, .. }) => choices.iter().for_each(|&square| painter.target(square, false)),
            _ => {}
        }
        self.paint_pieces(ui, &painter, board, scene.hand.grip());
        if let (None, Instruction::Hint { from, to, .. }) = (earlier, view.prompt.instruction) {
            painter.arrow(from, to, Arrow::Hint);
        }
        if let Some(promotion) = promotion(scene) {
            paint_picker(ui, &painter, promotion, view.game.position().turn());
        }
        self.add_squares(ui, scene, grid, board);
    }

    fn paint_pieces(&mut self, ui: &Ui, painter: &BoardPainter<'_>, board: &Board, grip: Option<Grip>) {
        let (now, grid) = (ui.ctx().time(), painter.grid);
        self.glide.follow(board, self.dragged, now);
        let pointer = ui.input(|input| {
            let (origin, latest) = (input.pointer.press_origin()?, input.pointer.latest_pos()?);
            (origin.distance(latest) > DRAG_DISTANCE).then_some(latest)
        });
        let (from, in_hand) = match grip.filter(|_| pointer.is_some()) {
            Some(Grip::Square { from, .. }) => (Some(from), board.piece_at(from)),
            Some(Grip::Palette(piece)) => (None, Some(piece)),
            None => (None, None),
        };
        self.dragged = from;

        let mut gliding = Vec::new();
        for (square, piece) in board.iter().filter(|&(square, _)| Some(square) != from) {
            match self.glide.arrival(square, now) {
                Some((from, done)) => gliding.push((piece, grid.center(from).lerp(grid.center(square), done))),
                None => painter.piece(piece, grid.center(square)),
            }
        }
        for (piece, place) in gliding {
            painter.piece(piece, place);
            ui.ctx().request_repaint();
        }
        if let (Some(piece), Some(pointer)) = (in_hand, pointer) {
            let above_all = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("piece in hand")));
            BoardPainter { painter: &above_all, grid }.piece(piece, pointer);
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        }
    }

    fn add_squares(&self, ui: &Ui, scene: &mut Scene<'_>, grid: Grid, board: &Board) {
        for square in Square::ALL {
            let sense = if square == self.cursor { Sense::click() } else { Sense::CLICK };
            let response = ui.interact(grid.square(square), id(square), sense);
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, describe(scene, square, board.piece_at(square)))
            });
            if activated_without_pointer(&response) {
                scene.ask(Intent::Touch(square));
                scene.ask(Gesture::Release(Some(square)));
            }
        }
    }
}

fn id(square: Square) -> Id {
    Id::unique(("square", square))
}

fn selected(scene: &Scene<'_>) -> Option<Square> {
    match scene.view.activity {
        Activity::Entering { selected, .. } if scene.looking_at.is_none() => selected,
        _ => None,
    }
}

/// Where the selected piece can go.
fn targets<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a Offer> + use<'a> {
    let offers = if let Activity::Entering { offers, .. } = &scene.view.activity { offers.as_slice() } else { &[] };
    let selected = selected(scene);
    offers.iter().filter(move |offer| Some(offer.from) == selected)
}

fn promotion(scene: &Scene<'_>) -> Option<Promotion> {
    scene.hand.promotion().filter(|_| scene.looking_at.is_none())
}

/// The move that led to the position shown, and a king in check there.
fn mark_history(painter: &BoardPainter<'_>, scene: &Scene<'_>) {
    let game = &scene.view.game;
    let plies = scene.looking_at.unwrap_or(game.plies());
    let last: Option<Move> = plies.checked_sub(1).and_then(|index| game.moves().nth(index)?.ply.as_move());
    for square in last.into_iter().flat_map(|last| scene.view.squares_to_press(last)) {
        painter.last_move(square);
    }
    let checked = game.position_at(plies).filter(|position| position.is_check());
    if let Some(king) = checked.and_then(|position| position.board().king_of(position.turn())) {
        painter.check(king);
    }
}

fn paint_picker(ui: &Ui, board: &BoardPainter<'_>, promotion: Promotion, side: shakmaty::Color) {
    board.painter.rect_filled(board.grid.rect(), 0, Color32::from_black_alpha(140));
    for (square, role) in promotion.choices() {
        let rect = board.grid.square(square);
        let fill = if ui.rect_contains_pointer(rect) { rgb(0xF3C496) } else { rgb(0xF9F8F4) };
        board.painter.rect_filled(rect.shrink(1.5), rect.width() * 0.12, fill);
        board.piece(role.of(side), rect.center());
    }
}

/// A square's name for screen readers, which also says what its colour would.
fn describe(scene: &Scene<'_>, square: Square, piece: Option<Piece>) -> String {
    let text = scene.text;
    if let Some(role) = promotion(scene).and_then(|promotion| promotion.choice_on(square)) {
        let piece = text.piece(role.of(scene.view.game.position().turn()));
        return text.format("square-promotion", &[("piece", piece.into())]);
    }
    let name = if selected(scene) == Some(square) {
        "square-selected"
    } else if targets(scene).any(|offer| offer.to == square) {
        "square-target"
    } else {
        "square-plain"
    };
    let content = piece.map_or_else(|| text.get("square-empty"), |piece| text.piece(piece));
    text.format(name, &[("square", square.to_string().into()), ("content", content.into())])
}
