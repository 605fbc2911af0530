//! The backups that the bot makes by itself.

use std::path::Path;

use crate::Folder;
use crate::released::{RELEASES, count, with_database};
use crate::serve::Server;

#[tokio::test]
async fn a_running_bot_backs_itself_up_and_keeps_seven() {
    let (folder, other) = (Folder::new(), Folder::new());
    folder.output(&["console"], "ann: ท้า @bob ขาว\nbob: accept\nann: e4\n");
    let backups = folder.0.path().join("backups");
    let old = |day: u8| backups.join(format!("makruk-2020-01-0{day}-daily.db"));
    std::fs::create_dir(&backups).unwrap();
    (1..=7).for_each(|day| std::fs::write(old(day), "").unwrap());
    assert!(folder.output(&["doctor"], "").contains("note  Backups: the newest is of 2020-01-07"));

    let server = Server::start(folder.command(&[]));
    other.output(&["restore", &server.says("made today's backup, ").await], "");
    assert_eq!(other.games()[0]["moves"][0], "e3e4");
    assert!(!old(1).exists() && old(2).exists() && backups.read_dir().unwrap().count() == 7);
    assert!(folder.output(&["doctor"], "").contains("ok    Backups: the newest is of"));
}

#[tokio::test]
async fn an_older_database_is_copied_before_it_is_upgraded() {
    const VERSION: &str = "SELECT MAX(version) FROM _sqlx_migrations";
    let folder = with_database(RELEASES[1].0).await;
    let (database, backups) = (folder.database(), folder.0.path().join("backups"));
    std::fs::write(&backups, "a file in the folder's way").unwrap();
    folder.run(&["export"], "").fails_with("the database is not upgraded");
    assert!(folder.run(&["doctor"], "").out.contains("FAIL  Backups: cannot write in"));
    assert_eq!(count(&database, VERSION).await, 8);

    let said = folder.run(&["export", "--backup-dir", "copies"], "").err;
    let copy = said.trim().split_once("the old one is kept as ").unwrap().1;
    assert!(Path::new(copy).starts_with("copies") && copy.ends_with("-before-upgrade-from-8.db"));
    assert_eq!(count(&folder.0.path().join(copy), VERSION).await, 8);
    assert!(count(&database, VERSION).await > 8);

    let unwanted = with_database(RELEASES[1].0).await;
    unwanted.output(&["export", "--backups-kept", "0"], "");
    assert!(!unwanted.0.path().join("backups").exists());
}
