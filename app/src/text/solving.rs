//! What the mate solver has found, in words.

use enterprise_engine::{
    files::{Entry, Posed, UnreadableLength},
    mate::Solution,
};

use super::Text;

impl Text {
    /// The problem in the entry with this number, or why it holds none.
    pub fn posed(&self, entry: &Entry, number: usize) -> Result<Posed, String> {
        if let Some(fault) = &entry.fault {
            return Err(self.game_fault(fault));
        }
        Posed::by(&entry.game).map_err(|UnreadableLength(word)| {
            self.format("solve-unreadable-length", &[("number", number.into()), ("word", word.into())])
        })
    }

    /// Once the solver has stopped.
    pub fn solution(&self, solution: &Solution) -> String {
        let id = match (solution.moves(), solution.is_complete) {
            (Some(_), true) => "solve-mate",
            (Some(_), false) => "solve-mate-stopped",
            (None, true) => "solve-no-mate",
            (None, false) => "solve-stopped",
        };
        self.format(id, &[("moves", solution.moves().unwrap_or(solution.ruled_out).into())])
    }

    pub fn solving(&self, so_far: &Solution) -> String {
        let id = if so_far.keys.is_empty() { "solve-trying" } else { "solve-seeking-cooks" };
        self.format(id, &[("moves", (so_far.ruled_out + 1).into()), ("percent", ((so_far.tried * 100.0) as u8).into())])
    }
}
