//! The link to a board on a serial port: finding it, talking to it, and finding it again.

mod exchange;
mod hotplug;
mod ports;
mod reader;
mod status;
mod wire_log;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    thread::{self, JoinHandle},
};

use crossbeam_channel::Sender;
use enterprise_proto::Lamps;

pub use ports::{Choice, Port};
pub use status::{Fault, LinkEvent, Status};
pub use wire_log::WireLine;

use self::{
    exchange::{Exchange, Tenant},
    reader::Order,
    wire_log::WireLog,
};
use crate::{Check, KnownBoards, Profile, Reply};

/// A thread reads the port. Everything else happens on the caller's thread, and never waits for the board.
pub struct Link {
    exchange: Arc<Mutex<Exchange>>,
    orders: Sender<Order>,
    reader: Option<JoinHandle<()>>,
}

/// Sets the game's lamps from any thread.
pub struct LampSwitch(Weak<Mutex<Exchange>>);

impl Link {
    /// `on_event` must be quick and must not call back into the link.
    pub fn start(choice: Choice, known: KnownBoards, on_event: impl FnMut(LinkEvent) + Send + 'static) -> Self {
        let exchange = Arc::new(Mutex::new(Exchange::new(choice, known, Box::new(on_event))));
        let (orders, inbox) = crossbeam_channel::unbounded();
        let shared = Arc::clone(&exchange);
        let reader = thread::Builder::new().name("serial".to_owned()).spawn(move || reader::run(&shared, &inbox));
        Self { exchange, orders, reader: Some(reader.expect("the system can start a thread")) }
    }

    pub fn lamp_switch(&self) -> LampSwitch {
        LampSwitch(Arc::downgrade(&self.exchange))
    }

    /// Lets go of the present port, and looks for this one.
    pub fn choose(&self, choice: Choice) {
        self.change(|exchange| {
            exchange.choice = choice;
            exchange.tenant = Tenant::Game;
            exchange.close();
            exchange.set_status(Status::NoBoard);
        });
        // The thread ends only on the order that `drop` gives.
        let _ = self.orders.send(Order::LookAgain);
    }

    pub fn choice(&self) -> Choice {
        lock(&self.exchange).choice.clone()
    }

    pub fn status(&self) -> Status {
        lock(&self.exchange).status.clone()
    }

    pub fn known(&self) -> KnownBoards {
        lock(&self.exchange).known.clone()
    }

    /// Takes the board from the game until [`Self::end_check`]. `ask_again` forgets which parts are fitted.
    pub fn begin_check(&self, ask_again: bool) {
        self.change(|exchange| {
            let profile = exchange.profile();
            let check = Check::new(Profile { fitted: profile.fitted.filter(|_| !ask_again), ..profile });
            exchange.tenant = Tenant::Check(check, WireLog::default());
        });
    }

    pub fn reply(&self, reply: Reply) {
        self.change(|exchange| {
            if let Tenant::Check(check, _) = &mut exchange.tenant {
                check.reply(reply);
            }
        });
    }

    pub fn end_check(&self) {
        self.change(|exchange| exchange.tenant = Tenant::Game);
    }

    /// The running check, and the latest lines on the wire.
    pub fn check(&self) -> Option<(Check, Vec<WireLine>)> {
        match &lock(&self.exchange).tenant {
            Tenant::Game => None,
            Tenant::Check(check, log) => Some((check.clone(), log.lines().cloned().collect())),
        }
    }

    fn change(&self, change: impl FnOnce(&mut Exchange)) {
        let mut exchange = lock(&self.exchange);
        change(&mut exchange);
        exchange.pump();
        exchange.emit(LinkEvent::Changed);
    }
}

/// Waits until the port is closed, so that it can be opened again at once.
impl Drop for Link {
    fn drop(&mut self) {
        let _ = self.orders.send(Order::End);
        // A panic has been printed by the thread itself.
        let _ = self.reader.take().map(JoinHandle::join);
    }
}

impl LampSwitch {
    pub fn show(&self, lamps: Lamps) {
        if let Some(exchange) = self.0.upgrade() {
            let mut exchange = lock(&exchange);
            exchange.game_lamps = lamps;
            exchange.pump();
        }
    }
}

/// A fault in the link must not take the game down with it.
fn lock(exchange: &Mutex<Exchange>) -> MutexGuard<'_, Exchange> {
    exchange.lock().unwrap_or_else(PoisonError::into_inner)
}
