//! What the bot says about a person's own account and data.

use super::Phrase;
use crate::domain::PrivateAnswers;

#[derive(Clone, Copy, Debug)]
pub enum AccountPhrase {
    Heading,
    IsLinked(bool),
    TakesChallenges(bool),
    /// What to type follows.
    PassOnToLink,
    LinkInPrivate(PrivateAnswers),
    CodeWasExposed,
    LinkAcrossApps,
    AlreadyLinked,
    NotLinked,
    Linked,
    Unlinked,
    RefusingChallenges(bool),
    ConfirmForget,
    Forgotten,
    BeingForgotten,
    NotYourButton,
}

impl Phrase for AccountPhrase {
    fn thai(self) -> String {
        match self {
            Self::Heading => "บัญชีของคุณ".into(),
            Self::IsLinked(true) => "เชื่อม Discord กับ LINE แล้ว ใช้คะแนนร่วมกัน".into(),
            Self::IsLinked(false) => "ถ้าเล่นทั้งใน Discord และ LINE เชื่อมบัญชีเพื่อใช้คะแนนร่วมกันได้ครับ".into(),
            Self::TakesChallenges(true) => "เปิดรับคำท้าอยู่".into(),
            Self::TakesChallenges(false) => "งดรับคำท้าอยู่".into(),
            Self::PassOnToLink => "ส่งข้อความนี้หาบอทเป็นการส่วนตัวในอีกแอปหนึ่ง ภายใน 10 นาที อย่าให้คนอื่นเห็นนะครับ\n".into(),
            Self::LinkInPrivate(PrivateAnswers::SlashCommand) => "รหัสเชื่อมบัญชีเป็นของส่วนตัว เลือกคำสั่ง /เชื่อมบัญชี จากรายการ แล้วคุณจะเห็นคนเดียวครับ".into(),
            Self::LinkInPrivate(_) => "รหัสเชื่อมบัญชีเป็นของส่วนตัว พิมพ์ เชื่อมบัญชี ในแชตส่วนตัวกับบอทนะครับ".into(),
            Self::CodeWasExposed => "คนอื่นเห็นรหัสนี้แล้ว จึงยกเลิกไป ขอรหัสใหม่แล้วส่งเป็นการส่วนตัวนะครับ".into(),
            Self::LinkAcrossApps => "รหัสนี้ต้องใช้ในอีกแอปหนึ่งครับ".into(),
            Self::AlreadyLinked => "บัญชีนี้เชื่อมไว้แล้วครับ ถ้าจะเปลี่ยน พิมพ์ /เลิกเชื่อมบัญชี ก่อน".into(),
            Self::NotLinked => "บัญชีนี้ยังไม่ได้เชื่อมกับบัญชีไหนครับ".into(),
            Self::Linked => "เชื่อมบัญชีแล้วครับ ทั้งสองบัญชีใช้คะแนนและประวัติร่วมกัน ยกเลิกได้ด้วย /เลิกเชื่อมบัญชี".into(),
            Self::Unlinked => "เลิกเชื่อมบัญชีแล้วครับ".into(),
            Self::RefusingChallenges(true) => "งดรับคำท้าแล้วครับ คุณยังท้าคนอื่นได้ เปลี่ยนใจเมื่อไรพิมพ์ /เปิดรับคำท้า".into(),
            Self::RefusingChallenges(false) => "เปิดรับคำท้าแล้วครับ".into(),
            Self::ConfirmForget => "จะลบชื่อ คะแนน ประวัติ และหมากกลของคุณในทุกห้อง รวมถึงบัญชีที่เชื่อมไว้ ใช่ไหมครับ\nเกมที่เล่นอยู่จะนับว่าคุณยอมแพ้\nเกมของคู่แข่งยังอยู่ครบแต่ไม่มีชื่อคุณ ลบแล้วกู้คืนไม่ได้".into(),
            Self::BeingForgotten => "กำลังลบข้อมูลของคุณ จะเสร็จในไม่กี่นาทีครับ ระหว่างนี้อย่าเพิ่งเริ่มเกมใหม่ ส่วนข้อความที่ส่งในแชตไปแล้วจะยังอยู่".into(),
            Self::Forgotten => "ลบข้อมูลของคุณแล้วครับ ส่วนข้อความที่ส่งในแชตไปแล้วจะยังอยู่".into(),
            Self::NotYourButton => "ปุ่มนี้เป็นของคนอื่น หรือหมดเวลาแล้ว ยังไม่ได้ลบอะไรครับ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Heading => "Your account".into(),
            Self::IsLinked(true) => "Your Discord and LINE accounts are linked, and share one rating.".into(),
            Self::IsLinked(false) => "If you play on both Discord and LINE, link the two to share one rating.".into(),
            Self::TakesChallenges(true) => "Others may challenge you.".into(),
            Self::TakesChallenges(false) => "You refuse all challenges.".into(),
            Self::PassOnToLink => "Within ten minutes, send this to the bot in private in your other app. Keep it to yourself.\n".into(),
            Self::LinkInPrivate(PrivateAnswers::SlashCommand) => "A link code is private. Pick the /link command, and only you will see it.".into(),
            Self::LinkInPrivate(_) => "A link code is private. Send link in your one-to-one chat with the bot.".into(),
            Self::CodeWasExposed => "Others have seen that code now, so it is cancelled. Get a new one, and send it in private.".into(),
            Self::LinkAcrossApps => "Use that code in your other app.".into(),
            Self::AlreadyLinked => "That account is linked already. Send /unlink first.".into(),
            Self::NotLinked => "This account is not linked.".into(),
            Self::Linked => "Your accounts are linked: they share one rating and one history. /unlink undoes it.".into(),
            Self::Unlinked => "Your accounts are no longer linked.".into(),
            Self::RefusingChallenges(true) => "Nobody can challenge you now. You can still start games, and /welcome undoes it.".into(),
            Self::RefusingChallenges(false) => "You can be challenged again.".into(),
            Self::ConfirmForget => "Erase your name, ratings, history and puzzles in every room, and a linked account's too? It counts as resigning your live games. Your opponents keep their games, with your name blank. This cannot be undone.".into(),
            Self::BeingForgotten => "Your data is being erased, which takes a few minutes at most. Start no new game until then. Messages already in a chat stay there.".into(),
            Self::Forgotten => "Your data is erased. Messages already in a chat stay there.".into(),
            Self::NotYourButton => "That button is someone else's, or too old. Nothing was erased.".into(),
        }
    }
}
