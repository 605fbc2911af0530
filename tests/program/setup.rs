//! `makruk setup`, in a pseudo-terminal.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use crate::Folder;
use crate::pseudo_terminal::{CTRL_C, CTRL_D, Terminal, scan};
use crate::serve::Server;
use crate::stand_in::discord::{self, Discord, HALL};
use crate::stand_in::line::{self, GROUP, Line};
use crate::stand_in::{eventually, real_time};

/// Nothing answers there, so only LINE's stand-in can reach the bot through it.
const ADDRESS: &str = "https://127.0.0.1:1";
const WEBHOOK: &str = "https://127.0.0.1:1/line/webhook";

/// An address that nothing else takes before the bot does.
fn free_address() -> String {
    let host =
        if cfg!(target_os = "linux") { crate::own_loopback() } else { "127.0.0.1".to_owned() };
    TcpListener::bind((host, 0)).unwrap().local_addr().unwrap().to_string()
}

fn setup(folder: &Folder, listen: &str, line: &Line) -> Command {
    line.world().bot = format!("http://{listen}");
    let mut command = folder.command(&["setup"]);
    command.env("LISTEN", listen).env("LINE_API_URL", &line.world().url);
    command
}

fn open_tunnel(line: &Line) {
    let mut world = line.world();
    let origin = world.bot.clone();
    world.tunnels.insert(WEBHOOK.to_owned(), origin);
}

fn saved(folder: &Folder) -> String {
    let file = folder.0.path().join(".env");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    fs::read_to_string(file).unwrap()
}

