//! The lessons of `assets/lessons.ron`. Their words are the app's business.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, de};
use shakmaty::{Chess, Role, Square};

use crate::game::position_from_fen;

static COURSE: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../assets/lessons.ron")).expect("the lessons are well formed")
});

/// In the order in which they are taught.
pub fn course() -> &'static [Lesson] {
    &COURSE
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub chapter: String,
    /// Names its texts, and marks it as finished in the stored state.
    pub id: String,
    /// The piece that stands for it in the list.
    #[serde(deserialize_with = "role")]
    pub emblem: Role,
    pub steps: Vec<Step>,
}

/// A position, and what is to happen in it.
#[derive(Debug, Deserialize)]
pub struct Step(#[serde(deserialize_with = "position")] pub Chess, pub Vec<Task>);

#[derive(Debug, Deserialize)]
pub enum Task {
    /// The learner finds this square. The device does not hear of it.
    Find(#[serde(deserialize_with = "parsed")] Square),
    /// Likewise any piece of this kind.
    Spot(#[serde(deserialize_with = "role")] Role),
    /// The learner plays one of these moves, which have spaces between them.
    Play(String),
    /// The learner plays any move of the piece on this square.
    MovePiece(#[serde(deserialize_with = "parsed")] Square),
    /// The learner tries this illegal move, and is told why it is.
    Try(#[serde(deserialize_with = "parsed")] Square, #[serde(deserialize_with = "parsed")] Square),
    /// The learner works this square or key of the device.
    Press(#[serde(deserialize_with = "parsed")] enterprise_proto::Switch),
    /// The learner makes the five choices of the Zurich draft.
    Draft,
    /// The device shows this move as the computer's.
    Reply(String),
}

/// A step of a lesson, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub lesson: usize,
    pub step: usize,
}

impl Place {
    pub fn lesson(self) -> &'static Lesson {
        &course()[self.lesson]
    }

    pub fn step(self) -> &'static Step {
        &self.lesson().steps[self.step]
    }

    pub fn is_last_step(self) -> bool {
        self.step + 1 == self.lesson().steps.len()
    }

    /// In this lesson or the next, unless the course ends here.
    pub fn next(self) -> Option<Self> {
        if self.is_last_step() {
            (self.lesson + 1 < course().len()).then_some(Self { lesson: self.lesson + 1, step: 0 })
        } else {
            Some(Self { step: self.step + 1, ..self })
        }
    }
}

fn position<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Chess, D::Error> {
    position_from_fen(&String::deserialize(deserializer)?).map_err(de::Error::custom)
}

fn role<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Role, D::Error> {
    Role::from_char(char::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("that is no piece's letter"))
}

fn parsed<'de, D: Deserializer<'de>, T: std::str::FromStr>(deserializer: D) -> Result<T, D::Error> {
    let word = String::deserialize(deserializer)?;
    word.parse().map_err(|_| de::Error::custom(format!("{word} is no square or key")))
}
