//! The computer's turn, until it has chosen its move.

use std::time::Duration;

use enterprise_proto::{Key, Switch};
use shakmaty::{Move, Position};

use super::{
    Device, Handled, Instruction, Mode, Refusal, Remark, Rival, Tone, display::Display, guiding::Guiding, job::Job,
    key_piece,
};
use crate::opponent::{Opponent, Score, Task, book};

/// The computer agrees to a draw unless it thinks that it is further ahead than this.
const DRAW_MARGIN: Score = Score::centipawns(30);

#[derive(Clone, Debug)]
pub(super) struct Thinking {
    pub job: Job,
    /// The move that HINT has shown, which MOVE must then play.
    promised: Option<Move>,
    /// MOVE has been pressed.
    hurried: bool,
}

impl Thinking {
    pub(super) fn new(job: Job) -> Self {
        Self { job, promised: None, hurried: false }
    }

    pub(super) fn is_hurried(&self) -> bool {
        self.hurried
    }

    /// Without a move to play, only the search's report can end the wait.
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.job.best().and(self.job.due())
    }

    /// The best move so far, from now on the one that MOVE plays.
    pub(super) fn promise(&mut self) -> Option<Move> {
        self.promised = self.job.best().map(|report| report.best);
        self.promised
    }

    pub(super) fn instruction(&self) -> Instruction {
        match self.job.task() {
            Task::Mate { max_moves } => Instruction::Solving { max_moves },
            Task::Play { .. } | Task::Hint => Instruction::Thinking,
        }
    }

    fn is_solving(&self) -> bool {
        matches!(self.job.task(), Task::Mate { .. })
    }
}

impl Device {
    /// What the computer does on its turn, at this level.
    pub(super) fn task(&self) -> Task {
        let opponent = if let Rival::Own(opponent) = self.settings.opponent { opponent } else { Opponent::Full };
        match self.settings.level.time() {
            Some(time) => Task::Play { opponent, time: self.allowance(time).unwrap_or(time) },
            None => Task::Mate { max_moves: self.settings.mate_moves },
        }
    }

    /// Gives the computer the side to move. `pondered` is a search of this position that has a head start.
    pub(super) fn think(&mut self, pondered: Option<Job>) {
        self.table.computer = self.game().position().turn();
        let task = self.task();
        if matches!(task, Task::Play { .. })
            && let Some(book_move) = book::pick(self.table.game.position(), &mut self.rng)
        {
            return self.announce(book_move, Score::DRAW);
        }
        let job = pondered.unwrap_or_else(|| self.start_job(task, None));
        self.mode = Mode::Thinking(Thinking::new(job));
    }

    pub(super) fn press_while_thinking(&mut self, switch: Switch, previous: Option<Display>) -> Handled {
        let (Mode::Thinking(thinking), Switch::Key(key)) = (&mut self.mode, switch) else {
            return Err(Refusal::Thinking);
        };
        match key {
            Key::Move if thinking.is_solving() => self.hand_over(Some(Display::SolvingStopped)),
            Key::Move => {
                thinking.hurried = true;
                self.resume_clock();
            }
            Key::TakeBack => self.hand_over(None),
            Key::Hint if thinking.is_solving() => return Err(Refusal::NoHint),
            Key::Hint => self.display = Some(Display::AwaitingHint),
            _ => return self.show_pieces(key_piece(key).ok_or(Refusal::Thinking)?, previous),
        }
        self.acknowledge()
    }

    /// Ends the thinking if the search, the time or the player says so.
    pub(super) fn conclude_thinking(&mut self) {
        let Mode::Thinking(Thinking { job, promised, hurried }) = &self.mode else { return };
        let Some(report) = job.best() else {
            if job.is_finished() && job.is_outside() {
                // The computer keeps its side and waits, with its clock stopped.
                (self.mode, self.display, self.remark) = (Mode::default(), None, Some(Remark::OutsideEngineFailed));
                self.pause_clock();
                self.sound(Tone::Error);
            } else if job.is_finished() {
                self.hand_over(Some(Display::NoMate));
                self.sound(Tone::End);
            }
            return;
        };
        let sits_out_its_time =
            matches!(job.task(), Task::Play { opponent, .. } if opponent.idles()) && !self.settings.reply_at_once;
        let time_is_up = job.due().is_some_and(|due| due <= self.now.elapsed);
        if *hurried {
            self.announce(promised.unwrap_or(report.best), report.score);
        } else if time_is_up || job.is_finished() && !sits_out_its_time {
            self.announce(report.best, report.score);
        }
    }

    /// Rule 5.
    fn announce(&mut self, chess_move: Move, score: Score) {
        self.table.plays_to_win = score > DRAW_MARGIN;
        self.mode = Mode::Guiding(Guiding::computers_move(chess_move));
        self.display = None;
        self.sound(Tone::Move);
    }

    /// Stops thinking, and gives the side to move to the player.
    fn hand_over(&mut self, display: Option<Display>) {
        self.table.computer = !self.game().position().turn();
        self.mode = Mode::default();
        self.display = display;
    }
}
