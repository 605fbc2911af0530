use crate::chat::words::{ClubPhrase, Language};
use crate::domain::rating::{Score, Tally};
use crate::domain::table::{RatingChange, Unrated};
use crate::domain::{Organisers, PrivateAnswers};
use crate::notation::thai_rules;

pub fn say(phrase: ClubPhrase<'_>) -> String {
    use ClubPhrase as P;
    match phrase {
        P::PassOnToPlay(minutes) => format!("ให้เพื่อนส่งข้อความนี้หาบอทในแชตของเขา ภายใน {minutes} นาที\n"),
        P::PassOnToWatch(number) => format!("อยากดูโต๊ะ {number} จากแชตอื่น ให้ส่งข้อความนี้หาบอทในแชตนั้น ใช้ได้ 1 วัน\n"),
        P::PassOnToLink => "ส่งข้อความนี้หาบอทเป็นการส่วนตัวในอีกแอปหนึ่ง ภายใน 10 นาที อย่าให้คนอื่นเห็นนะ\n".into(),
        P::PassOnToUnite => "ให้ผู้ดูแลของอีกชมรมส่งข้อความนี้ในห้องของเขา ภายใน 1 ชั่วโมง แล้วทั้งสองชมรมจะใช้ตารางอันดับเดียวกัน และดูเกมที่จบแล้วของกันได้\n".into(),
        P::OrOnTheWeb => "หรือเปิดบนเว็บ ".into(),
        P::CodeToPlay => "ชวนเพื่อนในแชต".into(),
        P::CodeToWatch => "ชวนดูในแชต".into(),
        P::InviteToNewGame => "ชวนเล่นเกมใหม่".into(),
        P::MovesMayWait => "ถ้าตาเดินของอีกฝ่ายยังไม่ขึ้น ให้กด กระดานล่าสุด หรือพิมพ์ เล่นบนเว็บ ในแชตส่วนตัวกับบอท จะเห็นทันทีทุกตา".into(),
        P::BadCode => "รหัสนี้ไม่ถูกต้อง ถูกใช้ไปแล้ว หรือหมดอายุ ลองขอรหัสใหม่นะ".into(),
        P::TooManyTries => "ลองหลายครั้งเกินไป รอสักนาทีแล้วลองใหม่นะ".into(),
        P::TooManyWatchers(most) => format!("โต๊ะนี้มีห้องดูอยู่ครบ {most} ห้องแล้ว ดูบนเว็บแทนได้"),
        P::NotForThePage => "รหัสนี้ใช้ได้ในแชตเท่านั้น".into(),

        P::RatingChange(name, RatingChange { from, to }) => format!("คะแนน {name}: {from} → {to} ({:+})", to - from),
        P::Helped(name) => format!("ผู้ช่วยเดินแทน {name} ตั้งแต่ 3 ตาขึ้นไป {name} จึงไม่ได้คะแนนเพิ่ม และอีกฝ่ายไม่เสียคะแนน"),
        P::Unrated(why) => format!("ไม่คิดคะแนน {}", unrated(why)),
        P::LeaderboardOf(rules) => format!("อันดับ {}", thai_rules(rules)),
        P::NextPageOf(rules) => format!("ดูต่อ {}", thai_rules(rules)),
        P::Games(games) => format!("{games} เกม"),
        P::NoRatedGames => "ยังไม่มีใครมีคะแนน เล่นกับเพื่อนให้จบสักเกม แล้วจะติดอันดับทั้งคู่".into(),
        P::Rebuilding => "กำลังคิดคะแนนใหม่ อีกสักครู่ค่อยดูอีกครั้งนะครับ".into(),
        P::NoSuchPage => "ตารางอันดับยังไม่ยาวถึงหน้านั้น".into(),
        P::AskInAClub => "คำสั่งนี้ใช้ในกลุ่มหรือเซิร์ฟเวอร์นะ".into(),
        P::StatsOf(name) => format!("สถิติของ {name}"),
        P::Rated(rules, rating, place) => format!("{}: {rating} คะแนน อันดับ {place}", thai_rules(rules)),
        P::NoRating => "ยังไม่มีเกมที่คิดคะแนน".into(),
        P::AgainstPeople(games) => format!("เล่นกับคน: {}", tally(games)),
        P::AgainstComputer(games) => format!("เล่นกับบอท: {}", tally(games)),
        P::Against(name, games) => format!("พบ {name}: {}", tally(games)),
        P::GraphAxis => "คะแนนหลังแต่ละเกม ขวาสุดคือเกมล่าสุด".into(),
        P::PastGames => "เกมที่ผ่านมา".into(),
        P::Played(Some(Score::Win), name) => format!("ชนะ {name}"),
        P::Played(Some(Score::Draw), name) => format!("เสมอ {name}"),
        P::Played(Some(Score::Loss), name) => format!("แพ้ {name}"),
        P::Played(None, name) => format!("พบ {name} ไม่มีผลแพ้ชนะ"),
        P::InPrivateRooms(games) => format!("{games} เกมอยู่ในห้องส่วนตัว"),
        P::NoGames(name) => format!("{name} ยังไม่มีเกมที่จบแล้วที่นี่"),

        P::LinkInPrivate(PrivateAnswers::SlashCommand) => "รหัสเชื่อมบัญชีเป็นของส่วนตัว เลือกคำสั่ง /เชื่อมบัญชี จากรายการ แล้วคุณจะเห็นคนเดียว".into(),
        P::LinkInPrivate(PrivateAnswers::Never) => "เชื่อมได้เฉพาะบัญชี Discord กับ LINE".into(),
        P::LinkInPrivate(_) => "รหัสเชื่อมบัญชีเป็นของส่วนตัว พิมพ์ เชื่อมบัญชี ในแชตส่วนตัวกับบอทนะ".into(),
        P::CodeWasExposed => "คนอื่นเห็นรหัสนี้แล้ว จึงยกเลิกไป ขอรหัสใหม่แล้วส่งเป็นการส่วนตัวนะ".into(),
        P::LinkAcrossApps => "รหัสนี้ต้องใช้ในอีกแอปหนึ่ง".into(),
        P::AlreadyLinked => "บัญชีนี้เชื่อมไว้แล้ว ถ้าจะเปลี่ยน พิมพ์ /เลิกเชื่อมบัญชี ก่อน".into(),
        P::NotLinked => "บัญชีนี้ยังไม่ได้เชื่อมกับบัญชีไหน".into(),
        P::Linked => "เชื่อมบัญชีแล้ว ทั้งสองบัญชีใช้คะแนนและประวัติร่วมกัน ยกเลิกได้ด้วย /เลิกเชื่อมบัญชี".into(),
        P::Unlinked => "เลิกเชื่อมบัญชีแล้ว".into(),
        P::RefusingChallenges(true) => "งดรับคำท้าแล้ว คุณยังท้าคนอื่นได้ เปลี่ยนใจเมื่อไรพิมพ์ /เปิดรับคำท้า".into(),
        P::RefusingChallenges(false) => "เปิดรับคำท้าแล้ว".into(),
        P::TakesNoChallenges(name) => format!("{name} งดรับคำท้าอยู่"),
        P::ConfirmForget => "จะลบชื่อ คะแนน และประวัติของคุณในทุกห้อง รวมถึงบัญชีที่เชื่อมไว้ ใช่ไหมครับ\nเกมที่เล่นอยู่จะนับว่าคุณยอมแพ้\nเกมของคู่แข่งยังอยู่ครบแต่ไม่มีชื่อคุณ ลบแล้วกู้คืนไม่ได้".into(),
        P::BeingForgotten => "กำลังลบข้อมูลของคุณ จะเสร็จในไม่กี่นาทีครับ ระหว่างนี้อย่าเพิ่งเริ่มเกมใหม่ ส่วนข้อความที่ส่งในแชตไปแล้วจะยังอยู่".into(),
        P::Forgotten => "ลบข้อมูลของคุณแล้ว ส่วนข้อความที่ส่งในแชตไปแล้วจะยังอยู่".into(),
        P::TapOrType(command) => format!("ถ้าใช่ กดปุ่มหรือพิมพ์ {command}"),
        P::NotYourButton => "ปุ่มนี้เป็นของคนอื่น หรือหมดเวลาแล้ว ยังไม่ได้ลบอะไร".into(),
        P::OpponentIsGone => "คู่แข่งลบข้อมูลไปแล้ว".into(),
        P::AlreadyVoid => "เกมนี้เป็นโมฆะอยู่แล้ว".into(),
        P::Confirm(verb) => format!("ยืนยัน{}", verb.word(Language::Thai)),

        P::OrganisersOnly(Organisers::ByRole) => "คำสั่งนี้สำหรับผู้ดูแล คือคนที่มีสิทธิ์ Manage Server".into(),
        P::OrganisersOnly(_) => "คำสั่งนี้สำหรับผู้ดูแล ถ้าจะเป็นผู้ดูแล ให้ขอรหัสจากเจ้าของบอท แล้วพิมพ์ /ผู้ดูแล ตามด้วยรหัสในกลุ่มนี้".into(),
        P::NeedsNoCode => "รหัสนี้ใช้ในกลุ่ม LINE เท่านั้น".into(),
        P::Appointed => "คุณเป็นผู้ดูแลกลุ่มนี้แล้ว พิมพ์ /ผู้ดูแล เพื่อเปิดเมนู".into(),
        P::RulingsHeading => "เมนูผู้ดูแล".into(),
        P::Locked(true) => "เฉพาะผู้ดูแลเท่านั้นที่เปลี่ยนการตั้งค่าได้".into(),
        P::Locked(false) => "ทุกคนเปลี่ยนการตั้งค่าได้".into(),
        P::SettingsAreLocked => "ผู้ดูแลล็อกการตั้งค่าไว้".into(),
        P::Channels(None, _) => "เล่นได้ทุกช่อง".into(),
        P::Channels(Some(count), true) => format!("เล่นได้ {count} ช่อง ไม่รวมช่องนี้"),
        P::Channels(Some(count), false) => format!("เล่นได้ {count} ช่อง รวมช่องนี้"),
        P::Allow(Some(true)) => "เลือกช่องนี้".into(),
        P::Allow(Some(false)) => "เอาช่องนี้ออก".into(),
        P::Allow(None) => "เล่นได้ทุกช่อง".into(),
        P::NoChannelsHere => "จำกัดช่องได้เฉพาะในเซิร์ฟเวอร์ Discord".into(),
        P::AllowOthersFirst => "ตอนนี้เล่นได้ทุกช่อง พิมพ์ /จำกัดช่อง เปิด ในแต่ละช่องที่อยากให้เล่น".into(),
        P::Barred => "ผู้ดูแลกำหนดให้เล่นในช่องอื่น".into(),
        P::SharedBy(..=1) => "ตารางอันดับเป็นของชมรมนี้ชมรมเดียว".into(),
        P::SharedBy(clubs) => format!("ใช้ตารางอันดับร่วมกัน {clubs} ชมรม"),
        P::United => "รวมชมรมแล้ว ต่อไปใช้ตารางอันดับเดียวกัน ผู้ดูแลยกเลิกได้ด้วย /แยกชมรม".into(),
        P::AlreadyUnited => "รหัสนี้เป็นของชมรมนี้เอง หรือของชมรมที่รวมกันอยู่แล้ว".into(),
        P::TooManyClubs(most) => format!("รวมกันได้ไม่เกิน {most} ชมรม"),
        P::NotUnited => "ชมรมนี้ไม่ได้รวมกับชมรมไหน".into(),
        P::ConfirmSeparate => "จะแยกออกจากตารางอันดับรวมใช่ไหม คะแนนจะคิดใหม่ โดยไม่นับเกมที่เล่นข้ามชมรม".into(),
        P::ConfirmVoid(table) => format!("จะให้เกมนี้เป็นโมฆะและคิดคะแนนใหม่ใช่ไหม ทำแล้วย้อนกลับไม่ได้\n{table}"),
        P::Ended(number) => format!("ยุติเกมโต๊ะ {number} แล้ว ไม่มีผลแพ้ชนะ"),
        P::Voided(number) => format!("โต๊ะ {number} เป็นโมฆะแล้ว ไม่นับคะแนน"),
        P::AnotherClubsGame => "เกมนี้เป็นของอีกชมรม ต้องให้ผู้ดูแลที่นั่นสั่งโมฆะ".into(),
    }
}

fn tally(Tally { wins, draws, losses }: Tally) -> String {
    format!("ชนะ {wins} เสมอ {draws} แพ้ {losses}")
}

fn unrated(why: Unrated) -> &'static str {
    match why {
        Unrated::Computer => "เพราะเล่นกับบอท",
        Unrated::NoResult => "เพราะไม่มีผลแพ้ชนะ",
        Unrated::Casual => "ตามที่ท้ากันไว้",
        Unrated::SetPosition => "เพราะเริ่มจากหมากที่ตั้งไว้",
        Unrated::Undo => "เพราะมีการย้อนหมาก",
        Unrated::TooShort => "เพราะเดินไม่ถึงฝ่ายละ 2 ตา",
        Unrated::TwoClubs => "เพราะอยู่คนละชมรม",
    }
}
