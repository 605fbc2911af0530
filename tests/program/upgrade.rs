//! Games whose clocks were running when release 0.2.0 was stopped go on in this one.

use serde_json::{Value, json};

use crate::Folder;
use crate::line::with_line;
use crate::released::with_database;
use crate::serve::Server;
use crate::stand_in::line::{GROUP, Line};
use crate::stand_in::{eventually, real_time};

/// What that release gave out: a board's picture on LINE, and a browser's page and cookie.
const PICTURE: &str = "https://127.0.0.1:1/files/a043ac56bfec9083e14b12d091b23d56/board.png";
const PAGE: &str = "/t/137c5def62dd2e6c437e617f64769a8b";
const COOKIE: &str = "makruk=5c0f1e1a07c32168b0df03fefd062391";

async fn the_games_go_on(folder: &Folder) {
    let line = Line::start(real_time()).await;
    // The stand-in gives out ids in the order in which it meets people.
    for name in ["สมชาย", "มาลี", "ต้น"] {
        line.user(name);
    }
    let server = Server::start(with_line(folder, &line));
    let origin = server.origin().await;
    line.world().bot.clone_from(&origin);
    eventually("good health", async || (server.health().await == 200).then_some(())).await;
    let posted = async |words: &str| {
        let find = async || line.visible(GROUP).into_iter().find(|seen| seen.text.contains(words));
        eventually(words, find).await.text
    };
    assert_eq!(line.fetch(PICTURE).await.status(), 200);

    for square in ["b1", "d2"] {
        let on_old_board = json!({"type": "postback", "data": format!("1|1|3|tap {square}")});
        line.deliver(&[line.tap(GROUP, "สมชาย", &on_old_board.to_string())]).await;
    }
    posted("สมชาย เดิน ม้า ข1-ง2").await;
    line.deliver(&[line.text(GROUP, "ต้น", "Ne2")]).await;
    posted("ต้น เดิน ม้า ช1-จ2 · บอทระดับ 1 เดิน").await;
    for text in ["Ne7", "ยอมแพ้", "ยืนยันยอมแพ้"] {
        line.deliver(&[line.text(GROUP, "มาลี", text)]).await;
    }
    assert!(posted("มาลี ยอมแพ้").await.contains("สมชาย: 1500 → 1662"));

    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = client.post(format!("{origin}{PAGE}/command")).header("cookie", COOKIE);
    let answer = request.json(&json!({"command": "Nd2", "turn": 2})).send().await.unwrap();
    assert_eq!(answer.json::<Value>().await.unwrap()["notes"], json!([]));

    // The assistant has taken no turn, however long ago the clocks would have run out.
    let games = folder.games();
    let third_plies: Vec<_> = games.iter().map(|game| &game["moves"][2]).collect();
    assert_eq!(third_plies, ["b1d2", "g1e2", "b1d2"]);
    assert!(!folder.output(&["export"], "").contains("{assistant}"));
    assert_eq!(line.world().violations, [""; 0]);
}

#[tokio::test]
async fn on_sqlite() {
    the_games_go_on(&with_database(include_str!("../released/0.2.0-live.sql")).await).await;
}

#[cfg(target_os = "linux")]
mod postgres {
    use sqlx::{Connection, PgConnection};

    use crate::Folder;
    use crate::cluster::Cluster;

    #[tokio::test]
    #[ignore = "needs PostgreSQL"]
    async fn on_a_server_that_is_migrated_in_place() {
        let (folder, cluster) = (Folder::new(), Cluster::new());
        let mut database = PgConnection::connect(&cluster.url).await.unwrap();
        let dump = include_str!("../released/0.2.0-live.postgres.sql");
        sqlx::raw_sql(dump).execute(&mut database).await.unwrap();
        folder.use_database(&cluster.url);
        super::the_games_go_on(&folder).await;
    }
}
