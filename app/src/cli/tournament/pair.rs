//! `enterprise tournament pair`.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use anyhow::{anyhow, bail};
use enterprise_engine::tournament::{Change, Draw, PlayerId, SitOut, Stage, System};
use serde::Serialize;

use super::{Desk, args::PairArgs};

#[derive(Serialize)]
struct Paired {
    round: usize,
    pairs: Vec<[usize; 2]>,
    bye: Option<usize>,
}

impl Desk<'_> {
    pub(super) fn pair(&mut self, args: &PairArgs) -> anyhow::Result<()> {
        let (event, text, round) = (self.event(), self.text, self.event().rounds().len());
        let proposal = event.propose().map_err(|cause| anyhow!(text.cannot_pair(cause)))?;
        let missing = event.missing_results();
        missing.iter().for_each(|&pairing| eprintln!("{}", text.missing_result(event, pairing)));
        if !missing.is_empty() && !args.anyway {
            bail!(text.get("command-missing-results"));
        }

        let draw = if args.by_hand.is_empty() { proposal } else { self.read_draw(&args.by_hand)? };
        let objections = event.objections(round, &draw);
        objections.iter().for_each(|&objection| eprintln!("{}", text.objection(event, objection)));
        if !objections.is_empty() && !args.allow_rematches {
            bail!(text.get(if args.by_hand.is_empty() { "command-cannot-be-paired" } else { "command-breaks-rules" }));
        }

        self.change(Change::Pair { round, draw: draw.clone() })?;
        if !args.json {
            return self.print(Stage::Round(round), &draw);
        }
        let numbers = self.start_numbers();
        let pairs = draw.pairs.iter().map(|pair| pair.map(|player| numbers[&player])).collect();
        let paired = Paired { round: round + 1, pairs, bye: draw.sit_out.map(|odd| numbers[&odd.player()]) };
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&paired)?)?)
    }

    pub(super) fn print(&self, stage: Stage, draw: &Draw) -> anyhow::Result<()> {
        let (numbers, mut output) = (self.start_numbers(), io::stdout().lock());
        let player = |id| format!("{} ({})", self.event().name(id), numbers[&id]);
        writeln!(output, "{}", self.text.stage(stage))?;
        for (board, &[white, black]) in (1..).zip(&draw.pairs) {
            writeln!(output, "{board:3}  {} – {}", player(white), player(black))?;
        }
        if let Some(sit_out) = draw.sit_out {
            writeln!(output, "     {}", self.text.sit_out(&player(sit_out.player()), sit_out))?;
        }
        Ok(())
    }

    fn start_numbers(&self) -> HashMap<PlayerId, usize> {
        self.event().seeding().into_iter().map(|player| player.id).zip(1..).collect()
    }

    fn read_draw(&self, words: &[String]) -> anyhow::Result<Draw> {
        let mut draw = Draw::default();
        let sit_out = if self.event().system() == System::Swiss { SitOut::Bye } else { SitOut::Rest };
        for word in words {
            match word.split_once('-') {
                Some((white, black)) => draw.pairs.push([self.player(white)?, self.player(black)?]),
                None if draw.sit_out.is_none() => draw.sit_out = Some(sit_out(self.player(word)?)),
                None => bail!(self.text.get("command-one-bye")),
            }
        }
        Ok(draw)
    }
}
