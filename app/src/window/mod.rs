//! The window: it draws snapshots, and sends presses and commands.
//!
//! A frame reads the input ([`input`]), draws a [`Scene`], and then follows the intents that drawing
//! collected ([`intents`]).

mod action;
mod background;
mod board;
mod clock;
mod diagram;
mod dialogs;
mod files;
mod games;
mod icons;
mod input;
mod intents;
mod learn;
mod link;
mod menus;
mod messages;
mod new_game;
mod pacing;
mod pieces;
mod play;
mod referee;
mod replay;
mod review;
mod scene;
mod scroll;
mod sight;
mod solve;
mod theme;
mod tournament;
mod transfers;
mod widgets;

use std::{path::PathBuf, sync::Arc, time::Duration};

use egui::{CentralPanel, Context, Frame, Ui, ViewportBuilder};
use enterprise_bridge::{Choice, Status};
use enterprise_engine::{
    device::{COMPUTER_NAME, Tone},
    runtime::{Config, Language},
};

use self::{
    action::Tab,
    dialogs::Dialog,
    files::{Files, Homes},
    games::Games,
    messages::Messages,
    play::Play,
    review::Study,
    scene::Scene,
    sight::Sight,
    solve::Solve,
    theme::Palette,
    tournament::Tournament,
};
use crate::{
    console::Console,
    hand::{Act, Gesture, Hand},
    sound::Speaker,
    text::{Text, system_language},
};

/// Opens the window, with the games in `file` if one is given, and returns when it is closed.
pub fn run(config: Config, file: Option<PathBuf>, board: Choice) -> anyhow::Result<()> {
    let viewport = ViewportBuilder::default()
        .with_app_id("enterprise")
        .with_icon(pieces::icon())
        .with_inner_size(theme::WINDOW_SIZE)
        .with_min_inner_size([900.0, 600.0]);
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let speaker = Speaker::start();
        let mut window = Window::new(&creation.egui_ctx, config, system_language(), move |tone| speaker.play(tone));
        window.console.link().choose(board);
        if let Some(path) = file {
            window.files.open(path);
        }
        Ok(Box::new(window))
    });
    eframe::run_native(COMPUTER_NAME, eframe::NativeOptions { viewport, ..Default::default() }, create)
        .map_err(|error| anyhow::anyhow!("cannot open a window: {error}"))
}

pub struct Window {
    ctx: Context,
    text: Text,
    system_language: Language,
    console: Console,
    sound: Box<dyn Fn(Tone)>,
    hand: Hand,
    files: Files,
    /// Where saving puts a game back. They count only while that game is on the board.
    homes: Homes,
    tab: Tab,
    play: Play,
    games: Games,
    study: Option<Study>,
    solve: Solve,
    tournament: Tournament,
    dialog: Option<Dialog>,
    messages: Messages,
    /// The state of the link that the messages reflect.
    link_status: Status,
}

impl Window {
    /// Starts the device, whose tones go to `sound`.
    pub fn new(ctx: &Context, config: Config, system_language: Language, sound: impl Fn(Tone) + 'static) -> Self {
        theme::install(ctx);
        ctx.add_plugin(pacing::Pacing::default());
        let (repaint, tournament) = (ctx.clone(), Tournament::new(config.data_dir.clone()));
        let console = Console::start(config, move || repaint.request_repaint());
        theme::choose(ctx, console.snapshot().preferences.theme);
        let text = Text::new(console.snapshot().preferences.language.unwrap_or(system_language));
        let mut window = Self {
            ctx: ctx.clone(),
            system_language,
            homes: Homes::of(console.snapshot().game_id),
            games: Games::new(console.snapshot(), &text),
            text,
            study: None,
            solve: Solve::new(),
            tournament,
            console,
            sound: Box::new(sound),
            hand: Hand::default(),
            files: Files::new(ctx.clone()),
            tab: Tab::Play,
            play: Play::default(),
            dialog: None,
            messages: Messages::default(),
            link_status: Status::NoBoard,
        };
        window.reopen_event();
        window
    }