#[tokio::test]
async fn from_an_empty_folder_to_a_first_move_on_both_platforms() {
    const CHOOSE: &str = "เพื่อเลือกข้อ";
    const PASTE: &str = "(จะเห็นเป็น *): ";
    const GO_ON: &str = "เสร็จแล้วกด Enter";
    let (folder, discord, line) =
        (Folder::new(), Discord::start(real_time()).await, Line::start(real_time()).await);
    discord.world().message_content = false;
    let mut command = setup(&folder, &free_address(), &line);
    command.env("DISCORD_API_URL", discord.url());

    let mut first = Terminal::open(&command);
    first.answers(CHOOSE, "").await;
    first.answers(CHOOSE, "5").await;
    // The key for 3, with the Thai layout on.
    assert!(first.answers(CHOOSE, "-").await.contains("ตัวเลข 1 ถึง 4"));
    first.reads("https://discord.com/developers/applications").await;
    first.pastes(PASTE, "wrong-s3cret\r").await;
    first.reads("Discord ไม่รับโทเคนนี้").await;
    assert!(!folder.0.path().join(".env").exists());
    first.pastes(PASTE, &format!(" Bot {}\r", discord::TOKEN)).await;
    assert!(first.answers(CHOOSE, "1").await.contains("บอทชื่อ หมากรุกชมรม"));
    let invitation = first.answers(GO_ON, "").await;
    let link = scan(&invitation);
    assert!(link.starts_with("https://discord.com/oauth2/authorize?client_id=1000&"));
    assert!(invitation.contains(&link) && discord.world().message_content);
    first.answers("ที่อยู่ HTTPS ของบอท:", ADDRESS).await;
    first.pastes(PASTE, &format!("half-s3cret{CTRL_C}")).await;
    assert!(!first.exit().await.success() && first.is_echoing());
    assert_eq!(saved(&folder), format!("DISCORD_TOKEN={}\nPUBLIC_URL={ADDRESS}\n", discord::TOKEN));

    let mut second = Terminal::open(&command);
    second.answers(CHOOSE, "").await;
    second.answers(CHOOSE, "3").await;
    assert!(second.answers(CHOOSE, "").await.contains("ใช้บอทตัวนี้ต่อไหม"));
    second.answers(GO_ON, "").await;
    for address in ["http://club.example", "1", "127.0.0.1:2"] {
        second.answers(&format!("เพื่อใช้ {ADDRESS}:"), address).await;
    }
    second.pastes(PASTE, &format!("{}\r", line::SECRET)).await;
    second.reads("LINE ไม่รับโทเคนนี้").await;
    second.pastes(PASTE, &format!("{}\r", line::TOKEN)).await;
    second.reads("Basic settings").await;
    second.pastes(PASTE, "wrong-s3cret\r").await;
    second.reads("ไม่ใช่ Channel secret").await;
    open_tunnel(&line);
    second.pastes(PASTE, &format!("{}\r", line::SECRET)).await;
    assert!(second.answers(CHOOSE, "").await.contains("LINE ติดต่อไม่ได้ครับ (COULD_NOT_CONNECT"));
    assert_eq!(line.world().endpoint, None);
    assert!(saved(&folder).contains(&format!("PUBLIC_URL={ADDRESS}\n")));
    second.answers("เพื่อใช้ https://127.0.0.1:2:", WEBHOOK).await;
    let switches = second.answers(GO_ON, "").await;
    assert!(switches.contains("LINE ติดต่อที่อยู่นี้ได้") && switches.contains("Webhook redelivery"));
    assert_eq!(line.world().endpoint.as_deref(), Some(WEBHOOK));
    assert_eq!(line.world().rich_menus.default, Some(0));
    assert_eq!(scan(&second.answers(GO_ON, "").await), "https://line.me/R/ti/p/%40123abcde");
    second.answers(CHOOSE, "").await;

    let report = second.reads("บอททำงานอยู่ครับ").await;
    let faults: Vec<_> = report.lines().filter(|row| row.starts_with("ต้องแก้")).collect();
    assert!(matches!(faults[..], [only] if only.contains("เครื่องนี้เปิด PUBLIC_URL ไม่ได้")), "{report}");
    assert!(report.contains(&format!("LINE ติดต่อ {WEBHOOK} ได้")) && report.contains("ครบทั้ง 1"));
    let appointment = report.lines().map(str::trim).find(|row| row.starts_with('/')).unwrap();
    for text in [appointment, "ท้าบอท 1 ขาว", "จ4"] {
        let shown = line.visible(GROUP).len();
        line.deliver(&[line.text(GROUP, "สมชาย", text)]).await;
        eventually(text, async || line.visible(GROUP).get(shown).map(drop)).await;
    }
    assert!(line.visible(GROUP)[0].text.contains("คุณเป็นผู้ดูแล"));
    eventually("the commands", async || discord.world().commands.as_array().map(drop)).await;
    discord.slash(HALL, "มาลี", "computer", json!({"level": 1, "side": "white"})).await;
    discord.slash(HALL, "มาลี", "move", json!({"move": "ง4"})).await;
    second.types(CTRL_C);
    second.exit().await;

    let first_moves: Vec<_> = folder.games().iter().map(|game| game["moves"][0].clone()).collect();
    assert_eq!(first_moves, ["e3e4", "d3d4"]);
    let (token, secret) = (line::TOKEN, line::SECRET);
    let of_line = format!(
        "PUBLIC_URL={ADDRESS}\nLINE_CHANNEL_ACCESS_TOKEN={token}\nLINE_CHANNEL_SECRET={secret}\n"
    );
    assert_eq!(saved(&folder), format!("DISCORD_TOKEN={}\n{of_line}", discord::TOKEN));
    assert!(!(first.screen() + &second.screen()).contains("s3cret"));
    assert_eq!(line.world().rich_menus.all.len(), 1);
    assert_eq!([&discord.world().violations[..], &line.world().violations].concat(), [""; 0]);
}

