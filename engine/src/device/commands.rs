//! What the window can ask for that no board can.

use std::sync::Arc;

use shakmaty::Position;

use super::{
    Command, Device, Effect, Handled, Mode, Mover, Power, Refusal, Remark, Settings, Tone,
    guiding::Reach,
    table::{Origin, Table},
};
use crate::{
    game::{Ending, Reason},
    opponent::Level,
};

impl Device {
    pub(super) fn obey(&mut self, command: Command) -> Handled {
        if !matches!(command, Command::Configure(_)) {
            // Whoever asks for something to happen on the board wants the device on.
            if self.power != Power::On {
                self.power = Power::On;
                self.start_timers();
            }
            self.begin_input();
        }
        match command {
            Command::Configure(settings) => self.configure(settings),
            Command::NewGame => self.new_game(),
            Command::Start(plan) => self.start(plan),
            Command::Clock(command) => return self.work_clock(command),
            Command::StartFrom(position) => self.take_up(self.table.with_position(position)),
            Command::Load(game, kept_as) => self.take_up(Table { kept_as, ..Table::new(game, Origin::Loaded) }),
            Command::Arrange => {
                self.ensure_board_is_settled()?;
                self.arrange();
            }
            Command::SkipArranging => self.finish_arranging(),
            Command::Undo => return self.undo(),
            Command::PlayFrom(plies) => return self.play_from(plies),
            Command::Resign(player) => {
                self.ensure_game_can_end()?;
                self.declare(Ending::loss(player, Reason::Resignation));
            }
            Command::OfferDraw => {
                self.ensure_game_can_end()?;
                if self.table.multi_move || !self.table.plays_to_win {
                    self.declare(Ending::draw(Reason::Agreement));
                } else {
                    self.remark = Some(Remark::DrawDeclined);
                }
            }
            Command::ClaimDraw => {
                self.ensure_game_can_end()?;
                self.declare(Ending::draw(Reason::Claimed(self.game().claim().ok_or(Refusal::NoClaim)?)));
            }
            Command::Edit(edit) => match &mut self.mode {
                Mode::SettingUp(set_up) => set_up.edit(edit),
                _ => return Err(Refusal::NotEnteringPosition),
            },
        }
        Ok(())
    }

    fn configure(&mut self, settings: Settings) {
        let before = (self.task(), self.settings.opponent);
        let (fewest, most) = Settings::MATE_MOVES.into_inner();
        for level in [self.settings.level, settings.level] {
            if level != Level::PROBLEMS {
                self.playing_level = level;
            }
        }
        if (self.settings.mover, settings.mover) == (Mover::Player, Mover::Window) {
            self.finish_arranging();
        }
        self.settings = Settings { mate_moves: settings.mate_moves.clamp(fewest, most), ..settings };
        if (self.task(), self.settings.opponent) != before {
            self.begin_input();
            self.stop_pondering();
            if self.is_thinking() {
                self.think(None);
            }
        }
    }

    fn take_up(&mut self, table: Table) {
        self.replace_table(table);
        self.arrange_if_needed();
        self.sound(Tone::Start);
    }

    fn undo(&mut self) -> Handled {
        self.ensure_board_is_settled()?;
        let computer_began = self.table.opponent_side() == Some(self.game().start().turn());
        if computer_began && self.game().plies() <= 1 {
            return Err(Refusal::NothingToTakeBack);
        }
        self.begin_take_back(Reach::PlayersTurn)
    }

    fn play_from(&mut self, plies: usize) -> Handled {
        self.ensure_board_is_settled()?;
        // A result belongs to its game, so the branch becomes a game of its own.
        if self.game().is_over() {
            self.effects.push(Effect::Keep(Arc::clone(&self.table.game), self.table.kept_as.take()));
        }
        self.table.game_mut().rewind(plies);
        self.rewind_clock();
        self.mode = Mode::default();
        self.arrange_if_needed();
        self.acknowledge()
    }

    fn ensure_game_can_end(&self) -> Handled {
        self.ensure_board_is_settled()?;
        self.ensure_game_goes_on()
    }

    /// The pieces must stand as the game has them.
    fn ensure_board_is_settled(&self) -> Handled {
        match self.mode {
            Mode::Entering(_) | Mode::Thinking(_) => Ok(()),
            Mode::Guiding(_) | Mode::Arranging(_) => Err(Refusal::Unfinished),
            Mode::Drafting(_) => Err(Refusal::Drafting),
            Mode::SettingUp(_) => Err(Refusal::EnteringPosition),
        }
    }
}
