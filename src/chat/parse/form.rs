//! Commands as forms with named fields, for a platform that has slash commands.

use super::message::LONGEST;
use super::pasted::clean_pasted_text;
use crate::chat::{
    ChallengeCommand, CodeCommand, Command, CommonPhrase, Language, Mention, OrganiserPhrase,
    ParseError, RoomPhrase, Verb,
};
use crate::domain::Pace;
use crate::notation::normalize;
use crate::render::Look;
use crate::rules::{Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Opponent,
    Rules,
    Pace,
    Side,
    Fen,
    Level,
    Move,
    Table,
    Language,
    Look,
    Threads,
    Record,
    File,
    Casual,
    Code,
    Person,
    Channel,
}

impl Field {
    /// Each value that the field takes, which is a word that could be typed, with its Thai name.
    pub fn choices(self) -> Vec<(String, String)> {
        let choice =
            |value: &str, name: CommonPhrase<'_>| (value.to_owned(), Language::Thai.say(name));
        match self {
            Self::Rules => Rules::ALL
                .map(|rules| choice(&rules.to_string(), CommonPhrase::Rules(rules)))
                .into(),
            Self::Pace => {
                let values = ["40s", "2min", "10min", "1day"].into_iter().zip(Pace::CHOICES);
                values.map(|(value, pace)| choice(value, CommonPhrase::Duration(pace))).collect()
            }
            Self::Side => {
                let sides = Side::BOTH.map(|side| choice(side.key(), CommonPhrase::Side(side)));
                sides.into_iter().chain([choice("random", CommonPhrase::RandomSide)]).collect()
            }
            Self::Look => Look::ALL
                .map(|look| (look.to_string(), Language::Thai.say(RoomPhrase::Look(look))))
                .into(),
            Self::Language => Language::BOTH
                .map(|language| (language.key().to_owned(), language.say(CommonPhrase::OwnName)))
                .into(),
            Self::Channel => [("on", Some(true)), ("off", Some(false)), ("all", None)]
                .map(|(value, allowed)| {
                    (value.to_owned(), Language::Thai.say(OrganiserPhrase::Allow(allowed)))
                })
                .into(),
            _ => Vec::new(),
        }
    }
}

impl Verb {
    /// The verb's fields, or `None` if buttons serve better than a form.
    pub fn fields(self) -> Option<&'static [Field]> {
        Some(match self {
            Self::Switch
            | Self::Pick
            | Self::Touch
            | Self::Step
            | Self::PlayFrom
            | Self::Confirm
            | Self::History
            | Self::Menu => return None,
            Self::Challenge => &[
                Field::Opponent,
                Field::Rules,
                Field::Pace,
                Field::Side,
                Field::Fen,
                Field::Casual,
            ],
            Self::Invite => {
                &[Field::Rules, Field::Pace, Field::Side, Field::Fen, Field::Casual, Field::Table]
            }
            Self::Join | Self::Link | Self::Unite => &[Field::Code],
            Self::Stats => &[Field::Person],
            Self::Channels => &[Field::Channel],
            Self::Computer => &[Field::Level, Field::Rules, Field::Pace, Field::Side, Field::Fen],
            Self::Move => &[Field::Move, Field::Table],
            Self::Board => &[Field::Side, Field::Table],
            Self::Settings => {
                &[Field::Language, Field::Rules, Field::Pace, Field::Look, Field::Threads]
            }
            Self::Rules | Self::Leaderboard => &[Field::Rules],
            Self::Show => &[Field::Record, Field::File, Field::Table],
            Self::Tables
            | Self::Help
            | Self::Page
            | Self::Unlink
            | Self::Refuse
            | Self::Welcome
            | Self::Forget
            | Self::Organiser
            | Self::Lock
            | Self::Unlock
            | Self::Separate => &[],
            _ => &[Field::Table],
        })
    }

    /// The command that a filled form makes.
    pub fn with_fields(self, values: &[(Field, String)], opponent: Option<Mention>) -> Command {
        let value = |wanted: Field| {
            values.iter().find(|(field, _)| *field == wanted).map(|(_, value)| value)
        };
        if let Some(record) = value(Field::Record) {
            return Command::show(clean_pasted_text(record));
        }
        let mut words: Vec<String> =
            value(Field::Table).map(|number| format!("#{number}")).into_iter().collect();
        words.extend(values.iter().filter_map(|(field, value)| match field {
            Field::Opponent | Field::Table => None,
            Field::Fen => Some("new".to_owned()),
            Field::Casual => (value == "true").then(|| "casual".to_owned()),
            Field::Threads => {
                Some(format!("threads {}", if value == "true" { "on" } else { "off" }))
            }
            _ => Some(normalize(value).trim().to_owned()),
        }));
        let mut command = self
            .with_options(&words.join(" "), opponent.as_slice())
            .unwrap_or_else(Command::Invalid);
        if let Command::Challenge(ChallengeCommand::Challenge(_, options))
        | Command::Challenge(ChallengeCommand::Computer(_, options))
        | Command::Code(CodeCommand::Invite(options)) = &mut command
        {
            options.fen = value(Field::Fen).cloned();
            if options.fen.as_ref().is_some_and(|fen| fen.len() > LONGEST) {
                return Command::Invalid(ParseError::TooLong);
            }
        }
        command
    }
}
