//! An Enterprise board on a Raspberry Pi Pico, wired as in `docs/build-a-board.md`.

#![no_std]
#![no_main]

mod pins;
mod usb;

use cortex_m::peripheral::{SCB, syst::SystClkSource};
use cortex_m_rt::exception;
use enterprise_proto::Firmware;
use rp2040_hal::{Clock, Sio, Watchdog, clocks::init_clocks_and_plls, gpio, pac, usb::UsbBus};
use usb_device::bus::UsbBusAllocator;

use crate::{pins::Matrix, usb::Serial};

const CRYSTAL_HZ: u32 = 12_000_000;
/// USB allows a device only 2 ms to take up its address, so it is served more often than the matrix.
const USB_POLLS_PER_MS: u32 = 4;

#[expect(unsafe_code, reason = "`memory.x` reserves this section for the flash chip's set-up code")]
#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_GENERIC_03H;

#[rp2040_hal::entry]
fn main() -> ! {
    let serial_number = usb::serial_number();
    let (Some(mut chip), Some(mut core)) = (pac::Peripherals::take(), pac::CorePeripherals::take()) else { restart() };
    let resets = &mut chip.RESETS;
    let watchdog = &mut Watchdog::new(chip.WATCHDOG);
    let clocks = init_clocks_and_plls(CRYSTAL_HZ, chip.XOSC, chip.CLOCKS, chip.PLL_SYS, chip.PLL_USB, resets, watchdog)
        .unwrap_or_else(|_| restart());

    let mut matrix =
        Matrix::new(gpio::Pins::new(chip.IO_BANK0, chip.PADS_BANK0, Sio::new(chip.SIO).gpio_bank0, resets));
    let bus = UsbBusAllocator::new(UsbBus::new(chip.USBCTRL_REGS, chip.USBCTRL_DPRAM, clocks.usb_clock, true, resets));
    let mut serial = Serial::new(&bus, str::from_utf8(&serial_number).unwrap_or_default());

    core.SYST.set_clock_source(SystClkSource::Core);
    core.SYST.set_reload(clocks.system_clock.freq().to_kHz() / USB_POLLS_PER_MS - 1);
    core.SYST.clear_current();
    core.SYST.enable_interrupt();
    core.SYST.enable_counter();

    let mut firmware = Firmware::new("Raspberry Pi Pico");
    loop {
        for _ in 0..USB_POLLS_PER_MS {
            cortex_m::asm::wfi();
            serial.poll();
        }
        firmware.tick(&mut matrix, &mut serial);
    }
}

/// Only ends the sleep.
#[exception]
fn SysTick() {}

/// The host sees the board unplugged and plugged in again, and recovers.
fn restart() -> ! {
    SCB::sys_reset()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    restart()
}
