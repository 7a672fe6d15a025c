//! The computer's serial ports, and which of them may be opened.

use std::{io, path::Path};

use enterprise_proto::USB_PRODUCT;
use serialport::{ErrorKind, SerialPort, SerialPortType, UsbPortInfo};

use super::Fault;
use crate::BoardId;

const BAUD_RATE: u32 = 57_600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Port {
    pub name: String,
    pub usb: Option<UsbPortInfo>,
}

impl Port {
    /// The ports that the system knows, USB first. Nothing is opened.
    pub fn list() -> Vec<Self> {
        // serialport panics where a container has no sysfs.
        if cfg!(target_os = "linux") && !Path::new("/sys/class/tty").is_dir() {
            return Vec::new();
        }
        let ports = serialport::available_ports().unwrap_or_default().into_iter().map(|port| Self {
            name: port.port_name,
            usb: if let SerialPortType::UsbPort(usb) = port.port_type { Some(usb) } else { None },
        });
        // macOS lists each port a second time, under a name that waits for a carrier.
        let mut ports: Vec<_> = ports.filter(|port| !port.name.starts_with("/dev/tty.")).collect();
        ports.sort_by(|a, b| (a.usb.is_none(), &a.name).cmp(&(b.usb.is_none(), &b.name)));
        ports
    }

    /// The port that the user means by a name, which need not be listed and may be a link.
    pub fn named(name: &str, ports: &[Self]) -> Self {
        let target = Path::new(name).canonicalize().unwrap_or_else(|_| name.into());
        let listed = ports.iter().find(|port| target == Path::new(&port.name));
        Self { name: name.to_owned(), usb: listed.and_then(|port| port.usb.clone()) }
    }

    pub fn product(&self) -> Option<&str> {
        self.usb.as_ref()?.product.as_deref()
    }

    pub fn has_our_firmware(&self) -> bool {
        self.product() == Some(USB_PRODUCT)
    }

    pub(super) fn open(&self) -> Result<Box<dyn SerialPort>, Fault> {
        // A Pico stays silent until DTR is raised.
        serialport::new(&self.name, BAUD_RATE).dtr_on_open(true).open().map_err(|error| match error.kind() {
            ErrorKind::NoDevice => Fault::Busy,
            ErrorKind::Io(io::ErrorKind::PermissionDenied) => Fault::NoPermission,
            ErrorKind::Io(io::ErrorKind::NotFound) => Fault::Missing,
            _ => Fault::Other(error.description),
        })
    }
}

/// Which board to talk to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Choice {
    #[default]
    None,
    /// The board used last, or else one with our firmware.
    Automatic,
    Port(Port),
}

impl Choice {
    /// The port to open now. Opening resets many devices, so it is never one that merely might be a board.
    pub fn pick(&self, ports: &[Port], last: Option<&BoardId>) -> Option<Port> {
        let find = |id: &BoardId| ports.iter().find(|port| id.is_unique() && BoardId::of(port) == *id);
        match self {
            Self::None => None,
            Self::Automatic => {
                last.and_then(find).or_else(|| ports.iter().find(|port| port.has_our_firmware())).cloned()
            }
            Self::Port(chosen) if chosen.usb.is_none() => Some(Port::named(&chosen.name, ports)),
            Self::Port(chosen) => {
                let id = BoardId::of(chosen);
                let in_its_place = Some(Port::named(&chosen.name, ports)).filter(|port| BoardId::of(port) == id);
                in_its_place.or_else(|| find(&id).cloned())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn usb(name: &str, product: &str, serial_number: Option<&str>) -> Port {
        let (product, serial_number) = (Some(product.to_owned()), serial_number.map(str::to_owned));
        Port {
            name: name.to_owned(),
            usb: Some(UsbPortInfo { vid: 1, pid: 2, serial_number, manufacturer: None, product }),
        }
    }

    fn picked(choice: &Choice, ports: &[&Port], last: Option<&Port>) -> Option<String> {
        let ports: Vec<_> = ports.iter().copied().cloned().collect();
        choice.pick(&ports, last.map(BoardId::of).as_ref()).map(|port| port.name)
    }

    #[test]
    fn our_firmware_is_found_and_a_printer_is_left_alone() {
        let (printer, pico) = (usb("port0", "Printer", Some("7")), usb("port1", USB_PRODUCT, None));
        assert_eq!(picked(&Choice::Automatic, &[&printer], None), None);
        assert_eq!(picked(&Choice::Automatic, &[&printer, &pico], None).as_deref(), Some("port1"));
        assert_eq!(picked(&Choice::None, &[&pico], Some(&pico)), None);
    }

    #[test]
    fn a_board_is_followed_to_a_new_port_name_and_its_old_one_is_left_alone() {
        let before = usb("port0", "Uno", Some("42"));
        let (printer, after) = (usb("port0", "Uno", Some("7")), usb("port1", "Uno", Some("42")));
        for choice in [Choice::Automatic, Choice::Port(before.clone())] {
            assert_eq!(picked(&choice, &[&printer], Some(&before)), None);
            assert_eq!(picked(&choice, &[&printer, &after], Some(&before)).as_deref(), Some("port1"));
        }
    }

    #[test]
    fn a_board_without_a_serial_number_is_opened_only_where_it_was_chosen() {
        for serial_number in [None, Some("0000")] {
            let (nano, alike) = (usb("port0", "CH340", serial_number), usb("port1", "CH340", serial_number));
            assert_eq!(picked(&Choice::Automatic, &[&nano], Some(&nano)), None);
            assert_eq!(picked(&Choice::Port(nano.clone()), &[&alike], None), None);
            assert_eq!(picked(&Choice::Port(nano.clone()), &[&alike, &nano], None).as_deref(), Some("port0"));
        }
    }
}
