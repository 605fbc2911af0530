//! What may follow the verbs for puzzles, drills and lessons, besides the plain words.

use jiff::civil::Time;

use super::options::{Word, first_word, look_up, strip_any, strip_digits, strip_word};
use super::position::{PIECES, Setup};
use super::start_time::strip_time_of_day;
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, ParseError};
use crate::domain::lesson::{self, Lesson};
use crate::domain::puzzle::{Difficulty, Filter};
use crate::engine::puzzle::{LONGEST_MATE, Theme};
use crate::rules::Role;

/// A button holds a theme's key, which is read too.
const THEMES: &[(&[&str], Theme)] = &[
    (&["รุกจนใน", "รุกจน", "จนใน", "checkmate", "mate in"], Theme::Mate),
    (&["กินตัวขาด", "ตัวขาด", "loose piece"], Theme::LoosePiece),
    (&["กินตัว", "ได้ตัว", "win material"], Theme::Material),
    (&["เอาตัวรอด", "ตั้งรับ", "defence"], Theme::Save),
    (&["ไล่และหนี", "ไล่", "ปลายกระดาน"], Theme::Chase),
    (&["คร่อม"], Theme::Fork),
    (&["กดหน้าขุน"], Theme::Pin),
    (&["เสียบ"], Theme::Skewer),
    (&["เปิดรุก", "discovered check"], Theme::DiscoveredCheck),
    (&["สละตัว"], Theme::Sacrifice),
    (&["หงายเบี้ย"], Theme::Flip),
    (&["ตาเงียบ", "quiet move"], Theme::QuietMove),
];
const DIFFICULTIES: &[(&[&str], Difficulty)] = &[
    (&["easy", "short", "ง่ายๆ", "ง่าย ๆ", "ง่าย", "สั้น"], Difficulty::Easy),
    (&["medium", "ปานกลาง"], Difficulty::Medium),
    (&["hard", "long", "ยากๆ", "ยาก ๆ", "ยาก", "ยาว"], Difficulty::Hard),
];
const FILLERS: &[&str] =
    &["ข้อที่", "ข้อ", "บทที่", "บท", "ด้วย", "กับ", "และ", "ทุกวัน", "ตอน", "+", "with", "and", "at"];
/// More would have no table.
const MOST_PIECES: usize = 3;

#[derive(Default)]
pub struct PracticeArguments {
    pub filter: Filter,
    pub difficulty: Difficulty,
    pub pieces: Vec<Role>,
    pub lesson: Option<&'static Lesson>,
    pub time: Option<Time>,
    /// That of a posted puzzle.
    pub key: Option<String>,
    pub setup: Option<Setup>,
}

impl Arguments {
    pub fn add_practice_text(&mut self, mut text: &str) -> Result<(), ParseError> {
        while !text.is_empty() {
            text = match self.add_practice_word(text)? {
                Some(rest) => rest,
                None => {
                    let (word, rest) = first_word(text).ok_or(ParseError::Options(self.verb))?;
                    word.filter(|&word| word != Word::Filler)
                        .map_or(Ok(()), |word| self.add(word))?;
                    rest
                }
            }
            .trim_start();
        }
        Ok(())
    }

    /// What follows the word, if `text` starts with one of this verb's.
    fn add_practice_word<'t>(&mut self, text: &'t str) -> Result<Option<&'t str>, ParseError> {
        let (verb, given) = (self.verb, &mut self.practice);
        let (token, after_token) = text.split_once(' ').unwrap_or((text, ""));
        Ok(if let Some((filter, rest)) = strip_filter(text).filter(|_| verb.takes(Takes::Theme)) {
            given.filter = filter?;
            Some(rest)
        } else if let Some((pieces, rest)) =
            strip_pieces(text).filter(|_| verb.takes(Takes::Pieces))
        {
            given.pieces.extend(pieces);
            (given.pieces.len() <= MOST_PIECES).then_some(Some(rest)).ok_or(ParseError::Pieces)?
        } else if let Some(lesson) = lesson::find(token).filter(|_| verb.takes(Takes::Lesson)) {
            given.lesson = Some(lesson);
            Some(after_token)
        } else if verb.takes(Takes::TimeOfDay)
            && let Some((time, rest)) = strip_time_of_day(text)
        {
            given.time = Some(time.real().ok_or(ParseError::TimeOfDay)?);
            Some(rest)
        } else if verb.takes(Takes::Key) && token.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            given.key = Some(token.to_ascii_lowercase());
            Some(after_token)
        } else if let Some((difficulty, rest)) = look_up(DIFFICULTIES, text)
            && (verb.takes(Takes::Theme) || verb.takes(Takes::Pieces))
        {
            given.difficulty = difficulty;
            Some(rest)
        } else {
            strip_any(text, FILLERS)
        })
    }
}

/// A theme, and for a mate perhaps its length: `รุกจน 2 ตา`.
fn strip_filter(text: &str) -> Option<(Result<Filter, ParseError>, &str)> {
    let by_key = || Theme::ALL.into_iter().find_map(|it| Some((it, strip_word(text, it.key())?)));
    let (theme, rest) = look_up(THEMES, text).or_else(by_key)?;
    let Some((moves, rest)) = strip_digits::<u32>(rest).filter(|_| theme == Theme::Mate) else {
        return Some((Ok(Filter { theme: Some(theme), mate: None }), rest));
    };
    let mate = u8::try_from(moves).ok().filter(|moves| (1..=LONGEST_MATE).contains(moves));
    let filter = mate.map(|_| Filter { theme: Some(theme), mate }).ok_or(ParseError::MateLength);
    Some((filter, strip_any(rest.trim_start(), &["ตา", "ที"]).unwrap_or(rest)))
}

/// A piece, with how many there are of it: `เรือคู่`, `เม็ด 2 ตัว` or `two ruea`. A pawn is a flipped
/// one, and the khun goes without saying.
fn strip_pieces(text: &str) -> Option<(Vec<Role>, &str)> {
    const NUMBERS: &[(&[&str], usize)] =
        &[(&["2", "two", "สอง", "คู่"], 2), (&["3", "three", "สาม"], 3)];
    let (before, text) =
        look_up(NUMBERS, text).map_or((None, text), |(many, rest)| (Some(many), rest));
    let (role, rest) = look_up(PIECES, text)?;
    // In `khon 2 met`, the number belongs to the met.
    let after =
        look_up(NUMBERS, rest).filter(|(_, rest)| !rest.starts_with(|it: char| it.is_ascii()));
    let (many, rest) = after.unwrap_or((before.unwrap_or(1), rest));
    let pieces = match role {
        Role::Khun => Vec::new(),
        Role::Pawn | Role::PromotedPawn => vec![Role::PromotedPawn; many],
        role => vec![role; many],
    };
    Some((pieces, strip_any(rest, &["ตัว"]).unwrap_or(rest)))
}
