//! What is particular to Discord.

use serde_json::json;

use super::club::{Club, one, silence};
use super::stand_in::discord::{DIRECT, HALL, LOUNGE, STAFF};
use super::stand_in::eventually;
use crate::domain::Pace;
use crate::domain::Platform::Discord;
use crate::domain::table::Stage;
use crate::rules::Variant;

#[tokio::test]
async fn everything_works_without_the_message_content_intent() {
    let club =
        Club::with(Discord, async |discord, _| discord.world().message_content = false).await;
    let options = json!({"opponent": "@มาลี", "rules": "standard", "pace": "2min", "side": "white"});
    club.slash(HALL, "สมชาย", "challenge", options).await;
    club.slash(HALL, "มาลี", "accept", json!({})).await;
    let terms = club.table(1).await.unwrap().terms;
    assert_eq!((terms.rules, terms.pace), (Variant::Standard, Pace::Seconds(120)));

    silence(club.says("สมชาย", "จ4").await);
    let choices = club.discord.autocomplete(HALL, "สมชาย", "ม้า").await;
    assert_eq!(choices, ["ม้า ข1-ง2", "ม้า ช1-จ2"]);
    club.slash(HALL, "สมชาย", "move", json!({"move": choices[0], "table": 1})).await;
    one(club.says("มาลี", "@bot จ5").await, "มาลี เดิน");
    one(club.says_in(DIRECT, "ก้อย", "วิธีเล่น").await, "หมากรุกไทยในแชต");
    assert_eq!(club.moves().await, "b1d2 e6e5");
}

#[tokio::test]
async fn every_slash_command_has_a_thai_name_and_an_answer() {
    let club = Club::on(Discord).await;
    let commands = club.discord.world().commands.as_array().unwrap().clone();
    assert!(commands.iter().any(
        |command| command["name"] == "challenge" && command["name_localizations"]["th"] == "ท้า"
    ));
    let names = commands.iter().flat_map(|command| {
        let name = command["name"].as_str().unwrap();
        let options = command["options"].as_array().into_iter().flatten();
        let subcommands = options.filter(|option| option["type"] == 1);
        let full: Vec<_> =
            subcommands.map(|it| format!("{name} {}", it["name"].as_str().unwrap())).collect();
        if full.is_empty() { vec![name.to_owned()] } else { full }
    });
    for name in names {
        let options = match name.as_str() {
            "move" => json!({"move": "จ4"}),
            "join" => json!({"code": "K7M2-9QXA"}),
            _ => json!({}),
        };
        let news = club.slash(HALL, "สมชาย", &name, options).await;
        assert!(
            !news.is_empty()
                && news
                    .iter()
                    .all(|seen| !seen.text.contains("ขัดข้อง") && !seen.text.contains("อ่านคำ")),
            "{name}: {news:?}"
        );
    }
}

#[tokio::test]
async fn a_channel_keeps_one_board_for_two_requests_a_move() {
    let club = Club::playing(Discord, "").await;
    let calls = club.discord.world().calls.len();
    club.says("สมชาย", "จ4").await;
    club.taps_move("มาลี", "d6d5").await;
    let limited = club.discord.world().calls[calls..]
        .iter()
        .filter(|call| call.path.starts_with("/channels"))
        .count();
    assert_eq!(limited, 4);

    let [board] = &club.discord.visible(HALL, "มาลี")[..] else {
        panic!("more than the board")
    };
    let seen = club.discord.seen(board);
    let deadline = club.now().0 / 1000 + 40;
    assert_eq!(
        seen.text,
        format!("มาลี เดิน เบี้ย ง6-ง5 · ถึงตา @สมชาย (ฝ่ายขาว) ⏱ <t:{deadline}:R> · โต๊ะ 1")
    );
    assert!(seen.pings.is_empty() && seen.is_silent);
    assert!(
        board.body["attachments"][0]["description"]
            .as_str()
            .unwrap()
            .contains("ฝ่ายดำ: ขุน จ8, เรือ ก8 ญ8")
    );
}

