//! The subcommands of `/tournament`, which have options of their own.

use super::events::{Bot, Error};
use super::interaction::Interaction;
use super::mention;
use super::slash::{Context, complete_pace, describe, for_verb};
use super::slash_options::{Choice, Mentioned, UpTo};
use crate::chat::{
    Arguments, Command, Language, Named, ParseError, TournamentArguments, TournamentLabel, Verb,
};
use crate::domain::tournament::{Format, Verdict};
use crate::notation::normalize;
use crate::rules::Variant;

pub fn command() -> poise::Command<Bot, Error> {
    let subcommand = |verb: Verb| {
        let mut command =
            for_verb(verb, verb.slash().filter(|it| it.is_subcommand)?, any_subcommand());
        if verb == Verb::TOURNAMENT {
            command.name = "new".into();
        }
        Some(command)
    };
    let mut parent = tournament();
    describe(&mut parent, &Verb::TOURNAMENTS.label(Language::Thai), TournamentLabel::SlashCommand);
    parent.subcommands = Verb::all().filter_map(subcommand).collect();
    parent
}

/// Discord lets nobody use a command that has subcommands by itself.
#[poise::command(slash_command)]
async fn tournament(_: Context<'_>) -> Result<(), Error> {
    Ok(())
}

#[poise::command(slash_command)]
#[allow(clippy::too_many_arguments, reason = "poise takes each option as an argument")]
async fn any_subcommand(
    context: Context<'_>,
    event: Option<UpTo<{ u32::MAX }>>,
    format: Option<Choice<Format>>,
    rounds: Option<UpTo<15>>,
    real_boards: Option<bool>,
    rules: Option<Choice<Variant>>,
    #[max_length = 150]
    #[autocomplete = "complete_pace"]
    pace: Option<String>,
    #[max_length = 150] start: Option<String>,
    days: Option<UpTo<14>>,
    #[max_length = 150] tiebreaks: Option<String>,
    #[max_length = 64] name: Option<String>,
    round: Option<UpTo<99>>,
    board: Option<UpTo<999>>,
    player: Option<Mentioned>,
    opponent: Option<Mentioned>,
    result: Option<Choice<Verdict>>,
    #[max_length = 1000] guests: Option<String>,
) -> Result<(), Error> {
    let Some(&verb) = context.command().custom_data.downcast_ref::<Verb>() else { return Ok(()) };
    let named = |Mentioned(user, member)| {
        Named::of(Some(&mention(&user, member.as_ref(), context.framework.bot_id())))
    };
    let build = || -> Result<Command, ParseError> {
        let tournament = TournamentArguments {
            tournament: event.map(|it| it.0),
            round: round.map(|it| it.0),
            board: board.map(|it| it.0),
            is_verdict_first: player.is_none(),
            players: player.into_iter().chain(opponent).map(named).collect::<Result<_, _>>()?,
            verdict: result.and_then(|it| it.0),
            format: format.and_then(|it| it.0),
            rounds: rounds.map(|it| it.0),
            is_on_real_boards: real_boards,
            round_days: days.map(|it| Some(it.0)),
            ..TournamentArguments::default()
        };
        let mut given =
            Arguments { rules: rules.and_then(|it| it.0), tournament, ..Arguments::none(verb) };
        if let Some(pace) = pace {
            given.set_pace(normalize(&pace).trim())?;
        }
        // These are read as they would be in a message, where whatever is not understood is a name.
        for (text, error) in [
            (start, ParseError::StartTime),
            (tiebreaks, ParseError::TieBreaks),
            (guests, ParseError::Player),
        ] {
            given.add_tournament_text(&normalize(&text.unwrap_or_default()), &[])?;
            given.tournament.name.take().map_or(Ok(()), |_| Err(error))?;
        }
        given.tournament.name = name;
        given.into_command()
    };
    let command = build().unwrap_or_else(Command::Invalid);
    Interaction::slash(context.interaction).serve(context.data(), async { command }, None).await;
    Ok(())
}
