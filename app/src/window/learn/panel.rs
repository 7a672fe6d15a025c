//! A lesson's words, in the card beside the device.

use egui::{Rect, RichText, ScrollArea, Ui, vec2};
use enterprise_engine::{
    device::lesson::{LessonView, Place},
    runtime::Message,
};

use crate::window::{
    icons::Icon,
    scene::{Intent, Scene},
    theme::{self, CONTROL_HEIGHT, Palette},
    widgets,
};

pub(in crate::window) fn show(ui: &mut Ui, scene: &mut Scene<'_>, lesson: &LessonView, card: Rect, padding: f32) {
    let (text, &LessonView { place, is_step_done, .. }) = (scene.text, lesson);
    let (foot, steps) = (widgets::card_foot(ui, card, padding), place.lesson().steps.len());
    let words = text.lesson_step(place);
    let size = if card.width() < 300.0 { 13.5 } else { 15.0 };
    widgets::within(ui, card.shrink(padding).with_max_y(foot.top() - 20.0), |ui| {
        if ui.add(widgets::button(&text.get("learn-all"))).clicked() {
            scene.ask(Message::EndLesson);
        }
        ui.add_space(2.0);
        ui.heading(text.get(&format!("lesson-{}", place.lesson().id)));
        let count = text.format("learn-step", &[("number", (place.step + 1).into()), ("of", steps.into())]);
        widgets::caption(ui, &count);
        widgets::progress(ui, (place.step + usize::from(is_step_done)) as f32 / steps as f32, &count);
        ui.add_space(2.0);
        let area = ScrollArea::vertical().id_salt((place.lesson, place.step)).min_scrolled_height(0.0);
        area.stick_to_bottom(is_step_done).show(ui, |ui| {
            let prose = |words, font| RichText::new(words).font(font).line_height(Some(size * 1.4));
            ui.label(prose(words.explanation, theme::regular(size)));
            widgets::announce(&ui.label(prose(words.task, theme::semibold(size))));
            if is_step_done {
                widgets::announce(&ui.label(prose(words.outcome, theme::medium(size)).color(Palette::of(ui).success)));
            }
        });
    });
    buttons(ui, scene, place, is_step_done, foot);
}

/// Where the Next button leads.
pub(in crate::window) fn onwards(place: Place) -> Intent {
    place.next().map_or_else(|| Message::EndLesson.into(), Intent::Teach)
}

fn buttons(ui: &mut Ui, scene: &mut Scene<'_>, place: Place, is_step_done: bool, row: Rect) {
    let text = scene.text;
    let back = Rect::from_min_size(row.min, vec2(CONTROL_HEIGHT, CONTROL_HEIGHT));
    if widgets::icon_button(ui, back, place.step > 0, Icon::BACK, &text.get("learn-back")).clicked() {
        scene.ask(Intent::Teach(Place { step: place.step - 1, ..place }));
    }
    let [again, next] = widgets::cells(row.with_min_x(back.right() + 8.0), 8.0);
    if widgets::place(ui, again, true, widgets::button(&text.get("learn-again"))).clicked() {
        scene.ask(Intent::Teach(place));
    }
    let button = if is_step_done {
        widgets::primary_button(&text.get("learn-next"))
    } else {
        widgets::button(&text.get("learn-skip"))
    };
    if widgets::place(ui, next, true, button).clicked() {
        scene.ask(onwards(place));
    }
}
