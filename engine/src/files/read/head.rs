//! What stands before the moves: tags, a position or the head of a score sheet. From it come rules, start and result.

use std::borrow::Cow;

use shakmaty::{CastlingMode, Chess, Position};

use super::{
    Flaw, Notices,
    lines::{Line, names_start},
    position::{Operation, Record},
    result::{Verdict, tagged_verdict},
};
use crate::{
    files::{
        FaultCause, Limit, WarningCause,
        escape::{is_space, unescape},
        vocabulary::{self as tag, REASONS, ROSTER, RULESETS},
    },
    game::{BackRank, Ending, Game, Reason, Rules, Tags, Variant, fen},
};

/// The tag for the free text of an EPD line.
const REMARK: &str = "Remark";

#[derive(Default)]
pub(super) struct Head<'a> {
    pub tags: Tags,
    tags_read: usize,
    starts: Vec<Start<'a>>,
    variant: Option<&'a str>,
    result: Option<&'a str>,
}

enum Start<'a> {
    Position(Record<'a>),
    Rank(&'a str),
}

/// The usual spelling of a tag that means something to us, from any case or from a German score sheet.
fn usual_name(name: &str) -> &str {
    let english = [tag::RESULT, tag::VARIANT, tag::FEN, tag::SET_UP, tag::TIME_CONTROL];
    let mut english = ROSTER.into_iter().map(|(name, _)| name).chain(english);
    english.find(|usual| usual.eq_ignore_ascii_case(name)).unwrap_or(match name {
        "Weiss" | "Weiß" => "White",
        "Schwarz" => "Black",
        "Turnier" => tag::EVENT,
        "Ort" => "Site",
        "Datum" => Tags::DATE,
        "Runde" => "Round",
        "Ergebnis" | "Resultat" => tag::RESULT,
        _ => name,
    })
}

fn without_backslashes(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut chars = value.chars().peekable();
    let next = || chars.next().map(|c| chars.next_if(|next| c == '\\' && matches!(next, '\\' | '"')).unwrap_or(c));
    std::iter::from_fn(next).collect()
}

/// Whether this names Chess960; none for a variant that we do not play.
fn names_chess960(variant: &str) -> Option<bool> {
    match variant.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").as_str() {
        "" | "standard" | "normal" | "regular" | "chess" | "classical" | "orthodox" | "fromposition" | "setup" => {
            Some(false)
        }
        "960" | "chess960" | "schach960" | "chess9lx" | "frc" | "dfrc" | "wildfr" | "fischer" | "fischerandom"
        | "fischerrandom" | "fischerrandomchess" | "fischerandomchess" | "freestyle" | "freestylechess" => Some(true),
        _ => None,
    }
}

