//! The rules of the game, in parts that each fit a phone's screen.

use super::{CommonPhrase, Phrase};
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesTopic {
    /// How the pieces move, and how a game is won.
    Moves,
    Counting,
    Tips,
}

impl RulesTopic {
    pub const ALL: [Self; 3] = [Self::Moves, Self::Counting, Self::Tips];
}

#[derive(Clone, Copy, Debug)]
pub struct RulesPhrase(pub Variant, pub RulesTopic);

macro_rules! text {
    ($name:literal) => {
        include_str!(concat!("text/", $name, ".txt")).trim_end()
    };
}

impl Phrase for RulesPhrase {
    fn thai(self) -> String {
        let Self(rules, topic) = self;
        let counting = match rules {
            Variant::House => text!("counting.house.th"),
            Variant::Standard | Variant::Makpong => text!("counting.standard.th"),
        };
        match topic {
            RulesTopic::Moves => {
                let capture = CommonPhrase::RulesInBrief(rules).thai();
                format!("{}\n• {capture}\n\n{}", text!("moves.th"), text!("check.th"))
            }
            RulesTopic::Counting => {
                format!("การนับศักดิ์ {}\n{counting}", CommonPhrase::Rules(rules).thai())
            }
            RulesTopic::Tips => text!("tips.th").to_owned(),
        }
    }

    fn english(self) -> String {
        let Self(rules, topic) = self;
        let counting = match rules {
            Variant::House => text!("counting.house.en"),
            Variant::Standard | Variant::Makpong => text!("counting.standard.en"),
        };
        match topic {
            RulesTopic::Moves => {
                let capture = CommonPhrase::RulesInBrief(rules).english();
                format!("{}\n• {capture}\n\n{}", text!("moves.en"), text!("check.en"))
            }
            RulesTopic::Counting => format!("Counting, under the {rules} rules\n{counting}"),
            RulesTopic::Tips => text!("tips.en").to_owned(),
        }
    }
}
