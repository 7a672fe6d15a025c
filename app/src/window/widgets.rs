//! The themed widgets that every tab and dialog is built from.

use std::{ops::RangeInclusive, sync::Arc};

use egui::{
    Align, Atom, AtomExt, Button, Color32, ComboBox, Context, DragValue, FontId, Frame, Galley, Id, Key, Label, Layout,
    Margin, Modal, ProgressBar, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Style, TextEdit, Ui,
    UiBuilder, Vec2, WidgetInfo, containers::menu::SubMenuButton, text::LayoutJob, vec2,
};
use enterprise_engine::game::BackRank;

use super::{
    icons::Icon,
    theme::{self, ACCENT, CONTROL_HEIGHT, Palette},
};
use crate::text::Text;

/// Controls with captions beside them line up after this much.
const CAPTION_WIDTH: f32 = 72.0;
const TICK_WIDTH: f32 = 14.0;

/// Lays `contents` out from the top of `rect`, leaving the parent's cursor where it is.
pub(super) fn within<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    contents(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// Paints a card behind what is then placed in `rect`.
pub(super) fn card(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    ui.painter().rect(rect, 12, palette.card, Stroke::new(1.0, palette.divider), StrokeKind::Inside);
}

/// Rules off the foot of a card, and returns the row for its controls.
pub(super) fn card_foot(ui: &Ui, card: Rect, padding: f32) -> Rect {
    let top = card.bottom() - CONTROL_HEIGHT - 24.0;
    ui.painter().hline(card.x_range(), top.round() - 0.5, Stroke::new(1.0, Palette::of(ui).divider));
    card.with_min_y(top).shrink2(vec2(padding, 12.0))
}

/// Lays `contents` out along `row` from its right end.
pub(super) fn from_the_right(ui: &mut Ui, row: Rect, contents: impl FnOnce(&mut Ui)) {
    contents(&mut ui.new_child(UiBuilder::new().max_rect(row).layout(Layout::right_to_left(Align::Center))));
}

/// Divides a row into `N` equal cells with a gap between them.
pub(super) fn cells<const N: usize>(row: Rect, gap: f32) -> [Rect; N] {
    let pitch = (row.width() + gap) / N as f32;
    std::array::from_fn(|index| {
        Rect::from_min_size(row.min + vec2(pitch * index as f32, 0.0), vec2(pitch - gap, row.height()))
    })
}

/// Takes a row for controls across the whole width.
pub(super) fn row(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT)).1
}

/// One line of text at the left of `rect`, cut short with an ellipsis and a tooltip where it does not fit.
pub(super) fn line(ui: &mut Ui, rect: Rect, text: &str, font: FontId, color: Color32) -> Response {
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    ui.add(Label::new(RichText::new(text).font(font).color(color)).truncate())
}

/// One line for its caller to paint in any colour, cut short with an ellipsis at `width`.
pub(super) fn one_line(ui: &Ui, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}

/// Lays text out in the large size if it then takes one line, and else in the small one.
pub(super) fn fitted(ui: &Ui, [large, small]: [f32; 2], job: impl Fn(f32) -> LayoutJob) -> Arc<Galley> {
    let galley = ui.painter().layout_job(job(large));
    if galley.rows.len() == 1 { galley } else { ui.painter().layout_job(job(small)) }
}

pub(super) fn caption(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text).small().weak())
}

pub(super) fn fault(ui: &mut Ui, text: &str) {
    let label = ui.label(RichText::new(text).font(theme::regular(13.0)).color(Palette::of(ui).accent));
    announce(&label);
}

pub(super) fn progress(ui: &mut Ui, fraction: f32, name: &str) {
    ui.visuals_mut().extreme_bg_color = Palette::of(ui).divider;
    ui.add(ProgressBar::new(fraction).desired_height(5.0).fill(ACCENT)).accessible_name(name);
}

/// Has screen readers speak this widget whenever its text changes.
pub(super) fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

pub(super) fn button(label: &str) -> Button<'static> {
    Button::new(RichText::new(label).font(theme::medium(13.0)))
}

/// The one filled button of a screen or dialog.
pub(super) fn primary_button(label: &str) -> Button<'static> {
    Button::new(RichText::new(label).font(theme::semibold(13.0)).color(Color32::WHITE))
        .fill(ACCENT)
        .stroke(Stroke::new(1.0, ACCENT))
}

