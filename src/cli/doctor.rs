//! `doctor`: checks the set-up, and says how to fix what is wrong.

use std::net::SocketAddr;
use std::process::ExitCode;
use std::time::Duration;

use super::backups::today;
use super::serve::reachable;
use super::settings::Options;
use crate::chat::{Language, Text};
use crate::domain::Platform;
use crate::host::{Finding, TimeSource, Verdict, Wording, wording};
use crate::platforms::discord;
use crate::platforms::line::Line;
use crate::store::{BackupFolder, Database, Store};
use crate::tools::open_tablebases;

const DATABASE: Text = Text { thai: "ฐานข้อมูล", english: "Database" };
const BACKUPS: Text = Text { thai: "ไฟล์สำรอง", english: "Backups" };
const HOST: Text = Text { thai: "บอท", english: "Host" };
const TABLEBASES: Text =
    Text { thai: "ตารางปลายกระดาน", english: "Endgame tables" };
const DISCORD: Text = Text { thai: "Discord", english: "Discord" };
const CHANNELS: Text = Text { thai: "ช่องใน Discord", english: "Discord channels" };
const LINE: Text = Text { thai: "LINE", english: "LINE" };

pub async fn doctor(options: &Options, language: Language) -> anyhow::Result<ExitCode> {
    let findings = diagnose(options).await?;
    print(&findings, language);
    Ok(if findings.iter().any(Finding::is_fault) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

pub async fn diagnose(options: &Options) -> anyhow::Result<Vec<Finding>> {
    let (database, defaults) = (options.database()?, options.room_defaults()?);
    let (discord, line) = (options.discord()?, options.line()?);
    options.check()?;

    let (finding, store) = check_database(&database).await;
    let mut findings = vec![finding];
    findings.extend(options.backup_folder()?.as_ref().map(check_backups));
    findings.push(check_host(reachable(options.listen()?)).await);
    findings.extend(check_tablebases(options));
    match discord {
        Some(config) => {
            findings.extend(discord::Api::new(config, TimeSource::system()).diagnose().await);
            if let Some(store) = &store {
                findings.extend(check_channels(store).await?);
            }
        }
        None => findings.push(Finding::fine(
            DISCORD,
            wording!("ไม่ได้ใช้", "off, since DISCORD_TOKEN is not set"),
        )),
    }
    match line {
        Some(config) => {
            let ledger = match &store {
                Some(store) => store.clone(),
                None => {
                    "sqlite::memory:"
                        .parse::<Database>()
                        .map_err(anyhow::Error::msg)?
                        .open()
                        .await?
                }
            };
            findings.extend(
                Line::new(config, ledger, TimeSource::system())
                    .diagnose(defaults, store.is_some())
                    .await?,
            );
        }
        None => findings.push(Finding::fine(
            LINE,
            wording!("ไม่ได้ใช้", "off, since its secret and token are not set"),
        )),
    }
    Ok(findings)
}

pub fn print(findings: &[Finding], language: Language) {
    for Finding { subject, fact, verdict } in findings {
        let (mark, fix) = match verdict {
            Verdict::Fine => (Text { thai: "ผ่าน  ", english: "ok   " }, None),
            Verdict::Advice(fix) => (Text { thai: "ควรดู ", english: "note " }, Some(fix)),
            Verdict::Fault(fix) => (Text { thai: "ต้องแก้", english: "FAIL " }, Some(fix)),
        };
        println!("{} {}: {}", language.say(mark), language.say(*subject), language.say(fact));
        if let Some(fix) = fix {
            println!("      {}", language.say(fix));
        }
    }
}

/// It is neither made nor migrated here.
async fn check_database(database: &Database) -> (Finding, Option<Store>) {
    let name = database.name();
    let check_health = async {
        database.ensure_no_rescued_copy()?;
        if database.exists() && database.is_up_to_date().await? {
            let store = database.open().await?;
            store.check_health().await?;
            let row_counts = store.read().await?.row_counts().await?;
            let (tables, waiting) = (row_counts.live_tables, row_counts.outbox_rows);
            let fact = wording!(
                "{name} มีโต๊ะที่เล่นอยู่ {tables} โต๊ะ และข้อความรอส่ง {waiting} ข้อความ",
                "{name}; live tables: {tables}, messages waiting: {waiting}",
            );
            return Ok((Finding::fine(DATABASE, fact), Some(store)));
        }
        database.could_be_set_up().await?;
        let fact =
            wording!("{name} ยังไม่ได้เตรียมสำหรับรุ่นนี้", "{name} is not yet set up for this version",);
        let fix = wording!(
            "makruk serve จะสร้างหรือปรับให้เองครับ ถ้าเป็น PostgreSQL ที่มีเกมอยู่แล้ว ให้สั่ง makruk backup ก่อน",
            "`makruk serve` makes or migrates it. If it is PostgreSQL and has games, take a `makruk backup` first.",
        );
        anyhow::Ok((Finding::advice(DATABASE, fact, fix), None))
    };
    check_health.await.unwrap_or_else(|error| {
        let fix = if database.is_postgres() {
            wording!(
                "ตรวจว่าเซิร์ฟเวอร์เปิดอยู่ DATABASE_URL ถูกต้อง และผู้ใช้นั้นเป็นเจ้าของฐานข้อมูลครับ",
                "Check that the server is running, that DATABASE_URL is right, and that its user owns the database.",
            )
        } else {
            wording!(
                "ตรวจว่าเขียนไฟล์ที่นั่นได้และดิสก์ยังไม่เต็มครับ ถ้าไฟล์เสีย ให้ย้ายออกไปพร้อมไฟล์ -wal และ -shm แล้วกู้ไฟล์สำรองด้วย makruk restore",
                "Check that this user may write there, and that the disk has room. If the file is damaged, move it aside with its -wal and -shm files, and `makruk restore` a backup.",
            )
        };
        (Finding::fault(DATABASE, Wording::quoting(error), fix), None)
    })
}

fn check_backups(folder: &BackupFolder) -> Finding {
    let (path, kept) = (folder.path.display(), folder.kept);
    if let Err(error) = folder.check_writable() {
        let fix = wording!(
            "ตั้ง BACKUP_DIR เป็นโฟลเดอร์ที่เขียนไฟล์ได้ครับ",
            "Set BACKUP_DIR to a folder that this user may write in.",
        );
        return Finding::fault(BACKUPS, Wording::quoting(error), fix);
    }
    let Some(&(day, _)) = folder.newest_first().first() else {
        let fact = wording!(
            "จะสำรองวันละครั้งไว้ใน {path} และเก็บ {kept} ชุดล่าสุด",
            "none yet; the bot makes one a day in {path}, and keeps {kept}",
        );
        return Finding::fine(BACKUPS, fact);
    };
    let fact = wording!("ชุดล่าสุดวันที่ {day} อยู่ใน {path}", "the newest is of {day}, in {path}");
    if (today(&TimeSource::system()) - day).get_days() <= 1 {
        return Finding::fine(BACKUPS, fact);
    }
    let fix = wording!(
        "บอทสำรองเฉพาะตอนที่เปิดอยู่ครับ ถ้าเปิดอยู่ตลอด ให้ดูสาเหตุในหน้าต่างของบอท",
        "The bot makes them only while it runs. If it has been running, its log says why it could not.",
    );
    Finding::advice(BACKUPS, fact, fix)
}

fn check_tablebases(options: &Options) -> Vec<Finding> {
    let folder = options.tablebase_folder();
    let (tablebases, refused) = open_tablebases(&folder);
    if !refused.is_empty() {
        let fix =
            || wording!("ระหว่างนี้บอทเล่นได้โดยไม่ใช้ตารางนี้ครับ", "Until then the bot plays without it.");
        let fault = |error| Finding::fault(TABLEBASES, Wording::quoting(error), fix());
        return refused.iter().map(fault).collect();
    }
    let stored: Vec<_> = tablebases.stored_materials().map(ToString::to_string).collect();
    let (stored, folder) = (stored.join(", "), folder.display());
    let fact = if stored.is_empty() {
        wording!(
            "พร้อมใช้กับรูปที่เหลือหมากไม่เกินสี่ตัว",
            "up to four men. The folder {folder} has none of five, which `makruk tablebase build` makes",
        )
    } else {
        wording!("พร้อมใช้กับรูปที่เหลือหมากไม่เกินสี่ตัว และรูป {stored}", "up to four men, and {stored}")
    };
    vec![Finding::fine(TABLEBASES, fact)]
}

/// What answers at the bot's address.
pub enum Health {
    Up,
    /// With the bot's own words for what is down.
    Down(String),
    OtherProgram,
    NoAnswer,
}

impl Health {
    pub async fn at(address: SocketAddr) -> Self {
        let ask = async {
            let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(5));
            client.build()?.get(format!("http://{address}/healthz")).send().await?.text().await
        };
        match ask.await.as_deref().map(str::trim) {
            Ok("ok") => Self::Up,
            Ok(down) if down.starts_with("down: ") => Self::Down(down.to_owned()),
            Ok(_) => Self::OtherProgram,
            Err(_) => Self::NoAnswer,
        }
    }
}

async fn check_host(address: SocketAddr) -> Finding {
    match Health::at(address).await {
        Health::Up => Finding::fine(HOST, wording!("ทำงานอยู่ที่ {address}", "running at {address}")),
        Health::Down(down) => Finding::fault(
            HOST,
            Wording::quoting(down),
            wording!("ดูสาเหตุได้ในหน้าต่างที่เปิดบอทไว้ครับ", "Its log says why."),
        ),
        Health::OtherProgram => Finding::fault(
            HOST,
            wording!("มีโปรแกรมอื่นใช้ {address} อยู่", "another program has {address}"),
            wording!("ตั้ง LISTEN เป็นพอร์ตอื่นครับ", "Give LISTEN another port."),
        ),
        Health::NoAnswer => Finding::advice(
            HOST,
            wording!("ไม่ได้ทำงานอยู่ที่ {address}", "not running at {address}"),
            wording!("เปิดบอทด้วย makruk serve ครับ", "Start `makruk serve`."),
        ),
    }
}

async fn check_channels(store: &Store) -> anyhow::Result<Option<Finding>> {
    let rooms = store.read().await?.parked_rooms(Platform::Discord).await?;
    let ids = rooms.into_iter().map(|room| room.id).collect::<Vec<_>>().join(", ");
    Ok((!ids.is_empty()).then(|| {
        Finding::advice(
            CHANNELS,
            wording!("บอทส่งข้อความในช่อง {ids} ไม่ได้", "the bot could not post in {ids}"),
            wording!(
                "ให้สิทธิ์ View Channel, Send Messages และ Attach Files ในช่องนั้น แล้วใช้คำสั่ง /กระดาน ครับ",
                "Give the bot View Channel, Send Messages and Attach Files there, then use /board.",
            ),
        )
    }))
}
