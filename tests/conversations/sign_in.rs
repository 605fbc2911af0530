//! A link from a chat signs a browser in as its person.

use serde_json::{Value, json};

use super::browser::Browser;
use super::club::{Club, one};
use crate::domain::Platform;

on_every_platform! {
    a_link_works_once_and_then_every_board_opens_with_a_seat,
    a_link_lasts_ten_minutes_and_is_never_posted_in_the_group,
    signing_out_works_in_one_browser_and_from_the_chat_in_all,
    erasing_a_browser_takes_every_chat_seat_from_it_and_leaves_the_game,
}

async fn seat(browser: &Browser, club: &Club, table: i64) -> Value {
    let page = format!("/t/{}", club.table(table).await.unwrap().key);
    browser.opens(&page).await.1["own"]["seat"].take()
}

async fn a_link_works_once_and_then_every_board_opens_with_a_seat(platform: Platform) {
    let club = Club::playing(platform, "").await;
    let link = club.asks_for_own_board("มาลี").await.links[0].1.clone();
    let (own, other) = (Browser::of(&club), Browser::of(&club));
    assert_eq!(own.signs_in(&link).await.1, "มาลี");
    assert_eq!(own.signs_in(&link).await.1, "มาลี");
    assert_eq!(other.signs_in(&link).await.1, Value::Null);
    assert_eq!(seat(&other, &club, 1).await, Value::Null);

    for (by, to) in [("มาลี", "ก้อย"), ("ต้น", "ก้อย")] {
        club.says(by, &format!("ท้า @{to} ขาว")).await;
        club.says(to, "รับคำท้า").await;
    }
    assert_eq!([seat(&own, &club, 1).await, seat(&own, &club, 2).await], [1, 0]);
    assert_eq!(seat(&own, &club, 3).await, Value::Null);
}

async fn a_link_lasts_ten_minutes_and_is_never_posted_in_the_group(platform: Platform) {
    let club = Club::playing(platform, "1วัน").await;
    let typed = one(club.says("มาลี", "กระดานของฉัน").await, "ส่วนตัว");
    assert!(typed.links.iter().all(|(_, link)| !link.contains("login")));
    let link = club.asks_for_own_board("มาลี").await.links[0].1.clone();
    club.waits(600).await;
    assert_eq!(Browser::of(&club).signs_in(&link).await.1, Value::Null);
}

async fn signing_out_works_in_one_browser_and_from_the_chat_in_all(platform: Platform) {
    let club = Club::playing(platform, "1วัน").await;
    let (phone, page) = Browser::of_player(&club, "สมชาย").await;
    let (tablet, _) = Browser::of_player(&club, "สมชาย").await;
    let (opponents, _) = Browser::of_player(&club, "มาลี").await;
    let by_seat_link = Browser::of(&club);
    by_seat_link.follows(&one(club.says_alone("สมชาย", "เล่นบนเว็บ").await, "ลิงก์").links[0].1).await;
    assert_eq!(by_seat_link.post("/session", json!({})).await["name"], Value::Null);

    let stolen = Browser::of(&club);
    stolen.cookies.lock().unwrap().clone_from(&phone.cookies.lock().unwrap());
    phone.post("/session/end", json!({})).await;
    assert_eq!(seat(&stolen, &club, 1).await, Value::Null);
    assert_eq!([seat(&tablet, &club, 1).await, seat(&by_seat_link, &club, 1).await], [0, 0]);

    one(club.says_alone("สมชาย", "ออกจากระบบ").await, "ออกจากระบบทุกเครื่องแล้ว");
    for browser in [&tablet, &by_seat_link] {
        assert!(browser.sends(&club, &page, "e4").await.contains("ของคนอื่น"));
    }
    assert_eq!(seat(&opponents, &club, 1).await, 1);
}

async fn erasing_a_browser_takes_every_chat_seat_from_it_and_leaves_the_game(platform: Platform) {
    let club = Club::playing(platform, "1วัน").await;
    let link = one(club.says_alone("สมชาย", "เล่นบนเว็บ").await, "ลิงก์").links[0].1.clone();
    let (signed_in, _) = Browser::of_player(&club, "สมชาย").await;
    let (by_seat_link, by_released_cookie) = (Browser::of(&club), Browser::of(&club));
    by_seat_link.follows(&link).await;
    by_released_cookie.cookies.lock().unwrap().push(link.split_once('#').unwrap().1.to_owned());
    for browser in [signed_in, by_seat_link, by_released_cookie] {
        assert_eq!(seat(&browser, &club, 1).await, 0);
        let answer = browser.post("/forget", json!({})).await;
        assert!(answer["isErased"] == true && answer.to_string().contains("คะแนนจากแชตยังอยู่"));
        assert_eq!(seat(&browser, &club, 1).await, Value::Null);
    }
    assert!(club.table(1).await.unwrap().is_live());
}
