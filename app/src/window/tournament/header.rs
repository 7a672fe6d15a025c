//! The event's name and menu, and the way to each of its pages.

use egui::{Rect, Ui};
use enterprise_engine::tournament::{Round, Stage, Title};

use super::{
    Page, Request,
    desk::Desk,
    forms::{DetailsForm, Form},
    library::Library,
    parts::{self, Segment, cut_left, cut_top},
};
use crate::{
    text::Text,
    window::{
        scene::Scene,
        theme::{self, Palette},
        widgets,
    },
};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, desk: &Desk, library: &Library, current: Page, mut row: Rect) {
    let (text, palette, event) = (scene.text, Palette::of(ui), desk.event());
    let (pages, segments): (Vec<_>, Vec<_>) = fitting(ui, desk, text, current, row.width() * 0.6).into_iter().unzip();
    let shown = pages.iter().position(|&page| page == current).unwrap_or_default();
    if let Some(index) = parts::strip(ui, &mut row, 40.0, &segments, shown) {
        scene.ask(Request::Show(pages[index]));
    }

    let (name, menu) = (&event.details().name, text.get("event-menu"));
    let mut title = cut_top(&mut row, 30.0, 2.0);
    let menu_width = parts::menu_button_width(ui, &menu);
    let width = parts::width(ui, name, theme::semibold(24.0)).min(title.width() - menu_width - 20.0);
    widgets::line(ui, cut_left(&mut title, width, 14.0), name, theme::semibold(24.0), palette.text);
    parts::menu_button(ui, parts::level(cut_left(&mut title, menu_width, 0.0)), &menu, |ui| {
        parts::item(ui, scene, &text.get("event-details"), || Form::Details(DetailsForm::of(event)));
        ui.separator();
        library.menu(ui, scene, desk.file.path());
    });
    widgets::line(ui, row, &desk.digest.summary, theme::regular(13.0), palette.secondary);
}

/// Where room is short, rounds go by their numbers. Then the unpaired ones are left out, and then the farthest.
fn fitting(ui: &Ui, desk: &Desk, text: &Text, current: Page, room: f32) -> Vec<(Page, Segment)> {
    let mut pages = pages(desk, text);
    let fits = |pages: &[(Page, Segment)]| pages.iter().map(|(_, it)| it.width(ui)).sum::<f32>() <= room;
    if !fits(&pages) {
        for (page, segment) in pages.iter_mut().filter(|(page, _)| *page != current) {
            if let Page::Stage(Stage::Round(index)) = *page {
                segment.label = (index + 1).to_string();
            }
        }
    }
    let anchor = if current == Page::Cup { Page::latest(desk.event()) } else { current };
    while pages.len() > 5 && !fits(&pages) {
        let at = pages.iter().position(|(page, _)| *page == anchor).unwrap_or_default();
        let unpaired = pages.iter().rposition(|(_, segment)| !segment.is_enabled);
        pages.remove(unpaired.unwrap_or(if at > pages.len() / 2 { 1 } else { pages.len() - 2 }));
    }
    pages
}

fn pages(desk: &Desk, text: &Text) -> Vec<(Page, Segment)> {
    let event = desk.event();
    let rounds = (0..event.planned_rounds().max(event.rounds().len())).map(Stage::Round);
    let stages = rounds.chain((0..event.play_offs().len()).map(Stage::PlayOff)).map(|stage| {
        let round = event.stage(stage);
        let (is_ticked, is_enabled) = (round.is_some_and(Round::is_finished), round.is_some());
        (Page::Stage(stage), Segment { is_ticked, is_enabled, ..Segment::named(text.stage(stage)) })
    });
    let cup = Segment { is_ticked: matches!(desk.digest.title, Title::Won(_)), ..Segment::named(text.get("cup-page")) };
    [(Page::Players, Segment::named(text.get("players-page")))]
        .into_iter()
        .chain(stages)
        .chain([(Page::Cup, cup)])
        .collect()
}
