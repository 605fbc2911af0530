//! A visitor's own games and clubs, as the home page and `/me` list them.

use crate::chat::views::ratings::short;
use crate::chat::views::tournament;
use crate::chat::{
    ChallengePhrase, CommonPhrase, GamePhrase, Language, OwnGamesPhrase, PagePhrase, Period,
    RatingsPhrase, TimePhrase,
};
use crate::domain::rating::{LeaderboardPage, RatingOutcome, Score, Standing, Tally};
use crate::domain::table::{Stage, Table, TurnTimer};
use crate::domain::tournament::Tournament;
use crate::domain::{Moment, PersonId, RoomId};

/// Each table comes with who the visitor is there.
#[derive(Default)]
pub struct Overview {
    pub live: Vec<(Table, PersonId)>,
    /// The live ones that they direct or have entered.
    pub tournaments: Vec<Tournament>,
    /// The latest first.
    pub finished: Vec<(Table, PersonId)>,
    /// The result that the next page of those begins with.
    pub older: Option<i64>,
    pub clubs: Vec<ClubStandings>,
}

pub struct ClubStandings {
    pub id: RoomId,
    pub name: Option<String>,
    /// The visitor.
    pub member: PersonId,
    pub boards: Vec<LeaderboardPage>,
}

#[derive(Default)]
pub struct OverviewView {
    pub live: Vec<GameRow>,
    pub tournaments: Vec<TournamentRow>,
    pub finished: Vec<GameRow>,
    pub older: Option<i64>,
    pub clubs: Vec<ClubView>,
}

pub struct GameRow {
    pub key: String,
    pub title: String,
    /// Whose move it is, or the change of rating.
    pub state: String,
    pub detail: String,
    pub is_waiting: bool,
}

pub struct TournamentRow {
    pub key: String,
    pub name: String,
    pub status: String,
}

pub struct ClubView {
    pub name: String,
    /// The visitor's own, under each rule set.
    pub ratings: Vec<String>,
    pub boards: Vec<LeaderboardView>,
}

pub struct LeaderboardView {
    pub title: String,
    pub columns: [String; 2],
    pub rows: Vec<StandingRow>,
}

pub struct StandingRow {
    pub place: u32,
    pub name: String,
    pub tally: String,
    pub rating: i32,
    pub is_own: bool,
}

impl Overview {
    /// The games that wait for the visitor come first, the most urgent at the top.
    pub fn view(mut self, language: Language, now: Moment) -> OverviewView {
        self.live.sort_by_key(|(table, person)| {
            (!waits_for(table, person), table.next_wake().map(|(due, _)| due))
        });
        let rows = |games: &[(Table, PersonId)]| {
            games
                .iter()
                .filter_map(|(table, person)| game_row(table, person, language, now))
                .collect()
        };
        let tournament_row = |it: &Tournament| TournamentRow {
            key: it.key.clone(),
            name: tournament::name_of(it, language),
            status: tournament::status(it, language),
        };
        OverviewView {
            live: rows(&self.live),
            tournaments: self.tournaments.iter().map(tournament_row).collect(),
            finished: rows(&self.finished),
            older: self.older,
            clubs: self.clubs.iter().map(|club| club_view(club, language)).collect(),
        }
    }
}

fn waits_for(table: &Table, person: &PersonId) -> bool {
    let is_on =
        table.play().is_none_or(|play| play.outcome.is_none() && play.timer != TurnTimer::Paused);
    is_on && table.awaited().iter().any(|awaited| awaited.id == *person)
}

fn game_row(table: &Table, person: &PersonId, language: Language, now: Moment) -> Option<GameRow> {
    let is_waiting = waits_for(table, person);
    let mut detail = vec![language.say(CommonPhrase::Rules(table.terms.rules))];
    let mut when = TimePhrase::PaceLabel(table.terms.pace);
    let (title, state) = match &table.stage {
        Stage::Challenge(challenge) => {
            let other = table.people().into_iter().find(|(other, _)| other.id != *person);
            let title = match other {
                Some((other, _)) => language.say(OwnGamesPhrase::Against(&short(&other.name))),
                None => language.say(ChallengePhrase::Invites(&short(&challenge.by.name))),
            };
            (title, language.say(PagePhrase::AwaitsAcceptance { is_yours_to_answer: is_waiting }))
        }
        Stage::Play(play) => {
            let side = play.side_of(person)?;
            let opponent = short(&language.name(&play.seats[!side].player));
            if let Some(outcome) = play.outcome {
                when = TimePhrase::Date(table.date);
                let score = outcome.is_result().then(|| Score::of(side, outcome.winner()));
                let change =
                    play.rating.and_then(RatingOutcome::changes).map(|changes| changes[side]);
                let state = change.map(|change| format!("{:+}", change.to - change.from));
                (language.say(RatingsPhrase::Played(score, &opponent)), state.unwrap_or_default())
            } else {
                let state = match play.timer {
                    TurnTimer::Paused => language.say(GamePhrase::IsPaused),
                    _ if play.turn() == side => language.say(OwnGamesPhrase::OwnTurn),
                    _ if is_waiting => {
                        language.say(PagePhrase::AwaitsAcceptance { is_yours_to_answer: true })
                    }
                    _ => language.say(OwnGamesPhrase::TheirTurn),
                };
                if let TurnTimer::Running { deadline } = play.timer
                    && table.awaits(person)
                {
                    let left = language.say(TimePhrase::Left(now.until(deadline)));
                    detail.insert(0, language.say(TimePhrase::MoveWithin(&left)));
                }
                (language.say(OwnGamesPhrase::Against(&opponent)), state)
            }
        }
    };
    detail.push(language.say(when));
    let platform = table.room_of(person).platform;
    if platform.capabilities().has_clubs {
        detail.push(platform.name().to_owned());
    }
    Some(GameRow { key: table.key.clone(), title, state, detail: detail.join(" · "), is_waiting })
}

fn club_view(club: &ClubStandings, language: Language) -> ClubView {
    let (mut ratings, mut boards) = (Vec::new(), Vec::new());
    for board in club.boards.iter().filter(|board| !board.listed.is_empty()) {
        let row = |((place, standing), member): (&(u32, Standing), &PersonId)| {
            let Tally { wins, draws, losses } = standing.tally;
            StandingRow {
                place: *place,
                name: short(&standing.name),
                tally: format!("{wins}-{draws}-{losses}"),
                rating: standing.rating.rounded(),
                is_own: *member == club.member,
            }
        };
        let rows: Vec<_> =
            board.listed.iter().chain(&board.own).zip(&board.members).map(row).collect();
        let own = rows.iter().find(|row| row.is_own);
        ratings.extend(own.map(|own| RatingsPhrase::Rated(board.rules, own.rating, own.place)));
        let tally = [RatingsPhrase::Won, RatingsPhrase::Drawn, RatingsPhrase::Lost]
            .map(|word| language.say(word));
        boards.push(LeaderboardView {
            title: language.say(RatingsPhrase::LeaderboardOf(board.rules, Period::AllTime)),
            columns: [tally.join("-"), language.say(RatingsPhrase::Figure(Period::AllTime))],
            rows,
        });
    }
    ratings.extend(ratings.is_empty().then_some(RatingsPhrase::NoRating));
    let platform = club.id.platform.name();
    ClubView {
        name: club.name.as_ref().map_or(platform.to_owned(), |name| format!("{name} · {platform}")),
        ratings: ratings.into_iter().map(|rating| language.say(rating)).collect(),
        boards,
    }
}
