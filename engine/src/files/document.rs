//! A text with games in it, read from end to end on all cores.

use std::{io::Read, num::NonZero, ops::ControlFlow, path::Path, sync::Mutex, thread};

use super::{
    Entry, Format, GameFault, GameWarning, ReadError, ReadFault, Versioned,
    read::{Span, Splitter},
    text,
};
use crate::game::Game;

pub(super) const LIMIT_MIB: u64 = 2048;

/// How much text a thread takes at a time.
const BATCH_BYTES: usize = 128 << 10;

/// The text of a file with at least one game, in any format that we read. The content tells which.
pub struct Document {
    text: String,
    /// The one game, if this is our own format.
    stored: Option<Box<Game>>,
}

/// Some games in a row, converted.
#[derive(Debug, Default)]
pub struct Converted {
    /// The games that could be read whole, as UTF-8.
    pub output: Vec<u8>,
    pub games: usize,
    pub faults: Vec<GameFault>,
    pub warnings: Vec<GameWarning>,
}

pub(super) fn is_stored_game(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim_start).skip_while(|line| line.is_empty() || line.starts_with("//"));
    let Some(opening) = lines.next().and_then(|line| line.strip_prefix('(')) else { return false };
    let field = [opening.trim_start()].into_iter().chain(lines).find(|line| !line.is_empty());
    field.is_some_and(|field| ["format", "version", "content"].iter().any(|name| field.starts_with(name)))
}

impl Document {
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        text::read(path, LIMIT_MIB).and_then(Self::from_text).map_err(|fault| fault.in_file(path))
    }

    pub fn from_reader(reader: impl Read) -> Result<Self, ReadFault> {
        Self::from_text(text::decode(text::read_bytes(reader, 0, LIMIT_MIB)?).0)
    }

    pub fn from_text(text: String) -> Result<Self, ReadFault> {
        let stored = is_stored_game(&text).then(|| Game::from_ron(&text)).transpose()?.map(Box::new);
        if stored.is_none() && !Splitter::new(&text).has_next() {
            return Err(ReadFault::NoGame);
        }
        Ok(Self { text, stored })
    }

    /// Hands the games to `emit` in order, a few at a time, so that the whole output is never in memory.
    pub fn convert<E>(&self, format: Format, mut emit: impl FnMut(Converted) -> Result<(), E>) -> Result<(), E> {
        let convert = |batch: Vec<Span>| {
            let size = batch.iter().map(|span| span.game.len()).sum();
            let mut converted =
                Converted { output: Vec::with_capacity(size), games: batch.len(), ..Converted::default() };
            for span in &batch {
                let Entry { game, fault, mut warnings } = self.entry(span);
                converted.warnings.append(&mut warnings);
                match fault {
                    Some(fault) => converted.faults.push(fault),
                    None => format.push(&mut converted.output, &game),
                }
            }
            converted
        };
        let emit = |converted| emit(converted).map_or_else(ControlFlow::Break, ControlFlow::Continue);
        self.in_batches(convert, emit).break_value().map_or(Ok(()), Err)
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn entry(&self, span: &Span) -> Entry {
        match &self.stored {
            Some(game) => Entry { game: Game::clone(game), fault: None, warnings: Vec::new() },
            None => span.read(&self.text),
        }
    }

    /// Runs `work` on all cores, and gives its results to `take` in the order of the text until that breaks off.
    pub(super) fn in_batches<T: Send, B>(
        &self,
        work: impl Fn(Vec<Span>) -> T + Sync,
        mut take: impl FnMut(T) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.stored.is_some() {
            let whole = 0..self.text.len();
            return take(work(vec![Span { number: 1, line: 1, around: whole.clone(), game: whole, pgn: 0 }]));
        }
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads = cores.min(self.text.len().div_ceil(BATCH_BYTES));
        let splitter = Mutex::new(Splitter::new(&self.text));
        // Each batch has a channel for its result, and those queue up in order. A full queue holds the threads back.
        let (queue, results) = crossbeam_channel::bounded(4 * threads);
        thread::scope(|scope| {
            for queue in std::iter::repeat_n(queue, threads) {
                let (splitter, work) = (&splitter, &work);
                scope.spawn(move || -> Option<()> {
                    loop {
                        let (result, awaited) = crossbeam_channel::bounded(1);
                        let mut splitter = splitter.lock().ok()?;
                        let batch = next_batch(&mut splitter)?;
                        queue.send(awaited).ok()?;
                        drop(splitter);
                        result.send(work(batch)).ok()?;
                    }
                });
            }
            results.into_iter().map_while(|awaited| awaited.recv().ok()).try_for_each(take)
        })
    }
}

fn next_batch(splitter: &mut Splitter<'_>) -> Option<Vec<Span>> {
    let first = splitter.next()?;
    let (full, mut end) = (first.around.start + BATCH_BYTES, first.around.end);
    let mut batch = vec![first];
    while end < full
        && let Some(span) = splitter.next()
    {
        end = span.around.end;
        batch.push(span);
    }
    Some(batch)
}
