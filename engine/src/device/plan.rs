//! Starting a game (rule 15).

use std::sync::Arc;

use shakmaty::{Chess, Color};

use super::{
    Device, Orientation, Remark, Tone,
    drafting::Drafting,
    table::{Origin, Table},
};
use crate::{
    game::{BackRank, Game, Rules, Tags, Variant},
    opponent::Level,
};

/// The game to start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub rules: Rules,
    /// Standard chess ignores it.
    pub start: Start,
    /// The side that the computer plays; none for two people. In a tournament game it never plays.
    pub computer: Option<Color>,
    pub tags: Tags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Given(BackRank),
    Random,
    /// The computer, if it plays, makes its side's choices.
    Draft,
    /// All five choices come from the board.
    DraftByHand,
}

impl Plan {
    /// The player has White against the computer.
    pub fn casual(rules: Rules, start: Start) -> Self {
        Self { rules, start, computer: Some(Color::Black), tags: Tags::default() }
    }
}

impl Device {
    /// Another game of the kind that is on the board.
    pub(super) fn new_game(&mut self) {
        let rules = self.game().rules();
        let start = if rules.variant == Variant::Zurich { Start::Draft } else { Start::Random };
        // Nobody here chose the clock of a game from a file.
        let is_ours = self.table.origin != Origin::Loaded || self.table.kept_as.is_some();
        let rules = if is_ours { rules.casual() } else { Rules::usual(rules.variant) };
        self.start(Plan::casual(rules, start));
    }

    pub(super) fn start(&mut self, Plan { rules, start, computer, tags }: Plan) {
        if self.settings.level == Level::PROBLEMS {
            self.settings.level = self.playing_level;
        }
        let computer = computer.filter(|_| !rules.tournament);
        let mut game = Game::new(rules, Chess::default());
        game.tags = tags;
        self.replace_table(Table {
            computer: computer.unwrap_or(Color::Black),
            multi_move: computer.is_none(),
            orientation: if computer == Some(Color::White) { Orientation::Turned } else { Orientation::WhiteAtBottom },
            ..Table::new(Arc::new(game), Origin::NewGame)
        });
        self.sound(Tone::Start);
        match start {
            _ if !rules.variant.is_chess960() => self.open_play(),
            Start::Given(rank) => self.start_from(rank),
            Start::Random => {
                let rank = BackRank::random(&mut self.rng);
                self.start_from(rank);
            }
            Start::Draft => self.go_on_drafting(Drafting::new(computer)),
            Start::DraftByHand => self.go_on_drafting(Drafting::new(None)),
        }
    }

    /// Gives the new game its first rank.
    pub(super) fn start_from(&mut self, rank: BackRank) {
        let mut game = Game::new(self.game().rules(), rank.position());
        game.tags = self.game().tags.clone();
        let Table { computer, multi_move, orientation, .. } = self.table;
        self.table = Table { computer, multi_move, orientation, ..Table::new(Arc::new(game), Origin::NewGame) };
        self.remark = Some(Remark::StartPosition(rank));
        if !self.arrange_if_needed() {
            self.open_play();
        }
    }

    /// The pieces stand. In a new game the computer does not wait to be asked for White's first move.
    pub(super) fn open_play(&mut self) {
        self.mode = super::Mode::default();
        if self.table.origin == Origin::NewGame
            && self.game().tree().is_empty()
            && self.table.is_computers_turn()
            && !self.game().is_over()
        {
            self.think(None);
        }
    }
}
