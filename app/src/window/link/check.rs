//! The board check, with a live picture of the switches and the lines on the wire.

use egui::{Align2, Color32, Id, ProgressBar, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use enterprise_bridge::{Check, Fitted, Question, Reply, Status, WireLine};
use enterprise_engine::device::Orientation;
use enterprise_proto::{Key, Lamp, Switch};
use shakmaty::{Color, Square};

use super::LinkIntent;
use crate::{
    text::Text,
    window::{
        board::Grid,
        icons::Icon,
        scene::Scene,
        theme::{self, ACCENT, Palette},
        widgets,
    },
};

const HEIGHT: f32 = 390.0;
const PICTURE_WIDTH: f32 = 280.0;

pub(in crate::window) struct CheckDialog {
    keys: Vec<(Key, bool)>,
    lamps: Vec<(Lamp, bool)>,
}

impl Default for CheckDialog {
    fn default() -> Self {
        Self { keys: Key::ALL.map(|key| (key, true)).into(), lamps: Lamp::all().map(|lamp| (lamp, true)).collect() }
    }
}

impl CheckDialog {
    /// Returns whether the dialog stays open.
    pub(in crate::window) fn show(&mut self, ui: &Ui, scene: &mut Scene<'_>) -> bool {
        let Some((check, wire)) = scene.link.check() else { return false };
        let stays_open = widgets::modal(ui, &scene.text.get("check-title"), 760.0, |ui| {
            let (_, body) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
            if check.question() == Question::Fitted {
                widgets::within(ui, body, |ui| self.survey(ui, scene.text));
            } else {
                picture(ui, scene.text, &check, body.with_max_x(body.left() + PICTURE_WIDTH));
                let (top, bottom) =
                    body.with_min_x(body.left() + PICTURE_WIDTH + 24.0).split_top_bottom_at_fraction(0.55);
                widgets::within(ui, top, |ui| ask(ui, scene, &check));
                widgets::within(ui, bottom, |ui| wire_lines(ui, scene.text, &wire));
            }
            widgets::button_bar(ui, |ui| self.buttons(ui, scene, check.question()));
        });
        if !stays_open {
            scene.ask(LinkIntent::EndCheck);
        }
        stays_open
    }

    fn survey(&mut self, ui: &mut Ui, text: &Text) {
        ui.label(RichText::new(text.check_question(Question::Fitted)).font(theme::semibold(15.0)));
        tick_boxes(ui, &text.get("check-keys"), &mut self.keys, |key| text.switch(key.into()));
        tick_boxes(ui, &text.get("check-lamps"), &mut self.lamps, |lamp| text.lamp(lamp));
    }

    fn buttons(&self, ui: &mut Ui, scene: &mut Scene<'_>, question: Question) {
        let text = scene.text;
        if question == Question::Fitted && ui.add(widgets::primary_button(&text.get("check-begin"))).clicked() {
            scene.ask(LinkIntent::Reply(Reply::Fitted(Fitted::new(ticked(&self.keys), ticked(&self.lamps)))));
        }
        widgets::picked(ui, widgets::button(&text.get("dialog-close")));
        if question != Question::Fitted && ui.add(widgets::button(&text.get("check-refit"))).clicked() {
            scene.ask(LinkIntent::BeginCheck { ask_again: true });
        }
    }
}

fn ticked<T: Copy>(parts: &[(T, bool)]) -> impl Iterator<Item = T> {
    parts.iter().filter_map(|&(part, is_fitted)| is_fitted.then_some(part))
}

fn tick_boxes<T: Copy>(ui: &mut Ui, title: &str, parts: &mut [(T, bool)], name: impl Fn(T) -> String) {
    let mut all = ticked(parts).count() == parts.len();
    if ui.checkbox(&mut all, RichText::new(title).font(theme::semibold(13.0))).changed() {
        parts.iter_mut().for_each(|(_, is_fitted)| *is_fitted = all);
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(18.0, 0.0);
        for (part, is_fitted) in parts {
            ui.checkbox(is_fitted, RichText::new(name(*part)).font(theme::regular(13.0)));
        }
    });
}

