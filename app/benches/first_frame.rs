//! The time from starting the program to its first frame, beside that of an empty eframe window. It needs an X display.
//!
//! eframe shows a window once it has painted it, so the X server's word that it is mapped marks the first frame.

use std::{
    env,
    process::Command,
    time::{Duration, Instant},
};

use x11rb::{
    connection::Connection,
    protocol::{
        Event,
        xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask},
    },
};

const RUNS: usize = 21;

struct Empty;

impl eframe::App for Empty {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        egui::CentralPanel::default().show(ui, |_| {});
    }
}

fn main() -> anyhow::Result<()> {
    if env::args().any(|word| word == "empty") {
        let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 800.0]);
        let options = eframe::NativeOptions { viewport, ..Default::default() };
        return eframe::run_native("Empty", options, Box::new(|_| Ok(Box::new(Empty))))
            .map_err(|error| anyhow::anyhow!("{error}"));
    }
    let folder = tempfile::tempdir()?;
    let mut commands = [Command::new(env::current_exe()?), Command::new(env!("CARGO_BIN_EXE_enterprise"))];
    commands[0].arg("empty");
    commands[1].arg("--data-dir").arg(folder.path());
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            times.push(until_mapped(command)?);
        }
    }
    let [empty, ours] = times.map(|mut times| *times.select_nth_unstable(RUNS / 2).1);
    println!(
        "Median of {RUNS}: empty window {empty:.0?}, Enterprise {ours:.0?}, ratio {:.2}",
        ours.div_duration_f64(empty)
    );
    Ok(())
}

fn until_mapped(command: &mut Command) -> anyhow::Result<Duration> {
    let (server, screen) = x11rb::connect(None)?;
    let listening = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    server.change_window_attributes(server.setup().roots[screen].root, &listening)?.check()?;
    let start = Instant::now();
    let mut program = command.spawn()?;
    while !matches!(server.wait_for_event()?, Event::MapNotify(_)) {}
    let time = start.elapsed();
    program.kill()?;
    program.wait()?;
    Ok(time)
}
