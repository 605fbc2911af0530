//! Commands about a person's own account and data.

use super::Command;
use super::verb::Declaration;
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, Field, ParseError};
use crate::domain::Code;

/// What anyone may decide about themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccountCommand {
    Menu,
    Link,
    Unlink,
    /// On the web, in every browser.
    SignOut,
    RefuseChallenges(bool),
    Forget(Option<Confirmation>),
}

/// A button in a group is there for all to tap, so it holds a code that is good only for whoever asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Typed,
    Button(Code),
}

verbs! {
    ACCOUNT = Declaration::new(&["account", "บัญชีของฉัน", "my account"], |_| Ok(AccountCommand::Menu.into()))
        .label("บัญชีของฉัน", "My account");

    LINK = Declaration::new(&["link", "เชื่อมบัญชี"], |given| Ok(given.join_or(AccountCommand::Link)))
        .takes(&[Takes::Code])
        .label("เชื่อมบัญชี", "Link accounts")
        .example("เฉย ๆ หรือตามด้วยรหัส 12 ตัว", "alone, or with the twelve letters of a code")
        .slash(
            &[Field::Code],
            "เชื่อมบัญชี Discord กับ LINE ของคุณ",
            "Link your Discord and LINE accounts",
        );

    UNLINK = Declaration::new(&["unlink", "เลิกเชื่อมบัญชี"], |_| Ok(AccountCommand::Unlink.into()))
        .label("เลิกเชื่อมบัญชี", "Unlink accounts")
        .slash(&[], "เลิกเชื่อมบัญชี", "Unlink your accounts");

    SIGN_OUT = Declaration::new(&["signout", "ออกจากระบบ", "sign out", "logout"], |_| Ok(AccountCommand::SignOut.into()))
        .label("ออกจากระบบทุกเครื่อง", "Sign out everywhere")
        .slash(&[], "ออกจากระบบบนเว็บทุกเครื่อง", "Sign out of the web page in every browser");

    REFUSE = Declaration::new(&["refuse", "งดรับคำท้า"], |_| {
        Ok(AccountCommand::RefuseChallenges(true).into())
    })
        .label("งดรับคำท้า", "Refuse challenges")
        .slash(&[], "ไม่รับคำท้าจากใครเลย", "Refuse all challenges");

    WELCOME = Declaration::new(&["welcome", "เปิดรับคำท้า"], |_| {
        Ok(AccountCommand::RefuseChallenges(false).into())
    })
        .label("เปิดรับคำท้า", "Take challenges")
        .slash(&[], "กลับมารับคำท้า", "Take challenges again");

    FORGET = Declaration::new(&["forget", "ลบข้อมูล"], forget)
        .takes(&[Takes::Code, Takes::Confirmation])
        .label("ลบข้อมูล", "Erase my data")
        .slash(&[], "ลบข้อมูลของคุณ", "Erase your data");
}

fn forget(given: Arguments) -> Result<Command, ParseError> {
    let typed = given.is_confirmed.then_some(Confirmation::Typed);
    Ok(AccountCommand::Forget(given.code.map(Confirmation::Button).or(typed)).into())
}
