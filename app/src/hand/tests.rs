//! The hand against a real device, on virtual time.

use enterprise_engine::{
    device::{Command, Device, Input, Moment, Power, Settings},
    game::position_from_fen,
};
use shakmaty::{Color, Square::*};

use super::{Gesture::*, *};

const PROMOTING: &str = "4k3/P7/8/8/8/8/8/4K2R w K - 0 1";

struct Bench {
    hand: Hand,
    device: Device,
    now: Duration,
}

impl Bench {
    /// Two people at the board, so that no reply comes.
    fn new(fen: &str) -> Self {
        let mut bench = Self::against_the_computer();
        bench.input(Input::Command(Command::StartFrom(position_from_fen(fen).unwrap())));
        bench.after([Tap(Key::MultiMove)]);
        bench
    }

    fn against_the_computer() -> Self {
        let mut bench = Self { hand: Hand::default(), device: Device::new(1), now: Duration::ZERO };
        bench.input(Input::Power(Power::On));
        bench
    }

    fn input(&mut self, input: Input) {
        self.device.handle(input, Moment { elapsed: self.now, ..Moment::default() });
    }

    /// What the hand does for gestures that all arrive at once.
    fn after(&mut self, gestures: impl IntoIterator<Item = Gesture>) -> String {
        gestures.into_iter().for_each(|gesture| self.hand.feel(gesture));
        let mut done = Vec::new();
        while let Some(act) = self.hand.step(&self.device.view(), self.now) {
            match act {
                Act::Press(switch) => {
                    done.push(switch.to_string());
                    self.input(Input::Contact(Contact::Down(switch)));
                    self.input(Input::Contact(Contact::Up(switch)));
                }
                Act::Operate(contact) => {
                    done.push(if matches!(contact, Contact::Down(_)) { "down" } else { "up" }.to_owned());
                    self.input(Input::Contact(contact));
                }
                Act::Send(Message::Command(command)) => self.input(Input::Command(command)),
                Act::Send(message) => panic!("the hand made up {message:?}"),
            }
        }
        done.join(" ")
    }

    fn wait(&mut self, time: Duration) -> String {
        self.now += time;
        self.after([])
    }

    fn clicks<const N: usize>(&mut self, squares: [Square; N]) -> String {
        self.after(squares.into_iter().flat_map(|square| drag(square, square)))
    }

    fn board(&self) -> String {
        self.device.view().board().to_string()
    }
}

fn drag(from: Square, to: Square) -> [Gesture; 2] {
    [Touch(from), Release(Some(to))]
}

#[test]
fn two_clicks_and_a_drag_are_the_same_two_presses() {
    assert_eq!(Bench::new(PROMOTING).clicks([H1, H5]), "h1 h5");
    assert_eq!(Bench::new(PROMOTING).after(drag(H1, H5)), "h1 h5");
}

#[test]
fn a_second_click_a_drop_off_the_board_and_escape_put_the_piece_down() {
    assert_eq!(Bench::new(PROMOTING).clicks([H1, H1]), "h1 h1");
    assert_eq!(Bench::new(PROMOTING).after([Touch(H1), Release(None)]), "h1 h1");
    assert_eq!(Bench::new(PROMOTING).after([Touch(H1), Cancel, Release(Some(H5))]), "h1 h1");
}

#[test]
fn another_own_piece_is_switched_to_unless_that_castles() {
    assert_eq!(Bench::new(PROMOTING).clicks([H1, E1]), "h1 h1 e1");
    assert_eq!(Bench::new(PROMOTING).clicks([E1, H1]), "e1 h1");
}

#[test]
fn a_promotion_waits_for_the_picker() {
    let mut bench = Bench::new(PROMOTING);
    assert_eq!(bench.after(drag(A7, A8)), "a7");
    assert_eq!(bench.clicks([A6]), "rook a8");
    assert_eq!(bench.board(), "R3k3/8/8/8/8/8/8/4K2R");
}

#[test]
fn a_piece_key_chooses_the_promotion_before_or_after_the_target() {
    assert_eq!(Bench::new(PROMOTING).after([Touch(A7), Release(Some(A8)), Tap(Key::Knight)]), "a7 knight a8");
    let before = [Touch(A7), Release(Some(A7)), Tap(Key::Knight), Touch(A8)];
    assert_eq!(Bench::new(PROMOTING).after(before), "a7 knight a8");
}

