//! What must hold on every platform.

use super::club::{Club, one, silence};
use super::stand_in::line::GROUP;
use crate::domain::Platform;
use crate::domain::table::Outcome;
use crate::notation::{read_uci, thai};
use crate::rules::tests::cases;
use crate::rules::{Side, Variant};

on_every_platform! {
    black_keeps_the_board_turned,
    the_same_person_gives_the_odds_in_a_rematch,
    an_open_challenge_does_not_hide_the_last_game,
    a_game_typed_in_thai_runs_to_mate,
    a_game_needs_no_typing,
    the_assistant_moves_after_forty_seconds,
    a_move_that_loses_the_race_is_refused,
    an_absent_player_loses_by_a_claim,
    a_deserted_game_pauses_with_one_message,
    ordinary_chat_and_spectators_get_no_answer,
    old_buttons_and_spectators_taps_change_nothing,
    a_restart_keeps_the_game_and_gives_a_whole_turn,
    a_slow_turn_gets_back_only_the_outage,
    a_wrong_clock_changes_neither_what_is_too_late_nor_the_deadline_shown,
    a_paused_game_outlives_a_week_with_the_host_off,
    a_challenge_is_made_once_and_taken_once,
    offers_need_both_players,
    a_person_at_two_tables_is_asked_which,
    the_computer_replies_on_the_same_board,
    the_count_is_explained_once,
    a_room_can_speak_english,
    refusals_teach_and_offer_moves,
    a_pasted_record_is_stepped_through,
    a_bad_record_is_explained_and_its_good_games_are_shown,
    a_game_starts_from_a_shown_position,
    the_bots_own_score_sheet_opens,
    a_room_keeps_its_look,
    a_hint_is_only_for_games_against_the_computer,
    a_finished_game_is_reviewed,
    an_opening_cannot_be_pasted_for_advice,
}

/// The shortest whole game of the reference cases, which Black wins under the standard rules.
pub fn game_to_mate() -> Vec<(&'static str, String)> {
    let games = cases(include_str!("../cases/endings.jsonl"));
    let game = games.iter().find(|game| game["ending"]["ply"] == 50).unwrap();
    let moves = game["moves"].as_str().unwrap().split(' ').map(str::to_owned);
    ["สมชาย", "มาลี"].into_iter().cycle().zip(moves).collect()
}

async fn a_game_typed_in_thai_runs_to_mate(platform: Platform) {
    let club = Club::playing(platform, "มาตรฐาน").await;
    let mut last = None;
    for (name, uci) in game_to_mate() {
        let position = *club.play().await.game.position();
        let typed = thai(&position, read_uci(&position, &uci).unwrap());
        let board = one(club.says(name, &typed).await, &format!("{name} เดิน {typed}"));
        assert!(board.has_board);
        last = Some(board);
    }
    let end = last.unwrap();
    assert!(end.text.contains("มาลี (ฝ่ายดำ) ชนะ: รุกจน") && !end.text.contains("ผู้ช่วย"), "{end:?}");
    assert!(club.says("มาลี", "บันทึก").await[0].text.contains("1. "));
    assert!(club.last_file().await.starts_with(b"GIF89a"));
}

async fn a_game_needs_no_typing(platform: Platform) {
    let club = Club::on(platform).await;
    club.says("ก้อย", "หมากรุก").await;
    club.taps("สมชาย", "หาคู่เล่น").await;
    club.taps("สมชาย", "ใช้กติกามาตรฐาน").await;
    club.taps("มาลี", "รับคำท้า").await;
    let seats = club.play().await.seats.0.map(|seat| seat.player.person().unwrap().name.clone());
    for ((_, uci), name) in game_to_mate().into_iter().zip(seats.iter().cycle()) {
        assert!(club.taps_move(name, &uci).await.last().unwrap().has_board);
    }
    assert_eq!(club.play().await.outcome.unwrap().winner(), Some(Side::Black));

    let result = club.last();
    club.taps_on(&seats[0], &result, "ขอเล่นอีก").await;
    club.taps_on(&seats[1], &result, "ขอเล่นอีก").await;
    one(club.taps_on(&seats[1], &result, "ขอเล่นอีก").await, "เกมเริ่มไปแล้ว");
    let rematch = club.table(2).await.unwrap();
    assert_eq!(rematch.play().unwrap().seats[Side::White].player.person().unwrap().name, seats[1]);
    assert_eq!((rematch.terms.rules, club.table(3).await), (Variant::Standard, None));
}

