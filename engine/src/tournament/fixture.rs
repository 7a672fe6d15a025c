//! Between the event and its games: what to start on a board, and what has come back from one.

use shakmaty::Color;

use super::{Event, GameRef, GameResult, Leg, Stage};
use crate::game::{BackRank, Ending, Game, Reason, Rules, Tags, TimeControl, Variant};

/// Ties a game on the board to its place in an event, also across a restart.
const FIXTURE_TAG: &str = "EnterpriseFixture";

/// A game to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub rules: Rules,
    pub start: FixtureStart,
    pub tags: Tags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixtureStart {
    Draft,
    ByLot,
    /// The position of game 1, which is known only if its moves are.
    AsInGameOne(Option<BackRank>),
}

impl Fixture {
    /// Whether the game was started from a fixture, of whichever event.
    pub fn has_started(game: &Game) -> bool {
        game.tags.get(FIXTURE_TAG).is_some()
    }
}

impl Event {
    pub fn fixture(&self, which: GameRef) -> Option<Fixture> {
        let pairing = self.pairing(which.pairing)?;
        let agreement = &pairing.agreement;
        let start = match which.leg {
            Leg::Second if agreement.same_position => FixtureStart::AsInGameOne(
                pairing.record(Leg::First).moves.as_ref().and_then(|game| BackRank::of(game.start())),
            ),
            _ if agreement.position_by_lot => FixtureStart::ByLot,
            _ => FixtureStart::Draft,
        };
        let time_control =
            Some(if agreement.analogue_clock { TimeControl::ZURICH_ANALOGUE } else { self.format.time_control });
        let rules =
            Rules { variant: Variant::Zurich, time_control, move_limit: self.format.move_limit, tournament: true };
        let mut tags = Tags::default();
        self.label(which, &mut tags);
        tags.set(FIXTURE_TAG, self.fixture_name(which));
        Some(Fixture { rules, start, tags })
    }

    /// Which of this event's games that is, if it was started from [`Self::fixture`].
    pub fn place_of(&self, game: &Game) -> Option<GameRef> {
        let name = game.tags.get(FIXTURE_TAG)?;
        self.games().map(|(which, _)| which).find(|&which| self.fixture_name(which) == name)
    }

    /// The game's moves, with the names and the result that the event has for it.
    pub fn published(&self, which: GameRef) -> Option<Game> {
        let record = self.pairing(which.pairing)?.record(which.leg);
        let mut game = Game::clone(record.moves.as_ref()?);
        self.label(which, &mut game.tags);
        game.tags.remove(FIXTURE_TAG);
        match record.result.filter(|&result| Some(result) != GameResult::of(&game)) {
            Some(GameResult::WhiteWins | GameResult::BlackForfeits) => {
                game.declare(Ending::loss(Color::Black, Reason::Recorded))
            }
            Some(GameResult::BlackWins | GameResult::WhiteForfeits) => {
                game.declare(Ending::loss(Color::White, Reason::Recorded))
            }
            Some(GameResult::Draw) => game.declare(Ending::draw(Reason::Recorded)),
            Some(GameResult::BothLose | GameResult::BothForfeit) | None => {}
        }
        Some(game)
    }

    fn label(&self, which: GameRef, tags: &mut Tags) {
        let agreement = self.pairing(which.pairing).map(|pairing| pairing.agreement.clone()).unwrap_or_default();
        let date =
            agreement.other_date.or(self.date(which.pairing.stage)).map(|date| date.strftime("%Y.%m.%d").to_string());
        let site = if agreement.other_place.is_empty() { self.details.venue.clone() } else { agreement.other_place };
        let round = match which.pairing.stage {
            Stage::Round(index) => index,
            Stage::PlayOff(index) => self.rounds.len() + index,
        };
        let mut values = vec![
            ("Event", self.details.name.clone()),
            ("Site", site),
            (Tags::DATE, tags.get(Tags::DATE).map(str::to_owned).or(date).unwrap_or_default()),
            ("Round", format!("{}.{}", round + 1, which.leg.number())),
        ];
        for (side, rating_tag) in [(Color::White, "WhiteElo"), (Color::Black, "BlackElo")] {
            let rating = self.player(which.player(side)).and_then(|player| player.entry.rating);
            values.push((Tags::player(side), self.name(which.player(side)).to_owned()));
            values.extend(rating.map(|rating| (rating_tag, rating.to_string())));
        }
        values.into_iter().filter(|(_, value)| !value.is_empty()).for_each(|(name, value)| tags.set(name, value));
    }

    fn fixture_name(&self, which: GameRef) -> String {
        let (kind, index) = match which.pairing.stage {
            Stage::Round(index) => ('r', index),
            Stage::PlayOff(index) => ('p', index),
        };
        let [one, other] = which.pairing.players;
        format!("{:x}/{kind}{index}/{}-{}/{}", self.id, one.0, other.0, which.leg.number())
    }
}
