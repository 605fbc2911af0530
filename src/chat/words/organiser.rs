//! What the bot says to organisers, and about what they have decided.

use super::Phrase;
use crate::domain::Organisers;

#[derive(Clone, Copy, Debug)]
pub enum OrganiserPhrase<'a> {
    /// What to type follows.
    PassOnToUnite,
    OrganisersOnly(Organisers),
    NeedsNoCode,
    Appointed,
    Heading,
    Locked(bool),
    SettingsAreLocked,
    /// How many the bot is limited to, and whether this one is barred.
    Channels(Option<usize>, bool),
    Allow(Option<bool>),
    NoChannelsHere,
    AllowOthersFirst,
    Barred,
    SharedBy(usize),
    United,
    AlreadyUnited,
    TooManyClubs(usize),
    NotUnited,
    ConfirmSeparate,
    ConfirmVoid(&'a str),
    Ended(u32),
    Voided(u32),
    AlreadyVoid,
    NothingToVoid,
    AnotherClubsGame,
}

impl Phrase for OrganiserPhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::PassOnToUnite => "ให้ผู้ดูแลของอีกชมรมส่งข้อความนี้ในห้องของเขา ภายใน 1 ชั่วโมง แล้วทั้งสองชมรมจะใช้ตารางอันดับเดียวกัน และดูเกมที่จบแล้วของกันได้\n".into(),
            Self::NothingToVoid => "ห้องนี้ยังไม่มีเกมที่จะให้เป็นโมฆะครับ".into(),
            Self::AlreadyVoid => "เกมนี้เป็นโมฆะอยู่แล้วครับ".into(),
            Self::OrganisersOnly(Organisers::ByRole) => "คำสั่งนี้สำหรับผู้ดูแลครับ คือคนที่มีสิทธิ์ Manage Server".into(),
            Self::OrganisersOnly(_) => "คำสั่งนี้สำหรับผู้ดูแลครับ ถ้าจะเป็นผู้ดูแล ให้ขอรหัสจากเจ้าของบอท แล้วพิมพ์ /ผู้ดูแล ตามด้วยรหัสในกลุ่มนี้".into(),
            Self::NeedsNoCode => "รหัสนี้ใช้ในกลุ่ม LINE เท่านั้นครับ".into(),
            Self::Appointed => "คุณเป็นผู้ดูแลกลุ่มนี้แล้วครับ พิมพ์ /ผู้ดูแล เพื่อเปิดเมนู".into(),
            Self::Heading => "เมนูผู้ดูแล".into(),
            Self::Locked(true) => "เฉพาะผู้ดูแลเท่านั้นที่เปลี่ยนการตั้งค่าได้".into(),
            Self::Locked(false) => "ทุกคนเปลี่ยนการตั้งค่าได้".into(),
            Self::SettingsAreLocked => "ผู้ดูแลล็อกการตั้งค่าไว้ครับ".into(),
            Self::Channels(None, _) => "เล่นได้ทุกช่อง".into(),
            Self::Channels(Some(count), true) => format!("เล่นได้ {count} ช่อง ไม่รวมช่องนี้"),
            Self::Channels(Some(count), false) => format!("เล่นได้ {count} ช่อง รวมช่องนี้"),
            Self::Allow(Some(true)) => "เลือกช่องนี้".into(),
            Self::Allow(Some(false)) => "เอาช่องนี้ออก".into(),
            Self::Allow(None) => "เล่นได้ทุกช่อง".into(),
            Self::NoChannelsHere => "จำกัดช่องได้เฉพาะในเซิร์ฟเวอร์ Discord".into(),
            Self::AllowOthersFirst => "ตอนนี้เล่นได้ทุกช่อง พิมพ์ /จำกัดช่อง เปิด ในแต่ละช่องที่อยากให้เล่น".into(),
            Self::Barred => "ผู้ดูแลกำหนดให้เล่นในช่องอื่นครับ".into(),
            Self::SharedBy(..=1) => "ตารางอันดับเป็นของชมรมนี้ชมรมเดียว".into(),
            Self::SharedBy(clubs) => format!("ใช้ตารางอันดับร่วมกัน {clubs} ชมรม"),
            Self::United => "รวมชมรมแล้วครับ ต่อไปใช้ตารางอันดับเดียวกัน ผู้ดูแลยกเลิกได้ด้วย /แยกชมรม".into(),
            Self::AlreadyUnited => "รหัสนี้เป็นของชมรมนี้เอง หรือของชมรมที่รวมกันอยู่แล้วครับ".into(),
            Self::TooManyClubs(most) => format!("รวมกันได้ไม่เกิน {most} ชมรม"),
            Self::NotUnited => "ชมรมนี้ไม่ได้รวมกับชมรมไหนครับ".into(),
            Self::ConfirmSeparate => "จะแยกออกจากตารางอันดับรวมใช่ไหมครับ คะแนนจะคิดใหม่ โดยไม่นับเกมที่เล่นข้ามชมรม".into(),
            Self::ConfirmVoid(table) => format!("จะให้เกมนี้เป็นโมฆะและคิดคะแนนใหม่ใช่ไหมครับ ทำแล้วย้อนกลับไม่ได้\n{table}"),
            Self::Ended(number) => format!("ยุติเกมโต๊ะ {number} แล้วครับ ไม่มีผลแพ้ชนะ"),
            Self::Voided(number) => format!("โต๊ะ {number} เป็นโมฆะแล้วครับ ไม่นับคะแนน"),
            Self::AnotherClubsGame => "เกมนี้เป็นของอีกชมรม ต้องให้ผู้ดูแลที่นั่นสั่งโมฆะครับ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::PassOnToUnite => "To share one leaderboard and see each other's finished games, have the other club's organiser send this there within an hour:\n".into(),
            Self::NothingToVoid => "This room has no game to void yet.".into(),
            Self::AlreadyVoid => "That game is void already.".into(),
            Self::OrganisersOnly(Organisers::ByRole) => "That is for organisers: people with Manage Server.".into(),
            Self::OrganisersOnly(_) => "That is for organisers. To become one, get a code from whoever runs the bot, and send /organiser and the code here.".into(),
            Self::NeedsNoCode => "That code is for a LINE group.".into(),
            Self::Appointed => "You are an organiser of this group now. /organiser opens the menu.".into(),
            Self::Heading => "For organisers".into(),
            Self::Locked(true) => "Only organisers can change the settings".into(),
            Self::Locked(false) => "Anyone can change the settings".into(),
            Self::SettingsAreLocked => "An organiser has locked the settings.".into(),
            Self::Channels(None, _) => "The bot plays in every channel".into(),
            Self::Channels(Some(count), true) => format!("Channels that the bot plays in: {count}, not this one"),
            Self::Channels(Some(count), false) => format!("Channels that the bot plays in: {count}, this one included"),
            Self::Allow(Some(true)) => "Choose this channel".into(),
            Self::Allow(Some(false)) => "Drop this channel".into(),
            Self::Allow(None) => "Every channel".into(),
            Self::NoChannelsHere => "Only a Discord server has channels.".into(),
            Self::AllowOthersFirst => "The bot plays in every channel. Send /channels on in each one that you want it in.".into(),
            Self::Barred => "An organiser has limited the bot to other channels.".into(),
            Self::SharedBy(..=1) => "The leaderboard is this club's alone".into(),
            Self::SharedBy(clubs) => format!("{clubs} servers and groups share the leaderboard"),
            Self::United => "The clubs are joined, with one leaderboard. An organiser can undo it with /separate.".into(),
            Self::AlreadyUnited => "That code is from this club, or one that is joined to it already.".into(),
            Self::TooManyClubs(most) => format!("At most {most} servers and groups can share a leaderboard."),
            Self::NotUnited => "This club is not joined to another.".into(),
            Self::ConfirmSeparate => "Leave the shared leaderboard? Ratings are worked out again, without the games between this club and the others.".into(),
            Self::ConfirmVoid(table) => format!("Void this game, and work the ratings out again without it? This cannot be undone.\n{table}"),
            Self::Ended(number) => format!("Table {number} is ended, with no result."),
            Self::Voided(number) => format!("Table {number} is void, and counts for no rating."),
            Self::AnotherClubsGame => "That game is another club's, and only its organiser can void it.".into(),
        }
    }
}
