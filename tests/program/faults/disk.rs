//! A full disk. No file may be written past its start, which is how one looks to SQLite's log.

use std::process::{Command, Stdio};

use rlimit::{INFINITY, Resource, prlimit};

use crate::Folder;
use crate::serve::{Server, with_discord};
use crate::stand_in::discord::{Discord, HALL, TOKEN};
use crate::stand_in::{eventually, real_time};

/// `makruk serve`, for which a write past the limit fails and does not end the process.
pub fn command(folder: &Folder) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", "trap '' XFSZ; exec \"$0\"", env!("CARGO_BIN_EXE_makruk")]);
    command.current_dir(&folder.0).env_clear().stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn set_full(server: &Server, is_full: bool) {
    let limits = (if is_full { 0 } else { INFINITY }, INFINITY);
    prlimit(server.id() as i32, Resource::FSIZE, Some(limits), None).unwrap();
}

#[tokio::test]
async fn a_command_that_is_being_tried_again_is_not_passed_by_a_later_one() {
    let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
    let (mut command, settings) = (command(&folder), with_discord(&folder, &discord, TOKEN));
    command.envs(settings.get_envs().map(|(name, value)| (name, value.unwrap())));
    let server = Server::start(command);
    server.says("Discord: connected").await;

    set_full(&server, true);
    discord.say(HALL, "สมชาย", "ท้า @มาลี ขาว");
    let is_pausing = async || server.output().matches("a command failed").nth(2).map(drop);
    eventually("a third try", is_pausing).await;
    set_full(&server, false);
    discord.say(HALL, "มาลี", "รับคำท้า");
    let has_begun = async || {
        discord.visible(HALL, "nobody").into_iter().find(|post| discord.seen(post).has_board)
    };
    eventually("the game", has_begun).await;
}
