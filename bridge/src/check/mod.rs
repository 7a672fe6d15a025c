//! The board check: a state machine that asks for every switch and lamp in turn.

mod diagnosis;

use std::collections::BTreeSet;

use enterprise_proto::{CaseSquare, Contact, Lamp, LampSet, Lamps, Switch};

pub use diagnosis::Finding;

use crate::{Fitted, Profile, Wiring};

/// Pressed first, as two neighbouring corners tell all eight wirings apart.
const CORNERS: [CaseSquare; 2] = [CaseSquare::from_index(0), CaseSquare::from_index(7)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which keys and lamps does the board have?
    Fitted,
    /// Press this. If another switch came instead, it has to come again before it counts as a fault and not a slip.
    Press {
        switch: Switch,
        came_as: Option<Switch>,
    },
    /// Is this lamp lit? Any press says yes.
    Lit(Lamp),
    Done,
}

/// What the builder says, apart from pressing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Fitted(Fitted),
    /// The switch does not respond, or no lamp is lit.
    Nothing,
    /// This lamp is lit, whether or not it is the one asked for.
    Lit(Lamp),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    profile: Profile,
    /// Each printed switch that was asked for, with what the board reported.
    presses: Vec<(Switch, Option<Switch>)>,
    /// Each lamp that the board was told to light, with the printed one that lit.
    sightings: Vec<(Lamp, Option<Lamp>)>,
    // These three name switches as the board reports them.
    doubted: Option<Switch>,
    /// In the order of closing.
    closed: Vec<Switch>,
    stuck: BTreeSet<Switch>,
}

impl Check {
    /// A profile that knows what is fitted skips that question.
    pub fn new(profile: Profile) -> Self {
        Self { profile, presses: vec![], sightings: vec![], doubted: None, closed: vec![], stuck: BTreeSet::new() }
    }

    pub fn question(&self) -> Question {
        let Some(fitted) = self.profile.fitted else { return Question::Fitted };
        if let Some(switch) = switches(fitted).nth(self.presses.len()) {
            return Question::Press { switch, came_as: self.doubted.map(|wired| self.profile.squares.switch(wired)) };
        }
        fitted.lamps().nth(self.sightings.len()).map_or(Question::Done, Question::Lit)
    }