async fn the_assistant_moves_after_forty_seconds(platform: Platform) {
    let club = Club::playing(platform, "").await;
    club.waits(30).await;
    club.says("สมชาย", "กระดาน").await;
    club.waits(9).await;
    assert_eq!(club.moves().await, "");
    club.waits(1).await;
    assert_eq!(club.play().await.assisted, [0]);
    assert!(club.last().seen.text.starts_with("ผู้ช่วยอัตโนมัติเดินแทน สมชาย: "));
    one(club.says("มาลี", "ญ5").await, "ผู้ช่วยอัตโนมัติเดินแทน สมชาย: ");
    one(club.says("มาลี", "บันทึก").await, "{ผู้ช่วย}");
}

async fn a_move_that_loses_the_race_is_refused(platform: Platform) {
    let club = Club::playing(platform, "").await;
    club.waits(39).await;
    let sent = club.now();
    club.waits(1).await;
    one(club.said("สมชาย", "เรือ ก2", sent).await, "ไม่ทันแล้ว");
    club.says("มาลี", "ญ5").await;
    one(club.said("สมชาย", "เรือ ก2", sent).await, "ดูกระดานล่าสุด");
    assert_eq!(club.play().await.game.plies(), 2);

    // Both at the very deadline: one of them moves, and never both.
    let legal = club.play().await.game.position().legal_moves()[0].to_string();
    club.advance_clock(std::time::Duration::from_secs(40)).await;
    let answer = club.said("สมชาย", &legal, club.now()).await;
    let play = club.play().await;
    assert_eq!(play.game.plies(), 3);
    assert_eq!(play.assisted.contains(&2), answer.iter().any(|seen| seen.text.contains("ไม่ทันแล้ว")));
}

async fn an_absent_player_loses_by_a_claim(platform: Platform) {
    let club = Club::playing(platform, "").await;
    for reply in ["เรือ ก7", "ขุน จ7"] {
        club.waits(40).await;
        club.says("มาลี", reply).await;
    }
    one(club.says("มาลี", "ขอชนะ").await, "3 ตาติด");
    club.waits(40).await;
    one(club.taps("มาลี", "ขอชนะ").await, "เดินแทน: สมชาย 3 ตา\n");
    assert_eq!(club.play().await.outcome, Some(Outcome::Claimed { winner: Side::Black }));
}

async fn a_deserted_game_pauses_with_one_message(platform: Platform) {
    let club = Club::playing(platform, "").await;
    for _ in 0..4 {
        club.waits(40).await;
    }
    let paused = club.last().seen;
    assert!(paused.text.contains("พักเกมไว้ก่อน"));
    club.waits(86_400).await;
    assert_eq!((club.last().seen.text, club.play().await.game.plies()), (paused.text, 4));
    club.waits(6 * 86_400).await;
    club.says("ก้อย", "555").await;
    assert!(club.last().seen.text.contains("ไม่มีผลแพ้ชนะ"));
}

async fn ordinary_chat_and_spectators_get_no_answer(platform: Platform) {
    let club = Club::playing(platform, "").await;
    for line in include_str!("../cases/chatter.txt").lines().chain(["ตกลง", "ยกเลิก"])
    {
        silence(club.says("สมชาย", line).await);
    }
    for line in ["จ4", "ยอมแพ้", "กระดาน", "พัก", "รับคำท้า", "โต๊ะ 1 จ4", "บันทึก"]
    {
        silence(club.says("ก้อย", line).await);
    }
    assert_eq!(club.moves().await, "");
    one(club.says("ก้อย", "/กระดาน").await, "ถึงตา");
}

