//! What the window's actions do, and when, while the Games tab is in sight.

use std::sync::Arc;

use enterprise_engine::{device::Command, files::GameId, runtime::Message};

use super::{Games, search_id, source::Key, words};
use crate::window::{
    Window,
    action::{Action, Browse, Tab},
    files::Document,
    replay::Replay,
    scene::Intent,
    sight::Stepping,
};

/// About the rows in sight.
const PAGE: usize = 10;

/// The state of the tab, as far as it decides which actions are possible.
#[derive(Clone, Copy)]
pub(in crate::window) struct Browsing {
    has_rows: bool,
    has_game: bool,
    in_a_file: bool,
    can_delete: bool,
    can_restore: bool,
    stepping: Stepping,
}

impl Browsing {
    /// Nothing, if the action means here what it means in every tab.
    pub(in crate::window) const fn allows(self, action: Action) -> Option<bool> {
        Some(match action {
            Action::Look(_) => return self.stepping.allows(action),
            Action::Undo => self.can_restore,
            Action::Browse(Browse::Delete) => self.can_delete,
            Action::Browse(Browse::CloseFile) => self.in_a_file,
            Action::Browse(Browse::ExportList) => self.has_rows,
            Action::Browse(Browse::Resume | Browse::Export)
            | Action::PlayFromHere
            | Action::Pose
            | Action::Review
            | Action::CopyFen
            | Action::CopyPgn
            | Action::Save
            | Action::SaveByPath
            | Action::SaveScoreSheet => self.has_game,
            Action::Browse(_) => true,
            _ => return None,
        })
    }
}

impl Games {
    pub(in crate::window) fn browsing(&self, on_board: GameId) -> Browsing {
        let (has_rows, in_a_file) = (self.page().chosen.is_some(), self.page().source.file().is_some());
        Browsing {
            has_rows,
            has_game: self.replay().is_some(),
            in_a_file,
            can_delete: has_rows && !in_a_file && !self.shows(on_board),
            can_restore: !in_a_file && !self.deleted.is_empty(),
            stepping: self.replay().map(Replay::stepping).unwrap_or_default(),
        }
    }

    fn replay_mut(&mut self) -> Option<&mut Replay> {
        self.page_mut().chosen.as_mut()?.replay.as_mut()
    }
}

impl Window {
    /// Performs an action that has a meaning of its own in this tab. Returns whether it had one.
    pub(in crate::window) fn perform_in_games(&mut self, action: Action) -> bool {
        match (action, self.games.replay()) {
            (Action::Browse(browse), _) => self.browse(browse),
            (Action::Look(step), _) => self.games.replay_mut().into_iter().for_each(|replay| replay.step(step)),
            (Action::Flip, _) => self.games.flipped ^= true,
            (Action::Undo, _) => self.restore(),
            (Action::PlayFromHere, Some(replay)) => self.follow(Command::Load(Arc::new(replay.branch()), None)),
            _ => return false,
        }
        true
    }

    fn browse(&mut self, browse: Browse) {
        let page = self.games.page_mut();
        let row = page.chosen.as_ref().map_or(0, |chosen| chosen.row);
        match browse {
            Browse::Previous => page.choose(row.saturating_sub(1), &self.text),
            Browse::Next => page.choose(row + 1, &self.text),
            Browse::PageUp => page.choose(row.saturating_sub(PAGE), &self.text),
            Browse::PageDown => page.choose(row + PAGE, &self.text),
            Browse::Alternative => self.games.replay_mut().into_iter().for_each(Replay::take_alternative),
            Browse::Search => self.ctx.memory_mut(|memory| memory.request_focus(search_id())),
            Browse::Resume => self.resume(),
            Browse::Delete => self.delete(),
            Browse::Export => self.follow(Action::Save),
            Browse::ExportList => {
                if let Some(listing) = page.listing.clone() {
                    self.follow(Intent::Export(Document::games(listing, &self.text)));
                }
            }
            Browse::CloseFile => {
                self.games.pages.remove(self.games.current);
                self.games.current -= 1;
            }
        }
    }

    fn resume(&mut self) {
        let page = self.games.page();
        let (Some(listing), Some(chosen)) = (page.listing.clone(), &page.chosen) else { return };
        match (chosen.key, listing.source.file()) {
            (Key::Played(id), _) if id == self.console.snapshot().game_id => self.tab = Tab::Play,
            (Key::Played(id), _) => self.follow(Message::Resume(id)),
            (Key::InFile(index), file) => file.into_iter().for_each(|file| self.take_up(file, index)),
        }
    }

    fn delete(&mut self) {
        let page = self.games.page();
        let (Some(listing), Some(chosen)) = (&page.listing, &page.chosen) else { return };
        // The list may still show a game that has just been deleted.
        if let Key::Played(id) = chosen.key
            && self.games.deleted.iter().all(|(deleted, _)| *deleted != id)
        {
            let players = words::players(&listing.source.summary(chosen.index), &self.text);
            self.games.deleted.push((id, players));
            self.tell(Message::Discard(id));
        }
    }

    fn restore(&mut self) {
        if let Some((id, _)) = self.games.deleted.pop() {
            self.games.page_mut().wanted = Some(Key::Played(id));
            self.tell(Message::Restore(id));
        }
    }
}
