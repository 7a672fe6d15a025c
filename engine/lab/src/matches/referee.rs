//! One game of a match.

use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use enterprise_engine::game::{Game, Ply, Rules};
use enterprise_engine::opponent::uci_client;
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Chess, Color, Position};

use super::Terms;
use super::player::{Answer, Player, parse_seconds};

/// A game is won once both players have seen one side this far ahead for this many plies.
const WON_SCORE: i32 = 450;
const WON_PLIES: usize = 6;
/// It is drawn once both have seen it this level for this many plies, but not before the least length.
const DRAWN_SCORE: i32 = 10;
const DRAWN_PLIES: usize = 12;
const LEAST_DRAWN_LENGTH: usize = 70;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Clock {
    base: Duration,
    increment: Duration,
}

impl FromStr for Clock {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (base, increment) = text.split_once('+').context("a clock is written like 2+0.02")?;
        Ok(Self { base: parse_seconds(base)?, increment: parse_seconds(increment)? })
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum End {
    Rules,
    Adjudication,
    /// The loser's fault.
    Time,
    IllegalMove,
    /// The loser exited or hung.
    Crash,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Played {
    /// The first player's.
    pub half_points: u8,
    pub end: End,
    moves: String,
    /// Of each move's search. They show whether a player was starved of time.
    depths: Vec<u32>,
}

/// Plays a game in which `players[0]` has the colour `first`. Any draw that can be claimed is.
pub(super) fn play(
    start: &Chess,
    players: &mut [Player; 2],
    first: Color,
    terms: &Terms,
    rng: &mut Rng,
) -> Result<Played> {
    players.iter_mut().try_for_each(|player| player.new_game(start.castles().mode()))?;
    let mut game = Game::new(Rules::default(), start.clone());
    let mut left = ByColor::new_with(|_| terms.clock.base);
    let (mut scores, mut depths) = (Vec::new(), Vec::new());
    let (winner, end) = loop {
        if let Some(ending) = game.ending() {
            break (ending.outcome.winner(), End::Rules);
        } else if game.claim().is_some() {
            break (None, End::Rules);
        } else if let Some(winner) = adjudicate(&scores).filter(|_| terms.adjudicate) {
            break (winner, End::Adjudication);
        }
        let side = game.position().turn();
        let player = &mut players[usize::from(side != first)];
        let [white, black, increment] = [left.white, left.black, terms.clock.increment].map(|time| time.as_millis());
        let clocks = format!("wtime {white} btime {black} winc {increment} binc {increment}");
        let asked = Instant::now();
        let Answer { best, score, depth } = match player.choose(&game, &clocks, left[side], rng) {
            Ok(answer) => answer,
            Err(uci_client::Error::IllegalMove(_)) => break (Some(!side), End::IllegalMove),
            Err(_) => break (Some(!side), End::Crash),
        };
        if player.has_clock() {
            let Some(rest) = left[side].checked_sub(asked.elapsed()) else { break (Some(!side), End::Time) };
            left[side] = rest + terms.clock.increment;
        }
        scores.push(score.map(|score| side.fold_wb(score, score.saturating_neg())));
        depths.push(depth);
        game.play(Ply::Move(best));
    };
    let moves: Vec<String> = game.moves().map(|played| played.ply.to_uci().to_string()).collect();
    Ok(Played {
        half_points: winner.map_or(1, |winner| 2 * u8::from(winner == first)),
        end,
        moves: moves.join(" "),
        depths,
    })
}

/// The winner, or none for a draw, if White's scores after each ply settle the game.
fn adjudicate(scores: &[Option<i32>]) -> Option<Option<Color>> {
    let lasts = |plies, holds: &dyn Fn(i32) -> bool| {
        scores.iter().rev().take_while(|score| score.is_some_and(holds)).count() >= plies
    };
    if lasts(WON_PLIES, &|score| score >= WON_SCORE) {
        Some(Some(Color::White))
    } else if lasts(WON_PLIES, &|score| score <= -WON_SCORE) {
        Some(Some(Color::Black))
    } else {
        let is_level = |score| (-DRAWN_SCORE..=DRAWN_SCORE).contains(&score);
        (scores.len() >= LEAST_DRAWN_LENGTH && lasts(DRAWN_PLIES, &is_level)).then_some(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lasting_agreement_settles_a_game() {
        assert_eq!(adjudicate(&[Some(-500); 6]), Some(Some(Color::Black)));
        assert_eq!(adjudicate(&[Some(500); 5]), None);
        assert_eq!(adjudicate(&[Some(500), Some(100)].repeat(9)), None);
        assert_eq!(adjudicate(&[Some(500), None].repeat(9)), None);
        assert_eq!(adjudicate(&[Some(3); 69]), None);
        assert_eq!(adjudicate(&[Some(3); 70]), Some(None));
    }
}