async fn old_buttons_and_spectators_taps_change_nothing(platform: Platform) {
    let club = Club::playing(platform, "").await;
    let first = club.last();
    one(club.taps("ก้อย", "ยอมแพ้").await, "ดูได้อย่างเดียว");
    club.says("สมชาย", "จ4").await;
    one(club.taps_on("มาลี", &first, "ขอเสมอ").await, "ปุ่มที่กดเป็นของเก่า");
    let play = club.play().await;
    assert_eq!((play.offer, play.resigning, play.outcome), (None, None, None));
    one(club.taps_on("ก้อย", &first, "กระดานล่าสุด").await, "สมชาย เดิน เบี้ย จ3-จ4");
}

async fn a_restart_keeps_the_game_and_gives_a_whole_turn(platform: Platform) {
    let mut club = Club::playing(platform, "").await;
    club.says("สมชาย", "จ4").await;
    club.waits(30).await;
    club.restarts(3600).await;
    club.waits(39).await;
    assert_eq!(club.moves().await, "e3e4");
    club.taps_move("มาลี", "d6d5").await;
    club.sleeps(600).await;
    club.waits(39).await;
    assert_eq!(club.moves().await, "e3e4 d6d5");
    club.waits(1).await;
    assert_eq!(club.play().await.assisted, [2]);
}

async fn a_wrong_clock_changes_neither_what_is_too_late_nor_the_deadline_shown(platform: Platform) {
    for skew in [90_000, -7 * 3_600_000] {
        let club = Club::skewed(platform, skew, async |_, _| {}).await.begins("").await;
        club.waits(40).await;
        let deadline = crate::domain::Moment(club.now().0 + 40_000 - skew);
        let shown = match platform {
            Platform::Line => deadline.in_thailand().strftime("(%H:%M:%S)").to_string(),
            _ => format!("<t:{}:R>", deadline.0 / 1000),
        };
        assert!(club.last().seen.text.contains(&shown), "{shown}: {:?}", club.last().seen);
        let early = club.now() - std::time::Duration::from_millis(100);
        one(club.said("มาลี", "ญ5", early).await, "ดูกระดานล่าสุด");
        one(club.says("มาลี", "ญ5").await, "มาลี เดิน");
    }
}

async fn a_slow_turn_gets_back_only_the_outage(platform: Platform) {
    let mut club = Club::playing(platform, "1day").await;
    club.waits(80_000).await;
    club.restarts(3600).await;
    club.waits(6399).await;
    assert_eq!(club.moves().await, "");
    club.waits(1).await;
    assert_eq!(club.play().await.assisted, [0]);
}

async fn a_paused_game_outlives_a_week_with_the_host_off(platform: Platform) {
    let mut club = Club::playing(platform, "").await;
    club.says("สมชาย", "ขอพัก").await;
    club.says("มาลี", "ตกลง").await;
    club.waits(2 * 86_400).await;
    club.restarts(8 * 86_400).await;
    club.waits(5 * 86_400 - 1).await;
    assert_eq!(club.play().await.outcome, None);
    club.waits(1).await;
    assert_eq!(club.play().await.outcome, Some(crate::domain::table::Outcome::Abandoned));
}

async fn a_challenge_is_made_once_and_taken_once(platform: Platform) {
    let club = Club::on(platform).await;
    let card = one(club.says("สมชาย", "ท้า @มาลี").await, "เบี้ยกินช่องตรงหน้า");
    assert_eq!(card.pings, ["มาลี"]);
    assert!(one(club.says("สมชาย", "ท้า @มาลี").await, "ท้าไว้แล้ว").pings.is_empty());
    one(club.taps("ก้อย", "รับคำท้า").await, "ไม่ได้ส่งถึงคุณ");
    one(club.taps("สมชาย", "ใช้กติกามาตรฐาน").await, "เบี้ยกินทแยง");
    one(club.says("มาลี", "ไว้คราวหน้า").await, "ขอไว้คราวหน้า");

    one(club.says("สมชาย", "/ท้า").await, "กติกามาตรฐาน");
    let open = club.last();
    tokio::join!(club.taps_on("มาลี", &open, "รับคำท้า"), club.taps_on("ก้อย", &open, "รับคำท้า"));
    assert!(club.table(2).await.unwrap().live_play().is_some() && club.table(3).await.is_none());

    club.says("ต้น", "/ท้า 1วัน").await;
    club.waits(86_400).await;
    silence(club.says("มาลี", "รับคำท้า").await);
    assert!(!club.table(3).await.unwrap().is_live());
}

