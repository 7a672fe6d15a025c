//! The link's state: it passes the board's reports to the game or the check, and their lamps back.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use enterprise_proto::Lamps;

use super::{Choice, Fault, LinkEvent, Port, Status, wire_log::WireLog};
use crate::{BoardId, Check, Host, Interruption, KnownBoards, Output, Profile, Report};

pub(super) struct Exchange {
    pub choice: Choice,
    pub known: KnownBoards,
    pub status: Status,
    pub tenant: Tenant,
    pub game_lamps: Lamps,
    host: Host,
    /// The port opened last, whose board the host's memory belongs to.
    port: Option<Port>,
    writer: Option<Box<dyn Write + Send>>,
    is_attached: bool,
    has_been_pressed: bool,
    origin: Instant,
    on_event: Box<dyn FnMut(LinkEvent) + Send>,
}

/// Who has the board.
pub(super) enum Tenant {
    Game,
    Check(Check, WireLog),
}

impl Exchange {
    pub(super) fn new(choice: Choice, known: KnownBoards, on_event: Box<dyn FnMut(LinkEvent) + Send>) -> Self {
        Self {
            choice,
            known,
            status: Status::NoBoard,
            tenant: Tenant::Game,
            game_lamps: Lamps::OFF,
            host: Host::new(),
            port: None,
            writer: None,
            is_attached: false,
            has_been_pressed: false,
            origin: Instant::now(),
            on_event,
        }
    }

    pub(super) fn opened(&mut self, port: Port, writer: Box<dyn Write + Send>) {
        if self.board() != Some(BoardId::of(&port)) {
            self.host = Host::new();
            self.has_been_pressed = false;
        }
        self.host.open(self.origin.elapsed());
        self.writer = Some(writer);
        self.set_status(Status::Opening { port: port.name.clone() });
        self.port = Some(port);
    }

    /// The port has failed or is no longer wanted.
    pub(super) fn close(&mut self) {
        self.host.close();
        self.writer = None;
        self.pump();
    }

    pub(super) fn receive(&mut self, bytes: &[u8]) {
        self.host.receive(bytes, self.origin.elapsed());
        if let Tenant::Check(_, log) = &mut self.tenant {
            log.received(bytes);
            self.emit(LinkEvent::Changed);
        }
    }

    /// Does everything that is due, and returns how long until more is.
    pub(super) fn pump(&mut self) -> Option<Duration> {
        let now = self.origin.elapsed();
        loop {
            self.follow_tenant();
            match self.host.poll(now) {
                Output::Wait(until) => return until.map(|until| until.saturating_sub(now)),
                Output::Report(report) => self.pass_on(report),
                Output::Send(line) => {
                    // A line that does not fit counts as lost on the wire, and the reader notices a dead port.
                    let _ = self.writer.as_mut().map(|writer| writer.write(line.as_bytes()));
                    if let Tenant::Check(_, log) = &mut self.tenant {
                        log.sent(&line);
                    }
                }
            }
        }
    }

    pub(super) fn profile(&self) -> Profile {
        self.board().and_then(|board| self.known.profiles.get(&board).copied()).unwrap_or_default()
    }

    pub(super) fn set_status(&mut self, status: Status) {
        if self.status != status {
            self.status = status;
            self.emit(LinkEvent::Changed);
        }
    }

    pub(super) fn emit(&mut self, event: LinkEvent) {
        (self.on_event)(event);
    }

    fn board(&self) -> Option<BoardId> {
        self.port.as_ref().map(BoardId::of)
    }

    /// Shows the tenant's lamps, remembers what a check has learnt, and tells the game whether it has the board.
    fn follow_tenant(&mut self) {
        match &self.tenant {
            Tenant::Game => self.host.show(self.profile().lamps.to_wire(self.game_lamps)),
            Tenant::Check(check, _) => {
                self.host.show(check.lamps());
                self.known.profiles.extend(self.board().map(|board| (board, check.profile())));
            }
        }
        let is_attached = matches!((&self.status, &self.tenant), (Status::Connected { .. }, Tenant::Game));
        if is_attached != self.is_attached {
            self.is_attached = is_attached;
            self.emit(if is_attached { LinkEvent::Attached } else { LinkEvent::Detached });
        }
    }

    fn pass_on(&mut self, report: Report) {
        let port = || self.port.as_ref().map(|port| port.name.clone()).unwrap_or_default();
        let fault = |fault| Status::Fault { port: port(), fault };
        match (report, &mut self.tenant) {
            (Report::Connected { name }, _) => {
                self.known.last = self.board();
                self.set_status(Status::Connected { port: port(), name });
            }
            (Report::Incompatible { version }, _) => self.set_status(fault(Fault::OtherProtocol { version })),
            (Report::NoAnswer, _) => self.set_status(fault(Fault::Silent)),
            (Report::Contact(contact), Tenant::Check(check, _)) => check.contact(contact),
            (Report::Contact(contact), Tenant::Game) => {
                self.has_been_pressed = true;
                self.emit(LinkEvent::Contact(self.profile().squares.contact(contact)));
            }
            (Report::Stuck(switch), Tenant::Check(check, _)) => check.stuck(switch),
            (Report::Stuck(_), Tenant::Game) => {}
            // Every board starts once, when it is first plugged in.
            (Report::Interrupted(Interruption::Boot), _) if !self.has_been_pressed => {}
            (Report::Interrupted(cause), _) => {
                if cause == Interruption::LinkLost {
                    self.set_status(fault(Fault::Lost));
                }
                self.emit(LinkEvent::PressMayBeLost);
            }
        }
    }
}
