//! The device's state as it is stored (rule 25). Restoring checks that the parts fit together.

use std::sync::Arc;

use enterprise_proto::CaseSquare;
use serde::{Deserialize, Serialize};
use shakmaty::{
    Bitboard, Color, Position, Role, Square,
    fen::{Fen, LossyFenError},
    uci::UciMove,
};

use super::{
    Device, Mode, Moment, Orientation, Power, Settings,
    arranging::Arranging,
    display::Display,
    entering::{Entering, Selection},
    factory_test::FactoryTest,
    guiding::{Errand, Guiding, Step},
    set_up::{Home, SetUp},
    table::{Origin, Table},
    thinking::Thinking,
};
use crate::{
    files::{GameId, Spelt},
    game::Game,
    opponent::Level,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredDevice {
    power: Power,
    settings: Settings,
    playing_level: Level,
    origin: Origin,
    kept_as: Option<GameId>,
    orientation: Orientation,
    computer: Spelt<Color>,
    multi_move: bool,
    plays_to_win: bool,
    mode: StoredMode,
    display: Option<StoredDisplay>,
    game: Arc<Game>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum StoredMode {
    Entering,
    Selected {
        square: Spelt<Square>,
        promotion: Kind,
    },
    Thinking,
    Arranging {
        placed: usize,
    },
    Guiding {
        errand: Errand,
        uci: UciMove,
        step: Step,
    },
    SettingUp {
        draft: Fen,
        home_kings: Vec<Spelt<Square>>,
        home_rooks: Vec<Spelt<Square>>,
        waived: Vec<Spelt<Square>>,
        kind: Option<Kind>,
        touched: bool,
        test: Option<StoredTest>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum StoredTest {
    Sweep,
    Pressed(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum StoredDisplay {
    Level,
    Pieces { kind: Kind, rank: u8 },
    Edited { kind: Kind, rank: u8 },
    NoMate,
    SolvingStopped,
}

/// A kind of piece, by its letter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
struct Kind(Role);

impl From<Kind> for char {
    fn from(kind: Kind) -> Self {
        kind.0.upper_char()
    }
}

impl TryFrom<char> for Kind {
    type Error = &'static str;

    fn try_from(letter: char) -> Result<Self, Self::Error> {
        Role::from_char(letter).map(Self).ok_or("not a piece's letter")
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the move in progress does not fit the game")]
pub struct Misfit;

impl StoredDevice {
    /// The game on the board, if anything would be lost with it.
    pub fn game_worth_keeping(&self) -> Option<&Arc<Game>> {
        Some(&self.game).filter(|game| self.origin.is_worth_keeping(game))
    }
}

impl Device {
    pub fn store(&self) -> StoredDevice {
        let Table { ref game, origin, kept_as, orientation, computer, multi_move, plays_to_win } = self.table;
        StoredDevice {
            power: self.power,
            settings: self.settings,
            playing_level: self.playing_level,
            origin,
            kept_as,
            orientation,
            computer: Spelt(computer),
            multi_move,
            plays_to_win,
            mode: StoredMode::from(&self.mode),
            display: self.display.and_then(StoredDisplay::of),
            game: Arc::clone(game),
        }
    }

    pub fn restore(stored: StoredDevice, seed: u64, now: Moment) -> Result<Self, Misfit> {
        let StoredDevice {
            power, settings, playing_level, origin, kept_as, orientation, multi_move, plays_to_win, ..
        } = stored;
        let table = Table {
            game: stored.game,
            origin,
            kept_as,
            orientation,
            computer: stored.computer.0,
            multi_move,
            plays_to_win,
        };
        let display = stored.display.map(Display::from);
        let mut device = Self { power, settings, playing_level, table, display, now, ..Self::new(seed) };
        device.mode = device.restore_mode(stored.mode).ok_or(Misfit)?;
        Ok(device)
    }

    fn restore_mode(&mut self, stored: StoredMode) -> Option<Mode> {
        let game = self.game();
        let position = game.position();
        Some(match stored {
            StoredMode::Entering => Mode::default(),
            StoredMode::Selected { square: Spelt(square), promotion: Kind(promotion) } => {
                let selection = position.us().contains(square).then_some(Selection { square, promotion })?;
                Mode::Entering(Entering { selection: Some(selection), ..Entering::default() })
            }
            StoredMode::Arranging { placed } => {
                let arranging = Arranging { placed };
                arranging.awaited(position.board()).map(|_| Mode::Arranging(arranging))?
            }
            StoredMode::Thinking if game.is_over() => return None,
            StoredMode::Thinking => Mode::Thinking(Thinking::new(self.start_job(self.task(), None))),
            StoredMode::Guiding { errand, uci, step } => {
                let chess_move = match errand {
                    Errand::ComputersMove => uci.to_move(position).ok()?,
                    Errand::TakeBack(_) => game.last_move()?.ply.as_move()?,
                };
                let has_step = step != Step::PassedPawn || chess_move.is_en_passant();
                Mode::Guiding(has_step.then_some(Guiding { errand, chess_move, step })?)
            }
            StoredMode::SettingUp { draft, home_kings, home_rooks, waived, kind, touched, test } => {
                let bitboard = |squares: Vec<Spelt<Square>>| squares.into_iter().map(|square| square.0).collect();
                Mode::SettingUp(SetUp {
                    draft: draft.into_setup(),
                    home: Home { kings: bitboard(home_kings), rooks: bitboard(home_rooks) },
                    waived: bitboard(waived),
                    kind: kind.map(|kind| kind.0),
                    touched,
                    test: test.map(|test| match test {
                        StoredTest::Sweep => FactoryTest::Sweep { since: self.now.elapsed },
                        StoredTest::Pressed(index) => FactoryTest::Pressed(CaseSquare::from_index(index)),
                    }),
                })
            }
        })
    }
}

impl From<&Mode> for StoredMode {
    fn from(mode: &Mode) -> Self {
        let squares = |bitboard: Bitboard| bitboard.into_iter().map(Spelt).collect();
        match *mode {
            Mode::Entering(Entering { selection: None, .. }) => Self::Entering,
            Mode::Entering(Entering { selection: Some(Selection { square, promotion }), .. }) => {
                Self::Selected { square: Spelt(square), promotion: Kind(promotion) }
            }
            Mode::Thinking(_) => Self::Thinking,
            Mode::Arranging(Arranging { placed }) => Self::Arranging { placed },
            Mode::Guiding(Guiding { errand, chess_move, step }) => {
                Self::Guiding { errand, uci: UciMove::from_chess960(chess_move), step }
            }
            Mode::SettingUp(SetUp { ref draft, home, waived, kind, touched, test }) => Self::SettingUp {
                draft: Fen::try_from_setup(draft.clone()).unwrap_or_else(LossyFenError::ignore),
                home_kings: squares(home.kings),
                home_rooks: squares(home.rooks),
                waived: squares(waived),
                kind: kind.map(Kind),
                touched,
                test: test.map(|test| match test {
                    FactoryTest::Sweep { .. } => StoredTest::Sweep,
                    FactoryTest::Pressed(square) => StoredTest::Pressed(square.index()),
                }),
            },
        }
    }
}

impl StoredDisplay {
    /// A hint ends with its key's release, and castling's blink with its time.
    fn of(display: Display) -> Option<Self> {
        match display {
            Display::Level => Some(Self::Level),
            Display::Pieces { role, rank } => Some(Self::Pieces { kind: Kind(role), rank }),
            Display::Edited { role, rank } => Some(Self::Edited { kind: Kind(role), rank }),
            Display::NoMate => Some(Self::NoMate),
            Display::SolvingStopped => Some(Self::SolvingStopped),
            Display::AwaitingHint | Display::Hint { .. } | Display::Castled { .. } => None,
        }
    }
}

impl From<StoredDisplay> for Display {
    fn from(stored: StoredDisplay) -> Self {
        match stored {
            StoredDisplay::Level => Self::Level,
            StoredDisplay::Pieces { kind: Kind(role), rank } => Self::Pieces { role, rank: rank % 8 },
            StoredDisplay::Edited { kind: Kind(role), rank } => Self::Edited { role, rank: rank % 8 },
            StoredDisplay::NoMate => Self::NoMate,
            StoredDisplay::SolvingStopped => Self::SolvingStopped,
        }
    }
}
