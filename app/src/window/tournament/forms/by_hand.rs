//! Pairing a round by hand.

use std::{collections::HashSet, iter};

use egui::{Id, Label, Rect, RichText, Ui, vec2};
use enterprise_engine::tournament::{Change, Draw, Event, Objection, PairingRef, PlayerId, SitOut, Stage, System};

use super::{
    super::{
        parts::{self, cut_left, cut_right},
        words,
    },
    Request, Sheet,
};
use crate::{
    text::Text,
    window::{
        icons::Icon,
        theme::{self, Palette},
        widgets,
    },
};

const ROW: f32 = 38.0;

#[derive(Clone)]
pub(in crate::window) struct ByHandForm {
    pub(super) round: usize,
    /// By name.
    players: Vec<PlayerId>,
    /// Two for each board that the players could fill, White of game 1 first, and then the one who sits out.
    seats: Vec<Option<PlayerId>>,
    objections: Vec<Objection>,
    overrules: bool,
}

impl ByHandForm {
    pub(in super::super) fn new(event: &Event, round: usize, draw: &Draw) -> Self {
        let mut players: Vec<_> = event.seeding().into_iter().map(|player| player.id).collect();
        players.sort_by_cached_key(|&player| event.name(player).to_lowercase());
        let mut seats: Vec<_> = draw.pairs.iter().flatten().copied().map(Some).collect();
        seats.resize(players.len() / 2 * 2, None);
        seats.push(draw.sit_out.map(SitOut::player));
        Self { round, players, seats, objections: event.objections(round, draw), overrules: false }
    }

    /// Without the boards that are not full.
    fn draw(&self, event: &Event) -> Draw {
        let sit_out = if event.system() == System::Swiss { SitOut::Bye } else { SitOut::Rest };
        Draw {
            pairs: self.seats.chunks_exact(2).filter_map(|board| Some([board[0]?, board[1]?])).collect(),
            sit_out: self.seats.last().copied().flatten().map(sit_out),
        }
    }

    /// A player who sits elsewhere changes places with whoever sits here.
    fn seat(&mut self, seat: usize, player: Option<PlayerId>, event: &Event) {
        match self.seats.iter().position(|&seated| seated.is_some() && seated == player) {
            Some(other) => self.seats.swap(seat, other),
            None => self.seats[seat] = player,
        }
        (self.objections, self.overrules) = (event.objections(self.round, &self.draw(event)), false);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet<'_, '_>) {
        let (text, event, rows) = (sheet.text, sheet.event, self.seats.len().div_ceil(2));
        ui.label(RichText::new(text.get("by-hand-how")).font(theme::regular(13.0)).weak());
        // Half a row shows that there are more.
        let most = (((ui.ctx().content_rect().height() - 370.0) / ROW).round() - 0.5) * ROW;
        let (_, space) = ui.allocate_space(vec2(ui.available_width(), (ROW * rows as f32).min(most)));
        parts::rows(ui, space, Id::unique("by hand"), iter::repeat_n(ROW, rows), |ui, index, row| {
            self.board(ui, text, event, index, parts::level(row));
        });

        ui.spacing_mut().item_spacing.y = 4.0;
        let seated: HashSet<_> = self.seats.iter().flatten().collect();
        let unpaired: Vec<_> =
            self.players.iter().filter(|id| !seated.contains(id)).map(|&id| event.name(id)).collect();
        if !unpaired.is_empty() {
            let names = text.format("by-hand-unpaired", &[("names", unpaired.join(" · ").into())]);
            ui.add(Label::new(RichText::new(names).font(theme::regular(13.0)).weak()).truncate());
        }
        let objections = self.objections.iter().map(|&objection| text.objection(event, objection));
        words::abridged(objections, text).iter().for_each(|objection| widgets::fault(ui, objection));
        if !self.objections.is_empty() {
            ui.checkbox(&mut self.overrules, text.get("by-hand-overrule"));
        }
        let is_allowed = self.objections.is_empty() || self.overrules;
        sheet.conclude(ui, &text.get("by-hand-confirm"), is_allowed, || self.request(event, text));
    }

    fn board(&mut self, ui: &mut Ui, text: &Text, event: &Event, index: usize, mut row: Rect) {
        let (first, is_odd_one) = (2 * index, 2 * index + 1 == self.seats.len());
        let caption = match event.system() {
            _ if !is_odd_one => text.format("pairing-board", &[("board", (index + 1).into())]),
            System::Swiss => text.get("sit-out-bye"),
            System::RoundRobin => text.get("sit-out-rest"),
        };
        widgets::line(ui, cut_left(&mut row, 68.0, 0.0), &caption, theme::medium(12.0), Palette::of(ui).secondary);
        let swap = cut_right(&mut row, 36.0, 8.0);
        let [white, black] = widgets::cells(row, 8.0);
        if is_odd_one {
            return self.chooser(ui, text, event, first, white, &caption);
        }
        let name = |id| text.format(id, &[("board", caption.as_str().into())]);
        self.chooser(ui, text, event, first, white, &name("by-hand-white"));
        self.chooser(ui, text, event, first + 1, black, &name("by-hand-black"));
        let button = widgets::icon_button(ui, swap, true, Icon::SWAP, &name("by-hand-swap"));
        if button.on_hover_text(name("by-hand-swap")).clicked() {
            self.seats.swap(first, first + 1);
        }
    }

    fn chooser(&mut self, ui: &mut Ui, text: &Text, event: &Event, seat: usize, rect: Rect, name: &str) {
        let (nobody, mut chosen) = (text.get("by-hand-nobody"), None);
        let name_of = |player: Option<PlayerId>| player.map_or(nobody.as_str(), |player| event.name(player));
        let button = parts::menu_button(ui, rect, name_of(self.seats[seat]), |ui| {
            let choices = iter::once(None).chain(self.players.iter().copied().map(Some));
            let is_picked =
                |&it: &Option<_>| widgets::picked(ui, widgets::menu_choice(name_of(it), it == self.seats[seat]));
            chosen = choices.filter(is_picked).last();
        });
        button.accessible_name(format!("{name}: {}", name_of(self.seats[seat])));
        chosen.into_iter().for_each(|player| self.seat(seat, player, event));
    }

    fn request(&self, event: &Event, text: &Text) -> Result<Request, String> {
        if let Some(board) = self.seats.chunks_exact(2).position(|board| board[0].is_some() != board[1].is_some()) {
            return Err(text.format("by-hand-alone", &[("board", (board + 1).into())]));
        }
        let (draw, stage) = (self.draw(event), Stage::Round(self.round));
        if draw.pairs.is_empty() {
            return Err(text.get("cannot-pair-too-few"));
        }
        // With their colours swapped the two are a new pairing to the event, but their agreement still holds.
        let agreements = draw.pairs.iter().filter_map(|&[white, black]| {
            let before = event.pairing(PairingRef { stage, players: [black, white] })?;
            Some(Change::Agree(PairingRef { stage, players: [white, black] }, before.agreement.clone()))
        });
        let pair = Change::Pair { round: self.round, draw: draw.clone() };
        Ok(Request::Change(Change::Together(iter::once(pair).chain(agreements).collect())))
    }
}
