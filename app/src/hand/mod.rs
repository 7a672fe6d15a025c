//! The hand: it turns what a person does with mouse and keyboard into the presses that the device wants,
//! and carries out what the device shows.
//!
//! It is a pure state machine. It knows no rules of chess: legal targets and the awaited press come from the
//! [`View`]. Whoever runs it calls [`Hand::step`] until that returns nothing, each time with the view that
//! resulted from the last [`Act`], and again by [`Hand::deadline`].

mod playing;
mod setting_up;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, time::Duration};

use enterprise_engine::{
    device::{Activity, Instruction, Mover, View},
    runtime::Message,
};
use enterprise_proto::{Contact, Key, Switch};
use shakmaty::{Piece, Role, Square};

pub(crate) use playing::Promotion;

/// How long the lamps show a square before the hand presses it.
const PACE: Duration = Duration::from_millis(300);
/// Long enough for the lamps to blink both of a hint's squares.
const HINT_TIME: Duration = Duration::from_secs(3);

/// Something that the person did. Squares are the game's.
#[derive(Clone, Debug)]
pub(crate) enum Gesture {
    /// The pointer went down on a square.
    Touch(Square),
    /// The pointer went down on a key.
    Hold(Key),
    /// The pointer went down on a piece of the set-up palette.
    Pick(Piece),
    /// The pointer came up, over this square or off the board.
    Release(Option<Square>),
    /// A key, pressed and let go.
    Tap(Key),
    /// A whole move, known to be legal.
    Play { from: Square, to: Square, promotion: Option<Role> },
    /// Empties a square of the position being entered.
    Clear(Square),
    /// Puts down whatever has been picked up.
    Cancel,
    /// Only ends what the hand is doing by itself, as every gesture does first.
    Settle,
    /// A message that must wait its turn among the presses.
    Send(Message),
}

/// Something for the console to do.
#[derive(Clone, Debug)]
pub(crate) enum Act {
    Press(Switch),
    Operate(Contact),
    Send(Message),
}

#[derive(Debug, Default)]
pub(crate) struct Hand {
    gestures: VecDeque<Gesture>,
    /// What remains to be done for the last gesture.
    acts: VecDeque<Act>,
    grip: Option<Grip>,
    promotion: Option<Promotion>,
    /// The palette's piece that a click puts on a square.
    brush: Option<Piece>,
    /// The square that the device shows, and when the hand will press it.
    errand: Option<(Square, Duration)>,
    hint: Option<HeldHint>,
}

/// What the pointer has hold of while its button is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grip {
    Square { from: Square, was_selected: bool },
    Palette(Piece),
}

/// The HINT key is down.
#[derive(Clone, Copy, Debug)]
struct HeldHint {
    by_pointer: bool,
    /// Set once the hint is showing.
    until: Option<Duration>,
}

impl Hand {
    pub(crate) fn feel(&mut self, gesture: Gesture) {
        self.gestures.push_back(gesture);
    }

    /// The next thing to do, if anything is due.
    pub(crate) fn step(&mut self, view: &View, now: Duration) -> Option<Act> {
        loop {
            if let Some(act) = self.acts.pop_front() {
                return Some(act);
            }
            self.drop_what_is_gone(view);
            if let Some(act) = self.let_go_of_hint(view, now).or_else(|| self.carry_out(view, now)) {
                return Some(act);
            }
            let gesture = self.gestures.pop_front()?;
            self.follow(gesture, view);
        }
    }

