//! The operator's tools: `doctor`, `backup`, `restore`, `organiser`, metrics, logs and a clean stop.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::Folder;
use crate::line::with_line;
use crate::serve::{Server, finish, with_discord};
use crate::stand_in::discord::{Discord, HALL, TOKEN};
use crate::stand_in::line::{GROUP, Line, sign};
use crate::stand_in::{Fault, Now, eventually, real_time};

async fn get(address: &str) -> reqwest::Response {
    reqwest::Client::builder().no_proxy().build().unwrap().get(address).send().await.unwrap()
}

#[tokio::test]
async fn a_backup_of_a_running_bot_is_restored_and_played_on() {
    let (folder, other) = (Folder::new(), Folder::new());
    folder.run(&["backup", "copy.db"], "").fails_with("there is no database");
    let server = Server::start(folder.command(&[]));
    server.origin().await;
    folder.output(
        &["console"],
        "ann: ท้า @bob ขาว\nbob: accept\nann: e4\nbob: d5\nann: Nd2\nbob: Ne7\n",
    );
    assert!(folder.output(&["backup", "copy.db"], "").ends_with(": 1\n"));
    folder.run(&["backup", "copy.db"], "").fails_with("exists already");
    folder.run(&["backup", "missing/copy.db"], "").fails_with("cannot write");

    let file = |name: &str| folder.0.path().join(name).to_str().unwrap().to_owned();
    std::fs::write(file("notes.txt"), "not a database, but long enough to be taken for one")
        .unwrap();
    other.run(&["restore", &file("notes.txt")], "").fails_with("not a database");
    folder.output(&["backup", "100%41.db"], "");
    let mut bytes = std::fs::read(file("100%41.db")).unwrap();
    bytes[4 * 4096..15 * 4096].fill(7);
    std::fs::write(file("100%41.db"), bytes).unwrap();
    other.run(&["restore", &file("100%41.db")], "").fails_with("cannot restore from");
    assert!(
        !other.0.path().join("makruk.db").exists() && !folder.0.path().join("100A.db").exists()
    );
    other.run(&["restore", &file("nothing.db")], "").fails_with("there is no file");
    other.run(&["restore", &file("makruk.db")], "").fails_with("stop it first");
    other.output(&["restore", &file("copy.db")], "");
    assert_eq!(other.output(&["export"], ""), folder.output(&["export"], ""));
    assert!(other.output(&["console"], "bob: resign\nbob: confirm\n").contains("ann: 1500 → 1662"));
    other.run(&["restore", &file("copy.db")], "").fails_with("is in use already");
}

#[tokio::test]
async fn doctor_names_each_fault_on_discord_with_its_fix() {
    let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
    let doctor = async |token: &str| {
        let mut command = with_discord(&folder, &discord, token);
        command.arg("doctor");
        finish(command).await
    };
    let sound = doctor(TOKEN).await;
    assert!(
        sound.code == 0
            && sound.out.contains("ok    Discord permissions")
            && sound.out.contains("not yet set up"),
        "{sound:?}"
    );
    assert!(!folder.0.path().join("makruk.db").exists() && discord.world().identifies == 0);

    let refused = doctor("wrong-s3cret").await;
    assert!(
        refused.code == 1
            && refused.out.contains("FAIL  Discord token: refused\n      Reset the token")
            && !refused.out.contains("s3cret")
    );

    let mut in_thai = with_discord(&folder, &discord, "wrong-s3cret");
    in_thai.args(["doctor", "--language", "th"]);
    assert!(
        finish(in_thai).await.out.contains("ต้องแก้ โทเคน Discord: Discord ไม่รับ\n      กด Reset")
    );

    discord.world().permissions &= !(1 << 15);
    discord.world().message_content = false;
    std::fs::write(
        folder.0.path().join("makruk.db"),
        "not a database, but long enough to be taken for one",
    )
    .unwrap();
    let ailing = doctor(TOKEN).await;
    for words in [
        "FAIL  Database",
        "note  Discord intents",
        "does not grant Attach Files\n      Invite the bot with https://",
    ] {
        assert!(ailing.code == 1 && ailing.out.contains(words), "{words}: {ailing:?}");
    }
}