impl<'a> Head<'a> {
    /// Reads the lines of a sheet's head, or a position.
    pub(super) fn read_lines(&mut self, text: &'a str, notices: &mut Notices<'a>) -> Result<(), Flaw<'a>> {
        let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(is_space));
        for line in lines.filter(|line| !line.is_empty() && !line.starts_with('%')) {
            self.count(line)?;
            match Line::of(line) {
                Line::Position { label, record } => {
                    let plain = label.trim_matches(|c: char| !c.is_alphabetic());
                    if !plain.is_empty() && !names_start(plain) {
                        notices.push((label, WarningCause::SkippedText));
                    }
                    self.read_record(Record::new(record), notices)?;
                }
                Line::Rank(rank) => {
                    if !line.ends_with(rank) || !(line == rank || line.contains(':')) {
                        notices.push((line, WarningCause::SkippedText));
                    }
                    self.add_rank(rank);
                }
                Line::Field { name, value } => self.set(name, value, unescape(value), notices)?,
                Line::Pgn | Line::Prose => notices.push((line, WarningCause::SkippedText)),
            }
        }
        Ok(())
    }

    fn read_record(&mut self, mut record: Record<'a>, notices: &mut Notices<'a>) -> Result<(), Flaw<'a>> {
        let mut remarks = Vec::new();
        while let Some(operation) = record.next_operation()? {
            match operation {
                Operation::Named { name, value } => {
                    self.count(name)?;
                    self.set(name, value, value.into(), notices)?;
                }
                Operation::Remark(words) => remarks.push(words),
            }
        }
        if let Some(&first) = remarks.first() {
            let all = self.tags.get(REMARK).into_iter().chain(remarks).collect::<Vec<_>>().join("; ");
            self.count(first)?;
            self.tags.set(REMARK, all);
        }
        self.starts.push(Start::Position(record));
        Ok(())
    }

    pub(super) fn add_rank(&mut self, rank: &'a str) {
        self.starts.push(Start::Rank(rank));
    }

    pub(super) fn add_tag(&mut self, name: &'a str, value: &'a str, notices: &mut Notices<'a>) -> Result<(), Flaw<'a>> {
        self.count(name)?;
        if value.bytes().any(|byte| matches!(byte, b'\\' | b'&')) {
            self.set(name, value, unescape(&without_backslashes(value)), notices)
        } else {
            self.set(name, value, value.into(), notices)
        }
    }

    fn count(&mut self, word: &'a str) -> Result<(), Flaw<'a>> {
        self.tags_read += 1;
        if self.tags_read > Limit::Tags.most() { Err(Flaw(word, FaultCause::Beyond(Limit::Tags))) } else { Ok(()) }
    }

    fn set(
        &mut self,
        written_name: &'a str,
        written: &'a str,
        value: Cow<'_, str>,
        notices: &mut Notices<'a>,
    ) -> Result<(), Flaw<'a>> {
        let name = usual_name(written_name);
        let earlier = match name {
            tag::SET_UP => None,
            tag::FEN if written.trim().is_empty() => None,
            tag::FEN => {
                let record = Record::new(written);
                if !record.rest.is_empty() {
                    let cause = written.parse::<shakmaty::fen::Fen>().err();
                    return Err(Flaw(
                        written,
                        cause.map_or(FaultCause::BrokenTag, |cause| FaultCause::Fen(cause.into())),
                    ));
                }
                self.starts.push(Start::Position(record));
                None
            }
            tag::VARIANT => self.variant.replace(written),
            tag::RESULT => self.result.replace(written),
            _ if value.starts_with('?') && ROSTER.contains(&(name, &value)) => None,
            _ => {
                if self.tags.get(name).is_some_and(|earlier| earlier != value) {
                    notices.push((written_name, WarningCause::RepeatedTag));
                }
                self.tags.set(name, value);
                None
            }
        };
        if earlier.is_some_and(|earlier| earlier != written) {
            notices.push((written_name, WarningCause::RepeatedTag));
        }
        Ok(())
    }

    /// The rules and the start position. The tags that gave them are used up.
    pub(super) fn setting(&mut self, notices: &mut Notices<'a>) -> Result<(Rules, Chess), Flaw<'a>> {
        let named = self.variant.map(|name| names_chess960(name).ok_or(Flaw(name, FaultCause::OtherVariant)));
        let named = named.transpose()?;
        let mut agreed: Option<Chess> = None;
        for start in &self.starts {
            let (text, position) = match *start {
                Start::Position(ref record) => (record.text, record.position(named == Some(true), notices)?),
                Start::Rank(text) => (
                    text,
                    text.parse::<BackRank>().map_err(|error| Flaw(text, FaultCause::BackRank(error)))?.position(),
                ),
            };
            if agreed.is_some_and(|earlier| fen(&earlier) != fen(&position)) {
                return Err(Flaw(text, FaultCause::TwoStarts));
            }
            agreed = Some(position);
        }
        let start = agreed.unwrap_or_default();

        let is_sheet = named.is_none() && self.starts.iter().any(|start| matches!(start, Start::Rank(_)));
        let is_chess960 = named == Some(true) || start.castles().mode() == CastlingMode::Chess960;
        let usual = Rules::usual(if is_sheet { Variant::Zurich } else { Variant::Standard });
        let ruleset = self.take(tag::RULESET, |value| RULESETS.into_iter().find(|&(name, _)| name == value));
        let (is_zurich, tournament) = ruleset.map_or((is_sheet, false), |(_, ruleset)| ruleset);
        let variant = match (is_zurich, is_chess960) {
            (true, _) => Variant::Zurich,
            (_, true) => Variant::Chess960,
            _ => Variant::Standard,
        };
        let time_control = self.tags.get(tag::TIME_CONTROL).map_or(usual.time_control, tag::read_time_control);
        // Another spelling than ours stays among the tags, to be written back as it came.
        self.take(tag::TIME_CONTROL, |value| time_control.filter(|&ours| tag::write_time_control(ours) == value));
        let move_limit = self.take(tag::MOVE_LIMIT, |value| value.parse().ok()).or(usual.move_limit);
        Ok((Rules { variant, time_control, move_limit, tournament }, start))
    }

    /// Removes a tag if `read` makes something of it.
    fn take<T>(&mut self, name: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(self.tags.get(name)?)?;
        self.tags.remove(name);
        Some(value)
    }

    pub(super) fn has_position(&self) -> bool {
        self.starts.iter().any(|start| matches!(start, Start::Position(_)))
    }

    pub(super) fn is_void(&self) -> bool {
        self.result.and_then(tagged_verdict) == Some(Verdict::Void)
    }

    /// Gives `game` its result, from the tags and from what `closes` its moves.
    pub(super) fn conclude(&mut self, game: &mut Game, closes: Option<(&'a str, Verdict)>, notices: &mut Notices<'a>) {
        let tagged = self.result.map(|value| (value, tagged_verdict(value).unwrap_or(Verdict::Void)));
        let outcome_of = |verdict| match verdict {
            Verdict::Played(outcome) | Verdict::Forfeit(outcome) => Some(outcome),
            Verdict::Unknown | Verdict::Void => None,
        };
        let mut known = [tagged, closes].into_iter().flatten().filter(|&(_, verdict)| verdict != Verdict::Unknown);
        let Some((mut word, mut verdict)) = known.next() else { return };
        match known.next() {
            Some(second) if outcome_of(second.1) == outcome_of(verdict) => {}
            // A tag that we do not understand yields to a result that we do.
            Some(second) if tagged_verdict(word).is_none() => {
                self.tags.set(tag::OTHER_RESULT, word);
                notices.push((word, WarningCause::OtherResult));
                (word, verdict) = second;
            }
            Some((second, _)) => notices.push((second, WarningCause::TwoResults)),
            None => {}
        }
        let Some(outcome) = outcome_of(verdict) else {
            self.tags.set(tag::OTHER_RESULT, word);
            return notices.push((word, WarningCause::OtherResult));
        };

        let named = self.take(tag::ENDING, |value| REASONS.into_iter().find(|&(name, _)| name == value));
        let reason =
            named.map(|(_, reason)| reason).or((verdict != Verdict::Played(outcome)).then_some(Reason::Forfeit));
        let ending = match reason {
            Some(reason) => Some(Ending { outcome, reason }),
            None => tag::implied_ending(game, outcome, self.tags.get(tag::TERMINATION)),
        };
        let Some(ending) = ending else { return };
        if reason.is_none() && game.position().legal_moves().is_empty() {
            notices.push((word, WarningCause::ResultAgainstBoard));
        }
        if ending.reason == Reason::Time {
            self.take(tag::TERMINATION, |value| (value == tag::TIME_FORFEIT).then_some(()));
        }
        game.declare(ending);
    }
}
