//! The rules of the game, in parts that each fit a phone's screen.

use super::{CommonPhrase, Phrase};
use crate::rules::{Position, Variant};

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
        let check =
            if rules.khun_may_flee_check() { text!("check.th") } else { text!("check.makpong.th") };
        match topic {
            RulesTopic::Moves => {
                let capture = CommonPhrase::RulesInBrief(rules).thai();
                format!("{}\n• {capture}\n\n{check}", text!("moves.th"))
            }
            RulesTopic::Counting => {
                let dead = "\n• ถ้าหมากที่เหลือไม่พอจะรุกจน เช่น ม้าตัวเดียวหรือเม็ดตัวเดียว เสมอทันที";
                let dead = if rules.draws_without_mating_material() { dead } else { "" };
                format!("การนับศักดิ์ {}\n{counting}{dead}", CommonPhrase::Rules(rules).thai())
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
        let check =
            if rules.khun_may_flee_check() { text!("check.en") } else { text!("check.makpong.en") };
        match topic {
            RulesTopic::Moves => {
                let capture = CommonPhrase::RulesInBrief(rules).english();
                format!("{}\n• {capture}\n\n{check}", text!("moves.en"))
            }
            RulesTopic::Counting => {
                let dead = "\n• So are too few pieces to mate, such as one ma or one met.";
                let dead = if rules.draws_without_mating_material() { dead } else { "" };
                format!("Counting, under the {rules} rules\n{counting}{dead}")
            }
            RulesTopic::Tips => text!("tips.en").to_owned(),
        }
    }
}

/// Why a khun in check cannot step away in Makpong. Without it, players suspect a fault.
#[derive(Clone, Copy, Debug)]
pub enum MakpongPhrase {
    Check,
    Mate,
    MateByDoubleCheck,
}

impl MakpongPhrase {
    /// `None` if there is nothing to explain: no check, or a mate under any rules.
    pub fn of(position: &Position) -> Option<Self> {
        if position.count_moves() > 0 {
            position.is_khun_held().then_some(Self::Check)
        } else {
            Self::of_mate(position)
        }
    }

    pub fn of_mate(position: &Position) -> Option<Self> {
        let is_double = position.checkers().has_several();
        let mate = if is_double { Self::MateByDoubleCheck } else { Self::Mate };
        position.is_mate_of_held_khun().then_some(mate)
    }
}

impl Phrase for MakpongPhrase {
    fn thai(self) -> String {
        match self {
            Self::Check => "หมากป้องห้ามขุนหนีรุก ต้องกินตัวรุกหรือปิดครับ",
            Self::Mate => "หมากป้องห้ามขุนหนีรุก กินหรือปิดไม่ได้จึงจนครับ",
            Self::MateByDoubleCheck => "หมากป้องห้ามขุนหนีรุก ถูกรุกสองตัวจึงจนครับ",
        }
        .into()
    }

    fn english(self) -> String {
        match self {
            Self::Check => "The khun may not run: capture or block.",
            Self::Mate => "In Makpong the khun may not run from check.",
            Self::MateByDoubleCheck => "In Makpong a double check is always mate.",
        }
        .into()
    }
}
