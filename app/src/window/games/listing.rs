//! Searching and sorting. It takes longer than a frame for a large file, so it runs on a thread.

use enterprise_engine::files::Summary;

use super::source::Source;

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Query {
    pub search: String,
    pub sort: Sort,
    pub reversed: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Sort {
    /// As in the file, or the latest first.
    #[default]
    Natural,
    White,
    Black,
    Event,
    Date,
    Result,
    Length,
    Faults,
}

impl Sort {
    pub(super) const ALL: [Self; 8] =
        [Self::Natural, Self::White, Self::Black, Self::Event, Self::Date, Self::Result, Self::Length, Self::Faults];

    pub(super) const fn message(self, source: &Source) -> &'static str {
        match (self, source) {
            (Self::Natural, Source::Played(_)) => "sort-latest",
            (Self::Natural, Source::File(_)) => "sort-file",
            (Self::White, _) => "sort-white",
            (Self::Black, _) => "sort-black",
            (Self::Event, _) => "sort-event",
            (Self::Date, _) => "sort-date",
            (Self::Result, _) => "sort-result",
            (Self::Length, _) => "sort-length",
            (Self::Faults, _) => "sort-faults",
        }
    }

    /// What is unknown goes last.
    fn key(self, game: &Summary<'_>) -> (usize, String) {
        let words = |words: &str| (words.is_empty().into(), plain(words));
        match self {
            Self::Natural => (0, String::new()),
            Self::White => words(game.white),
            Self::Black => words(game.black),
            Self::Event => words(game.event),
            Self::Date => words(game.date),
            Self::Result => {
                (["1-0", "1/2-1/2", "0-1"].into_iter().take_while(|&it| it != game.result).count(), String::new())
            }
            Self::Length => (game.plies, String::new()),
            Self::Faults => ((!game.is_faulty).into(), String::new()),
        }
    }
}

/// The games that answer a query, in its order.
pub(in crate::window) struct Listing {
    pub source: Source,
    /// Indices into `source`.
    pub rows: Vec<usize>,
    pub(super) query: Query,
    /// In the whole source.
    pub(super) total: usize,
    pub(super) faulty: usize,
}

impl Listing {
    pub(super) fn new(source: Source, query: Query) -> Self {
        let mut rows = source.indices();
        let (total, faulty) = (rows.len(), rows.iter().filter(|&&index| source.summary(index).is_faulty).count());
        let search = plain(&query.search);
        let words: Vec<_> = search.split_whitespace().collect();
        if !words.is_empty() {
            rows.retain(|&index| {
                let game = source.summary(index);
                let fields = plain(&[game.white, game.black, game.event, game.date, game.result].join(" "));
                words.iter().all(|word| fields.contains(word))
            });
        }
        if query.sort != Sort::Natural {
            rows.sort_by_cached_key(|&index| query.sort.key(&source.summary(index)));
        }
        if query.reversed {
            rows.reverse();
        }
        Self { source, rows, query, total, faulty }
    }
}

/// Without case and accents, and with `½–½` as it is typed.
fn plain(words: &str) -> String {
    deunicode::deunicode(words).to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    #[test]
    fn accents_and_printed_results_are_found_as_they_are_typed() {
        assert_eq!(super::plain("Réti, ZÜRICH ½–½").replace(' ', ""), "reti,zurich1/2-1/2");
        assert_eq!(super::plain("½–½").split_whitespace().collect::<Vec<_>>(), ["1/2-1/2"]);
    }
}