#[tokio::test]
async fn what_an_account_already_has_is_shown_and_replaced_only_when_asked() {
    const CHOOSE: &str = "press Enter for";
    const THEIRS: &str = "https://shop.example/hook";
    let (folder, line) = (Folder::new(), Line::start(real_time()).await);
    let command = setup(&folder, &free_address(), &line);
    open_tunnel(&line);
    line.world().endpoint = Some(THEIRS.to_owned());
    line.world().rich_menus.all.push((json!({"name": "โปรโมชัน"}), vec![0]));
    line.world().rich_menus.default = Some(0);
    let written = format!(
        "# ของชมรม\r\nMOVE_SECONDS=60\r\nPUBLIC_URL={ADDRESS}\r\nLINE_CHANNEL_SECRET={}\r\n\
         LINE_CHANNEL_ACCESS_TOKEN={} # issued in May\r\n",
        line::SECRET,
        line::TOKEN
    );
    fs::write(folder.0.path().join(".env"), &written).unwrap();

    for replace in ["", "yes"] {
        line.fail_next("GET /info", 500, "oops");
        let mut terminal = Terminal::open(&command);
        terminal.answers("เพื่อเลือกข้อ", "2").await;
        assert!(terminal.answers(CHOOSE, "").await.contains("speak to players"));
        terminal.answers(CHOOSE, "line").await;
        terminal.answers("or Enter for", "").await;
        assert!(terminal.answers(CHOOSE, "y").await.contains("Try again?"));
        assert!(terminal.answers(CHOOSE, "").await.contains("Keep that bot?"));
        assert!(terminal.answers(CHOOSE, replace).await.contains(THEIRS));
        assert!(terminal.answers(CHOOSE, replace).await.contains("rich menu named โปรโมชัน"));
        terminal.answers("when that is done", "").await;
        terminal.answers("when that is done", "").await;
        terminal.answers(CHOOSE, "no").await;
        let report =
            terminal.reads(&format!("start the bot with `{}`", env!("CARGO_BIN_EXE_makruk"))).await;
        assert_eq!(terminal.exit().await.code(), Some(1));

        let (world, is_kept) = (line.world(), replace.is_empty());
        assert_eq!(
            report.contains(&format!("FAIL  LINE webhook: LINE sends to {THEIRS}")),
            is_kept
        );
        assert_eq!(world.endpoint.as_deref(), Some(if is_kept { THEIRS } else { WEBHOOK }));
        assert_eq!(world.rich_menus.default, Some(usize::from(!is_kept)));
        assert_eq!(world.rich_menus.all[0].0["name"], "โปรโมชัน");
        assert_eq!(saved(&folder), written);
    }
}

#[tokio::test]
async fn a_port_that_is_taken_is_changed_unless_the_bot_itself_has_it() {
    const CHOOSE: &str = "เพื่อเลือกข้อ";
    let (folder, line) = (Folder::new(), Line::start(real_time()).await);
    let taken = line.world().url.replace("http://", "");
    fs::write(folder.0.path().join(".env"), format!("LISTEN={taken}\n")).unwrap();
    let command = |name: &str| {
        let mut command = folder.command(&[name]);
        command.env_remove("LISTEN");
        command
    };
    let mut terminal = Terminal::open(&command("setup"));
    terminal.answers(CHOOSE, "").await;
    assert!(terminal.answers(CHOOSE, "").await.contains("มีโปรแกรมอื่นใช้พอร์ต"));
    terminal.reads(CHOOSE).await;
    terminal.types(CTRL_D);
    terminal.reads("หยุดแล้วครับ").await;
    assert!(saved(&folder).starts_with("LISTEN=127.0.0.1:") && !saved(&folder).contains(&taken));

    fs::write(folder.0.path().join(".env"), format!("LISTEN={}\n", free_address())).unwrap();
    let server = Server::start(command("serve"));
    let page = server.origin().await;
    let mut terminal = Terminal::open(&command("setup"));
    terminal.answers(CHOOSE, "").await;
    terminal.answers(CHOOSE, "4").await;
    assert!(terminal.reads("บอทเปิดอยู่ก่อนแล้ว").await.contains(&format!("{page} จากเครื่องนี้เท่านั้น")));
    assert!(terminal.exit().await.success());

    let elsewhere = Folder::new();
    let mut terminal =
        Terminal::open(elsewhere.command(&["setup"]).env("LISTEN", &page["http://".len()..]));
    terminal.answers(CHOOSE, "").await;
    assert!(terminal.answers(CHOOSE, "2").await.contains("มีบอทอีกตัวเปิดอยู่จากโฟลเดอร์อื่น"));
    assert_eq!(terminal.exit().await.code(), Some(1));
}

#[tokio::test]
async fn a_wrong_setting_is_named_before_any_question() {
    let folder = Folder::new();
    fs::write(folder.0.path().join(".env"), "MOVE_SECONDS=2 minutes\n").unwrap();
    let mut terminal = Terminal::open(&folder.command(&["setup"]));
    assert!(
        terminal.reads("MOVE_SECONDS is wrong").await.starts_with("makruk: correct this in .env")
    );
}

#[test]
fn it_does_not_wait_on_a_pipe() {
    Folder::new().run(&["setup"], "1\n").fails_with("run it in a terminal");
}
