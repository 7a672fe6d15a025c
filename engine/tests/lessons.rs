//! Every lesson is played through with presses alone, as on a real board.

use enterprise_engine::{
    device::{
        Activity, Device, Input, Instruction, Link, Moment, Power, Refusal, Remark, Tone, View,
        lesson::{Place, Task, Tutor, course},
        piece_key,
    },
    files::read_move,
    game::{Claim, Illegal, Reason},
};
use enterprise_proto::{Contact, Key, Switch};
use shakmaty::{Move, Position, Square};

struct Learner(Tutor);

impl Learner {
    fn at(id: &str, step: usize, has_board: bool) -> Self {
        let mut device = Device::new(1);
        device.handle(Input::Power(Power::On), Moment::default());
        if has_board {
            device.handle(Input::Link(Link::Attached), Moment::default());
        }
        let lesson = course().iter().position(|lesson| lesson.id == id).unwrap();
        Self(Tutor::new(Place { lesson, step }, &device))
    }

    fn view(&self) -> View {
        self.0.view().view
    }

    /// Returns whether the press was accepted.
    fn work(&mut self, switch: Switch) -> bool {
        let tones = self.0.handle(Input::Contact(Contact::Down(switch)), Moment::default());
        self.0.handle(Input::Contact(Contact::Up(switch)), Moment::default());
        !tones.contains(&Tone::Error)
    }

    fn press(&mut self, square: Square) -> bool {
        self.work(self.view().orientation.to_case(square).into())
    }

    fn follow_lamps(&mut self) {
        while let Activity::Guiding { awaited } | Activity::Arranging { awaited } = self.view().activity {
            assert!(self.press(awaited));
        }
    }

    fn play(&mut self, m: Move) -> bool {
        let [from, to] = self.view().squares_to_press(m);
        self.press(from) && m.promotion().is_none_or(|role| self.work(piece_key(role).into())) && self.press(to)
    }

    /// Where a task has several answers, `choice` picks one.
    fn does(&mut self, task: &Task, choice: usize) -> bool {
        self.follow_lamps();
        let position = self.view().game.position().clone();
        match task {
            &Task::Find(square) => self.press(square),
            &Task::Spot(role) => self.press(position.board().by_role(role).first().unwrap()),
            Task::Play(words) => {
                self.play(read_move(&position, words.split(' ').cycle().nth(choice).unwrap()).unwrap())
            }
            &Task::MovePiece(square) => {
                let moves = position.legal_moves();
                self.play(*moves.iter().filter(|m| m.from() == Some(square)).cycle().nth(choice).unwrap())
            }
            &Task::Try(from, to) => self.press(from) && !self.press(to),
            &Task::Press(switch) => self.work(switch),
            Task::Draft => (0..5).all(|_| match self.view().activity {
                Activity::Drafting { choices, .. } => self.press(choices[choice % choices.len()]),
                _ => false,
            }),
            Task::Reply(_) => true,
        }
    }

    fn finish_step(&mut self, choice: usize) {
        let place = self.0.view().place;
        let name = format!("{} {}", place.lesson().id, place.step + 1);
        for task in &place.step().1 {
            assert!(matches!(task, Task::Reply(_)) || !self.0.view().is_step_done, "{name}: done before {task:?}");
            assert!(self.does(task, choice), "{name}: {task:?} gave {:?}", self.view().prompt);
        }
        self.follow_lamps();
        assert!(self.0.view().is_step_done, "{name}");
    }
}

#[test]
fn the_whole_course_is_played_with_move_leading_from_step_to_step() {
    for choice in 0..4 {
        let mut learner = Learner::at("board", 0, choice % 2 == 1);
        for _ in 1..course().iter().map(|lesson| lesson.steps.len()).sum() {
            learner.finish_step(choice);
            assert!(learner.work(Key::Move.into()));
        }
        learner.finish_step(choice);
        assert!(!learner.work(Key::Move.into()), "the course has ended");
    }
}

fn outcome(id: &str, step: usize, choice: usize) -> View {
    let mut learner = Learner::at(id, step, false);
    learner.finish_step(choice);
    learner.view()
}

#[test]
fn the_endings_are_what_the_lessons_say() {
    let reason = |id, step, choice| outcome(id, step, choice).game.ending().map(|ending| ending.reason);
    for (step, choice) in [(0, 0), (1, 0), (1, 1), (1, 2), (1, 3), (2, 0)] {
        assert_eq!(reason("mate", step, choice), Some(Reason::Checkmate));
    }
    assert_eq!([0, 1].map(|step| reason("stalemate", step, 0)), [Reason::Stalemate, Reason::Checkmate].map(Some));
    assert_eq!(reason("draws", 0, 0), Some(Reason::InsufficientMaterial));
    assert_eq!(
        [1, 2].map(|step| outcome("draws", step, 0).game.claim()),
        [Claim::Repetition, Claim::FiftyMoves].map(Some)
    );
}

#[test]
fn castling_is_forbidden_for_a_different_reason_in_each_step() {
    let reasons = [0, 1, 2, 3, 4, 5].map(|step| match outcome("no-castling", step, 0).prompt.remark {
        Some(Remark::Refused(Refusal::IllegalMove(reason))) => reason,
        other => panic!("{other:?}"),
    });
    use Illegal::*;
    assert!(
        matches!(
            reasons,
            [
                CastlingBlocked(_),
                KingHasMoved,
                RookHasMoved(_),
                CastlingInCheck,
                CastlingCrosses(..),
                KingAttackedOn(..)
            ]
        ),
        "{reasons:?}"
    );
}

#[test]
fn a_legal_move_that_misses_the_task_is_taken_back_and_hint_shows_the_right_one() {
    let mut learner = Learner::at("mate", 0, false);
    assert!(learner.press(Square::A1) && !learner.press(Square::A7));
    learner.follow_lamps();
    assert_eq!(learner.view().game.plies(), 0);
    assert_eq!(learner.view().prompt.remark, Some(Remark::Refused(Refusal::NotTheTask)));
    learner.0.handle(Input::Contact(Contact::Down(Key::Hint.into())), Moment::default());
    assert!(matches!(learner.view().prompt.instruction, Instruction::Hint { to: Square::A8, .. }));
    learner.finish_step(0);
}

#[test]
fn random_presses_never_break_a_step() {
    let mut rng = fastrand::Rng::with_seed(9);
    for lesson in course() {
        for step in 0..lesson.steps.len() {
            let mut learner = Learner::at(&lesson.id, step, rng.bool());
            for _ in 0..1500 {
                match (rng.u8(..8), learner.view().activity) {
                    (0, _) => drop(learner.work(rng.choice(Key::ALL).unwrap().into())),
                    (1, _) => learner.follow_lamps(),
                    (2, Activity::Entering { selected: Some(square), .. }) => drop(learner.press(square)),
                    (3, Activity::Entering { offers, .. }) if !offers.is_empty() => {
                        let offer = rng.choice(offers).unwrap();
                        let _ = learner.press(offer.from) && learner.press(offer.to);
                    }
                    _ => drop(learner.press(rng.choice(Square::ALL).unwrap())),
                }
            }
            learner.0.turn_to(learner.0.view().place);
            learner.finish_step(0);
        }
    }
}
