//! Whole conversations, kept as snapshots so that any change of wording shows in review. Each
//! script runs in Thai on LINE and in English on Discord. `INSTA_UPDATE=always` rewrites them.

mod runner;

use runner::Transcript;

use super::browser::Browser;
use super::club::Club;
use crate::chat::Language;
use crate::domain::Platform;

macro_rules! transcripts {
    ($($script:ident,)*) => {$(
        #[tokio::test]
        async fn $script() {
            let name = stringify!($script);
            let thai = Transcript::of(name, Platform::Line, Language::Thai).await;
            assert_snapshot(&format!("{name}.th"), &thai);
            let english = Transcript::of(name, Platform::Discord, Language::English).await;
            assert_snapshot(&format!("{name}.en"), &english);
        }
    )*};
}

transcripts! {
    account,
    assistant,
    challenge,
    clock,
    coach,
    computer,
    elders,
    game,
    lesson,
    makpong,
    organiser,
    puzzle,
    ratings,
    room,
    study,
    tournament,
    vote,
}

fn assert_snapshot(name: &str, text: &str) {
    let random_parts = vec![
        (r"\b[0-9A-Z]{4}(-[0-9A-Z]{4}){1,2}\b", "<code>"),
        (r"\b[0-9a-f]{32}\b", "<key>"),
        (r"(solve |solvers |posted=|%20)[0-9a-f]{12}\b", "$1<key>"),
        (r"https://127.0.0.1:1", "<site>"),
    ];
    insta::with_settings!(
        {filters => random_parts, prepend_module_to_snapshot => false, omit_expression => true},
        { insta::assert_snapshot!(name, text) }
    );
}

#[tokio::test]
async fn slash_commands() {
    let transcript = Transcript::of("slash_commands", Platform::Discord, Language::Thai).await;
    assert_snapshot("slash_commands.th", &transcript);
}

#[tokio::test]
async fn the_slash_commands_that_discord_is_given() {
    let club = Club::on(Platform::Discord).await;
    let mut lines = String::new();
    let mut commands = club.discord.world().commands.as_array().unwrap().clone();
    commands.sort_by_key(|command| command["name"].to_string());
    for mut command in commands {
        let options = command["options"].take();
        lines += &format!("{command}\n");
        for option in options.as_array().into_iter().flatten() {
            lines += &format!("    {option}\n");
        }
    }
    assert_snapshot("slash_registration", &lines);
}

#[tokio::test]
async fn web_pages() {
    let club = Club::playing(Platform::Line, "").await;
    let table = format!("/t/{}", club.table(1).await.unwrap().key);
    for (name, path) in [
        ("home", "/"),
        ("me", "/me"),
        ("table", &table),
        ("study", "/study"),
        ("exercise", "/puzzle"),
        ("not_found", "/nowhere"),
    ] {
        for language in Language::BOTH {
            let address = format!("{path}?lang={language}");
            let html = Browser::of(&club).reads(&address).await;
            assert_snapshot(&format!("page_{name}.{language}"), &html);
        }
    }
}
