//! Tournaments, from the announcement to the champion.

use serde_json::{Value, json};

use super::browser::Browser;
use super::club::{Club, one, passed_on, silence};
use super::people::links;
use super::ratings::leaders;
use super::stand_in::Seen;
use super::stand_in::discord::{HALL, ORGANISER};
use super::stand_in::line::GROUP;
use crate::chat::{Language, record_of};
use crate::domain::tournament::{Tournament, Verdict};
use crate::domain::{Platform, TournamentId};
use crate::rules::{Side, Variant};

const FOUR: [&str; 4] = ["สมชาย", "มาลี", "ต้น", "ก้อย"];

on_every_platform! {
    a_round_robin_on_real_boards_with_a_guest,
    a_drawn_knockout_match_goes_to_makpong,
    a_league_game_begins_when_both_are_ready,
    an_erased_player_leaves_the_table_whole,
    talk_about_tournaments_gets_no_answer,
    a_director_is_understood_and_changes_no_result_by_accident,
}

impl Club {
    /// The first of `names` announces it, and all enter.
    pub async fn holds(&self, options: &str, names: &[&str]) {
        one(self.says(names[0], &format!("จัดแข่ง {options}")).await, "เปิดรับสมัคร");
        for name in names {
            self.taps(name, "สมัคร").await;
        }
    }

    pub async fn tournament(&self) -> Tournament {
        self.host.store.read().await.unwrap().tournament(TournamentId(1)).await.unwrap().unwrap()
    }

    /// The current round's unfinished games, as White and Black.
    pub async fn pairs(&self) -> Vec<[String; 2]> {
        let tournament = self.tournament().await;
        let games = tournament.rounds.last().unwrap().unscored();
        games.map(|game| game.players.0.map(|id| tournament[id].person.name.clone())).collect()
    }

    /// Four plies are typed in the room, and then `ending`, each line by White or Black.
    async fn plays(&self, [white, black]: &[String; 2], ending: &[(Side, &str)]) -> Vec<Seen> {
        let opening = Side::BOTH.into_iter().cycle().zip(["e4", "d5", "Nd2", "Ne7"]);
        let mut last = Vec::new();
        for (side, text) in opening.chain(ending.iter().copied()) {
            last = self.says(if side == Side::White { white } else { black }, text).await;
        }
        last
    }
}

const BLACK_RESIGNS: &[(Side, &str)] = &[(Side::Black, "/ยอมแพ้"), (Side::Black, "/ยืนยัน")];
const DRAW: &[(Side, &str)] = &[(Side::White, "ขอเสมอ"), (Side::Black, "ขอเสมอ")];

#[track_caller]
fn among(news: &[Seen], words: &str) -> Seen {
    let found = news.iter().find(|seen| seen.text.contains(words));
    found.unwrap_or_else(|| panic!("no {words:?} in {news:#?}")).clone()
}

/// Sends a command from the page of a player's game, as its buttons do.
async fn on_page(club: &Club, browser: &Browser, page: &str, command: &str) {
    let state: Value =
        serde_json::from_str(&browser.reads(&format!("{page}/state")).await).unwrap();
    let turn = &state["table"]["turn"];
    browser.post(&format!("{page}/seen"), json!({"turn": turn})).await;
    browser.post(&format!("{page}/command"), json!({"command": command, "turn": turn})).await;
    club.settle().await;
}

