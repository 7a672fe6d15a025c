//! The Play tab: the device, its prompt, and the panel beside it.

mod case;
mod glide;
mod keys;
mod moves;
mod panel;
mod prompt;
mod set_up;
mod surface;

use egui::{Pos2, Rect, Response, Ui, pos2, vec2};
use enterprise_engine::{
    device::{Activity, Orientation, View},
    runtime::Snapshot,
};
use shakmaty::{Chess, Color, fen::Fen};

pub(super) use self::panel::TypedMove;
use self::{case::Case, moves::MoveList, set_up::SetUpPanel, surface::Surface};
use super::{learn, link, scene::Scene, theme::Room, widgets};
use crate::hand::Gesture;

#[derive(Default)]
pub(super) struct Play {
    pub surface: Surface,
    pub typed: TypedMove,
    moves: MoveList,
    set_up: SetUpPanel,
    /// An earlier position that is shown, after so many moves. It lapses once the game no longer has it there.
    look: Option<(usize, Chess)>,
    hot_spots: HotSpots,
}

/// What the pointer presses where, besides squares, as last drawn.
type HotSpots = Vec<(Rect, Gesture)>;

impl Play {
    pub(super) fn looking_at(&self, view: &View) -> Option<usize> {
        let (plies, position) = self.look.as_ref()?;
        let in_the_game = *plies < view.game.plies() && view.game.position_at(*plies) == Some(position);
        (in_the_game && !matches!(view.activity, Activity::SettingUp { .. })).then_some(*plies)
    }

    pub(super) fn look_at(&mut self, plies: usize, view: &View) {
        let earlier = view.game.position_at(plies).filter(|_| plies < view.game.plies());
        self.look = earlier.map(|position| (plies, position.clone()));
    }

    pub(super) fn show_the_present(&mut self) {
        self.look = None;
    }

    pub(super) fn gesture_at(&self, point: Pos2) -> Option<Gesture> {
        self.hot_spots.iter().find(|(rect, _)| rect.contains(point)).map(|(_, gesture)| gesture.clone())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        self.hot_spots.clear();
        let layout = Layout::of(ui.max_rect(), link::has_status(scene));
        let case = Case::new(layout.case);
        let grid = case.grid(bottom_side(scene.snapshot), ui.pixels_per_point());
        case.show(ui, scene, grid);
        self.surface.show(ui, scene, grid);
        keys::show(ui, scene, case, &mut self.hot_spots);
        prompt::show(ui, scene, layout.prompt);

        link::status(ui, scene, layout.foot);
        widgets::card(ui, layout.panel);
        match (&scene.snapshot.lesson, &scene.view.activity) {
            (Some(lesson), _) => learn::show_panel(ui, scene, lesson, layout.panel, layout.padding),
            (_, Activity::SettingUp { setup, castling_rooks }) => {
                widgets::within(ui, layout.panel.shrink(layout.padding), |ui| {
                    self.set_up.show(ui, scene, setup, *castling_rooks, &mut self.hot_spots);
                });
            }
            _ => panel::show(ui, scene, &layout, &mut self.moves, &mut self.typed),
        }
    }
}

struct Layout {
    case: Rect,
    prompt: Rect,
    panel: Rect,
    /// Under the panel, for the state of a real board.
    foot: Rect,
    /// Between the panel's edge and its contents.
    padding: f32,
    player_height: f32,
}

impl Layout {
    fn of(space: Rect, has_foot: bool) -> Self {
        const PROMPT_HEIGHT: f32 = 62.0;
        let room = Room::of(space);
        let (margin, top, panel_width) =
            (room.between(12.0, 24.0), room.between(12.0, 20.0), room.between(264.0, 328.0));

        let for_case = space.size() - vec2(3.0 * margin + panel_width, top + PROMPT_HEIGHT);
        let case_size = (Case::SIZE * (for_case / Case::SIZE).min_elem().max(0.2)).floor();
        let spare = ((for_case - case_size) / 2.0).max(egui::Vec2::ZERO).floor();
        let case = Rect::from_min_size(space.min + vec2(margin, top) + spare, case_size);
        let prompt = Rect::from_min_size(case.left_bottom(), vec2(case.width(), PROMPT_HEIGHT));

        // Beside a small case the panel needs the whole height.
        let level_with_case = case.height() >= 600.0;
        let below = if has_foot { 44.0 } else { top };
        let heights =
            if level_with_case { case.y_range() } else { (space.top() + top..=space.bottom() - below).into() };
        let corner = pos2(case.right() + margin, heights.min);
        let panel = Rect::from_min_size(corner, vec2(panel_width, heights.span()));
        let foot =
            Rect::from_x_y_ranges(panel.x_range(), panel.bottom()..=space.bottom().min(panel.bottom() + PROMPT_HEIGHT));
        Self { case, prompt, panel, foot, padding: room.between(14.0, 20.0), player_height: room.between(48.0, 60.0) }
    }
}

/// The side that plays up the screen.
pub(super) fn bottom_side(snapshot: &Snapshot) -> Color {
    Color::from_white((snapshot.on_board().orientation == Orientation::Turned) == snapshot.preferences.flipped)
}

/// Whether a control that the pointer presses through raw events was worked in another way.
fn activated_without_pointer(response: &Response) -> bool {
    response.clicked() && !response.clicked_by(egui::PointerButton::Primary)
}

/// The FEN of what the board shows.
pub(super) fn fen(view: &View, looking_at: Option<usize>) -> String {
    if let Activity::SettingUp { setup, .. } = &view.activity {
        return Fen::try_from_setup(setup.clone()).unwrap_or_else(shakmaty::fen::LossyFenError::ignore).to_string();
    }
    let earlier = looking_at.and_then(|plies| view.game.position_at(plies));
    enterprise_engine::game::fen(earlier.unwrap_or(view.game.position())).to_string()
}
