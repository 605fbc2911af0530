//! The slash commands, built from the chat's own verbs so that the two cannot drift apart.

use std::borrow::Cow;

use poise::{ApplicationContext, BoxFuture, CommandParameter};
use serenity::all::{
    AutocompleteChoice, CommandOptionType, CreateAutocompleteResponse, CreateCommandOption,
    InstallationContext, InteractionContext, ResolvedValue,
};

use super::events::{Bot, Error};
use super::interaction::Interaction;
use super::{attachment, mention, person, room};
use crate::chat::{CommonPhrase, Field, Language, Verb};

type Context<'a> = ApplicationContext<'a, Bot, Error>;
type Localised = Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]>;

pub fn commands() -> Vec<poise::Command<Bot, Error>> {
    Verb::ALL.iter().filter_map(|&verb| Some(command(verb, verb.fields()?))).collect()
}

fn command(verb: Verb, fields: &[Field]) -> poise::Command<Bot, Error> {
    poise::Command {
        name: verb.word(Language::English).into(),
        name_localizations: in_thai(verb.word(Language::Thai).to_owned()),
        description: Some(Language::English.say(CommonPhrase::Purpose(verb)).into()),
        description_localizations: in_thai(Language::Thai.say(CommonPhrase::Purpose(verb))),
        parameters: fields.iter().map(|&field| parameter(verb, field)).collect(),
        custom_data: Box::new(verb),
        // A game needs the bot itself in the channel, to post its boards.
        install_context: Some(vec![InstallationContext::Guild]),
        interaction_context: Some(vec![InteractionContext::Guild, InteractionContext::BotDm]),
        // poise would otherwise remember everyone who has ever used the command.
        manual_cooldowns: Some(true),
        slash_action: Some(|context| {
            Box::pin(async move {
                run(context).await;
                Ok(())
            })
        }),
        ..poise::Command::default()
    }
}

fn parameter(verb: Verb, field: Field) -> CommandParameter<Bot, Error> {
    let kind: fn(CreateCommandOption) -> CreateCommandOption = match field {
        Field::Opponent | Field::Person => |option| option.kind(CommandOptionType::User),
        Field::Rules => |option| with_choices(option, Field::Rules),
        Field::Pace => |option| with_choices(option, Field::Pace),
        Field::Side => |option| with_choices(option, Field::Side),
        Field::Language => |option| with_choices(option, Field::Language),
        Field::Look => |option| with_choices(option, Field::Look),
        Field::Channel => |option| with_choices(option, Field::Channel),
        Field::Fen | Field::Move | Field::Code => |option| option.max_length(150),
        Field::Record => |option| option.max_length(6000),
        Field::File => |option| option.kind(CommandOptionType::Attachment),
        Field::Level => {
            |option| option.kind(CommandOptionType::Integer).min_int_value(1).max_int_value(8)
        }
        Field::Table => |option| {
            option.kind(CommandOptionType::Integer).min_int_value(1).max_int_value(u32::MAX.into())
        },
        Field::Threads | Field::Casual => |option| option.kind(CommandOptionType::Boolean),
    };
    CommandParameter {
        name: Language::English.say(CommonPhrase::FieldName(field)).into(),
        name_localizations: in_thai(Language::Thai.say(CommonPhrase::FieldName(field))),
        description: Some(Language::English.say(CommonPhrase::FieldPurpose(field)).into()),
        description_localizations: in_thai(Language::Thai.say(CommonPhrase::FieldPurpose(field))),
        required: matches!((verb, field), (Verb::Move, Field::Move) | (Verb::Join, Field::Code)),
        channel_types: None,
        choices: Cow::Borrowed(&[]),
        type_setter: Some(kind),
        autocomplete_callback: (field == Field::Move).then_some(complete_move),
        __non_exhaustive: (),
    }
}

fn with_choices(option: CreateCommandOption, field: Field) -> CreateCommandOption {
    field.choices().into_iter().fold(option, |option, (value, thai)| {
        option.add_string_choice_localized(value.clone(), value, [("th", thai)])
    })
}

fn in_thai(text: String) -> Localised {
    Cow::Owned(vec![("th".into(), text.into())])
}

async fn run(context: Context<'_>) {
    let Some(&verb) = context.command().custom_data.downcast_ref::<Verb>() else { return };
    let (mut values, mut opponent, mut file) = (Vec::new(), None, None);
    for &field in verb.fields().unwrap_or_default() {
        let name = Language::English.say(CommonPhrase::FieldName(field));
        match context.args.iter().find(|option| option.name == name).map(|option| &option.value) {
            Some(ResolvedValue::User(user, member)) => {
                opponent = Some(mention(user, *member, context.framework.bot_id()))
            }
            Some(ResolvedValue::Attachment(attached)) => file = Some(*attached),
            Some(ResolvedValue::String(text)) => values.push((field, (*text).to_owned())),
            Some(ResolvedValue::Integer(number)) => values.push((field, number.to_string())),
            Some(ResolvedValue::Boolean(flag)) => values.push((field, flag.to_string())),
            _ => {}
        }
    }
    let command = async {
        match file {
            Some(file) => attachment::show(&context.data().api.config.client, file).await,
            None => verb.with_fields(&values, opponent),
        }
    };
    Interaction::slash(context.interaction).serve(context.data(), command, None).await;
}

fn complete_move<'a>(
    context: Context<'a>,
    typed: &'a str,
) -> BoxFuture<'a, CreateAutocompleteResponse> {
    Box::pin(async move {
        let (room, person) =
            (room(context.interaction.channel_id), person(&context.interaction.user, None));
        let moves = context.data().host.suggest(&room, &person.id, typed).await.unwrap_or_default();
        CreateAutocompleteResponse::new()
            .set_choices(moves.into_iter().take(25).map(AutocompleteChoice::from).collect())
    })
}
