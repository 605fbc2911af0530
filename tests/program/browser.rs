//! The built program, LINE's stand-in and Chromium together.

use serde_json::Value;

use crate::Folder;
use crate::line::with_line;
use crate::serve::Server;
use crate::stand_in::line::{GROUP, Line};
use crate::stand_in::{Seen, eventually, real_time};

/// Sends an event, and gives the first new message in `chat` that says `words`.
async fn answer(line: &Line, chat: &str, event: Value, words: &str) -> Seen {
    let before = line.visible(chat).len();
    line.deliver(&[event]).await;
    let says =
        async || line.visible(chat).into_iter().skip(before).find(|seen| seen.text.contains(words));
    eventually(words, says).await
}

#[tokio::test]
#[ignore = "needs Node, Chromium and `npm ci`"]
async fn a_whole_quiet_game_goes_from_the_groups_menu_to_its_result_by_taps() {
    let (folder, line) = (Folder::new(), Line::start(real_time()).await);
    let server = Server::start(with_line(&folder, &line));
    let origin = server.origin().await;
    line.world().bot.clone_from(&origin);
    let taps = async |name, card: &Seen, label, words| {
        answer(&line, GROUP, line.tap(GROUP, name, &card.button(label)), words).await
    };

    let greeting = answer(&line, GROUP, line.event(GROUP, None, "join"), "กติกาไหน").await;
    let chosen = taps("สมชาย", &greeting, "กติกามาตรฐาน", "ตั้งค่าแล้ว").await;
    let menu = taps("สมชาย", &chosen, "เมนู", "เลือกจากปุ่ม").await;
    let posts_before = line.world().posts.len();
    let challenge = taps("สมชาย", &menu, "หาคู่เล่นแบบเงียบ", "ใครก็รับได้").await;
    let start = taps("มาลี", &challenge, "รับคำท้า", "เริ่มเกม").await;

    let (_, to_own_board) = start.links.iter().find(|(label, _)| label == "กระดานของฉัน").unwrap();
    let mut links = Vec::new();
    for name in ["สมชาย", "มาลี"] {
        let sent = line.sends_filled_in(name, to_own_board);
        let card = answer(&line, &line.user(name), sent, "ใช้ได้ครั้งเดียว").await;
        links.push(card.links[0].1.replace("https://127.0.0.1:1", &origin));
    }
    let mut node = tokio::process::Command::new("node");
    node.arg("tests/browser/quiet-game.js").args(links).current_dir(env!("CARGO_MANIFEST_DIR"));
    assert!(node.status().await.unwrap().success());

    // The result is free to post as soon as anything happens in the group.
    let result = answer(&line, GROUP, line.event(GROUP, None, "memberJoined"), "ชนะ: รุกจน").await;
    assert!(result.text.contains("1500 → 1662"), "{result:?}");
    let world = line.world();
    assert_eq!(world.posts[posts_before..].iter().filter(|post| post.chat == GROUP).count(), 3);
    assert_eq!((world.units, &world.violations[..]), (0, &[][..]));
}
