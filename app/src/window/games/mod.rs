//! The Games tab: the games played here and those of each opened file, in a list beside the chosen one.

mod commands;
mod detail;
mod list;
mod listing;
mod page;
mod source;
mod words;

use std::{iter, path::Path, sync::Arc};

use egui::{Align2, Color32, Context, Id, Rect, Role, ScrollArea, Ui, vec2};
use enterprise_engine::{files::GameId, runtime::Snapshot};

pub(super) use self::{commands::Browsing, list::search_id, listing::Listing, source::GameFile};
use self::{
    page::Page,
    source::{Key, Played, Source},
};
use super::{
    action::Action,
    replay::Replay,
    scene::{Intent, Scene},
    theme::{self, CONTROL_HEIGHT, Palette, Room},
    widgets,
};
use crate::text::Text;

pub(super) struct Games {
    /// The games played here, then each file.
    pages: Vec<Page>,
    current: usize,
    /// The page that the row of sources last scrolled to.
    revealed: usize,
    /// The games deleted in this run with their players, the latest last.
    deleted: Vec<(GameId, String)>,
    /// Black is at the bottom.
    flipped: bool,
}

impl Games {
    pub(super) fn new(snapshot: &Snapshot, text: &Text) -> Self {
        let played = Page::new(Source::Played(Arc::new(Played::of(snapshot, text.language()))));
        Self { pages: vec![played], current: 0, revealed: 0, deleted: Vec::new(), flipped: false }
    }

    /// Turns to a file, which replaces any earlier reading of it.
    pub(super) fn open(&mut self, file: Arc<GameFile>) {
        self.renew(&file);
        self.current = file.path.as_deref().and_then(|path| self.page_of(path)).unwrap_or_else(|| {
            self.pages.push(Page::new(Source::File(file)));
            self.pages.len() - 1
        });
    }

    pub(super) fn renew(&mut self, file: &Arc<GameFile>) {
        if let Some(page) = file.path.as_deref().and_then(|path| self.page_of(path)) {
            self.pages[page].source = Source::File(Arc::clone(file));
        }
    }

    pub(super) fn has_open(&self, path: &Path) -> bool {
        self.page_of(path).is_some()
    }

    fn page_of(&self, path: &Path) -> Option<usize> {
        self.pages.iter().position(|page| page.source.file().is_some_and(|file| file.path.as_deref() == Some(path)))
    }

    fn page(&self) -> &Page {
        &self.pages[self.current]
    }

    fn page_mut(&mut self) -> &mut Page {
        &mut self.pages[self.current]
    }

    pub(super) fn replay(&self) -> Option<&Replay> {
        self.page().chosen.as_ref()?.replay.as_ref()
    }

    /// Whether this game of those played here is the chosen one.
    pub(super) fn shows(&self, id: GameId) -> bool {
        self.page().chosen.as_ref().is_some_and(|chosen| chosen.key == Key::Played(id))
    }

    /// Catches up with the device and the query. A tab that is out of sight needs none of it.
    pub(super) fn refresh(&mut self, ctx: &Context, snapshot: &Snapshot, text: &Text) {
        let page = self.page_mut();
        if matches!(&page.source, Source::Played(played) if !played.is_as_in(snapshot, text.language())) {
            page.source = Source::Played(Arc::new(Played::of(snapshot, text.language())));
        }
        page.refresh(ctx, text);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let room = Room::of(ui.max_rect());
        let (margin, padding) = (room.between(12.0, 24.0), room.between(12.0, 20.0));
        let space = ui.max_rect().shrink2(vec2(margin, room.between(12.0, 20.0)));
        let (header, body) = space.split_top_bottom_at_y(space.top() + 50.0);
        let body = body.with_min_y(body.top() + room.between(8.0, 20.0));
        let (list, detail) = body.split_left_right_at_x((body.left() + (body.width() * 0.37).min(560.0)).round());

        let (title, sources) = header.split_left_right_at_x(list.right());
        self.title(ui, scene, title);
        self.sources(ui, scene, sources.with_min_x(sources.left() + margin));
        let deleted = self.deleted.last().filter(|_| self.current == 0).map(|(_, players)| players.as_str());
        let page = &mut self.pages[self.current];
        list::show(ui, scene, page, deleted, list, padding);
        detail::show(ui, scene, page, self.flipped, detail.with_min_x(detail.left() + margin), padding);
    }

    fn title(&self, ui: &mut Ui, scene: &Scene<'_>, rect: Rect) {
        let (text, palette, page) = (scene.text, Palette::of(ui), self.page());
        let (title, subtitle) = rect.split_top_bottom_at_y(rect.top() + 30.0);
        widgets::line(ui, title, &words::source(&page.source, text), theme::semibold(24.0), palette.text);
        let still_listing = self.current == 0 && scene.snapshot.is_listing;
        let count = match page.listing.as_ref().filter(|_| !still_listing) {
            Some(listing) => {
                text.format("games-count", &[("count", listing.total.into()), ("faulty", listing.faulty.into())])
            }
            None => text.get("games-listing"),
        };
        widgets::line(ui, subtitle, &count, theme::regular(13.0), palette.secondary);
    }

    /// A segment for each source, and the button that opens another.
    fn sources(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, space: Rect) {
        let palette = Palette::of(ui);
        let button = Rect::from_center_size(space.right_center() - vec2(42.0, 0.0), vec2(84.0, CONTROL_HEIGHT));
        let names: Vec<_> = self.pages.iter().map(|page| words::source(&page.source, scene.text)).collect();
        let labels: Vec<_> = names.iter().map(|name| widgets::one_line(ui, name, theme::medium(13.0), 150.0)).collect();
        let width = labels.iter().map(|label| label.size().x + 32.0).sum::<f32>() + 8.0;
        let right = button.left() - 12.0;
        let track = Rect::from_x_y_ranges((right - width).max(space.left())..=right, button.y_range().expand(4.0));
        if names.len() > 1 {
            ui.painter().rect_filled(track, 8, palette.divider.gamma_multiply(0.65));
            widgets::within(ui, track.shrink(4.0), |ui| {
                ui.style_mut().always_scroll_the_only_direction = true;
                ui.spacing_mut().item_spacing.x = 0.0;
                ScrollArea::horizontal().id_salt("sources").show(ui, |ui| {
                    ui.horizontal(|ui| {
                        for (index, (name, label)) in iter::zip(&names, labels).enumerate() {
                            let (_, rect) = ui.allocate_space(vec2(label.size().x + 32.0, CONTROL_HEIGHT));
                            let (id, is_current) = (Id::unique(("source", index)), index == self.current);
                            let response = widgets::control(ui, rect, id, Role::Tab, Some(is_current), name);
                            if is_current || response.hovered() {
                                ui.painter().rect_filled(
                                    rect,
                                    6,
                                    if is_current { palette.active } else { palette.card },
                                );
                            }
                            let corner = Align2::CENTER_CENTER.anchor_size(rect.center(), label.size()).min;
                            ui.painter().galley(corner, label, if is_current { Color32::WHITE } else { palette.text });
                            if response.gained_focus() || is_current && self.revealed != index {
                                self.revealed = self.current;
                                ui.scroll_to_rect(rect.expand2(vec2(40.0, 0.0)), None);
                            }
                            if response.clicked() {
                                scene.ask(Intent::ShowSource(index));
                            }
                        }
                    });
                });
            });
        }
        scene.button(ui, button, Action::Open, None);
    }

    pub(super) fn turn_to(&mut self, page: usize) {
        self.current = page % self.pages.len();
    }
}
