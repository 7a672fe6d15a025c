//! The event's games on this board: starting them, finding them again, and recording how they ended.

use std::{collections::HashMap, iter, mem, sync::Arc};

use enterprise_engine::{
    device::{Command, Plan, Start},
    files::{GameId, KeptGame},
    game::{BackRank, Game},
    runtime::{Message, Snapshot},
    tournament::{Change, Event, Fixture, FixtureStart, GameRef, GameResult, Record},
};
use jiff::Timestamp;

use super::{
    Request,
    desk::Desk,
    forms::{Form, PositionForm, Question},
    words,
};
use crate::{
    text::Text,
    window::{Window, action::Tab, scene::Intent},
};

/// A game of the event that is on the board or has been kept.
#[derive(Clone)]
pub(super) struct BoardGame {
    id: GameId,
    pub game: Arc<Game>,
}

impl BoardGame {
    pub(super) fn is_in(&self, record: &Record) -> bool {
        is_in(&self.game, record)
    }
}

/// By its moves and result, since a file rounds the times of the clock.
fn is_in(game: &Game, record: &Record) -> bool {
    let is_same = |moves: &Arc<Game>| moves.result() == game.result() && moves.positions().eq(game.positions());
    record.result.is_some() && record.moves.as_ref().is_some_and(is_same)
}

fn is_recorded(game: &Game, event: &Event) -> bool {
    let record = event.place_of(game).and_then(|which| Some(event.pairing(which.pairing)?.record(which.leg)));
    game.is_over() && record.is_some_and(|record| is_in(game, record))
}

#[derive(Default)]
pub(super) struct BoardGames {
    places: HashMap<GameRef, BoardGame>,
    /// What `places` was made from.
    seen: Option<(u64, Arc<Game>, Arc<Vec<KeptGame>>)>,
    /// So that each kept game's file is read once.
    read: HashMap<(GameId, Timestamp), Option<Arc<Game>>>,
    watch: Watch,
}

/// What has been seen of the game on the board.
#[derive(Clone, Copy, Default, PartialEq)]
enum Watch {
    #[default]
    Nothing,
    Playing,
    /// Its end has been dealt with.
    Ended(GameId),
}

impl BoardGames {
    pub(super) fn get(&self, which: GameRef) -> Option<&BoardGame> {
        self.places.get(&which)
    }

    pub(super) fn catch_up(&mut self, desk: &Desk, snapshot: &Snapshot) {
        let (event, on_board) = (desk.event(), &snapshot.view.game);
        if self.seen.as_ref().is_some_and(|(revision, game, kept)| {
            *revision == desk.revision && Arc::ptr_eq(game, on_board) && Arc::ptr_eq(kept, &snapshot.kept)
        }) {
            return;
        }
        self.seen = Some((desk.revision, Arc::clone(on_board), Arc::clone(&snapshot.kept)));

        // A game has the names of its day, and any of them may have been corrected since.
        let is_entered = |name: &str| desk.digest.seeding.iter().any(|&player| event.name(player) == name);
        let could_be_ours =
            |kept: &&KeptGame| kept.event == event.details().name || is_entered(&kept.white) || is_entered(&kept.black);
        let kept = snapshot.kept.iter().rev().filter(could_be_ours).filter_map(|kept| {
            let game = self.read.entry((kept.id, kept.kept_at)).or_insert_with(|| kept.game().ok());
            Some(BoardGame { id: kept.id, game: game.clone()? })
        });
        let oldest_first = kept.chain(iter::once(BoardGame { id: snapshot.game_id, game: Arc::clone(on_board) }));
        self.places = oldest_first.filter_map(|found| Some((event.place_of(&found.game)?, found))).collect();
    }
}

