//! The link to a real board, and its check, in words.

use enterprise_bridge::{Check, Fault, Finding, Question, Status, Wiring};
use enterprise_proto::{Lamp, Switch};

use super::Text;

impl Text {
    /// A few words for a status line.
    pub fn link_status(&self, status: &Status) -> String {
        self.link_message(status, None)
    }

    /// Whole sentences, with what to do about a fault.
    pub fn link_remedy(&self, status: &Status) -> String {
        self.link_message(status, matches!(status, Status::Fault { .. }).then_some("remedy"))
    }

    /// "e2", or "TAKE BACK".
    pub fn switch(&self, switch: Switch) -> String {
        match switch {
            Switch::Square(square) => square.to_string(),
            Switch::Key(key) => self.get(&format!("key-{}-legend", key.name())),
        }
    }

    /// "e", "2", or "DRAW/MATE".
    pub fn lamp(&self, lamp: Lamp) -> String {
        match lamp.name() {
            line if line.len() == 1 => line.to_owned(),
            name => self.get(&format!("lamp-{name}")),
        }
    }

    pub fn check_question(&self, question: Question) -> String {
        match question {
            Question::Fitted => self.get("check-fitted"),
            Question::Press { switch, came_as: None } => {
                self.format("check-press", &[("switch", self.switch(switch).into())])
            }
            Question::Press { switch, came_as: Some(other) } => self.format(
                "check-press-again",
                &[("switch", self.switch(switch).into()), ("other", self.switch(other).into())],
            ),
            Question::Lit(lamp) => self.format("check-lit", &[("lamp", self.lamp(lamp).into())]),
            Question::Done => self.get("check-done"),
        }
    }

    /// The outcome of a finished check, a line for each thing to know.
    pub fn check_report(&self, check: &Check) -> Vec<String> {
        let profile = check.profile();
        let is_corrected = [profile.squares, profile.lamps] != [Wiring::default(); 2];
        let findings = check.findings();
        let verdict = findings.is_empty().then(|| self.get("check-sound"));
        let corrected = is_corrected.then(|| self.get("check-corrected"));
        corrected.into_iter().chain(verdict).chain(findings.into_iter().map(|finding| self.finding(finding))).collect()
    }

    fn finding(&self, finding: Finding) -> String {
        let (rank, file) = (|rank| self.lamp(Lamp::rank(rank)), |file| self.lamp(Lamp::file(file)));
        let (id, first, second) = match finding {
            Finding::Stuck(switch) => ("finding-stuck", self.switch(switch), None),
            Finding::DeadRank(line) => ("finding-dead-rank", rank(line), None),
            Finding::DeadFile(line) => ("finding-dead-file", file(line), None),
            Finding::SwappedRanks(one, other) => ("finding-swapped-ranks", rank(one), Some(rank(other))),
            Finding::SwappedFiles(one, other) => ("finding-swapped-files", file(one), Some(file(other))),
            Finding::DeadSwitch(switch) => ("finding-dead-switch", self.switch(switch), None),
            Finding::Miswired { pressed, came_as } => {
                ("finding-miswired", self.switch(pressed), Some(self.switch(came_as)))
            }
            Finding::DarkLamp(lamp) => ("finding-dark-lamp", self.lamp(lamp), None),
            Finding::WrongLamp { wanted, lit } => ("finding-wrong-lamp", self.lamp(wanted), Some(self.lamp(lit))),
        };
        self.format(id, &[("first", first.into()), ("second", second.unwrap_or_default().into())])
    }

    fn link_message(&self, status: &Status, attribute: Option<&str>) -> String {
        let (id, port, detail) = match status {
            Status::NoBoard => ("link-none", "", String::new()),
            Status::Opening { port } => ("link-opening", port.as_str(), String::new()),
            Status::Connected { port, name } => ("link-connected", port.as_str(), name.escape_debug().to_string()),
            Status::Fault { port, fault } => match fault {
                Fault::Missing => ("link-missing", port.as_str(), String::new()),
                Fault::NoPermission => ("link-no-permission", port.as_str(), String::new()),
                Fault::Busy => ("link-busy", port.as_str(), String::new()),
                Fault::Silent => ("link-silent", port.as_str(), String::new()),
                Fault::OtherProtocol { version } => ("link-other-protocol", port.as_str(), version.to_string()),
                Fault::Lost => ("link-lost", port.as_str(), String::new()),
                Fault::Other(cause) => ("link-other", port.as_str(), cause.clone()),
            },
        };
        let args = [("port", port.into()), ("detail", detail.into())];
        self.try_format(id, attribute, &args).unwrap_or_else(|| self.format(id, &args))
    }
}
