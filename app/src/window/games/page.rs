//! One source as the tab shows it: the query, the rows that answer it, and the game chosen among them.

use std::{sync::Arc, thread, time::Duration};

use crossbeam_channel::Receiver;
use egui::Context;

use super::{
    listing::{Listing, Query},
    source::{Key, Source},
};
use crate::{
    text::Text,
    window::{replay::Replay, scroll::Scroll},
};

/// A listing that comes this soon is shown in the same frame.
const PATIENCE: Duration = Duration::from_millis(3);

pub(super) struct Page {
    pub source: Source,
    pub query: Query,
    /// It stays on show until the one for a later source or query has come.
    pub listing: Option<Arc<Listing>>,
    coming: Option<Receiver<Listing>>,
    pub chosen: Option<Chosen>,
    /// The game to choose in the next listing, instead of the one chosen now.
    pub wanted: Option<Key>,
    /// The list is yet to scroll to the chosen row.
    pub reveal: bool,
    pub scroll: Scroll,
}

pub(super) struct Chosen {
    pub row: usize,
    pub index: usize,
    pub key: Key,
    /// Missing if a kept game's file can no longer be read.
    pub replay: Option<Replay>,
    /// Its fault, then its warnings.
    pub remarks: Vec<String>,
}

impl Page {
    pub(super) fn new(source: Source) -> Self {
        let query = Query::default();
        Self {
            source,
            query,
            listing: None,
            coming: None,
            chosen: None,
            wanted: None,
            reveal: false,
            scroll: Scroll::default(),
        }
    }

    /// Keeps the listing up with the source and the query, with one thread at a time.
    pub(super) fn refresh(&mut self, ctx: &Context, text: &Text) {
        self.receive(Duration::ZERO, text);
        let is_current = |listing: &Arc<Listing>| listing.source.is(&self.source) && listing.query == self.query;
        if self.coming.is_none() && !self.listing.as_ref().is_some_and(is_current) {
            let (sender, coming) = crossbeam_channel::bounded(1);
            let (ctx, source, query) = (ctx.clone(), self.source.clone(), self.query.clone());
            thread::spawn(move || sender.send(Listing::new(source, query)).is_ok().then(|| ctx.request_repaint()));
            self.coming = Some(coming);
            self.receive(PATIENCE, text);
        }
    }

    fn receive(&mut self, patience: Duration, text: &Text) {
        let Some(listing) = self.coming.as_ref().and_then(|coming| coming.recv_timeout(patience).ok()) else { return };
        let same_query = self.listing.as_ref().is_some_and(|old| old.query == listing.query);
        let chosen = self.chosen.as_ref().filter(|_| same_query);
        let wanted = self.wanted.take().or(chosen.map(|chosen| chosen.key));
        let found = wanted.and_then(|key| listing.rows.iter().position(|&index| listing.source.key(index) == key));
        let row = found.or(chosen.map(|chosen| chosen.row)).unwrap_or(0);
        (self.listing, self.coming) = (Some(Arc::new(listing)), None);
        self.choose(row, text);
    }

    /// Chooses this row, or the last if there are fewer.
    pub(super) fn choose(&mut self, row: usize, text: &Text) {
        let before = self.chosen.take();
        let Some(listing) = self.listing.as_ref().filter(|listing| !listing.rows.is_empty()) else { return };
        let row = row.min(listing.rows.len() - 1);
        let index = listing.rows[row];
        self.reveal |= before.as_ref().is_none_or(|before| before.row != row) || row == 0;
        let (replay, remarks) = match listing.source.entry(index) {
            Ok(entry) => {
                let fault = entry.fault.iter().map(|fault| text.game_fault(fault));
                let remarks = fault.chain(entry.warnings.iter().map(|warning| text.game_warning(warning))).collect();
                // The same game stays at its move.
                let known = before.and_then(|before| before.replay).filter(|replay| **replay.game() == entry.game);
                (Some(known.unwrap_or_else(|| Replay::new(Arc::new(entry.game)))), remarks)
            }
            Err(error) => (None, vec![text.read_error(&error)]),
        };
        self.chosen = Some(Chosen { row, index, key: listing.source.key(index), replay, remarks });
    }
}
