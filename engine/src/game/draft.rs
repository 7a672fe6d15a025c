//! The Zurich draft, in which the two players choose the first rank piece by piece.

use shakmaty::{Board, Color, File, Role};

use super::{BackRank, back_rank::board_with};

/// Who places what. The first bishop is the dark-squared one.
const STEPS: [(Color, Role); 5] = [
    (Color::Black, Role::Bishop),
    (Color::White, Role::Bishop),
    (Color::White, Role::Queen),
    (Color::Black, Role::Knight),
    (Color::Black, Role::Knight),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    chosen: Vec<File>,
}

impl Draft {
    /// Who chooses now, and for which piece; none once all five are placed.
    pub fn turn(&self) -> Option<(Color, Role)> {
        STEPS.get(self.chosen.len()).copied()
    }

    /// The files that may be chosen now.
    pub fn choices(&self) -> impl Iterator<Item = File> {
        let step = self.chosen.len();
        self.free().filter(move |&file| match step {
            0 | 1 => usize::from(file) % 2 == step,
            _ => step < STEPS.len(),
        })
    }

    /// Returns whether that file could be chosen.
    pub fn choose(&mut self, file: File) -> bool {
        let is_allowed = self.choices().any(|choice| choice == file);
        self.chosen.extend(is_allowed.then_some(file));
        is_allowed
    }

    /// Undoes the last choice, and says whose it was.
    pub fn undo(&mut self) -> Option<Color> {
        self.chosen.pop().and(self.turn()).map(|(chooser, _)| chooser)
    }

    pub fn chosen(&self) -> &[File] {
        &self.chosen
    }

    /// The pawns, and the pieces placed so far.
    pub fn board(&self) -> Board {
        board_with(self.placed())
    }

    /// The finished rank: rook, king and rook fill what is left.
    pub fn result(&self) -> Option<BackRank> {
        let mut roles = [Role::Rook; 8];
        for (file, role) in self.placed().chain(self.free().nth(1).map(|file| (file, Role::King))) {
            roles[usize::from(file)] = role;
        }
        self.turn().is_none().then_some(BackRank(roles))
    }

    fn placed(&self) -> impl Iterator<Item = (File, Role)> {
        self.chosen.iter().zip(STEPS).map(|(&file, (_, role))| (file, role))
    }

    fn free(&self) -> impl Iterator<Item = File> {
        File::ALL.into_iter().filter(|file| !self.chosen.contains(file))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::Notation;

    fn outcomes(draft: &Draft) -> Vec<BackRank> {
        let after = |file| {
            let mut next = draft.clone();
            assert!(next.choose(file));
            outcomes(&next)
        };
        draft.result().into_iter().chain(draft.choices().flat_map(after)).collect()
    }

    #[test]
    fn reaches_exactly_the_960_positions() {
        let reached: HashSet<_> = outcomes(&Draft::default()).into_iter().collect();
        assert_eq!(reached.len(), 960);
        // Reading the letters checks the rules without the draft's help.
        assert!(reached.iter().all(|&rank| rank.letters(Notation::English).parse() == Ok(rank)));
    }
}
