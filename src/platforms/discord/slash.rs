//! The slash commands, built from the chat's own verbs so that the two cannot drift apart.

use std::borrow::Cow;

use poise::ApplicationContext;
use serenity::all::{
    Attachment, AutocompleteChoice, CreateAutocompleteResponse, InstallationContext,
    InteractionContext,
};

use super::events::{Bot, Error};
use super::interaction::Interaction;
use super::slash_options::{Choice, Mentioned, UpTo};
use super::{attachment, mention, permissions, room, slash_tournament};
use crate::chat::{
    Arguments, AskedOdds, Command, Field, Language, ParseError, Period, Phrase, Slash, TimePhrase,
    Verb, pace_word,
};
use crate::domain::Pace;
use crate::engine::puzzle::Theme;
use crate::notation::normalize;
use crate::render::Look;
use crate::rules::{Role, Side, Variant};

pub type Context<'a> = ApplicationContext<'a, Bot, Error>;
type Localised = Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]>;

pub fn commands() -> Vec<poise::Command<Bot, Error>> {
    let of_verb = |verb: Verb| {
        let slash = verb.slash().filter(|slash| !slash.is_subcommand)?;
        Some(for_verb(verb, slash, any_command()))
    };
    Verb::all().filter_map(of_verb).chain([slash_tournament::command()]).collect()
}

