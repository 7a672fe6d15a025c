//! Lessons on the board. A tutor has a device of its own, so the game's is never touched, and stands between it and the
//! learner: it lets through the presses that belong to the task, and plays the computer's part from the script.

mod course;

use enterprise_proto::{Contact, Key, LampSet, Switch};
use shakmaty::{Move, Position, Square};

pub use self::course::{Lesson, Place, Step, Task, course};
use super::{
    Activity, Device, Effect, Handled, Input, Instruction, Mode, Moment, Plan, Power, Refusal, Remark, Start, Tone,
    View,
    display::Display,
    guiding::{Guiding, Reach},
    key_piece,
    table::Table,
};
use crate::{
    files::read_move,
    game::{Rules, Tags, Variant},
};

pub struct Tutor {
    device: Device,
    place: Place,
    /// How many of the step's tasks are done.
    done: usize,
    /// The last move was legal, but not the one that the task asks for.
    has_missed: bool,
    /// The square that the lamps name, while the learner looks for squares.
    pointed: Option<Square>,
}

/// A lesson at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub place: Place,
    pub is_step_done: bool,
    pub view: View,
}

impl Tutor {
    /// Takes over the board from `device`, with its settings.
    pub fn new(place: Place, device: &Device) -> Self {
        let Device { settings, has_board, now, .. } = *device;
        let table = Table { game: device.table.game.clone(), ..Table::default() };
        let device = Device { power: Power::On, settings, has_board, now, table, ..Device::new(0) };
        let mut tutor = Self { device, place, done: 0, has_missed: false, pointed: None };
        tutor.turn_to(place);
        tutor
    }

    pub fn turn_to(&mut self, place: Place) {
        (self.place, self.done, self.has_missed, self.pointed) = (place, 0, false, None);
        let (Step(position, tasks), device) = (place.step(), &mut self.device);
        let pieces_stand = device.board() == position.board() && matches!(device.mode, Mode::Entering(_));
        device.begin_input();
        device.replace_table(Table { multi_move: true, ..Table::default().with_position(position.clone()) });
        if let [Task::Draft, ..] = tasks[..] {
            let rules = Rules { variant: Variant::Zurich, ..Rules::default() };
            device.start(Plan { rules, start: Start::DraftByHand, computer: None, tags: Tags::default() });
        } else if !pieces_stand {
            device.arrange_if_needed();
        }
        self.play_reply();
    }

    /// Returns the tones. A lesson keeps no game and wants no search.
    pub fn handle(&mut self, input: Input, now: Moment) -> Vec<Tone> {
        let mut effects = self.device.handle(Input::Tick, now);
        let input = match input {
            Input::Contact(Contact::Down(switch)) => {
                if let Err(refusal) = self.press(switch) {
                    self.device.refuse(refusal);
                }
                Input::Tick
            }
            Input::Power(_) => {
                self.device.refuse(Refusal::NotInLesson);
                Input::Tick
            }
            other => other,
        };
        effects.extend(self.device.handle(input, now));
        self.play_reply();
        effects.append(&mut self.device.effects);
        effects
            .into_iter()
            .filter_map(|effect| if let Effect::Tone(tone) = effect { Some(tone) } else { None })
            .collect()
    }

    pub fn deadline(&self) -> Option<std::time::Duration> {
        self.device.deadline()
    }

    pub fn view(&self) -> LessonView {
        let mut view = self.device.view();
        let is_step_done = self.task().is_none() && !self.is_led();
        let is_waiting = matches!(view.prompt.instruction, Instruction::Move { .. } | Instruction::Selected(..));
        view.prompt.instruction = match self.task() {
            _ if self.is_led() => view.prompt.instruction,
            Some(&Task::Find(square)) => Instruction::Find(square),
            Some(&Task::Spot(role)) => Instruction::Spot(role),
            Some(&Task::Press(Switch::Key(key))) if is_waiting => Instruction::PressKey(key),
            None if is_waiting || view.game.is_over() => Instruction::StepDone,
            _ => view.prompt.instruction,
        };
        if self.has_missed {
            view.prompt.remark.get_or_insert(Remark::Refused(Refusal::NotTheTask));
        }
        if is_step_done {
            view.activity = Activity::Entering { selected: None, offers: Vec::new() };
        }
        view.lamps.steady |= self.pointed.map_or(LampSet::EMPTY, |square| view.orientation.to_case(square).into());
        LessonView { place: self.place, is_step_done, view }
    }

