//! The matrix: columns on GP0 to GP7, rows on GP8 to GP17 and lamp lines on GP18 to GP20.

use embedded_hal::digital::{InputPin, OutputPin};
use enterprise_proto::{COLUMNS, Pins, ROWS};
use rp2040_hal::gpio::{
    self, DynPinId, FunctionSioInput, FunctionSioOutput, OutputDriveStrength, Pin, PullNone, PullUp,
};

type Output = Pin<DynPinId, FunctionSioOutput, PullNone>;
type Input = Pin<DynPinId, FunctionSioInput, PullUp>;

pub struct Matrix {
    columns: [Output; COLUMNS as usize],
    rows: [Input; ROWS as usize],
    lamp_lines: [Output; 3],
}

impl Matrix {
    pub fn new(pins: gpio::Pins) -> Self {
        // Each pin has a type of its own, so no function could take a list of them.
        macro_rules! configured {
            ($($pin:ident)*) => { [$(pins.$pin.reconfigure().into_dyn_pin()),*] };
        }
        let mut matrix = Self {
            columns: configured!(gpio0 gpio1 gpio2 gpio3 gpio4 gpio5 gpio6 gpio7),
            rows: configured!(gpio8 gpio9 gpio10 gpio11 gpio12 gpio13 gpio14 gpio15 gpio16 gpio17),
            lamp_lines: configured!(gpio18 gpio19 gpio20),
        };
        // A column sinks the current of three lamps.
        for pin in matrix.columns.iter_mut().chain(&mut matrix.lamp_lines) {
            pin.set_drive_strength(OutputDriveStrength::TwelveMilliAmps);
        }
        matrix
    }
}

impl Pins for Matrix {
    fn select(&mut self, column: u8) {
        write(&mut self.columns, !(1 << column));
    }

    fn light(&mut self, lines: u8) {
        write(&mut self.lamp_lines, lines);
    }

    fn low_rows(&mut self) -> u16 {
        self.rows.iter_mut().rev().fold(0, |rows, pin| rows << 1 | u16::from(pin.is_low() == Ok(true)))
    }
}

fn write(pins: &mut [Output], levels: u8) {
    for (bit, pin) in pins.iter_mut().enumerate() {
        let Ok(()) = pin.set_state((levels >> bit & 1 != 0).into());
    }
}
