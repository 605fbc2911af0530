//! A club's leaderboard: a picture of one rule set's, and each in words.

use super::ratings::short;
use crate::chat::{
    AttachedFile, Attachment, Button, Card, CommonPhrase, Language, Period, RatingsPhrase,
    TimePhrase, Tone, Verb,
};
use crate::domain::Moment;
use crate::domain::rating::{LeaderboardPage, Standing, Tally};
use crate::render::{self, Leaderboard, LeaderboardRow, Look};

/// `page` is from 0.
pub fn leaderboard(
    language: Language,
    boards: &[LeaderboardPage],
    period: Period,
    page: u32,
    today: Moment,
) -> Card {
    let button = |label: String, options: String, period: Period| {
        let month = if period == Period::ThisMonth { " month" } else { "" };
        Button::new(label, Verb::LEADERBOARD, format!("{options}{month}").trim_start())
    };
    let other = if period == Period::AllTime { Period::ThisMonth } else { Period::AllTime };
    let other_period =
        button(language.say(RatingsPhrase::LeaderboardFor(other)), String::new(), other);
    let boards: Vec<_> = boards.iter().filter(|board| !board.listed.is_empty()).collect();
    let Some((pictured, others)) = boards.split_first() else {
        let words = match period {
            _ if page > 0 => RatingsPhrase::NoSuchPage,
            Period::AllTime => RatingsPhrase::NoRatedGames,
            Period::ThisMonth => RatingsPhrase::NoGamesThisMonth,
        };
        let challenge = Button::of(Verb::CHALLENGE, language).with_tone(Tone::Main);
        let all_time = (period == Period::ThisMonth).then_some(other_period);
        return Card::plain(language, words).with_buttons([challenge].into_iter().chain(all_time));
    };

    let line = |(place, standing): &(u32, Standing)| {
        let games = language.say(RatingsPhrase::Games(standing.tally));
        let figure = match period {
            Period::AllTime => figure(standing, period),
            Period::ThisMonth => language.say(RatingsPhrase::Points(&figure(standing, period))),
        };
        format!("\n{place}) {} {figure} · {games}", short(&standing.name))
    };
    let section = |board: &&LeaderboardPage| {
        let lines: String = board.listed.iter().chain(&board.own).map(line).collect();
        let key = [RatingsPhrase::Won, RatingsPhrase::Drawn, RatingsPhrase::Lost]
            .map(|word| language.say(word));
        format!(
            "{} ({}){lines}",
            language.say(RatingsPhrase::LeaderboardOf(board.rules, period)),
            key.join("-")
        )
    };
    let more = boards.iter().filter(|board| board.has_more).map(|board| {
        let label = language.say(RatingsPhrase::NextPageOf(board.rules));
        button(label, format!("{} {}", board.rules, page + 2), period)
    });
    let other_pictures = others.iter().map(|board| {
        button(
            language.say(RatingsPhrase::LeaderboardOf(board.rules, period)),
            board.rules.to_string(),
            period,
        )
    });
    let picture = AttachedFile {
        file_name: "leaderboard.png".to_owned(),
        content: Attachment::Leaderboard {
            table: picture(language, pictured, period, today),
            look: Look::default(),
        },
    };
    Card {
        documents: vec![picture],
        owners: pictured.members.clone(),
        ..Card::saying(boards.iter().map(section).collect::<Vec<_>>().join("\n\n"))
    }
    .with_buttons(more.chain(other_pictures))
    .with_buttons([other_period, Button::of(Verb::STATS, language)])
}

fn picture(
    language: Language,
    board: &LeaderboardPage,
    period: Period,
    today: Moment,
) -> Leaderboard {
    let row = |(place, standing): &(u32, Standing)| {
        let Tally { wins, draws, losses } = standing.tally;
        let is_legible = render::is_legible(&standing.name);
        LeaderboardRow {
            place: *place,
            name: if is_legible {
                standing.name.clone()
            } else {
                language.say(RatingsPhrase::Player)
            },
            figures: [
                wins.to_string(),
                draws.to_string(),
                losses.to_string(),
                figure(standing, period),
            ],
        }
    };
    let when = match period {
        Period::AllTime => TimePhrase::Date(today),
        Period::ThisMonth => TimePhrase::Month(today),
    };
    Leaderboard {
        title: language.say(RatingsPhrase::LeaderboardFor(period)),
        subtitle: format!(
            "{} · {}",
            language.say(CommonPhrase::Rules(board.rules)),
            language.say(when)
        ),
        columns: [
            RatingsPhrase::Won,
            RatingsPhrase::Drawn,
            RatingsPhrase::Lost,
            RatingsPhrase::Figure(period),
        ]
        .map(|heading| language.say(heading)),
        rows: board.listed.iter().map(row).collect(),
    }
}

/// What the lines are ordered by: the rating, or a point for each win and half for each draw.
fn figure(standing: &Standing, period: Period) -> String {
    match period {
        Period::AllTime => standing.rating.rounded().to_string(),
        Period::ThisMonth => {
            (f64::from(standing.tally.wins) + f64::from(standing.tally.draws) / 2.0).to_string()
        }
    }
}
