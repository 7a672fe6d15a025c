//! The Tournament tab: one page of the open event, beside its standings.

mod board_games;
mod cup;
mod desk;
mod forms;
mod header;
mod library;
mod parts;
mod players;
mod requests;
mod round;
mod standings;
mod words;

use std::path::PathBuf;

use egui::{Rect, Ui, vec2};
use enterprise_engine::{
    runtime::Snapshot,
    tournament::{Event, Stage},
};

pub(super) use self::requests::{Request, Steps};
use self::{
    board_games::BoardGames,
    desk::Desk,
    forms::OpenForm,
    library::Library,
    parts::{cut_bottom, cut_left, cut_top},
    standings::Standings,
};
use super::{
    action::Action,
    scene::Scene,
    theme::{self, CONTROL_HEIGHT, Palette, Room},
    widgets,
};

pub(super) struct Tournament {
    library: Library,
    desk: Option<Desk>,
    /// Why the event of the last run has not come back.
    lost: Option<String>,
    page: Page,
    /// What stands in the field for a new player.
    typed: String,
    standings: Standings,
    board_games: BoardGames,
    form: Option<OpenForm>,
}

/// What the left half shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Page {
    Players,
    Stage(Stage),
    Cup,
}

impl Page {
    fn latest(event: &Event) -> Self {
        event.stages().last().map_or(Self::Players, |(stage, _)| Self::Stage(stage))
    }
}

impl Tournament {
    pub(super) fn new(data_dir: Option<PathBuf>) -> Self {
        Self {
            library: Library::new(data_dir),
            desk: None,
            lost: None,
            page: Page::Players,
            typed: String::new(),
            standings: Standings::default(),
            board_games: BoardGames::default(),
            form: None,
        }
    }

    pub(super) fn has_form(&self) -> bool {
        self.form.is_some()
    }

    pub(super) fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    fn event(&self) -> Option<&Event> {
        self.desk.as_ref().map(Desk::event)
    }

    fn take_up(&mut self, desk: Desk, snapshot: &Snapshot) {
        self.page = Page::latest(desk.event());
        self.board_games = BoardGames::default();
        self.library.list(&snapshot.preferences.recent_events);
        self.desk = Some(desk);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let Some(desk) = &self.desk else { return self.library.welcome(ui, scene, self.lost.as_deref()) };
        self.board_games.catch_up(desk, scene.snapshot);
        if matches!(self.page, Page::Stage(stage) if desk.event().stage(stage).is_none()) {
            self.page = Page::latest(desk.event());
        }

        let room = Room::of(ui.max_rect());
        let margin = room.between(12.0, 24.0);
        let mut space = ui.max_rect().shrink2(vec2(margin, 0.0));
        cut_top(&mut space, room.between(10.0, 20.0), 0.0);
        let head = cut_top(&mut space, 50.0, room.between(10.0, 22.0));
        let foot = cut_bottom(&mut space, room.between(48.0, 62.0));
        let width = room.between(space.width() * 0.52, space.width() * 0.55).min(900.0);
        let left = cut_left(&mut space, width, margin);

        header::show(ui, scene, desk, &self.library, self.page, head);
        match self.page {
            Page::Players => players::show(ui, scene, desk, &mut self.typed, left, room),
            Page::Stage(stage) => round::show(ui, scene, desk, &self.board_games, stage, left, room),
            Page::Cup => cup::show(ui, scene, desk, left, room),
        }
        self.standings.show(ui, scene, desk, self.page, space, room);
        show_foot(ui, scene, desk, foot);
    }

    /// Over whichever tab is in sight, since a game ends in the Play tab.
    pub(super) fn show_form(&mut self, ui: &Ui, scene: &mut Scene<'_>) {
        let event = self.desk.as_ref().map(Desk::event);
        self.form.take_if(|form| !form.show(ui, scene, event.unwrap_or(&Event::default())));
    }
}

/// Where the event is stored, and the steps that can be undone and redone.
fn show_foot(ui: &mut Ui, scene: &mut Scene<'_>, desk: &Desk, foot: Rect) {
    let (text, font) = (scene.text, theme::medium(13.0));
    let mut row = Rect::from_center_size(foot.center(), vec2(foot.width(), CONTROL_HEIGHT));
    let steps =
        [(Action::Redo, "redo-step", desk.file.next_step()), (Action::Undo, "undo-step", desk.file.last_step())];
    let buttons = steps.map(|(action, id, step)| {
        let name = match step {
            Some(step) => text.format(id, &[("step", words::step(step, desk.event(), text).into())]),
            None => action.name(text),
        };
        let width = parts::width(ui, &name, font.clone()).min(foot.width() * 0.33) + 26.0;
        (action, name, parts::cut_right(&mut row, width, 8.0))
    });
    for (action, name, rect) in buttons.into_iter().rev() {
        let keys = action.shortcut(scene.text, ui.ctx()).unwrap_or_default();
        if widgets::place(ui, rect, scene.allows(action), widgets::button(&name)).on_hover_text(keys).clicked() {
            scene.ask(action);
        }
    }
    let stored = text.format("event-stored", &[("path", words::path(desk.file.path()).into())]);
    widgets::line(ui, row, &stored, theme::regular(13.0), Palette::of(ui).secondary);
}