    fn task(&self) -> Option<&'static Task> {
        self.place.step().1.get(self.done)
    }

    /// The lamps lead through a move, a take-back or setting up.
    const fn is_led(&self) -> bool {
        matches!(self.device.mode, Mode::Guiding(_) | Mode::Arranging(_))
    }

    fn press(&mut self, switch: Switch) -> Handled {
        match (switch, self.task()) {
            (Switch::Square(_), _) if self.is_led() => self.device.press(switch),
            (Switch::Key(_), _) if matches!(self.device.mode, Mode::Arranging(_)) => {
                self.device.finish_arranging();
                self.device.acknowledge()
            }
            _ if self.is_led() => Err(Refusal::Unfinished),
            (Switch::Key(Key::Move), None) => {
                self.turn_to(self.place.next().ok_or(Refusal::CourseEnded)?);
                self.device.acknowledge()
            }
            (_, None) => Ok(()),
            (_, Some(&Task::Press(wanted))) if switch == wanted => {
                self.done += 1;
                self.work(switch)
            }
            (Switch::Square(square), Some(task)) => {
                self.press_square(self.device.table.orientation.to_game(square), task)
            }
            (Switch::Key(Key::Hint), _) | (Switch::Key(Key::TakeBack), Some(Task::Draft)) => self.work(switch),
            (Switch::Key(key), Some(Task::Play(_))) if key_piece(key).is_some() => self.work(switch),
            (Switch::Key(_), _) => Err(Refusal::NotInLesson),
        }
    }

    /// Passes a press on to the device, but for the two keys that would start a search.
    fn work(&mut self, switch: Switch) -> Handled {
        match switch {
            Switch::Key(Key::Hint) => {
                let hint = self.task().and_then(|task| self.solutions(task).into_iter().next());
                self.device.begin_input();
                let (hint, since) = (hint.ok_or(Refusal::NotInLesson)?, self.device.now.elapsed);
                self.device.display = Some(Display::Hint { hint, since });
                self.device.acknowledge()
            }
            Switch::Key(Key::Move) => self.device.acknowledge(),
            _ => self.device.press(switch),
        }
    }

    fn press_square(&mut self, square: Square, task: &Task) -> Handled {
        let role = self.device.board().role_at(square);
        match *task {
            Task::Find(wanted) => self.point_at(square, square == wanted, Refusal::ThatIsSquare(square)),
            Task::Spot(wanted) => self.point_at(
                square,
                role == Some(wanted),
                role.map_or(Refusal::EmptySquare(square), Refusal::ThatIsPiece),
            ),
            Task::Press(_) => Err(Refusal::WrongSquare(square)),
            _ => self.enter(square, task),
        }
    }

    fn point_at(&mut self, square: Square, is_right: bool, refusal: Refusal) -> Handled {
        self.device.begin_input();
        self.pointed = Some(square);
        if !is_right {
            return Err(refusal);
        }
        self.done += 1;
        self.device.acknowledge()
    }

    /// Lets the device judge a press of the learner's move or draft, and then judges what came of it.
    fn enter(&mut self, square: Square, task: &Task) -> Handled {
        let (solutions, plies) = (self.solutions(task), self.device.game().plies());
        let selected = if let Mode::Entering(entering) = &self.device.mode { entering.selection } else { None };
        let handled = self.device.press(self.device.table.orientation.to_case(square).into());
        let played = self.device.game().moves().nth(plies).and_then(|played| played.ply.as_move());
        self.has_missed = played.is_some_and(|played| !solutions.contains(&played));
        if self.has_missed {
            self.device.begin_input();
            self.device.effects.retain(|effect| *effect != Effect::Tone(Tone::End));
            self.device.begin_take_back(Reach::OneMove)?;
            return Err(Refusal::NotTheTask);
        }
        let is_done = match *task {
            Task::Try(from, to) => selected.is_some_and(|selected| selected.square == from) && square == to,
            Task::Draft => !matches!(self.device.mode, Mode::Drafting(_)),
            _ => played.is_some(),
        };
        self.done += usize::from(is_done);
        handled
    }

    /// The moves that complete `task` in the position on the board.
    fn solutions(&self, task: &Task) -> Vec<Move> {
        let position = self.device.game().position();
        match task {
            Task::Play(words) | Task::Reply(words) => {
                words.split(' ').map(|word| read_move(position, word).expect("a lesson's moves are legal")).collect()
            }
            Task::MovePiece(square) => {
                position.legal_moves().into_iter().filter(|m| m.from() == Some(*square)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn play_reply(&mut self) {
        if let Some(task @ Task::Reply(_)) = self.task().filter(|_| !self.is_led()) {
            self.device.mode = Mode::Guiding(Guiding::computers_move(self.solutions(task)[0]));
            self.device.sound(Tone::Move);
            self.done += 1;
        }
    }
}

impl Device {
    /// After a lesson has used the real pieces, the lamps help to put them back. Half a move is not interrupted for it.
    pub fn rearrange(&mut self) {
        if matches!(&self.mode, Mode::Entering(entering) if entering.selection.is_none()) && !self.game().is_over() {
            self.arrange_if_needed();
        }
    }
}
