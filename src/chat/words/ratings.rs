//! What the bot says about ratings, leaderboards and past games.

use super::Phrase;
use crate::chat::Period;
use crate::domain::rating::{RatingChange, Score, Tally, Unrated};
use crate::notation::thai_rules;
use crate::rules::Variant;

#[derive(Clone, Copy, Debug)]
pub enum RatingsPhrase<'a> {
    RatingChange(&'a str, RatingChange),
    Helped(&'a str),
    Unrated(Unrated),
    LeaderboardOf(Variant, Period),
    LeaderboardFor(Period),
    /// These four head the columns of its picture.
    Won,
    Drawn,
    Lost,
    Figure(Period),
    Points(&'a str),
    /// For a name that cannot be drawn.
    Player,
    NoGamesThisMonth,
    NextPageOf(Variant),
    Games(Tally),
    NoRatedGames,
    NoSuchPage,
    Rebuilding,
    AskInAClub,
    StatsOf(&'a str),
    /// With the rating and the place.
    Rated(Variant, i32, u32),
    NoRating,
    AgainstPeople(Tally),
    AgainstComputer(Tally),
    Against(&'a str, Tally),
    GraphAxis,
    PastGames,
    Played(Option<Score>, &'a str),
    InPrivateRooms(usize),
    NoGames(&'a str),
}

impl Phrase for RatingsPhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::RatingChange(name, RatingChange { from, to }) => {
                format!("คะแนน {name}: {from} → {to} ({:+})", to - from)
            }
            Self::Helped(name) => {
                format!("ผู้ช่วยเดินแทน {name} ตั้งแต่ 3 ตาขึ้นไป {name} จึงไม่ได้คะแนนเพิ่ม และอีกฝ่ายไม่เสียคะแนน")
            }
            Self::Unrated(why) => format!("ไม่คิดคะแนน {}", thai_unrated(why)),
            Self::LeaderboardOf(rules, Period::AllTime) => format!("อันดับ {}", thai_rules(rules)),
            Self::LeaderboardOf(rules, Period::ThisMonth) => {
                format!("อันดับเดือนนี้ {}", thai_rules(rules))
            }
            Self::LeaderboardFor(Period::AllTime) => "อันดับตลอดกาล".into(),
            Self::LeaderboardFor(Period::ThisMonth) => "อันดับเดือนนี้".into(),
            Self::Won => "ชนะ".into(),
            Self::Drawn => "เสมอ".into(),
            Self::Lost => "แพ้".into(),
            Self::Figure(Period::AllTime) => "คะแนน".into(),
            Self::Figure(Period::ThisMonth) => "แต้ม".into(),
            Self::Points(points) => format!("{points} แต้ม"),
            Self::Player => "ผู้เล่น".into(),
            Self::NoGamesThisMonth => "เดือนนี้ยังไม่มีเกมที่คิดคะแนนครับ".into(),
            Self::NextPageOf(rules) => format!("ดูต่อ {}", thai_rules(rules)),
            Self::Games(games) => format!("{} เกม {}", games.games(), brief_tally(games)),
            Self::NoRatedGames => "ยังไม่มีใครมีคะแนน เล่นกับเพื่อนให้จบสักเกม แล้วจะติดอันดับทั้งคู่ครับ".into(),
            Self::Rebuilding => "กำลังคิดคะแนนใหม่ อีกสักครู่ค่อยดูอีกครั้งนะครับ".into(),
            Self::NoSuchPage => "ตารางอันดับยังไม่ยาวถึงหน้านั้นครับ".into(),
            Self::AskInAClub => "คำสั่งนี้ใช้ในกลุ่มหรือเซิร์ฟเวอร์นะครับ".into(),
            Self::StatsOf(name) => format!("สถิติของ {name}"),
            Self::Rated(rules, rating, place) => {
                format!("{}: {rating} คะแนน อันดับ {place}", thai_rules(rules))
            }
            Self::NoRating => "ยังไม่มีเกมที่คิดคะแนน".into(),
            Self::AgainstPeople(games) => format!("เล่นกับคน: {}", thai_tally(games)),
            Self::AgainstComputer(games) => format!("เล่นกับบอท: {}", thai_tally(games)),
            Self::Against(name, games) => format!("พบ {name}: {}", thai_tally(games)),
            Self::GraphAxis => "คะแนนหลังแต่ละเกม ขวาสุดคือเกมล่าสุด".into(),
            Self::PastGames => "เกมที่ผ่านมา".into(),
            Self::Played(Some(Score::Win), name) => format!("ชนะ {name}"),
            Self::Played(Some(Score::Draw), name) => format!("เสมอ {name}"),
            Self::Played(Some(Score::Loss), name) => format!("แพ้ {name}"),
            Self::Played(None, name) => format!("พบ {name} ไม่มีผลแพ้ชนะ"),
            Self::InPrivateRooms(games) => format!("{games} เกมอยู่ในห้องส่วนตัว"),
            Self::NoGames(name) => format!("{name} ยังไม่มีเกมที่จบแล้วที่นี่ครับ"),
        }
    }

    fn english(self) -> String {
        match self {
            Self::RatingChange(name, RatingChange { from, to }) => {
                format!("{name}'s rating: {from} → {to} ({:+})", to - from)
            }
            Self::Helped(name) => format!(
                "The assistant moved three times or more for {name}, who gains no points and costs the opponent none."
            ),
            Self::Unrated(why) => format!("Not rated: {}", english_unrated(why)),
            Self::LeaderboardOf(rules, Period::AllTime) => format!("Leaderboard, {rules} rules"),
            Self::LeaderboardOf(rules, Period::ThisMonth) => format!("This month, {rules} rules"),
            Self::LeaderboardFor(Period::AllTime) => "All-time leaders".into(),
            Self::LeaderboardFor(Period::ThisMonth) => "This month's leaders".into(),
            Self::Won => "W".into(),
            Self::Drawn => "D".into(),
            Self::Lost => "L".into(),
            Self::Figure(Period::AllTime) => "Rating".into(),
            Self::Figure(Period::ThisMonth) => "Points".into(),
            Self::Points(points) => format!("{points} pt"),
            Self::Player => "Player".into(),
            Self::NoGamesThisMonth => "No rated game has ended this month.".into(),
            Self::NextPageOf(rules) => format!("More, {rules} rules"),
            Self::Games(games) if games.games() == 1 => format!("1 game {}", brief_tally(games)),
            Self::Games(games) => format!("{} games {}", games.games(), brief_tally(games)),
            Self::NoRatedGames => {
                "Nobody here has a rating yet. Finish a game with a friend, and you both will."
                    .into()
            }
            Self::Rebuilding => {
                "The ratings are being worked out again. Look again in a minute.".into()
            }
            Self::NoSuchPage => "The leaderboard is not that long.".into(),
            Self::AskInAClub => "That is for a group or a server. Send it there.".into(),
            Self::StatsOf(name) => format!("{name}'s stats"),
            Self::Rated(rules, rating, place) => {
                format!("Rating, {rules} rules: {rating} (number {place})")
            }
            Self::NoRating => "No rated game yet".into(),
            Self::AgainstPeople(games) => format!("Against people: {}", english_tally(games)),
            Self::AgainstComputer(games) => {
                format!("Against the computer: {}", english_tally(games))
            }
            Self::Against(name, games) => format!("Against {name}: {}", english_tally(games)),
            Self::GraphAxis => "Game by game, the latest on the right".into(),
            Self::PastGames => "Past games".into(),
            Self::Played(Some(Score::Win), name) => format!("beat {name}"),
            Self::Played(Some(Score::Draw), name) => format!("drew with {name}"),
            Self::Played(Some(Score::Loss), name) => format!("lost to {name}"),
            Self::Played(None, name) => format!("no result with {name}"),
            Self::InPrivateRooms(games) => format!("{games} in private rooms"),
            Self::NoGames(name) => format!("{name} has finished no game here yet."),
        }
    }
}

fn brief_tally(Tally { wins, draws, losses }: Tally) -> String {
    format!("({wins}-{draws}-{losses})")
}

fn thai_tally(Tally { wins, draws, losses }: Tally) -> String {
    format!("ชนะ {wins} เสมอ {draws} แพ้ {losses}")
}

fn thai_unrated(why: Unrated) -> &'static str {
    match why {
        Unrated::Computer => "เพราะเล่นกับบอท",
        Unrated::NoResult => "เพราะไม่มีผลแพ้ชนะ",
        Unrated::Casual => "ตามที่ท้ากันไว้",
        Unrated::SetPosition => "เพราะต่อหมากหรือเริ่มจากหมากที่ตั้งไว้",
        Unrated::Undo => "เพราะมีการย้อนหมาก",
        Unrated::TooShort => "เพราะเดินไม่ถึงฝ่ายละ 2 ตา",
        Unrated::NoClub => "ไม่ได้เล่นในชมรม",
        Unrated::SamePerson => "สองบัญชีนี้เชื่อมกันอยู่",
        Unrated::TwoClubs => "เพราะอยู่คนละชมรม",
    }
}

fn english_tally(Tally { wins, draws, losses }: Tally) -> String {
    format!("{wins} won, {draws} drawn, {losses} lost")
}

fn english_unrated(why: Unrated) -> &'static str {
    match why {
        Unrated::Computer => "it was against the computer",
        Unrated::NoResult => "it has no result",
        Unrated::Casual => "it was casual",
        Unrated::SetPosition => "it began with odds or from a set position",
        Unrated::Undo => "a move was taken back",
        Unrated::TooShort => "it takes two moves by each side",
        Unrated::NoClub => "it was not played in a club",
        Unrated::SamePerson => "the two accounts are linked",
        Unrated::TwoClubs => "the players are in different clubs",
    }
}
