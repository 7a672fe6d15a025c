//! Thinking on the player's time: the move to expect, which is also the hint, and the reply to it
//! (rules 12 and 18).

use shakmaty::{Move, Position};

use super::{Device, Handled, Mode, Rival, display::Display, job::Job};
use crate::opponent::{Task, book};

#[derive(Clone, Debug, Default)]
pub(super) enum Foresight {
    #[default]
    Idle,
    /// Looking for the player's best move.
    Guessing(Job),
    Expecting {
        expected: Move,
        /// One search of the level's time. With the guess, that is less than twice the level's time.
        reply: Option<Job>,
    },
}

impl Foresight {
    pub(super) fn job(&self) -> Option<&Job> {
        match self {
            Self::Idle => None,
            Self::Guessing(job) => Some(job),
            Self::Expecting { reply, .. } => reply.as_ref(),
        }
    }

    pub(super) fn job_mut(&mut self) -> Option<&mut Job> {
        match self {
            Self::Idle => None,
            Self::Guessing(job) => Some(job),
            Self::Expecting { reply, .. } => reply.as_mut(),
        }
    }

    pub(super) fn expected(&self) -> Option<Move> {
        match *self {
            Self::Expecting { expected, .. } => Some(expected),
            Self::Idle | Self::Guessing(_) => None,
        }
    }

    /// The search that has been working on the reply to `played`, if that was the expected move.
    pub(super) fn into_reply_to(self, played: Move) -> Option<Job> {
        match self {
            Self::Expecting { expected, reply } if expected == played => reply,
            _ => None,
        }
    }
}

impl Device {
    /// Starts thinking on the player's time, if the computer is going to answer the next move.
    pub(super) fn ponder(&mut self) {
        if self.reply_task().is_some() && !self.game().is_over() {
            self.guess();
        }
    }

    /// Drops a reply that was prepared under other settings.
    pub(super) fn stop_pondering(&mut self) {
        if let Some(Foresight::Expecting { reply, .. }) = self.foresight() {
            *reply = None;
        }
    }

    /// HINT on the player's turn.
    pub(super) fn show_expected_move(&mut self) -> Handled {
        self.ensure_game_goes_on()?;
        if let Some(Foresight::Idle) = self.foresight() {
            self.guess();
        }
        self.display = Some(Display::AwaitingHint);
        self.acknowledge()
    }

    /// Goes from a finished guess to the reply.
    pub(super) fn look_ahead(&mut self) {
        if let Some(Foresight::Guessing(job)) = self.foresight()
            && let Some(report) = job.best().filter(|_| job.is_finished())
        {
            self.expect(report.best);
        }
    }

    fn guess(&mut self) {
        match book::pick(self.table.game.position(), &mut self.rng) {
            Some(expected) => self.expect(expected),
            None => {
                let job = self.start_job(Task::Hint, None);
                self.set_foresight(Foresight::Guessing(job));
            }
        }
    }

    fn expect(&mut self, expected: Move) {
        let mut after = self.game().position().clone();
        after.play_unchecked(expected);
        let needs_search = !after.is_game_over() && book::pick(&after, &mut self.rng).is_none();
        let reply = self.reply_task().filter(|_| needs_search).map(|task| self.start_job(task, Some(expected)));
        self.set_foresight(Foresight::Expecting { expected, reply });
    }

    /// Neither a search for a mate, which has no time limit, nor somebody else's program is started unasked.
    fn reply_task(&self) -> Option<Task> {
        Some(self.task()).filter(|task| {
            matches!(task, Task::Play { .. }) && !self.table.multi_move && self.settings.opponent != Rival::Outside
        })
    }

    fn foresight(&mut self) -> Option<&mut Foresight> {
        match &mut self.mode {
            Mode::Entering(entering) => Some(&mut entering.foresight),
            _ => None,
        }
    }

    fn set_foresight(&mut self, next: Foresight) {
        if let Some(foresight) = self.foresight() {
            *foresight = next;
        }
    }
}
