//! The forms in which an event leaves the program.

use enterprise_engine::{
    files::write_pgn,
    game::{BackRank, Game, Notation},
    tournament::{Event, FixtureStart},
};
use shakmaty::Chess;

use super::{
    event::event_page,
    score_sheet::{Sheet, sheets},
    table::event_csv,
};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Export {
    /// A web page with standings, pairings and the prize game
    Html,
    /// The standings with every round, for a spreadsheet
    Csv,
    /// FIDE's tournament report file
    Trf,
    /// Every game whose moves are known
    Pgn,
    /// A score sheet to fill in for each game without a result, or else one with no names
    Scoresheets,
}

impl Export {
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Html | Self::Scoresheets => "html",
            Self::Csv => "csv",
            Self::Trf => "trf",
            Self::Pgn => "pgn",
        }
    }

    pub fn render(self, event: &Event, text: &Text) -> String {
        match self {
            Self::Html => event_page(event, text),
            Self::Csv => event_csv(event, text),
            Self::Trf => event.to_trf(),
            Self::Pgn => {
                event.games().filter_map(|(which, _)| event.published(which)).map(|game| write_pgn(&game)).collect()
            }
            Self::Scoresheets => blank_sheets(event, text),
        }
    }
}

fn blank_sheets(event: &Event, text: &Text) -> String {
    let open =
        event.games().filter(|(_, record)| record.result.is_none()).filter_map(|(which, _)| event.fixture(which));
    let mut blank: Vec<_> = open
        .map(|fixture| {
            let rank = if let FixtureStart::AsInGameOne(rank) = fixture.start { rank } else { None };
            let mut game = Game::new(fixture.rules, rank.map_or_else(Chess::default, BackRank::position));
            game.tags = fixture.tags;
            let sheet = Sheet::new(&game, Notation::Zurich, text);
            if rank.is_some() { sheet } else { sheet.before_the_draft() }
        })
        .collect();
    if blank.is_empty() {
        let mut game = Game::default();
        game.tags.set("Event", event.details().name.as_str());
        blank.push(Sheet::new(&game, Notation::Zurich, text).before_the_draft());
    }
    sheets(blank, text)
}