#[tokio::test]
async fn a_swiss_by_taps_alone_on_line_makes_two_posts_a_round_and_no_push() {
    let club =
        Club::with(Platform::Line, async |_, setup| setup.line.as_mut().unwrap().push_budget = 0)
            .await;
    club.happens(GROUP, &[club.line.event(GROUP, None, "join")]).await;
    for label in ["เมนู", "รายการแข่ง", "จัดแข่ง", "เมนูผู้จัด", "ระบบสวิส"]
    {
        club.taps("ครู", label).await;
    }
    for name in FOUR {
        silence(club.taps(name, "สมัคร").await);
    }
    let before = club.line.visible(GROUP).len();
    let call = one(club.taps("ครู", "เริ่มแข่ง").await, "รอบ 1 จาก 2");
    assert_eq!((call.pings.len(), call.has_board), (4, true));

    let mut browsers = Vec::new();
    for name in FOUR {
        browsers.push(Browser::of_player(&club, name).await.0);
    }
    let event_page = &call.links.iter().find(|(label, _)| label == "ดูรายการบนเว็บ").unwrap().1;
    for _ in 0..2 {
        club.waits(90).await;
        for pair in club.pairs().await {
            let [white, black] =
                pair.map(|name| &browsers[FOUR.iter().position(|it| *it == name).unwrap()]);
            let html = white.reads(event_page).await;
            let page = &html.split_once("Main big\" href=\"").unwrap().1[..35];
            let players = [white, black, white, black, black, black];
            for (browser, command) in
                players.into_iter().zip(["e3e4", "d6d5", "b1d2", "g8e7", "resign", "confirm"])
            {
                on_page(&club, browser, page, command).await;
            }
        }
        // Whatever happens in the group next carries what has been waiting.
        club.happens(GROUP, &[club.line.event(GROUP, Some("ครู"), "memberJoined")]).await;
    }

    let posts = club.line.visible(GROUP).split_off(before);
    let headings: Vec<_> = posts.iter().map(|seen| seen.text.lines().next().unwrap()).collect();
    let expected =
        ["รอบ 1 จาก 2", "ผลการแข่ง · หลังรอบ 1", "รอบ 2 จาก 2", "ผลการแข่ง · หลังรอบ 2", "จบแล้ว"];
    assert_eq!(headings, expected.map(|heading| format!("รายการ 1 · {heading}")));
    assert_eq!((posts[4].pings.len(), club.line.world().units), (1, 0));
    assert!(club.last_file().await.starts_with(b"\x89PNG"));
    assert_eq!(leaders(&club).await.len(), 4);
}

#[tokio::test]
async fn a_no_shows_time_runs_only_once_the_round_has_reached_the_group() {
    let club =
        Club::with(Platform::Line, async |_, setup| setup.line.as_mut().unwrap().push_budget = 0)
            .await;
    club.holds("พบกันหมด 2 รอบ", &FOUR[..2]).await;
    club.says("สมชาย", "เริ่มแข่ง").await;
    club.waits(600).await;
    club.waits(3600).await;
    let verdicts =
        async || Vec::from_iter(club.tournament().await.games().map(|it| it.game.verdict()));
    let forfeit = Some(Verdict::Forfeit { winner: Some(Side::Black) });
    assert_eq!(verdicts().await, [forfeit, None]);

    among(&club.says("ต้น", "เงียบจัง").await, "รอบ 2 จาก 2");
    club.waits(590).await;
    assert_eq!(verdicts().await, [forfeit, None]);
    club.waits(10).await;
    assert_eq!(verdicts().await, [forfeit; 2]);
}

async fn a_round_robin_on_real_boards_with_a_guest(platform: Platform) {
    let club = Club::on(platform).await;
    club.holds("พบกันหมด กระดานจริง ถ้วยปีใหม่ 2570", &FOUR[..3]).await;
    among(&club.says("สมชาย", "เพิ่มแขก ลุงหมาย").await, "รับสมัคร ลุงหมาย");
    one(club.says("มาลี", "เริ่มแข่ง").await, "สำหรับผู้จัด");
    assert_eq!(one(club.says("สมชาย", "เริ่มแข่ง").await, "ถ้วยปีใหม่ 2570 · รอบ 1").pings.len(), 3);

    one(club.says("สมชาย", "บันทึกผล @สมชาย ชนะ @มาลี รายการ 1").await, "ไม่ได้พบกันในรอบปัจจุบัน");
    assert_eq!(one(club.taps("มาลี", "ผล: ฉันชนะ").await, "มาลี ชนะ ต้น").pings, ["ต้น"]);
    one(club.taps("มาลี", "ยืนยันผล").await, "ต้องให้คู่แข่ง");
    one(club.says("ต้น", "ยืนยันผล").await, "คะแนน มาลี: 1500 → 1662");
    let first_round =
        club.posts("nobody").into_iter().rfind(|it| it.seen.text.contains("รอบ 1 จาก 3")).unwrap();
    among(&club.says("สมชาย", "บันทึกผล ลุงหมาย เสมอ @สมชาย").await, "รอบ 2 จาก 3");
    one(club.taps_on("สมชาย", &first_round, "ผล: ฉันชนะ").await, "ของรอบก่อน");

    for _ in 0..4 {
        let [white, black] = &club.pairs().await[0];
        let (winner, loser) =
            if black == "ลุงหมาย" { (black, white) } else { (white, black) };
        club.says("สมชาย", &format!("บันทึกผล {winner} ชนะ {loser}")).await;
    }
    assert!(club.last().seen.text.contains("🏆 ชนะเลิศ: ลุงหมาย"), "{:?}", club.last().seen);

    one(club.says("ต้น", "แก้ผล @ต้น ชนะ @มาลี").await, "สำหรับผู้จัด");
    let before = leaders(&club).await;
    one(club.says("สมชาย", "แก้ผล @ต้น ชนะ @มาลี").await, "แก้ผลเป็น ต้น ชนะ มาลี");
    assert!(before.len() == 3 && before != leaders(&club).await);
    one(club.says("ต้น", "/สถิติ").await, "กระดานจริง · ชนะ มาลี");
}

