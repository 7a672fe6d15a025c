//! The solution's tree, a move to a row.

use egui::{Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, pos2};
use enterprise_engine::game::Ply;
use shakmaty::Position;

use super::{
    Request, Solve,
    tree::{Place, Tree},
};
use crate::{
    text::move_number,
    window::{
        icons::Icon,
        scene::Scene,
        theme::{self, Palette},
    },
};

const HEIGHT: f32 = 28.0;
const INDENT: f32 = 16.0;
/// The room that a move and its length need.
const WORDS: f32 = 210.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, solve: &mut Solve) {
    let (rows, tree, chosen) = (solve.tree.rows(), &solve.tree, solve.chosen);
    if std::mem::take(&mut solve.reveal) {
        let top = rows.iter().position(|&place| place == chosen).unwrap_or(0) as f32 * HEIGHT;
        solve.scroll.reveal((top..=top + 3.0 * HEIGHT).into(), ui.max_rect().height());
    }
    // A long mate moves its rows closer to the edge instead of pushing them out of sight.
    let deepest = rows.iter().map(|&place| tree.node(place).plies).max().unwrap_or(1);
    let indent = INDENT.min((ui.available_width() - WORDS) / deepest as f32);
    solve.scroll.rows(ui, "solution", rows.len(), HEIGHT, |ui, index, rect| {
        row(ui, scene, tree, rows[index], rows[index] == chosen, rect, indent);
    });
}

fn row(ui: &Ui, scene: &mut Scene<'_>, tree: &Tree, place: Place, is_chosen: bool, rect: Rect, indent: f32) {
    let (node, palette, painter) = (tree.node(place), Palette::of(ui), ui.painter());
    let Some((parent, branch)) = node.origin else { return };
    let before = &tree.node(parent).position;
    let san = scene.notation().write(Ply::from(branch.chess_move).san(before));
    let number = (node.plies + usize::from(tree.node(Place::ROOT).position.turn().is_black())).div_ceil(2);
    let mark = if node.plies == 1 && !node.is_leaf() { "!" } else { "" };
    let name = format!("{} {san}{mark}", move_number(number, before.turn()));
    let length = match (node.plies, node.is_defenders_turn()) {
        (1, _) => scene.text.get("solve-key"),
        (_, true) => String::new(),
        (_, false) => scene.text.format("solve-then-mate", &[("moves", branch.moves_left.into())]),
    };

    // The arrow keys walk the tree, so Tab need not stop at each row.
    let response = ui.interact(rect, Id::unique(("solution", place)), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::TreeItem, true, is_chosen, format!("{name} {length}").trim()));
    if is_chosen || response.hovered() {
        painter.rect_filled(rect, 6, if is_chosen { palette.current } else { palette.hover });
    }
    let left = pos2(rect.left() + 14.0 + indent * (node.plies - 1) as f32, rect.center().y);
    if !node.is_leaf() {
        if node.is_open { Icon::DOWN } else { Icon::FORWARD }.paint(painter, left, palette.secondary);
    }
    let font = if node.is_defenders_turn() { theme::semibold(14.0) } else { theme::regular(14.0) };
    painter.text(pos2(left.x + 14.0, left.y), Align2::LEFT_CENTER, &name, font, palette.text);
    let color = if is_chosen { palette.text } else { palette.secondary };
    painter.text(pos2(rect.right() - 12.0, left.y), Align2::RIGHT_CENTER, &length, theme::regular(12.0), color);
    if response.clicked() {
        scene.ask(Request::Toggle(place));
    }
}
