//! The link's thread. It sleeps in the port's read, or until a port may have appeared.

use std::{io::ErrorKind, sync::Mutex, time::Duration};

use crossbeam_channel::{Receiver, after, never, select};
use serialport::SerialPort;

use super::{Choice, Fault, Port, Status, exchange::Exchange, hotplug::Watch, lock};

const RETRY: Duration = Duration::from_millis(500);
/// How often to look for a new port where the system does not announce one.
const SEARCH: Duration = Duration::from_secs(2);
/// Windows makes a write wait for the read that is under way.
const LONGEST_READ: Duration = if cfg!(windows) { Duration::from_millis(5) } else { Duration::MAX };

pub(super) enum Order {
    LookAgain,
    End,
}

pub(super) fn run(exchange: &Mutex<Exchange>, orders: &Receiver<Order>) {
    let (wake, plugged) = crossbeam_channel::bounded(1);
    let watch = Watch::start(wake.clone());
    loop {
        let (choice, last) = {
            let exchange = lock(exchange);
            (exchange.choice.clone(), exchange.known.last.clone())
        };
        let port = if choice == Choice::None { None } else { choice.pick(&Port::list(), last.as_ref()) };
        let timer = match &port {
            Some(port) => {
                if let Err(fault) = connect(exchange, &choice, port, orders) {
                    report(&mut lock(exchange), &choice, port, fault);
                }
                after(RETRY)
            }
            None if watch.is_some() || choice == Choice::None => never(),
            None => after(SEARCH),
        };
        select! {
            recv(orders) -> order => if !matches!(order, Ok(Order::LookAgain)) { return },
            recv(plugged) -> _ => {}
            recv(timer) -> _ => {}
        }
    }
}

/// Serves the port until it fails or an order comes.
fn connect(exchange: &Mutex<Exchange>, choice: &Choice, port: &Port, orders: &Receiver<Order>) -> Result<(), Fault> {
    let mut reader = port.open()?;
    let mut writer = reader.try_clone().map_err(|error| Fault::Other(error.description))?;
    writer.set_timeout(Duration::ZERO).map_err(|error| Fault::Other(error.description))?;
    {
        let mut exchange = lock(exchange);
        if exchange.choice != *choice {
            return Ok(());
        }
        exchange.opened(port.clone(), Box::new(writer));
    }
    let outcome = serve(exchange, &mut *reader, orders);
    if outcome.is_err() {
        lock(exchange).close();
    }
    outcome
}

fn serve(exchange: &Mutex<Exchange>, reader: &mut dyn SerialPort, orders: &Receiver<Order>) -> Result<(), Fault> {
    let mut buffer = [0; 256];
    let mut received = 0;
    while orders.is_empty() {
        let wait = {
            let mut exchange = lock(exchange);
            exchange.receive(&buffer[..received]);
            exchange.pump()
        };
        let Some(wait) = wait else { break };
        reader.set_timeout(wait.min(LONGEST_READ)).map_err(|_| Fault::Lost)?;
        received = match reader.read(&mut buffer) {
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => 0,
            Ok(0) | Err(_) => return Err(Fault::Lost),
            Ok(received) => received,
        };
    }
    Ok(())
}

fn report(exchange: &mut Exchange, choice: &Choice, port: &Port, fault: Fault) {
    // An unplugged board's port is missing too, but that is the lesser news.
    let is_unplugged = fault == Fault::Missing && matches!(exchange.status, Status::Fault { fault: Fault::Lost, .. });
    if exchange.choice == *choice && !is_unplugged {
        exchange.set_status(Status::Fault { port: port.name.clone(), fault });
    }
}