/// The step that records a game, and what it would replace.
pub(super) fn recording(which: GameRef, game: Arc<Game>, event: &Event, text: &Text) -> (Change, Vec<String>) {
    let record = event.pairing(which.pairing).map(|pairing| pairing.record(which.leg).clone()).unwrap_or_default();
    let overruled = record.result.filter(|&old| GameResult::of(&game).is_some_and(|new| new != old));
    let replaced_result = overruled.map(|old| text.format("record-replaces-result", &[("old", old.symbol().into())]));
    let replaced_moves = record.moves.map(|_| text.get("record-replaces-moves"));
    let attach = Change::Attach(which, Some(game));
    let change =
        if overruled.is_some() { Change::Together(vec![Change::SetResult(which, None), attach]) } else { attach };
    (change, replaced_result.into_iter().chain(replaced_moves).collect())
}

fn ask_to_record(which: GameRef, game: &Arc<Game>, event: &Event, text: &Text) -> Option<Form> {
    let (ending, result) = (game.ending()?, GameResult::of(game)?);
    let (change, warnings) = recording(which, Arc::clone(game), event, text);
    let yes = text.format("record-yes", &[("result", result.symbol().into())]);
    Some(Form::Question(Question {
        title: text.get("record-title"),
        lines: vec![words::game(which, event, text), text.ending(ending)],
        warnings,
        choices: vec![(yes, Request::Record(which, change))],
        refusal: "record-later",
    }))
}

impl Window {
    /// Asks once to record a game of the event that has ended on the board.
    pub(in crate::window) fn watch_event_game(&mut self) {
        let snapshot = Arc::clone(self.console.snapshot());
        let (game, watch) = (&snapshot.view.game, &mut self.tournament.board_games.watch);
        if !game.is_over() {
            *watch = Watch::Playing;
            return;
        }
        let is_busy = self.dialog.is_some() || self.tournament.form.is_some();
        if *watch == Watch::Ended(snapshot.game_id) || is_busy || !Fixture::has_started(game) {
            return;
        }
        let before = mem::replace(watch, Watch::Ended(snapshot.game_id));
        self.refresh_event();
        match self.tournament.event().and_then(|event| Some((event, event.place_of(game)?))) {
            Some((event, _)) if is_recorded(game, event) => {}
            Some((event, which)) => {
                ask_to_record(which, game, event, &self.text).into_iter().for_each(|form| self.follow(form));
            }
            None if before == Watch::Playing => self.messages.warn(self.text.get("record-no-place")),
            None => {}
        }
    }

    /// Takes the game up wherever it stands.
    pub(super) fn play_event_game(&mut self, which: GameRef) {
        let (Some(event), found) = (self.tournament.event(), self.tournament.board_games.get(which)) else { return };
        match found.map(|found| (found.id, ask_to_record(which, &found.game, event, &self.text))) {
            None => self.start_event_game(which, None),
            Some((_, Some(question))) => self.follow(question),
            Some((id, None)) if id == self.console.snapshot().game_id => self.tab = Tab::Play,
            Some((id, None)) => self.replace_game(Message::Resume(id)),
        }
    }

    /// `given` is the position of game 1, where the event does not know it.
    pub(super) fn start_event_game(&mut self, which: GameRef, given: Option<BackRank>) {
        let Some(Fixture { rules, start, tags }) = self.tournament.event().and_then(|it| it.fixture(which)) else {
            return;
        };
        let start = match start {
            FixtureStart::Draft => Start::Draft,
            FixtureStart::ByLot => Start::Random,
            FixtureStart::AsInGameOne(known) => match known.or(given) {
                Some(rank) => Start::Given(rank),
                None => return self.follow(Form::Position(PositionForm::new(which))),
            },
        };
        self.replace_game(Message::Command(Command::Start(Plan { rules, start, computer: None, tags })));
    }

    /// Nothing can be lost by leaving a game that has been recorded.
    fn replace_game(&mut self, message: Message) {
        let game = &self.console.snapshot().view.game;
        let is_safe = self.tournament.event().is_some_and(|event| is_recorded(game, event));
        self.follow(if is_safe { Intent::Confirmed(message) } else { message.into() });
    }
}
