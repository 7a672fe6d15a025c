//! Throws random inputs at the device. `PROPTEST_CASES` sets how many runs of `INPUTS_A_RUN` are made.

use std::time::Duration;

use enterprise_engine::{
    device::{
        Activity, ClockCommand, Command, Device, Edit, Effect, Input, Instruction, Link, Moment, Plan, Power, Settings,
        Start, View, WantedSearch,
    },
    files::Versioned,
    game::{Rules, TimeControl, Variant, position_from_fen, validate},
    opponent::{Level, Report, Score, Task},
    runtime::{Preferences, SavedState},
};
use enterprise_proto::{CaseSquare, Contact, Key, Switch};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use shakmaty::{Color, EnPassantMode, Position, Role, Square};

const INPUTS_A_RUN: usize = 250;

/// Positions in which castling, en passant, promotion and the end of the game are a move or two away.
const EVENTFUL: [&str; 4] = [
    "r3k2r/1P4P1/8/2pP4/5p2/8/1p2P1p1/R3K2R w KQkq c6 0 1",
    "1r3kr1/8/8/8/8/8/8/R5KR w HAgb - 0 1",
    "7k/5Q2/5K2/8/8/8/8/8 w - - 146 90",
    "8/8/8/8/8/1k6/p7/K7 w - - 0 1",
];

#[derive(Clone, Debug)]
enum Action {
    Input(Input),
    Tap(Switch),
    /// A press that the device asks for or offers, without which no game would get far.
    Sensible(Index),
    Wait(Duration),
    Search {
        choice: Index,
        finished: bool,
    },
    Restart,
}

fn plan() -> impl Strategy<Value = Plan> {
    let clock = prop::option::of(Just(TimeControl { base_seconds: 20, increment_seconds: 1 }));
    let rules = (select(&Variant::ALL[..]), clock, prop::option::of(1..6_u32), prop::bool::weighted(0.1)).prop_map(
        |(variant, time_control, move_limit, tournament)| Rules { variant, time_control, move_limit, tournament },
    );
    let start = select(vec![Start::Random, Start::Draft, Start::DraftByHand]);
    (rules, start, prop::option::of(select(&Color::ALL[..])))
        .prop_map(|(rules, start, computer)| Plan { computer, ..Plan::casual(rules, start) })
}

fn command() -> impl Strategy<Value = Command> {
    let square = select(&Square::ALL[..]);
    let piece = (select(&Role::ALL[..]), any::<bool>()).prop_map(|(role, white)| role.of(Color::from_white(white)));
    prop_oneof![
        select(vec![
            Command::Undo,
            Command::Resign(Color::White),
            Command::OfferDraw,
            Command::ClaimDraw,
            Command::NewGame,
            Command::Arrange
        ]),
        select(&EVENTFUL[..]).prop_map(|fen| Command::StartFrom(position_from_fen(fen).unwrap())),
        plan().prop_map(Command::Start),
        select(vec![
            ClockCommand::Start,
            ClockCommand::Pause,
            ClockCommand::Correct(Color::Black, Duration::from_secs(1))
        ])
        .prop_map(Command::Clock),
        (0..8_usize).prop_map(Command::PlayFrom),
        (square, prop::option::of(piece)).prop_map(|(square, piece)| Command::Edit(Edit::Put(square, piece))),
        (select(Level::all().collect::<Vec<_>>()), any::<bool>()).prop_map(|(level, reply_at_once)| {
            Command::Configure(Settings { level, reply_at_once, ..Settings::default() })
        }),
    ]
}

fn action() -> impl Strategy<Value = Action> {
    let key = || select(&Key::ALL[..]).prop_map(Switch::Key);
    prop_oneof![
        40 => any::<Index>().prop_map(Action::Sensible),
        10 => (0..64_u8).prop_map(|index| Action::Tap(CaseSquare::from_index(index).into())),
        16 => key().prop_map(Action::Tap),
        2 => key().prop_map(|key| Action::Input(Input::Contact(Contact::Down(key)))),
        2 => select(vec![Power::Off, Power::On, Power::Save]).prop_map(|power| Action::Input(Input::Power(power))),
        1 => select(vec![Link::Attached, Link::Detached, Link::PressMayBeLost]).prop_map(|link| Action::Input(Input::Link(link))),
        5 => command().prop_map(|command| Action::Input(Input::Command(command))),
        10 => (0..6000_u64).prop_map(|ms| Action::Wait(Duration::from_millis(ms))),
        14 => (any::<Index>(), any::<bool>()).prop_map(|(choice, finished)| Action::Search { choice, finished }),
        1 => Just(Action::Restart),
    ]
}

#[derive(Clone)]
struct Bench {
    device: Device,
    now: Moment,
}

impl Bench {
    fn feed(&mut self, input: Input) {
        let before = self.device.view().game;
        let effects = self.device.handle(input, self.now);
        let has_lost_moves = self.device.view().game.tree().preorder().count() < before.tree().preorder().count();
        let is_kept =
            effects.iter().any(|effect| matches!(effect, Effect::Keep(game, _) if game.tree() == before.tree()));
        assert!(is_kept || !has_lost_moves, "a game was lost");
    }

