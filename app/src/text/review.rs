//! A review's judgements in words.

use enterprise_engine::review::{Evaluation, Slip};
use shakmaty::Color;

use super::Text;

impl Text {
    /// "+0.35" or "#−3", for White.
    pub fn evaluation(&self, evaluation: Evaluation) -> String {
        let written = match evaluation {
            Evaluation::Centipawns(0) => "0.00".to_owned(),
            Evaluation::Centipawns(lead) => format!("{:+.2}", f64::from(lead) / 100.0),
            Evaluation::Mate(winner, moves) => format!("#{}{moves}", winner.fold_wb("", "-")),
        };
        self.decimal(written.replace('-', "−"))
    }

    /// "White is better (+0.90)".
    pub fn standing(&self, evaluation: Evaluation) -> String {
        let leader = Color::from_white(evaluation.chances(Color::White) > 0.5);
        let (id, moves) = match (evaluation, evaluation.chances(leader)) {
            (Evaluation::Mate(_, moves), _) => ("standing-mate", moves),
            (_, ..0.55) => ("standing-even", 0),
            (_, ..0.75) => ("standing-better", 0),
            _ => ("standing-winning", 0),
        };
        self.format(
            id,
            &[
                ("side", self.side(leader).into()),
                ("moves", moves.into()),
                ("score", self.evaluation(evaluation).into()),
            ],
        )
    }

    /// "Blunder. Nf3 was better."
    pub fn fault(&self, slip: Slip, better: String) -> String {
        self.format("review-fault", &[("slip", key(slip).into()), ("better", better.into())])
    }

    /// "Blunders".
    pub fn slips(&self, slip: Slip) -> String {
        self.format("review-slips", &[("slip", key(slip).into())])
    }
}

const fn key(slip: Slip) -> &'static str {
    match slip {
        Slip::Inaccuracy => "inaccuracy",
        Slip::Mistake => "mistake",
        Slip::Blunder => "blunder",
    }
}