async fn offers_need_both_players(platform: Platform) {
    let club = Club::playing(platform, "").await;
    club.says("สมชาย", "จ4").await;
    let offer = one(club.says("สมชาย", "ขอย้อน").await, "สมชาย ขอย้อนหมาก");
    assert!(offer.pings == ["มาลี"] || offer.notification.contains("ตกลงไหมครับ @มาลี"));
    one(club.taps("มาลี", "ตกลงย้อนหมาก").await, "ย้อนหมากแล้ว");
    assert_eq!(club.moves().await, "");
    club.says("มาลี", "พัก").await;
    one(club.says("สมชาย", "พัก").await, "พักเกมอยู่");
    club.waits(3600).await;
    one(club.says("สมชาย", "เล่นต่อ").await, "⏱");
    one(club.says("สมชาย", "ยอมแพ้").await, "ใช่ไหม");
    one(club.taps("สมชาย", "สู้ต่อ").await, "ยังไม่ยอมแพ้");
    club.says("สมชาย", "ขอเสมอ").await;
    one(club.says("มาลี", "ขอเสมอครับ").await, "เสมอ: ตกลงกัน");
}

async fn a_person_at_two_tables_is_asked_which(platform: Platform) {
    let club = Club::playing(platform, "").await;
    club.says("สมชาย", "ท้า @ก้อย ขาว").await;
    club.says("ก้อย", "รับคำท้า").await;
    one(club.says("สมชาย", "จ4").await, "โต๊ะไหนดี");
    club.taps("สมชาย", "โต๊ะ 2 เบี้ย จ3-จ4").await;
    one(club.says("สมชาย", "ง4").await, "โต๊ะ 1");
    one(club.says("สมชาย", "ขอเสมอ").await, "โต๊ะไหนดี");
    one(club.says("สมชาย", "ขอเสมอ 2").await, "โต๊ะ 2");
    let list = one(club.says("ต้น", "/โต๊ะ").await, "โต๊ะ 1 · สมชาย พบ มาลี");
    assert!(list.text.contains("โต๊ะ 2 · สมชาย พบ ก้อย"));
}

async fn the_computer_replies_on_the_same_board(platform: Platform) {
    let club = Club::on(platform).await;
    one(club.says("สมชาย", "ท้าบอท 2").await, "พบ บอทระดับ 2");
    club.says("สมชาย", "ท้าบอท 2").await;
    assert_eq!(club.table(2).await, None);
    one(club.says("สมชาย", "จ4").await, "สมชาย เดิน เบี้ย จ3-จ4 · บอทระดับ 2 เดิน ");
    one(club.says("สมชาย", "ขอย้อน").await, "ย้อนหมากแล้ว");
    club.says("สมชาย", "ยอมแพ้").await;
    club.taps("สมชาย", "ยืนยันยอมแพ้").await;
    one(club.says("สมชาย", "ขอเล่นอีก").await, "บอทระดับ 2 (ขาว) พบ สมชาย (ดำ) · บอทระดับ 2 เดิน ");
}

async fn the_count_is_explained_once(platform: Platform) {
    let club = Club::playing(platform, "มาตรฐาน 6nk/8/8/8/8/8/1R6/K7 w").await;
    club.says("สมชาย", "เรือ ข8").await;
    one(club.taps("มาลี", "นับ").await, "เริ่มนับศักดิ์กระดาน");
    assert!(!one(club.says("มาลี", "ขุน ญ7").await, "ถึงตา").text.contains("เริ่มนับ"));
    one(club.says("สมชาย", "เรือกินม้า ช8").await, "เริ่มนับศักดิ์หมาก: ฝ่ายดำเป็นฝ่ายหนี");
    one(club.says("มาลี", "ขุนกินเรือ ช8").await, "เหลือแต่ขุน");
}

