//! The tournament in words.

use enterprise_engine::tournament::{
    CannotPair, DeskError, EntryFault, EntryList, EntryListError, Event, Objection, PairingRef, PlayerId, Refusal,
    SitOut, Stage, System, TieBreak, Title,
};
use jiff::civil::Date;

use super::Text;

impl Text {
    /// "Round 3", or "Play-off".
    pub fn stage(&self, stage: Stage) -> String {
        match stage {
            Stage::Round(index) => self.format("stage-round", &[("number", (index + 1).into())]),
            Stage::PlayOff(index) => self.format("stage-play-off", &[("number", (index + 1).into())]),
        }
    }

    pub fn date(&self, date: Date) -> String {
        date.strftime(&self.get("date-format")).to_string()
    }

    /// "7 players · Double-Swiss · 5 rounds · 30 min + 10 s".
    pub fn event_summary(&self, event: &Event) -> String {
        let system = self.get(if event.system() == System::Swiss { "system-swiss" } else { "system-round-robin" });
        self.format(
            "event-summary",
            &[
                ("players", event.seeding().len().into()),
                ("system", system.into()),
                ("rounds", event.planned_rounds().into()),
                ("clock", self.time_control(event.format().time_control).into()),
            ],
        )
    }

    /// The column's short heading, and its full name.
    pub fn tie_break(&self, tie_break: TieBreak) -> (String, String) {
        let id = match tie_break {
            TieBreak::BuchholzCut1 => "tie-break-buchholz-cut",
            TieBreak::Buchholz => "tie-break-buchholz",
            TieBreak::SonnebornBerger => "tie-break-sonneborn-berger",
            TieBreak::DirectEncounter => "tie-break-direct",
            TieBreak::Wins => "tie-break-wins",
        };
        (self.get(&format!("{id}-short")), self.get(id))
    }

    /// Who holds the cup or is tied for it; nothing while the rounds go on.
    pub fn title(&self, event: &Event) -> Option<String> {
        let (id, players) = match event.title() {
            Title::Open => return None,
            Title::Tied(players) => ("title-tied", players),
            Title::InPlayOff => ("title-in-play-off", Vec::new()),
            Title::Won(winner) => ("title-won", vec![winner]),
        };
        let names: Vec<_> = players.into_iter().map(|player| event.name(player)).collect();
        Some(self.format(id, &[("names", names.join(" · ").into())]))
    }

    /// "Name: bye".
    pub fn sit_out(&self, name: &str, sit_out: SitOut) -> String {
        let what = self.get(if matches!(sit_out, SitOut::Bye(_)) { "table-bye" } else { "table-rest" });
        self.format("page-sits-out", &[("name", name.into()), ("what", what.into())])
    }

    pub fn objection(&self, event: &Event, objection: Objection) -> String {
        match objection {
            Objection::Rematch(players) => self.about_two("objection-rematch", event, players),
            Objection::SecondBye(player) => self.format("objection-second-bye", &[("name", event.name(player).into())]),
        }
    }

    pub fn missing_result(&self, event: &Event, pairing: PairingRef) -> String {
        format!("{}: {}", self.stage(pairing.stage), self.about_two("missing-result", event, pairing.players))
    }

    pub fn cannot_pair(&self, cause: CannotPair) -> String {
        self.get(match cause {
            CannotPair::TooFewPlayers => "cannot-pair-too-few",
            CannotPair::AllRoundsPaired => "cannot-pair-all-paired",
        })
    }

    pub fn desk_error(&self, error: &DeskError) -> String {
        match error {
            DeskError::Refused(refusal) => self.desk_refusal(refusal),
            DeskError::Read(error) => self.read_error(error),
            DeskError::Write { path, cause } => self.format(
                "desk-cannot-write",
                &[("path", path.display().to_string().into()), ("cause", self.io_error(cause).into())],
            ),
            DeskError::Exists(path) => self.format("desk-exists", &[("path", path.display().to_string().into())]),
            DeskError::Outdated => self.get("desk-outdated"),
            DeskError::NoStep => self.get("desk-no-step"),
        }
    }

    pub fn entry_list_error(&self, EntryListError { line, fault }: &EntryListError) -> String {
        let (id, word, number) = match fault {
            EntryFault::Empty => return self.get("entries-empty"),
            EntryFault::TooMany => return self.desk_refusal(&Refusal::TooManyPlayers),
            EntryFault::NoName => ("entries-no-name", "", 0),
            EntryFault::Rating(cell) => ("entries-rating", cell.as_str(), 0),
            EntryFault::Twice { name, first } => ("entries-twice", name.as_str(), *first),
            EntryFault::ExtraCell(cell) => ("entries-extra-cell", cell.as_str(), 0),
            EntryFault::OpenQuote => ("entries-open-quote", "", 0),
        };
        self.format(id, &[("line", line.into()), ("word", word.into()), ("first", number.into())])
    }

    /// What was in the list and has not been read.
    pub fn entry_list_notes(&self, list: &EntryList) -> Vec<String> {
        let lines = list
            .passed_over
            .iter()
            .map(|(line, text)| self.format("entries-passed-over", &[("line", line.into()), ("word", text.into())]));
        let columns =
            list.unused_columns.iter().map(|heading| self.format("entries-unused-column", &[("word", heading.into())]));
        lines.chain(columns).collect()
    }

    fn desk_refusal(&self, refusal: &Refusal) -> String {
        let (id, name, other) = match refusal {
            Refusal::EmptyName => ("desk-empty-name", "", ""),
            Refusal::DuplicateName(name) => ("desk-duplicate-name", name.as_str(), ""),
            Refusal::TooManyPlayers => return self.format("desk-too-many", &[("limit", Event::MAX_PLAYERS.into())]),
            Refusal::BadFormat => return self.format("desk-bad-format", &[("limit", Event::MAX_ROUNDS.into())]),
            Refusal::NoSeat => ("desk-no-seat", "", ""),
            Refusal::HasBeenPaired(name) => ("desk-has-been-paired", name.as_str(), ""),
            Refusal::AlreadyPaired => ("desk-already-paired", "", ""),
            Refusal::PairedTwice(name) => ("desk-paired-twice", name.as_str(), ""),
            Refusal::WouldLoseResult(name, other) => ("desk-would-lose-result", name.as_str(), other.as_str()),
            Refusal::OtherResult => ("desk-other-result", "", ""),
            Refusal::NoMoves => ("desk-no-moves", "", ""),
            Refusal::Unknown => ("desk-unknown", "", ""),
        };
        self.format(id, &[("name", name.into()), ("other", other.into())])
    }

    fn about_two(&self, id: &str, event: &Event, [one, other]: [PlayerId; 2]) -> String {
        self.format(id, &[("name", event.name(one).into()), ("other", event.name(other).into())])
    }
}
