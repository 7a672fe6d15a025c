//! The device's case, with its lamps and legends.

use egui::{
    Align2, Color32, Direction, FontId, Id, Painter, Pos2, Rect, Role, Sense, Shadow, Shape, Stroke, TextFormat, Ui,
    Vec2, WidgetInfo, emath::GuiRounding, pos2, text::LayoutJob, vec2,
};
use enterprise_proto::Lamp;
use shakmaty::{Color, Square};

use crate::window::{
    board::Grid,
    scene::Scene,
    theme::{self, LEGEND, UNLIT_LEGEND, rgb},
};

pub(super) const RECESS: Color32 = rgb(0x131315);

/// The case on the screen. Its parts are placed in the units of a case of [`Case::SIZE`].
#[derive(Clone, Copy)]
pub(super) struct Case {
    rect: Rect,
    pub scale: f32,
}

impl Case {
    pub(super) const SIZE: Vec2 = vec2(880.0, 674.0);

    pub(super) fn new(rect: Rect) -> Self {
        Self { rect, scale: rect.width() / Self::SIZE.x }
    }

    pub(super) fn at(self, x: f32, y: f32) -> Pos2 {
        self.rect.min + vec2(x, y) * self.scale
    }

    pub(super) fn part(self, x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect::from_min_size(self.at(x, y), vec2(width, height) * self.scale)
    }

    pub(super) fn grid(self, bottom: Color, pixels_per_point: f32) -> Grid {
        Grid::new(self.part(60.0, 24.0, 600.0, 600.0), bottom, pixels_per_point)
    }

    pub(super) fn show(self, ui: &Ui, scene: &Scene<'_>, grid: Grid) {
        let (painter, radius) = (ui.painter(), 18.0 * self.scale);
        let shadow = Shadow { offset: [0, 7], blur: 24, spread: 0, color: Color32::from_black_alpha(56) };
        painter.add(shadow.as_shape(self.rect, radius));
        painter.rect_filled(self.rect, radius, RECESS);
        let body = self.rect.with_max_y(self.rect.bottom() - 2.0);
        raised(painter, body, radius, [rgb(0x313236), rgb(0x252629)], Some(rgb(0x55565B)));
        painter.rect_filled(grid.rect().expand((4.0 * self.scale).round()), 4.0 * self.scale, RECESS);

        self.coordinates(ui, scene, grid);
        self.status(ui, scene);
        let wordmark = scene.text.get("window-title").to_uppercase();
        let font = theme::semibold(13.0 * self.scale);
        tracked(painter, self.at(774.0, 649.0), Align2::CENTER_CENTER, wordmark, font, 5.0 * self.scale, LEGEND);
    }

    /// Small capitals, which shrink less than the case so that they stay legible.
    pub(super) fn legend(self, painter: &Painter, at: Pos2, anchor: Align2, words: &str, color: Color32) {
        let font = theme::semibold((11.0 * self.scale).max(9.0));
        tracked(painter, at, anchor, words.to_uppercase(), font, self.scale * self.scale.min(1.0).powi(2), color);
    }

    /// Paints a lamp and names it for screen readers. Returns whether it is lit at this instant.
    pub(super) fn lamp(self, ui: &Ui, scene: &Scene<'_>, lamp: Lamp, center: Pos2, name: &str) -> bool {
        let (lit, lamps) = (scene.lit.contains(lamp), scene.view.lamps);
        paint_lamp(ui.painter(), center, self.scale, lit);
        let rect = Rect::from_center_size(center, Vec2::splat(13.0 * self.scale));
        ui.interact(rect, Id::unique(("lamp", lamp)), Sense::hover()).widget_info(|| {
            let state = match (lamps.blinking.contains(lamp), lamps.steady.contains(lamp)) {
                (true, _) => "lamp-blinking",
                (_, true) => "lamp-lit",
                _ => "lamp-off",
            };
            WidgetInfo::labeled(Role::Image, true, scene.text.format(state, &[("name", name.into())]))
        });
        lit
    }

