//! Line icons, painted because the fonts have none.

use egui::{Color32, Painter, Pos2, Stroke, vec2};

/// Strokes through points around the icon's centre.
#[derive(Clone, Copy)]
pub(super) struct Icon(&'static [&'static [(f32, f32)]]);

impl Icon {
    pub(super) const FIRST: Self = Self(&[&[(-4.5, -5.0), (-4.5, 5.0)], &[(5.0, -5.0), (0.0, 0.0), (5.0, 5.0)]]);
    pub(super) const BACK: Self = Self(&[&[(2.5, -5.0), (-2.5, 0.0), (2.5, 5.0)]]);
    pub(super) const FORWARD: Self = Self(&[&[(-2.5, -5.0), (2.5, 0.0), (-2.5, 5.0)]]);
    pub(super) const LAST: Self = Self(&[&[(4.5, -5.0), (4.5, 5.0)], &[(-5.0, -5.0), (0.0, 0.0), (-5.0, 5.0)]]);
    pub(super) const DOWN: Self = Self(&[&[(-4.5, -2.0), (0.0, 2.5), (4.5, -2.0)]]);
    pub(super) const RISING: Self =
        Self(&[&[(-5.5, -4.5), (-1.5, -4.5)], &[(-5.5, 0.0), (2.0, 0.0)], &[(-5.5, 4.5), (5.5, 4.5)]]);
    pub(super) const FALLING: Self =
        Self(&[&[(-5.5, -4.5), (5.5, -4.5)], &[(-5.5, 0.0), (2.0, 0.0)], &[(-5.5, 4.5), (-1.5, 4.5)]]);
    pub(super) const TICK: Self = Self(&[&[(-4.5, 0.0), (-1.5, 3.5), (4.5, -4.0)]]);
    pub(super) const SWAP: Self = Self(&[
        &[(6.0, -3.5), (-5.0, -3.5)],
        &[(-2.5, -6.5), (-5.5, -3.5), (-2.5, -0.5)],
        &[(-6.0, 3.5), (5.0, 3.5)],
        &[(2.5, 6.5), (5.5, 3.5), (2.5, 0.5)],
    ]);
    pub(super) const FLIP: Self = Self(&[
        &[(-4.0, 6.0), (-4.0, -5.0)],
        &[(-7.0, -2.5), (-4.0, -5.5), (-1.0, -2.5)],
        &[(4.0, -6.0), (4.0, 5.0)],
        &[(7.0, 2.5), (4.0, 5.5), (1.0, 2.5)],
    ]);

    pub(super) fn paint(self, painter: &Painter, center: Pos2, color: Color32) {
        for points in self.0 {
            painter.line(points.iter().map(|&(x, y)| center + vec2(x, y)).collect(), Stroke::new(1.6, color));
        }
    }
}