#[test]
fn a_click_beside_the_picker_cancels_the_move() {
    let mut bench = Bench::new(PROMOTING);
    assert_eq!(bench.clicks([A7, A8, D4]), "a7 a7");
    assert_eq!(bench.hand.promotion(), None);
}

#[test]
fn a_typed_move_first_puts_down_another_piece() {
    let typed = Play { from: A7, to: A8, promotion: Some(Role::Bishop) };
    assert_eq!(Bench::new(PROMOTING).after([Touch(H1), Release(Some(H1)), typed]), "h1 h1 a7 bishop a8");
}

#[test]
fn a_take_back_is_carried_out_at_a_pace_that_shows_the_lamps() {
    let mut bench = Bench::new(PROMOTING);
    bench.clicks([H1, H5]);
    assert_eq!(bench.after([Tap(Key::TakeBack)]), "take-back");
    assert_eq!(bench.hand.deadline(), Some(PACE));
    assert_eq!([PACE / 2, PACE / 2, PACE, PACE].map(|time| bench.wait(time)), ["", "h5", "h1", ""]);
    assert_eq!(bench.hand.deadline(), None);
}

#[test]
fn a_gesture_during_a_take_back_finishes_that_first() {
    let mut bench = Bench::new(PROMOTING);
    bench.clicks([H1, H5]);
    assert_eq!(bench.after([Tap(Key::TakeBack), Touch(E1), Release(Some(E2))]), "take-back h5 h1 e1 e2");
}

#[test]
fn a_click_on_the_awaited_square_counts_once() {
    let mut bench = Bench::new(PROMOTING);
    bench.clicks([H1, H5]);
    bench.after([Tap(Key::TakeBack)]);
    assert_eq!(bench.clicks([H5, H1]), "h5 h1");
    assert_eq!(bench.wait(PACE), "");
}

#[test]
fn nothing_is_carried_out_for_a_player_who_moves_the_pieces() {
    let mut bench = Bench::against_the_computer();
    bench.input(Input::Command(Command::Configure(Settings { mover: Mover::Player, ..Settings::default() })));
    assert_eq!(bench.clicks([E2, E4, A4]), "e2 e4 a4");
    assert_eq!(bench.wait(10 * PACE), "");
    assert!(matches!(bench.device.view().activity, Activity::Guiding { .. }));
}

#[test]
fn on_a_turned_board_it_presses_the_squares_of_the_case() {
    let mut bench = Bench::against_the_computer();
    bench.after([Tap(Key::Move), Settle]);
    assert_eq!(bench.clicks([E7]), "d2");
}

#[test]
fn one_click_holds_hint_until_it_has_been_seen() {
    let mut bench = Bench::against_the_computer();
    assert_eq!(bench.after([Hold(Key::Hint), Release(None)]), "down");
    assert_eq!([HINT_TIME / 2; 2].map(|time| bench.wait(time)), ["", "up"]);
}

#[test]
fn hint_stays_down_under_the_pointer_and_gives_way_to_a_move() {
    let mut bench = Bench::against_the_computer();
    bench.after([Hold(Key::Hint)]);
    assert_eq!(bench.wait(2 * HINT_TIME), "");
    assert_eq!(bench.after([Release(None)]), "up");
    assert_eq!(bench.after([Tap(Key::Hint), Touch(E2)]), "down up e2");
}

#[test]
fn pieces_are_set_up_by_dragging_and_from_the_palette() {
    let mut bench = Bench::new(PROMOTING);
    bench.after([Tap(Key::EnterPos), Touch(H1), Release(Some(H3)), Touch(A7), Release(None)]);
    bench.after([Pick(Color::Black.queen()), Release(Some(D5))]);
    assert_eq!(bench.clicks([B5, C5, D5]), "");
    bench.after([Clear(C5)]);
    assert_eq!(bench.board(), "4k3/8/8/1q6/8/7R/8/4K3");
    assert_eq!(bench.after([Tap(Key::Pawn), Touch(A2), Release(Some(A2))]), "pawn a2");
}
