//! What the tab's pages are built from.

use egui::{
    Align2, Button, Color32, FontId, Id, Popup, Rect, Response, Role, ScrollArea, Stroke, StrokeKind, Ui, UiBuilder,
    Vec2, vec2,
};

use crate::window::{
    icons::Icon,
    scene::{Intent, Scene},
    theme::{self, CONTROL_HEIGHT, Palette, Room, UNLIT_LEGEND, rgb},
    widgets,
};

pub(super) const GAP: f32 = 12.0;

pub(super) fn cut_left(space: &mut Rect, width: f32, gap: f32) -> Rect {
    let part = space.with_max_x(space.left() + width);
    space.min.x += width + gap;
    part
}

pub(super) fn cut_right(space: &mut Rect, width: f32, gap: f32) -> Rect {
    let part = space.with_min_x(space.right() - width);
    space.max.x -= width + gap;
    part
}

pub(super) fn cut_top(space: &mut Rect, height: f32, gap: f32) -> Rect {
    let part = space.with_max_y(space.top() + height);
    space.min.y += height + gap;
    part
}

pub(super) fn cut_bottom(space: &mut Rect, height: f32) -> Rect {
    space.max.y -= height;
    Rect::from_min_size(space.left_bottom(), vec2(space.width(), height))
}

/// The middle of a row, as high as a control.
pub(super) fn level(row: Rect) -> Rect {
    Rect::from_center_size(row.center(), vec2(row.width(), CONTROL_HEIGHT))
}

pub(super) fn width(ui: &Ui, words: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(words.to_owned(), font, Color32::PLACEHOLDER).size().x.ceil() + 1.0
}

/// Takes the place for a button with this label from the right of a row.
pub(super) fn cut_button(ui: &Ui, row: &mut Rect, label: &str) -> Rect {
    level(cut_right(row, width(ui, label, theme::semibold(13.0)) + 26.0, 8.0))
}

pub(super) fn rule(ui: &Ui, across: Rect, y: f32) {
    ui.painter().hline(across.x_range(), y.round() - 0.5, Stroke::new(1.0, Palette::of(ui).divider));
}

/// Small print at the right of a row, which it takes from the row.
pub(super) fn remark(ui: &mut Ui, row: &mut Rect, words: &str, color: Color32) {
    let width = width(ui, words, theme::medium(12.0)).min(row.width() * 0.6);
    widgets::line(ui, cut_right(row, width, 8.0), words, theme::medium(12.0), color);
}

pub(super) fn button<I: Into<Intent>>(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    rect: Rect,
    button: Button<'_>,
    intent: impl FnOnce() -> I,
) -> Response {
    let response = widgets::place(ui, rect, true, button);
    if response.clicked() {
        scene.ask(intent());
    }
    response
}

/// Filled, if it is what comes next.
pub(super) fn labelled(label: &str, is_next: bool) -> Button<'static> {
    if is_next { widgets::primary_button(label) } else { widgets::button(label) }
}

/// A line of a menu.
pub(super) fn item<I: Into<Intent>>(ui: &mut Ui, scene: &mut Scene<'_>, label: &str, intent: impl FnOnce() -> I) {
    if widgets::picked(ui, Button::new(label)) {
        scene.ask(intent());
    }
}

pub(super) fn menu_button(ui: &mut Ui, rect: Rect, label: &str, lines: impl FnOnce(&mut Ui)) -> Response {
    let response = widgets::place(ui, rect, true, Button::new(())).accessible_name(label);
    let (palette, label) = (Palette::of(ui), widgets::one_line(ui, label, theme::medium(13.0), rect.width() - 36.0));
    let words = Align2::CENTER_CENTER.anchor_size(rect.center() - vec2(8.0, 0.0), label.size());
    ui.painter().galley(words.min, label, palette.text);
    Icon::DOWN.paint(ui.painter(), words.right_center() + vec2(11.0, 0.0), palette.secondary);
    menu(&response, lines);
    response
}

pub(super) fn menu_button_width(ui: &Ui, label: &str) -> f32 {
    width(ui, label, theme::medium(13.0)) + 42.0
}

/// Three dots that open a menu, at the right of a row.
pub(super) fn more(ui: &Ui, rect: Rect, name: &str, lines: impl FnOnce(&mut Ui)) {
    let palette = Palette::of(ui);
    let response = widgets::control(ui, rect, ui.make_persistent_id(name), Role::Button, None, name);
    if response.hovered() {
        ui.painter().rect_filled(rect, 6, palette.hover);
    }
    for x in [-5.5, 0.0, 5.5] {
        ui.painter().circle_filled(rect.center() + vec2(x, 0.0), 1.6, palette.secondary);
    }
    menu(&response, lines);
}

fn menu(button: &Response, lines: impl FnOnce(&mut Ui)) {
    Popup::menu(button).style(widgets::menu_style).show(|ui| {
        ui.set_min_width(190.0);
        scrolling(ui, 380.0, lines);
    });
}

