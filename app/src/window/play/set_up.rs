//! The panel beside the case while a position is entered.

use egui::{Checkbox, Id, RichText, Role, ScrollArea, Stroke, StrokeKind, TextEdit, Ui, vec2};
use enterprise_engine::{
    device::{Command, Edit},
    game::FenError,
};
use enterprise_proto::Key;
use shakmaty::{Bitboard, Color, Rank, Setup, fen::Fen};

use super::{HotSpots, activated_without_pointer};
use crate::{
    hand::Gesture,
    window::{
        board::{LIGHT_SQUARE, SELECTED},
        pieces,
        scene::Scene,
        theme::{self, ACCENT, CONTROL_HEIGHT},
        widgets,
    },
};

#[derive(Default)]
pub(super) struct SetUpPanel {
    fen: String,
    /// The FEN of the position as last seen. When that changes, the field follows.
    shown: String,
    fault: Option<String>,
}

impl SetUpPanel {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        setup: &Setup,
        rooks: Bitboard,
        hot_spots: &mut HotSpots,
    ) {
        let text = scene.text;
        let (space, footer) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - CONTROL_HEIGHT);
        ui.heading(text.get("set-up-title"));
        palette(ui, scene, hot_spots);
        let [clear, start] = widgets::cells(widgets::row(ui), 8.0);
        for (rect, name, setup) in [
            (clear, "set-up-clear", Setup { turn: setup.turn, ..Setup::empty() }),
            (start, "set-up-start", Setup::initial()),
        ] {
            if widgets::place(ui, rect, true, widgets::button(&text.get(name))).clicked() {
                scene.ask(Command::Edit(Edit::Replace(setup)));
            }
        }
        ui.add_space(4.0);
        ScrollArea::vertical().max_height(space.bottom() - ui.cursor().top() - 8.0).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 20.0;
            side_to_move(ui, scene, setup.turn);
            castling(ui, scene, setup, rooks);
            self.fen_field(ui, scene);
        });

        let [cancel, done] = widgets::cells(footer, 8.0);
        for (rect, name, key) in [(cancel, "set-up-cancel", Key::TakeBack), (done, "set-up-done", Key::EnterPos)] {
            if widgets::place(ui, rect, true, widgets::button(&text.get(name))).clicked() {
                scene.ask(Gesture::Tap(key));
            }
        }
    }

    fn fen_field(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let (text, fen) = (scene.text, super::fen(scene.view, None));
        if fen != self.shown {
            *self = Self { fen: fen.clone(), shown: fen, fault: None };
        }
        let (id, name) = (Id::unique("set-up FEN"), text.get("fen-field"));
        widgets::caption(ui, &name);
        let had_focus = ui.memory(|memory| memory.had_focus_last_frame(id));
        let entered = widgets::field(ui, id, TextEdit::multiline(&mut self.fen).desired_rows(2), &name, "");
        let left = had_focus && !ui.memory(|memory| memory.has_focus(id));
        if (entered || left) && self.fen != self.shown {
            match self.fen.trim().parse::<Fen>() {
                Ok(fen) => {
                    self.fault = None;
                    scene.ask(Command::Edit(Edit::Replace(fen.into_setup())));
                }
                Err(error) => self.fault = Some(text.fen_error(&FenError::Syntax(error))),
            }
        }
        if let Some(fault) = &self.fault {
            widgets::fault(ui, fault);
        }
    }
}

fn palette(ui: &mut Ui, scene: &mut Scene<'_>, hot_spots: &mut HotSpots) {
    const GAP: f32 = 4.0;
    ui.label(RichText::new(scene.text.get("set-up-how")).font(theme::regular(12.0)).weak());
    for side in [Color::White, Color::Black] {
        let height = (ui.available_width() + GAP) / 6.0 - GAP;
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
        for (rect, piece) in widgets::cells::<6>(row, GAP).into_iter().zip(pieces::roles().map(|role| role.of(side))) {
            let chosen = scene.hand.brush() == Some(piece);
            let (fill, border) =
                if chosen { (SELECTED, Stroke::new(2.0, ACCENT)) } else { (LIGHT_SQUARE, Stroke::NONE) };
            ui.painter().rect(rect, 5, fill, border, StrokeKind::Inside);
            pieces::paint(ui.painter(), piece, rect.center(), height * 0.9);
            hot_spots.push((rect, Gesture::Pick(piece)));
            let name = scene.text.piece(piece);
            if activated_without_pointer(&widgets::control(
                ui,
                rect,
                Id::unique(("palette", piece)),
                Role::RadioButton,
                Some(chosen),
                &name,
            )) {
                scene.ask(Gesture::Pick(piece));
                scene.ask(Gesture::Release(None));
            }
        }
    }
}

fn side_to_move(ui: &mut Ui, scene: &mut Scene<'_>, turn: Color) {
    widgets::caption(ui, &scene.text.get("set-up-turn"));
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (column, side) in columns.iter_mut().zip([Color::White, Color::Black]) {
            if column.radio(side == turn, scene.text.side(side)).clicked() {
                scene.ask(Command::Edit(Edit::Turn(side)));
            }
        }
    });
}

fn castling(ui: &mut Ui, scene: &mut Scene<'_>, setup: &Setup, rooks: Bitboard) {
    let text = scene.text;
    widgets::caption(ui, &text.get(if rooks.any() { "set-up-castling" } else { "set-up-no-castling" }));
    ui.columns_const(|[white, black]| {
        for rook in rooks {
            let column = if rook.rank() == Rank::First { &mut *white } else { &mut *black };
            let mut allowed = setup.castling_rights.contains(rook);
            let name = text.format("set-up-rook", &[("square", rook.to_string().into())]);
            if column.add(Checkbox::new(&mut allowed, name)).changed() {
                scene.ask(Command::Edit(Edit::Castling(rook, allowed)));
            }
        }
    });
}