#[tokio::test]
async fn doctor_follows_lines_webhook_pictures_and_quota() {
    let (folder, line) = (Folder::new(), Line::start(real_time()).await);
    let server = Server::start(with_line(&folder, &line));
    let origin = server.origin().await;
    line.world().bot.clone_from(&origin);
    let doctor = async || {
        let mut command = with_line(&folder, &line);
        command
            .arg("doctor")
            .env("PUBLIC_URL", &origin)
            .env("LISTEN", origin.trim_start_matches("http://"));
        finish(command).await.out
    };
    line.world().quota = 100;
    eventually("good health", async || (server.health().await == 200).then_some(())).await;
    let report = doctor().await;
    for words in [
        "ok    Database",
        "ok    Host",
        "FAIL  LINE webhook: none is set",
        "FAIL  LINE cards",
        "ok    Public pictures",
        "LINE has only 100 left",
    ] {
        assert!(report.contains(words), "{words}: {report}");
    }
    let calls = line.world().calls.clone();
    let validated = calls.iter().find(|call| call.path == "/message/validate/reply").unwrap();
    assert_eq!(validated.body.to_string().matches("|tap ").count(), 2 * 64);

    line.world().endpoint = Some(format!("{origin}/line/webhook"));
    assert!(doctor().await.contains("ok    LINE webhook"));
    drop(server);
    let report = doctor().await;
    assert!(
        report.contains("FAIL  LINE webhook: LINE cannot reach it")
            && report.contains("FAIL  Public pictures"),
        "{report}"
    );
    assert!(line.world().posts.is_empty());
}

#[tokio::test]
async fn metrics_have_their_own_address_and_logs_hold_no_chat_or_secret() {
    let (folder, line) = (Folder::new(), Line::start(real_time()).await);
    let mut command = with_line(&folder, &line);
    command.envs([
        ("METRICS_LISTEN", "127.0.0.1:0"),
        ("LOG_FORMAT", "json"),
        ("LOG_LEVEL", "debug"),
    ]);
    let server = Server::start(command);
    let (origin, metrics) = (server.origin().await, server.says("Metrics: ").await);
    line.world().bot.clone_from(&origin);
    let code = folder.output(&["organiser"], "");
    line.fail_next("POST /message/reply", 500, "oops");
    for text in ["ท้าบอท", code.trim(), "@bot private words"] {
        line.deliver(&[line.text(GROUP, "สมชาย", text)]).await;
    }
    eventually("the answers", async || {
        line.visible(GROUP).into_iter().find(|seen| seen.text.contains("คุณเป็นผู้ดูแล"))
    })
    .await;

    assert_eq!(get(&format!("{origin}/metrics")).await.status(), 404);
    let text = get(&metrics).await.text().await.unwrap();
    for figure in [
        "makruk_commands_total{platform=\"line\",outcome=\"served\"} 3\n",
        "makruk_deliveries_total{platform=\"line\",outcome=\"retried\"} 1\n",
        "makruk_live_tables 1\n",
        "makruk_up{part=\"database\"} 1\n",
    ] {
        assert!(text.contains(figure), "{figure} in {text}");
    }
    let output = server.output();
    let logs: Vec<Value> =
        output.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    assert!(
        logs.iter().any(|log| log["level"] == "DEBUG" && log["outcome"] == "served"),
        "{output}"
    );
    for private in ["s3cret", "private words", "สมชาย", code.trim().split(' ').next_back().unwrap()]
    {
        assert!(!output.contains(private), "{private} in {output}");
    }
}