fn ask(ui: &mut Ui, scene: &mut Scene<'_>, check: &Check) {
    let (text, question) = (scene.text, check.question());
    let (answered, all) = check.progress();
    ui.add(ProgressBar::new(answered as f32 / all as f32).desired_height(6.0).fill(ACCENT));
    widgets::announce(&ui.label(RichText::new(text.check_question(question)).font(theme::semibold(17.0))));
    if let status @ Status::Fault { .. } = scene.link.status() {
        widgets::fault(ui, &text.link_status(&status));
    }
    let mut reply = None;
    let button = |ui: &mut Ui, name| ui.add(widgets::button(&text.get(name))).clicked();
    match question {
        Question::Press { .. } => reply = button(ui, "check-no-response").then_some(Reply::Nothing),
        Question::Lit(lamp) => {
            ui.horizontal(|ui| {
                reply = button(ui, "check-is-lit").then_some(Reply::Lit(lamp));
                reply = button(ui, "check-none-lit").then_some(Reply::Nothing).or(reply);
                ui.menu_button(text.get("check-other-lit"), |ui| {
                    ui.horizontal_wrapped(|ui| {
                        let lit = Lamp::all().filter(|&other| widgets::picked(ui, widgets::button(&text.lamp(other))));
                        reply = lit.last().map(Reply::Lit).or(reply);
                    });
                });
            });
        }
        Question::Fitted | Question::Done => {
            ScrollArea::vertical().id_salt("report").max_height(ui.available_height() - 8.0).show(ui, |ui| {
                for line in text.check_report(check) {
                    ui.label(line);
                }
            });
        }
    }
    scene.intents.extend(reply.map(|reply| LinkIntent::Reply(reply).into()));
}

fn wire_lines(ui: &mut Ui, text: &Text, wire: &[WireLine]) {
    widgets::caption(ui, &text.get("check-wire"));
    egui::Frame::new().fill(Palette::of(ui).stripe).corner_radius(6).inner_margin(8).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("wire").auto_shrink(false).stick_to_bottom(true);
        area.show_rows(ui, 15.0, wire.len(), |ui, visible| {
            for line in &wire[visible] {
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), 15.0));
                let color = if line.from_board { Palette::of(ui).text } else { Palette::of(ui).secondary };
                let sender = text.get(if line.from_board { "check-from-board" } else { "check-from-host" });
                ui.painter().text(row.left_center(), Align2::LEFT_CENTER, sender, theme::medium(12.0), color);
                widgets::line(ui, row.with_min_x(row.left() + 70.0), &line.text, theme::regular(12.0), color);
            }
        });
    });
}

/// The squares, and the fitted keys under them.
fn picture(ui: &Ui, text: &Text, check: &Check, rect: Rect) {
    let grid = Grid::new(rect.with_max_y(rect.top() + rect.width()), Color::White, ui.pixels_per_point());
    for square in Square::ALL {
        cell(ui, text, check, Orientation::WhiteAtBottom.to_case(square).into(), grid.square(square));
    }
    let size = vec2(rect.width() / 3.0, 20.0);
    for (index, key) in check.profile().fitted.into_iter().flat_map(Fitted::keys).enumerate() {
        let corner = grid.rect().left_bottom() + vec2((index % 3) as f32, (index / 3) as f32 + 0.4) * size;
        cell(ui, text, check, key.into(), Rect::from_min_size(corner, size));
    }
}

/// A switch that worked gets a tick, and one that failed a cross, so that no state rests on colour.
fn cell(ui: &Ui, text: &Text, check: &Check, switch: Switch, rect: Rect) {
    let (palette, painter, rect) = (Palette::of(ui), ui.painter(), rect.shrink(1.0));
    let is_asked = matches!(check.question(), Question::Press { switch: asked, .. } if asked == switch);
    let (state, fill, color) = match check.worked(switch) {
        _ if check.closed().any(|closed| closed == switch) => ("check-closed", palette.active, Color32::WHITE),
        Some(true) => ("check-worked", palette.stripe, palette.secondary),
        Some(false) => ("check-failed", ACCENT, Color32::WHITE),
        None => ("check-open", if is_asked { palette.current } else { palette.field }, palette.text),
    };
    let stroke = if is_asked { (2.0, palette.accent) } else { (1.0, palette.divider) };
    painter.rect(rect, 3, fill, stroke, egui::StrokeKind::Inside);
    let name = text.switch(switch);
    match (state, switch) {
        ("check-worked", Switch::Square(_)) => Icon::TICK.paint(painter, rect.center(), color),
        _ => {
            let label = if state == "check-failed" { format!("× {name}") } else { name.clone() };
            let size = if matches!(switch, Switch::Key(_)) { 9.5 } else { 11.0 };
            painter.text(rect.center(), Align2::CENTER_CENTER, label, theme::medium(size), color);
        }
    }
    let response = ui.interact(rect, Id::unique(("switch", switch)), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, text.format(state, &[("switch", name.as_str().into())]))
    });
}
