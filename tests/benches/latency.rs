//! From a press to its lamps over a pseudo-terminal, beside a bare echo on one.

#[cfg(unix)]
fn main() {
    unix::main();
}

#[cfg(not(unix))]
fn main() {
    eprintln!("this benchmark needs pseudo-terminals");
}

#[cfg(unix)]
mod unix {
    use std::{
        io::{Read, Write},
        sync::atomic::{AtomicBool, Ordering},
        thread,
        time::{Duration, Instant},
    };

    use enterprise_bridge::{Choice, Port};
    use enterprise_chess::console::Console;
    use enterprise_engine::{
        opponent::{Opponent, Request, Task, Thinker},
        runtime::Config,
    };
    use enterprise_proto::{Board, Contact, Millis, Switch};
    use enterprise_tests::PATIENCE;
    use serialport::{SerialPort, TTYPort};

    const SAMPLES: usize = 2000;
    /// Lets every thread go back to sleep, as it would between a person's presses.
    const PAUSE: Duration = Duration::from_millis(2);

    /// The board's half, run on the measuring thread so that it adds no hop of its own.
    struct Wire {
        board: Board,
        port: TTYPort,
        started: Instant,
    }

    impl Wire {
        fn now(&self) -> Millis {
            Millis(self.started.elapsed().as_millis() as u32)
        }

        fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
            let mut buffer = [0; 256];
            loop {
                while let Some(line) = self.board.poll(self.now()) {
                    self.port.write_all(line.as_bytes()).unwrap();
                }
                if is_done(self) {
                    return;
                }
                let (received, now) = (self.port.read(&mut buffer).unwrap(), self.now());
                buffer[..received].iter().for_each(|&byte| self.board.receive(byte, now));
            }
        }

        fn settle(&mut self) {
            self.run_until(|wire| wire.board.is_heard(wire.now()));
        }

        fn time_a_press(&mut self) -> Duration {
            let square: Switch = "e2".parse().unwrap();
            let (before, pressed) = (self.board.blinker().lamps(), Instant::now());
            self.board.operate(Contact::Down(square), self.now());
            self.run_until(|wire| wire.board.blinker().lamps() != before);
            let took = pressed.elapsed();
            self.board.operate(Contact::Up(square), self.now());
            self.settle();
            took
        }
    }

    fn pair() -> (TTYPort, TTYPort) {
        let (mut near, mut far) = TTYPort::pair().unwrap();
        near.set_timeout(PATIENCE).unwrap();
        far.set_timeout(PATIENCE).unwrap();
        (near, far)
    }

    fn time_an_echo(port: &mut TTYPort) -> Duration {
        let mut line = *b"DOWN 01 e2*0000\n";
        let sent = Instant::now();
        port.write_all(&line).unwrap();
        port.read_exact(&mut line).unwrap();
        sent.elapsed()
    }

    fn measure(title: &str, wire: &mut Wire, echo: &mut TTYPort) {
        let (mut presses, mut echoes) = (Vec::new(), Vec::new());
        for _ in 0..SAMPLES {
            thread::sleep(PAUSE);
            presses.push(wire.time_a_press());
            thread::sleep(PAUSE);
            echoes.push(time_an_echo(echo));
        }
        presses.sort();
        echoes.sort();
        for percentile in [50, 99] {
            let [press, echo] = [&presses, &echoes].map(|times| times[SAMPLES * percentile / 100]);
            let ratio = press.div_duration_f64(echo);
            println!("{title}, {percentile}th percentile: press {press:.1?}, echo {echo:.1?}, ratio {ratio:.2}");
        }
    }

    pub(super) fn main() {
        let (mut echo, mut far) = pair();
        thread::spawn(move || {
            let mut buffer = [0; 256];
            while let Ok(received) = far.read(&mut buffer) {
                far.write_all(&buffer[..received]).unwrap();
            }
        });

        let folder = tempfile::tempdir().unwrap();
        let console = Console::start(Config { data_dir: Some(folder.path().into()), ..Config::default() }, || {});
        let (port, host_end) = pair();
        console.link().choose(Choice::Port(Port::named(&host_end.name().unwrap(), &[])));
        let mut wire = Wire { board: Board::new("Bench", Millis(0)), port, started: Instant::now() };
        wire.settle();
        measure("idle", &mut wire, &mut echo);

        let task = Task::Play { opponent: Opponent::Full, time: Duration::from_secs(3600) };
        let request =
            Request { position: shakmaty::Chess::default(), history: vec![], plies_to_draw: None, task, seed: 0 };
        let stop = AtomicBool::new(false);
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().unwrap().get() {
                scope.spawn(|| Thinker::new().think(&request, &stop, &mut |_| {}));
            }
            measure("a search on every core", &mut wire, &mut echo);
            stop.store(true, Ordering::Relaxed);
        });
    }
}
