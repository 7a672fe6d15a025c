//! What the link tells its owner.

use enterprise_proto::Contact;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// No port has been chosen or found.
    #[default]
    NoBoard,
    /// The port is open, and nothing has answered yet.
    Opening {
        port: String,
    },
    Connected {
        port: String,
        name: String,
    },
    /// The link keeps trying.
    Fault {
        port: String,
        fault: Fault,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Missing,
    NoPermission,
    Busy,
    /// The port is open, but nothing on it speaks the protocol.
    Silent,
    OtherProtocol {
        version: u8,
    },
    /// The board was there, and has been unplugged or has stopped answering.
    Lost,
    Other(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkEvent {
    /// For the game, in the board's printed names.
    Contact(Contact),
    /// The game has a board from now on.
    Attached,
    /// The board is gone, or busy with the board check.
    Detached,
    PressMayBeLost,
    /// The status, the check or the remembered boards are different.
    Changed,
}
