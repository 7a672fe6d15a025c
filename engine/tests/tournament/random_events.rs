//! Random Swiss events with absences, withdrawals, late entries, forfeits and missing results.

use enterprise_engine::tournament::{
    CannotPair, Change, Draw, Format, GameRef, GameResult, Leg, Objection, PairingRef, Points, SitOut, Stage,
};
use fastrand::Rng;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    desk::{Desk, entry},
    rules,
};

fn upheavals(desk: &Desk, round: usize, rng: &mut Rng) -> Change {
    let mut changes = Vec::new();
    for player in desk.event().seeding().into_iter().map(|player| player.id) {
        match rng.u8(..40) {
            0 => changes.push(Change::SetWithdrawn { player, withdrawn: true }),
            1..5 => changes.push(Change::SetAbsent { player, round, absent: true }),
            _ => {}
        }
    }
    if rng.u8(..10) == 0 {
        changes.push(Change::Enter(vec![entry(100 + round)]));
    }
    Change::Together(changes)
}

/// With the points that they hand out.
fn outcomes(round: usize, draw: &Draw, rng: &mut Rng) -> (Change, Points) {
    use GameResult::{BlackForfeits, BlackWins, BothForfeit, BothLose, WhiteForfeits, WhiteWins};
    let (mut changes, mut handed_out) = (Vec::new(), Points::ZERO);
    for &players in &draw.pairs {
        let played = [WhiteWins, GameResult::Draw, BlackWins];
        let results = match rng.u8(..20) {
            0 => [WhiteForfeits, BlackForfeits],
            1 => [BlackForfeits, WhiteForfeits],
            2 => continue,
            3 => [0; 2].map(|_| rng.choice(GameResult::ALL).unwrap()),
            _ => [0; 2].map(|_| rng.choice(played).unwrap()),
        };
        for (leg, result) in [Leg::First, Leg::Second].into_iter().zip(results) {
            changes.push(Change::SetResult(
                GameRef { pairing: PairingRef { stage: Stage::Round(round), players }, leg },
                Some(result),
            ));
            handed_out =
                handed_out + if [BothForfeit, BothLose].contains(&result) { Points::ZERO } else { Points::ONE };
        }
    }
    (Change::Together(changes), handed_out)
}

fn run(players: usize, rounds: usize, rng: &mut Rng) {
    let mut desk = Desk::with_players(players);
    let format = Format { rounds, round_robin_up_to: 0, initial_white: rng.bool(), ..Format::default() };
    desk.change(Change::SetFormat(format));
    let mut total = Points::ZERO;
    for round in 0..rounds {
        desk.change(upheavals(&desk, round, rng));
        let cards = rules::cards(desk.event());
        let Ok(draw) = desk.event().propose() else {
            return assert!(cards.len() < 2 && desk.event().propose() == Err(CannotPair::TooFewPlayers));
        };
        let objections = desk.event().objections(round, &draw);
        if cards.len() <= 10 {
            let own = objections.is_empty().then(|| (draw.pairs.clone(), draw.sit_out.map(SitOut::player)));
            assert_eq!(own, rules::draw(&cards, format.initial_white));
            let rematches = objections.iter().filter(|it| matches!(it, Objection::Rematch(_))).count();
            assert_eq!(rematches, rules::fewest_rematches(&cards));
        } else if cards.len() > 2 * rounds + 2 {
            assert_eq!(objections, []);
        }

        let (results, handed_out) = outcomes(round, &draw, rng);
        total = total + handed_out + draw.sit_out.map_or(Points::ZERO, |_| format.bye);
        desk.change(Change::Together(vec![Change::Pair { round, draw }, results]));
        let paired: Vec<_> = desk.event().rounds()[round].players().collect();
        assert!(paired.len() == cards.len() && cards.iter().all(|card| paired.contains(&card.id)));
        assert_eq!(desk.event().standings().iter().map(|row| row.points).sum::<Points>(), total);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2009), failure_persistence: None, ..ProptestConfig::with_cases(60) })]

    #[test]
    fn small_fields_pair_as_the_rules_say(players in 5..=10_usize, rounds in 4..=7_usize, seed: u64) {
        run(players, rounds, &mut Rng::with_seed(seed));
    }

    #[test]
    fn large_fields_need_no_rematch_and_their_points_add_up(players in 16..30_usize, seed: u64) {
        run(players, 4, &mut Rng::with_seed(seed));
    }
}
