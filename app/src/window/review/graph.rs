//! White's chances from the first position to the last.

use egui::{Color32, Id, Mesh, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2};
use enterprise_engine::review::Slip;
use shakmaty::Color;

use super::{Request, Study};
use crate::window::{
    scene::Scene,
    theme::{Palette, rgb},
};

const WHITE: Color32 = rgb(0xF4F1E8);
const BLACK: Color32 = rgb(0x45464C);

/// The dots also grow with the fault, so that nothing is told by colour alone.
pub(super) fn dot(ui: &Ui, center: egui::Pos2, slip: Slip) {
    let (radius, color) = match slip {
        Slip::Inaccuracy => (3.0, rgb(0x4C9BD6)),
        Slip::Mistake => (4.0, rgb(0xE5A222)),
        Slip::Blunder => (5.0, rgb(0xDB3A22)),
    };
    ui.painter().circle(center, radius, color, Stroke::new(1.0, Color32::WHITE));
}

pub(super) fn show(ui: &Ui, scene: &mut Scene<'_>, study: &Study, rect: Rect) {
    let (painter, palette, last) = (ui.painter(), Palette::of(ui), study.game.plies());
    let x = |plies: usize| egui::lerp(rect.x_range(), plies as f32 / last as f32);
    let point = |plies| {
        let chances = study.review.evaluation(plies)?.chances(Color::White);
        Some(pos2(x(plies), egui::lerp(rect.y_range().shrink(5.0).flipped(), chances)))
    };
    let curve: Vec<_> = (0..=last).map_while(point).collect();

    painter.rect_filled(rect, 0, palette.divider);
    let mut mesh = Mesh::default();
    for pair in curve.windows(2) {
        for (edge, color) in [(rect.top(), BLACK), (rect.bottom(), WHITE)] {
            let first = mesh.vertices.len() as u32;
            for corner in [pair[0], pair[1], pos2(pair[0].x, edge), pos2(pair[1].x, edge)] {
                mesh.colored_vertex(corner, color);
            }
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first + 1, first + 2, first + 3);
        }
    }
    painter.add(mesh);
    // A mesh has hard edges, which this line smooths.
    painter.line(curve, Stroke::new(1.2, BLACK));
    painter.hline(rect.x_range(), rect.center().y, Stroke::new(1.0, Color32::GRAY.gamma_multiply(0.6)));
    painter.rect_stroke(rect, 0, Stroke::new(1.0, palette.border), StrokeKind::Outside);
    if let Some(plies) = study.replay.plies() {
        painter.vline(x(plies), rect.y_range(), Stroke::new(2.0, palette.accent));
    }
    for fault in study.review.faults(&study.game) {
        point(fault.plies + 1).into_iter().for_each(|center| dot(ui, center, fault.slip));
    }

    // The arrow keys do what a click here does, so Tab need not stop.
    let response = ui.interact(rect, Id::unique("graph"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, scene.text.get("review-graph")));
    if let Some(at) = response.interact_pointer_pos() {
        scene.ask(Request::LookAt(egui::remap_clamp(at.x, rect.x_range(), 0.0..=last as f32).round() as usize));
    }
}
