//! The event's steps, games and dates in words.

use std::{env, path::Path};

use enterprise_engine::tournament::{Change, Event, GameRef, GameResult, PlayerId, Stage};
use shakmaty::Color;

use crate::text::Text;

/// More lines than this would not be read, nor fit a dialog.
const LINES: usize = 6;

/// "Anna – Beat".
pub(super) fn pair([one, other]: [PlayerId; 2], event: &Event) -> String {
    format!("{} – {}", event.name(one), event.name(other))
}

/// With White first.
pub(super) fn players(which: GameRef, event: &Event) -> String {
    pair([Color::White, Color::Black].map(|side| which.player(side)), event)
}

/// "Round 2, game 1: Anna – Beat".
pub(super) fn game(which: GameRef, event: &Event, text: &Text) -> String {
    let stage = ("stage", text.stage(which.pairing.stage).into());
    text.format(
        "game-of-event",
        &[stage, ("leg", which.leg.number().into()), ("players", players(which, event).into())],
    )
}

/// What a step did, to follow "Undo".
pub(super) fn step(change: &Change, event: &Event, text: &Text) -> String {
    let name = |player| event.name(player).to_owned();
    let (id, what) = match *change {
        Change::Describe(_) | Change::SetFormat(_) => ("step-details", String::new()),
        Change::Enter(ref entries) => match &entries[..] {
            [only] => ("step-enter", only.name.clone()),
            _ => ("step-enter-many", entries.len().to_string()),
        },
        Change::Amend(player, _) => ("step-amend", name(player)),
        Change::Remove(_) => ("step-remove", String::new()),
        Change::SetAbsent { player, absent, .. } => (if absent { "step-excuse" } else { "step-expect" }, name(player)),
        Change::SetWithdrawn { player, withdrawn: true } => ("step-withdraw", name(player)),
        Change::SetWithdrawn { player, withdrawn: false } => ("step-return", name(player)),
        Change::GoOnAsSwiss => ("step-swiss", String::new()),
        Change::Pair { round, .. } => ("step-pair", (round + 1).to_string()),
        Change::Agree(which, _) => ("step-agree", pair(which.players, event)),
        Change::SetResult(which, Some(result)) => {
            ("step-result", format!("{} {}", players(which, event), result.symbol()))
        }
        Change::SetResult(which, None) => ("step-no-result", players(which, event)),
        Change::Attach(which, Some(_)) => ("step-attach", players(which, event)),
        Change::Attach(which, None) => ("step-detach", players(which, event)),
        Change::PlayOff(_) => ("step-play-off", String::new()),
        Change::Decide(_) => ("step-decide", String::new()),
        Change::AwardPrize(_) => ("step-prize", String::new()),
        Change::Together(ref changes) => {
            let main = changes.iter().find(|change| matches!(change, Change::Pair { .. })).or(changes.last());
            return main.map(|change| step(change, event, text)).unwrap_or_default();
        }
    };
    text.format(id, &[("what", what.into())])
}

/// "−:+  Anna forfeits".
pub(super) fn result(result: GameResult, which: GameRef, event: &Event, text: &Text) -> String {
    let (id, side) = match result {
        GameResult::WhiteWins | GameResult::Draw | GameResult::BlackWins => return result.symbol().to_owned(),
        GameResult::WhiteForfeits => ("result-forfeit", Color::White),
        GameResult::BlackForfeits => ("result-forfeit", Color::Black),
        GameResult::BothForfeit => ("result-both-forfeit", Color::White),
        GameResult::BothLose => ("result-both-lose", Color::White),
    };
    text.format(id, &[("symbol", result.symbol().into()), ("name", event.name(which.player(side)).into())])
}

/// The day, the hour and the place, as far as they are known.
pub(super) fn occasion(stage: Stage, event: &Event, text: &Text) -> String {
    let details = event.details();
    let time = details.start_time.map(|time| time.strftime("%H:%M").to_string());
    let venue = Some(details.venue.clone()).filter(|venue| !venue.is_empty());
    let parts: Vec<_> = [event.date(stage).map(|date| text.date(date)), time, venue].into_iter().flatten().collect();
    if parts.is_empty() { text.get("round-no-date") } else { parts.join(" · ") }
}

/// Says so, if the entry deadline has passed.
pub(super) fn lateness(event: &Event, text: &Text) -> Option<String> {
    let deadline = event.details().entry_deadline.filter(|&deadline| deadline < jiff::Zoned::now().date())?;
    Some(text.format("players-late", &[("date", text.date(deadline).into())]))
}

/// From `~`, where people know that for their home folder.
pub(super) fn path(path: &Path) -> String {
    let in_home = env::home_dir().filter(|_| cfg!(unix)).and_then(|home| path.strip_prefix(home).ok());
    in_home.map_or_else(|| path.display().to_string(), |rest| format!("~/{}", rest.display()))
}

/// The first few lines, and how many more there are.
pub(super) fn abridged(lines: impl ExactSizeIterator<Item = String>, text: &Text) -> Vec<String> {
    let more = lines.len().saturating_sub(LINES);
    lines.take(LINES).chain((more > 0).then(|| text.format("and-more", &[("count", more.into())]))).collect()
}