async fn a_room_can_speak_english(platform: Platform) {
    let club = Club::on(platform).await;
    club.says("ann", "/ตั้งค่า").await;
    one(club.taps("ann", "English").await, "This room's settings");
    one(club.says("ann", "/settings standard 2min").await, "2 minutes a move");
    one(club.says("ann", "/rules").await, "pawns capture diagonally");
    one(club.says("ann", "challenge @bob white").await, "2 minutes a move");
    club.says("bob", "accept").await;
    one(club.says("ann", "ม้า ง2").await, "ann played Nd2 · To move: ");
}

async fn refusals_teach_and_offer_moves(platform: Platform) {
    let club = Club::playing(platform, "").await;
    one(club.says("มาลี", "จ5").await, "ยังไม่ถึงตาคุณ");
    assert_eq!(one(club.says("สมชาย", "ง2").await, "จะเดินตัวไหน").buttons.len(), 4);
    club.taps("สมชาย", "ม้า ข1-ง2").await;
    club.says("มาลี", "ง5").await;
    club.says("สมชาย", "จ4").await;
    let taught = one(club.says("มาลี", "ง5xจ4").await, "โต๊ะนี้ใช้กติกาเบี้ยกินตรง");
    assert!(taught.text.contains("เติมคำว่า มาตรฐาน"));
    club.taps("มาลี", "เบี้ย ง5-ง4").await;
    assert_eq!(club.moves().await, "b1d2 d6d5 e3e4 d5d4");
}

async fn a_pasted_record_is_stepped_through(platform: Platform) {
    let mut club = Club::on(platform).await;
    let pgn = "```\n[White \"ครู\"]\n1. e4 {private} e5\n2. Nd2 1-0\n```";
    silence(club.says("ก้อย", &format!("เปิดหมาก {pgn}")).await);
    assert!(
        one(
            club.says("ก้อย", &format!("/เปิดหมาก {pgn}")).await,
            "ตาที่ 2 · ครู เดิน ม้า ข1-ง2 · 3/3 · 1-0"
        )
        .has_board
    );
    club.restarts(60).await;
    if platform == Platform::Discord {
        one(club.taps("มาลี", "‹ ถอย").await, "ฝ่ายดำ เดิน เบี้ย จ6-จ5 · 2/3");
        one(club.taps("มาลี", "ต้นเกม").await, "ฝ่ายขาวเดินก่อน · 0/3");
        one(club.taps("มาลี", "ต่อไป ›").await, "ครู เดิน เบี้ย จ3-จ4");
        one(club.taps("มาลี", "มองจากฝ่ายดำ").await, "1/3").button("มองจากฝ่ายขาว");
    } else {
        // LINE steps on the page, and the buttons that it was given before still work.
        let old_button =
            club.last().seen.button("ลองเดิน").replace("try ", "step ").replace(" 0 3 ", " 0 2 ");
        one(club.happens(GROUP, &[club.line.tap(GROUP, "มาลี", &old_button)]).await, "จ6-จ5 · 2/3");
    }
    one(club.says("ก้อย", "/step 00 0 0 white").await, "ไม่พบบันทึกหมาก");
}

async fn a_bad_record_is_explained_and_its_good_games_are_shown(platform: Platform) {
    let club = Club::on(platform).await;
    one(club.says("ก้อย", "/เปิดหมาก").await, "ไม่พบบันทึกหมาก");
    one(club.says("ก้อย", "/เปิดหมาก จ4 จ5\nม้า ง4").await, "บรรทัด 2 ตาที่ 2 “ม้า ง4”: ม้า ข1 ไป ง4 ไม่ได้");
    let mixed =
        one(club.says("ก้อย", "@bot 1. e4 e5 *\n1. e5 *\n1. d4 d5 2. c4 *").await, "เกมที่ 1 จาก 2");
    assert!(mixed.text.contains("อ่านเกมที่ 2 ไม่ได้ บรรทัด 2"));
    one(club.taps("ก้อย", "เกมถัดไป").await, "เกมที่ 2 จาก 2 · ฝ่ายขาวเดินก่อน · 0/3");
}

