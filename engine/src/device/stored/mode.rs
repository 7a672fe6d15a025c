//! The mode and the display as they are stored.

use enterprise_proto::CaseSquare;
use serde::{Deserialize, Serialize};
use shakmaty::{
    Bitboard, Color, File, Position, Role, Square,
    fen::{Fen, LossyFenError},
    uci::UciMove,
};

use crate::{
    device::{
        Device, Mode,
        arranging::Arranging,
        display::Display,
        drafting::Drafting,
        entering::{Entering, Selection},
        factory_test::FactoryTest,
        guiding::{Errand, Guiding, Step},
        set_up::{Home, SetUp},
        thinking::Thinking,
    },
    files::Spelt,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum StoredMode {
    Entering,
    Selected {
        square: Spelt<Square>,
        promotion: Kind,
    },
    Thinking,
    Drafting {
        files: String,
        by_computer: Option<Spelt<Color>>,
    },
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
        home: StoredHome,
        waived: Vec<Spelt<Square>>,
        kind: Option<Kind>,
        touched: bool,
        test: Option<StoredTest>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum StoredTest {
    Sweep,
    Pressed(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum StoredDisplay {
    Level,
    Pieces { kind: Kind, rank: u8 },
    Edited { kind: Kind, rank: u8 },
    NoMate,
    SolvingStopped,
}

/// A kind of piece, by its letter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub(super) struct Kind(Role);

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredHome {
    kings: Vec<Spelt<Square>>,
    rooks: Vec<Spelt<Square>>,
}

impl From<Home> for StoredHome {
    fn from(home: Home) -> Self {
        Self { kings: squares(home.kings), rooks: squares(home.rooks) }
    }
}

impl From<StoredHome> for Home {
    fn from(home: StoredHome) -> Self {
        Self { kings: bitboard(home.kings), rooks: bitboard(home.rooks) }
    }
}

fn squares(bitboard: Bitboard) -> Vec<Spelt<Square>> {
    bitboard.into_iter().map(Spelt).collect()
}

fn bitboard(squares: Vec<Spelt<Square>>) -> Bitboard {
    squares.into_iter().map(|square| square.0).collect()
}

impl Device {
    /// Nothing, if the mode does not fit the game.
    pub(super) fn restore_mode(&mut self, stored: StoredMode) -> Option<Mode> {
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
            StoredMode::Drafting { files, by_computer } => {
                let mut drafting = Drafting::new(by_computer.map(|side| side.0));
                let is_valid =
                    files.chars().all(|file| File::from_char(file).is_some_and(|file| drafting.draft.choose(file)));
                (is_valid && drafting.draft.turn().is_some() && game.tree().is_empty())
                    .then_some(Mode::Drafting(drafting))?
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
            StoredMode::SettingUp { draft, home, waived, kind, touched, test } => Mode::SettingUp(SetUp {
                draft: draft.into_setup(),
                home: home.into(),
                waived: bitboard(waived),
                kind: kind.map(|kind| kind.0),
                touched,
                test: test.map(|test| match test {
                    StoredTest::Sweep => FactoryTest::Sweep { since: self.now.elapsed },
                    StoredTest::Pressed(index) => FactoryTest::Pressed(CaseSquare::from_index(index)),
                }),
            }),
        })
    }
}

impl From<&Mode> for StoredMode {
    fn from(mode: &Mode) -> Self {
        match *mode {
            Mode::Entering(Entering { selection: None, .. }) => Self::Entering,
            Mode::Entering(Entering { selection: Some(Selection { square, promotion }), .. }) => {
                Self::Selected { square: Spelt(square), promotion: Kind(promotion) }
            }
            Mode::Thinking(_) => Self::Thinking,
            Mode::Drafting(Drafting { ref draft, by_computer }) => Self::Drafting {
                files: draft.chosen().iter().map(|file| file.char()).collect(),
                by_computer: by_computer.map(Spelt),
            },
            Mode::Arranging(Arranging { placed }) => Self::Arranging { placed },
            Mode::Guiding(Guiding { errand, chess_move, step }) => {
                Self::Guiding { errand, uci: UciMove::from_chess960(chess_move), step }
            }
            Mode::SettingUp(SetUp { ref draft, home, waived, kind, touched, test }) => Self::SettingUp {
                draft: Fen::try_from_setup(draft.clone()).unwrap_or_else(LossyFenError::ignore),
                home: home.into(),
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
    pub(super) fn of(display: Display) -> Option<Self> {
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
