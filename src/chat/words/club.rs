//! What the bot says about codes, ratings, people's own data and organisers.

use super::Phrase;
use crate::chat::Verb;
use crate::domain::rating::{RatingChange, Score, Tally, Unrated};
use crate::domain::{Organisers, PrivateAnswers};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug)]
pub enum ClubPhrase<'a> {
    // Codes. Each `PassOn` is followed by what to type, and `OrOnTheWeb` by an address.
    /// With the minutes that are left.
    PassOnToPlay(u64),
    PassOnToWatch(u32),
    PassOnToLink,
    PassOnToUnite,
    OrOnTheWeb,
    CodeToPlay,
    CodeToWatch,
    InviteToNewGame,
    MovesMayWait,
    BadCode,
    TooManyTries,
    TooManyWatchers(usize),
    NotForThePage,

    // Ratings.
    RatingChange(&'a str, RatingChange),
    Helped(&'a str),
    Unrated(Unrated),
    LeaderboardOf(Rules),
    NextPageOf(Rules),
    Games(u32),
    NoRatedGames,
    NoSuchPage,
    Rebuilding,
    AskInAClub,
    StatsOf(&'a str),
    /// With the rating and the place.
    Rated(Rules, i32, u32),
    NoRating,
    AgainstPeople(Tally),
    AgainstComputer(Tally),
    Against(&'a str, Tally),
    GraphAxis,
    PastGames,
    Played(Option<Score>, &'a str),
    InPrivateRooms(usize),
    NoGames(&'a str),

    // A person's own data.
    LinkInPrivate(PrivateAnswers),
    CodeWasExposed,
    LinkAcrossApps,
    AlreadyLinked,
    NotLinked,
    Linked,
    Unlinked,
    RefusingChallenges(bool),
    TakesNoChallenges(&'a str),
    ConfirmForget,
    Forgotten,
    BeingForgotten,
    Confirm(Verb),
    TapOrType(&'a str),
    NotYourButton,
    OpponentIsGone,

    // Organisers.
    OrganisersOnly(Organisers),
    NeedsNoCode,
    Appointed,
    RulingsHeading,
    Locked(bool),
    SettingsAreLocked,
    /// How many the bot is limited to, and whether this one is barred.
    Channels(Option<usize>, bool),
    Allow(Option<bool>),
    NoChannelsHere,
    AllowOthersFirst,
    Barred,
    SharedBy(usize),
    United,
    AlreadyUnited,
    TooManyClubs(usize),
    NotUnited,
    ConfirmSeparate,
    ConfirmVoid(&'a str),
    Ended(u32),
    Voided(u32),
    AlreadyVoid,
    AnotherClubsGame,
}

impl<'a> From<ClubPhrase<'a>> for Phrase<'a> {
    fn from(phrase: ClubPhrase<'a>) -> Self {
        Self::Club(phrase)
    }
}
