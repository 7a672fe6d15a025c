//! A list that scrolls freely until something in it must come into sight.

use egui::{Rangef, Rect, ScrollArea, Ui};

#[derive(Default)]
pub(super) struct Scroll {
    offset: f32,
    /// egui limits an offset by the height of the frame before, so a new one is asked for twice.
    is_new: bool,
}

impl Scroll {
    /// Scrolls no further than it takes for a view of this height to show `span`, or else its top.
    pub(super) fn reveal(&mut self, span: Rangef, view: f32) {
        self.offset = self.offset.max(span.max - view).min(span.min).max(0.0);
        self.is_new = true;
    }

    /// Fills `ui` with a list of this height. `contents` gets the part that is in sight.
    pub(super) fn show<R>(
        &mut self,
        ui: &mut Ui,
        name: &str,
        height: f32,
        contents: impl FnOnce(&mut Ui, Rect) -> R,
    ) -> R {
        // A jump past the former end would bounce back.
        ui.spacing_mut().scroll.kinetic.rubber_band &= !self.is_new;
        let area = ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
        let shown = area.vertical_scroll_offset(self.offset).show_viewport(ui, |ui, viewport| {
            ui.set_height(height);
            contents(ui, viewport)
        });
        if std::mem::take(&mut self.is_new) {
            ui.ctx().request_repaint();
        } else {
            self.offset = shown.state.clamped_offset().y;
        }
        shown.inner
    }

    /// Rows of one height. Only those in sight cost anything.
    pub(super) fn rows(
        &mut self,
        ui: &mut Ui,
        name: &str,
        count: usize,
        height: f32,
        mut row: impl FnMut(&Ui, usize, Rect),
    ) {
        let space = ui.max_rect();
        self.show(ui, name, count as f32 * height, |ui, viewport| {
            // Millions of points down a list an f32 is too coarse to place rows, so they are placed from the edge.
            let offset = f64::from(viewport.top());
            let first = (offset / f64::from(height)) as usize;
            let tops =
                (first..count).map(|index| (index, space.top() + (index as f64 * f64::from(height) - offset) as f32));
            for (index, top) in tops.take_while(|&(_, top)| top < space.bottom()) {
                row(ui, index, Rect::from_x_y_ranges(space.x_range(), top..=top + height));
            }
        });
    }
}
