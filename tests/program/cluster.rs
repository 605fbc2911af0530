//! A PostgreSQL server of the test's own, which it may crash.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::own_loopback;

const NOBODY: u32 = 65_534;

pub struct Cluster {
    pub url: String,
    folder: TempDir,
    options: String,
}

impl Cluster {
    pub fn new() -> Self {
        let (folder, host) = (tempfile::tempdir().unwrap(), own_loopback());
        // PostgreSQL will not run as root.
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(&folder, Some(NOBODY), None).unwrap();
        }
        let options = format!("-h {host} -p 15432 -k ''");
        let cluster =
            Self { url: format!("postgres://makruk@{host}:15432/postgres"), folder, options };
        assert!(cluster.run(
            "initdb",
            &["-A", "trust", "-U", "makruk", "-E", "UTF8", "--no-locale", "--no-sync"]
        ));
        cluster.start();
        cluster
    }

    pub fn start(&self) {
        assert!(self.run("pg_ctl", &["start", "-w", "-l", "log", "-o", &self.options]));
    }

    pub fn crash(&self) {
        self.run("pg_ctl", &["stop", "-w", "-m", "immediate"]);
    }

    /// Another address for it, and a switch that leaves every open connection there hanging.
    pub async fn behind_a_relay(&self) -> (String, watch::Sender<()>) {
        let (listener, silence) =
            (TcpListener::bind("127.0.0.1:0").await.unwrap(), watch::Sender::new(()));
        let server = self.url.split(['@', '/']).nth(3).unwrap().to_owned();
        let (url, switch) = (
            self.url.replace(&server, &listener.local_addr().unwrap().to_string()),
            silence.clone(),
        );
        tokio::spawn(async move {
            while let Ok((mut client, _)) = listener.accept().await {
                let (mut server, mut silenced) =
                    (TcpStream::connect(&server).await.unwrap(), silence.subscribe());
                tokio::spawn(async move {
                    tokio::select! {
                        _ = tokio::io::copy_bidirectional(&mut client, &mut server) => {}
                        _ = silenced.changed() => std::future::pending().await,
                    }
                });
            }
        });
        (url, switch)
    }

    fn run(&self, program: &str, arguments: &[&str]) -> bool {
        // Debian keeps these programs off the path.
        let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let folder: PathBuf =
            versions.map(|version| version.path().join("bin")).max().unwrap_or_default();
        let mut command = Command::new(folder.join(program));
        command
            .args(arguments)
            .current_dir(&self.folder)
            .env("PGDATA", "data")
            .stdout(Stdio::null());
        command.uid(self.folder.path().metadata().unwrap().uid());
        command.status().expect("these tests need PostgreSQL installed").success()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.crash();
    }
}
