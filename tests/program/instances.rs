//! Several instances on one PostgreSQL database, and moving a club there.

mod postgres {
    use serde_json::{Value, json};
    use sqlx::{Connection, PgConnection};

    use crate::Folder;
    use crate::cluster::Cluster;
    use crate::faults::FAKETIME;
    use crate::line::with_line;
    use crate::released::{RELEASES, with_database, with_result_first};
    use crate::serve::{Server, with_discord};
    use crate::stand_in::discord::{Discord, HALL, TOKEN};
    use crate::stand_in::line::{GROUP, Line, sign};
    use crate::stand_in::{eventually, real_time};

    #[tokio::test]
    #[ignore = "needs PostgreSQL"]
    async fn every_release_moves_into_postgres_and_back_out_whole() {
        for (dump, pgn) in RELEASES {
            let (old, new, cluster) = (with_database(dump).await, Folder::new(), Cluster::new());
            let file = old.0.path().join("makruk.db");
            let before = std::fs::read(&file).unwrap();
            new.use_database(&cluster.url);
            new.output(&["restore", file.to_str().unwrap()], "");
            assert_eq!(new.output(&["export"], ""), with_result_first(pgn));
            assert!(std::fs::read(&file).unwrap() == before, "the old file was changed");
            new.run(&["restore", file.to_str().unwrap()], "").fails_with("is in use already");

            // The first start posts the live boards again, in no fixed order.
            new.output(&["console"], "");
            old.output(&["console"], "");
            let questions = "สมชาย: /stats\nสมชาย: /leaderboard\nก้อย: ท้าบอท 1\n";
            assert_eq!(
                new.output(&["console"], questions).split('⏱').next(),
                old.output(&["console"], questions).split('⏱').next()
            );
            new.output(&["backup", "copy.db"], "");
            let games = new.output(&["export"], "");
            new.use_database("sqlite://back.db");
            new.output(&["restore", "copy.db"], "");
            assert_eq!(new.output(&["export"], ""), games);
        }
    }

    #[test]
    #[ignore = "needs PostgreSQL"]
    fn a_restored_database_goes_on_numbering_every_kind_of_row() {
        let (old, new, cluster) = (Folder::new(), Folder::new(), Cluster::new());
        let day_in_a_club = |folder: &Folder, [one, other]: [&str; 2]| {
            let said = format!(
                "{one}: จัดแข่ง พบกันหมด กระดานจริง\n{one}: สมัคร\n{other}: สมัคร\n{one}: เริ่มแข่ง\n\
                 {one}: บันทึกผล กระดาน 1 1-0\n{one}: บันทึกผล @{one} ชนะ @{other}\n{one}: หมากกล\n\
                 {one}: ตั้งหมาก ขาว ขุน ง1 เรือ ก1 ดำ ขุน จ8\n{one} (private): หมากกลประจำวัน 8:00\n"
            );
            let printed = folder.output(&["console"], &said);
            for words in ["ชนะเลิศ", "ยืนยันผล", "หมากกลข้อ", "หมากกลของ", "ข้อถัดไปวันที่"]
            {
                assert!(printed.contains(words), "no {words} in {printed}");
            }
        };
        day_in_a_club(&old, ["สมชาย", "มาลี"]);
        new.use_database(&cluster.url);
        new.output(&["restore", old.0.path().join("makruk.db").to_str().unwrap()], "");
        day_in_a_club(&new, ["ต้น", "ก้อย"]);
    }

