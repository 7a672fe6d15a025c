//! A round or a play-off: a card for each pairing, with a row for each game.

use egui::{Align2, Id, Rect, Role, Stroke, StrokeKind, Ui, vec2};
use enterprise_engine::tournament::{
    Change, Draw, Event, GameRef, GameResult, Pairing, PairingRef, Points, Record, SitOut, Stage,
};
use shakmaty::Color;

use super::{
    Request,
    board_games::{BoardGame, BoardGames},
    desk::Desk,
    forms::{AgreementForm, AttachForm, ByHandForm, Form},
    parts::{self, GAP, cut_left, cut_right, cut_top},
    words,
};
use crate::{
    pages,
    text::Text,
    window::{
        icons::Icon,
        scene::Scene,
        theme::{self, Palette, Room},
        widgets,
    },
};

const HEAD: f32 = 46.0;
const NOTE: f32 = 20.0;
const GAME: f32 = 40.0;
const PLAIN: [GameResult; 3] = [GameResult::WhiteWins, GameResult::Draw, GameResult::BlackWins];

pub(super) fn show(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    desk: &Desk,
    board_games: &BoardGames,
    stage: Stage,
    mut space: Rect,
    room: Room,
) {
    let (text, event) = (scene.text, desk.event());
    let Some(round) = event.stage(stage) else { return };
    parts::banner(ui, &mut space, room, [&text.stage(stage), &words::occasion(stage, event, text)], |ui, row| {
        if let Stage::Round(index) = stage {
            let label = text.get("round-by-hand");
            let form = || Form::ByHand(ByHandForm::new(event, index, &Draw::from(round)));
            let rect = parts::cut_button(ui, row, &label);
            parts::button(ui, scene, rect, widgets::button(&label), form);
        }
    });

    let open = || event.games().filter(|(which, record)| which.pairing.stage == stage && record.result.is_none());
    let next = open().find(|&(which, _)| board_games.get(which).is_some()).or_else(|| open().next());
    let cards = Cards { event, board_games, stage, room, next: next.map(|(which, _)| which) };
    let notes: Vec<_> = round.pairings.iter().map(|pairing| note(pairing, stage, event, text)).collect();
    let heights = round.pairings.iter().zip(&notes).map(|(pairing, note)| {
        HEAD + if note.is_empty() { 0.0 } else { NOTE } + GAME * pairing.legs().len() as f32 + 11.0 + GAP
    });
    let heights = heights.chain(round.sit_out.map(|_| HEAD + 9.0 + GAP));
    parts::rows(
        ui,
        space.with_max_y(space.bottom() + room.between(0.0, GAP)),
        Id::unique(stage),
        heights,
        |ui, index, rect| {
            let card = rect.with_max_y(rect.bottom() - GAP);
            widgets::card(ui, card);
            match (round.pairings.get(index), round.sit_out) {
                (Some(pairing), _) => cards.pairing(ui, scene, index + 1, pairing, &notes[index], card),
                (None, sit_out) => sit_out.into_iter().for_each(|sit_out| cards.sit_out(ui, text, sit_out, card)),
            }
        },
    );
}

/// What the two have agreed, and who will not come.
fn note(pairing: &Pairing, stage: Stage, event: &Event, text: &Text) -> String {
    let awaited = pairing.players.iter().filter(|_| !pairing.is_finished()).filter_map(|&id| event.player(id));
    let missing = awaited.filter_map(|player| {
        let is_excused = matches!(stage, Stage::Round(round) if player.absences.contains(&round));
        let id = if player.is_withdrawn { "pairing-withdrawn" } else { is_excused.then_some("pairing-excused")? };
        Some(text.format(id, &[("name", player.entry.name.as_str().into())]))
    });
    pages::agreement(&pairing.agreement, text).into_iter().chain(missing).collect::<Vec<_>>().join(" · ")
}

struct Cards<'a> {
    event: &'a Event,
    board_games: &'a BoardGames,
    stage: Stage,
    room: Room,
    /// The game whose button is filled.
    next: Option<GameRef>,
}

