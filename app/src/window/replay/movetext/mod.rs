//! A game's moves with their notes: the main line as a table, comments and side lines as text between its rows.

mod layout;

use egui::{Align2, Id, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
use enterprise_engine::game::{Game, NodeId, Notation};

use self::layout::{CLOCK_MARGIN, Item, Kind, Layout};
use crate::window::{
    scene::Scene,
    scroll::Scroll,
    theme::{self, Palette},
    widgets,
};

/// Keeps the text clear of the scroll bar.
const BAR_WIDTH: f32 = 6.0;

#[derive(Default)]
pub(super) struct Movetext {
    /// Laid out once for a width and a notation, so that a frame pays only for what is in sight.
    layout: Option<((f32, Notation), Layout)>,
    /// The move last scrolled to, and the height then. Until one changes, the text scrolls freely.
    followed: Option<(NodeId, f32)>,
    scroll: Scroll,
}

impl Movetext {
    /// For when the game has changed.
    pub(super) fn forget_layout(&mut self) {
        (self.layout, self.followed) = (None, None);
    }

    /// Returns the move that was clicked.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        game: &Game,
        current: NodeId,
        space: Rect,
    ) -> Option<NodeId> {
        let (width, notation) = (space.width() - BAR_WIDTH, scene.notation_for(game));
        if self.layout.take_if(|(made_for, _)| *made_for != (width, notation)).is_some() {
            self.followed = None;
        }
        let lay_out = || ((width, notation), Layout::of(ui, scene.text, game, notation, width));
        let (_, layout) = self.layout.get_or_insert_with(lay_out);
        if self.followed.replace((current, space.height())) != self.followed {
            // What is said of a move stands under it.
            let rect = layout.items.iter().find(|item| item.node() == Some(current)).map_or(Rect::ZERO, |it| it.rect);
            let ahead = (rect.bottom() + space.height() / 3.0).min(layout.height);
            self.scroll.reveal((rect.top() - rect.height()..=ahead).into(), space.height());
        }
        widgets::within(ui, space, |ui| {
            self.scroll.show(ui, "movetext", layout.height, |ui, viewport| {
                let first = layout.items.partition_point(|item| item.rect.bottom() < viewport.top());
                let in_sight = layout.items[first..].iter().take_while(|item| item.rect.top() < viewport.bottom());
                in_sight.zip(first..).filter_map(|(item, index)| paint(ui, item, index, current)).last()
            })
        })
    }
}

/// Returns the item's move if it was clicked.
fn paint(ui: &Ui, item: &Item, index: usize, current: NodeId) -> Option<NodeId> {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let rect = item.rect.translate(ui.max_rect().min.to_vec2());
    let is_current = item.node() == Some(current);
    // The arrow keys step through the moves, so Tab need not stop at each.
    let sense = if item.node().is_some() { Sense::CLICK } else { Sense::hover() };
    let response = ui.interact(rect, Id::unique(("movetext", index)), sense);
    match &item.kind {
        Kind::Move { name, .. } => {
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, name));
            if is_current || response.hovered() {
                painter.rect_filled(rect, 5, if is_current { palette.current } else { palette.hover });
            }
        }
        Kind::Comment => response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &item.text)),
        Kind::Rule => drop(painter.vline(rect.left(), rect.y_range(), Stroke::new(1.0, palette.border))),
        Kind::Filler => {}
    }
    let color = if item.node().is_some() { palette.text } else { palette.secondary };
    let galley = painter.layout(item.text.clone(), item.font.clone(), color, item.wrap_width);
    let words = Align2::LEFT_CENTER.anchor_size(rect.left_center() + vec2(item.inset, 0.0), galley.size());
    painter.galley(words.min, galley, color);
    if let Kind::Move { clock: Some(clock), .. } = &item.kind {
        let color = if is_current { palette.text } else { palette.secondary };
        painter.text(
            rect.right_center() - vec2(CLOCK_MARGIN, -1.0),
            Align2::RIGHT_CENTER,
            clock,
            theme::regular(10.5),
            color,
        );
    }
    item.node().filter(|_| response.clicked())
}
