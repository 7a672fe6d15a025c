//! The Universal Chess Interface, as `enterprise-uci` speaks it. `docs/uci.md` lists the commands.

/// Prints a line. A closed output is no reason to panic: the input is about to end too.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout().lock(), $($text)*);
    }};
}

mod clock;
mod command;
mod job;
mod options;

use std::{
    io::{self, BufRead},
    time::Instant,
};

use self::{
    command::{Command, Fault, Limits, Setup},
    job::{Job, Running},
    options::Options,
};
use crate::search::{Searcher, bench, perft};

/// Obeys the commands in `input`, and answers on standard output.
pub fn serve(input: impl BufRead) -> io::Result<()> {
    let mut session = Session::new();
    for line in input.split(b'\n') {
        let received = Instant::now();
        match Command::parse(&String::from_utf8_lossy(&line?)) {
            Ok(Some(Command::Quit)) => {
                session.stop();
                return Ok(());
            }
            Ok(Some(command)) => session.obey(command, received).unwrap_or_else(|fault| say!("info string {fault}")),
            Ok(None) => {}
            Err(fault) => say!("info string {fault}"),
        }
    }
    // Whoever pipes in a search with an end wants its result.
    if let Some(running) = session.running.take_if(|running| !running.job().limits.is_endless()) {
        running.finish();
    }
    session.stop();
    Ok(())
}

struct Session {
    options: Options,
    /// None after a `position` that could not be read, so that no move is given for the wrong one.
    setup: Option<Setup>,
    /// None while a search has it, and until it is first needed.
    searcher: Option<Searcher>,
    running: Option<Running>,
}

impl Session {
    fn new() -> Self {
        Self { options: Options::default(), setup: Some(Setup::default()), searcher: None, running: None }
    }

    fn obey(&mut self, command: Command, received: Instant) -> Result<(), Fault> {
        match command {
            Command::Uci => {
                say!("id name Enterprise {}\nid author the Enterprise project", env!("CARGO_PKG_VERSION"));
                Options::declare();
                say!("uciok");
            }
            Command::IsReady => say!("readyok"),
            Command::SetOption { name, value } => self.set_option(&name, &value)?,
            Command::NewGame => self.forget(),
            Command::Position(setup) => {
                self.setup = None;
                self.setup = Some(*setup?);
            }
            Command::Go(limits) => self.go(limits, received).inspect_err(|_| say!("bestmove 0000"))?,
            Command::PonderHit => {
                // The hash table has what the pondering found, so starting again on the clock loses little.
                if let Some(running) = self.running.take_if(|running| running.job().limits.ponder) {
                    let job = running.job().clone();
                    let limits = Limits { ponder: false, ..job.limits };
                    self.running = Some(Job { limits, start: received, ..job }.start(running.abandon()));
                }
            }
            Command::Stop | Command::Quit => self.stop(),
            Command::Perft(depth) => {
                say!("{} nodes", perft(&self.setup.as_ref().ok_or(Fault::NoPosition)?.position, depth));
            }
            Command::Bench(depth) => {
                let nodes = bench(depth);
                say!("{nodes} nodes {:.0} nps", nodes as f64 / received.elapsed().as_secs_f64());
            }
        }
        Ok(())
    }

    fn go(&mut self, limits: Result<Limits, Fault>, start: Instant) -> Result<(), Fault> {
        self.stop();
        let job = Job::new(self.setup.clone().ok_or(Fault::NoPosition)?, limits?, self.options, start)?;
        self.running = Some(job.start(self.take_searcher()));
        Ok(())
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        if name.eq_ignore_ascii_case(options::CLEAR_HASH) {
            self.forget();
            return Ok(());
        }
        let options = self.options.with(name, value)?;
        if (options.hash_mib, options.threads) != (self.options.hash_mib, self.options.threads) {
            self.stop();
            self.searcher = Some(options.searcher().ok_or(Fault::NoMemory(options.hash_mib))?);
        }
        self.options = options;
        Ok(())
    }

    /// Clearing also has the system hand over the table's memory, before any clock runs.
    fn forget(&mut self) {
        self.stop();
        let searcher = self.take_searcher();
        self.searcher.insert(searcher).clear();
    }

    fn take_searcher(&mut self) -> Searcher {
        self.searcher.take().or_else(|| self.options.searcher()).expect("there is memory for the default table")
    }

    /// Ends any search, which then gives its move.
    fn stop(&mut self) {
        if let Some(running) = self.running.take() {
            self.searcher = Some(running.stop());
        }
    }
}
