//! The pages themselves, from the templates in `templates/`, which escape every name.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Path, RawQuery, State};
use axum::response::{AppendHeaders, Html, IntoResponse, Response};
use serde::Deserialize;

use super::Site;
use super::error::{Params, WebError};
use super::preview::Preview;
use super::visitor::Visitor;
use crate::chat::{
    CommonPhrase, ExercisePhrase, Language, OverviewView, PageWords, ParseError, RulesPhrase,
    RulesTopic, TimePhrase, pace_word,
};
use crate::domain::Pace;
use crate::engine::Level;
use crate::rules::{Side, Variant};

/// How many finished games are listed.
const FINISHED_AT_HOME: usize = 3;
const FINISHED_A_PAGE: usize = 20;

/// What every page has.
pub(super) struct Frame {
    pub language: Language,
    pub words: &'static PageWords,
    pub preview: Preview,
    has_chat: bool,
}

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage {
    frame: Frame,
    own: OverviewView,
    has_new_games: bool,
    rules: Vec<RulesChoice>,
    paces: Vec<RadioButton>,
    clocks: Vec<RadioButton>,
    sides: Vec<RadioButton>,
    levels: Vec<RadioButton>,
}

#[derive(Template)]
#[template(path = "me.html")]
struct OwnGamesPage {
    frame: Frame,
    own: OverviewView,
}

#[derive(Template)]
#[template(path = "table.html")]
struct TablePage {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "study.html")]
struct StudyPage {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "exercise.html")]
struct ExercisePage {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage {
    frame: Frame,
    message: String,
}

#[derive(Deserialize)]
pub(super) struct Paging {
    /// The result that the list of finished games begins with.
    from: Option<i64>,
}

/// Its value is the word that could be typed for it in a chat.
struct RadioButton {
    value: String,
    label: String,
    is_checked: bool,
}

struct RulesChoice {
    value: Variant,
    label: String,
    detail: String,
    in_full: String,
    is_checked: bool,
}

pub(super) async fn home(State(site): State<Arc<Site>>, visitor: Visitor) -> Response {
    let frame = Frame::new(&site, &visitor, Preview::of_site(&visitor));
    match overview(&site, &visitor, None, FINISHED_AT_HOME).await {
        Ok(own) => respond(&visitor, &HomePage::new(&site, frame, own)),
        Err(error) => problem(&site, &visitor, &error),
    }
}

pub(super) async fn own_games(
    State(site): State<Arc<Site>>,
    Params(Paging { from }): Params<Paging>,
    visitor: Visitor,
) -> Response {
    let frame = Frame::new(&site, &visitor, Preview::of_site(&visitor));
    match overview(&site, &visitor, from, FINISHED_A_PAGE).await {
        Ok(own) => respond(&visitor, &OwnGamesPage { frame, own }),
        Err(error) => problem(&site, &visitor, &error),
    }
}

pub(super) async fn table(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    visitor: Visitor,
) -> Response {
    match visitor.at(&site, &key).await {
        Ok((table, _)) => {
            let frame = Frame::new(&site, &visitor, Preview::of_table(&visitor, &table));
            respond(&visitor, &TablePage { frame })
        }
        Err(error) => problem(&site, &visitor, &error),
    }
}

pub(super) async fn study(
    State(site): State<Arc<Site>>,
    RawQuery(query): RawQuery,
    visitor: Visitor,
) -> Response {
    let preview = Preview::of_study(&visitor, &query.unwrap_or_default());
    respond(&visitor, &StudyPage { frame: Frame::new(&site, &visitor, preview) })
}

pub(super) async fn exercise(State(site): State<Arc<Site>>, visitor: Visitor) -> Response {
    respond(
        &visitor,
        &ExercisePage { frame: Frame::new(&site, &visitor, Preview::of_site(&visitor)) },
    )
}

pub(super) async fn not_found(State(site): State<Arc<Site>>, visitor: Visitor) -> Response {
    problem(&site, &visitor, &WebError::NotFound)
}

pub(super) fn problem(site: &Site, visitor: &Visitor, error: &WebError) -> Response {
    let frame = Frame::new(site, visitor, Preview::of_site(visitor));
    let page = ProblemPage { frame, message: error.message(visitor.language) };
    (error.status(), respond(visitor, &page)).into_response()
}

async fn overview(
    site: &Site,
    visitor: &Visitor,
    from: Option<i64>,
    most: usize,
) -> Result<OverviewView, WebError> {
    if visitor.is_new {
        return Ok(OverviewView::default());
    }
    site.limits.quick(visitor.address)?;
    let person = visitor.signed_in(site, &mut site.host.store.read().await?).await?;
    let signed_in = person.as_ref().map(|person| &person.id);
    let overview = site.host.overview(visitor.own_id(), signed_in, from, most).await?;
    Ok(overview.view(visitor.language, site.host.clock.now()))
}

pub(super) fn respond(visitor: &Visitor, page: &impl Template) -> Response {
    // The browser has its identity before its first post, so a double tap or a lost answer cannot
    // give it two.
    let cookies = AppendHeaders([visitor.keep_language(), visitor.keep_browser()].concat());
    (cookies, page.render().map(Html).map_err(|_| WebError::Internal)).into_response()
}

impl Frame {
    pub fn new(site: &Site, visitor: &Visitor, preview: Preview) -> Self {
        Self {
            language: visitor.language,
            words: visitor.words(),
            preview,
            has_chat: site.host.has_chat(),
        }
    }
}

impl HomePage {
    fn new(site: &Site, frame: Frame, own: OverviewView) -> Self {
        let (language, defaults) = (frame.language, site.host.defaults);
        let rules = Variant::ALL.map(|rules| RulesChoice {
            value: rules,
            label: language.say(CommonPhrase::Rules(rules)),
            detail: language.say(CommonPhrase::KeyRule(rules)),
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
        let pace_button = |(value, pace)| RadioButton {
            value,
            label: language.say(TimePhrase::Pace(pace)),
            is_checked: pace == defaults.pace,
        };
        let sides = Side::BOTH
            .map(|side| button(side.key(), CommonPhrase::Side(side), side == Side::White));
        let levels = (1..).map_while(Level::new).map(|level| RadioButton {
            value: level.to_string(),
            label: level.to_string(),
            is_checked: level == Level::default(),
        });
        Self {
            frame,
            own,
            has_new_games: site.config.new_games,
            rules: rules.into(),
            paces: paces.map(pace_button).collect(),
            clocks: Pace::CLOCKS.map(|pace| pace_button((pace_word(pace), pace))).into(),
            sides: sides
                .into_iter()
                .chain([button("random", CommonPhrase::RandomSide, false)])
                .collect(),
            levels: levels.collect(),
        }
    }
}
