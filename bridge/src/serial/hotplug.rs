//! Wakes the link's thread when a port may have appeared. Only Linux says so; elsewhere the thread looks on a timer.

pub(super) use system::Watch;

#[cfg(target_os = "linux")]
mod system {
    use std::thread;

    use crossbeam_channel::Sender;
    use inotify::{EventMask, Inotify, WatchDescriptor, WatchMask, Watches};

    pub(in crate::serial) struct Watch {
        watches: Watches,
        folder: WatchDescriptor,
    }

    impl Watch {
        pub(in crate::serial) fn start(wake: Sender<()>) -> Option<Self> {
            let mut inotify = Inotify::init().ok()?;
            let mut watches = inotify.watches();
            let folder = watches.add("/dev", WatchMask::CREATE | WatchMask::ATTRIB).ok()?;
            thread::spawn(move || {
                let mut buffer = [0; 1024];
                while let Ok(mut events) = inotify.read_events_blocking(&mut buffer)
                    && !events.any(|event| event.mask.contains(EventMask::IGNORED))
                {
                    // A full channel already holds a wake-up.
                    let _ = wake.try_send(());
                }
            });
            Some(Self { watches, folder })
        }
    }

    /// Removing the watch sends the event that ends the thread.
    impl Drop for Watch {
        fn drop(&mut self) {
            let _ = self.watches.remove(self.folder.clone());
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub(in crate::serial) enum Watch {}

    impl Watch {
        pub(in crate::serial) fn start(_wake: crossbeam_channel::Sender<()>) -> Option<Self> {
            None
        }
    }
}