async fn a_drawn_knockout_match_goes_to_makpong(platform: Platform) {
    let club = Club::on(platform).await;
    club.holds("แพ้คัดออก มาตรฐาน", &FOUR[..3]).await;
    among(&club.says("สมชาย", "เริ่มแข่ง").await, "เข้ารอบ: สมชาย");
    one(club.says("มาลี", "/ขอย้อน").await, "ย้อนหมากหรือพักไม่ได้");
    let call = among(&club.plays(&club.pairs().await[0], DRAW).await, "ตัดสินด้วยหมากป้อง");
    assert!(call.text.contains("@ต้น พบ @มาลี") && call.pings.len() == 2, "{call:?}");
    assert_eq!(club.table(2).await.unwrap().terms.rules, Variant::Makpong);
    among(&club.plays(&club.pairs().await[0], BLACK_RESIGNS).await, "รอบชิงชนะเลิศ");
    let last = club.pairs().await.remove(0);
    assert_eq!(last, ["ต้น", "สมชาย"]);
    assert_eq!(among(&club.plays(&last, BLACK_RESIGNS).await, "ชนะเลิศ:").pings, ["ต้น"]);
}

#[tokio::test]
async fn a_game_clock_waits_for_the_first_moves_and_then_decides_the_game() {
    let club = Club::on(Platform::Discord).await;
    club.holds("พบกันหมด 5+3 ถ้วยสายฟ้า", &FOUR[..2]).await;
    club.says("สมชาย", "เริ่มแข่ง").await;
    club.waits(400).await;
    club.plays(&club.pairs().await[0], &[]).await;
    club.waits(300).await;
    assert!(club.tournament().await.is_live());
    club.waits(10).await;
    assert!(club.last().seen.text.contains("ชนะเลิศ: @มาลี"), "{:?}", club.last().seen);

    let table = club.table(1).await.unwrap();
    let pgn = record_of(&table, table.play().unwrap(), Language::Thai).pgn();
    for tag in ["Event \"ถ้วยสายฟ้า\"", "Round \"1\"", "TimeControl \"300+3\"", "time forfeit"]
    {
        assert!(pgn.contains(tag), "{pgn}");
    }
}

async fn a_league_game_begins_when_both_are_ready(platform: Platform) {
    let club = Club::on(platform).await;
    club.holds("พบกันหมด ลีก รอบละ 5 วัน", &FOUR).await;
    one(club.says("สมชาย", "เริ่มแข่ง").await, "กด พร้อมแข่ง ทั้งสองคน");
    assert_eq!(one(club.taps("ก้อย", "พร้อมแข่ง").await, "ก้อย พร้อมแข่งแล้ว").pings, ["สมชาย"]);
    assert!(club.table(1).await.is_none());
    club.says("สมชาย", "พร้อมแข่ง").await;
    club.plays(&club.pairs().await[0], BLACK_RESIGNS).await;
    club.says("ต้น", "พร้อมแข่ง").await;

    club.waits(4 * 86_400).await;
    club.says("ครู", "สวัสดี").await;
    assert_eq!(among(&[club.last().seen], "ใกล้หมดเวลา").pings, ["มาลี", "ต้น"]);
    club.waits(86_400).await;
    among(&club.says("ครู", "/ผลประกบคู่ รอบ 1").await, "มาลี พบ ต้น · 0–1 บาย");
}

