//! The time to pair each round of a Swiss with random results and absences.

use std::time::{Duration, Instant};

use enterprise_engine::tournament::{Change, Entry, EventFile, Format, GameResult, Stage};

const EVENTS: u64 = 10;

fn slowest_round(players: usize, rounds: usize, seed: u64) -> Duration {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(seed));
    let entries = (0..players).map(|number| Entry { name: number.to_string(), rating: Some(rng.u16(1000..2400)) });
    let first = vec![Change::SetFormat(Format { rounds, ..Format::default() }), Change::Enter(entries.collect())];
    let mut file = EventFile::create(&folder.path().join("event.ron"), Change::Together(first)).unwrap();
    let time_a_round = |round| {
        let absent = file.event().seeding().into_iter().filter(|_| rng.u8(..10) == 0);
        file.change(Change::Together(
            absent.map(|it| Change::SetAbsent { player: it.id, round, absent: true }).collect(),
        ))
        .unwrap();

        let started = Instant::now();
        let draw = file.event().propose().unwrap();
        let took = started.elapsed();

        file.change(Change::Pair { round, draw }).unwrap();
        let games = file.event().games().filter(|(which, _)| which.pairing.stage == Stage::Round(round));
        let results = games.map(|(which, _)| Change::SetResult(which, rng.choice(&GameResult::ALL[..3]).copied()));
        file.change(Change::Together(results.collect())).unwrap();
        took
    };
    (0..rounds).map(time_a_round).max().unwrap()
}

fn main() {
    for (players, rounds) in [(40, 5), (40, 25), (400, 5), (400, 15)] {
        let slowest = (0..EVENTS).map(|seed| slowest_round(players, rounds, seed)).max().unwrap();
        println!("{players} players, {rounds} rounds: the slowest round of {EVENTS} events took {slowest:.2?}");
    }
}
