//! The pages themselves, from the templates in `templates/`. Only the bot's own words are written
//! into them: names and everything else that people type arrive as JSON, and are set as text.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{AppendHeaders, Html, IntoResponse, Response};

use super::Site;
use super::error::WebError;
use super::visitor::Visitor;
use crate::chat::{
    CommonPhrase, Language, PageWords, RulesPhrase, RulesTopic, Settings, TimePhrase, pace_word,
};
use crate::domain::Pace;
use crate::engine::Level;
use crate::rules::{Rules, Side};

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage {
    language: Language,
    words: &'static PageWords,
    has_new_games: bool,
    rules: Vec<RulesChoice>,
    paces: Vec<RadioButton>,
    sides: Vec<RadioButton>,
    levels: Vec<RadioButton>,
}

#[derive(Template)]
#[template(path = "table.html")]
struct TablePage {
    language: Language,
    words: &'static PageWords,
}

#[derive(Template)]
#[template(path = "not-found.html")]
struct NotFoundPage {
    language: Language,
    words: &'static PageWords,
}

/// Its value is the word that could be typed for it in a chat.
struct RadioButton {
    value: String,
    label: String,
    is_checked: bool,
}

struct RulesChoice {
    value: Rules,
    label: String,
    detail: String,
    in_full: String,
    is_checked: bool,
}

pub(super) async fn home(State(site): State<Arc<Site>>, visitor: Visitor) -> Response {
    let page = HomePage::new(visitor.language, site.host.defaults, site.config.new_games);
    respond(&visitor, &page)
}

pub(super) async fn table(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    visitor: Visitor,
) -> Response {
    let language = visitor.language;
    match visitor.at(&site, &key).await {
        Ok(_) => respond(&visitor, &TablePage { language, words: PageWords::of(language) }),
        Err(WebError::NotFound) => not_found(visitor).await,
        Err(error) => error.into_response(),
    }
}

pub(super) async fn not_found(visitor: Visitor) -> Response {
    let page = NotFoundPage { language: visitor.language, words: PageWords::of(visitor.language) };
    (StatusCode::NOT_FOUND, respond(&visitor, &page)).into_response()
}

fn respond(visitor: &Visitor, page: &impl Template) -> Response {
    // The browser has its identity before its first post, so a double tap or a lost answer cannot
    // give it two.
    let cookies = AppendHeaders([visitor.keep_language(), visitor.keep_browser()].concat());
    (cookies, page.render().map(Html).map_err(|_| WebError::Internal)).into_response()
}

impl HomePage {
    fn new(language: Language, defaults: Settings, has_new_games: bool) -> Self {
        let rules = Rules::ALL.map(|rules| RulesChoice {
            value: rules,
            label: language.say(CommonPhrase::Rules(rules)),
            detail: language.say(CommonPhrase::PawnCapture(rules)),
            in_full: RulesTopic::ALL
                .map(|topic| language.say(RulesPhrase(rules, topic)))
                .join("\n\n"),
            is_checked: rules == defaults.rules,
        });
        let button = |value: &str, label: CommonPhrase<'_>, is_checked: bool| RadioButton {
            value: value.to_owned(),
            label: language.say(label),
            is_checked,
        };

        // The operator's own pace may be one that a player cannot ask for. An empty value gives it.
        let own_pace =
            (!Pace::CHOICES.contains(&defaults.pace)).then_some((String::new(), defaults.pace));
        let paces = own_pace.into_iter().chain(Pace::CHOICES.map(|pace| (pace_word(pace), pace)));
        let paces = paces.map(|(value, pace)| RadioButton {
            value,
            label: language.say(TimePhrase::Pace(pace)),
            is_checked: pace == defaults.pace,
        });
        let sides = Side::BOTH
            .map(|side| button(side.key(), CommonPhrase::Side(side), side == Side::White));
        let levels = (1..).map_while(Level::new).map(|level| RadioButton {
            value: level.to_string(),
            label: level.to_string(),
            is_checked: level == Level::default(),
        });
        Self {
            language,
            words: PageWords::of(language),
            has_new_games,
            rules: rules.into(),
            paces: paces.collect(),
            sides: sides
                .into_iter()
                .chain([button("random", CommonPhrase::RandomSide, false)])
                .collect(),
            levels: levels.collect(),
        }
    }
}
