//! The engine thread behind the virtual board and any real one: what both the window and `drive` operate.

use std::{
    mem,
    sync::Arc,
    time::{Duration, Instant},
};

use crossbeam_channel::Receiver;
use enterprise_bridge::{Choice, Link, LinkEvent, VirtualBoard};
use enterprise_engine::{
    device::{self, Tone},
    runtime::{BoardEvent, Config, Engine, Message, Notice, Snapshot, Update},
};
use enterprise_proto::{Contact, LampSet, Lamps, Switch};

use crate::boards::BoardsFile;

/// Presses and commands reach the engine in the order of the calls. Dropping it stores the state.
pub struct Console {
    link: Link,
    engine: Engine,
    boards_file: BoardsFile,
    updates: Receiver<Update>,
    board: VirtualBoard,
    started: Instant,
    sent: u64,
    snapshot: Arc<Snapshot>,
    tones: Vec<Tone>,
    notices: Vec<Notice>,
}

impl Console {
    /// `wake` is called from other threads whenever there is something new to poll for.
    /// No port is opened until [`Link::choose`] says so.
    pub fn start(config: Config, wake: impl Fn() + Clone + Send + 'static) -> Self {
        let (boards_file, notice) = BoardsFile::open(config.data_dir.as_deref());
        let (to_engine, from_board) = crossbeam_channel::unbounded();
        let wake_for_link = wake.clone();
        let link = Link::start(Choice::None, boards_file.known(), move |event| match for_the_engine(event) {
            // The engine is gone only while the console is dropped.
            Some(event) => to_engine.send(event).unwrap_or(()),
            None => wake_for_link(),
        });

        let (sender, updates) = crossbeam_channel::unbounded();
        let lamps = link.lamp_switch();
        let engine = Engine::start(config, from_board, move |update| {
            lamps.show(update.snapshot.on_board().lamps);
            sender.send(update).unwrap_or(());
            wake();
        });
        let first = updates.recv().expect("the engine thread has panicked");
        let mut console = Self {
            link,
            engine,
            boards_file,
            updates,
            board: VirtualBoard::new(),
            started: Instant::now(),
            sent: 0,
            snapshot: Arc::clone(&first.snapshot),
            tones: Vec::new(),
            notices: notice.into_iter().collect(),
        };
        console.take_in(first);
        console
    }

    /// Closes or opens a contact of the virtual board.
    pub fn operate(&mut self, contact: Contact) {
        for decoded in self.board.operate(contact) {
            self.send(Message::Contact(decoded));
        }
    }

    /// Presses and releases.
    pub fn press(&mut self, switch: impl Into<Switch>) {
        let switch = switch.into();
        self.operate(Contact::Down(switch));
        self.operate(Contact::Up(switch));
    }

    pub fn send(&mut self, message: Message) {
        self.sent += 1;
        self.engine.send(message);
    }

    /// Takes in what the engine has reported, without waiting.
    pub fn poll(&mut self) {
        while let Ok(update) = self.updates.try_recv() {
            self.take_in(update);
        }
        self.notices.extend(self.boards_file.update(self.link.known()));
    }

    /// The link to a real board.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// Whether the snapshot shows the effect of everything sent.
    pub fn caught_up(&self) -> bool {
        self.snapshot.handled == self.sent
    }

    /// Waits until the snapshot shows the effect of everything sent.
    pub fn catch_up(&mut self) {
        while !self.caught_up() {
            self.take_in(self.updates.recv().expect("the engine thread has panicked"));
        }
        self.poll();
    }

    pub fn snapshot(&self) -> &Arc<Snapshot> {
        &self.snapshot
    }

    /// The lamps as the virtual board has received them.
    pub fn lamps(&self) -> Lamps {
        self.board.lamps()
    }

    /// The lamps that are lit at this instant.
    pub fn lit(&self) -> LampSet {
        self.board.lit(self.started.elapsed())
    }

    /// How long until a blinking lamp changes.
    pub fn next_blink(&self) -> Option<Duration> {
        let now = self.started.elapsed();
        self.board.next_blink(now).map(|moment| moment.saturating_sub(now))
    }

    /// The tones since the last call.
    pub fn take_tones(&mut self) -> Vec<Tone> {
        mem::take(&mut self.tones)
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    /// Stores the state, and returns the notices that have not been taken.
    pub fn close(mut self) -> Vec<Notice> {
        self.poll();
        drop(self.link);
        drop(self.engine);
        self.notices.into_iter().chain(self.updates.try_iter().flat_map(|update| update.notices)).collect()
    }

    fn take_in(&mut self, update: Update) {
        self.board.show(update.snapshot.on_board().lamps, self.started.elapsed());
        self.snapshot = update.snapshot;
        self.tones.extend(update.tones);
        self.notices.extend(update.notices);
    }
}

fn for_the_engine(event: LinkEvent) -> Option<BoardEvent> {
    Some(match event {
        LinkEvent::Contact(contact) => BoardEvent::Contact(contact),
        LinkEvent::Attached => BoardEvent::Link(device::Link::Attached),
        LinkEvent::Detached => BoardEvent::Link(device::Link::Detached),
        LinkEvent::PressMayBeLost => BoardEvent::Link(device::Link::PressMayBeLost),
        LinkEvent::Changed => return None,
    })
}
