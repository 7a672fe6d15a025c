//! The line of JSON that answers each command.

use enterprise_bridge::Status;
use enterprise_engine::{
    device::{Activity, Tone, View},
    game::fen,
};
use enterprise_proto::{Lamp, LampSet, Lamps};
use serde::Serialize;

use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Answer {
    pub fen: String,
    pub steady: Vec<&'static str>,
    pub blink: Vec<&'static str>,
    pub tones: Vec<&'static str>,
    pub thinking: bool,
    pub level: char,
    pub result: &'static str,
    /// White's and Black's seconds left.
    pub clocks: Option<[f64; 2]>,
    pub prompt: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

impl Answer {
    pub(super) fn new(view: &View, lamps: Lamps, tones: &[Tone], text: &Text) -> Self {
        let names = |lamps: LampSet| lamps.iter().map(Lamp::name).collect();
        Self {
            fen: fen(view.game.position()).to_string(),
            steady: names(lamps.steady),
            blink: names(lamps.blinking),
            tones: tones.iter().map(|tone| tone.name()).collect(),
            thinking: view.activity == Activity::Thinking,
            level: view.settings.level.into(),
            result: view.game.result(),
            clocks: view
                .clock
                .map(|clock| [clock.left.white, clock.left.black].map(|left| left.as_millis() as f64 / 1000.0)),
            prompt: text.prompt(&view.prompt).to_string(),
            board: None,
            error: None,
        }
    }
}

pub(super) fn link_state(status: &Status) -> Option<&'static str> {
    match status {
        Status::NoBoard => None,
        Status::Opening { .. } => Some("connecting"),
        Status::Connected { .. } => Some("connected"),
        Status::Fault { .. } => Some("fault"),
    }
}
