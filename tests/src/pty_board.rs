//! A board on a pseudo-terminal, running the firmware's half of the protocol.

use std::{
    fs,
    io::{ErrorKind, Read, Write},
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use enterprise_proto::{Board, Contact, Lamp, Millis, Switch};
use serialport::{SerialPort, TTYPort};

use crate::PATIENCE;

/// Plugged in under a path for as long as it lives.
pub struct PtyBoard {
    shared: Arc<(Mutex<State>, Condvar)>,
    thread: Option<JoinHandle<()>>,
    path: PathBuf,
    /// While no one has this end open, the other reads as hung up.
    _host_end: TTYPort,
}

struct State {
    board: Board,
    port: TTYPort,
    started: Instant,
    is_unplugged: bool,
}

impl State {
    fn now(&self) -> Millis {
        Millis(self.started.elapsed().as_millis() as u32)
    }

    fn flush(&mut self) {
        while let Some(line) = self.board.poll(self.now()) {
            // A host that does not read loses lines, as on a real board.
            let _ = self.port.write(line.as_bytes());
        }
    }
}

impl PtyBoard {
    pub fn plug_in(path: &Path) -> Self {
        let (mut port, host_end) = TTYPort::pair().unwrap();
        symlink(host_end.name().unwrap(), path).unwrap();
        port.set_timeout(Duration::from_millis(20)).unwrap();
        let reader = port.try_clone_native().unwrap();
        let state = State { board: Board::new("Oak", Millis(0)), port, started: Instant::now(), is_unplugged: false };
        let shared = Arc::new((Mutex::new(state), Condvar::new()));
        let for_thread = Arc::clone(&shared);
        let thread = Some(thread::spawn(move || serve(reader, &for_thread)));
        Self { shared, thread, path: path.to_owned(), _host_end: host_end }
    }

    pub fn operate(&self, contact: Contact) {
        let mut state = self.shared.0.lock().unwrap();
        let now = state.now();
        state.board.operate(contact, now);
        state.flush();
    }

    /// Presses and releases the switches with these names, each once the host has acknowledged the one before.
    pub fn press(&self, names: &str) {
        for switch in names.split_whitespace().map(|name| name.parse::<Switch>().unwrap()) {
            self.operate(Contact::Down(switch));
            self.operate(Contact::Up(switch));
            self.wait_until_heard();
        }
    }

    /// Waits until the host has acknowledged every event.
    pub fn wait_until_heard(&self) {
        self.wait("an acknowledgement", |state| state.board.is_heard(state.now()));
    }

    /// Waits until exactly these lamps are steady, named in the protocol's order.
    pub fn expect_lamps(&self, names: &str) {
        self.wait(names, |state| {
            state.board.blinker().lamps().steady.iter().map(Lamp::name).eq(names.split_whitespace())
        });
    }

    fn wait(&self, what: &str, is_met: impl Fn(&State) -> bool) {
        let (state, changed) = &*self.shared;
        let (state, wait) =
            changed.wait_timeout_while(state.lock().unwrap(), PATIENCE, |state| !is_met(state)).unwrap();
        let lamps = state.board.blinker().lamps();
        drop(state);
        assert!(!wait.timed_out(), "waited in vain for {what}; the lamps are {lamps:?}");
    }
}

fn serve(mut reader: TTYPort, (state, changed): &(Mutex<State>, Condvar)) {
    let mut buffer = [0; 256];
    loop {
        let received = match reader.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::TimedOut => 0,
            received => received.unwrap(),
        };
        let mut state = state.lock().unwrap();
        if state.is_unplugged {
            return;
        }
        let now = state.now();
        buffer[..received].iter().for_each(|&byte| state.board.receive(byte, now));
        state.flush();
        changed.notify_all();
    }
}

impl Drop for PtyBoard {
    fn drop(&mut self) {
        fs::remove_file(&self.path).unwrap();
        self.shared.0.lock().unwrap().is_unplugged = true;
        self.thread.take().unwrap().join().unwrap();
    }
}
