//! Nobody needs Discord's list of commands: a button leads to each of them.

use std::collections::BTreeSet;

use super::club::Club;
use super::stand_in::discord::ORGANISER;
use crate::chat::{ButtonData, Language, Verb};
use crate::domain::Platform;

#[tokio::test]
async fn the_menu_leads_to_every_command_that_is_not_part_of_a_game() {
    let club = Club::on(Platform::Discord).await;
    let mut shown = club.says(ORGANISER, "หมากรุก").await;
    for label in ["เมนูเพิ่มเติม", "เมนูผู้ดูแล", "ล็อกตั้งค่า", "เมนูเพิ่มเติม", "บัญชีของฉัน", "งดรับคำท้า"]
    {
        shown.extend(club.taps(ORGANISER, label).await);
    }
    for label in ["เมนูเพิ่มเติม", "บัญชีของฉัน"] {
        shown.extend(club.taps(ORGANISER, label).await);
    }
    shown.extend(club.taps(ORGANISER, "เล่นกับบอท").await);

    let verb_of = |data: &str| Verb::split(&ButtonData::parse(data).unwrap().words).unwrap().0;
    let offered: BTreeSet<_> = (shown.iter().flat_map(|seen| &seen.buttons))
        .map(|(_, data)| verb_of(data).word(Language::English))
        .collect();
    let commands = club.discord.world().commands.as_array().unwrap().clone();
    let listed: BTreeSet<_> = commands.iter().map(|it| it["name"].as_str().unwrap()).collect();

    let at_a_table = "accept board cancel claim count decline draw hint move pause rematch resign \
        resume uncount undo unwatch vote watch";
    // The menu itself, what its words explain, and what its Tournaments button leads to.
    let elsewhere = "help join tournament";
    let only_once_linked = "separate unlink";
    let expected = [at_a_table, elsewhere, only_once_linked].map(str::split_whitespace);
    assert_eq!(&listed - &offered, expected.into_iter().flatten().collect());
}
