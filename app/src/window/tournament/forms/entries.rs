//! Entering a list of players, and correcting one.

use egui::{Id, RichText, ScrollArea, TextEdit, Ui};
use enterprise_engine::tournament::{Change, Entry, EntryFault, EntryList, EntryListError, Player, PlayerId};

use super::{super::words, Request, Sheet, columns};
use crate::window::{files::Wanted, scene::Intent, theme, widgets};

/// A file's text is shown too, so that a fault in it can be mended on the spot.
#[derive(Clone)]
pub(in crate::window) struct ListForm {
    typed: String,
    read: Result<EntryList, EntryListError>,
}

impl ListForm {
    pub(in super::super) const FILES: Wanted = Wanted {
        kind: "file-kind-players",
        extensions: &["csv", "tsv", "txt"],
        then: |path| Request::ReadPlayers(path).into(),
    };

    pub(in super::super) fn of(typed: String) -> Self {
        let typed = if typed.contains('\r') { typed.replace("\r\n", "\n").replace('\r', "\n") } else { typed };
        Self { read: EntryList::parse(&typed), typed }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet<'_, '_>) {
        let (text, id) = (sheet.text, Id::unique("list of players"));
        ui.horizontal(|ui| {
            ui.label(RichText::new(text.get("list-how")).font(theme::regular(13.0)).weak());
            widgets::from_the_right(ui, ui.available_rect_before_wrap(), |ui| {
                if ui.add(widgets::button(&text.get("list-file"))).clicked() {
                    sheet.scene.ask(Intent::Choose(Self::FILES));
                }
            });
        });
        sheet.focus_if_first(ui, id);
        ScrollArea::vertical().max_height(190.0).min_scrolled_height(190.0).show(ui, |ui| {
            let edit = TextEdit::multiline(&mut self.typed).id(id).hint_text(text.get("list-example")).margin(8);
            if ui
                .add(edit.desired_rows(10).desired_width(f32::INFINITY))
                .accessible_name(text.get("list-field"))
                .changed()
            {
                self.read = EntryList::parse(&self.typed);
            }
        });

        ui.spacing_mut().item_spacing.y = 4.0;
        match &self.read {
            Ok(list) => {
                let rated = list.entries.iter().filter(|entry| entry.rating.is_some()).count();
                ui.label(text.format("list-read", &[("count", list.entries.len().into()), ("rated", rated.into())]));
                let notes = words::abridged(text.entry_list_notes(list).into_iter(), text);
                for note in notes.into_iter().chain(words::lateness(sheet.event, text)) {
                    ui.add(egui::Label::new(RichText::new(note).font(theme::regular(13.0)).weak()).truncate());
                }
            }
            Err(_) if self.typed.trim().is_empty() => {}
            Err(error) => widgets::fault(ui, &text.entry_list_error(error)),
        }
        let request = || self.read.clone().map(|list| Request::Change(Change::Enter(list.entries)));
        sheet.conclude(ui, &text.get("list-enter"), self.read.is_ok(), || {
            request().map_err(|it| text.entry_list_error(&it))
        });
    }
}

#[derive(Clone)]
pub(in crate::window) struct PlayerForm {
    player: PlayerId,
    name: String,
    rating: String,
}

impl PlayerForm {
    pub(in super::super) fn of(player: &Player) -> Self {
        let rating = player.entry.rating.map(|rating| rating.to_string()).unwrap_or_default();
        Self { player: player.id, name: player.entry.name.clone(), rating }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet<'_, '_>) {
        let text = sheet.text;
        columns(ui, |[left, right]| {
            sheet.field(left, &text.get("table-name"), "", &mut self.name);
            sheet.field(right, &text.get("table-rating"), "", &mut self.rating);
        });
        sheet.conclude(ui, &text.get("form-save"), true, || {
            let typed = self.rating.trim();
            let refusal = |_: EntryFault| text.format("typed-no-rating", &[("typed", typed.into())]);
            let entry = Entry { name: self.name.clone(), rating: Entry::read_rating(typed).map_err(refusal)? };
            Ok(Request::Change(Change::Amend(self.player, entry)))
        });
    }
}
