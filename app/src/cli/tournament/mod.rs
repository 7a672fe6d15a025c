//! `enterprise tournament`.

mod args;
mod pair;

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::Path,
};

use anyhow::{Context, anyhow, bail};
use enterprise_engine::{
    files::{Collection, read_text},
    tournament::{
        Agreement, Change, DeskError, Details, Entry, EntryList, Event, EventFile, Format, GameRef, Leg, PairingRef,
        PlayerId, Refusal, Stage,
    },
};

pub(super) use self::args::Command;
use self::args::{BoardArgs, Given, Second};
use crate::text::Text;

pub(super) fn run(command: Command, text: &Text) -> anyhow::Result<()> {
    let open = |path: &Path| {
        EventFile::open(path).map(|file| Desk { file, text }).map_err(|error| anyhow!(text.read_error(&error)))
    };
    match command {
        Command::New { event, players, initial_colour, name, rounds } => {
            let initial_white = initial_colour.map_or_else(fastrand::bool, shakmaty::Color::is_white);
            let name = name.unwrap_or_else(|| event.file_stem().unwrap_or_default().display().to_string());
            create(&event, &players, name, Format { rounds, initial_white, ..Format::default() }, text)
        }
        Command::Pair(args) => open(&args.event)?.pair(&args),
        Command::Result { board, game1, game2 } => open(&board.event)?.result(&board, game1, game2),
        Command::Attach { board, game, file, prize } => {
            open(&board.event)?.attach(&board, if game == 1 { Leg::First } else { Leg::Second }, &file, prize)
        }
        Command::Enter { event, player, swiss } => open(&event)?.enter(&player.join(" "), swiss),
        Command::Absent { event, player, round } => {
            let mut desk = open(&event)?;
            desk.change(Change::SetAbsent { player: desk.player(&player)?, round: round.get() - 1, absent: true })
        }
        Command::Withdraw { event, player } => {
            let mut desk = open(&event)?;
            desk.change(Change::SetWithdrawn { player: desk.player(&player)?, withdrawn: true })
        }
        Command::PlayOff { event, decide } => open(&event)?.play_off(decide.as_deref()),
        Command::Undo { event } => open(&event)?.file.undo().map_err(|error| anyhow!(text.desk_error(&error))),
        Command::Redo { event } => open(&event)?.file.redo().map_err(|error| anyhow!(text.desk_error(&error))),
        Command::Export { event, to } => Ok(io::stdout().write_all(to.render(open(&event)?.event(), text).as_bytes())?),
    }
}

fn create(path: &Path, players: &Path, name: String, format: Format, text: &Text) -> anyhow::Result<()> {
    let list = read_text(players, EntryList::LIMIT_MIB).map_err(|error| anyhow!(text.read_error(&error)))?;
    let entries = entries(&list, text).with_context(|| players.display().to_string())?;
    let first = vec![
        Change::Describe(Details { name, ..Details::default() }),
        Change::SetFormat(format),
        Change::Enter(entries),
    ];
    let file = EventFile::create(path, Change::Together(first)).map_err(|error| anyhow!(text.desk_error(&error)))?;
    let summary = text.event_summary(file.event());
    eprintln!(
        "{}",
        text.format("command-made", &[("path", path.display().to_string().into()), ("summary", summary.into())])
    );
    Ok(())
}

fn entries(list: &str, text: &Text) -> anyhow::Result<Vec<Entry>> {
    let list = EntryList::parse(list).map_err(|error| anyhow!(text.entry_list_error(&error)))?;
    text.entry_list_notes(&list).iter().for_each(|note| eprintln!("{note}"));
    Ok(list.entries)
}

struct Desk<'a> {
    file: EventFile,
    text: &'a Text,
}

