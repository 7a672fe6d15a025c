//! Who comes up from below to be paired with the players on the highest score.

use itertools::Itertools;

use super::field::{Contender, is_pairable, left_over, without};

/// Both lists are by rank, and together they must be pairable.
pub(super) fn choose<'a>(residents: &[&'a Contender], lower: &[&'a Contender]) -> Vec<&'a Contender> {
    let groups: Vec<_> = lower.chunk_by(|one, other| one.score == other.score).collect();
    let search = Search { residents, lower, groups: &groups };
    let mut sizes = (left_over(residents).len()..=lower.len()).step_by(2);
    sizes
        .find_map(|size| search.with_highest_scores(&mut vec![0; groups.len()], groups.len(), size))
        .expect("the whole field is pairable")
}

struct Search<'s, 'a> {
    residents: &'s [&'a Contender],
    lower: &'s [&'a Contender],
    /// `lower` by score.
    groups: &'s [&'s [&'a Contender]],
}

impl<'a> Search<'_, 'a> {
    /// Shares `size` places among the first `open` groups, with as few as possible from the lowest.
    fn with_highest_scores(&self, shares: &mut [usize], open: usize, size: usize) -> Option<Vec<&'a Contender>> {
        let Some(lowest) = open.checked_sub(1) else { return self.best_with(shares) };
        let room_above: usize = self.groups[..lowest].iter().map(|group| group.len()).sum();
        (size.saturating_sub(room_above)..=size.min(self.groups[lowest].len())).find_map(|share| {
            shares[lowest] = share;
            self.with_highest_scores(shares, lowest, size - share)
        })
    }

    /// The best set with so many from each group. They come in the order of their start numbers, so the first wins a tie.
    fn best_with(&self, shares: &[usize]) -> Option<Vec<&'a Contender>> {
        let drawn_from = || self.groups.iter().zip(shares).filter(|&(_, &share)| share > 0);
        let settled = |group: &[&Contender]| group.iter().filter(|player| !player.is_floater).count();
        let ideal = (false, drawn_from().map(|(group, share)| share.saturating_sub(settled(group))).sum());

        let mut best: Option<((bool, usize), Vec<_>)> = None;
        for set in
            drawn_from().map(|(group, &share)| group.iter().copied().combinations(share)).multi_cartesian_product()
        {
            let set = set.concat();
            let floaters = set.iter().filter(|player| player.is_floater).count();
            let beats_best = |flaws| best.as_ref().is_none_or(|(best, _)| flaws < *best);
            if beats_best((false, floaters)) && is_pairable(&[self.residents, &set].concat()) {
                let rest = without(self.lower, &set);
                if is_pairable(&rest) {
                    let flaws = (!self.spares_next_group(&rest), floaters);
                    if flaws == ideal {
                        return Some(set);
                    } else if beats_best(flaws) {
                        best = Some((flaws, set));
                    }
                }
            }
        }
        best.map(|(_, set)| set)
    }

    /// Whether what is left of the group directly below needs nobody from further down, or one if it is odd.
    fn spares_next_group(&self, rest: &[&Contender]) -> bool {
        let (next, below) = rest.split_at(rest.partition_point(|player| player.score == self.lower[0].score));
        if next.len().is_multiple_of(2) {
            is_pairable(next) && is_pairable(below)
        } else {
            below.iter().any(|&one| is_pairable(&[next, &[one]].concat()) && is_pairable(&without(below, &[one])))
        }
    }
}
