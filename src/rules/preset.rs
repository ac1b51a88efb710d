//! House rules that are one click away.

use super::{Board, Capture, Colour, Finish, HeadStart, HouseRules, Mercy, Stacks, ThirdSix};
use crate::files::keywords;

keywords! {
    pub(crate) enum Preset as "preset" { Printed = "printed", Quick = "quick", Little = "little" }
}

impl Preset {
    /// It may name colours that are not in play, so it is [fitted](HouseRules::fitted) before use.
    pub fn on(self, board: &Board) -> HouseRules {
        let own = board.house;
        match self {
            Self::Printed => own,
            // About half as long: fewer planes and smaller setbacks, or a lone plane's journey from the middle.
            Self::Quick if own.pieces > 1 => HouseRules {
                pieces: own.pieces - 1,
                launch: if own.launch.rolls().eq([6]) { own.launch.toggled(5) } else { own.launch },
                capture: if own.capture == Capture::None { own.capture } else { Capture::Back },
                finish: Finish::Pass,
                ..own
            },
            Self::Quick => {
                let middle = Some(board.shape.goal() / 2);
                let head_start =
                    Colour::FOUR.into_iter().fold(HeadStart::default(), |all, it| all.with(it, middle));
                HouseRules { head_start, ..own }
            }
            Self::Little => HouseRules {
                capture: Capture::None,
                stacks: Stacks::Open,
                third_six: ThirdSix::Plays,
                mercy: if own.launch.is_none() { Mercy::OFF } else { Mercy(2) },
                ..own
            },
        }
    }
}
