//! An Enterprise board on a 16 MHz Arduino Uno or Nano, wired as in `docs/build-a-board.md`.

#![no_std]
#![no_main]
#![feature(abi_avr_interrupt)]

mod pins;
mod uart;

use core::cell::Cell;

use avr_device::{
    atmega328p::{Peripherals, TC0},
    interrupt::{self, Mutex},
};
use enterprise_proto::Firmware;

use crate::{pins::Matrix, uart::Uart};

static TICK_DUE: Mutex<Cell<bool>> = Mutex::new(Cell::new(false));

#[avr_device::entry]
fn main() -> ! {
    let chip = Peripherals::take().unwrap();
    let mut matrix = Matrix::new(chip.PORTB, chip.PORTC, chip.PORTD);
    let mut uart = Uart::new(chip.USART0);
    start_ticking(&chip.TC0);
    chip.CPU.smcr().write(|w| w.sm().idle().se().set_bit());
    #[expect(unsafe_code, reason = "there is no safe way to turn interrupts on")]
    // SAFETY: this is outside any critical section.
    unsafe {
        interrupt::enable();
    }

    let mut firmware = const { Firmware::new("Arduino") };
    loop {
        if interrupt::free(|section| TICK_DUE.borrow(section).take()) {
            firmware.tick(&mut matrix, &mut uart);
        } else {
            avr_device::asm::sleep();
        }
    }
}

/// 16 MHz / 64 / 250 = 1 kHz.
fn start_ticking(timer: &TC0) {
    timer.tccr0a().write(|w| w.wgm0().ctc());
    timer.ocr0a().write(|w| w.set(250 - 1));
    timer.tccr0b().write(|w| w.cs0().prescale_64());
    timer.timsk0().write(|w| w.ocie0a().set_bit());
}

#[avr_device::interrupt(atmega328p)]
fn TIMER0_COMPA() {
    interrupt::free(|section| TICK_DUE.borrow(section).set(true));
}

/// The host reports the silence, and reopening the port resets the chip.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        avr_device::asm::sleep();
    }
}
