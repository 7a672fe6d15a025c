//! What the Review tab's controls and the window's actions do there.

use std::sync::Arc;

use enterprise_engine::{
    device::Command,
    game::{Game, Rules},
};
use shakmaty::{Move, Square};

use super::{Live, Study};
use crate::{
    text::Text,
    window::{
        Window,
        action::{Action, Browse, Tab},
        background::Background,
        scene::Intent,
    },
};

#[derive(Clone, Copy)]
pub(in crate::window) enum Request {
    Stop,
    Restart,
    /// Shows the position after this many moves.
    LookAt(usize),
    Click(Square),
    /// Plays a move of the live analysis as a side line.
    Try(Move),
    SwitchLive,
}

impl From<Request> for Intent {
    fn from(request: Request) -> Self {
        Self::Review(request)
    }
}

impl Window {
    /// A game that has been reviewed last is not gone over again.
    pub(in crate::window) fn review(&mut self, game: Arc<Game>) {
        if self.study.as_ref().is_none_or(|study| study.game != game) {
            let flipped = self.tab == Tab::Play && crate::window::play::bottom_side(self.console.snapshot()).is_black();
            self.study = Some(Study::start(&self.ctx, game, flipped));
        }
        self.tab = Tab::Review;
    }

    pub(in crate::window) fn follow_in_review(&mut self, request: Request) {
        let Some(study) = &mut self.study else { return };
        match request {
            Request::Stop => study.reviewing.iter().for_each(Background::stop),
            Request::Restart => *study = Study::start(&self.ctx, Arc::clone(&study.game), study.flipped),
            Request::LookAt(plies) => study.replay.look_at(plies),
            Request::Click(square) => study.click(square),
            Request::Try(chess_move) => study.replay.play(chess_move),
            Request::SwitchLive => study.live = study.live.is_none().then(Live::default),
        }
    }

    /// Performs an action that has a meaning of its own in this tab. Returns whether it had one.
    pub(in crate::window) fn perform_in_review(&mut self, action: Action) -> bool {
        let Some(study) = &mut self.study else { return false };
        match action {
            Action::Look(step) => study.replay.step(step),
            Action::Browse(Browse::Alternative) => study.replay.take_alternative(),
            Action::Browse(browse @ (Browse::Previous | Browse::Next)) => study.go_to_fault(browse == Browse::Next),
            Action::Flip => study.flipped ^= true,
            Action::Review => {}
            Action::PlayFromHere => {
                let game = study.second_try();
                self.follow(Command::Load(Arc::new(game), None));
            }
            _ => return false,
        }
        true
    }
}

impl Study {
    /// The game with all that the review and its reader have added.
    pub(in crate::window) fn annotated(&self, text: &Text) -> Game {
        let mut game = Game::clone(self.replay.game());
        self.review.annotate(&mut game, text.notation(), |slip, better| text.fault(slip, better));
        game
    }

    fn go_to_fault(&mut self, forward: bool) {
        let here = self.replay.plies_shared();
        let mut places = self.review.faults(&self.game).map(|fault| fault.plies + 1).collect::<Vec<_>>().into_iter();
        let place = if forward { places.find(|&plies| plies > here) } else { places.rfind(|&plies| plies < here) };
        place.into_iter().for_each(|plies| self.replay.look_at(plies));
    }

    /// A casual game up to the position in sight, or up to just before it where a fault led there.
    fn second_try(&self) -> Game {
        let mut game =
            Game::new(Rules { variant: self.game.rules().variant, ..Rules::default() }, self.game.start().clone());
        let line = self.replay.line();
        line[..line.len() - usize::from(self.fault().is_some())].iter().for_each(|&ply| game.play(ply));
        game
    }
}
