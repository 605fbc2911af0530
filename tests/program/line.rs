use std::process::Command;
use std::time::Duration;

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::Folder;
use crate::serve::{Server, finish};
use crate::stand_in::line::{GROUP, Line, SECRET, TOKEN};
use crate::stand_in::{eventually, real_time};

pub fn with_line(folder: &Folder, line: &Line) -> Command {
    let mut command = folder.command(&[]);
    command.env("LINE_CHANNEL_SECRET", SECRET).env("LINE_CHANNEL_ACCESS_TOKEN", TOKEN);
    command.env("LINE_API_URL", &line.world().url).env("PUBLIC_URL", "https://127.0.0.1:1/");
    command
}

#[tokio::test]
async fn the_ledger_survives_kill_9_and_no_chat_is_kept() {
    let (folder, line) = (Folder::new(), Line::start(real_time()).await);
    let start = async || {
        let mut command = with_line(&folder, &line);
        command.env("MOVE_SECONDS", "1").env("LINE_PUSH_BUDGET", "12");
        let server = Server::start(command);
        let origin = server.origin().await;
        line.world().bot = origin;
        server
    };
    let server = start().await;
    assert_eq!(server.says("Its webhook URL is ").await, "https://127.0.0.1:1/line/webhook");
    line.deliver(&[line.text(GROUP, "สมชาย", "ท้า @มาลี ขาว")]).await;
    line.deliver(&[line.text(GROUP, "มาลี", "รับคำท้า"), line.text(GROUP, "ก้อย", "my private words")])
        .await;
    server.says("10 of the month's 12 push units").await;
    server.says("does not fit LINE_PUSH_BUDGET").await;
    let (picture, log) = (line.visible(GROUP).pop().unwrap().picture, server.output());
    drop(server);

    let server = start().await;
    server.says("this month 10 of 12 push units are spent").await;
    assert_eq!(line.fetch(&picture).await.status(), 200);
    let shown = line.visible(GROUP).len();
    line.deliver(&[line.event(GROUP, None, "memberJoined")]).await;
    eventually("the waiting board", async || line.visible(GROUP).get(shown).map(drop)).await;
    assert_eq!(json!(line.world().violations), json!([]));

    let paths = folder.0.path().read_dir().unwrap().map(|file| file.unwrap().path());
    let files = paths.filter(|path| path.is_file()).map(|path| std::fs::read(path).unwrap());
    let kept = files.fold(log, |all, bytes| all + &String::from_utf8_lossy(&bytes));
    assert!(kept.contains("สมชาย") && !kept.contains("private words") && !kept.contains("s3cret"));
}

#[tokio::test]
async fn a_wrong_token_or_a_missing_address_stops_start_up() {
    let (folder, line) = (Folder::new(), Line::start(real_time()).await);
    let mut command = with_line(&folder, &line);
    command.env_remove("PUBLIC_URL");
    finish(command).await.fails_with("LINE needs PUBLIC_URL");

    let mut command = with_line(&folder, &line);
    command.env("LINE_CHANNEL_ACCESS_TOKEN", "wrong-s3cret");
    let outcome = finish(command).await;
    outcome.fails_with("LINE refused LINE_CHANNEL_ACCESS_TOKEN");
    assert!(!outcome.err.contains("s3cret"));
}

#[tokio::test]
async fn idle_and_half_sent_connections_are_closed() {
    let (folder, line) = (Folder::new(), Line::start(real_time()).await);
    let server = Server::start(with_line(&folder, &line));
    let address = server.origin().await.replace("http://", "");
    let body =
        "x-line-signature: AAAA\r\ncontent-type: application/json\r\ncontent-length: 4000\r\n\r\n{";
    let clients = [
        (String::new(), "", ""),
        ("GET /line/ping HTTP/1.1\r\n\r\n".to_owned(), "", "HTTP/1.1 200"),
        ("GET / HTTP/1.1\r\nhost: ".to_owned(), "x", ""),
        (format!("POST /games HTTP/1.1\r\n{body}"), " ", "HTTP/1.1 400"),
        (format!("POST /line/webhook HTTP/1.1\r\n{body}"), " ", "HTTP/1.1 400"),
    ];
    let clients = clients.map(async |(start, drip, status)| {
        let (mut input, mut output) = TcpStream::connect(&address).await.unwrap().into_split();
        output.write_all(start.as_bytes()).await.unwrap();
        let mut answer = Vec::new();
        let dripping = async {
            // The last of these comes a second before the limit, and so does not cause a reset.
            for _ in 0..19 {
                tokio::time::sleep(Duration::from_secs(1)).await;
                output.write_all(drip.as_bytes()).await.ok();
            }
            tokio::time::sleep(Duration::from_secs(40)).await;
        };
        tokio::select! {
            _ = input.read_to_end(&mut answer) => assert!(answer.starts_with(status.as_bytes()), "{start}"),
            () = dripping => panic!("never closed: {start}"),
        }
    });
    futures_util::future::join_all(clients).await;
}
