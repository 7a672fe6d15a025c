//! Going over a game: how each position stood, which moves lost chances, and what was better.

mod evaluation;
mod searching;

use shakmaty::{Color, Move, Position};

use self::searching::PASSES;
pub use self::{
    evaluation::{Evaluation, Slip},
    searching::{Analysis, Appraisal, Finding, analyse, appraise},
};
use crate::{
    files::split_command,
    game::{Game, Notation, Ply},
};

/// The plies of a better line that go into the notes.
const LINE_PLIES: usize = 6;

/// A move that lost chances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    /// The moves played before it.
    pub plies: usize,
    pub side: Color,
    pub slip: Slip,
    /// The mover's, before and after.
    pub chances: [f32; 2],
    pub better: Move,
}

/// What is known of each position of a game, from its start on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    appraisals: Vec<Option<Appraisal>>,
    /// The nodes that the appraisals so far were worth.
    effort: u64,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        Self { appraisals: vec![None; game.plies() + 1], effort: 0 }
    }

    pub fn take_in(&mut self, Finding { plies, nodes, appraisal }: Finding) {
        self.appraisals[plies] = Some(appraisal);
        self.effort += nodes;
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.effort as f32 / (PASSES.iter().sum::<u64>() * self.appraisals.len() as u64) as f32
    }

    pub fn evaluation(&self, plies: usize) -> Option<Evaluation> {
        Some(self.appraisal(plies)?.evaluation)
    }

    /// What was wrong with the move that follows the first `plies`, if anything.
    pub fn fault(&self, game: &Game, plies: usize) -> Option<Fault> {
        let (before, after) = (self.appraisal(plies)?, self.appraisal(plies + 1)?);
        let (side, better) = (game.position_at(plies)?.turn(), *before.line.first()?);
        let chances = [before, after].map(|appraisal| appraisal.evaluation.chances(side));
        let slip = Slip::ALL.into_iter().rfind(|slip| chances[0] - chances[1] >= slip.cost())?;
        (game.moves().nth(plies)?.ply.as_move()? != better).then_some(Fault { plies, side, slip, chances, better })
    }

    pub fn faults(&self, game: &Game) -> impl Iterator<Item = Fault> {
        (0..game.plies()).filter_map(|plies| self.fault(game, plies))
    }

    /// Marks each fault and adds the better line. The game's own notes and side lines all stay.
    pub fn mark(&self, game: &mut Game) {
        let nodes: Vec<_> = game.nodes().collect();
        for Fault { plies, slip, .. } in self.faults(game).collect::<Vec<_>>() {
            let glyphs = &mut game.notes_mut(nodes[plies + 1]).glyphs;
            if !glyphs.iter().any(|glyph| (1..=6).contains(glyph)) {
                glyphs.insert(0, slip.glyph());
            }
            let line = self.appraisal(plies).into_iter().flat_map(|appraisal| &appraisal.line).take(LINE_PLIES);
            line.fold(nodes[plies], |node, &chess_move| game.record(node, chess_move.into()));
        }
    }

    /// Marks the faults, and adds each evaluation and what `words` says of each fault as comments. They take the place
    /// of those from an earlier review. `words` gets the better move as `notation` writes it.
    pub fn annotate(&self, game: &mut Game, notation: Notation, words: impl Fn(Slip, String) -> String) {
        self.mark(game);
        for (plies, node) in game.nodes().collect::<Vec<_>>().into_iter().skip(1).enumerate() {
            let before = game.position_at(plies).expect("the move was played");
            let said =
                self.fault(game, plies).map(|it| words(it.slip, notation.write(Ply::from(it.better).san(before))));
            let comment = &mut game.notes_mut(node).comment;
            let command = self.evaluation(plies + 1).and_then(Evaluation::command);
            let own = if command.is_some() { without_evaluation(comment) } else { comment.clone() };
            let said = said.filter(|said| !own.split_whitespace().collect::<Vec<_>>().join(" ").contains(said));
            let parts: Vec<_> = [command, Some(own), said].into_iter().flatten().filter(|it| !it.is_empty()).collect();
            *comment = parts.join(" ");
        }
    }

    fn appraisal(&self, plies: usize) -> Option<&Appraisal> {
        self.appraisals.get(plies)?.as_ref()
    }
}

fn without_evaluation(comment: &str) -> String {
    match split_command(comment, "[%eval ") {
        Some((before, _, after)) => format!("{before}{}", after.trim_start()).trim().to_owned(),
        None => comment.to_owned(),
    }
}