    /// The device behind the window.
    pub fn console(&mut self) -> &mut Console {
        &mut self.console
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.ctx.time())
    }

    fn sight(&self) -> Sight {
        match self.tab {
            Tab::Play => Sight::Board,
            Tab::Games => Sight::Games(self.games.browsing(self.console.snapshot().game_id)),
            Tab::Learn => Sight::NoGame,
            Tab::Review => self.study.as_ref().map_or(Sight::NoGame, |study| Sight::Moves(study.replay().stepping())),
            Tab::Solve => Sight::Moves(self.solve.stepping()),
            Tab::Tournament => Sight::Desk(self.tournament.steps()),
        }
    }

    fn shows_device(&self) -> bool {
        self.tab == Tab::Play || self.tab == Tab::Learn && self.console.snapshot().lesson.is_some()
    }

    /// Catches up with whatever the tab in sight shows. The others need none of it.
    fn refresh_tab(&mut self) {
        match (self.tab, &mut self.study) {
            (Tab::Review, Some(study)) => study.refresh(&self.ctx),
            (_, study) => study.iter_mut().for_each(Study::rest),
        }
        match self.tab {
            Tab::Play | Tab::Learn | Tab::Review => {}
            Tab::Games => self.games.refresh(&self.ctx, self.console.snapshot(), &self.text),
            Tab::Solve => self.solve.refresh(&self.ctx),
            Tab::Tournament => self.refresh_event(),
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        self.hand.feel(gesture);
        self.move_hand();
    }

    /// Lets the hand do all that is due, each act on the state that the one before left.
    fn move_hand(&mut self) {
        let now = self.now();
        self.console.catch_up();
        while let Some(act) = self.hand.step(self.console.snapshot().on_board(), now) {
            match act {
                Act::Press(switch) => self.console.press(switch),
                Act::Operate(contact) => self.console.operate(contact),
                Act::Send(message) => self.console.send(message),
            }
            self.console.catch_up();
        }
        self.console.take_tones().into_iter().for_each(&self.sound);
        if let Some(deadline) = self.hand.deadline() {
            self.ctx.request_repaint_after(deadline.saturating_sub(now));
        }
    }
}

impl eframe::App for Window {
    /// Also runs while the window is hidden, so the computer's move is carried out all the same.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.move_hand();
        self.watch_link();
        for notice in self.console.take_notices() {
            self.messages.warn(self.text.notice(&notice));
        }
        while let Some(outcome) = self.files.poll() {
            self.divert_to_desk(outcome).into_iter().for_each(|outcome| self.conclude(outcome));
        }
        self.watch_event_game();
        self.watch_set_up();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        theme::fit(ui.ctx());
        self.read_input();

        self.watch_lesson();
        self.refresh_tab();

        let (snapshot, shows_device) = (Arc::clone(self.console.snapshot()), self.shows_device());
        let mut scene = Scene {
            text: &self.text,
            snapshot: &snapshot,
            view: snapshot.on_board(),
            lit: self.console.lit(),
            link: self.console.link(),
            hand: &self.hand,
            looking_at: self.play.looking_at(snapshot.on_board()),
            sight: self.sight(),
            intents: Vec::new(),
        };
        menus::show(ui, &mut scene, self.tab);
        if !self.files.show_progress(ui, &self.text) {
            self.messages.show_note(ui);
        }
        self.messages.show(ui, &self.text);
        CentralPanel::default().frame(Frame::new().fill(Palette::of(ui).window)).show(ui, |ui| match self.tab {
            Tab::Play => self.play.show(ui, &mut scene),
            Tab::Learn if shows_device => self.play.show(ui, &mut scene),
            Tab::Learn => learn::show_catalogue(ui, &mut scene),
            Tab::Review => match &mut self.study {
                Some(study) => study.show(ui, &mut scene),
                None => review::show_invitation(ui, &scene),
            },
            Tab::Games => self.games.show(ui, &mut scene),
            Tab::Solve => self.solve.show(ui, &mut scene),
            Tab::Tournament => self.tournament.show(ui, &mut scene),
        });
        if self.dialog.is_none() {
            self.tournament.show_form(ui, &mut scene);
        }
        self.dialog.take_if(|dialog| !dialog.show(ui, &mut scene));
        widgets::focus_ring(ui.ctx(), Palette::of(ui).accent);

        for intent in scene.intents {
            self.follow(intent);
        }
        if let Some(blink) = self.console.next_blink().filter(|_| shows_device) {
            self.ctx.request_repaint_after(blink);
        }
    }
}