async fn an_erased_player_leaves_the_table_whole(platform: Platform) {
    let club = Club::on(platform).await;
    club.holds("พบกันหมด กระดานจริง", &["มาลี", "สมชาย", "ต้น", "ก้อย"]).await;
    club.says("มาลี", "เริ่มแข่ง").await;
    for board in [1, 2] {
        club.says("มาลี", &format!("บันทึกผล กระดาน {board} 1-0")).await;
    }
    club.taps("สมชาย", "ผล: ฉันเสมอ").await;
    for text in ["/ตารางไขว้", "/ไฟล์ผลแข่ง", "/ลบข้อมูล", "/ลบข้อมูล ยืนยัน"]
    {
        club.says("มาลี", text).await;
    }
    assert_eq!(club.host.store.dump().await.lines().find(|row| row.contains("มาลี")), None);
    let table = one(club.says("ต้น", "/ตารางไขว้").await, ") — · ").text;
    assert!(table.contains(") ก้อย · ") && table.lines().count() == 5, "{table}");
    one(club.says("ต้น", "/ผลประกบคู่ 1").await, "— พบ ก้อย · 1–0");
}

async fn a_director_is_understood_and_changes_no_result_by_accident(platform: Platform) {
    let club = Club::on(platform).await;
    let says = async |text: &str, answer: &str| among(&club.says("ครู", text).await, answer);
    says("จัดแข่ง ถ้วยปีใหม่", "รายการ 1 ถ้วยปีใหม่ ·").await;
    club.says("ครู", "จัดแข่ง สวิส กระดานจริง กติกาสากล ชื่อ ถ้วยปีใหม่ ครับ").await;
    assert_eq!(club.tournament().await.regulations.rules, Variant::Standard);
    says("จัดแข่ง 10+5 ถ้วยเล็ก", "รายการ 2 ถ้วยเล็ก").await;
    says("ยกเลิกรายการ 2", "จะยุติรายการนี้").await;
    club.taps("ครู", "ยืนยันยุติรายการ").await;

    says("เพิ่มแขก สาย, สมชาย ใจดี, ตามี, ยายมา", "ตอนนี้มี 4 คน").await;
    says("ห้ามพบกัน สาย กับ ตามี", "จะไม่ถูกจับคู่กัน").await;
    club.says("ครู", "จัดแข่ง สวิส 1 รอบ").await;
    says("เริ่มแข่งได้เลยครับ", "รอบ 1 จาก 1").await;
    says("บันทึกผล กระดาน 9 1-0", "ไม่มีกระดานนั้น").await;
    says("บันทึกผล กระดาน 1 2-0", "ผลเป็นอย่างไร").await;
    says("บันทึกผล สมชายชนะตามี", "สมชาย ใจดี ชนะ ตามี").await;
    says("บันทึกผล ตามี ชนะ สมชาย", "เกมนี้มีผลแล้ว").await;
    says("บันทึกผล สาย เสมอ ยายมา", "ชนะเลิศ: สมชาย ใจดี").await;
    says("แก้ผล ตามี ชนะ สมชาย", "ชนะเลิศ: ตามี").await;
    says("/ตารางไขว้", "รายการ 1").await;
}

async fn talk_about_tournaments_gets_no_answer(platform: Platform) {
    let club = Club::on(platform).await;
    for text in [
        "สมัคร",
        "เริ่มแข่ง",
        "ถอนตัว",
        "ยืนยันผล",
        "จัดแข่งเมื่อไหร่ดี",
        "จัดแข่ง สวิส กันไหม",
        "จัดแข่ง เสาร์ 19:00 ใครว่างบ้าง",
        "จัดแข่ง สนุกมาก",
        "บันทึกผล ใครชนะบ้าง",
        "บันทึกผลยังไง",
    ] {
        silence(club.says("ต้น", text).await);
    }
    club.holds("", &FOUR[..2]).await;
    for text in ["สมัครงานที่ไหน", "ขอบาย", "ถอนตัว", "เริ่มแข่งกี่โมง", "เพิ่มแขกได้ไหม"]
    {
        silence(club.says("ต้น", text).await);
    }
    among(&club.says("ต้น", "ขอสมัครด้วยครับ").await, "รับสมัคร ต้น");
}

