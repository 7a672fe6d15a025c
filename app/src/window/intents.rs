//! Doing what the person asked for.

use std::{path::PathBuf, sync::Arc};

use egui::ViewportCommand;
use enterprise_engine::{
    device::{Activity, ClockCommand, Command, Rival, Settings},
    files::{MoveError, objection_to, read_move, write_pgn},
    game::fen,
    runtime::{Message, Preferences},
};
use shakmaty::Chess;

use super::{
    Window,
    action::{Action, Step, Tab},
    clock::Correction,
    dialogs::{Dialog, Question},
    files::{Document, Wanted},
    new_game::NewGame,
    referee::Confirmation,
    replay::Replay,
    review::Study,
    scene::Intent,
    theme,
    tournament::Request,
};
use crate::{hand::Gesture, pages, text::Text};

impl Window {
    pub(super) fn follow(&mut self, intent: impl Into<Intent>) {
        self.ctx.request_repaint();
        match intent.into() {
            Intent::Action(action) => self.perform(action),
            Intent::Gesture(gesture @ Gesture::Release(_)) => self.gesture(gesture),
            Intent::Gesture(gesture) if self.is_for_the_lesson(&gesture) => self.gesture(gesture),
            Intent::Gesture(gesture) => match Confirmation::needed_for(&gesture, &self.console.snapshot().view) {
                Some(confirmation) => self.dialog = Some(Dialog::Confirm(confirmation)),
                None => self.gesture_in_sight(gesture),
            },
            Intent::Confirmed(message) => self.gesture_in_sight(Gesture::Send(message)),
            Intent::Notation(notation) => self.prefer(|preferences| preferences.notation = notation),
            Intent::Touch(square) => match self.play.looking_at(self.console.snapshot().on_board()) {
                Some(_) => self.play.show_the_present(),
                None => self.follow(Gesture::Touch(square)),
            },
            Intent::Configure(settings) => self.tell(Message::Command(Command::Configure(settings))),
            Intent::Link(intent) => self.follow_link(intent),
            Intent::Desk(request) => self.follow_request(request),
            Intent::Teach(place) => self.teach(place),
            Intent::Review(request) => self.follow_in_review(request),
            Intent::Solve(request) => self.follow_in_solve(request),
            Intent::OutsideEngine(program) => {
                self.prefer(|preferences| {
                    preferences.outside_engine = Some(program).filter(|path| path.to_str().is_some())
                });
                self.follow(Intent::Configure(Settings {
                    opponent: Rival::Outside,
                    ..self.console.snapshot().view.settings
                }));
            }
            Intent::Theme(theme) => {
                theme::choose(&self.ctx, theme);
                self.prefer(|preferences| preferences.theme = theme);
            }
            Intent::Language(language) => {
                self.text = Text::new(language.unwrap_or(self.system_language));
                self.prefer(|preferences| preferences.language = language);
            }
            Intent::LookAt(plies) => self.play.look_at(plies, &self.console.snapshot().view),
            Intent::PlayTyped => self.play_typed(),
            Intent::Paste(pasted) if self.tab == Tab::Tournament => self.paste_at_desk(pasted),
            Intent::Paste(pasted) if self.tab == Tab::Solve => self.paste_problem(pasted),
            Intent::Paste(pasted) => self.paste(pasted),
            Intent::Choose(wanted) => self.files.choose_and_open(&self.text, self.folder().as_deref(), wanted),
            Intent::ShowSource(page) => self.games.turn_to(page),
            Intent::Export(document) => self.files.choose_and_save(&self.text, self.folder().as_deref(), document),
            Intent::Open(path) if self.lists_players(&path) => self.follow(Request::ReadPlayers(path)),
            Intent::Open(path) => self.files.open(path),
            Intent::Save { document, path, replace } => self.files.save(document, path, replace),
        }
    }

    /// Whatever happens on the board happens in sight.
    fn gesture_in_sight(&mut self, gesture: Gesture) {
        self.tab = Tab::Play;
        self.watch_lesson();
        self.play.show_the_present();
        self.gesture(gesture);
    }