impl Cards<'_> {
    /// Takes the caption from the left of a row.
    fn caption(&self, ui: &mut Ui, row: &mut Rect, words: &str) {
        let rect = cut_left(row, self.room.between(52.0, 60.0), 0.0);
        widgets::line(ui, rect, words, theme::medium(12.0), Palette::of(ui).secondary);
    }

    /// The columns of the menu, of what is to be done, and of the result.
    fn columns(&self, row: &mut Rect) -> [Rect; 3] {
        let widths = [(28.0, 4.0), (self.room.between(76.0, 136.0), 8.0), (self.room.between(126.0, 150.0), 4.0)];
        widths.map(|(width, gap)| parts::level(cut_right(row, width, gap)))
    }

    fn pairing(&self, ui: &mut Ui, scene: &mut Scene<'_>, board: usize, pairing: &Pairing, note: &str, mut card: Rect) {
        let (text, palette) = (scene.text, Palette::of(ui));
        let which = PairingRef { stage: self.stage, players: pairing.players };
        let mut head = self.room.inside(cut_top(&mut card, HEAD, 0.0));
        let place = text.format("pairing-board", &[("board", board.into())]);
        self.caption(ui, &mut head, &place);
        let [menu, _, results] = self.columns(&mut { head });
        head.max.x = menu.left() - 4.0;
        parts::more(ui, menu, &text.format("more-for", &[("what", place.into())]), |ui| {
            parts::item(ui, scene, &text.get("pairing-agree"), || Form::Agreement(AgreementForm::new(which, pairing)));
        });
        let (progress, color) = match pairing.is_begun() {
            _ if pairing.is_finished() => ("pairing-finished", palette.success),
            true => ("pairing-begun", palette.secondary),
            false => ("pairing-not-begun", palette.secondary),
        };
        parts::remark(ui, &mut head, &text.get(progress), color);
        let (names, font) = (words::pair(pairing.players, self.event), theme::semibold(15.0));
        if pairing.is_begun() {
            let [one, other] = pairing.players.map(|player| pairing.points(player));
            let score = format!("{one} : {other}");
            // Above the results, unless the names need that room.
            let (width, names_end) =
                (parts::width(ui, &score, font.clone()), head.left() + parts::width(ui, &names, font.clone()));
            head.max.x = (results.center().x + width / 2.0).max(names_end + 16.0 + width).min(head.right() - 4.0);
            widgets::line(ui, cut_right(&mut head, width, 12.0), &score, font.clone(), palette.text);
        }
        widgets::line(ui, head, &names, font, palette.text);
        if !note.is_empty() {
            let row =
                self.room.inside(cut_top(&mut card, NOTE, 0.0)).with_min_x(head.left()).translate(vec2(0.0, -9.0));
            widgets::line(ui, row, note, theme::regular(12.0), palette.secondary);
        }
        parts::rule(ui, card, card.top());
        cut_top(&mut card, 5.0, 0.0);
        for &leg in pairing.legs() {
            let row = self.room.inside(cut_top(&mut card, GAME, 0.0));
            self.game(ui, scene, board, GameRef { pairing: which, leg }, pairing.record(leg), row);
        }
    }

    fn game(&self, ui: &mut Ui, scene: &mut Scene<'_>, board: usize, which: GameRef, record: &Record, mut row: Rect) {
        let (text, leg) = (scene.text, which.leg.number());
        let place = text.format("game-place", &[("board", board.into()), ("leg", leg.into())]);
        self.caption(ui, &mut row, &text.format("table-game", &[("number", leg.into())]));
        let [menu, action, results] = self.columns(&mut row);
        self.names(ui, which, row);
        if let Some(result) = result_buttons(ui, results, &place, record.result) {
            scene.ask(Change::SetResult(which, Some(result)));
        }
        match record.result {
            Some(result) => recorded(ui, text, action, result, record.moves.is_some()),
            None => self.play_button(ui, scene, action, which, &place),
        }
        parts::more(ui, menu, &text.format("more-for", &[("what", place.into())]), |ui| {
            self.menu(ui, scene, which, record)
        });
    }

    /// Side by side if there is room, and else White's above Black's.
    fn names(&self, ui: &mut Ui, which: GameRef, row: Rect) {
        let (cells, size) = if row.width() >= 230.0 {
            (widgets::cells(row, 4.0), 14.0)
        } else {
            (<[Rect; 2]>::from(row.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.5)), 12.0)
        };
        for (side, mut cell) in [Color::White, Color::Black].into_iter().zip(cells) {
            let (place, on_dark) = (cut_left(&mut cell, 16.0, 5.0), ui.visuals().dark_mode);
            widgets::piece(ui, side.pawn(), place.center(), cell.height().min(20.0), on_dark);
            widgets::line(ui, cell, self.event.name(which.player(side)), theme::regular(size), Palette::of(ui).text);
        }
    }

    fn play_button(&self, ui: &mut Ui, scene: &mut Scene<'_>, rect: Rect, which: GameRef, place: &str) {
        let id = match self.board_games.get(which) {
            None => "game-play",
            Some(BoardGame { game, .. }) if game.is_over() => "game-record",
            Some(_) => "game-go-on",
        };
        let name = scene.text.get(id);
        let fits = parts::width(ui, &name, theme::semibold(13.0)) + 12.0 <= rect.width();
        let label = if fits { name.clone() } else { scene.text.get(&format!("{id}-short")) };
        parts::button(ui, scene, rect, parts::labelled(&label, self.next == Some(which)), || Request::Play(which))
            .accessible_name(format!("{place}: {name}"));
    }

    fn menu(&self, ui: &mut Ui, scene: &mut Scene<'_>, which: GameRef, record: &Record) {
        let (text, event) = (scene.text, self.event);
        for result in GameResult::ALL.into_iter().filter(|result| !PLAIN.contains(result)) {
            parts::item(ui, scene, &words::result(result, which, event, text), || {
                Change::SetResult(which, Some(result))
            });
        }
        if record.result.is_some() {
            parts::item(ui, scene, &text.get("game-no-result"), || Change::SetResult(which, None));
        }
        ui.separator();
        parts::item(ui, scene, &text.get("game-attach"), || Form::Attach(AttachForm::new(which)));
        if record.moves.is_some() {
            parts::item(ui, scene, &text.get("game-view"), || Request::View(which));
            parts::item(ui, scene, &text.get("game-award"), || Change::AwardPrize(Some(which)));
            parts::item(ui, scene, &text.get("game-detach"), || Change::Attach(which, None));
        }
        if let Some(played) = self.board_games.get(which) {
            ui.separator();
            if played.game.is_over() && !played.is_in(record) {
                parts::item(ui, scene, &text.get("game-record-played"), || Request::Play(which));
            }
            parts::item(ui, scene, &text.get("game-play-again"), || Request::Start(which, None));
        }
    }

    fn sit_out(&self, ui: &mut Ui, text: &Text, sit_out: SitOut, card: Rect) {
        let (palette, mut row) = (Palette::of(ui), self.room.inside(card));
        let (caption, points) = match sit_out {
            SitOut::Bye(_) => ("sit-out-bye", self.event.format().bye),
            SitOut::Rest(_) => ("sit-out-rest", Points::ZERO),
        };
        self.caption(ui, &mut row, &text.get(caption));
        let scores = text.format("sit-out-scores", &[("points", points.to_string().into())]);
        parts::remark(ui, &mut row, &scores, palette.secondary);
        widgets::line(ui, row, self.event.name(sit_out.player()), theme::semibold(15.0), palette.text);
    }
}