/// Stretches a button over `rect`.
pub(super) fn place(ui: &mut Ui, rect: Rect, enabled: bool, button: Button<'_>) -> Response {
    let layout = Layout::centered_and_justified(egui::Direction::TopDown);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    ui.spacing_mut().button_padding.x = 2.0;
    ui.add_enabled(enabled, button.truncate())
}

pub(super) fn icon_button(ui: &mut Ui, rect: Rect, enabled: bool, icon: Icon, name: &str) -> Response {
    let response = place(ui, rect, enabled, Button::new(())).accessible_name(name);
    let opacity = if enabled { 1.0 } else { ui.visuals().disabled_alpha };
    icon.paint(ui.painter(), rect.center(), Palette::of(ui).text.gamma_multiply(opacity));
    response
}

/// A control that its caller paints, with its name for screen readers.
pub(super) fn control(ui: &Ui, rect: Rect, id: Id, role: Role, selected: Option<bool>, name: &str) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo { selected, ..WidgetInfo::labeled(role, true, name) });
    response
}

/// A drop-down list after its caption, in the layout of `ui`. Returns the choice when one is made.
pub(super) fn chooser<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    current: T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Option<T> {
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.spacing_mut().button_padding.x = 9.0;
    ui.spacing_mut().icon_spacing = 0.0;
    ui.spacing_mut().icon_width = 14.0;
    let start = ui.cursor().left();
    let caption = caption(ui, title);
    if ui.layout().is_horizontal() {
        ui.add_space((start + CAPTION_WIDTH - ui.cursor().left()).max(0.0));
    }
    let width = ui.available_width() - 2.0 * ui.spacing().button_padding.x - ui.spacing().icon_width;
    let job = |size| LayoutJob::simple(name(current), theme::medium(size), Palette::of(ui).text, width);
    let fitting = fitted(ui, [13.0, 11.5], job);
    let list = ComboBox::from_id_salt(title)
        .width(ui.available_width())
        .height(f32::INFINITY)
        .truncate()
        .selected_text(fitting)
        .icon(|ui, rect, _, _| Icon::DOWN.paint(ui.painter(), rect.center(), Palette::of(ui).secondary))
        .popup_style(menu_style.into())
        .show_ui(ui, |ui| {
            let picked = |&choice: &T| picked(ui, menu_choice(&name(choice), choice == current));
            choices.into_iter().filter(picked).last()
        });
    list.response.labelled_by(caption.id);
    list.inner.flatten()
}

/// A text field. Returns whether Enter was pressed in it, which leaves it in focus.
pub(super) fn field(ui: &mut Ui, id: Id, edit: TextEdit<'_>, name: &str, hint: &str) -> bool {
    let edit = edit
        .id(id)
        .hint_text(hint.to_owned())
        .char_limit(4096)
        .return_key(None)
        .align(egui::Align2::LEFT_CENTER)
        .desired_width(f32::INFINITY);
    let response = ui.add(edit).accessible_name(name);
    response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// A row of buttons under its caption, of which one is chosen. Returns whether the choice changed.
pub(super) fn segments<T: Copy + PartialEq, const N: usize>(
    ui: &mut Ui,
    text: &Text,
    title: &str,
    current: &mut T,
    choices: [(T, &str); N],
) -> bool {
    let before = *current;
    caption(ui, &text.get(title));
    for ((choice, name), cell) in choices.into_iter().zip(cells::<N>(row(ui), 6.0)) {
        let (name, is_chosen) = (text.get(name), choice == before);
        let chosen = Button::new(RichText::new(&name).font(theme::semibold(13.0)).color(Color32::WHITE));
        let response =
            place(ui, cell, true, if is_chosen { chosen.fill(Palette::of(ui).active) } else { button(&name) });
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), is_chosen, &name));
        if response.clicked() {
            *current = choice;
        }
    }
    *current != before
}

/// A number that can be typed or dragged, with its unit behind it.
pub(super) fn number(ui: &mut Ui, value: &mut u32, range: RangeInclusive<u32>, unit: &str) {
    let field = ui.add_sized([52.0, CONTROL_HEIGHT], DragValue::new(value).range(range).speed(0.1));
    field.labelled_by(ui.label(unit).id);
}