/// Takes the dark card that heads a page from `space`. `buttons` takes what it needs from the right of the card.
pub(super) fn banner(
    ui: &mut Ui,
    space: &mut Rect,
    room: Room,
    [title, subtitle]: [&str; 2],
    buttons: impl FnOnce(&mut Ui, &mut Rect),
) {
    let card = cut_top(space, room.between(64.0, 88.0), GAP);
    ui.painter().rect(card, 12, rgb(0x2B2C30), Stroke::new(1.0, rgb(0x3C3D43)), StrokeKind::Inside);
    let mut row = room.inside(card);
    buttons(ui, &mut row);
    let line = |offset| Rect::from_center_size(row.center() + vec2(0.0, offset), vec2(row.width(), 22.0));
    widgets::announce(&widgets::line(ui, line(-11.0), title, theme::semibold(17.0), Color32::WHITE));
    widgets::line(ui, line(12.0), subtitle, theme::regular(13.0), UNLIT_LEGEND);
}

/// A list in `space` that follows the keyboard's focus. Only the rows in and next to the view are drawn.
pub(super) fn rows(
    ui: &mut Ui,
    space: Rect,
    id: Id,
    heights: impl Iterator<Item = f32> + Clone,
    mut row: impl FnMut(&mut Ui, usize, Rect),
) {
    widgets::within(ui, space, |ui| {
        let area = ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(0.0);
        area.show_viewport(ui, |ui, view| {
            ui.set_height(heights.clone().sum());
            let (origin, mut top) = (ui.max_rect().min, 0.0);
            for (index, height) in heights.enumerate() {
                let rect = Rect::from_min_size(origin + Vec2::Y * top, vec2(space.width(), height));
                if (view.top() - 2.0 * height..view.bottom() + height).contains(&top) {
                    row(&mut ui.new_child(UiBuilder::new().scope_id(id.with(index)).max_rect(rect)), index, rect);
                    follow_focus(ui, rect);
                }
                top += height;
            }
        });
    });
}

/// Scrolls to a control within `part` when it gets the keyboard's focus.
fn follow_focus(ui: &Ui, part: Rect) {
    let focused = ui.memory(egui::Memory::focused).and_then(|id| ui.ctx().read_response(id));
    let is_ours = |it: &Response| it.gained_focus() && it.layer_id == ui.layer_id() && part.contains(it.rect.center());
    if let Some(control) = focused.filter(is_ours) {
        ui.scroll_to_rect(control.rect.expand(CONTROL_HEIGHT), None);
    }
}

/// Scrolls where `contents` are higher than `height`.
pub(super) fn scrolling(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        contents(ui);
        follow_focus(ui, ui.min_rect());
    });
}

/// One of several on a track.
pub(super) struct Segment {
    pub name: String,
    pub label: String,
    pub is_ticked: bool,
    pub is_enabled: bool,
}

impl Segment {
    pub(super) fn named(name: String) -> Self {
        Self { label: name.clone(), name, is_ticked: false, is_enabled: true }
    }

    pub(super) fn width(&self, ui: &Ui) -> f32 {
        width(ui, &self.label, theme::medium(13.0)) + if self.is_ticked { 40.0 } else { 24.0 }
    }
}

/// Segments on a track that it takes from the right of `row`. Returns the one that is clicked.
pub(super) fn strip(ui: &Ui, row: &mut Rect, height: f32, segments: &[Segment], current: usize) -> Option<usize> {
    let palette = Palette::of(ui);
    let track = cut_right(row, segments.iter().map(|segment| segment.width(ui)).sum::<f32>() + 8.0, 8.0);
    let track = Rect::from_center_size(track.center(), vec2(track.width(), height));
    ui.painter().rect_filled(track, 8, palette.divider.gamma_multiply(0.65));
    let (mut rest, mut clicked) = (track.shrink(4.0), None);
    for (index, segment) in segments.iter().enumerate() {
        let (rect, is_current) = (cut_left(&mut rest, segment.width(ui), 0.0), index == current);
        if segment.is_enabled {
            let id = Id::unique(("segment", &segment.name));
            let response = widgets::control(ui, rect, id, Role::Tab, Some(is_current), &segment.name);
            if is_current || response.hovered() {
                ui.painter().rect_filled(rect, 6, if is_current { palette.active } else { palette.card });
            }
            clicked = clicked.or(response.clicked().then_some(index));
        }
        let plain = if segment.is_enabled { palette.text } else { palette.secondary };
        let [color, tick] = if is_current { [Color32::WHITE; 2] } else { [plain, palette.success] };
        let end = rect.right_center() - vec2(12.0, 0.0);
        ui.painter().text(end, Align2::RIGHT_CENTER, &segment.label, theme::medium(13.0), color);
        if segment.is_ticked {
            Icon::TICK.paint(ui.painter(), rect.left_center() + vec2(16.0, 0.0), tick);
        }
    }
    clicked
}