async fn a_game_starts_from_a_shown_position(platform: Platform) {
    let club = Club::on(platform).await;
    one(club.says("ก้อย", "/show house 1. e4 d5 2. exd5").await, "กติกาเบี้ยกินตรง");
    one(club.says("ก้อย", "/show เกมเมื่อวาน 1. จ4 ง5").await, "2/2");
    one(club.says("ก้อย", "/เปิดหมาก 4k3/8/8/8/8/8/8/4K2K w").await, "ฝ่ายขาวต้องมีขุนหนึ่งตัว");
    one(club.says("ก้อย", "/เปิดหมาก 7k/8/8/8/8/8/RR6/3K4 b").await, "ฝ่ายดำเดินก่อน");
    one(club.taps("ก้อย", "เล่นจากตรงนี้").await, "เริ่มจากหมากที่ตั้งไว้");
    one(club.taps("มาลี", "รับคำท้า").await, "มาลี (ขาว) พบ ก้อย (ดำ)");
    assert_eq!(crate::notation::fen(&club.play().await.game), "7k/8/8/8/8/8/RR6/3K4 b - 16 0 1");
}

async fn the_bots_own_score_sheet_opens(platform: Platform) {
    let club = Club::playing(platform, "มาตรฐาน 6nk/8/8/8/8/8/1R6/K7 b").await;
    club.says("มาลี", "นับ").await;
    club.waits(40).await;
    club.says("สมชาย", "เรือ ข3").await;
    let sheet = one(club.says("มาลี", "บันทึก").await, "1... นับ ").text;
    one(club.taps("มาลี", "ดูทีละตา").await, "สมชาย เดิน เรือ ข2-ข3 · 2/2");
    one(club.says("ก้อย", &format!("@bot {sheet}")).await, "เดิน เรือ ข2-ข3 · 2/2");
    one(club.says("ก้อย", "/เปิดหมาก ตาที่ 1 ดำ").await, "ผู้ช่วยอัตโนมัติเดินแทน");
}

async fn a_room_keeps_its_look(platform: Platform) {
    let club = Club::playing(platform, "").await;
    let corner =
        async || image::load_from_memory(&club.last_file().await).unwrap().to_rgb8()[(0, 0)].0;
    assert_ne!(corner().await, [0; 3]);
    club.says("ก้อย", "/ตั้งค่า").await;
    one(club.says("ก้อย", "/ตั้งค่า กระดานคมชัด").await, "กระดานคมชัด").button("กระดานดั้งเดิม");
    for (name, text) in [("สมชาย", "จ4"), ("ก้อย", "/กติกา"), ("ก้อย", "/เปิดหมาก e4")]
    {
        club.says(name, text).await;
        assert_eq!(corner().await, [0; 3], "{text}");
    }
}

async fn a_hint_is_only_for_games_against_the_computer(platform: Platform) {
    let fen = "4k3/8/pppppppp/3n4/2P5/PP1PPPPP/8/R3K3 w";
    let club = Club::playing(platform, &format!("มาตรฐาน {fen}")).await;
    one(club.says("สมชาย", "คำใบ้").await, "เฉพาะเกมที่เล่นกับบอท");
    one(club.says("สมชาย", "ถอดหมาก").await, "ยังไม่จบ");
    let disguised = "3k3r/8/ppppp1pp/5p2/4N3/PPPPPPPP/8/3K4 b";
    for pasted in [fen, &fen.replace("R3K3", "1R2K3"), disguised] {
        one(club.says("สมชาย", &format!("ท้าบอท 8 {pasted}")).await, "คล้ายเกมที่ยังเล่น");
    }
    club.says("สมชาย", &format!("/เปิดหมาก {fen}\n1. Ke2 1-0")).await;
    one(club.taps("สมชาย", "ถอดหมาก").await, "คล้ายเกมที่ยังเล่น");

    club.says("มาลี", "ยอมแพ้").await;
    club.says("มาลี", "ยืนยัน").await;
    club.says("สมชาย", &format!("ท้าบอท มาตรฐาน {fen}")).await;
    assert!(one(club.taps("สมชาย", "คำใบ้").await, "ลองเดิน เบี้ย ค4xง5").has_board);
    one(club.taps("สมชาย", "เบี้ย ค4xง5").await, "สมชาย เดิน เบี้ย ค4xง5");
}

