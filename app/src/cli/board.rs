//! `enterprise board`: listing ports, and the board check in a terminal.

use std::{
    io::{self, Write},
    path::Path,
    thread,
};

use anyhow::bail;
use crossbeam_channel::{Receiver, select};
use enterprise_bridge::{BoardId, Check, Choice, Fitted, Link, Port, Question, Reply, Status};
use enterprise_proto::{Key, Lamp};

use crate::{boards::BoardsFile, text::Text};

pub(super) fn list(data_dir: &Path, text: &Text) -> anyhow::Result<()> {
    let (file, notice) = BoardsFile::open(Some(data_dir));
    notice.iter().for_each(|notice| eprintln!("{}", text.notice(notice)));
    let ports = Port::list();
    if ports.is_empty() {
        eprintln!("{}", text.get("ports-none"));
    }
    for port in ports {
        let ids = port.usb.as_ref().map(|usb| format!("{:04x}:{:04x}", usb.vid, usb.pid));
        let serial_number = port.usb.as_ref().and_then(|usb| usb.serial_number.as_deref());
        let last = (file.known().last == Some(BoardId::of(&port))).then(|| text.get("port-used-last"));
        let fields = [Some(port.name.as_str()), ids.as_deref(), port.product(), serial_number, last.as_deref()];
        writeln!(io::stdout(), "{}", fields.map(Option::unwrap_or_default).join("\t").trim_end())?;
    }
    Ok(())
}

pub(super) struct CheckOptions {
    pub choice: Choice,
    pub ask_again: bool,
    pub shows_wire: bool,
}

pub(super) fn check(options: CheckOptions, data_dir: &Path, text: &Text) -> anyhow::Result<()> {
    let (mut file, notice) = BoardsFile::open(Some(data_dir));
    notice.iter().for_each(|notice| eprintln!("{}", text.notice(notice)));
    if options.choice.pick(&Port::list(), file.known().last.as_ref()).is_none() {
        bail!(text.get("check-no-port"));
    }
    let (wake, changes) = crossbeam_channel::bounded(1);
    let link = Link::start(options.choice, file.known(), move |_| wake.try_send(()).unwrap_or(()));
    loop {
        match link.status() {
            Status::NoBoard | Status::Opening { .. } => changes.recv()?,
            status @ Status::Connected { .. } => break eprintln!("{}", text.link_status(&status)),
            status @ Status::Fault { .. } => bail!(text.link_remedy(&status)),
        }
    }

    link.begin_check(options.ask_again);
    let mut terminal = Terminal { link: &link, text, shows_wire: options.shows_wire, next_line: 0 };
    let mut remember = || file.update(link.known()).iter().for_each(|notice| eprintln!("{}", text.notice(notice)));
    let check = terminal.ask_everything(&changes, &mut remember)?;
    for line in text.check_report(&check) {
        writeln!(io::stdout(), "{line}")?;
    }
    match check.findings().len() {
        0 => Ok(()),
        count => bail!(text.format("check-faults", &[("count", count.into())])),
    }
}

struct Terminal<'a> {
    link: &'a Link,
    text: &'a Text,
    shows_wire: bool,
    next_line: u64,
}

impl Terminal<'_> {
    fn ask_everything(&mut self, changes: &Receiver<()>, remember: &mut dyn FnMut()) -> anyhow::Result<Check> {
        let (sender, mut typed) = crossbeam_channel::unbounded();
        thread::spawn(move || io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let (mut asked, mut status, mut can_type) = (None, self.link.status(), true);
        loop {
            let check = self.look();
            remember();
            if status != self.link.status() {
                status = self.link.status();
                eprintln!("{}", self.text.link_remedy(&status));
            }
            match check.question() {
                Question::Done => return Ok(check),
                Question::Fitted if !can_type => bail!(self.text.get("check-no-input")),
                question if asked.replace(question) != Some(question) => self.ask(&check),
                _ => {}
            }
            select! {
                recv(changes) -> _ => {}
                recv(typed) -> line => match line.map(|line| read_reply(check.question(), &line)) {
                    Ok(Ok(reply)) => self.link.reply(reply),
                    Ok(Err(word)) => eprintln!("{}", self.text.format("check-unknown-word", &[("word", word.into())])),
                    // Presses alone can finish the check.
                    Err(_) => (typed, can_type) = (crossbeam_channel::never(), false),
                },
            }
        }
    }

    fn look(&mut self) -> Check {
        let (check, wire) = self.link.check().expect("only this thread could end the check");
        for line in wire.iter().filter(|line| self.shows_wire && line.number >= self.next_line) {
            eprintln!("  {} {}", if line.from_board { '<' } else { '>' }, line.text);
        }
        self.next_line = wire.last().map_or(0, |line| line.number + 1);
        check
    }

    fn ask(&self, check: &Check) {
        let how = match check.question() {
            Question::Fitted => {
                let (keys, lamps) = (Key::ALL.map(Key::name), Lamp::all().map(Lamp::name).collect::<Vec<_>>());
                self.text
                    .format("check-type-fitted", &[("keys", keys.join(" ").into()), ("lamps", lamps.join(" ").into())])
            }
            Question::Press { .. } => self.text.get("check-type-press"),
            Question::Lit(_) | Question::Done => self.text.get("check-type-lit"),
        };
        let (answered, all) = check.progress();
        eprintln!("[{}/{all}] {} {how}", answered + 1, self.text.check_question(check.question()));
    }
}

/// Fails with the word that is not understood.
fn read_reply(question: Question, line: &str) -> Result<Reply, String> {
    let line = line.trim().to_lowercase();
    match (question, line.as_str()) {
        (Question::Fitted, _) => read_fitted(&line).map(Reply::Fitted),
        (_, "" | "n" | "no" | "none" | "nein" | "keine") => Ok(Reply::Nothing),
        (Question::Lit(lamp), "y" | "yes" | "j" | "ja") => Ok(Reply::Lit(lamp)),
        (Question::Lit(_), name) => Lamp::all().find(|lamp| lamp.name() == name).map(Reply::Lit).ok_or(line),
        _ => Err(line),
    }
}

fn read_fitted(line: &str) -> Result<Fitted, String> {
    let (mut keys, mut lamps) = (Vec::new(), Vec::new());
    for word in line.split([' ', ',']).filter(|word| !word.is_empty()) {
        let before = keys.len() + lamps.len();
        keys.extend(Key::ALL.into_iter().filter(|key| ["all", "keys", key.name()].contains(&word)));
        lamps.extend(Lamp::all().filter(|lamp| ["all", "lamps", lamp.name()].contains(&word)));
        if keys.len() + lamps.len() == before && word != "none" {
            return Err(word.to_owned());
        }
    }
    Ok(if line.is_empty() { Fitted::everything() } else { Fitted::new(keys, lamps) })
}
