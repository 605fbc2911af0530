//! The pages themselves. Only the bot's own words are ever written into them: names and everything
//! else that people type arrive as JSON, and are set as text.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{AppendHeaders, Html, IntoResponse, Response};

use super::Site;
use super::error::WebError;
use super::visitor::Visitor;
use crate::chat::{CommonPhrase, Language, PACE_WORDS, RoomPhrase};
use crate::domain::Pace;
use crate::engine::Level;
use crate::rules::{Rules, Side};

const FRAME: &str = include_str!("../../../assets/web/frame.html");
const HOME: &str = include_str!("../../../assets/web/home.html");
const NEW_GAME: &str = include_str!("../../../assets/web/new-game.html");
const TABLE: &str = include_str!("../../../assets/web/table.html");

pub(super) async fn home(State(site): State<Arc<Site>>, visitor: Visitor) -> Response {
    let form = if site.config.new_games { NEW_GAME } else { "<p>{{gamesOff}}</p>" };
    page(&site, &visitor, &HOME.replace("{{form}}", form))
}

pub(super) async fn table(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    visitor: Visitor,
) -> Response {
    match visitor.at(&site, &key).await {
        Ok(_) => page(&site, &visitor, TABLE),
        Err(WebError::NotFound) => not_found(State(site), visitor).await,
        Err(problem) => problem.into_response(),
    }
}

pub(super) async fn not_found(State(site): State<Arc<Site>>, visitor: Visitor) -> Response {
    let words = r#"<main class="home"><p>{{notFound}}</p><a class="button" href="/">{{newGame}}</a></main>"#;
    (StatusCode::NOT_FOUND, page(&site, &visitor, words)).into_response()
}

fn page(site: &Site, visitor: &Visitor, main: &str) -> Response {
    let template = FRAME.replace("{{main}}", main);
    let mut parts = template.split("{{");
    let mut html = parts.next().unwrap_or_default().to_owned();
    for (name, rest) in parts.filter_map(|part| part.split_once("}}")) {
        html.extend([&fill(site, visitor.language, name), rest]);
    }
    // The browser has its identity before its first post, so a double tap or a lost answer cannot
    // give it two.
    (AppendHeaders([visitor.keep_language(), visitor.keep_browser()].concat()), Html(html))
        .into_response()
}

fn fill(site: &Site, language: Language, name: &str) -> String {
    let (say, defaults) =
        (|phrase: CommonPhrase<'_>| escaped(&language.say(phrase)), site.host.defaults);
    let radio = |name: &str, value: &str, label: String, is_checked: bool| {
        let checked = if is_checked { " checked" } else { "" };
        format!(
            r#"<label><input type="radio" name="{name}" value="{value}"{checked}><span>{label}</span></label>"#
        )
    };
    match name {
        "language" => language.key().to_owned(),
        "otherLanguage" => language.other().key().to_owned(),
        "otherLanguageName" => escaped(&language.other().say(CommonPhrase::OwnName)),
        "ruleChoices" => Rules::ALL.map(|rules| radio("rules", &rules.to_string(), say(CommonPhrase::RulesInBrief(rules)).replacen(": ", "<small>", 1) + "</small>", rules == defaults.rules)).concat(),
        "paceChoices" => {
            // The operator's own pace has no word to type, and is what an empty value gives.
            let own = (!Pace::CHOICES.contains(&defaults.pace)).then(|| (String::new(), defaults.pace));
            let paces = own.into_iter().chain(PACE_WORDS.map(|(value, pace)| (value.to_owned(), pace)));
            paces.map(|(value, pace)| radio("pace", &value, say(CommonPhrase::Duration(pace)), pace == defaults.pace)).collect()
        }
        "sideChoices" => {
            let sides = Side::BOTH.map(|side| radio("side", side.key(), say(CommonPhrase::Side(side)), side == Side::White));
            sides.concat() + &radio("side", "random", say(CommonPhrase::RandomSide), false)
        }
        "levelChoices" => (1..=8).filter_map(Level::new).map(|level| radio("level", &level.to_string(), level.to_string(), level == Level::default())).collect(),
        "lessons" => Rules::ALL
            .map(|rules| {
                let (title, words, alt) = (say(CommonPhrase::Rules(rules)), escaped(&language.say(RoomPhrase::RulesInFull(rules))), escaped(&language.page_word("primer")));
                let picture = format!(r#"<img src="/assets/moves-{rules}-{language}.png" alt="{alt}" width="1024" height="1024" loading="lazy">"#);
                format!(r#"<details><summary>{title}</summary>{picture}<p class="lines">{words}</p></details>"#)
            })
            .concat(),
        _ => escaped(&language.page_word(name)),
    }
}

fn escaped(words: &str) -> String {
    words.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[test]
fn both_languages_have_every_word_that_the_pages_use() {
    let [thai, english] = Language::BOTH.map(|language| {
        language
            .say(CommonPhrase::Page)
            .lines()
            .map(|line| line.split_once(" = ").unwrap().0.to_owned())
            .collect::<Vec<_>>()
    });
    assert_eq!(thai, english);
    let is_made_here = |name: &str| {
        name.ends_with("Choices")
            || name.to_lowercase().contains("language")
            || ["main", "form", "lessons"].contains(&name)
    };
    for part in
        [FRAME, HOME, NEW_GAME, TABLE].iter().flat_map(|template| template.split("{{").skip(1))
    {
        let name = part.split_once("}}").unwrap().0;
        assert!(is_made_here(name) || thai.iter().any(|known| known == name), "{name}");
    }
}
