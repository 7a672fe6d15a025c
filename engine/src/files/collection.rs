//! The games of one file, for browsing.

use std::{ops::ControlFlow, path::Path};

use super::{
    Document, Entry, ReadError, ReadFault,
    read::Span,
    vocabulary::{EVENT, OTHER_RESULT},
};
use crate::game::Tags;

/// The text of a file and an index of its games. A game is read again from the text when it is asked for.
pub struct Collection {
    document: Document,
    rows: Vec<Row>,
}

/// What a list shows of a game. What is unknown is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary<'a> {
    pub white: &'a str,
    pub black: &'a str,
    pub event: &'a str,
    pub date: &'a str,
    /// As in PGN, or `0-0` where both players lost.
    pub result: &'static str,
    pub plies: usize,
    pub is_faulty: bool,
}

struct Row {
    span: Span,
    /// White, Black, the event and the date, one after the other.
    labels: Box<str>,
    label_ends: [usize; 3],
    result: &'static str,
    plies: usize,
    is_faulty: bool,
}

impl Collection {
    /// Opens a file in any format that we read. `progress` gets the fraction done, and gives `None` if it breaks off.
    pub fn open(path: &Path, progress: &mut dyn FnMut(f32) -> ControlFlow<()>) -> Result<Option<Self>, ReadError> {
        Document::open(path).map(|document| Self::index(document, progress))
    }

    /// A text with no game is an error.
    pub fn from_text(text: String) -> Result<Self, ReadFault> {
        Document::from_text(text).map(Self::of)
    }

    pub fn of(document: Document) -> Self {
        Self::index(document, &mut |_| ControlFlow::Continue(())).expect("nothing broke it off")
    }

    fn index(document: Document, progress: &mut dyn FnMut(f32) -> ControlFlow<()>) -> Option<Self> {
        let mut rows = Vec::new();
        let flow = document.in_batches(
            |batch| batch.into_iter().map(|span| Row::new(&document.entry(&span), span)).collect::<Vec<_>>(),
            |batch| {
                rows.extend(batch);
                let done = rows.last().map_or(0, |row| row.span.around.end);
                progress(done as f32 / document.text().len() as f32)
            },
        );
        flow.is_continue().then_some(Self { document, rows })
    }

    #[expect(clippy::len_without_is_empty, reason = "a collection has at least one game")]
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn summary(&self, index: usize) -> Summary<'_> {
        let Row { ref labels, label_ends: [white, black, event], result, plies, is_faulty, .. } = self.rows[index];
        let [white, black, event, date] =
            [0..white, white..black, black..event, event..labels.len()].map(|at| &labels[at]);
        Summary { white, black, event, date, result, plies, is_faulty }
    }

    pub fn entry(&self, index: usize) -> Entry {
        self.document.entry(&self.rows[index].span)
    }

    /// The game's own text in the file.
    pub fn source(&self, index: usize) -> &str {
        &self.document.text()[self.rows[index].span.game.clone()]
    }
}

impl Row {
    fn new(Entry { game, fault, .. }: &Entry, span: Span) -> Self {
        let labels = ["White", "Black", EVENT, Tags::DATE].map(|name| game.tags.get(name).unwrap_or_default());
        let [white, black, event, _] = labels.map(str::len);
        let is_void = !game.is_over() && matches!(game.tags.get(OTHER_RESULT), Some("0-0" | "0:0" | "-:-" | "---"));
        Self {
            span,
            labels: labels.concat().into(),
            label_ends: [white, white + black, white + black + event],
            result: if is_void { "0-0" } else { game.result() },
            plies: game.plies(),
            is_faulty: fault.is_some(),
        }
    }
}
