//! The events that can be switched to, and the folder for new ones.

use std::{
    fs,
    path::{Path, PathBuf},
};

use egui::{Rect, RichText, Ui, vec2};
use enterprise_engine::tournament::{Change, DeskError, EventFile};

use super::{
    Request,
    forms::{DetailsForm, Form},
    parts,
};
use crate::{
    text::Text,
    window::{
        files::{self, Wanted},
        scene::{Intent, Scene},
        theme, widgets,
    },
};

const EVENTS: Wanted =
    Wanted { kind: "file-kind-event", extensions: &["ron"], then: |path| Request::Open(path).into() };

pub(super) struct Library {
    folder: Option<PathBuf>,
    /// The recent events, then the others of the folder.
    known: Vec<PathBuf>,
}

impl Library {
    pub(super) fn new(data_dir: Option<PathBuf>) -> Self {
        Self { folder: data_dir.map(|data_dir| data_dir.join("events")), known: Vec::new() }
    }

    pub(super) fn list(&mut self, recent: &[PathBuf]) {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut others: Vec<_> = entries.map(|entry| files::canonical(&entry.path())).collect();
        others.retain(|path| path.extension().is_some_and(|it| it == "ron") && !recent.contains(path));
        others.sort();
        self.known = recent.iter().filter(|path| path.is_file()).cloned().chain(others).collect();
    }

    /// Under a file name that is made from the event's, and that no other file has.
    pub(super) fn create(&self, name: &str, first: &Change, text: &Text) -> Result<EventFile, String> {
        let folder = self.folder.as_ref().ok_or_else(|| text.get("event-no-folder"))?;
        let explain = |error| text.desk_error(&error);
        fs::create_dir_all(folder).map_err(|cause| explain(DeskError::Write { path: folder.clone(), cause }))?;
        let (folder, stem) = (files::canonical(folder), file_stem(name));
        let names = [format!("{stem}.ron")].into_iter().chain((2..).map(|number| format!("{stem}-{number}.ron")));
        let free = names.map(|name| folder.join(name)).find(|path| !path.exists()).expect("the names never run out");
        EventFile::create(&free, first.clone()).map_err(explain)
    }

    fn starts(&self, text: &Text) -> [(String, Intent); 2] {
        let new = Form::Details(DetailsForm::for_new_event(self.folder.clone()));
        [(text.get("event-new"), new.into()), (text.get("event-open"), Intent::Choose(EVENTS))]
    }

    /// The lines of the Event menu that lead to other events.
    pub(super) fn menu(&self, ui: &mut Ui, scene: &mut Scene<'_>, open: &Path) {
        for (name, intent) in self.starts(scene.text) {
            parts::item(ui, scene, &name, || intent);
        }
        for (index, path) in self.known.iter().filter(|&path| path != open).enumerate() {
            if index == 0 {
                ui.separator();
            }
            offer(ui, scene, path);
        }
    }

    /// Fills the tab while no event is open.
    pub(super) fn welcome(&self, ui: &mut Ui, scene: &mut Scene<'_>, lost: Option<&str>) {
        let text = scene.text;
        let more = if lost.is_some() { 72.0 } else { 0.0 };
        let card = Rect::from_center_size(ui.max_rect().center() - vec2(0.0, 30.0), vec2(540.0, 208.0 + more));
        widgets::card(ui, card);
        let mut space = card.shrink(28.0);
        let buttons = parts::cut_bottom(&mut space, theme::CONTROL_HEIGHT);
        widgets::within(ui, space, |ui| {
            ui.label(RichText::new(text.get("welcome-title")).font(theme::semibold(24.0)));
            ui.label(RichText::new(text.get("welcome-what")).weak());
            lost.into_iter().for_each(|cause| widgets::fault(ui, cause));
        });
        let [first, second, third] = widgets::cells(buttons, 8.0);
        let [(new, start), (open, choose)] = self.starts(text);
        parts::button(ui, scene, first, widgets::primary_button(&new), || start);
        parts::button(ui, scene, second, widgets::button(&open), || choose);
        if !self.known.is_empty() {
            parts::menu_button(ui, third, &text.get("event-earlier"), |ui| {
                self.known.iter().for_each(|path| offer(ui, scene, path));
            });
        }
    }
}

fn offer(ui: &mut Ui, scene: &mut Scene<'_>, path: &Path) {
    if widgets::picked(ui, |ui: &mut Ui| ui.button(files::name(path)).on_hover_text(path.display().to_string())) {
        scene.ask(Request::Open(path.to_owned()));
    }
}

/// Only letters, digits and hyphens, and longer than the names that Windows keeps for devices.
fn file_stem(name: &str) -> String {
    let start = name.chars().take(48).collect::<String>().to_lowercase();
    let mut words: Vec<_> = start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.join("-").chars().count() <= 4 {
        words.push("event");
    }
    words.join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_makes_a_harmless_file_name() {
        let names = ["Zürich Cup 2027", "../../etc: <b>", "COM1", "?!"];
        assert_eq!(names.map(file_stem), ["zürich-cup-2027", "etc-b", "com1-event", "event"]);
        assert!(file_stem(&"𠀀".repeat(1000)).len() < 200);
    }
}