async fn a_finished_game_is_reviewed(platform: Platform) {
    let club = Club::playing(platform, "r3k3/8/1p4pp/8/8/1P4PP/8/1R2K3 w").await;
    for (name, text) in [("สมชาย", "Ra1"), ("มาลี", "Rxa1"), ("สมชาย", "ยอมแพ้"), ("สมชาย", "ยืนยัน")]
    {
        club.says(name, text).await;
    }
    let [chart, lesson] = &club.taps("ก้อย", "ถอดหมาก").await[..] else {
        panic!("not two cards")
    };
    assert!(chart.has_board && chart.text.contains("มีจุดเปลี่ยน 1 จุด"), "{chart:?}");
    assert!(
        lesson.has_board
            && lesson.text.contains("สมชาย เดิน เรือ ข1-ก1 · จะเสียเรือ\nอีกฝ่ายตอบได้ด้วย เรือ ก8xก1"),
        "{lesson:?}"
    );
    one(club.taps("ก้อย", "ดูทีละตา").await, "0/2");
}

async fn an_opening_cannot_be_pasted_for_advice(platform: Platform) {
    let club = Club::playing(platform, "มาตรฐาน").await;
    club.says("สมชาย", "e4").await;
    club.says("มาลี", "d5").await;
    club.says("สมชาย", "/show 1. e4 d5 2. a4 a5 3. h4 h5 4. b4 g5 1-0").await;
    one(club.taps("สมชาย", "ถอดหมาก").await, "คล้ายเกมที่ยังเล่น");
}

async fn black_keeps_the_board_turned(platform: Platform) {
    let club = Club::playing(platform, "").await;
    let offers = |seen: &super::stand_in::Seen| {
        seen.buttons.iter().any(|(label, _)| label == "มองจากฝ่ายขาว")
    };
    club.taps("สมชาย", "มองจากฝ่ายดำ").await;
    assert!(!offers(&one(club.says("สมชาย", "จ4").await, "ถึงตา")));
    one(club.taps("มาลี", "มองจากฝ่ายดำ").await, "ต่อไปเมื่อถึงตาคุณ");
    assert!(!offers(&one(club.says("มาลี", "ง5").await, "ถึงตา")));
    assert!(offers(&one(club.says("สมชาย", "ก4").await, "ถึงตา")));
    if platform == Platform::Line {
        for square in ["a6", "a5"] {
            club.touches(GROUP, "มาลี", square, crate::rules::Side::Black).await;
        }
        assert_eq!(club.moves().await, "e3e4 d6d5 a3a4 a6a5");
    }
}

async fn the_same_person_gives_the_odds_in_a_rematch(platform: Platform) {
    let club = Club::on(platform).await;
    assert!(club.beats("สมชาย", "มาลี", "ต่อเรือ").await.text.contains("ไม่คิดคะแนน"));
    one(club.says("มาลี", "ขอเล่นอีก").await, "ฝ่ายดำต่อเรือ");
}

async fn an_open_challenge_does_not_hide_the_last_game(platform: Platform) {
    let club = Club::on(platform).await;
    club.beats("สมชาย", "มาลี", "").await;
    club.says("ก้อย", "/ท้า").await;
    assert!(club.says("ก้อย", "/บันทึก").await[0].text.contains("บันทึกหมาก โต๊ะ 1"));
    one(club.says("ก้อย", "/เปิดหมาก").await, "4/4");
}
