//! From single switches and lamps that failed to the wire that explains them.

use std::collections::{BTreeMap, BTreeSet};

use enterprise_proto::{CaseSquare, Lamp, Switch};

/// A fault of the board, in its printed names. Ranks and files count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Stuck(Switch),
    DeadRank(u8),
    DeadFile(u8),
    SwappedRanks(u8, u8),
    SwappedFiles(u8, u8),
    DeadSwitch(Switch),
    Miswired { pressed: Switch, came_as: Switch },
    DarkLamp(Lamp),
    WrongLamp { wanted: Lamp, lit: Lamp },
}

/// What each pressed switch came as.
type Presses = BTreeMap<Switch, Option<Switch>>;

#[derive(Clone, Copy)]
enum Axis {
    Rank,
    File,
}

impl Axis {
    fn line_of(self, switch: Switch) -> Option<u8> {
        match (switch, self) {
            (Switch::Square(square), Self::Rank) => Some(square.rank()),
            (Switch::Square(square), Self::File) => Some(square.file()),
            (Switch::Key(_), _) => None,
        }
    }

    fn squares(self, line: u8) -> impl Iterator<Item = Switch> {
        CaseSquare::all().map(Switch::Square).filter(move |&square| self.line_of(square) == Some(line))
    }

    /// The one line on which all of this line's presses came, if there is one.
    fn destination(self, line: u8, presses: &Presses) -> Option<u8> {
        let mut lines = self.squares(line).filter_map(|square| *presses.get(&square)?).map(|came| self.line_of(came));
        let first = lines.next()?;
        lines.all(|other| other == first).then_some(first?)
    }
}

pub(super) fn diagnose(presses: Presses, stuck: &BTreeSet<Switch>, sightings: &[(Lamp, Option<Lamp>)]) -> Vec<Finding> {
    let mut findings: Vec<_> = stuck.iter().copied().map(Finding::Stuck).collect();
    let mut explained = stuck.clone();
    for (axis, line) in [Axis::Rank, Axis::File].into_iter().flat_map(|axis| (0..8).map(move |line| (axis, line))) {
        let partner = axis.destination(line, &presses).filter(|&other| other > line);
        if axis.squares(line).all(|square| presses.get(&square) == Some(&None)) {
            explained.extend(axis.squares(line));
            findings.push(match axis {
                Axis::Rank => Finding::DeadRank(line),
                Axis::File => Finding::DeadFile(line),
            });
        } else if let Some(other) = partner.filter(|&other| axis.destination(other, &presses) == Some(line)) {
            let both = axis.squares(line).chain(axis.squares(other));
            explained.extend(both.filter(|square| presses.get(square) != Some(&None)));
            findings.push(match axis {
                Axis::Rank => Finding::SwappedRanks(line, other),
                Axis::File => Finding::SwappedFiles(line, other),
            });
        }
    }

    let singles = presses.into_iter().filter(|&(pressed, came)| came != Some(pressed) && !explained.contains(&pressed));
    findings.extend(singles.map(|(pressed, came)| {
        came.map_or(Finding::DeadSwitch(pressed), |came_as| Finding::Miswired { pressed, came_as })
    }));
    let lamps = sightings.iter().filter(|&&(wanted, lit)| lit != Some(wanted));
    findings.extend(
        lamps.map(|&(wanted, lit)| lit.map_or(Finding::DarkLamp(wanted), |lit| Finding::WrongLamp { wanted, lit })),
    );
    findings
}