/// Gives a command its Thai name and its description, and says where it may be used.
pub fn describe(
    command: &mut poise::Command<Bot, Error>,
    thai_name: &str,
    description: impl Phrase + Copy,
) {
    command.name_localizations = in_thai(thai_name);
    command.description = Some(description.english().into());
    command.description_localizations = in_thai(&description.thai());
    // A game needs the bot itself in the channel, to post its boards.
    command.install_context = Some(vec![InstallationContext::Guild]);
    command.interaction_context = Some(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    // poise would otherwise remember everyone who has ever used the command.
    command.manual_cooldowns = Some(true);
}

/// Makes a verb's command from one that has every field, such as [`any_command`].
pub fn for_verb(
    verb: Verb,
    slash: Slash,
    mut command: poise::Command<Bot, Error>,
) -> poise::Command<Bot, Error> {
    command.name = verb.word(Language::English).into();
    command.custom_data = Box::new(verb);
    describe(&mut command, verb.word(Language::Thai), slash.description);
    if verb.is_for_organisers() {
        command.default_member_permissions = permissions::OF_ORGANISERS;
        // A direct message has no permissions, so everyone would see the command there.
        command.interaction_context = Some(vec![InteractionContext::Guild]);
    }

    let mut unused = std::mem::take(&mut command.parameters);
    for &field in slash.fields {
        let index = unused.iter().position(|parameter| parameter.name == field.name().english);
        let mut parameter = unused.swap_remove(index.expect("the command has every field"));
        parameter.name_localizations = in_thai(field.name().thai);
        parameter.description = Some(field.description().english.into());
        parameter.description_localizations = in_thai(field.description().thai);
        parameter.required = field == Field::Move || verb == Verb::JOIN;
        command.parameters.push(parameter);
    }
    command
}

fn in_thai(text: &str) -> Localised {
    Cow::Owned(vec![("th".into(), text.to_owned().into())])
}

#[poise::command(slash_command)]
#[allow(clippy::too_many_arguments, reason = "poise takes each option as an argument")]
async fn any_command(
    context: Context<'_>,
    opponent: Option<Mentioned>,
    person: Option<Mentioned>,
    table: Option<UpTo<{ u32::MAX }>>,
    level: Option<UpTo<8>>,
    rules: Option<Choice<Variant>>,
    #[max_length = 150]
    #[autocomplete = "complete_pace"]
    pace: Option<String>,
    side: Option<Choice<Option<Side>>>,
    language: Option<Choice<Language>>,
    odds: Option<Choice<Role>>,
    look: Option<Choice<Look>>,
    channel: Option<Choice<Option<bool>>>,
    casual: Option<bool>,
    quiet: Option<bool>,
    month: Option<bool>,
    threads: Option<bool>,
    #[max_length = 150] fen: Option<String>,
    #[max_length = 150] code: Option<String>,
    #[rename = "move"]
    #[max_length = 150]
    #[autocomplete = "complete_move"]
    move_text: Option<String>,
    #[max_length = 6000] record: Option<String>,
    file: Option<Attachment>,
    theme: Option<Choice<Theme>>,
    number: Option<UpTo<{ u32::MAX }>>,
    at_move: Option<UpTo<{ u32::MAX }>>,
    #[max_length = 150] time: Option<String>,
    #[max_length = 300] position: Option<String>,
) -> Result<(), Error> {
    let Some(&verb) = context.command().custom_data.downcast_ref::<Verb>() else { return Ok(()) };
    let as_mention =
        |Mentioned(user, member)| mention(&user, member.as_ref(), context.framework.bot_id());
    let mut given = Arguments {
        mentions: Vec::from_iter(opponent.or(person).map(as_mention)),
        number: table
            .map(|table| table.0)
            .or(level.map(|level| level.0))
            .or(number.map(|number| number.0)),
        move_number: at_move.map(|number| number.0),
        rules: rules.and_then(|rules| rules.0),
        is_side_random: matches!(side, Some(Choice(Some(None)))),
        side: side.and_then(|side| side.0?),
        language: language.and_then(|language| language.0),
        look: look.and_then(|look| look.0),
        switch: channel.and_then(|channel| channel.0),
        is_casual: casual == Some(true),
        quiet,
        period: if month == Some(true) { Period::ThisMonth } else { Period::AllTime },
        threads,
        fen,
        odds: odds.and_then(|odds| odds.0).map(|role| AskedOdds { role, is_given: true }),
        record,
        ..Arguments::none(verb)
    };
    given.practice.filter.theme = theme.and_then(|theme| theme.0);
    let typed = TypedFields { pace, code, move_text, time, position };
    let command = async {
        match file {
            Some(file) => attachment::show(&context.data().api.config.client, &file).await,
            None => with_typed_text(given, typed).unwrap_or_else(Command::Invalid),
        }
    };
    Interaction::slash(context.interaction).serve(context.data(), command, None).await;
    Ok(())
}

/// The fields that are free text, and are read as they would be in a message.
struct TypedFields {
    pace: Option<String>,
    code: Option<String>,
    move_text: Option<String>,
    time: Option<String>,
    position: Option<String>,
}

fn with_typed_text(mut given: Arguments, typed: TypedFields) -> Result<Command, ParseError> {
    let TypedFields { pace, code, move_text, time, position } = typed;
    if let Some(time) = time {
        given.add_practice_text(normalize(&time).trim()).map_err(|_| ParseError::TimeOfDay)?;
    }
    if let Some(position) = position {
        given.set_position(normalize(&position).trim())?;
    }
    if let Some(pace) = pace {
        given.set_pace(normalize(&pace).trim())?;
    }
    if let Some(code) = code {
        given.set_code(normalize(&code).trim())?;
    }
    if let Some(text) = move_text {
        given.set_move(normalize(&text).trim())?;
    }
    given.into_command()
}

/// The usual paces, until the person starts to type their own.
pub async fn complete_pace(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let language = context.interaction.locale.parse().unwrap_or(Language::English);
    let choice =
        |pace| AutocompleteChoice::new(language.say(TimePhrase::PaceLabel(pace)), pace_word(pace));
    let usual = Pace::CHOICES.into_iter().chain(Pace::CLOCKS).filter(|_| typed.is_empty());
    CreateAutocompleteResponse::new().set_choices(usual.map(choice).collect())
}

async fn complete_move(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let room = room(context.interaction.channel_id);
    let person = super::person(&context.interaction.user, None);
    let moves = context.data().host.suggest(&room, &person.id, typed).await.unwrap_or_default();
    CreateAutocompleteResponse::new()
        .set_choices(moves.into_iter().take(25).map(AutocompleteChoice::from).collect())
}
