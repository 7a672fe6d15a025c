//! What the lamps show for a while in place of the mode (rules 7, 13, 18, 21 and 24).

use std::time::Duration;

use enterprise_proto::{CaseSquare, Key, Lamp, LampSet, Lamps, Switch};
use shakmaty::{Color, Move, Position, Role, Square};

use super::{Device, Handled, Instruction, Mode, Refusal, presses};

/// How long a hint blinks each of its two squares.
const HINT_PHASE: Duration = Duration::from_secs(1);
const CASTLING_BLINK: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
pub(super) enum Display {
    Level,
    /// The pieces of one kind on one rank of the case, which that kind's key steps through.
    Pieces {
        role: Role,
        rank: u8,
    },
    /// The same, after a piece was put on that rank or taken off it.
    Edited {
        role: Role,
        rank: u8,
    },
    /// HINT is held, and the search has no move yet.
    AwaitingHint,
    Hint {
        hint: Move,
        since: Duration,
    },
    Castled {
        squares: [Square; 2],
        until: Duration,
    },
    NoMate,
    SolvingStopped,
}

impl Display {
    pub(super) fn castled(squares: [Square; 2], now: Duration) -> Self {
        Self::Castled { squares, until: now + CASTLING_BLINK }
    }

    pub(super) fn is_held_by(self, switch: Switch) -> bool {
        switch == Key::Hint.into() && matches!(self, Self::AwaitingHint | Self::Hint { .. })
    }

    pub(super) fn deadline(self, now: Duration) -> Option<Duration> {
        match self {
            Self::Hint { since, .. } => Some(since + HINT_PHASE * (phases(since, now, HINT_PHASE) + 1)),
            Self::Castled { until, .. } => Some(until),
            _ => None,
        }
    }
}

/// How many whole phases of this length have passed.
pub(super) fn phases(since: Duration, now: Duration, phase: Duration) -> u32 {
    u32::try_from(now.saturating_sub(since).as_millis() / phase.as_millis()).unwrap_or(u32::MAX - 1)
}

impl Device {
    /// Rule 13.
    pub(super) fn show_level(&mut self, previous: Option<Display>) -> Handled {
        if let Some(Display::Level) = previous {
            self.settings.level = self.settings.level.next();
            self.stop_pondering();
        }
        self.display = Some(Display::Level);
        self.acknowledge()
    }

    /// Rule 21.
    pub(super) fn show_pieces(&mut self, role: Role, previous: Option<Display>) -> Handled {
        let first_unseen = match previous {
            Some(Display::Pieces { role: shown, rank }) if shown == role => rank + 1,
            _ => 0,
        };
        let ranks = self.board().by_role(role).into_iter().map(|square| self.table.orientation.to_case(square).rank());
        let rank = ranks.filter(|&rank| rank >= first_unseen).min().ok_or(Refusal::NoMorePieces(role))?;
        self.display = Some(Display::Pieces { role, rank });
        self.acknowledge()
    }

    /// Fills in a hint that has arrived, and ends a display whose time is over.
    pub(super) fn refresh_display(&mut self) {
        let now = self.now.elapsed;
        match self.display {
            Some(Display::AwaitingHint) => {
                let hint = match &mut self.mode {
                    Mode::Entering(entering) => entering.foresight.expected(),
                    Mode::Thinking(thinking) => thinking.promise(),
                    _ => None,
                };
                self.display = Some(hint.map_or(Display::AwaitingHint, |hint| Display::Hint { hint, since: now }));
            }
            Some(Display::Castled { until, .. }) if until <= now => self.display = None,
            _ => {}
        }
    }

    pub(super) fn display_lamps(&self, display: Display) -> Lamps {
        let of_square = |square| LampSet::from(self.table.orientation.to_case(square));
        let steady = |lamp: Lamp| Lamps { steady: lamp.into(), ..Lamps::OFF };
        match display {
            Display::Level => match self.settings.level.index() {
                index @ ..8 => steady(Lamp::rank(index)),
                index => steady(Lamp::file(index - 8)),
            },
            Display::Pieces { role, rank } | Display::Edited { role, rank } => self.rank_lamps(role, rank),
            Display::AwaitingHint => Lamps::OFF,
            Display::Hint { hint, since } => {
                let squares = presses::shown(hint, self.game().rules().variant);
                let phase = phases(since, self.now.elapsed, HINT_PHASE) as usize;
                Lamps { blinking: of_square(squares[phase % 2]), ..Lamps::OFF }
            }
            Display::Castled { squares: [king, rook], .. } => {
                Lamps { blinking: of_square(king) | of_square(rook), ..Lamps::OFF }
            }
            Display::NoMate | Display::SolvingStopped => steady(Lamp::DRAW_MATE),
        }
    }

    /// What to say in place of the mode's instruction, if anything.
    pub(super) fn display_instruction(&self, display: Display) -> Option<Instruction> {
        Some(match display {
            Display::Level => Instruction::Level(self.settings.level),
            Display::Pieces { .. } if matches!(self.mode, Mode::SettingUp(_)) => return None,
            Display::Pieces { role, rank } => {
                Instruction::Pieces(role, self.table.orientation.to_game(CaseSquare::new(0, rank)?).rank())
            }
            Display::Edited { .. } | Display::Castled { .. } => return None,
            Display::AwaitingHint => Instruction::LookingForHint,
            Display::Hint { hint, .. } => {
                let [from, to] = presses::shown(hint, self.game().rules().variant);
                Instruction::Hint { piece: hint.role().of(self.game().position().turn()), from, to }
            }
            Display::NoMate => Instruction::NoMate { max_moves: self.settings.mate_moves },
            Display::SolvingStopped => Instruction::SolvingStopped,
        })
    }

    fn rank_lamps(&self, role: Role, rank: u8) -> Lamps {
        let files = |color: Color| {
            let squares = self.board().by_piece(role.of(color)).into_iter();
            let on_case = squares.map(|square| self.table.orientation.to_case(square));
            on_case
                .filter(|square| square.rank() == rank)
                .fold(LampSet::EMPTY, |set, square| set | Lamp::file(square.file()))
        };
        Lamps { steady: files(Color::White) | Lamp::rank(rank), blinking: files(Color::Black) }
    }
}
