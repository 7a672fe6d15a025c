//! The words of the lessons.

use enterprise_engine::device::lesson::Place;

use super::Text;

pub struct StepWords {
    pub explanation: String,
    pub task: String,
    /// Shown once the task is done.
    pub outcome: String,
}

impl Text {
    pub fn lesson_step(&self, place: Place) -> StepWords {
        let id = format!("lesson-{}-{}", place.lesson().id, place.step + 1);
        let part = |attribute| self.try_format(&id, Some(attribute), &[]).unwrap_or_default();
        StepWords { explanation: self.get(&id), task: part("task"), outcome: part("done") }
    }
}
