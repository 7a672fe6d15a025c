//! What menus, buttons and shortcuts ask for, each with its name, its shortcut and when it is possible.

use egui::{Context, Key as KeyboardKey, KeyboardShortcut, Modifiers};
use enterprise_engine::device::{Activity, ClockState, View};
use enterprise_proto::Key;

use super::sight::Sight;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Key(Key),
    NewGame,
    StartClock,
    PauseClock,
    CorrectClock,
    SaveScoreSheet,
    Undo,
    /// Only an event's steps can be redone.
    Redo,
    OfferDraw,
    ClaimDraw,
    Resign,
    Flip,
    Look(Step),
    PlayFromHere,
    CopyFen,
    CopyPgn,
    EnterFen,
    /// Takes the position in sight to the Solve tab.
    Pose,
    /// Takes the game in sight to the Review tab.
    Review,
    Open,
    OpenByPath,
    Save,
    SaveByPath,
    Browse(Browse),
    Show(Tab),
    Help,
    About,
    Quit,
}

/// What only the Games tab does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Browse {
    Previous,
    Next,
    PageUp,
    PageDown,
    Alternative,
    Search,
    Resume,
    Delete,
    Export,
    ExportList,
    CloseFile,
}

/// A step through the moves of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    First,
    Back,
    Forward,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tab {
    Play,
    Learn,
    Games,
    Review,
    Solve,
    Tournament,
}

impl Tab {
    pub(super) const ALL: [Self; 6] =
        [Self::Play, Self::Learn, Self::Games, Self::Review, Self::Solve, Self::Tournament];
}

const fn plain(key: KeyboardKey) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn command(key: KeyboardKey) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

/// In the order in which the help lists them. The keys that leave a game need a modifier.
pub(super) const SHORTCUTS: [(Action, KeyboardShortcut); 47] = [
    (Action::Key(Key::NewGame), command(KeyboardKey::N)),
    (Action::Key(Key::TakeBack), plain(KeyboardKey::T)),
    (Action::Key(Key::EnterPos), command(KeyboardKey::E)),
    (Action::Key(Key::MultiMove), plain(KeyboardKey::U)),
    (Action::Key(Key::Hint), plain(KeyboardKey::H)),
    (Action::Key(Key::Sound), plain(KeyboardKey::S)),
    (Action::Key(Key::Level), plain(KeyboardKey::L)),
    (Action::Key(Key::Move), plain(KeyboardKey::M)),
    (Action::Key(Key::King), plain(KeyboardKey::K)),
    (Action::Key(Key::Queen), plain(KeyboardKey::Q)),
    (Action::Key(Key::Rook), plain(KeyboardKey::R)),
    (Action::Key(Key::Bishop), plain(KeyboardKey::B)),
    (Action::Key(Key::Knight), plain(KeyboardKey::N)),
    (Action::Key(Key::Pawn), plain(KeyboardKey::P)),
    (Action::NewGame, command(KeyboardKey::G)),
    (Action::StartClock, plain(KeyboardKey::C)),
    (Action::PauseClock, plain(KeyboardKey::X)),
    // Each with Shift comes before the same without, which would match it too.
    (Action::Redo, KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), KeyboardKey::Z)),
    (Action::Undo, command(KeyboardKey::Z)),
    (Action::Flip, plain(KeyboardKey::F)),
    (Action::Look(Step::Back), plain(KeyboardKey::ArrowLeft)),
    (Action::Look(Step::Forward), plain(KeyboardKey::ArrowRight)),
    (Action::Look(Step::First), plain(KeyboardKey::Home)),
    (Action::Look(Step::Last), plain(KeyboardKey::End)),
    (Action::PlayFromHere, command(KeyboardKey::Enter)),
    (Action::CopyPgn, KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), KeyboardKey::C)),
    (Action::CopyFen, command(KeyboardKey::C)),
    (Action::Review, command(KeyboardKey::R)),
    (Action::Open, command(KeyboardKey::O)),
    (Action::Save, command(KeyboardKey::S)),
    (Action::Show(Tab::Play), command(KeyboardKey::Num1)),
    (Action::Show(Tab::Learn), command(KeyboardKey::Num2)),
    (Action::Show(Tab::Games), command(KeyboardKey::Num3)),
    (Action::Show(Tab::Review), command(KeyboardKey::Num4)),
    (Action::Show(Tab::Solve), command(KeyboardKey::Num5)),
    (Action::Show(Tab::Tournament), command(KeyboardKey::Num6)),
    (Action::Help, plain(KeyboardKey::F1)),
    (Action::Quit, command(KeyboardKey::Q)),
    (Action::Browse(Browse::Previous), plain(KeyboardKey::ArrowUp)),
    (Action::Browse(Browse::Next), plain(KeyboardKey::ArrowDown)),
    (Action::Browse(Browse::PageUp), plain(KeyboardKey::PageUp)),
    (Action::Browse(Browse::PageDown), plain(KeyboardKey::PageDown)),
    (Action::Browse(Browse::Alternative), plain(KeyboardKey::V)),
    (Action::Browse(Browse::Search), command(KeyboardKey::F)),
    (Action::Browse(Browse::Resume), plain(KeyboardKey::Enter)),
    (Action::Browse(Browse::Delete), plain(KeyboardKey::Delete)),
    (Action::Browse(Browse::CloseFile), command(KeyboardKey::W)),
];

