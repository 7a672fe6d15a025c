//! `enterprise tournament`, through the real binary.

use std::{
    fs,
    process::{Command, Output},
};

use tempfile::TempDir;

const ODD_NAMES: [&str; 2] = ["=1+1", "<b>Zoë & \"Co\""];

struct Club(TempDir);

impl Club {
    /// Seven players, as Excel saves them in Switzerland.
    fn new() -> Self {
        let club = Self(tempfile::tempdir().unwrap());
        let list = b"Name;Elo\r\n=1+1;2100\r\n\"<b>Zo\xEB & \"\"Co\"\"\";2000\r\nM\xFCller;1900\r\nP4;1800\r\nP5;1700\r\nP6;1600\r\nP7;\r\n";
        fs::write(club.0.path().join("players.csv"), list).unwrap();
        club.ok("new cup.ron players.csv --initial-colour white");
        club
    }

    fn run(&self, words: &str) -> Output {
        let mut command = crate::program::command();
        command.arg("tournament").args(words.split(' ')).current_dir(&self.0).output().unwrap()
    }

    fn ok(&self, words: &str) -> String {
        let output = self.run(words);
        assert!(output.status.success(), "{words}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn refuses(&self, words: &str, cause: &str) {
        let output = self.run(words);
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }

    fn play_first_round(&self) {
        assert_eq!(self.ok("pair cup.ron --json"), "{\"round\":1,\"pairs\":[[1,4],[5,2],[3,6]],\"bye\":7}\n");
        for results in ["1 1/2 0-1", "2 0-1 0-1", "3 1-0 1-0"] {
            self.ok(&format!("result cup.ron 1 {results}"));
        }
    }
}

#[test]
fn rounds_are_paired_and_mistakes_are_refused_or_undone() {
    let club = Club::new();
    club.play_first_round();
    club.refuses("new cup.ron players.csv", "exists already");
    club.refuses("result cup.ron 2 1 1-0 1-0", "Round 2 has not been paired");
    club.refuses("result cup.ron 1 4 1-0 1-0", "no board 4");
    assert_eq!(club.run("result cup.ron 1 1 2-0 1-0").status.code(), Some(2));

    club.ok("undo cup.ron");
    club.refuses("pair cup.ron", "Müller – P6 has no result");
    club.ok("redo cup.ron");
    club.refuses("pair cup.ron --by-hand 4-1 2-3 5-7 6", "have met before");
    assert_eq!(club.ok("pair cup.ron --json"), "{\"round\":2,\"pairs\":[[7,1],[2,6],[5,3]],\"bye\":4}\n");
}

#[test]
#[cfg(target_os = "linux")]
fn german_exports_have_german_words_and_suit_a_german_spreadsheet() {
    let club = Club::new();
    club.play_first_round();
    let export = |format| {
        let mut command = crate::program::command();
        command.env("LANGUAGE", "de").args(["tournament", "export", "cup.ron", "--to", format]).current_dir(&club.0);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let (csv, page) = (export("csv"), export("html"));
    assert!(csv.starts_with("Rang;Nr.;Name;") && csv.contains(";Freilos 1,5;1,5;"), "{csv}");
    assert!(page.contains("<html lang=\"de\">") && page.contains("Rangliste"));
}

#[test]
fn names_stay_text_in_every_export() {
    let club = Club::new();
    club.play_first_round();
    fs::write(club.0.path().join("game.pgn"), "1. f3 e5 {<i>oh [%emt 0:01]} 2. g4 Qh4# 0-1").unwrap();
    club.refuses("attach cup.ron 1 1 1 game.pgn", "differs");
    club.ok("attach cup.ron 1 2 1 game.pgn --prize");
    club.ok("pair cup.ron");

    let [page, sheets, csv, trf, pgn] =
        ["html", "scoresheets", "csv", "trf", "pgn"].map(|form| club.ok(&format!("export cup.ron --to {form}")));
    for html in [&page, &sheets] {
        assert!(
            html.contains("&#60;b&#62;Zoë &#38; &#34;Co&#34;") && !html.contains("<b>Zoë") && !html.contains("<i>")
        );
    }
    assert_eq!((page.matches("<figure>").count(), sheets.matches("<section>").count()), (2, 6));
    assert!(page.contains("&#60;i&#62;oh</em>"));
    assert!(csv.contains(",'=1+1,2100,4w 1.5,7b,1.5,") && csv.contains("\"<b>Zoë & \"\"Co\"\"\""), "{csv}");
    assert!(pgn.contains("[Black \"<b>Zoë & \\\"Co\\\"\"]"), "{pgn}");
    for (line, name) in trf.lines().filter(|line| line.starts_with("001")).zip(ODD_NAMES) {
        let columns = |from: usize, to: usize| line.chars().take(to).skip(from - 1).collect::<String>();
        assert_eq!((columns(15, 47).trim_end(), columns(49, 52).len(), columns(83, 83).as_str()), (name, 4, "."));
    }
}

#[test]
#[ignore = "needs Python with gacrux"]
fn gacrux_reads_our_report_to_the_same_points() {
    let club = Club::new();
    club.play_first_round();
    for step in [
        "absent cup.ron 1 2",
        "enter cup.ron P8 1000",
        "pair cup.ron",
        "result cup.ron 2 1 +:- -:+",
        "result cup.ron 2 2 1-0 single",
        "result cup.ron 2 3 0-0 1/2",
    ] {
        club.ok(step);
    }
    let trf = club.ok("export cup.ron --to trf");
    fs::write(club.0.path().join("cup.trf"), &trf).unwrap();
    let checker = "-m gacrux.tiebreakchecker -i cup.trf -f TRF -b utf-8 -t PTS -d T".split(' ');
    let output = Command::new("python3").args(checker).current_dir(&club.0).output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    let theirs: Vec<_> = table.lines().skip(1).filter_map(|line| line.split('\t').nth(2)).map(str::to_owned).collect();
    let players = trf.lines().filter(|line| line.starts_with("001"));
    let ours: Vec<String> = players.map(|line| line.chars().skip(81).take(3).collect()).collect();
    assert_eq!((theirs.len(), theirs), (8, ours), "{table}");
}
