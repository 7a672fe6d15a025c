//! The line under the case that says what to do next.

use egui::{Align, Id, Rect, Role, Sense, TextFormat, Ui, WidgetInfo, pos2, text::LayoutJob};
use enterprise_engine::device::{Instruction, Prompt};
use shakmaty::Piece;

use crate::{
    text::Sentence,
    window::{
        scene::Scene,
        theme::{self, Palette},
        widgets,
    },
};

const PIECE_SIZE: f32 = 28.0;

pub(super) fn show(ui: &Ui, scene: &Scene<'_>, rect: Rect) {
    let (sentence, piece) = content(scene);
    let indent = if piece.is_some() { PIECE_SIZE + 6.0 } else { 0.0 };
    let color = Palette::of(ui).text;
    let lay_out = |size| {
        let mut job = LayoutJob::default();
        job.wrap.max_width = rect.width() - indent;
        job.halign = Align::Center;
        job.append(sentence.lead.trim_end(), 0.0, TextFormat::simple(theme::semibold(size), color));
        job.append(&format!(" {}", sentence.rest.trim_start()), 0.0, TextFormat::simple(theme::regular(size), color));
        job
    };
    let galley = widgets::fitted(ui, [17.0, 14.0], lay_out);

    let middle = rect.center().x + indent / 2.0;
    if let Some(piece) = piece {
        let center = pos2(middle - galley.size().x / 2.0 - indent + PIECE_SIZE / 2.0, rect.center().y - 1.0);
        widgets::piece(ui, piece, center, PIECE_SIZE, ui.visuals().dark_mode);
    }
    let response = ui.interact(rect, Id::unique("prompt"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, galley.text().trim()));
    widgets::announce(&response);
    ui.painter().galley(pos2(middle, rect.center().y - galley.size().y / 2.0), galley, color);
}

/// The device's prompt, unless the window is in the midst of something that the device knows nothing of.
fn content(scene: &Scene<'_>) -> (Sentence, Option<Piece>) {
    let (text, hand) = (scene.text, scene.hand);
    let Prompt { remark, instruction } = scene.view.prompt;
    let own = |topic: &str| Sentence { lead: text.get(&format!("{topic}-lead")), rest: text.get(topic) };
    let taking_back =
        matches!(instruction, Instruction::LiftBack(..) | Instruction::PlaceBack(..) | Instruction::RestorePawn(..));
    if scene.looking_at.is_some() {
        (own("looking-back"), None)
    } else if hand.is_carrying_out() {
        (own(if taking_back { "taking-back" } else { "carrying-out" }), instruction.piece())
    } else if hand.promotion().is_some() && remark.is_none() {
        (own("picking"), None)
    } else if hand.brush().is_some() && remark.is_none() {
        (own("placing"), hand.brush())
    } else {
        (text.prompt(&scene.view.prompt), instruction.piece())
    }
}
