//! Doing what the person asked for.

use std::{path::Path, sync::Arc};

use egui::ViewportCommand;
use enterprise_engine::{
    device::{Activity, ClockCommand, Command, Edit},
    files::read_move,
    game::position_from_fen,
    runtime::{Message, Preferences},
};
use shakmaty::fen::Fen;

use super::{
    Window,
    action::{Action, Step, Tab},
    clock::Correction,
    dialogs::{Dialog, Question},
    files::{self, Document, Outcome},
    new_game::NewGame,
    referee::Confirmation,
    scene::Intent,
    theme,
};
use crate::{hand::Gesture, pages};

impl Window {
    pub(super) fn follow(&mut self, intent: impl Into<Intent>) {
        self.ctx.request_repaint();
        match intent.into() {
            Intent::Action(action) => self.perform(action),
            Intent::Gesture(gesture @ Gesture::Release(_)) => self.gesture(gesture),
            Intent::Gesture(gesture) => match Confirmation::needed_for(&gesture, &self.console.snapshot().view) {
                Some(confirmation) => self.dialog = Some(Dialog::Confirm(confirmation)),
                None => self.gesture_in_sight(gesture),
            },
            Intent::Confirmed(message) => self.gesture_in_sight(Gesture::Send(message)),
            Intent::Notation(notation) => self.prefer(|preferences| preferences.notation = notation),
            Intent::Touch(square) => match self.play.looking_at(&self.console.snapshot().view) {
                Some(_) => self.play.show_the_present(),
                None => self.follow(Gesture::Touch(square)),
            },
            Intent::Configure(settings) => self.tell(Message::Command(Command::Configure(settings))),
            Intent::Link(intent) => self.follow_link(intent),
            Intent::Theme(theme) => {
                theme::choose(&self.ctx, theme);
                self.prefer(|preferences| preferences.theme = theme);
            }
            Intent::LookAt(plies) => self.play.look_at(plies, &self.console.snapshot().view),
            Intent::PlayTyped => self.play_typed(),
            Intent::Paste(pasted) => self.paste(&pasted),
            Intent::Open(path) => self.files.open(path),
            Intent::Save { document, path, replace } => self.files.save(document, path, replace),
        }
    }

    /// Whatever happens on the board happens in sight.
    fn gesture_in_sight(&mut self, gesture: Gesture) {
        self.tab = Tab::Play;
        self.play.show_the_present();
        self.gesture(gesture);
    }

    fn perform(&mut self, action: Action) {
        let snapshot = Arc::clone(self.console.snapshot());
        let (view, recent) = (&snapshot.view, &snapshot.preferences.recent_files);
        let looking_at = self.play.looking_at(view);
        if !action.is_possible(view, looking_at) {
            return;
        }
        let shown = looking_at.unwrap_or(view.game.plies());
        let folder = recent.first().and_then(|path| path.parent());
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
                let sheet = pages::score_sheet(&view.game, snapshot.preferences.notation_for(&view.game), &self.text);
                let document = Document::page(sheet, self.text.get("sheet-file-name"), &self.text);
                self.files.choose_and_save(&self.text, folder, document);
            }
            Action::PlayFromHere => self.follow(Command::PlayFrom(shown)),
            Action::Flip => self.prefer(|preferences| preferences.flipped = !preferences.flipped),
            Action::Look(step) => self.follow(Intent::LookAt(match step {
                Step::First => 0,
                Step::Back => shown - 1,
                Step::Forward => shown + 1,
                Step::Last => view.game.plies(),
            })),
            Action::CopyFen => {
                self.ctx.copy_text(super::play::fen(view, looking_at));
                self.messages.confirm(self.text.get("fen-copied"), self.now());
            }
            Action::EnterFen => self.dialog = Some(Dialog::asking(Question::Fen)),
            Action::Open => self.files.choose_and_open(&self.text, folder),
            Action::Save => self.files.choose_and_save(&self.text, folder, Document::game(&view.game, &self.text)),
            Action::OpenByPath => self.dialog = Some(Dialog::asking(Question::PathToOpen)),
            Action::SaveByPath => {
                self.dialog = Some(Dialog::asking(Question::PathToSave(Document::game(&view.game, &self.text))))
            }
            Action::Show(tab) => self.tab = tab,
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::About => self.dialog = Some(Dialog::About),
            Action::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    /// Takes up the result of work on a file.
    pub(super) fn conclude(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Opened(path, Ok(game)) => {
                self.follow(Command::Load(game, None));
                self.remember("file-opened", &path);
            }
            Outcome::Opened(_, Err(error)) => self.messages.warn(self.text.read_error(&error)),
            Outcome::Saved(document, path, Ok(())) if document.can_be_opened() => self.remember("file-saved", &path),
            Outcome::Saved(_, path, Ok(())) => self.confirm("file-saved", &path),
            Outcome::Saved(_, path, Err(cause)) => {
                let details = [("path", path.display().to_string().into()), ("cause", cause.to_string().into())];
                self.messages.warn(self.text.format("file-not-saved", &details));
            }
            Outcome::Exists(document, path) => self.dialog = Some(Dialog::Replace(document, path)),
            Outcome::NoDialog(question) => self.dialog = Some(Dialog::asking(question)),
            Outcome::Cancelled => {}
        }
    }

    fn confirm(&mut self, confirmation: &str, path: &Path) {
        self.messages.confirm(self.text.format(confirmation, &[("name", files::name(path).into())]), self.now());
    }

    fn remember(&mut self, confirmation: &str, path: &Path) {
        self.confirm(confirmation, path);
        self.prefer(|preferences| preferences.remember_file(path));
    }

    fn play_typed(&mut self) {
        self.follow(Gesture::Settle);
        let view = &self.console.snapshot().view;
        let read = match &view.activity {
            Activity::Entering { offers, .. } if !offers.is_empty() => {
                read_move(view.game.position(), self.play.typed.text.trim())
                    .map_err(|error| self.text.move_error(&error))
            }
            _ => Err(self.text.get("typed-not-now")),
        };
        if let Some(chess_move) = self.play.typed.conclude(read) {
            let [from, to] = view.squares_to_press(chess_move);
            self.gesture(Gesture::Play { from, to, promotion: chess_move.promotion() });
        }
    }

    fn paste(&mut self, pasted: &str) {
        let setting_up = matches!(self.console.snapshot().view.activity, Activity::SettingUp { .. });
        match (pasted.trim().parse::<Fen>(), position_from_fen(pasted)) {
            // A position that is being entered need not be possible yet.
            (Ok(fen), _) if setting_up => self.follow(Command::Edit(Edit::Replace(fen.into_setup()))),
            (_, Ok(position)) => self.follow(Command::StartFrom(position)),
            (Err(_), _) if files::looks_like_a_path(pasted) => self.files.open(files::typed_path(pasted)),
            (_, Err(error)) => {
                let cause = self.text.fen_error(&error);
                self.messages.warn(self.text.format("paste-refused", &[("cause", cause.into())]));
            }
        }
    }

    fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) {
        let mut preferences = self.console.snapshot().preferences.clone();
        change(&mut preferences);
        self.tell(Message::Prefer(preferences));
    }

    /// Sends a message that need not wait for the hand.
    fn tell(&mut self, message: Message) {
        self.console.send(message);
        self.move_hand();
    }
}