/// Whether there is a move limit, and its number.
pub(super) fn move_limit(ui: &mut Ui, text: &Text, limit: &mut Option<u32>) {
    let (mut has_limit, mut moves) = (limit.is_some(), limit.unwrap_or(100));
    let label = ui.checkbox(&mut has_limit, text.get("new-move-limit"));
    ui.add_enabled(has_limit, DragValue::new(&mut moves).range(1..=999)).labelled_by(label.id);
    *limit = has_limit.then_some(moves);
}

/// The pieces of a first rank that is being typed, or what is wrong with it.
pub(super) fn first_rank(ui: &mut Ui, text: &Text, row: Rect, typed: &str) {
    match typed.parse::<BackRank>() {
        Ok(rank) => {
            for (role, cell) in rank.roles().into_iter().zip(cells::<8>(row, 0.0)) {
                piece(ui, role.of(shakmaty::Color::White), cell.center(), 32.0, false);
            }
        }
        Err(_) if typed.trim().is_empty() => {}
        Err(error) => within(ui, row, |ui| fault(ui, &text.back_rank_error(error))),
    }
}

pub(super) fn menu_style(style: &mut Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = vec2(8.0, 0.0);
    style.spacing.item_spacing.y = 0.0;
    style.spacing.interact_size.y = 28.0;
    style.override_font_id = Some(theme::regular(13.0));
}

/// A line of a menu, with a tick when it is on.
pub(super) fn menu_choice(label: &str, on: bool) -> impl egui::Widget {
    move |ui: &mut Ui| {
        let tick = Atom::paint(Vec2::splat(TICK_WIDTH), move |ui, place| {
            if on {
                Icon::TICK.paint(ui.painter(), place.rect.center(), Palette::of(ui).text);
            }
        });
        let response = ui.add(Button::new((tick, label)));
        response.widget_info(|| WidgetInfo::selected(Role::MenuItemCheckBox, true, on, label));
        response
    }
}

/// Opens a further menu, with its label in line with those of choices.
pub(super) fn menu_of_choices(ui: &mut Ui, label: &str, choices: impl FnOnce(&mut Ui)) {
    SubMenuButton::new((Atom::default().atom_size(Vec2::splat(TICK_WIDTH)), label)).ui(ui, choices);
}

/// Adds a line to a menu, and closes the menu when it is picked.
pub(super) fn picked(ui: &mut Ui, line: impl egui::Widget) -> bool {
    let clicked = ui.add(line).clicked();
    if clicked {
        ui.close();
    }
    clicked
}

/// A dialog over the dimmed window. Returns false once Escape or `ui.close()` has closed it.
/// A click outside does not, as it would lose what has been typed.
pub(super) fn modal(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = Frame::popup(ui.style()).corner_radius(12).inner_margin(Margin::same(24));
    let id = Id::unique(("dialog", title));
    let area = Modal::default_area(id).role(Role::Dialog).accessible_name(title);
    let dialog = Modal::new(id).area(area).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width);
        ui.heading(title);
        ui.add_space(4.0);
        contents(ui);
    });
    dialog.backdrop_response.clicked() || !dialog.should_close()
}

/// A dialog's buttons, from the right.
pub(super) fn button_bar(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(8.0);
    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), buttons);
}

/// Rings whatever has the keyboard's focus. Call it last, so that nothing covers the ring.
pub(super) fn focus_ring(ctx: &Context, color: Color32) {
    let focused = ctx.memory(egui::Memory::focused).and_then(|id| ctx.read_response(id));
    if let Some(widget) = focused.filter(|widget| widget.interact_rect.is_positive()) {
        // A text field's ring takes the place of its border.
        let ring = widget.interact_rect.expand(if ctx.text_edit_focused() { -1.0 } else { 1.0 });
        ctx.layer_painter(widget.layer_id).rect_stroke(ring, 5, Stroke::new(2.0, color), StrokeKind::Outside);
    }
}

/// A piece among text. On a dark surface a black one needs a light chip behind it.
pub(super) fn piece(ui: &Ui, piece: shakmaty::Piece, center: egui::Pos2, size: f32, on_dark: bool) {
    if on_dark && piece.color.is_black() {
        ui.painter().rect_filled(Rect::from_center_size(center, Vec2::splat(size)), 5, super::board::LIGHT_SQUARE);
    }
    super::pieces::paint(ui.painter(), piece, center, size);
}
