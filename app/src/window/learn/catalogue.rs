//! The lessons, chapter by chapter.

use egui::{Id, Rect, RichText, Role, ScrollArea, Stroke, StrokeKind, Ui, vec2};
use enterprise_engine::device::lesson::{Lesson, Place, course};
use shakmaty::Color;

use crate::window::{
    icons::Icon,
    scene::{Intent, Scene},
    theme::{self, CONTROL_HEIGHT, Palette, Room},
    widgets,
};

const COLUMNS: usize = 4;
const WIDEST: f32 = 1232.0;

pub(in crate::window) fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (text, palette, room) = (scene.text, Palette::of(ui), Room::of(ui.max_rect()));
    let margin = room.between(12.0, 24.0).max((ui.max_rect().width() - WIDEST) / 2.0);
    let space = ui.max_rect().shrink2(vec2(margin, room.between(12.0, 20.0)));
    let (header, body) = space.split_top_bottom_at_y(space.top() + 50.0);

    let finished = &scene.snapshot.preferences.finished_lessons;
    let is_finished = |lesson: &Lesson| finished.contains(&lesson.id);
    let done = course().iter().filter(|lesson| is_finished(lesson)).count();
    let (title, subtitle) = header.with_max_x(header.right() - 200.0).split_top_bottom_at_y(header.top() + 30.0);
    widgets::line(ui, title, &text.get("learn-title"), theme::semibold(24.0), palette.text);
    let count = text.format("learn-count", &[("done", done.into()), ("all", course().len().into())]);
    widgets::line(ui, subtitle, &count, theme::regular(13.0), palette.secondary);
    if let Some(lesson) = course().iter().position(|lesson| !is_finished(lesson)) {
        widgets::from_the_right(ui, header.shrink2(vec2(0.0, (header.height() - CONTROL_HEIGHT) / 2.0)), |ui| {
            if ui
                .add(widgets::primary_button(&text.get(if done == 0 { "learn-begin" } else { "learn-go-on" })))
                .clicked()
            {
                scene.ask(Intent::Teach(Place { lesson, step: 0 }));
            }
        });
    }

    let lessons: Vec<_> = course().iter().enumerate().collect();
    widgets::within(ui, body.with_min_y(body.top() + room.between(4.0, 12.0)), |ui| {
        ui.spacing_mut().item_spacing.y = room.between(5.0, 8.0);
        ScrollArea::vertical().id_salt("lessons").auto_shrink(false).show(ui, |ui| {
            for chapter in lessons.chunk_by(|(_, a), (_, b)| a.chapter == b.chapter) {
                ui.add_space(room.between(2.0, 10.0));
                let name = text.get(&format!("chapter-{}", chapter[0].1.chapter));
                ui.label(RichText::new(name).font(theme::semibold(14.0)));
                for row in chapter.chunks(COLUMNS) {
                    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), room.between(52.0, 62.0)));
                    for (&(index, lesson), cell) in row.iter().zip(widgets::cells::<COLUMNS>(rect, 8.0)) {
                        card(ui, scene, index, is_finished(lesson), cell);
                    }
                }
            }
        });
    });
}

fn card(ui: &mut Ui, scene: &mut Scene<'_>, index: usize, is_finished: bool, rect: Rect) {
    let (text, palette, lesson) = (scene.text, Palette::of(ui), &course()[index]);
    let title = text.get(&format!("lesson-{}", lesson.id));
    let state = text
        .format(if is_finished { "learn-finished" } else { "learn-steps" }, &[("count", lesson.steps.len().into())]);
    let response =
        widgets::control(ui, rect, Id::unique(("lesson", index)), Role::Button, None, &format!("{title}, {state}"));
    let fill = if response.hovered() { palette.hover } else { palette.card };
    ui.painter().rect(rect, 10, fill, Stroke::new(1.0, palette.divider), StrokeKind::Inside);
    widgets::piece(ui, lesson.emblem.of(Color::White), rect.left_center() + vec2(28.0, 0.0), 36.0, false);

    let (left, width) = (rect.left_center() + vec2(54.0, 0.0), rect.width() - 62.0);
    ui.painter().galley(
        left - vec2(0.0, 18.0),
        widgets::one_line(ui, &title, theme::semibold(14.0), width),
        palette.text,
    );
    let (indent, color) = if is_finished { (16.0, palette.success) } else { (0.0, palette.secondary) };
    ui.painter().galley(left + vec2(indent, 2.0), widgets::one_line(ui, &state, theme::regular(12.0), width), color);
    if is_finished {
        Icon::TICK.paint(ui.painter(), left + vec2(5.0, 10.0), color);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.clicked() {
        scene.ask(Intent::Teach(Place { lesson: index, step: 0 }));
    }
}
