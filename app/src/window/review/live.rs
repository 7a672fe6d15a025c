//! The engine's best lines for the position in sight, as they deepen.

use egui::{Align2, Context, Id, Rect, Role, Ui, pos2, vec2};
use enterprise_engine::{
    game::{NodeId, Notation, Ply},
    review::{self, Analysis},
};
use shakmaty::{Chess, Move, Position};

use super::Request;
use crate::{
    text::move_number,
    window::{
        background::Background,
        replay::Replay,
        scene::Scene,
        theme::{self, Palette},
        widgets,
    },
};

const ROW_HEIGHT: f32 = 22.0;
pub(super) const HEIGHT: f32 = 3.0 * ROW_HEIGHT;
/// More than fit in a row.
const PLIES_SHOWN: usize = 14;

#[derive(Default)]
pub(super) struct Live {
    search: Option<(NodeId, Background<Analysis>)>,
    analysis: Option<Analysis>,
}

impl Live {
    pub(super) fn follow(&mut self, ctx: &Context, replay: &Replay) {
        if self.search.take_if(|(node, _)| *node != replay.node()).is_some() {
            self.analysis = None;
        }
        let (_, search) = self.search.get_or_insert_with(|| {
            let game = replay.branch();
            (replay.node(), Background::start(ctx, move |stop, report| review::analyse(&game, stop, report)))
        });
        self.analysis = search.take_reports().pop().or(self.analysis.take());
    }

    pub(super) fn best_move(&self) -> Option<Move> {
        self.analysis.as_ref()?.lines.first()?.line.first().copied()
    }

    pub(super) fn depth(&self) -> Option<u8> {
        Some(self.analysis.as_ref()?.depth)
    }

    pub(super) fn show(&self, ui: &Ui, scene: &mut Scene<'_>, replay: &Replay, space: Rect) {
        let (palette, notation) = (Palette::of(ui), scene.notation_for(replay.game()));
        // The moves have been stepped through in this very frame.
        let is_current = self.search.as_ref().is_some_and(|(node, _)| *node == replay.node());
        for (index, appraisal) in self.analysis.iter().filter(|_| is_current).flat_map(|it| &it.lines).enumerate() {
            let rect =
                Rect::from_min_size(space.min + vec2(0.0, index as f32 * ROW_HEIGHT), vec2(space.width(), ROW_HEIGHT));
            let score = scene.text.evaluation(appraisal.evaluation);
            let moves = written(replay.position().clone(), &appraisal.line, notation);
            let response = widgets::control(
                ui,
                rect,
                Id::unique(("line", index)),
                Role::Button,
                None,
                &format!("{score} {moves}"),
            );
            if response.hovered() {
                ui.painter().rect_filled(rect, 5, palette.hover);
            }
            let at = pos2(rect.left() + 50.0, rect.center().y);
            ui.painter().text(at, Align2::RIGHT_CENTER, score, theme::semibold(13.0), palette.text);
            let line = widgets::one_line(ui, &moves, theme::regular(13.0), rect.width() - 62.0);
            ui.painter().galley(at + vec2(10.0, -line.size().y / 2.0), line, palette.text);
            if response.clicked() {
                scene.ask(Request::Try(appraisal.line[0]));
            }
        }
    }
}

fn written(mut position: Chess, line: &[Move], notation: Notation) -> String {
    let mut words = Vec::new();
    for &chess_move in line.iter().take(PLIES_SHOWN) {
        if position.turn().is_white() || words.is_empty() {
            words.push(move_number(position.fullmoves(), position.turn()));
        }
        words.push(notation.write(Ply::from(chess_move).san(&position)));
        Ply::from(chess_move).apply(&mut position);
    }
    words.join(" ")
}
