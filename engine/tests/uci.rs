//! `enterprise-uci` as other programs see it.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::Duration,
};

use enterprise_engine::{
    game::position_from_fen,
    opponent::uci_client::{Engine, Error, Score},
};
use shakmaty::{CastlingMode, Chess, Position};

const PROGRAM: &str = env!("CARGO_BIN_EXE_enterprise-uci");
const PATIENCE: Duration = Duration::from_secs(60);
const MOMENT: Duration = Duration::from_millis(100);

struct Dialogue {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Dialogue {
    fn start() -> Self {
        let mut child = Command::new(PROGRAM).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// The answer's lines, up to the first that starts with `last`.
    fn ask(&mut self, commands: impl AsRef<[u8]>, last: &str) -> Vec<String> {
        self.child.stdin.as_mut().unwrap().write_all(&[commands.as_ref(), b"\n"].concat()).unwrap();
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            lines.push(self.output.next().expect("the engine has exited").unwrap());
        }
        lines
    }

    fn best(&mut self, commands: &str) -> String {
        self.ask(commands, "bestmove").pop().unwrap().split(' ').nth(1).unwrap().to_owned()
    }

    /// The last line of the search before its move.
    fn last_info(&mut self, commands: &str) -> String {
        self.ask(commands, "bestmove").into_iter().nth_back(1).unwrap()
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn field(info: &str, name: &str) -> u64 {
    info.split(' ').skip_while(|&word| word != name).nth(1).unwrap().parse().unwrap()
}

fn engine() -> Engine {
    Engine::start(&mut Command::new(PROGRAM)).unwrap()
}

#[test]
fn every_limit_ends_a_search_with_a_legal_move() {
    let mut engine = engine();
    assert!(engine.name().starts_with("Enterprise"));
    for threads in [1, 3] {
        engine.set_option("threads", threads).unwrap();
        for limits in [
            "depth 5",
            "depth 0",
            "nodes 1",
            "movetime 20",
            "movetime 0",
            "wtime 300 btime 300 winc 5 binc 5",
            "wtime 200 btime 200 movestogo 1",
            "wtime -5 btime 100",
            "btime 100",
            "mate 1",
        ] {
            let reply = engine.go(&Chess::new(), &[], limits).unwrap().wait(PATIENCE).unwrap();
            assert_eq!(reply.lines[0].moves[0], reply.best.to_uci(CastlingMode::Standard), "{limits}");
        }
    }
}

#[test]
fn depth_nodes_and_searchmoves_are_kept_to() {
    let mut uci = Dialogue::start();
    assert_eq!(field(&uci.last_info("go depth 6"), "depth"), 6);
    assert_eq!(field(&uci.last_info("go nodes 5000"), "nodes"), 5000);
    assert_eq!(uci.best("go searchmoves g2g4 depth 3"), "g2g4");
}

#[test]
fn an_endless_search_waits_for_stop_even_with_a_mate_found() {
    let (mut engine, position) = (engine(), position_from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w").unwrap());
    for limits in ["infinite", "", "ponder wtime 1 btime 1", "infinite depth 1"] {
        let mut search = engine.go(&position, &[], limits).unwrap();
        assert_eq!(search.poll(MOMENT).unwrap(), None, "{limits}");
        search.stop().unwrap();
        assert_eq!(search.wait(PATIENCE).unwrap().lines[0].score, Score::Mate(1));
    }
}

#[test]
fn a_ponder_hit_puts_the_search_on_the_clock_and_gives_one_move() {
    let mut uci = Dialogue::start();
    uci.ask("position startpos moves e2e4\ngo ponder wtime 300 btime 300", "info depth 3");
    assert!(uci.ask("isready", "readyok").iter().all(|line| !line.starts_with("bestmove")));
    uci.ask("ponderhit", "bestmove");
    assert_eq!(uci.ask("stop\nisready", "readyok"), ["readyok"]);
}

#[test]
fn several_lines_are_different_moves_in_order() {
    let mut engine = engine();
    engine.set_option("MultiPV", 30).unwrap();
    let lines = engine.go(&Chess::new(), &[], "depth 5").unwrap().wait(PATIENCE).unwrap().lines;
    assert!(lines.is_sorted_by_key(|line| -line.score.centipawns()));
    let firsts: std::collections::HashSet<_> = lines.iter().map(|line| line.moves[0]).collect();
    assert_eq!((lines.len(), firsts.len()), (20, 20));
    for line in lines {
        let mut position = Chess::new();
        for uci in line.moves {
            position.play_unchecked(uci.to_move(&position).unwrap());
        }
    }
}

#[test]
fn castling_is_written_as_the_variant_asks() {
    let mut uci = Dialogue::start();
    let castle = "position fen k7/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 2 searchmoves e1g1";
    assert_eq!(uci.best(castle), "e1g1");
    uci.ask("setoption name UCI_Chess960 value true\nisready", "readyok");
    assert_eq!(uci.best(castle), "e1h1");
    assert_eq!(uci.best("position fen 4rkr1/4p1p1/8/8/8/8/8/6KR w H - 0 1\ngo depth 2"), "g1h1");
}

#[test]
fn go_mate_is_answered_by_the_solver() {
    let mut uci = Dialogue::start();
    assert!(uci.last_info("position fen 8/5R2/2K1P3/4k3/8/b1PPpp1B/5p2/8 w\ngo mate 4").contains("score mate 2"));
    assert!(uci.last_info("position fen 8/k1P5/2K5/8/8/8/8/8 w\ngo mate 4").ends_with("pv c7c8r a7a6 c8a8"));
    assert!(uci.last_info("position fen 7k/8/5K2/8/8/8/8/6R1 w\ngo mate 4 searchmoves f6g6").contains("pv f6g6"));
    assert_eq!(uci.ask("go mate 1", "bestmove")[0], "info string there is no mate in 1");
}

#[test]
fn the_moves_of_the_game_count_for_repetition() {
    let shuffle = "position fen 6nk/8/8/8/8/8/8/RQ2K3 w moves e1d1 g8f6 d1e1 f6g8 e1d1 g8f6 d1e1";
    assert!(Dialogue::start().last_info(&format!("{shuffle}\ngo depth 4")).contains("score cp 0 "));
}

#[test]
fn a_rating_limits_the_search() {
    let mut uci = Dialogue::start();
    uci.ask("setoption name UCI_LimitStrength value true\nisready", "readyok");
    let [weak, strong] = [1400, 2200].map(|rating| {
        field(&uci.last_info(&format!("setoption name UCI_Elo value {rating}\ngo movetime 600000")), "nodes")
    });
    assert!(weak < strong && strong < 20_000, "{weak} and {strong}");
}

#[test]
fn bad_commands_are_named_and_change_nothing() {
    let mut uci = Dialogue::start();
    for (command, complaint) in [
        (&b"xyzzy \xff"[..], "unknown command \"xyzzy\""),
        (b"setoption name Hash value 0", "Hash needs a number from 1 to 131072, not \"0\""),
        (b"setoption name Ponder", "Ponder needs true or false, not \"\""),
        (b"setoption name Wings value 2", "there is no option \"Wings\""),
        (b"go perft 99", "perft needs a depth up to 64, not \"99\""),
    ] {
        assert_eq!(
            uci.ask([command, b"\r\n\nisready"].concat(), "readyok"),
            [&format!("info string {complaint}"), "readyok"]
        );
    }
    assert_eq!(uci.best("go depth many"), "0000");
    assert_ne!(uci.best("\tjoho  go depth 1"), "0000");
}

#[test]
fn no_move_is_given_for_a_position_that_was_not_understood() {
    let mut uci = Dialogue::start();
    for bad in ["startpos moves e2e5", "fen 8/8/8/8/8/8/8/8 w", "fen", "", "fen k7/1Q6/1K6/8/8/8/8/8 b"] {
        assert_eq!(uci.best(&format!("position {bad}\ngo depth 1")), "0000", "{bad}");
    }
}

#[test]
fn a_position_that_no_game_reaches_is_searched() {
    let mut uci = Dialogue::start();
    for fen in ["qqqqkqqq/qqqqqqqq/pppppppp/8/8/PPPPPPPP/QQQQQQQQ/QQQQKQQQ w", "5R2/2P5/8/4k3/8/3rK2r/8/8 w"] {
        assert_ne!(uci.best(&format!("position fen {fen}\ngo nodes 5000")), "0000", "{fen}");
    }
}

#[test]
fn random_words_never_crash_it() {
    let words: Vec<&str> =
        "position startpos fen moves e2e4 e7e5 0000 go stop ponderhit ponder infinite depth nodes mate \
        movetime wtime btime winc movestogo searchmoves setoption name value MultiPV UCI_Elo ucinewgame uci 0 1 -1 3 \
        99999999999999999999 k7/8/8/8/8/8/8/K7 w -"
            .split(' ')
            .collect();
    let (mut uci, mut rng) = (Dialogue::start(), fastrand::Rng::with_seed(1));
    for _ in 0..400 {
        let line: Vec<&str> = (0..rng.usize(1..7)).map(|_| *rng.choice(&words).unwrap()).collect();
        uci.ask(line.join(" ") + "\nisready", "readyok");
    }
    uci.ask("stop\nposition startpos\nisready", "readyok");
    assert_ne!(uci.best("go depth 2"), "0000");
}

#[test]
fn the_bench_counts_the_same_nodes_each_time() {
    let nodes = || {
        let output = Command::new(PROGRAM).args(["bench", "5"]).output().unwrap().stdout;
        String::from_utf8(output).unwrap().split(' ').next().unwrap().parse::<u64>().unwrap()
    };
    assert_eq!(nodes(), nodes());
    assert_eq!(Command::new(PROGRAM).arg("bunch").output().unwrap().status.code(), Some(2));
}

/// Counts from the Chess Programming Wiki's perft results.
#[test]
fn perft_gives_the_known_counts() {
    let mut uci = Dialogue::start();
    for (fen, depth, count) in [
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 3, 97_862),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 4, 43_238),
        ("r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ -", 3, 9_467),
        ("b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE -", 3, 10_471),
    ] {
        assert_eq!(uci.ask(format!("position fen {fen}\ngo perft {depth}"), ""), [format!("{count} nodes")]);
    }
}

#[test]
fn the_client_names_a_missing_program_or_option() {
    assert!(matches!(Engine::start(&mut Command::new(format!("{PROGRAM}-missing"))), Err(Error::Start(_))));
    assert!(matches!(engine().set_option("Wings", 2), Err(Error::NoOption(_))));
}

#[cfg(unix)]
#[test]
fn the_client_survives_an_engine_that_misbehaves() {
    for (on_go, complaint) in [
        ("exit", "the engine has exited"),
        (":", "the engine does not answer"),
        ("exec yes info", "the engine does not answer"),
        ("echo bestmove e2e5", "the engine played \"e2e5\", which is not a legal move"),
        ("echo bestmove", "the engine played \"\", which is not a legal move"),
    ] {
        let script = format!("while read -r word rest; do case $word in uci) echo uciok;; go) {on_go};; esac; done");
        let mut engine = Engine::start(Command::new("sh").args(["-c", &script])).unwrap();
        let patience = if complaint.ends_with("answer") { MOMENT } else { PATIENCE };
        let error = engine.go(&Chess::new(), &[], "depth 1").unwrap().wait(patience).unwrap_err();
        assert_eq!(error.to_string(), complaint);
    }
}
