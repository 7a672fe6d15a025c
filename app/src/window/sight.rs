//! What the tab in sight makes of the window's actions.

use super::{
    action::{Action, Browse, Step},
    games::Browsing,
    tournament::Steps,
};

#[derive(Clone, Copy)]
pub(super) enum Sight {
    Board,
    /// The tab has no game to work on.
    NoGame,
    Games(Browsing),
    Desk(Steps),
    /// A diagram with moves to step through.
    Moves(Stepping),
}

/// Which ways there are from the position that a diagram shows.
#[derive(Clone, Copy, Default)]
pub(super) struct Stepping {
    pub back: bool,
    pub forward: bool,
    pub to_last: bool,
}

impl Sight {
    /// Nothing, if the action means here what it means on the board.
    pub(super) const fn allows(self, action: Action) -> Option<bool> {
        match self {
            Self::Board => None,
            Self::NoGame => match action {
                Action::Look(_) | Action::PlayFromHere | Action::Undo => Some(false),
                Action::OfferDraw | Action::ClaimDraw | Action::Resign => Some(false),
                _ => None,
            },
            Self::Games(browsing) => browsing.allows(action),
            Self::Desk(steps) => steps.allows(action),
            Self::Moves(stepping) => stepping.allows(action),
        }
    }
}

impl Stepping {
    pub(super) const fn allows(self, action: Action) -> Option<bool> {
        match action {
            Action::Look(Step::First | Step::Back) => Some(self.back),
            Action::Look(Step::Forward) => Some(self.forward),
            Action::Look(Step::Last) => Some(self.to_last),
            Action::PlayFromHere
            | Action::Pose
            | Action::Browse(Browse::Previous | Browse::Next | Browse::Alternative) => Some(true),
            Action::Undo => Some(false),
            _ => None,
        }
    }
}
