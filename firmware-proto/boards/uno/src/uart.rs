//! The serial port, buffered both ways by interrupts.

use core::cell::RefCell;

use avr_device::{
    atmega328p::USART0,
    interrupt::{self, Mutex},
};
use enterprise_proto::{Line, Port};
use heapless::Deque;

/// 58,824 baud: 2% fast, but just what the Uno's USB chip makes of 57,600.
const BAUD_DIVISOR: u16 = 16;

struct Shared {
    usart: USART0,
    received: Deque<u8, { Line::MAX_LEN }>,
    to_send: Deque<u8, { Line::MAX_LEN }>,
}

static SHARED: Mutex<RefCell<Option<Shared>>> = Mutex::new(RefCell::new(None));

/// Keep `work` short: the chip holds only two received bytes while interrupts are off.
fn with_shared<T>(work: impl FnOnce(&mut Shared) -> T) -> Option<T> {
    interrupt::free(|section| SHARED.borrow(section).borrow_mut().as_mut().map(work))
}

pub struct Uart(());

impl Uart {
    pub fn new(usart: USART0) -> Self {
        usart.ubrr0().write(|w| w.set(BAUD_DIVISOR));
        // The boot loader may have left double speed on.
        usart.ucsr0a().write(|w| w.u2x0().clear_bit());
        usart.ucsr0c().write(|w| w.ucsz0().chr8());
        usart.ucsr0b().write(|w| w.rxen0().set_bit().txen0().set_bit().rxcie0().set_bit());
        let shared = Shared { usart, received: Deque::new(), to_send: Deque::new() };
        interrupt::free(|section| SHARED.borrow(section).replace(Some(shared)));
        Self(())
    }
}

impl Port for Uart {
    fn receive(&mut self, buffer: &mut [u8; Line::MAX_LEN]) -> usize {
        let bytes = core::iter::from_fn(|| with_shared(|shared| shared.received.pop_front())?);
        buffer.iter_mut().zip(bytes).map(|(slot, byte)| *slot = byte).count()
    }

    fn send(&mut self, line: &Line) -> bool {
        let idle = with_shared(|shared| shared.to_send.is_empty()) == Some(true);
        if idle {
            for &byte in line.as_bytes() {
                with_shared(|shared| shared.to_send.push_back(byte));
            }
            with_shared(|shared| shared.usart.ucsr0b().modify(|_, w| w.udrie0().set_bit()));
        }
        idle
    }
}

#[avr_device::interrupt(atmega328p)]
fn USART_RX() {
    // A byte that finds the buffer full is lost, and its line then fails the CRC.
    with_shared(|shared| shared.received.push_back(shared.usart.udr0().read().bits()));
}

#[avr_device::interrupt(atmega328p)]
fn USART_UDRE() {
    with_shared(|shared| {
        if let Some(byte) = shared.to_send.pop_front() {
            shared.usart.udr0().write(|w| w.set(byte));
        }
        // Stop with the last byte, not one interrupt later: avr8js would never raise this interrupt again.
        if shared.to_send.is_empty() {
            shared.usart.ucsr0b().modify(|_, w| w.udrie0().clear_bit());
        }
    });
}