    fn perform(&mut self, action: Action) {
        let snapshot = Arc::clone(self.console.snapshot());
        let view = &snapshot.view;
        let looking_at = self.play.looking_at(view);
        if !action.is_possible(view, looking_at, self.sight()) || self.perform_in_tab(action) {
            return;
        }
        let shown = looking_at.unwrap_or(view.game.plies());
        match action {
            Action::Key(key) => self.follow(Gesture::Tap(key)),
            Action::Undo => self.follow(Command::Undo),
            Action::OfferDraw => self.follow(Command::OfferDraw),
            Action::ClaimDraw => self.follow(Command::ClaimDraw),
            Action::Resign => match view.computer {
                Some(computer) => self.follow(Command::Resign(!computer)),
                None => self.dialog = Some(Dialog::WhoResigns),
            },
            Action::NewGame => self.dialog = Some(Dialog::NewGame(NewGame::after(view))),
            Action::StartClock => self.follow(Command::Clock(ClockCommand::Start)),
            Action::PauseClock => self.follow(Command::Clock(ClockCommand::Pause)),
            Action::CorrectClock => {
                self.follow(Action::PauseClock);
                self.dialog = self.console.snapshot().view.clock.map(|clock| Dialog::Clock(Correction::of(clock)));
            }
            Action::SaveScoreSheet => {
                let game = self.game_in_sight();
                let notation = self.text.notation_for(&game, snapshot.preferences.notation);
                let sheet = pages::score_sheet(&game, notation, &self.text);
                self.follow(Intent::Export(Document::page(sheet, self.text.get("sheet-file-name"), &self.text)));
            }
            Action::PlayFromHere => self.follow(Command::PlayFrom(shown)),
            Action::Flip => self.prefer(|preferences| preferences.flipped = !preferences.flipped),
            Action::Look(step) => self.follow(Intent::LookAt(match step {
                Step::First => 0,
                Step::Back => shown - 1,
                Step::Forward => shown + 1,
                Step::Last => view.game.plies(),
            })),
            Action::CopyFen if self.tab == Tab::Play => self.copy(super::play::fen(view, looking_at), "fen-copied"),
            Action::CopyFen => self.copy(fen(&self.position_in_sight()).to_string(), "fen-copied"),
            Action::Pose => self.pose(self.position_in_sight()),
            Action::CopyPgn => self.copy(write_pgn(&self.game_in_sight()), "pgn-copied"),
            Action::EnterFen => self.dialog = Some(Dialog::asking(Question::Fen)),
            Action::Open => self.follow(Intent::Choose(Wanted::GAMES)),
            Action::Save => self.follow(Intent::Export(self.document_in_sight())),
            Action::OpenByPath => self.dialog = Some(Dialog::asking(Question::PathToOpen(Wanted::GAMES))),
            Action::SaveByPath => self.dialog = Some(Dialog::asking(Question::PathToSave(self.document_in_sight()))),
            Action::Browse(_) | Action::Redo => {}
            Action::Review => self.review(self.game_in_sight()),
            Action::Show(Tab::Review)
                if self.study.as_ref().is_none_or(Study::is_blank)
                    && Action::Review.is_possible(view, None, self.sight()) =>
            {
                self.review(self.game_in_sight());
            }
            Action::Show(tab) => self.tab = tab,
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::About => self.dialog = Some(Dialog::About),
            Action::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    /// Performs an action that has a meaning of its own in the tab in sight. Returns whether it had one.
    fn perform_in_tab(&mut self, action: Action) -> bool {
        match self.tab {
            Tab::Play | Tab::Learn => false,
            Tab::Review => self.perform_in_review(action),
            Tab::Games => self.perform_in_games(action),
            Tab::Solve => self.perform_in_solve(action),
            Tab::Tournament => self.perform_at_desk(action),
        }
    }

    pub(super) fn position_in_sight(&self) -> Chess {
        let view = self.console.snapshot().on_board();
        let shown = match self.tab {
            Tab::Review => self.study.as_ref().map(|study| study.replay().position()),
            Tab::Play | Tab::Learn | Tab::Tournament => {
                self.play.looking_at(view).and_then(|plies| view.game.position_at(plies))
            }
            Tab::Games => self.games.replay().map(Replay::position),
            Tab::Solve => Some(self.solve.position_in_sight()),
        };
        shown.unwrap_or(view.game.position()).clone()
    }

    /// Where a file dialog starts.
    fn folder(&self) -> Option<PathBuf> {
        Some(self.console.snapshot().preferences.recent_files.first()?.parent()?.to_owned())
    }

    pub(super) fn copy(&mut self, copied: String, confirmation: &str) {
        self.ctx.copy_text(copied);
        self.messages.confirm(self.text.get(confirmation), self.now());
    }

    fn play_typed(&mut self) {
        self.follow(Gesture::Settle);
        let view = &self.console.snapshot().view;
        let read = match &view.activity {
            Activity::Entering { offers, .. } if !offers.is_empty() => {
                let word = self.play.typed.text.trim();
                read_move(view.game.position(), word).map_err(|error| match objection_to(&view.game, word) {
                    Some(reason) if error == MoveError::Illegal => self.text.illegal(reason),
                    _ => self.text.move_error(&error),
                })
            }
            _ => Err(self.text.get("typed-not-now")),
        };
        if let Some(chess_move) = self.play.typed.conclude(read) {
            let [from, to] = view.squares_to_press(chess_move);
            self.gesture(Gesture::Play { from, to, promotion: chess_move.promotion() });
        }
    }

    pub(super) fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) {
        let mut preferences = self.console.snapshot().preferences.clone();
        change(&mut preferences);
        self.tell(Message::Prefer(preferences));
    }

    /// Sends a message that need not wait for the hand.
    pub(super) fn tell(&mut self, message: Message) {
        self.console.send(message);
        self.move_hand();
    }
}
