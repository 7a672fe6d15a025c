//! Attaching the moves of a game that was played on another board.

use std::{cmp::Reverse, iter, path::Path, sync::Arc};

use egui::{Id, Rect, RichText, Role, Ui, ViewportCommand, vec2};
use enterprise_engine::{
    files::{Collection, GameFault, GameWarning, Summary},
    game::Game,
    tournament::{Event, GameRef},
};
use shakmaty::Color;

use super::{
    super::{board_games, parts, words},
    Request, Sheet,
};
use crate::{
    text::Text,
    window::{
        files::Wanted,
        games::GameFile,
        scene::Intent,
        theme::{self, Palette},
        widgets,
    },
};

const ROW: f32 = 30.0;

#[derive(Clone)]
pub(in crate::window) struct AttachForm {
    which: GameRef,
    offer: Option<Offer>,
}

/// The games of a file or of pasted text.
#[derive(Clone)]
struct Offer {
    file: Arc<GameFile>,
    /// Their indices, those with the right names first.
    order: Vec<usize>,
    chosen: Chosen,
}

#[derive(Clone)]
struct Chosen {
    index: usize,
    game: Arc<Game>,
    fault: Option<GameFault>,
    warnings: Vec<GameWarning>,
}

impl Chosen {
    fn of(file: &GameFile, index: usize) -> Self {
        let entry = file.games.entry(index);
        Self { index, game: entry.game.into(), fault: entry.fault, warnings: entry.warnings }
    }
}

impl AttachForm {
    pub(in super::super) fn new(which: GameRef) -> Self {
        Self { which, offer: None }
    }

    pub(in super::super) fn offer(&mut self, file: Arc<GameFile>, event: &Event) {
        let mut order: Vec<_> = (0..file.games.len()).collect();
        order.sort_by_cached_key(|&index| Reverse(self.likeness(&file.games.summary(index), event)));
        self.offer = Some(Offer { chosen: Chosen::of(&file, order[0]), file, order });
    }

    /// How many words of the two players' names the game has, on their own sides and then on the other.
    fn likeness(&self, game: &Summary<'_>, event: &Event) -> [usize; 2] {
        let [white, black] = [Color::White, Color::Black].map(|side| event.name(self.which.player(side)));
        [[white, black], [black, white]]
            .map(|[one, other]| shared_words(one, game.white) + shared_words(other, game.black))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet<'_, '_>) {
        let (text, event) = (sheet.text, sheet.event);
        self.take_pasted(ui, sheet);
        ui.label(words::game(self.which, event, text));
        ui.horizontal(|ui| {
            if ui.add(widgets::button(&text.get("attach-file"))).clicked() {
                sheet.scene.ask(Intent::Choose(Wanted::GAMES));
            }
            if ui.add(widgets::button(&text.get("attach-paste"))).clicked() {
                ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            ui.label(RichText::new(text.get("attach-how")).font(theme::regular(13.0)).weak());
        });
        self.offer.iter_mut().for_each(|offer| offer.show(ui, text));

        let change = self.offer.as_ref().and_then(|Offer { file, chosen, .. }| {
            if let Some(fault) = &chosen.fault {
                widgets::fault(ui, &text.game_fault(fault));
                return None;
            }
            let (change, replaced) = board_games::recording(self.which, Arc::clone(&chosen.game), event, text);
            let [own, swapped] = self.likeness(&file.games.summary(chosen.index), event);
            let doubt = if swapped > own { Some("attach-swapped") } else { (own == 0).then_some("attach-other-names") };
            let warnings = words::abridged(chosen.warnings.iter().map(|warning| text.game_warning(warning)), text);
            let remarks = doubt.map(|id| text.get(id)).into_iter().chain(warnings).chain(replaced);
            remarks.for_each(|remark| widgets::fault(ui, &remark));
            Some(change)
        });
        let can_attach = change.is_some();
        sheet.conclude(ui, &text.get("attach-confirm"), can_attach, || {
            change.map(Request::Change).ok_or_else(String::new)
        });
    }

    fn take_pasted(&mut self, ui: &Ui, sheet: &mut Sheet<'_, '_>) {
        let pasted = |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(pasted) = ui.input(|input| input.events.iter().find_map(pasted)) {
            let read = Collection::from_text(pasted)
                .map(|games| self.offer(GameFile { path: None, games }.into(), sheet.event));
            let subject = sheet.text.get("paste-subject");
            *sheet.fault = read.err().map(|fault| sheet.text.read_error(&fault.in_file(Path::new(&subject))));
        }
    }
}

impl Offer {
    fn show(&mut self, ui: &mut Ui, text: &Text) {
        let count = self.order.len();
        let (_, space) = ui.allocate_space(vec2(ui.available_width(), ROW * (count as f32).min(5.5)));
        parts::rows(ui, space, Id::unique("games to attach"), iter::repeat_n(ROW, count), |ui, place, rect| {
            self.row(ui, text, self.order[place], rect);
        });
    }

    fn row(&mut self, ui: &mut Ui, text: &Text, index: usize, rect: Rect) {
        let (palette, game, is_chosen) = (Palette::of(ui), self.file.games.summary(index), index == self.chosen.index);
        let [white, black] = [game.white, game.black].map(|name| if name.is_empty() { "?" } else { name });
        let names = format!("{white} – {black}");
        let facts = [("result", Text::score(game.result).into()), ("moves", game.plies.div_ceil(2).into())];
        let facts = text.format("attach-facts", &facts);
        let facts = if game.date.is_empty() { facts } else { format!("{} · {facts}", game.date) };
        let (id, name) = (ui.make_persistent_id("game"), format!("{names}, {facts}"));
        let response = widgets::control(ui, rect, id, Role::RadioButton, Some(is_chosen), &name);
        if is_chosen || response.hovered() {
            ui.painter().rect_filled(rect, 5, if is_chosen { palette.current } else { palette.hover });
        }
        let mut row = rect.shrink2(vec2(10.0, 0.0));
        parts::remark(ui, &mut row, &facts, palette.text);
        widgets::line(
            ui,
            row,
            &names,
            if is_chosen { theme::semibold(13.0) } else { theme::regular(13.0) },
            palette.text,
        );
        if response.clicked() {
            self.chosen = Chosen::of(&self.file, index);
        }
    }
}

/// In any order, since one writes "Keller, Anna" and another "Anna Keller".
fn shared_words(one: &str, other: &str) -> usize {
    let [one, other] = [one, other].map(str::to_lowercase);
    let is_gap = |c: char| !c.is_alphanumeric();
    one.split(is_gap).filter(|word| !word.is_empty() && other.split(is_gap).any(|it| it == *word)).count()
}
