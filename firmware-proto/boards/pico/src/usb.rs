//! The USB serial port.

use enterprise_proto::{Line, Port, USB_PRODUCT};
use rp2040_hal::usb::UsbBus;
use usb_device::{
    bus::UsbBusAllocator,
    device::{StringDescriptors, UsbDevice, UsbDeviceBuilder, UsbDeviceState, UsbVidPid},
};
use usbd_serial::{CdcAcmClass, USB_CLASS_CDC};

/// The pair that pid.codes sets aside for private use. The host goes by the product name.
const USB_ID: UsbVidPid = UsbVidPid(0x1209, 0x0001);
const PACKET_LEN: u8 = 64;

/// Each line is one packet, so no more than one line waits for a host that has stopped reading.
pub struct Serial<'a> {
    device: UsbDevice<'a, UsbBus>,
    class: CdcAcmClass<'a, UsbBus>,
}

impl<'a> Serial<'a> {
    pub fn new(bus: &'a UsbBusAllocator<UsbBus>, serial_number: &'a str) -> Self {
        let class = CdcAcmClass::new(bus, PACKET_LEN.into());
        let strings =
            StringDescriptors::default().manufacturer("Enterprise").product(USB_PRODUCT).serial_number(serial_number);
        let builder = UsbDeviceBuilder::new(bus, USB_ID)
            .device_class(USB_CLASS_CDC)
            .strings(&[strings])
            .and_then(|builder| builder.max_packet_size_0(PACKET_LEN))
            .unwrap_or_else(|_| crate::restart());
        Self { device: builder.build(), class }
    }

    pub fn poll(&mut self) {
        self.device.poll(&mut [&mut self.class]);
    }
}

impl Port for Serial<'_> {
    fn receive(&mut self, buffer: &mut [u8; Line::MAX_LEN]) -> usize {
        self.class.read_packet(buffer).unwrap_or(0)
    }

    fn send(&mut self, line: &Line) -> bool {
        self.device.state() == UsbDeviceState::Configured && self.class.write_packet(line.as_bytes()).is_ok()
    }
}

/// The flash chip's unique number, in hex. The RP2040 itself has none.
pub fn serial_number() -> [u8; 16] {
    let mut id = [0; 8];
    #[expect(unsafe_code, reason = "the flash cannot be read as memory while it answers a command")]
    // SAFETY: interrupts are off, and this firmware never starts the second core or DMA, so nothing else reads the flash.
    cortex_m::interrupt::free(|_| unsafe { rp2040_flash::flash::flash_unique_id(&mut id, true) });
    let id = u64::from_be_bytes(id);
    core::array::from_fn(|digit| b"0123456789ABCDEF"[(id >> (60 - 4 * digit)) as usize % 16])
}
