//! The lab's commands, run as a developer runs them.

use std::fs;
use std::path::Path;
use std::process::Command;

use enterprise_engine::network::Network;
use enterprise_lab::dataset::Appender;
use enterprise_lab::record::Record;
use shakmaty::{Chess, KnownOutcome, Position, Role};
use tempfile::TempDir;

const OPENINGS: &str = "4k3/pppp4/8/8/8/8/PPPP4/R3K3 w - - 0 1\n\nrk6/pppp4/8/8/8/8/PPPP4/RK6 w Aa - 0 1\n";

/// What it printed, or its complaint.
fn lab(folder: &Path, arguments: &str) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_enterprise-lab"))
        .current_dir(folder)
        .args(arguments.split(' '))
        .output()
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(text) } else { Err(text) }
}

/// Games of random moves, scored by material.
fn write_games(path: &Path, games: u32) {
    let (mut data, mut rng) = (Appender::open(path).unwrap(), fastrand::Rng::with_seed(1));
    for game in 0..games {
        let (mut position, mut records) = (Chess::new(), Vec::new());
        while records.len() < 60
            && let Some(m) = rng.choice(position.legal_moves())
        {
            position.play_unchecked(m);
            let score = 100 * (position.our(Role::Pawn).count() as i16 - position.their(Role::Pawn).count() as i16);
            let (board, turn) = (position.board().clone(), position.turn());
            records.push(Record { board, turn, score, outcome: KnownOutcome::Draw, game });
        }
        data.append_game(&records).unwrap();
    }
}

#[test]
fn an_interrupted_match_goes_on_to_the_same_games() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    fs::write(folder.join("openings"), OPENINGS).unwrap();
    let play =
        |log, games| lab(folder, &format!("match {log} opponent:club random --openings openings --games {games}"));
    assert!(play("whole", 4).unwrap().contains("All             4 games, +4 =0 -0"));

    play("parts", 2).unwrap();
    fs::write(folder.join("parts"), fs::read_to_string(folder.join("parts")).unwrap() + "{\"number\":1,\"fe").unwrap();
    play("parts", 4).unwrap();
    assert_eq!(fs::read(folder.join("parts")).unwrap(), fs::read(folder.join("whole")).unwrap());

    assert!(lab(folder, "match whole random random --openings openings").unwrap_err().contains("another match"));
    assert!(play("openings", 2).unwrap_err().contains("it is not a match"));
    assert_eq!(fs::read_to_string(folder.join("openings")).unwrap(), OPENINGS);
}

#[test]
fn a_match_of_version_1_is_read_and_its_faults_are_counted() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("openings"), OPENINGS).unwrap();
    fs::write(folder.path().join("log"), include_str!("fixtures/match-version-1.jsonl")).unwrap();
    let report = lab(folder.path(), "match log random random --openings openings --games 4").unwrap();
    for line in
        ["All             4 games, +2 =1 -1", "Without faults  2 games", "Time losses     0 by the first player, 1 by"]
    {
        assert!(report.contains(line), "{report}");
    }
}

#[test]
fn training_lowers_the_loss_and_writes_a_network() {
    let folder = TempDir::new().unwrap();
    write_games(&folder.path().join("data"), 3);
    let report = lab(folder.path(), "train data --output network --positions 1280 --batch 64 --rate 0.02").unwrap();
    let losses = report.split(": loss ").skip(1).map(|rest| rest.split(',').next().unwrap().parse::<f32>().unwrap());
    let losses: Vec<f32> = losses.collect();
    assert!(losses[9] < losses[0] / 2.0, "{report}");
    Network::from_bytes(&fs::read(folder.path().join("network")).unwrap()).unwrap();
}

#[cfg(unix)]
#[test]
fn varied_positions_take_the_labels_and_keep_their_games() {
    use std::os::unix::fs::PermissionsExt;

    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("labeller"), "#!/bin/sh\nwhile read -r fen; do [ -z \"$fen\" ] || echo -7; done\n").unwrap();
    fs::set_permissions(path("labeller"), fs::Permissions::from_mode(0o755)).unwrap();
    write_games(&path("short"), 1);
    write_games(&path("data"), 2);
    for files in ["data whole", "short parts", "data parts"] {
        lab(folder.path(), &format!("vary {files} --labeller ./labeller")).unwrap();
    }
    let records: Vec<Record> = enterprise_lab::dataset::read(&path("whole")).unwrap().map(Result::unwrap).collect();
    assert!(records.len() > 60 && records.iter().all(|record| record.score == -7));
    assert_eq!(records.last().unwrap().game, 1);
    assert_eq!(fs::read(path("parts")).unwrap(), fs::read(path("whole")).unwrap());
}