#[tokio::test]
async fn joined_clubs_play_in_one_event_and_no_other_club_sees_it() {
    let club = Club::on(Platform::Discord).await;
    let code = passed_on(&one(club.says(ORGANISER, "/รวมชมรม").await, ""));
    club.appoints(GROUP).await;
    club.says_on_line(GROUP, ORGANISER, &code).await;
    let options = json!({"format": "knockout", "pace": "5min", "name": "ถ้วย <@1> สองชมรม"});
    club.slash(HALL, "สมชาย", "tournament new", options).await;
    one(club.says_on_line(GROUP, "ก้อย", "สวัสดี").await, "ถ้วย <@1> สองชมรม");
    one(
        club.says_on_line(super::stand_in::line::ROOM, "ก้อย", "/สมัคร รายการ 1").await,
        "ไม่พบรายการ",
    );

    club.slash(HALL, "สมชาย", "tournament enter", json!({})).await;
    links(&club, "สมชาย", "Chai").await;
    one(club.says_on_line(GROUP, "Chai", "สมัคร").await, "มีชื่อในรายการนี้อยู่แล้ว");
    club.says_on_line(GROUP, "ก้อย", "สมัคร").await;
    assert_eq!(one(club.says_on_line(GROUP, "Chai", "เริ่มแข่ง").await, "รอบชิง").pings, ["ก้อย"]);
    for (white, black) in [("e4", "d5"), ("Nd2", "Ne7")] {
        assert!(one(club.says("สมชาย", white).await, "สมชาย เดิน").has_board);
        silence(club.says_on_line(GROUP, "ก้อย", black).await);
    }
    club.slash(HALL, "สมชาย", "tournament withdraw", json!({})).await;
    among(&club.taps("สมชาย", "ยืนยันถอนตัว").await, "ชนะเลิศ: ก้อย");
    assert!(club.line.visible(GROUP).pop().unwrap().text.contains("ชนะเลิศ: @ก้อย"));
    assert_eq!(leaders(&club).await, ["ก้อย 1662", "สมชาย 1338"]);
}

#[tokio::test]
async fn with_locked_settings_only_an_organiser_announces_one_and_organisers_direct_any() {
    let club = Club::on(Platform::Discord).await;
    club.holds("", &FOUR[..2]).await;
    club.says(ORGANISER, "/ล็อกตั้งค่า").await;
    one(club.says("ต้น", "จัดแข่ง").await, "เฉพาะผู้ดูแล");
    one(club.says("สมชาย", "สมัคร @ต้น").await, "สมัครแทนสมาชิกได้เฉพาะผู้ดูแล");
    among(&club.says(ORGANISER, "สมัคร @ต้น").await, "3 คน");
    club.says(ORGANISER, "เริ่มแข่ง").await;
    club.slash(
        HALL,
        ORGANISER,
        "tournament result",
        json!({"board": 1, "result": "won by forfeit"}),
    )
    .await;
    assert!(!club.table(1).await.unwrap().is_live() && club.table(2).await.unwrap().is_live());
    among(&club.says(ORGANISER, "/ยุติรายการ ยืนยัน").await, "ชนะเลิศ");
    assert!(!club.table(2).await.unwrap().is_live());
}

#[tokio::test]
async fn its_files_and_its_page_keep_names_as_text() {
    let club = Club::on(Platform::Line).await;
    club.holds("สวิส 2 รอบ กระดานจริง <b>ถ้วย</b>", &FOUR[..1]).await;
    club.says("สมชาย", "/เพิ่มแขก =1+1, \"a\";<i>, 007").await;
    club.says("สมชาย", "เริ่มแข่ง").await;
    club.says("สมชาย", "บันทึกผล 1 เสมอ").await;
    let files = one(club.says("สมชาย", "/ไฟล์ผลแข่ง").await, ".trf").text;
    let address = files.lines().find(|line| line.ends_with(".csv")).unwrap();
    let csv = club.line.fetch(address).await.bytes().await.unwrap();
    let csv = std::str::from_utf8(&csv).unwrap();
    assert!(
        csv.starts_with('\u{feff}') && csv.contains(",'=1+1,") && csv.contains(",'007,"),
        "{csv}"
    );

    let page = format!("/e/{}", club.tournament().await.key);
    let html = Browser::of(&club).reads(&page).await;
    assert!(html.contains("ถ้วย") && !html.contains("<b>ถ้วย") && !html.contains("<i>"));
    let trf = Browser::of(&club).reads(&format!("{page}/tournament.trf")).await;
    let read = crate::domain::tournament::trf::read(&trf).unwrap().crosstable;
    assert_eq!(read, club.tournament().await.crosstable(1));
}
