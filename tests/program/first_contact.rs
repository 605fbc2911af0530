//! What an operator is told when a platform refuses something, or sends what the bot cannot read.

use serde_json::json;

use crate::Folder;
use crate::line::with_line;
use crate::serve::{Server, with_discord};
use crate::stand_in::discord::{self, Discord, HALL, TOKEN};
use crate::stand_in::line::{self, GROUP, Line};
use crate::stand_in::{Fault, real_time};

const QUOTING: &str = r#"Value "private words" is too long"#;

#[tokio::test]
async fn discords_errors_and_undecodable_events_are_logged_without_chat() {
    let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
    let server = Server::start(with_discord(&folder, &discord, TOKEN));
    server.says("Discord: connected").await;

    discord.fail_next("POST /channels", 400, discord::invalid_body(QUOTING));
    discord.say(HALL, "สมชาย", "ท้าบอท");
    server
        .says(r#"Invalid Form Body; 0.name: Value "..." is too long (BASE_TYPE_BAD_LENGTH)"#)
        .await;
    discord.fail_next("POST /interactions", 400, discord::invalid_body("Must be shorter"));
    tokio::select! {
        _ = discord.slash(HALL, "สมชาย", "help", json!({})) => panic!("it was refused"),
        why = server.says("cannot answer an interaction") => assert!(why.contains("0.name: Must be shorter"), "{why}"),
    }
    discord
        .dispatch("MESSAGE_CREATE", json!({"content": "private words", "pinned": "private words"}));
    server
        .says(r#"cannot decode Discord's MESSAGE_CREATE event: invalid type: string "...""#)
        .await;
    assert!(!server.output().contains("private words"), "{}", server.output());
}

#[tokio::test]
async fn lines_details_and_undecodable_events_are_logged_without_chat() {
    let (folder, line) = (Folder::new(), Line::start(real_time()).await);
    let server = Server::start(with_line(&folder, &line));
    let origin = server.origin().await;
    line.world().bot = origin;

    let body = line::invalid_body(QUOTING);
    line.world().faults.push(Fault {
        call: "POST /message/reply".into(),
        status: 400,
        body,
        takes_effect: false,
    });
    let mut broken = line.text(GROUP, "มาลี", "private words");
    broken["timestamp"] = json!("private words");
    line.deliver(&[broken, line.text(GROUP, "สมชาย", "ท้าบอท")]).await;
    server.says(r#"1 error(s); messages[0].contents: Value "..." is too long"#).await;
    server.says(r#"cannot decode LINE's message event: invalid type: string "...""#).await;
    assert!(!server.output().contains("private words"), "{}", server.output());
}

#[tokio::test]
async fn the_invite_link_is_printed_even_if_the_commands_are_not_registered() {
    for (status, logged) in
        [(400, "Discord refused the slash commands"), (502, "and will try again")]
    {
        let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
        discord.fail_next("PUT /applications", status, discord::invalid_body("Must be shorter"));
        let server = Server::start(with_discord(&folder, &discord, TOKEN));
        server.says("https://discord.com/oauth2/authorize").await;
        assert!(server.says(logged).await.contains("0.name: Must be shorter"));
        assert!(discord.world().commands.is_null());
    }
}
