//! What `solve` finds out about one position, and how it says so.

use enterprise_engine::{
    files::{Posed, Stated},
    game::{Ply, fen},
    mate::{Problem, Solution, Solver},
    search::Meter,
};
use serde::Serialize;
use shakmaty::Position;

use crate::text::Text;

pub(super) struct Answer<'a> {
    posed: &'a Posed,
    found: Found,
}

enum Found {
    Attack(Solution),
    /// The side to move is mated in so many moves.
    Loss(u8),
    /// It is not mated as soon as its file says, and this is what it can do itself.
    Escape(Solution),
}

/// How the length that a file states has fared.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Check {
    Confirmed,
    Refuted,
    /// It lies beyond the limit of moves or of time.
    Unsettled,
}

#[derive(Serialize)]
struct Json {
    fen: String,
    mate: Option<u8>,
    keys: Vec<String>,
    proved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    mated: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stated: Option<Check>,
}

impl<'a> Answer<'a> {
    pub(super) fn find(
        posed: &'a Posed,
        problem: Problem<'_>,
        solver: &mut Solver,
        meter: &Meter<'_>,
        progress: impl FnMut(&Solution),
    ) -> Self {
        let limit = match posed.stated {
            Some(Stated::IsMated(moves)) => u8::try_from(moves).ok().filter(|&moves| moves <= problem.max_moves),
            _ => None,
        };
        let defence = limit.and_then(|moves| solver.defend(problem.position, moves, meter).ok());
        let found = match defence.map(|defence| defence.and_then(|defence| defence.mated_in)) {
            Some(Some(moves)) => Found::Loss(moves),
            Some(None) => Found::Escape(solver.solve(problem, meter, progress)),
            None => Found::Attack(solver.solve(problem, meter, progress)),
        };
        Self { posed, found }
    }

    pub(super) fn check(&self) -> Option<Check> {
        let settled = |is_right| if is_right { Check::Confirmed } else { Check::Refuted };
        let stated = self.posed.stated?;
        Some(match &self.found {
            Found::Loss(moves) => settled(stated == Stated::IsMated((*moves).into())),
            Found::Escape(_) => Check::Refuted,
            Found::Attack(solution) => match (solution.moves(), stated) {
                (Some(moves), _) => settled(stated == Stated::Mates(moves.into())),
                (None, Stated::Mates(moves)) if moves <= solution.ruled_out.into() => Check::Refuted,
                (None, _) => Check::Unsettled,
            },
        })
    }

    pub(super) fn complaint(&self, number: usize, text: &Text) -> Option<String> {
        let (id, moves) = match self.posed.stated.filter(|_| self.check() == Some(Check::Refuted))? {
            Stated::Mates(moves) => ("solve-stated-mate", moves),
            Stated::IsMated(moves) => ("solve-stated-loss", moves),
        };
        Some(
            text.format(
                id,
                &[("number", number.into()), ("moves", moves.into()), ("found", self.verdict(text).into())],
            ),
        )
    }

    pub(super) fn line(&self, text: &Text) -> String {
        let position = &self.posed.position;
        let keys = self.solution().into_iter().flat_map(|solution| &solution.keys);
        let keys: String =
            keys.map(|&key| format!(" {}", text.notation().write(Ply::from(key).san(position)))).collect();
        format!("{}\t{}{keys}", fen(position), self.verdict(text))
    }

    pub(super) fn json(&self) -> serde_json::Result<String> {
        let (position, solution) = (&self.posed.position, self.solution());
        let keys = solution.into_iter().flat_map(|solution| &solution.keys);
        serde_json::to_string(&Json {
            fen: fen(position).to_string(),
            mate: solution.and_then(Solution::moves),
            keys: keys.map(|key| key.to_uci(position.castles().mode()).to_string()).collect(),
            proved: solution.is_none_or(|solution| solution.is_complete),
            mated: if let Found::Loss(moves) = self.found { Some(moves) } else { None },
            stated: self.check(),
        })
    }

    fn verdict(&self, text: &Text) -> String {
        match &self.found {
            Found::Attack(solution) | Found::Escape(solution) => text.solution(solution),
            Found::Loss(moves) => text.format("solve-mated", &[("moves", moves.into())]),
        }
    }

    fn solution(&self) -> Option<&Solution> {
        match &self.found {
            Found::Attack(solution) | Found::Escape(solution) => Some(solution),
            Found::Loss(_) => None,
        }
    }
}
