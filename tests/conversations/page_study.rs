//! The server's side of the study board.

use serde_json::json;

use super::browser::Browser;
use super::club::Club;
use crate::domain::Platform;

#[tokio::test]
async fn the_engine_refuses_anyone_a_position_like_a_live_game_until_that_ends() {
    let club = Club::playing(Platform::Line, "4k3/2r5/3pp3/8/8/2PPP3/5N2/R2K4 w").await;
    let stranger = Browser::of(&club);
    let is_refused = async |fen: &str, moves: &str| {
        let answer = stranger.post("/study/lines", json!({"fen": fen, "moves": moves})).await;
        assert_ne!(answer["lines"].is_array(), answer.to_string().contains("still being played"));
        !answer["lines"].is_array()
    };
    let live = "4k3/2r5/3pp3/8/8/2PPP3/5N2/R2K4 w";
    for (fen, moves) in
        [(live, ""), (live, "a1a8e8e7a8h8c7a7"), ("r2k4/5n2/2ppp3/8/8/3PP3/2R5/4K3 b", "")]
    {
        assert!(is_refused(fen, moves).await, "{fen} {moves}");
    }
    assert!(!is_refused("7k/R7/8/8/8/8/8/1R1K4 w", "").await);
    club.says("มาลี", "ยอมแพ้").await;
    club.says("มาลี", "ยืนยันยอมแพ้").await;
    assert!(!is_refused(live, "").await);
}

#[tokio::test]
async fn a_record_of_any_size_or_a_strange_link_gets_a_plain_answer() {
    let club = Club::on(Platform::Web).await;
    let browser = Browser::of(&club);
    let record =
        browser.request(reqwest::Method::POST, "/study/record").body("e4 ".repeat(100_000));
    let refusal = record.send().await.unwrap();
    assert_eq!(refusal.status(), 413);
    assert!(refusal.text().await.unwrap().contains("256 KB"));

    let long = browser.post("/study/open", json!({"moves": "a1a2a8a7a2a1a7a8".repeat(800)})).await;
    assert_eq!(long["study"]["moves"].as_array().unwrap().len(), 3000);
    assert!(long["notes"].to_string().contains("3,000"));
    for link in [json!({"table": "\0"}), json!({"record": "\0"}), json!({"record": "abc"})] {
        assert!(browser.post("/study/open", link).await.to_string().contains("no such page"));
    }
}

#[tokio::test]
async fn the_coach_names_the_slip_unless_the_line_passes_through_a_live_game() {
    let start = "7k/8/5K2/8/8/8/8/R7 w - 32 20 1";
    let coach = async |club: &Club| {
        let study = json!({"rules": "house", "fen": start, "moves": "f6e5h8g7e5d4g7f6a1b1f6e6"});
        Browser::of(club).post("/study/lines", study).await["coach"].as_str().unwrap().to_owned()
    };
    let told = coach(&Club::on(Platform::Web).await).await;
    assert!(
        told.contains("เหลือนับอีก 3 ตา") && told.contains("ฝ่ายขาวเสียโอกาสชนะไปในตาที่ 1"),
        "{told}"
    );
    let told = coach(&Club::playing(Platform::Line, start).await).await;
    assert!(told.contains("เหลือนับอีก 3 ตา") && !told.contains("เสียโอกาส"), "{told}");
}
