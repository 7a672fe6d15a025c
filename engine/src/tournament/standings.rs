//! The table, with its tie-breaks.

use std::collections::{HashMap, HashSet};

use super::{Attendance, Event, PlayerId, Points, System, Title};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    BuchholzCut1,
    Buchholz,
    SonnebornBerger,
    DirectEncounter,
    Wins,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing<'a> {
    /// Players who cannot be separated share one.
    pub rank: usize,
    pub player: PlayerId,
    pub start_number: usize,
    pub points: Points,
    /// In the order of [`Event::tie_breaks`]. Each is a multiple of a quarter, and so exact.
    pub tie_breaks: Vec<f64>,
    pub rounds: Vec<Attendance<'a>>,
}

/// One round as the tie-breaks see it.
struct Encounter {
    opponents_score: Points,
    own_points: Points,
    /// Missed by one's own absence or forfeit.
    is_own_fault: bool,
}

impl Event {
    pub fn tie_breaks(&self) -> &'static [TieBreak] {
        use TieBreak::{Buchholz, BuchholzCut1, DirectEncounter, SonnebornBerger, Wins};
        match self.system() {
            System::Swiss => &[BuchholzCut1, Buchholz, SonnebornBerger, DirectEncounter],
            System::RoundRobin => &[DirectEncounter, SonnebornBerger, Wins],
        }
    }

    /// The best first. Once the rounds are over, tie-breaks do not decide first place.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let mut table = self.table_by_points();
        let opponents_scores: HashMap<_, _> =
            table.iter().map(|row| (row.player, self.score_as_opponent(row))).collect();
        for &tie_break in self.tie_breaks() {
            for tied in table.chunk_by_mut(is_tied) {
                let encounters = direct_encounters(tied);
                for row in &mut *tied {
                    let direct = encounters.get(&row.player).copied().unwrap_or_default();
                    row.tie_breaks.push(value(tie_break, row, &self.encounters(row, &opponents_scores), direct));
                }
                tied.sort_by(|one, other| {
                    other.tie_breaks.partial_cmp(&one.tie_breaks).expect("tie-breaks are numbers")
                });
            }
        }

        let sharing_first = match self.title() {
            Title::Open => 0,
            Title::Won(winner) => {
                table.sort_by_key(|row| row.player != winner);
                1
            }
            Title::Tied(_) | Title::InPlayOff => self.leaders().len(),
        };
        let (first, rest) = table.split_at_mut(sharing_first);
        let mut rank = 1;
        for tied in [first].into_iter().chain(rest.chunk_by_mut(is_tied)) {
            tied.iter_mut().for_each(|row| row.rank = rank);
            rank += tied.len();
        }
        table
    }

    /// By points, then by start number, with neither ranks nor tie-breaks.
    pub(super) fn table_by_points(&self) -> Vec<Standing<'_>> {
        let mut histories = self.histories();
        let rows = (1..).zip(self.seeding()).map(|(start_number, player)| {
            let rounds = histories.remove(&player.id).unwrap_or_default();
            let points = rounds.iter().map(|attendance| attendance.points(player.id)).sum();
            Standing { rank: 0, player: player.id, start_number, points, tie_breaks: Vec::new(), rounds }
        });
        let mut table: Vec<_> = rows.collect();
        table.sort_by_key(|row| std::cmp::Reverse(row.points));
        table
    }

    /// In a Swiss, absences from which the player never came back count as drawn.
    fn score_as_opponent(&self, row: &Standing<'_>) -> Points {
        let trailing = row.rounds.iter().rev().take_while(|&&it| it == Attendance::Absent && self.seats.is_none());
        row.points + trailing.map(|_| Points::ONE).sum()
    }

    /// In a Swiss, an unplayed round counts as one against a dummy on one's own score, with a cap.
    fn encounters(&self, row: &Standing<'_>, scores: &HashMap<PlayerId, Points>) -> Vec<Encounter> {
        let encounter = |&attendance: &Attendance<'_>| {
            let (opponents_score, is_own_fault) = match attendance {
                Attendance::Paired(pairing) => {
                    let score = scores[&pairing.opponent(row.player)];
                    let is_dummy = pairing.is_forfeited() && self.seats.is_none();
                    (if is_dummy { score.min(row.points) } else { score }, pairing.is_forfeited_by(row.player))
                }
                _ => (row.points.min(row.rounds.iter().map(|_| Points::ONE).sum()), attendance == Attendance::Absent),
            };
            Encounter { opponents_score, own_points: attendance.points(row.player), is_own_fault }
        };
        row.rounds.iter().map(encounter).collect()
    }
}

fn is_tied(one: &Standing<'_>, other: &Standing<'_>) -> bool {
    (one.points, &one.tie_breaks) == (other.points, &other.tie_breaks)
}

fn value(tie_break: TieBreak, row: &Standing<'_>, encounters: &[Encounter], direct: Points) -> f64 {
    let buchholz = encounters.iter().map(|it| it.opponents_score).sum::<Points>().as_f64();
    match tie_break {
        TieBreak::Buchholz => buchholz,
        TieBreak::BuchholzCut1 => {
            let cut = encounters.iter().min_by_key(|it| (!it.is_own_fault, it.opponents_score));
            buchholz - cut.map_or(0.0, |it| it.opponents_score.as_f64())
        }
        TieBreak::SonnebornBerger => {
            encounters.iter().fold(0.0, |sum, it| sum + it.opponents_score.as_f64() * it.own_points.as_f64())
        }
        TieBreak::DirectEncounter => direct.as_f64(),
        TieBreak::Wins => {
            let pairings = row
                .rounds
                .iter()
                .filter_map(|it| if let Attendance::Paired(pairing) = it { Some(pairing) } else { None });
            let games = pairings.flat_map(|pairing| pairing.games(row.player));
            games.filter(|&(side, result)| result.is_some_and(|result| result.points(side) == Points::ONE)).count()
                as f64
        }
    }
}

/// Each player's points against the others, if all of them have met.
fn direct_encounters(tied: &[Standing<'_>]) -> HashMap<PlayerId, Points> {
    let players: HashSet<_> = tied.iter().map(|row| row.player).collect();
    let against_the_others = |row: &Standing<'_>| {
        let played = row.rounds.iter().filter_map(|attendance| attendance.played());
        let pairings: Vec<_> = played.filter(|pairing| players.contains(&pairing.opponent(row.player))).collect();
        let met: HashSet<_> = pairings.iter().map(|pairing| pairing.opponent(row.player)).collect();
        (met.len() + 1 == players.len()).then(|| (row.player, pairings.iter().map(|it| it.points(row.player)).sum()))
    };
    tied.iter().map(against_the_others).collect::<Option<_>>().unwrap_or_default()
}