    /// When [`Self::step`] next has something to do with no gesture and no new view.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let hint = self.hint.filter(|hint| !hint.by_pointer).and_then(|hint| hint.until);
        self.errand.map(|(_, due)| due).into_iter().chain(hint).min()
    }

    pub(crate) fn grip(&self) -> Option<Grip> {
        self.grip
    }

    pub(crate) fn promotion(&self) -> Option<Promotion> {
        self.promotion
    }

    pub(crate) fn brush(&self) -> Option<Piece> {
        self.brush
    }

    pub(crate) fn holds_hint(&self) -> bool {
        self.hint.is_some()
    }

    pub(crate) fn is_carrying_out(&self) -> bool {
        self.errand.is_some()
    }

    fn follow(&mut self, gesture: Gesture, view: &View) {
        match gesture {
            Gesture::Hold(key) => self.press_key(key, true, view),
            Gesture::Tap(key) => self.press_key(key, false, view),
            Gesture::Send(message) => self.acts.push_back(Act::Send(message)),
            Gesture::Release(_) if self.grip.is_none() => {
                if let Some(hint) = &mut self.hint {
                    hint.by_pointer = false;
                }
            }
            gesture => match &view.activity {
                Activity::Entering { selected, offers } => self.play(&gesture, view, *selected, offers),
                Activity::SettingUp { .. } => self.set_up(&gesture, view),
                Activity::Asleep
                | Activity::Thinking
                | Activity::Guiding { .. }
                | Activity::Arranging { .. }
                | Activity::Drafting { .. } => {
                    if let Gesture::Touch(square) = gesture {
                        self.errand = None;
                        self.press(square, view);
                    }
                }
            },
        }
    }

    fn press(&mut self, square: Square, view: &View) {
        self.acts.push_back(Act::Press(view.orientation.to_case(square).into()));
    }

    fn press_key(&mut self, key: Key, by_pointer: bool, view: &View) {
        self.brush = None;
        if key == Key::Hint {
            self.hint = Some(HeldHint { by_pointer, until: None });
            self.acts.push_back(Act::Operate(Contact::Down(key.into())));
        } else if !self.promote_by_key(key, view) {
            self.acts.push_back(Act::Press(key.into()));
        }
    }

    /// A physical board or a command can change the device under the hand.
    fn drop_what_is_gone(&mut self, view: &View) {
        let selected = match view.activity {
            Activity::SettingUp { .. } => return self.promotion = None,
            Activity::Entering { selected, .. } => selected,
            _ => None,
        };
        self.brush = None;
        self.promotion.take_if(|promotion| Some(promotion.from) != selected);
        self.grip.take_if(|grip| !matches!(*grip, Grip::Square { from, .. } if Some(from) == selected));
    }

    /// One click shows a whole hint: the key stays down until it has been seen, or something else is done.
    fn let_go_of_hint(&mut self, view: &View, now: Duration) -> Option<Act> {
        let hint = self.hint.as_mut()?;
        let seen = match view.prompt.instruction {
            Instruction::LookingForHint => false,
            Instruction::Hint { .. } => now >= *hint.until.get_or_insert(now + HINT_TIME),
            _ => true,
        };
        let done = seen && !hint.by_pointer || self.is_interrupted();
        self.hint.take_if(|_| done).map(|_| Act::Operate(Contact::Up(Key::Hint.into())))
    }

    /// Presses the awaited square when its time has come, or at once for a person who has moved on.
    fn carry_out(&mut self, view: &View, now: Duration) -> Option<Act> {
        let (&Activity::Guiding { awaited }, Mover::Window) = (&view.activity, view.settings.mover) else {
            self.errand = None;
            return None;
        };
        self.errand.take_if(|&mut (square, _)| square != awaited);
        let (_, due) = *self.errand.get_or_insert((awaited, now + PACE));
        let pressed_by_person = matches!(self.gestures.front(), Some(&Gesture::Touch(square)) if square == awaited);
        if pressed_by_person || now < due && !self.is_interrupted() {
            return None;
        }
        self.errand = None;
        Some(Act::Press(view.orientation.to_case(awaited).into()))
    }

    fn is_interrupted(&self) -> bool {
        self.gestures.front().is_some_and(|gesture| !matches!(gesture, Gesture::Release(_)))
    }
}
