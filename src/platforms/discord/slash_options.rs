//! The types of slash commands' options, as poise registers and reads them.

use async_trait::async_trait;
use poise::{SlashArgError, SlashArgument};
use serenity::all::{
    CommandInteraction, CommandOptionType, Context, CreateCommandOption, PartialMember,
    ResolvedValue, User,
};

use crate::chat::{
    CommonPhrase, Language, OrganiserPhrase, Phrase, PuzzlePhrase, ResultPhrase, RoomPhrase,
    TournamentPhrase, format_word,
};
use crate::domain::table::Odds;
use crate::domain::tournament::{Format, Verdict};
use crate::engine::puzzle::Theme;
use crate::render::Look;
use crate::rules::{Role, Side, Variant};

/// A type that Discord offers as a list.
pub trait Choices: Sized + Send {
    /// Each value with the word that could be typed for it, and its name in Thai.
    fn choices() -> Vec<(Self, String, String)>;
}

/// `None` if Discord sends a word that is not on the list. poise's own choices would be registered
/// as numbers, and the promised ones are words.
pub struct Choice<T>(pub Option<T>);

/// A number from 1 to `MOST`.
pub struct UpTo<const MOST: u32>(pub u32);

/// Someone with their nickname, which poise's own `User` leaves out.
pub struct Mentioned(pub User, pub Option<PartialMember>);

#[async_trait]
impl<T: Choices> SlashArgument for Choice<T> {
    async fn extract(
        context: &Context,
        interaction: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let sent = String::extract(context, interaction, value).await?;
        let found = T::choices().into_iter().find(|(_, word, _)| *word == sent);
        Ok(Self(found.map(|(choice, ..)| choice)))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        T::choices().into_iter().fold(option, |option, (_, word, thai)| {
            option.add_string_choice_localized(word.clone(), word, [("th", thai)])
        })
    }
}

#[async_trait]
impl<const MOST: u32> SlashArgument for UpTo<MOST> {
    async fn extract(
        context: &Context,
        interaction: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        u32::extract(context, interaction, value).await.map(Self)
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        option.kind(CommandOptionType::Integer).min_int_value(1).max_int_value(MOST.into())
    }
}

#[async_trait]
impl SlashArgument for Mentioned {
    async fn extract(
        context: &Context,
        interaction: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let member =
            if let ResolvedValue::User(_, member) = value { member.cloned() } else { None };
        Ok(Self(User::extract(context, interaction, value).await?, member))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        User::create(option)
    }
}

fn choice<T>(value: T, word: impl ToString, name: impl Phrase) -> (T, String, String) {
    (value, word.to_string(), Language::Thai.say(name))
}

impl Choices for Variant {
    fn choices() -> Vec<(Self, String, String)> {
        Self::ALL.map(|rules| choice(rules, rules, CommonPhrase::Rules(rules))).into()
    }
}

/// `None` is a random side.
impl Choices for Option<Side> {
    fn choices() -> Vec<(Self, String, String)> {
        let sides = Side::BOTH.map(|side| choice(Some(side), side.key(), CommonPhrase::Side(side)));
        sides.into_iter().chain([choice(None, "random", CommonPhrase::RandomSide)]).collect()
    }
}

/// The pieces that can be given as odds.
impl Choices for Role {
    fn choices() -> Vec<(Self, String, String)> {
        Odds::ROLES.map(|role| (role, role.to_string(), Language::Thai.role(role))).into()
    }
}

impl Choices for Theme {
    fn choices() -> Vec<(Self, String, String)> {
        Self::ALL.map(|theme| choice(theme, theme.key(), PuzzlePhrase::Theme(theme))).into()
    }
}

impl Choices for Look {
    fn choices() -> Vec<(Self, String, String)> {
        Self::ALL.map(|look| choice(look, look, RoomPhrase::Look(look))).into()
    }
}

/// Each language is named in itself.
impl Choices for Language {
    fn choices() -> Vec<(Self, String, String)> {
        Self::BOTH
            .map(|language| (language, language.to_string(), language.say(CommonPhrase::OwnName)))
            .into()
    }
}

/// Whether the bot plays in a channel. `None` is in all of them.
impl Choices for Option<bool> {
    fn choices() -> Vec<(Self, String, String)> {
        let words = [(Some(true), "on"), (Some(false), "off"), (None, "all")];
        words.map(|(allowed, word)| choice(allowed, word, OrganiserPhrase::Allow(allowed))).into()
    }
}

impl Choices for Format {
    fn choices() -> Vec<(Self, String, String)> {
        Self::ALL
            .map(|format| choice(format, format_word(format), TournamentPhrase::Format(format)))
            .into()
    }
}

/// White is the first player.
impl Choices for Verdict {
    fn choices() -> Vec<(Self, String, String)> {
        let verdicts = Self::ALL.into_iter();
        verdicts
            .map(|it| {
                choice(it, Language::English.say(ResultPhrase::Own(it)), ResultPhrase::Own(it))
            })
            .collect()
    }
}