/// Returns the result that is chosen, if it is a new one.
fn result_buttons(ui: &Ui, rect: Rect, place: &str, current: Option<GameResult>) -> Option<GameResult> {
    let (palette, painter, mut chosen) = (Palette::of(ui), ui.painter(), None);
    painter.rect(rect, 6, palette.field, Stroke::new(1.0, palette.border), StrokeKind::Inside);
    let cells = widgets::cells::<3>(rect, 0.0);
    for cell in &cells[1..] {
        painter.vline(cell.left().round() + 0.5, rect.y_range().shrink(8.0), Stroke::new(1.0, palette.divider));
    }
    for (result, cell) in PLAIN.into_iter().zip(cells) {
        let (name, is_current) = (format!("{place}: {}", result.symbol()), current == Some(result));
        let response = widgets::control(ui, cell, Id::unique(&name), Role::RadioButton, Some(is_current), &name);
        if is_current {
            painter.rect_filled(cell.expand2(vec2(1.0, 0.0)), 6, palette.text);
        } else if response.hovered() {
            painter.rect_filled(cell.shrink(2.0), 4, palette.hover);
        }
        let (font, color) =
            if is_current { (theme::semibold(13.0), palette.card) } else { (theme::medium(13.0), palette.secondary) };
        painter.text(cell.center(), Align2::CENTER_CENTER, result.symbol(), font, color);
        chosen = chosen.or((response.clicked() && !is_current).then_some(result));
    }
    chosen
}

fn recorded(ui: &mut Ui, text: &Text, rect: Rect, result: GameResult, has_moves: bool) {
    let palette = Palette::of(ui);
    let (id, color) = match result {
        _ if result.is_forfeit() => ("game-forfeited", palette.text),
        GameResult::BothLose => ("game-both-lose", palette.text),
        _ if has_moves => ("game-with-moves", palette.secondary),
        _ => ("game-recorded", palette.secondary),
    };
    let words = text.format(id, &[("symbol", result.symbol().into())]);
    let place = rect.with_min_x(rect.right() - parts::width(ui, &words, theme::medium(12.0)).min(rect.width()));
    widgets::line(ui, place, &words, theme::medium(12.0), color);
    if place.left() - rect.left() >= 14.0 {
        Icon::TICK.paint(ui.painter(), place.left_center() - vec2(11.0, 0.0), palette.success);
    }
}