impl Desk<'_> {
    fn event(&self) -> &Event {
        self.file.event()
    }

    fn change(&mut self, change: Change) -> anyhow::Result<()> {
        self.file.change(change).map_err(|error| match error {
            DeskError::Refused(Refusal::NoSeat) => {
                anyhow!("{} {}", self.text.desk_error(&error), self.text.get("command-no-seat"))
            }
            _ => anyhow!(self.text.desk_error(&error)),
        })
    }

    fn player(&self, word: &str) -> anyhow::Result<PlayerId> {
        let seeding = self.event().seeding();
        let by_number = word.parse::<usize>().ok().and_then(|number| seeding.get(number.checked_sub(1)?));
        let player = by_number.or_else(|| seeding.iter().find(|player| player.entry.name == word.trim()));
        player.map(|player| player.id).with_context(|| self.text.format("command-no-player", &[("word", word.into())]))
    }

    fn pairing(&self, &BoardArgs { round: stage, board, .. }: &BoardArgs) -> anyhow::Result<PairingRef> {
        let name = || ("stage", self.text.stage(stage).into());
        let pairings =
            &self.event().stage(stage).with_context(|| self.text.format("command-no-round", &[name()]))?.pairings;
        let no_board = || {
            self.text
                .format("command-no-board", &[name(), ("boards", pairings.len().into()), ("board", board.get().into())])
        };
        Ok(PairingRef { stage, players: pairings.get(board.get() - 1).with_context(no_board)?.players })
    }

    fn result(&mut self, board: &BoardArgs, Given(first): Given, second: Second) -> anyhow::Result<()> {
        let pairing = self.pairing(board)?;
        let set = |leg, result| Change::SetResult(GameRef { pairing, leg }, result);
        let agreed = self.event().pairing(pairing).map(|pairing| pairing.agreement.clone()).unwrap_or_default();
        let single_game = matches!(second, Second::Single);
        let mut changes = vec![set(Leg::First, first)];
        if single_game != agreed.single_game {
            changes.extend(single_game.then(|| set(Leg::Second, None)));
            changes.push(Change::Agree(pairing, Agreement { single_game, ..agreed }));
        }
        if let Second::Played(Given(result)) = second {
            changes.push(set(Leg::Second, result));
        }
        self.change(Change::Together(changes))?;
        self.text.title(self.event()).iter().for_each(|title| eprintln!("{title}"));
        Ok(())
    }

    fn attach(&mut self, board: &BoardArgs, leg: Leg, path: &Path, is_prize: bool) -> anyhow::Result<()> {
        let which = GameRef { pairing: self.pairing(board)?, leg };
        let games = Collection::open(path, &mut |_| ControlFlow::Continue(()))
            .map_err(|error| anyhow!(self.text.read_error(&error)))?;
        let entry = games.filter(|games| games.len() == 1).with_context(|| self.text.get("command-one-game"))?.entry(0);
        if let Some(fault) = &entry.fault {
            bail!(self.text.game_fault(fault));
        }
        entry.warnings.iter().for_each(|warning| eprintln!("{}", self.text.game_warning(warning)));
        let prize = is_prize.then_some(Change::AwardPrize(Some(which)));
        self.change(Change::Together(
            [Change::Attach(which, Some(entry.game.into()))].into_iter().chain(prize).collect(),
        ))
    }

    fn enter(&mut self, player: &str, as_swiss: bool) -> anyhow::Result<()> {
        let enter = Change::Enter(entries(player, self.text)?);
        self.change(if as_swiss { Change::Together(vec![Change::GoOnAsSwiss, enter]) } else { enter })
    }

    fn play_off(&mut self, winner: Option<&str>) -> anyhow::Result<()> {
        let not_tied = || self.text.get("command-not-tied");
        if let Some(winner) = winner.map(|word| self.player(word)).transpose()? {
            let is_tied = self.text.title(self.event()).is_some() && self.event().leaders().contains(&winner);
            return if is_tied { self.change(Change::Decide(Some(winner))) } else { bail!(not_tied()) };
        }
        let (draw, stage) =
            (self.event().propose_play_off().with_context(not_tied)?, Stage::PlayOff(self.event().play_offs().len()));
        self.change(Change::PlayOff(draw.clone()))?;
        self.print(stage, &draw)
    }
}
