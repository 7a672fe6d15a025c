//! What the coming and going of a real board means for the game.

use super::{Device, Link, Mode, Mover, Power, Remark, entering::Entering};

impl Device {
    pub(super) fn note_link(&mut self, link: Link) {
        match link {
            Link::Attached => {
                self.has_board = true;
                self.settings.mover = Mover::Player;
                self.resume_clock_if_thinking();
            }
            // The player stays the mover, or the screen would run ahead of the real pieces.
            Link::Detached => {
                self.has_board = false;
                self.pause_clock();
            }
            Link::PressMayBeLost if self.power == Power::On && self.is_in_mid_play() => {
                self.remark = Some(Remark::PressMayBeLost);
            }
            Link::PressMayBeLost => {}
        }
    }

    fn is_in_mid_play(&self) -> bool {
        match self.mode {
            Mode::Entering(Entering { selection: None, .. }) => self.game().plies() > 0 && !self.game().is_over(),
            _ => true,
        }
    }
}