    #[tokio::test]
    #[ignore = "needs PostgreSQL"]
    async fn doctor_fails_a_user_who_may_not_make_or_read_the_tables() {
        let (folder, cluster) = (Folder::new(), Cluster::new());
        let mut database = PgConnection::connect(&cluster.url).await.unwrap();
        sqlx::raw_sql("CREATE USER guest; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
            .execute(&mut database)
            .await
            .unwrap();
        for refused in ["schema public", "table _sqlx_migrations"] {
            folder.use_database(&cluster.url.replace("makruk@", "guest@"));
            let report = folder.run(&["doctor"], "");
            assert!(
                report.code == 1
                    && report.out.contains(&format!("permission denied for {refused}")),
                "{report:?}"
            );
            folder.use_database(&cluster.url);
            folder.output(&["console"], "");
        }
    }

    #[tokio::test(flavor = "multi_thread")]
    #[ignore = "needs PostgreSQL"]
    async fn boards_go_out_again_after_every_connection_falls_silent() {
        let (folder, cluster, line) =
            (Folder::new(), Cluster::new(), Line::start(real_time()).await);
        let (url, silence) = cluster.behind_a_relay().await;
        folder.use_database(&url);
        let server = Server::start(with_line(&folder, &line));
        let origin = server.origin().await;
        line.world().bot = origin;
        for (round, name) in ["สมชาย", "มาลี", "ต้น", "ก้อย"].into_iter().enumerate()
        {
            let body = json!({"events": [line.text(GROUP, name, "ท้าบอท")]}).to_string();
            eventually("the webhook being taken", async || {
                (line.post(&sign(&body), body.clone()).await == 200).then_some(())
            })
            .await;
            eventually("the board", async || line.visible(GROUP).get(round).map(drop)).await;
            silence.send_replace(());
        }
    }

    #[tokio::test]
    #[ignore = "needs PostgreSQL"]
    async fn one_instance_has_the_gateway_and_another_takes_it_over() {
        let (folder, cluster, discord) =
            (Folder::new(), Cluster::new(), Discord::start(real_time()).await);
        folder.use_database(&cluster.url);
        let first = Server::start(with_discord(&folder, &discord, TOKEN));
        first.says("Discord: connected").await;
        let second = Server::start(with_discord(&folder, &discord, TOKEN));
        second.says("another instance has the gateway").await;
        discord.slash(HALL, "สมชาย", "computer", json!({})).await;
        eventually("good health", async || (second.health().await == 200).then_some(())).await;
        assert_eq!(discord.world().identifies, 1);

        // A machine that is lost closes no connection.
        let signal = |name: &str| {
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", first.id())])
                .status()
        };
        signal("STOP").unwrap();
        second.says("Discord: connected").await;
        discord.slash(HALL, "สมชาย", "move", json!({"move": "e4"})).await;
        signal("CONT").unwrap();
        let open = || discord.open_sessions();
        eventually("the old owner letting go", async || (open() == 1).then_some(())).await;
        assert_eq!(folder.games()[0]["moves"][0], "e3e4");

        cluster.crash();
        eventually("bad health", async || (second.health().await == 503).then_some(())).await;
        cluster.start();
        eventually("good health", async || {
            (second.health().await == 200 && open() == 1).then_some(())
        })
        .await;
    }

    #[tokio::test]
    #[ignore = "needs PostgreSQL and libfaketime"]
    async fn an_instance_with_a_wrong_clock_takes_the_time_of_the_others() {
        let (folder, cluster, line) =
            (Folder::new(), Cluster::new(), Line::start(real_time()).await);
        folder.use_database(&cluster.url);
        let mut servers = Vec::new();
        for (error, name) in [("+0", "สมชาย"), ("+7h", "มาลี"), ("-7h", "ต้น")]
        {
            let mut command = with_line(&folder, &line);
            command.envs(FAKETIME).env("FAKETIME", error);
            let server = Server::start(command);
            let origin = server.origin().await;
            eventually("good health", async || (server.health().await == 200).then_some(())).await;
            line.world().bot = origin;
            line.deliver(&[line.text(GROUP, name, "ท้าบอท")]).await;
            eventually("the board", async || line.visible(GROUP).get(servers.len()).map(drop))
                .await;
            servers.push(server);
        }

        let mut database = PgConnection::connect(&cluster.url).await.unwrap();
        let states = sqlx::query_scalar("SELECT state FROM tables ORDER BY id");
        let states: Vec<String> = states.fetch_all(&mut database).await.unwrap();
        let hours_off = |key: &str| -> Vec<_> {
            let time = |state: &String| {
                serde_json::from_str::<Value>(state).unwrap()[key].as_f64().unwrap()
            };
            states
                .iter()
                .map(|state| ((time(state) - real_time()() as f64) / 3.6e6).round())
                .collect()
        };
        assert_eq!((hours_off("date"), hours_off("opened")), (vec![0.0, 7.0, -7.0], vec![0.0; 3]));
    }

    #[tokio::test]
    #[ignore = "needs PostgreSQL"]
    async fn a_page_on_one_instance_follows_a_webhook_on_another_and_spares_a_push() {
        let (folder, cluster, line) =
            (Folder::new(), Cluster::new(), Line::start(real_time()).await);
        folder.use_database(&cluster.url);
        let servers = [(); 2].map(|()| Server::start(with_line(&folder, &line)));
        let (webhooks, pages) = (servers[0].origin().await, servers[1].origin().await);
        line.world().bot = webhooks;
        let alone = line.user("มาลี");
        let says = async |chat: &str, name: &str, text: &str| {
            let before = line.visible(chat).len();
            line.deliver(&[line.text(chat, name, text)]).await;
            eventually(text, async || line.visible(chat).get(before).cloned()).await
        };
        let invitation = says(GROUP, "สมชาย", "/เชิญ ขาว").await.text;
        says(&alone, "มาลี", invitation.lines().find(|line| line.starts_with('/')).unwrap()).await;
        let link = says(&alone, "มาลี", "page")
            .await
            .links
            .remove(0)
            .1
            .replace("https://127.0.0.1:1", &pages);
        let (page, pass) = link.split_once("#seat=").unwrap();
        eventually("the first board", async || {
            line.visible(GROUP).pop().filter(|seen| seen.has_board)
        })
        .await;

        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let mut stream = client
            .get(format!("{page}/events"))
            .header("cookie", format!("seat={pass}"))
            .send()
            .await
            .unwrap();
        let mut database = PgConnection::connect(&cluster.url).await.unwrap();
        eventually("word of the open page", async || {
            sqlx::query("SELECT 1 FROM attendance").fetch_optional(&mut database).await.unwrap()
        })
        .await;
        let units = line.world().units;
        says(GROUP, "สมชาย", "e4").await;
        let mut events = Vec::new();
        while !String::from_utf8_lossy(&events).contains("จ3-จ4") {
            events.extend(stream.chunk().await.unwrap().unwrap());
        }
        let seen = client
            .post(format!("{page}/seen"))
            .header("cookie", format!("seat={pass}"))
            .json(&json!({"turn": 2}));
        assert_eq!(seen.send().await.unwrap().json::<Value>().await.unwrap(), json!({"notes": []}));
        assert_eq!(line.world().units, units);
    }
}