#[tokio::test]
async fn refusals_and_the_turned_board_are_private() {
    let club = Club::playing(Discord, "").await;
    let board = club.latest();
    one(club.taps("ก้อย", "เบี้ย จ3").await, "ดูได้อย่างเดียว");
    one(club.slash(HALL, "สมชาย", "move", json!({"move": "จ5"})).await, "เดินหน้าได้ทีละช่อง");
    assert!(one(club.taps("มาลี", "มองจากฝ่ายดำ").await, "มองจากฝ่ายดำ").has_board);
    let public = club.discord.visible(HALL, "nobody");
    assert!(public.len() == 1 && public[0].body == board.body);
}

#[tokio::test]
async fn a_hostile_name_pings_nobody_and_breaks_nothing() {
    let club = Club::on(Discord).await;
    club.says("@everyone", "ท้า @**x** ขาว").await;
    club.says("**x**", "รับคำท้า").await;
    club.says("@everyone", "จ4").await;
    club.says("**x**", "ยอมแพ้").await;
    club.says("**x**", "ยืนยัน").await;
    club.says("**x**", "บันทึก").await;
    let messages = club.discord.world().messages.clone();
    let texts: String =
        messages.iter().filter_map(|message| message.body["content"].as_str()).collect();
    assert!(
        !texts.contains("@everyone") && !texts.contains("**") && texts.contains(r"\*\*x\*\* ยอมแพ้"),
        "{texts}"
    );
}

#[tokio::test]
async fn a_long_record_comes_as_two_files() {
    let club = Club::playing(Discord, "มาตรฐาน").await;
    let mut tx = club.host.store.begin().await.unwrap();
    let mut table = tx.lock_table(crate::domain::TableId(1)).await.unwrap();
    let Stage::Play(play) = &mut table.stage else { panic!("no game") };
    crate::rules::tests::play(&mut play.game, &long_game());
    tx.save_table(&table, club.now()).await.unwrap();
    tx.commit().await.unwrap();

    club.says("สมชาย", "บันทึก").await;
    club.slash(HALL, "สมชาย", "record", json!({})).await;
    let files =
        club.discord.visible(HALL, "สมชาย").into_iter().skip(1).flat_map(|message| message.files);
    assert_eq!(
        files.map(|(name, _)| name).collect::<Vec<_>>(),
        ["makruk-1.txt", "makruk-1.pgn"].repeat(2)
    );
}

fn long_game() -> String {
    let games = crate::rules::tests::cases(include_str!("../cases/endings.jsonl"));
    let game = games.iter().find(|game| game["ending"]["ply"] == 281).unwrap();
    game["moves"].as_str().unwrap().rsplit_once(' ').unwrap().0.to_owned()
}

#[tokio::test]
async fn another_channel_watches_only_what_everyone_can_see() {
    let club = Club::playing(Discord, "").await;
    club.says_in(STAFF, "ต้น", "ท้าบอท").await;
    let list = one(club.slash(LOUNGE, "ก้อย", "tables", json!({})).await, "สมชาย พบ มาลี");
    assert!(!list.text.contains("ต้น"));
    for command in ["watch", "board", "record"] {
        one(club.slash(LOUNGE, "ก้อย", command, json!({"table": 2})).await, "ไม่พบโต๊ะนั้น");
    }
    one(club.says_in(DIRECT, "ก้อย", "ดู 1").await, "ไม่พบโต๊ะนั้น");

    let watched = || {
        club.discord
            .visible(LOUNGE, "nobody")
            .iter()
            .map(|message| club.discord.seen(message))
            .collect()
    };
    club.slash(LOUNGE, "ก้อย", "watch", json!({"table": 1})).await;
    club.says("สมชาย", "จ4").await;
    assert!(one(watched(), "สมชาย เดิน เบี้ย จ3-จ4 · ถึงตา มาลี").pings.is_empty());
    one(club.slash(LOUNGE, "ก้อย", "unwatch", json!({})).await, "เลิกดูโต๊ะ 1");
    club.says("มาลี", "จ5").await;
    one(watched(), "จ3-จ4");

    club.slash(LOUNGE, "ก้อย", "watch", json!({"table": 1})).await;
    club.discord.hide(HALL);
    let lounge = crate::domain::RoomId::new(Discord, LOUNGE);
    let has_stopped = async || {
        club.host
            .store
            .begin()
            .await
            .unwrap()
            .watched_tables(&lounge)
            .await
            .unwrap()
            .is_empty()
            .then_some(())
    };
    eventually("the watching to stop", has_stopped).await;
}

