//! What the Solve tab's controls and the window's actions do there.

use std::sync::Arc;

use enterprise_engine::{
    device::{Activity, Command, Edit, Settings},
    files::{Collection, Posed},
    opponent::Level,
};
use enterprise_proto::Key;
use shakmaty::{Chess, EnPassantMode, Position};

use super::{Heading, Solve, tree::Place};
use crate::{
    hand::Gesture,
    text::Text,
    window::{
        Window,
        action::{Action, Browse, Step, Tab},
        background::Background,
        files,
        scene::Intent,
    },
};

#[derive(Clone, Copy)]
pub(in crate::window) enum Request {
    /// The field has changed.
    Read,
    SetUp,
    FromBoard,
    Start,
    Stop,
    /// Chooses a move and opens it, or closes the chosen one.
    Toggle(Place),
    /// Puts the problem on the board at level H, with the first move for the player.
    LetDefend,
    LetAttack,
}

impl From<Request> for Intent {
    fn from(request: Request) -> Self {
        Self::Solve(request)
    }
}

impl Window {
    pub(in crate::window) fn follow_in_solve(&mut self, request: Request) {
        let solve = &mut self.solve;
        match request {
            Request::Read => {
                let typed = std::mem::take(&mut solve.typed);
                let fault = read(&typed, &self.text).map(|(posed, _)| solve.pose(posed)).err();
                (solve.typed, solve.fault) = (typed, fault);
            }
            Request::SetUp => self.set_up_problem(),
            Request::FromBoard => self.pose(self.console.snapshot().view.game.position().clone()),
            Request::Start if solve.fault.is_some() => {}
            Request::Start => solve.start(&self.ctx),
            Request::Stop => solve.attempt.iter().flat_map(|attempt| &attempt.solving).for_each(Background::stop),
            Request::Toggle(place) => {
                solve.tree.set_open(place, place != solve.chosen || !solve.tree.node(place).is_open);
                solve.choose(place);
            }
            Request::LetDefend | Request::LetAttack => self.play_problem(matches!(request, Request::LetAttack)),
        }
    }

    /// Performs an action that has a meaning of its own in this tab. Returns whether it had one.
    pub(in crate::window) fn perform_in_solve(&mut self, action: Action) -> bool {
        let solve = &mut self.solve;
        match action {
            Action::Look(Step::First) => solve.choose(Place::ROOT),
            Action::Look(Step::Back) => solve.choose(solve.tree.parent(solve.chosen).unwrap_or(Place::ROOT)),
            Action::Look(Step::Forward) => solve.heading = Some(Heading::NextMove),
            Action::Look(Step::Last) => solve.heading = Some(Heading::Mate),
            Action::Browse(Browse::Previous) => solve.walk(-1),
            Action::Browse(Browse::Next) => solve.walk(1),
            Action::Flip => solve.flipped ^= true,
            Action::PlayFromHere => self.follow(Command::StartFrom(self.position_in_sight())),
            _ => return false,
        }
        true
    }

    pub(in crate::window) fn pose(&mut self, position: Chess) {
        self.solve.pose(Posed { position, stated: None });
        self.tab = Tab::Solve;
    }

    /// In this tab, text that is pasted is a problem.
    pub(in crate::window) fn paste_problem(&mut self, pasted: String) {
        match read(&pasted, &self.text) {
            Ok((posed, count)) => {
                self.solve.pose(posed);
                if count > 1 {
                    self.messages.warn(self.text.format("solve-first-only", &[("count", count.into())]));
                }
            }
            Err(_) if files::pasted_paths(&pasted).is_some() => self.paste(pasted),
            Err(cause) => self.refuse_paste(&cause),
        }
    }

    /// Comes back for the problem once the Play tab's set-up is over.
    pub(in crate::window) fn watch_set_up(&mut self) {
        let view = &self.console.snapshot().view;
        let is_over = !matches!(view.activity, Activity::SettingUp { .. });
        match self.solve.setting_up_over.take_if(|_| is_over) {
            Some(before) if before == view.game => self.tab = Tab::Solve,
            Some(_) => self.pose(view.game.position().clone()),
            None => {}
        }
    }

    fn set_up_problem(&mut self) {
        let is_setting_up =
            |window: &Self| matches!(window.console.snapshot().view.activity, Activity::SettingUp { .. });
        if !is_setting_up(self) {
            self.follow(Gesture::Tap(Key::EnterPos));
        }
        if is_setting_up(self) {
            self.follow(Command::Edit(Edit::Replace(self.solve.problem().to_setup(EnPassantMode::Legal))));
            self.solve.setting_up_over = Some(Arc::clone(&self.console.snapshot().view.game));
        }
    }

    fn play_problem(&mut self, computer_begins: bool) {
        self.follow(Command::StartFrom(self.solve.problem().clone()));
        // A game under a referee is left only once the players have agreed.
        if self.dialog.is_some() {
            return;
        }
        let settings = self.console.snapshot().view.settings;
        let found = self.solve.attempt.as_ref().and_then(|attempt| attempt.solution.moves());
        let mate_moves = settings.mate_moves.max(found.unwrap_or(self.solve.max_moves as u8));
        self.follow(Intent::Configure(Settings { level: Level::PROBLEMS, mate_moves, ..settings }));
        if computer_begins && matches!(self.console.snapshot().view.activity, Activity::Entering { .. }) {
            self.follow(Gesture::Tap(Key::Move));
        }
    }
}

impl Solve {
    /// Goes up or down the rows in sight.
    fn walk(&mut self, step: isize) {
        let mut rows = self.tree.rows();
        rows.insert(0, Place::ROOT);
        let row = rows.iter().position(|&place| place == self.chosen).and_then(|row| row.checked_add_signed(step));
        if let Some(&place) = row.and_then(|row| rows.get(row)) {
            self.choose(place);
        }
    }
}

/// The first problem in `typed`, and how many there are.
fn read(typed: &str, text: &Text) -> Result<(Posed, usize), String> {
    let problems = Collection::from_text(typed.to_owned()).map_err(|_| text.get("solve-field-hint"))?;
    Ok((text.posed(&problems.entry(0), 1)?, problems.len()))
}