#[tokio::test]
async fn sigterm_sends_the_last_board_and_waits_for_no_page_or_hung_call() {
    let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
    let start = async || {
        let mut command = with_discord(&folder, &discord, TOKEN);
        command.env("PUBLIC_URL", "https://127.0.0.1:1");
        let server = Server::start(command);
        server.says("Discord: connected").await;
        server
    };
    let mut server = start().await;
    discord.slash(HALL, "สมชาย", "challenge", json!({"opponent": "@มาลี", "side": "white"})).await;
    discord.slash(HALL, "มาลี", "accept", json!({})).await;
    let last = || {
        discord.visible(HALL, "nobody").pop().map(|board| discord.seen(&board)).unwrap_or_default()
    };
    let (_, page) = eventually("the first board", async || last().links.pop()).await;
    let _stream =
        get(&format!("{}/events", page.replace("https://127.0.0.1:1", &server.origin().await)))
            .await;
    discord.slash(HALL, "สมชาย", "move", json!({"move": "e4"})).await;
    assert_eq!(server.terminate().await, Some(0));
    assert!(last().text.contains("จ3-จ4") && !server.output().contains("still on their way"));
    assert!(!folder.0.path().join("makruk.db-wal").exists());

    let mut server = start().await;
    eventually("the clock starting again", async || {
        discord.world().calls.iter().any(|call| call.method == "PATCH").then_some(())
    })
    .await;
    discord.world().faults.push(Fault::hang("POST /channels", false));
    discord.slash(HALL, "มาลี", "move", json!({"move": "d5"})).await;
    assert_eq!(server.terminate().await, Some(0));
    server.says("still on their way").await;
    let _server = start().await;
    eventually("the board that was cut off", async || last().text.contains("ง6-ง5").then_some(()))
        .await;
}

#[cfg(unix)]
#[tokio::test]
async fn nothing_is_acknowledged_once_the_database_is_deleted_and_its_games_are_rescued() {
    for lost in ["makruk.db", "makruk.db-wal"] {
        let (folder, line) = (Folder::new(), Line::start(real_time()).await);
        let server = Server::start(with_line(&folder, &line));
        let origin = server.origin().await;
        line.world().bot = origin;
        for (name, text) in [("สมชาย", "ท้า @มาลี ขาว"), ("มาลี", "รับคำท้า"), ("สมชาย", "e4")]
        {
            line.deliver(&[line.text(GROUP, name, text)]).await;
        }

        std::fs::remove_file(folder.0.path().join(lost)).unwrap();
        assert_eq!(server.health().await, 503);
        let body = json!({"events": [line.text(GROUP, "มาลี", "d5")]}).to_string();
        assert_eq!(line.post(&sign(&body), body).await, 500);
        server.says(&format!("{lost} (DATABASE_URL) has been deleted")).await;
        let copy = server.says("its games are saved in ").await;
        drop(server);

        if lost == "makruk.db" {
            folder.run(&["serve"], "").fails_with("its games were saved. Run `makruk restore");
            assert!(folder.run(&["doctor"], "").out.contains("makruk.db.rescued-1"));
            folder.output(&["restore", "makruk.db.rescued-1"], "");
            assert_eq!(folder.games()[0]["moves"], json!(["e3e4"]));
        }
        let restored = Folder::new();
        restored.output(&["restore", copy.split(". Stop").next().unwrap()], "");
        assert_eq!(restored.games()[0]["moves"], json!(["e3e4"]));
    }
}

#[tokio::test]
async fn doctor_and_the_log_report_a_wrong_clock() {
    let behind: Now = Arc::new(|| real_time()() - 7 * 3_600_000 - 30_000);
    let ahead: Now = Arc::new(|| real_time()() + 90_000);
    let (folder, discord, line) =
        (Folder::new(), Discord::start(behind).await, Line::start(ahead).await);
    for (mut command, size, way) in [
        (with_discord(&folder, &discord, TOKEN), "note  Clock: 7h 3", "s ahead of Discord's\n"),
        (with_line(&folder, &line), "note  Clock: 1m ", "s behind LINE's\n"),
    ] {
        command.arg("doctor");
        let report = finish(command).await.out;
        assert!(report.contains(size) && report.contains(way), "{report}");
    }
    Server::start(with_line(&folder, &line)).says("this machine's clock is 1m ").await;
}