    /// The lamps stand beside the game's ranks and files and bear their names, however the board is turned.
    fn coordinates(self, ui: &Ui, scene: &Scene<'_>, grid: Grid) {
        let size = (13.0 * self.scale).max(11.0);
        for square in (0..8).map(|step| Square::new(step * 9)) {
            let (on_case, center) = (scene.view.orientation.to_case(square), grid.center(square));
            let beside = pos2(self.at(39.0, 0.0).x, center.y);
            let below = pos2(center.x, self.at(0.0, 649.0).y);
            for (lamp, place, name) in [
                (Lamp::rank(on_case.rank()), beside, square.rank().to_string()),
                (Lamp::file(on_case.file()), below, square.file().to_string()),
            ] {
                let lit = self.lamp(ui, scene, lamp, place, &name);
                let font = if lit { theme::semibold(size) } else { theme::medium(size) };
                let label = place - vec2(20.0 * self.scale, 0.0);
                ui.painter().text(label, Align2::CENTER_CENTER, name, font, legend_color(lit));
            }
        }
    }

    fn status(self, ui: &Ui, scene: &Scene<'_>) {
        ui.painter().rect_filled(self.part(691.0, 20.0, 166.0, 112.0), 6.0 * self.scale, rgb(0x1A1A1D));
        let lamps = [Lamp::BLACK, Lamp::WHITE, Lamp::CHECK, Lamp::DRAW_MATE];
        for (lamp, y) in lamps.into_iter().zip([40.0, 64.0, 88.0, 112.0]) {
            let name = scene.text.get(&format!("lamp-{}", lamp.name()));
            let lit = self.lamp(ui, scene, lamp, self.at(712.0, y), &name);
            self.legend(ui.painter(), self.at(730.0, y), Align2::LEFT_CENTER, &name, legend_color(lit));
        }
    }
}

pub(super) fn legend_color(lit: bool) -> Color32 {
    if lit { Color32::WHITE } else { UNLIT_LEGEND }
}

/// A rounded slab whose colour runs downwards, with light on its top edge.
pub(super) fn raised(painter: &Painter, rect: Rect, radius: f32, [top, bottom]: [Color32; 2], edge: Option<Color32>) {
    let mut rect = rect.round_to_pixels(painter.pixels_per_point());
    if let Some(edge) = edge {
        painter.rect_filled(rect.with_max_y(rect.bottom() - 1.0), radius, edge);
        rect.min.y += 1.0;
    }
    let radius = radius.min(rect.height() / 2.0);
    painter.rect_filled(rect.with_max_y(rect.top() + 2.0 * radius), radius, top);
    painter.rect_filled(rect.with_min_y(rect.bottom() - 2.0 * radius), radius, bottom);
    painter.add(Shape::gradient_rect(rect.shrink2(vec2(0.0, radius)), Direction::TopDown, [top, bottom]));
}

fn tracked(painter: &Painter, at: Pos2, anchor: Align2, words: String, font: FontId, tracking: f32, color: Color32) {
    let format = TextFormat { extra_letter_spacing: tracking, ..TextFormat::simple(font, color) };
    let galley = painter.layout_job(LayoutJob::single_section(words, format));
    painter.galley(anchor.anchor_size(at, galley.size()).min, galley, color);
}

fn paint_lamp(painter: &Painter, center: Pos2, scale: f32, lit: bool) {
    let disc = |radius: f32, color| painter.circle(center, radius * scale, color, Stroke::NONE);
    disc(6.5, rgb(0x121214));
    if lit {
        for ring in 0..12 {
            disc(20.0 * 0.88_f32.powi(ring), rgb(0xFF3B24).gamma_multiply(0.07));
        }
        for (radius, color) in [(5.0, 0xF02A18), (4.0, 0xFF5A3C), (2.7, 0xFF9673), (1.6, 0xFFD9C2)] {
            disc(radius, rgb(color));
        }
    } else {
        disc(5.0, rgb(0x5A2420));
        painter.circle_filled(center - Vec2::splat(1.6 * scale), 1.3 * scale, Color32::from_white_alpha(41));
    }
}
