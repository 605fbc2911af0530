//! Erasure takes what is the person's, and nothing of anyone else's.

use serde_json::json;

use super::browser::Browser;
use super::club::{Club, one};
use crate::chat::Attachment;
use crate::domain::Platform;
use crate::render::Picture;
use crate::store::PublishedAttachment;

/// A board of สมชาย and มาลี, as 0.2.0 stored one. Gives its address.
async fn board_with_no_owner(club: &Club) -> String {
    let picture = Picture::of(&club.play().await.game).names("สมชาย", "มาลี");
    let published = PublishedAttachment::new(Attachment::Board(picture), &[], |_| "0".repeat(32));
    let mut tx = club.host.store.begin().await.unwrap();
    tx.publish(&published, club.now()).await.unwrap();
    tx.commit().await.unwrap();
    format!("https://127.0.0.1:1/files/{}/board.png", published.key)
}

#[tokio::test]
async fn a_stranger_who_plays_under_two_players_names_erases_none_of_their_pictures() {
    let club = Club::playing(Platform::Line, "").await;
    let mut addresses = vec![club.last().seen.picture, board_with_no_owner(&club).await];
    addresses.push(one(club.says("มาลี", "/เปิดหมาก").await, "").picture);
    let statuses = async || {
        let fetches = addresses.iter().map(async |address| club.line.fetch(address).await.status());
        futures_util::future::join_all(fetches).await
    };

    club.waits(1).await;
    let (stranger, second_tab) = (Browser::of(&club), Browser::of(&club));
    let form = json!({"opponent": "friend", "name": "สมชาย", "side": "white"});
    let page = stranger.post("/games", form).await["page"].as_str().unwrap().to_owned();
    let invitation = &stranger.opens(&page).await.1["own"]["invitation"];
    let accept = json!({"command": "accept", "turn": 0, "invitation": invitation, "name": "มาลี"});
    second_tab.post(&format!("{page}/command"), accept).await;
    stranger.post("/forget", json!({})).await;
    assert_eq!(club.table(2).await.unwrap().people()[0].0.name, "—");
    assert_eq!(statuses().await, [200; 3]);

    club.says("มาลี", "/ลบข้อมูล").await;
    club.says("มาลี", "/ลบข้อมูล ยืนยัน").await;
    assert_eq!(statuses().await, [404; 3]);
}