    /// How many questions have been answered, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let fitted = self.profile.fitted.unwrap_or_else(Fitted::everything);
        (self.presses.len() + self.sightings.len(), switches(fitted).count() + fitted.lamps().count())
    }

    /// What is known of the board so far.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// The printed switches that are closed now.
    pub fn closed(&self) -> impl Iterator<Item = Switch> {
        self.closed.iter().chain(&self.stuck).map(|&wired| self.profile.squares.switch(wired))
    }

    /// Whether this printed switch worked, if it has been asked for.
    pub fn worked(&self, switch: Switch) -> Option<bool> {
        let &(_, came) = self.presses.iter().find(|&&(asked, _)| asked == switch)?;
        Some(came.map(|wired| self.profile.squares.switch(wired)) == Some(switch))
    }

    /// What to send to the board.
    pub fn lamps(&self) -> Lamps {
        let steady = match self.question() {
            // Until the corners are known, the lamps could point anywhere.
            Question::Press { switch: Switch::Square(square), .. } if !CORNERS.contains(&square) => square.into(),
            Question::Lit(lamp) => lamp.into(),
            _ => LampSet::EMPTY,
        };
        self.profile.lamps.to_wire(Lamps { steady, ..Lamps::OFF })
    }

    /// Takes a contact as the board reports it.
    pub fn contact(&mut self, contact: Contact) {
        let wired = match contact {
            Contact::Down(wired) => wired,
            Contact::Up(wired) => {
                self.closed.retain(|&closed| closed != wired);
                self.stuck.remove(&wired);
                return;
            }
        };
        self.closed.push(wired);
        match self.question() {
            Question::Press { switch, .. } if self.is_plausible(switch, wired) || self.doubted == Some(wired) => {
                self.record_press(switch, Some(wired));
            }
            Question::Press { .. } => self.doubted = Some(wired),
            Question::Lit(lamp) => self.reply(Reply::Lit(lamp)),
            Question::Fitted | Question::Done => {}
        }
    }

    /// The board says that this switch has long been closed.
    pub fn stuck(&mut self, wired: Switch) {
        self.stuck.insert(wired);
    }

    /// A reply that does not fit the question is ignored.
    pub fn reply(&mut self, reply: Reply) {
        match (self.question(), reply) {
            (Question::Fitted, Reply::Fitted(fitted)) => self.profile.fitted = Some(fitted),
            (Question::Press { switch, .. }, Reply::Nothing) => self.record_press(switch, None),
            (Question::Lit(_), Reply::Nothing) => self.record_sighting(None),
            (Question::Lit(_), Reply::Lit(lamp)) => self.record_sighting(Some(lamp)),
            _ => {}
        }
    }

    /// The faults, once the check is done.
    pub fn findings(&self) -> Vec<Finding> {
        let Profile { squares, lamps, .. } = self.profile;
        // The latest press may simply not have been let go yet.
        let never_opened = self.closed.iter().rev().skip(1);
        let stuck = never_opened.chain(&self.stuck).map(|&wired| squares.switch(wired)).collect();
        let presses = self.presses.iter().map(|&(asked, came)| (asked, came.map(|wired| squares.switch(wired))));
        let sightings = self.sightings.iter().map(|&(wired, seen)| (lamps.lamp(wired), seen));
        diagnosis::diagnose(presses.collect(), &stuck, &sightings.collect::<Vec<_>>())
    }

    fn is_plausible(&self, asked: Switch, wired: Switch) -> bool {
        let fits = |wiring: Wiring| wiring.switch(wired) == asked;
        if self.presses.len() < CORNERS.len() {
            Wiring::all().any(|wiring| fits(wiring) && self.misfits(wiring) == 0)
        } else {
            fits(self.profile.squares)
        }
    }

    fn misfits(&self, wiring: Wiring) -> usize {
        self.presses.iter().filter(|&&(asked, came)| came.is_some_and(|wired| wiring.switch(wired) != asked)).count()
    }

    fn record_press(&mut self, asked: Switch, came: Option<Switch>) {
        self.doubted = None;
        self.presses.push((asked, came));
        // The whole board can overrule the corners, whose own wires may be swapped.
        if [CORNERS.len(), CaseSquare::all().count()].contains(&self.presses.len()) {
            let best = best_fit(self.profile.squares, |wiring| self.misfits(wiring));
            if best != self.profile.squares {
                self.profile = Profile { squares: best, lamps: best, ..self.profile };
            }
        }
    }

    fn record_sighting(&mut self, seen: Option<Lamp>) {
        self.sightings.extend(self.lamps().steady.iter().map(|wired| (wired, seen)));
        // The lamps may have wires of their own.
        if self.question() == Question::Done {
            self.profile.lamps = best_fit(self.profile.lamps, |wiring| {
                self.sightings
                    .iter()
                    .filter(|&&(wired, seen)| seen.is_some_and(|seen| wiring.lamp(wired) != seen))
                    .count()
            });
        }
    }
}

fn switches(fitted: Fitted) -> impl Iterator<Item = Switch> {
    let squares = CORNERS.into_iter().chain(CaseSquare::all().filter(|square| !CORNERS.contains(square)));
    squares.map(Switch::Square).chain(fitted.keys().map(Switch::Key))
}

/// The present wiring wins a tie.
fn best_fit(present: Wiring, misfits: impl Fn(Wiring) -> usize) -> Wiring {
    Wiring::all().fold(present, |best, wiring| if misfits(wiring) < misfits(best) { wiring } else { best })
}
