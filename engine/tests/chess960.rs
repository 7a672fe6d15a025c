//! Every castling of every start position, through presses alone.

use enterprise_engine::{
    device::{Activity, Command, Device, Effect, Input, Moment, Orientation, Power, Tone},
    game::{BackRank, validate},
};
use enterprise_proto::{Contact, Key, Switch};
use shakmaty::{Board, CastlingSide, Chess, Color, EnPassantMode, Position, Role, Setup, Square};

fn feed(device: &mut Device, input: Input) {
    assert!(!device.handle(input, Moment::default()).contains(&Effect::Tone(Tone::Error)), "{:?}", device.view());
}

fn press(device: &mut Device, switch: impl Into<Switch>) {
    feed(device, Input::Contact(Contact::Down(switch.into())));
}

fn press_square(device: &mut Device, square: Square) {
    press(device, Orientation::WhiteAtBottom.to_case(square));
}

/// The start position with nothing on `color`'s first rank but the king and this rook.
fn cleared(start: &Chess, color: Color, rook: Square) -> Chess {
    let stays = |square: Square, role| square.rank() != color.backrank() || square == rook || role == Role::King;
    let board: Board = start.board().iter().filter(|&(square, piece)| stays(square, piece.role)).collect();
    validate(Setup { castling_rights: board.rooks(), board, turn: color, ..start.to_setup(EnPassantMode::Legal) })
        .unwrap()
}

#[test]
fn every_castling_is_made_and_taken_back() {
    let mut device = Device::new(0);
    feed(&mut device, Input::Power(Power::On));
    // Both move, they swap, only the king, only the rook.
    let mut forms = [0; 4];
    for start in BackRank::all().map(BackRank::position) {
        for (color, side) in Color::ALL.into_iter().flat_map(|color| CastlingSide::ALL.map(|side| (color, side))) {
            let (king, rook) = (start.board().king_of(color).unwrap(), start.castles().rook(color, side).unwrap());
            let (king_to, rook_to) = (side.king_to(color), side.rook_to(color));
            let before = cleared(&start, color, rook);
            feed(&mut device, Input::Command(Command::StartFrom(before.clone())));
            press(&mut device, Key::MultiMove);

            for target in [Some(rook), (king.distance(king_to) >= 2).then_some(king_to)].into_iter().flatten() {
                press_square(&mut device, king);
                press_square(&mut device, target);
                let view = device.view();
                assert_eq!(
                    [king_to, rook_to].map(|to| view.board().piece_at(to)),
                    [Some(color.king()), Some(color.rook())]
                );

                press(&mut device, Key::TakeBack);
                for square in if king == king_to { [rook_to, rook] } else { [king_to, king] } {
                    assert_eq!(device.view().activity, Activity::Guiding { awaited: square });
                    press_square(&mut device, square);
                }
                assert_eq!(*device.view().game.position(), before);
            }
            let form = [(king, rook) == (rook_to, king_to), rook == rook_to, king == king_to];
            forms[form.iter().position(|&is| is).map_or(0, |index| index + 1)] += 1;
        }
    }
    assert!(forms.iter().sum::<u32>() == 4 * 960 && !forms.contains(&0), "{forms:?}");
}
