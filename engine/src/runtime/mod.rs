//! The engine thread. It owns the device, and blocks on its channels and the device's next deadline.
//!
//! Searching and writing to disk have threads of their own, so that neither delays a press.

mod api;
mod library;
mod preferences;
mod saved_state;
mod script;
mod searcher;
mod session;
mod tenant;
mod time;
mod writer;

use std::thread::{self, JoinHandle};

use crossbeam_channel::{Receiver, Sender};

pub use api::{BoardEvent, Config, Message, Notice, Snapshot, Timing, Update};
pub use preferences::{Language, Preferences, Theme};
pub use saved_state::SavedState;

/// The running chess computer. Dropping it waits until the state is stored.
#[derive(Debug)]
pub struct Engine {
    messages: Sender<Message>,
    _thread: Joined,
}

impl Engine {
    /// Starts the thread, which calls `on_update` once at the start and then whenever something has happened.
    pub fn start(config: Config, board: Receiver<BoardEvent>, on_update: impl FnMut(Update) + Send + 'static) -> Self {
        let (messages, inbox) = crossbeam_channel::unbounded();
        let thread = Joined::spawn("engine", move || session::Session::open(&config).run(&inbox, board, on_update));
        Self { messages, _thread: thread }
    }

    pub fn send(&self, message: Message) {
        // The thread ends early only by a panic, which the dropped `on_update` makes known.
        let _ = self.messages.send(message);
    }
}

/// A thread that is waited for when this is dropped. Declare it after the sender that keeps the thread going.
#[derive(Debug)]
struct Joined(Option<JoinHandle<()>>);

impl Joined {
    fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Self {
        Self(Some(thread::Builder::new().name(name.to_owned()).spawn(work).expect("the system can start a thread")))
    }
}

impl Drop for Joined {
    fn drop(&mut self) {
        if let Some(thread) = self.0.take() {
            // A panic has been printed by the thread itself.
            let _ = thread.join();
        }
    }
}