#[tokio::test]
async fn a_room_can_play_each_game_in_its_own_thread() {
    let club = Club::on(Discord).await;
    one(
        club.slash(HALL, "สมชาย", "settings", json!({"threads": true, "pace": "2min"})).await,
        "แยกเธรด",
    );
    club.says("สมชาย", "ท้า @มาลี ขาว").await;
    assert!(!one(club.says("มาลี", "รับคำท้า").await, "ตามไปดูได้ในเธรด").has_board);
    let thread = club.latest().id;
    assert!(one(club.says_in(thread, "สมชาย", "จ4").await, "สมชาย เดิน").has_board);
    club.waits(120).await;
    assert_eq!(club.play().await.assisted, [1]);
    one(club.slash(HALL, "ก้อย", "tables", json!({})).await, "สมชาย พบ มาลี");
    one(club.slash(thread, "ก้อย", "settings", json!({"threads": true})).await, "แยกเธรดไม่ได้");

    club.discord.fail_next(
        &format!("POST /channels/{HALL}/messages/"),
        403,
        json!({"code": 50013, "message": "Missing Permissions"}),
    );
    assert!(one(club.says("ต้น", "ท้าบอท").await, "เริ่มเกม ต้น").has_board);
}

#[tokio::test]
async fn a_missing_permission_is_named_at_the_challenge() {
    let club =
        Club::with(Discord, async |discord, _| discord.world().permissions = 1 << 10 | 1 << 11)
            .await;
    let refusal = one(club.slash(HALL, "สมชาย", "challenge", json!({})).await, "เปิดสิทธิ์ให้บอท");
    assert!(refusal.text.ends_with(": Attach Files"));
    assert_eq!(club.table(1).await, None);
}

#[tokio::test]
async fn limits_on_tables_and_commands_are_stated() {
    let club = Club::on(Discord).await;
    for opponent in 0..10 {
        club.says("สมชาย", &format!("ท้า @{opponent}")).await;
    }
    one(club.says("สมชาย", "ท้าบอท").await, "ไม่เกิน 10 โต๊ะ");
    let command_limiter = (0..400).map(|_| club.discord.slash(HALL, "ต้น", "help", json!({})));
    let answers = futures_util::future::join_all(command_limiter).await;
    assert!(answers.iter().any(|answer| answer.to_string().contains("ส่งถี่เกินไป")));
    assert!(answers[..30].iter().all(|answer| !answer.to_string().contains("ส่งถี่เกินไป")));
}

#[tokio::test]
async fn a_record_can_be_a_file_or_a_field() {
    let club = Club::on(Discord).await;
    club.discord.attach("เกม.txt", &encoding_rs::WINDOWS_874.encode("ชิงแชมป์\r\n๑. จ๔ จ๕").0);
    one(club.says("ก้อย", "/เปิดหมาก").await, "จ6-จ5 · 2/2");
    let file = club.discord.attach("a.pgn", b"1. d4");
    club.slash(HALL, "ก้อย", "show", json!({"file": file})).await;
    assert!(club.last().seen.text.contains("ง3-ง4 · 1/1"));
    club.slash(
        HALL,
        "ก้อย",
        "show",
        json!({"record": "ฝ่ายขาว ก  ฝ่ายดำ ข  กติกาเบี้ยกินตรง 1. บ.ค3-ค4 *"}),
    )
    .await;
    assert!(club.last().seen.text.contains("ค3-ค4 · 1/1"));

    let file = club.discord.attach("big.pgn", &[b' '; 256 * 1024 + 1]);
    one(club.slash(HALL, "ก้อย", "show", json!({"file": file})).await, "256 KB");
    club.discord.attach("cat.pgn", b"1. d4");
    silence(club.says("ก้อย", "").await);
}

#[tokio::test]
async fn a_mention_of_the_bots_role_is_a_mention_of_the_bot() {
    for (reads_chat, answer) in [(true, "การตั้งค่าของห้องนี้"), (false, "หมากรุกไทยในแชต")]
    {
        let club =
            Club::with(Discord, async |discord, _| discord.world().message_content = reads_chat)
                .await;
        silence(club.says("สมชาย", "@&organisers settings").await);
        one(club.says("สมชาย", "@&bot settings").await, answer);
    }
}