    fn tap(&mut self, switch: impl Into<Switch> + Copy) {
        self.feed(Input::Contact(Contact::Down(switch.into())));
        self.feed(Input::Contact(Contact::Up(switch.into())));
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Input(input) => self.feed(input),
            Action::Tap(switch) => self.tap(switch),
            Action::Sensible(choice) => self.do_something_sensible(choice),
            Action::Wait(duration) => {
                self.now.elapsed += duration;
                self.feed(Input::Tick);
            }
            Action::Search { choice, finished } => {
                let Some(WantedSearch { id, request, .. }) = self.device.wanted_search() else { return };
                let report =
                    Report { best: *choice.get(&request.position.legal_moves()), score: Score::DRAW, depth: 1 };
                let finds_nothing = matches!(request.task, Task::Mate { .. }) && choice.index(2) == 0;
                let result = (!finds_nothing).then_some(report);
                self.feed(if finished { Input::Finished(id, result) } else { Input::Progress(id, report) });
            }
            Action::Restart => *self = self.restored(),
        }
    }

    fn do_something_sensible(&mut self, choice: Index) {
        let View { activity, orientation, .. } = self.device.view();
        match activity {
            Activity::Asleep => self.feed(Input::Power(Power::On)),
            Activity::Entering { offers, .. } if offers.is_empty() => self.tap(Key::TakeBack),
            Activity::Entering { selected: None, offers } => self.tap(orientation.to_case(choice.get(&offers).from)),
            Activity::Entering { selected: Some(selected), offers } => {
                let targets: Vec<_> = offers.iter().filter(|offer| offer.from == selected).collect();
                self.tap(orientation.to_case(if targets.is_empty() { selected } else { choice.get(&targets).to }));
            }
            Activity::Guiding { awaited } | Activity::Arranging { awaited } => self.tap(orientation.to_case(awaited)),
            Activity::Drafting { choices, .. } => self.tap(orientation.to_case(*choice.get(&choices))),
            Activity::Thinking => self.act(Action::Search { choice, finished: true }),
            Activity::SettingUp { .. } => self.tap(*choice.get(&[Key::EnterPos, Key::TakeBack, Key::Sound, Key::Rook])),
        }
    }

    fn restored(&self) -> Self {
        let text = SavedState { preferences: Preferences::default(), device: self.device.store() }.to_ron();
        let stored = SavedState::from_ron(&text).unwrap().device;
        Self { device: Device::restore(stored, 0, self.now).unwrap(), now: self.now }
    }

    fn assert_position_is_legal(&self) {
        let position = self.device.view().game.position().clone();
        assert_eq!(validate(position.to_setup(EnPassantMode::Legal)), Ok(position));
    }

    /// The restored device must be the one that SAVE and ON would give, and differ only in passing feedback before.
    fn assert_restoring_changes_nothing(&self) {
        let (mut saved, mut restored) = (self.clone(), self.restored());
        assert_eq!(restored.device.store(), saved.device.store());
        assert_eq!(restored.device.view().activity, saved.device.view().activity);
        for bench in [&mut saved, &mut restored] {
            bench.feed(Input::Power(Power::Save));
            bench.feed(Input::Power(Power::On));
        }
        assert_eq!(restored.device.view(), saved.device.view());
    }

    /// A few presses, none of them NEW GAME, must lead to where a move can be entered or the game is over.
    fn assert_no_dead_end(&self) {
        let mut bench = self.clone();
        for _ in 0..10 {
            let view = bench.device.view();
            match view.activity {
                Activity::Entering { offers, .. } => return assert_eq!(offers.is_empty(), view.game.is_over()),
                Activity::Drafting { choices, .. } => bench.tap(view.orientation.to_case(choices[0])),
                Activity::Asleep => bench.feed(Input::Power(Power::On)),
                Activity::Guiding { awaited } => bench.tap(view.orientation.to_case(awaited)),
                Activity::Thinking | Activity::SettingUp { .. } | Activity::Arranging { .. } => {
                    bench.tap(Key::TakeBack);
                }
            }
        }
        panic!("no way out of {:?}", self.device.view());
    }

    /// Whatever the device waits for must be on its way, and no deadline may keep its thread spinning.
    fn assert_waiting_ends(&self) {
        let device = &self.device;
        assert!(device.deadline().is_none_or(|deadline| deadline > self.now.elapsed));
        if device.is_thinking() || device.view().prompt.instruction == Instruction::LookingForHint {
            assert!(device.wanted_search().is_some() || device.deadline().is_some());
        }
    }
}

fn config() -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(24, |cases| cases.parse().unwrap());
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1984), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_device_survives_anything(seed: u64, actions in prop::collection::vec(action(), INPUTS_A_RUN)) {
        let mut bench = Bench { device: Device::new(seed), now: Moment::default() };
        for action in actions {
            bench.act(action);
            bench.assert_position_is_legal();
            bench.assert_waiting_ends();
            bench.assert_no_dead_end();
            bench.assert_restoring_changes_nothing();
        }
    }
}