impl Action {
    pub(super) fn for_shortcut(key: KeyboardKey, modifiers: Modifiers) -> Option<Self> {
        let pressed = |shortcut: KeyboardShortcut| {
            shortcut.logical_key == key && modifiers.matches_logically(shortcut.modifiers) && !modifiers.alt
        };
        SHORTCUTS.into_iter().find_map(|(action, shortcut)| pressed(shortcut).then_some(action))
    }

    /// The shortcut as this system writes it, with the keys named as on the language's keyboards.
    pub(super) fn shortcut(self, text: &Text, ctx: &Context) -> Option<String> {
        let (_, shortcut) = SHORTCUTS.iter().find(|&&(action, _)| action == self)?;
        let name = |key: &str| text.format("keyboard", &[("key", key.into())]);
        Some(ctx.format_shortcut(shortcut).split('+').map(name).collect::<Vec<_>>().join("+"))
    }

    pub(super) fn name(self, text: &Text) -> String {
        text.get(match self {
            Self::Key(key) => return text.get(&format!("key-{}", key.name())),
            Self::NewGame => "action-new-game",
            Self::StartClock => "action-start-clock",
            Self::PauseClock => "action-pause-clock",
            Self::CorrectClock => "action-correct-clock",
            Self::SaveScoreSheet => "action-save-score-sheet",
            Self::Undo => "action-undo",
            Self::Redo => "action-redo",
            Self::OfferDraw => "action-offer-draw",
            Self::ClaimDraw => "action-claim-draw",
            Self::Resign => "action-resign",
            Self::Flip => "action-flip",
            Self::Look(Step::First) => "action-look-first",
            Self::Look(Step::Back) => "action-look-back",
            Self::Look(Step::Forward) => "action-look-forward",
            Self::Look(Step::Last) => "action-look-last",
            Self::PlayFromHere => "action-play-from-here",
            Self::CopyFen => "action-copy-fen",
            Self::CopyPgn => "action-copy-pgn",
            Self::Browse(Browse::Previous) => "games-previous",
            Self::Browse(Browse::Next) => "games-next",
            Self::Browse(Browse::PageUp) => "games-page-up",
            Self::Browse(Browse::PageDown) => "games-page-down",
            Self::Browse(Browse::Alternative) => "games-alternative",
            Self::Browse(Browse::Search) => "games-search",
            Self::Browse(Browse::Resume) => "games-put-on-board",
            Self::Browse(Browse::Delete) => "games-delete",
            Self::Browse(Browse::Export) => "games-export",
            Self::Browse(Browse::ExportList) => "games-export-list",
            Self::Browse(Browse::CloseFile) => "games-close-file",
            Self::EnterFen => "action-enter-fen",
            Self::Review => "action-review",
            Self::Pose => "action-pose",
            Self::Open => "action-open",
            Self::OpenByPath => "action-open-by-path",
            Self::Save => "action-save",
            Self::SaveByPath => "action-save-by-path",
            Self::Show(Tab::Play) => "tab-play",
            Self::Show(Tab::Games) => "tab-games",
            Self::Show(Tab::Learn) => "tab-learn",
            Self::Show(Tab::Review) => "tab-review",
            Self::Show(Tab::Solve) => "tab-solve",
            Self::Show(Tab::Tournament) => "tab-tournament",
            Self::Help => "action-help",
            Self::About => "action-about",
            Self::Quit => "action-quit",
        })
    }

    /// What it does, with its shortcut.
    pub(super) fn tooltip(self, text: &Text, ctx: &Context) -> String {
        let purpose = match self {
            Self::Key(key) => text.get(&format!("key-{}-purpose", key.name())),
            Self::Undo => text.get("action-undo-purpose"),
            Self::PlayFromHere => text.get("action-play-from-here-purpose"),
            _ => self.name(text),
        };
        match self.shortcut(text, ctx) {
            Some(keys) => text.format("with-shortcut", &[("purpose", purpose.into()), ("keys", keys.into())]),
            None => purpose,
        }
    }

    /// Whether it makes sense now, while the position after `looking_at` moves is shown, if not the present one.
    pub(super) fn is_possible(self, view: &View, looking_at: Option<usize>, sight: Sight) -> bool {
        if let Some(possible) = sight.allows(self) {
            return possible;
        }
        let playing = !matches!(view.activity, Activity::SettingUp { .. } | Activity::Drafting { .. });
        let clock = view.clock.filter(|_| playing && !view.game.is_over()).map(|clock| clock.state);
        match self {
            Self::StartClock => clock.is_some_and(|state| state != ClockState::Started),
            Self::PauseClock => clock == Some(ClockState::Started),
            Self::CorrectClock => clock.is_some(),
            Self::SaveScoreSheet => playing,
            // The referee gives no help.
            Self::Pose | Self::Review => playing && (!view.game.rules().tournament || view.game.is_over()),
            Self::Undo => playing && view.game.plies() > 0,
            Self::OfferDraw | Self::Resign => playing && view.game.plies() > 0 && !view.game.is_over(),
            Self::ClaimDraw => playing && view.game.claim().is_some(),
            Self::Look(Step::First | Step::Back) => playing && looking_at.unwrap_or(view.game.plies()) > 0,
            Self::Look(Step::Forward | Step::Last) | Self::PlayFromHere => looking_at.is_some(),
            Self::Browse(_) | Self::Redo => false,
            _ => true,
        }
    }
}
