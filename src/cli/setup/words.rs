//! What `setup` says. Its longer instructions are in `text/`.

use std::net::SocketAddr;
use std::path::Path;

use crate::chat::Phrase;

/// Where a club chats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chats {
    Line,
    Discord,
    Both,
    Neither,
}

impl Chats {
    pub const ALL: [Self; 4] = [Self::Line, Self::Discord, Self::Both, Self::Neither];

    /// The likeliest answer, from which tokens there are already.
    pub fn likeliest(has_line: bool, has_discord: bool) -> Self {
        match (has_line, has_discord) {
            (true, true) => Self::Both,
            (false, true) => Self::Discord,
            (_, false) => Self::Line,
        }
    }

    pub fn has_line(self) -> bool {
        matches!(self, Self::Line | Self::Both)
    }

    pub fn has_discord(self) -> bool {
        matches!(self, Self::Discord | Self::Both)
    }
}

#[derive(Clone)]
pub enum SetupPhrase<'a> {
    /// The same in both languages.
    Plain(String),
    WhichLanguage,
    Welcome(&'a Path),
    CannotWrite(&'a Path),
    WhichLanguageForBot,
    BotOfAnotherFolder,
    PortIsTaken {
        taken: u16,
        free: u16,
    },
    WhichChats,
    Chats(Chats),
    Yes,
    No,
    TypeNumber {
        usual: usize,
    },
    NotAChoice {
        most: usize,
    },
    PressEnter,
    AfterInviting,
    AfterAddingFriend,
    HowToPaste,
    StrayCharacter,
    SetElsewhere(&'a str),
    CallFailed(&'a str),
    TryAgain,
    Stopped,
    KeepBot(&'a str),
    SavedTokenRefused,
    TokenAccepted(&'a str),
    WhereIsDiscordToken,
    PasteDiscordToken,
    DiscordTokenRefused,
    AllowReadingChat,
    ReadsChat,
    CannotReadChat(&'a str),
    InviteToDiscord,
    WhereIsAddress {
        port: u16,
    },
    TypeAddress(Option<&'a str>),
    BadAddress,
    WhereIsLineToken,
    PasteLineToken,
    LineTokenRefused,
    WhereIsLineSecret,
    PasteLineSecret,
    LineSecretRefused,
    SecretTaken {
        is_checked: bool,
    },
    TestingAddress(&'a str),
    AddressWorks,
    AddressFails {
        cause: &'a str,
        port: u16,
    },
    ReplaceWebhook {
        old: &'a str,
        wanted: &'a str,
    },
    WebhookSet(&'a str),
    /// With its name, unless it was made in the Official Account Manager.
    ReplaceMenu(Option<String>),
    MenuSet,
    MenuNotSet(&'a str),
    ConsoleSwitches {
        is_webhook_on: bool,
    },
    AddOnLine,
    CheckHeading,
    LeaveRunning,
    Starting,
    Checked {
        has_fault: bool,
    },
    BecomeOrganiser(&'a str),
    FirstGame {
        is_on_discord: bool,
    },
    PublicPage(&'a str),
    LocalPage(SocketAddr),
    RestartBot,
    Done {
        stays_on: bool,
    },
}

impl Phrase for SetupPhrase<'_> {
    fn thai(self) -> String {
        let makruk = program();
        match self {
            Self::Plain(words) => words,
            Self::WhichLanguage => "ตั้งค่าบอทหมากรุกไทย / Set up the Makruk bot\nเลือกภาษา / Choose a language".into(),
            Self::Welcome(file) => format!("คำตอบจะบันทึกไว้ในไฟล์ {}\nจะหยุดเมื่อไรก็กด Ctrl-C แล้วสั่ง {makruk} setup อีกครั้งเพื่อทำต่อได้ครับ", file.display()),
            Self::WhichLanguageForBot => "ให้บอทคุยกับผู้เล่นเป็นภาษาอะไรครับ".into(),
            Self::PortIsTaken { taken, free } => format!("มีโปรแกรมอื่นใช้พอร์ต {taken} อยู่ ให้บอทใช้พอร์ต {free} แทนไหมครับ"),
            Self::CannotWrite(file) => format!("บันทึกไฟล์ {} ไม่ได้ครับ ให้ย้ายโปรแกรมไปไว้ในโฟลเดอร์ของคุณเอง แล้วเริ่มใหม่ที่นั่น", file.display()),
            Self::BotOfAnotherFolder => "มีบอทอีกตัวเปิดอยู่จากโฟลเดอร์อื่นครับ ถ้าจะเปลี่ยนเป็นรุ่นใหม่ ให้หยุดตรงนี้ แล้ววางโปรแกรมตัวใหม่ในโฟลเดอร์เดิม เพราะเกมทั้งหมดอยู่ที่นั่น".into(),
            Self::AfterInviting => "เชิญบอทด้วยคิวอาร์โค้ดนี้หรือลิงก์ข้างบน เสร็จแล้วกด Enter:".into(),
            Self::AfterAddingFriend => "สแกนด้วยแอป LINE เสร็จแล้วกด Enter:".into(),
            Self::WhichChats => "ชมรมคุยกันที่ไหนครับ".into(),
            Self::Chats(Chats::Line) => "LINE".into(),
            Self::Chats(Chats::Discord) => "Discord".into(),
            Self::Chats(Chats::Both) => "ทั้งสองที่".into(),
            Self::Chats(Chats::Neither) => "ใช้แค่หน้าเว็บ".into(),
            Self::Yes => "ตกลง".into(),
            Self::No => "ไม่".into(),
            Self::TypeNumber { usual } => format!("พิมพ์ตัวเลข หรือกด Enter เพื่อเลือกข้อ {usual}:"),
            Self::NotAChoice { most } => format!("รบกวนพิมพ์ตัวเลข 1 ถึง {most} ครับ"),
            Self::PressEnter => "เสร็จแล้วกด Enter:".into(),
            Self::HowToPaste => "ยังไม่ได้วางครับ ลองคลิกขวา หรือกด Ctrl-Shift-V (บน Mac กด Command-V) แล้วกด Enter".into(),
            Self::StrayCharacter => "มีช่องว่างหรือตัวอักษรอื่นปนมาครับ รบกวนคัดลอกใหม่".into(),
            Self::SetElsewhere(name) => format!("{name} ถูกตั้งไว้นอกไฟล์ .env ด้วย ถ้าไม่ลบออก ครั้งหน้าบอทจะใช้ค่านั้นแทนครับ"),
            Self::CallFailed(cause) => format!("ไม่สำเร็จครับ ถ้าอินเทอร์เน็ตของเครื่องนี้ใช้ได้ ให้รอสักครู่ ({cause})"),
            Self::TryAgain => "ลองอีกครั้งไหมครับ".into(),
            Self::Stopped => format!("หยุดแล้วครับ สั่ง {makruk} setup อีกครั้งเพื่อทำต่อ"),
            Self::KeepBot(name) => format!("มีโทเคนของบอทชื่อ {name} อยู่แล้ว และยังใช้ได้ ใช้บอทตัวนี้ต่อไหมครับ"),
            Self::SavedTokenRefused => "โทเคนที่บันทึกไว้ใช้ไม่ได้แล้วครับ".into(),
            Self::TokenAccepted(name) => format!("โทเคนใช้ได้ครับ บอทชื่อ {name}"),
            Self::WhereIsDiscordToken => include_str!("text/discord_token.th.txt").into(),
            Self::PasteDiscordToken => "วางโทเคน (จะเห็นเป็น *):".into(),
            Self::DiscordTokenRefused => "Discord ไม่รับโทเคนนี้ครับ ต้องเป็นโทเคนจากหน้า Bot ไม่ใช่ Client Secret หรือ Public Key".into(),
            Self::AllowReadingChat => "ให้บอทอ่านตาเดินที่พิมพ์ในช่อง เช่น จ4 ได้ไหมครับ จะเปิด Message Content Intent ให้\nบอทไม่เก็บข้อความที่คุยกัน ถ้าไม่เปิดก็ยังเล่นด้วยปุ่มได้".into(),
            Self::ReadsChat => "เปิดให้แล้วครับ".into(),
            Self::CannotReadChat(cause) => format!("เปิดให้ไม่ได้ครับ รบกวนเปิด Message Content Intent เองที่หน้า Bot ({cause})"),
            Self::InviteToDiscord => "เปิดลิงก์หรือสแกนคิวอาร์โค้ดนี้ แล้วเลือกเซิร์ฟเวอร์ของชมรมครับ ถ้าบอทอยู่ในเซิร์ฟเวอร์แล้วก็ข้ามได้".into(),
            Self::WhereIsAddress { port } => format!(include_str!("text/address.th.txt"), port = port),
            Self::TypeAddress(None) => "ที่อยู่ HTTPS ของบอท:".into(),
            Self::TypeAddress(Some(usual)) => format!("ที่อยู่ HTTPS ของบอท หรือกด Enter เพื่อใช้ {usual}:"),
            Self::BadAddress => "ที่อยู่ต้องเป็นแบบ https://club.example.ts.net และไม่มีอะไรต่อท้ายครับ".into(),
            Self::WhereIsLineToken => include_str!("text/line_token.th.txt").into(),
            Self::PasteLineToken => "วาง Channel access token (จะเห็นเป็น *):".into(),
            Self::LineTokenRefused => "LINE ไม่รับโทเคนนี้ครับ ต้องเป็นข้อความยาวหลายบรรทัดที่ท้ายแท็บ Messaging API ไม่ใช่ Channel secret หรือ Channel ID ให้กดปุ่มคัดลอกข้าง ๆ เพื่อให้ได้ครบ".into(),
            Self::WhereIsLineSecret => "ในแชนแนลเดียวกัน เปิดแท็บ Basic settings แล้วคัดลอก Channel secret ครับ จะบันทึกพร้อมกับโทเคน".into(),
            Self::PasteLineSecret => "วาง Channel secret (จะเห็นเป็น *):".into(),
            Self::LineSecretRefused => "LINE แจ้งว่าไม่ใช่ Channel secret ของแชนแนลนี้ครับ รบกวนคัดลอกใหม่".into(),
            Self::SecretTaken { is_checked: true } => "Channel secret ถูกต้องครับ".into(),
            Self::SecretTaken { is_checked: false } => "รับไว้แล้วครับ จะตรวจให้ในขั้นสุดท้าย".into(),
            Self::TestingAddress(address) => format!("กำลังให้ LINE ลองติดต่อ {address} ..."),
            Self::AddressWorks => "LINE ติดต่อที่อยู่นี้ได้ครับ".into(),
            Self::AddressFails { cause, port } => format!("LINE ติดต่อไม่ได้ครับ ({cause})\nดูว่าที่อยู่ถูกต้อง และ Tailscale หรือ Caddy เปิดอยู่ที่พอร์ต {port} ที่อยู่ใหม่อาจต้องรอสองสามนาที"),
            Self::ReplaceWebhook { old, wanted } => format!("ตอนนี้ LINE ส่งข้อความของบัญชีนี้ไปที่\n  {old}\nบอทจะทำงานได้ก็ต่อเมื่อเปลี่ยนเป็น\n  {wanted}\nแล้วที่เดิมจะไม่ได้รับข้อความอีก ให้เปลี่ยนไหมครับ"),
            Self::WebhookSet(url) => format!("ตั้ง Webhook URL เป็น {url} แล้วครับ"),
            Self::ReplaceMenu(Some(name)) => format!("บัญชีนี้มีริชเมนูชื่อ {name} อยู่ใต้แชตส่วนตัว\nให้แสดงเมนูหมากรุกแทนไหมครับ เมนูเดิมจะไม่ถูกลบ"),
            Self::ReplaceMenu(None) => "บัญชีนี้มีริชเมนูที่ตั้งไว้ใน LINE Official Account Manager\nให้แสดงเมนูหมากรุกแทนไหมครับ เมนูเดิมจะไม่ถูกลบ".into(),
            Self::MenuSet => "ตั้งเมนูหมากรุกไว้ใต้แชตส่วนตัวแล้วครับ".into(),
            Self::MenuNotSet(cause) => format!("ตั้งเมนูใต้แชตส่วนตัวไม่ได้ แต่ไม่มีเมนูก็เล่นได้ครับ ({cause})"),
            Self::ConsoleSwitches { is_webhook_on } => {
                let state = if is_webhook_on { " (เปิดอยู่แล้ว)" } else { "" };
                format!(include_str!("text/switches.th.txt"), state = state)
            },
            Self::AddOnLine => "สแกนคิวอาร์โค้ดนี้ด้วยแอป LINE เพื่อเพิ่มบอทเป็นเพื่อนครับ".into(),
            Self::CheckHeading => "ตรวจความเรียบร้อย".into(),
            Self::LeaveRunning => "จะเปิดบอทเพื่อตรวจนะครับ ตรวจเสร็จแล้วให้เปิดบอททิ้งไว้ในหน้าต่างนี้เลยไหม".into(),
            Self::Starting => "กำลังเปิดบอท ...".into(),
            Self::Checked { has_fault: false } => "เรียบร้อยครับ".into(),
            Self::Checked { has_fault: true } => format!("ยังมีข้อที่ต้องแก้ตามที่บอกไว้ข้างบนครับ แก้แล้วสั่ง {makruk} setup อีกครั้งเพื่อตรวจใหม่"),
            Self::BecomeOrganiser(message) => format!("เมื่อบอทเปิดอยู่ ให้เชิญบอทเข้ากลุ่ม LINE ใครส่งข้อความนี้ในกลุ่มก่อนภายในหนึ่งวัน จะได้เป็นผู้ดูแลครับ\n  {message}"),
            Self::FirstGame { is_on_discord: false } => "พิมพ์ หมากรุก ในแชตเพื่อเริ่มเล่นได้เลยครับ".into(),
            Self::FirstGame { is_on_discord: true } => "พิมพ์ /help ในแชตเพื่อเริ่มเล่นได้เลยครับ".into(),
            Self::PublicPage(page) => format!("เล่นบนเว็บได้ที่ {page}"),
            Self::LocalPage(address) => format!("เล่นบนเว็บได้ที่ http://{address} จากเครื่องนี้เท่านั้น\nถ้าจะให้มือถือของสมาชิกเปิดได้ ต้องมีที่อยู่ HTTPS ดูวิธีใน docs/setup.th.md"),
            Self::RestartBot => "บอทเปิดอยู่ก่อนแล้ว ถ้าเพิ่งเปลี่ยนค่าใด ให้ปิดแล้วเปิดบอทใหม่ครับ".into(),
            Self::Done { stays_on: true } => format!("บอททำงานอยู่ครับ เปิดหน้าต่างนี้ทิ้งไว้ ถ้าจะปิดให้กด Ctrl-C\nครั้งหน้าให้สั่ง {makruk} ในโฟลเดอร์นี้ หรือดับเบิลคลิกไฟล์ start"),
            Self::Done { stays_on: false } => format!("เมื่อพร้อมแล้ว เปิดบอทด้วยคำสั่ง {makruk} ในโฟลเดอร์นี้ครับ"),
        }
    }

    fn english(self) -> String {
        let makruk = program();
        match self {
            Self::Plain(words) => words,
            Self::WhichLanguage => "ตั้งค่าบอทหมากรุกไทย / Set up the Makruk bot\nเลือกภาษา / Choose a language".into(),
            Self::Welcome(file) => format!("Your answers are saved in {}\nPress Ctrl-C to stop at any time, and run `{makruk} setup` again to go on.", file.display()),
            Self::WhichLanguageForBot => "Which language should the bot speak to players?".into(),
            Self::PortIsTaken { taken, free } => format!("Another program is using port {taken}. Should the bot use port {free}?"),
            Self::CannotWrite(file) => format!("{} cannot be saved. Move the program to a folder of your own, and start again there.", file.display()),
            Self::BotOfAnotherFolder => "Another copy of the bot is running, from another folder. To upgrade it, stop here and put the new program in that folder, where its games are.".into(),
            Self::AfterInviting => "Use this code or the link above it. Press Enter when that is done:".into(),
            Self::AfterAddingFriend => "Scan it with LINE. Press Enter when that is done:".into(),
            Self::WhichChats => "Where does your club chat?".into(),
            Self::Chats(Chats::Line) => "LINE".into(),
            Self::Chats(Chats::Discord) => "Discord".into(),
            Self::Chats(Chats::Both) => "Both".into(),
            Self::Chats(Chats::Neither) => "Only the web page".into(),
            Self::Yes => "Yes".into(),
            Self::No => "No".into(),
            Self::TypeNumber { usual } => format!("Type a number, or press Enter for {usual}:"),
            Self::NotAChoice { most } => format!("Please type a number from 1 to {most}."),
            Self::PressEnter => "Press Enter when that is done:".into(),
            Self::HowToPaste => "Nothing was pasted. Right-click, or press Ctrl-Shift-V (Command-V on a Mac), and then Enter.".into(),
            Self::StrayCharacter => "That has a space or a stray character in it. Please copy it again.".into(),
            Self::SetElsewhere(name) => format!("{name} is also set outside .env. Remove it there, or the bot will use that value next time."),
            Self::CallFailed(cause) => format!("That did not work. If this computer is online, wait a moment. ({cause})"),
            Self::TryAgain => "Try again?".into(),
            Self::Stopped => format!("Stopped. Run `{makruk} setup` again to go on."),
            Self::KeepBot(name) => format!("There is a token already, for the bot named {name}, and it works. Keep that bot?"),
            Self::SavedTokenRefused => "The token that was saved no longer works.".into(),
            Self::TokenAccepted(name) => format!("The token works. The bot's name is {name}."),
            Self::WhereIsDiscordToken => include_str!("text/discord_token.en.txt").into(),
            Self::PasteDiscordToken => "Paste the token (it shows as *):".into(),
            Self::DiscordTokenRefused => "Discord refused that token. It must be the one on the Bot page, not the Client Secret or the Public Key.".into(),
            Self::AllowReadingChat => "May the bot read moves that are typed in a channel, such as e4? This turns on Message Content Intent.\nThe bot stores no chat. Without it, players use buttons and slash commands.".into(),
            Self::ReadsChat => "It is on.".into(),
            Self::CannotReadChat(cause) => format!("That did not work. Turn on Message Content Intent yourself, on the Bot page. ({cause})"),
            Self::InviteToDiscord => "Open this link or scan its QR code, and pick your club's server. Skip this if the bot is there already.".into(),
            Self::WhereIsAddress { port } => format!(include_str!("text/address.en.txt"), port = port),
            Self::TypeAddress(None) => "The bot's HTTPS address:".into(),
            Self::TypeAddress(Some(usual)) => format!("The bot's HTTPS address, or Enter for {usual}:"),
            Self::BadAddress => "The address must be like https://club.example.ts.net, with nothing after the name.".into(),
            Self::WhereIsLineToken => include_str!("text/line_token.en.txt").into(),
            Self::PasteLineToken => "Paste the Channel access token (it shows as *):".into(),
            Self::LineTokenRefused => "LINE refused that token. It must be the long one on the Messaging API tab, not the Channel secret or ID. Use the copy button beside it, to get all of it.".into(),
            Self::WhereIsLineSecret => "In the same channel, open the Basic settings tab and copy the Channel secret. The token is saved together with it.".into(),
            Self::PasteLineSecret => "Paste the Channel secret (it shows as *):".into(),
            Self::LineSecretRefused => "LINE says that this is not the channel's secret. Please copy it again.".into(),
            Self::SecretTaken { is_checked: true } => "The secret is right.".into(),
            Self::SecretTaken { is_checked: false } => "It will be checked in the last step.".into(),
            Self::TestingAddress(address) => format!("Asking LINE to call {address} ..."),
            Self::AddressWorks => "LINE reaches that address.".into(),
            Self::AddressFails { cause, port } => format!("LINE cannot reach it. ({cause})\nCheck the address, and that Tailscale or Caddy is passing it to port {port}. A new address can take a few minutes."),
            Self::ReplaceWebhook { old, wanted } => format!("LINE now sends this account's messages to\n  {old}\nThe bot works only if they go to\n  {wanted}\nThe old address will then get none. Replace it?"),
            Self::WebhookSet(url) => format!("The webhook URL is now {url}"),
            Self::ReplaceMenu(Some(name)) => format!("The account shows a rich menu named {name} under its one-to-one chats.\nShow the bot's menu in its place? The old one is not deleted."),
            Self::ReplaceMenu(None) => "The account shows a rich menu that was made in the LINE Official Account Manager.\nShow the bot's menu in its place? The old one is not deleted.".into(),
            Self::MenuSet => "The bot's menu is under its one-to-one chats.".into(),
            Self::MenuNotSet(cause) => format!("The menu could not be set, but games work without it. ({cause})"),
            Self::ConsoleSwitches { is_webhook_on } => {
                let state = if is_webhook_on { " (it is on already)" } else { "" };
                format!(include_str!("text/switches.en.txt"), state = state)
            },
            Self::AddOnLine => "Scan this QR code with the LINE app, to add the bot as a friend.".into(),
            Self::CheckHeading => "The last check".into(),
            Self::LeaveRunning => "The bot will be started and checked. Leave it running in this window afterwards?".into(),
            Self::Starting => "Starting the bot ...".into(),
            Self::Checked { has_fault: false } => "The bot is set up.".into(),
            Self::Checked { has_fault: true } => format!("Each line marked FAIL says how to fix it. Then run `{makruk} setup` again, to check once more."),
            Self::BecomeOrganiser(message) => format!("While the bot is running, invite it to your LINE group. Whoever first sends this there, within a day, becomes its organiser:\n  {message}"),
            Self::FirstGame { is_on_discord: false } => "To play, type makruk in the chat.".into(),
            Self::FirstGame { is_on_discord: true } => "To play, type /help in the chat.".into(),
            Self::PublicPage(page) => format!("The web page is at {page}"),
            Self::LocalPage(address) => format!("The web page is at http://{address} on this computer only.\nMembers' phones need an HTTPS address; docs/setup.md shows how to get one."),
            Self::RestartBot => "The bot was running already. If you have changed a setting, stop it and start it again.".into(),
            Self::Done { stays_on: true } => format!("The bot is running. Leave this window open, or press Ctrl-C to stop it.\nNext time, run `{makruk}` in this folder, or double-click the start file."),
            Self::Done { stays_on: false } => format!("When you are ready, start the bot with `{makruk}` in this folder."),
        }
    }
}

/// As it was started, such as `./makruk`. A downloaded program is not on the path.
fn program() -> String {
    std::env::args_os().next().map_or("makruk".into(), |name| name.to_string_lossy().into_owned())
}
