//! A verb and the words after it, as a command.

use super::message::{LONGEST, move_at, table_and_move};
use super::words::{Word, words};
use crate::chat::commands::challenge::challenge;
use crate::chat::{
    AccountCommand, Bookmark, ChallengeCommand, CodeCommand, Command, Confirmation, GameCommand,
    GameOptions, Mention, OrganiserCommand, ParseError, RatingsCommand, RoomCommand,
    SettingOverrides, SquareTap, StudyCommand, Verb,
};
use crate::domain::table::{PlayerAction, Proposal};
use crate::domain::{Code, Pace};
use crate::engine::Level;
use crate::rules::{Side, Square};

/// What the words after a verb have said.
#[derive(Default)]
struct Options {
    options: GameOptions,
    choices: SettingOverrides,
    number: Option<u32>,
    proposal: Option<Proposal>,
    mentions: usize,
    switch: Option<Option<bool>>,
    is_new: bool,
    is_confirmed: bool,
}

impl Verb {
    /// The command that this verb makes with the tidied words after it.
    pub fn with_options(self, text: &str, mentions: &[Mention]) -> Result<Command, ParseError> {
        let bad_options = ParseError::Options(self);
        match self {
            Self::Move if text.is_empty() => Err(bad_options),
            Self::Move if text.chars().nth(LONGEST).is_some() => Err(ParseError::TooLong),
            Self::Move => {
                let (table, text) = table_and_move(text, true);
                Ok(move_at(table, text))
            }
            Self::Step => {
                Bookmark::parse(text).map(|at| StudyCommand::Step(at).into()).ok_or(bad_options)
            }
            Self::Review if let Some(at) = Bookmark::parse(text) => {
                Ok(Command::Study(StudyCommand::Review(at)))
            }
            Self::PlayFrom => {
                Bookmark::parse(text).map(|at| StudyCommand::PlayFrom(at).into()).ok_or(bad_options)
            }
            Self::Pick | Self::Touch => {
                let (table, text) = table_and_move(text, true);
                let (square, side) = text.split_once(' ').unwrap_or((text, ""));
                let bottom = Side::BOTH.into_iter().find(|bottom| bottom.key() == side);
                let square = Square::from_latin(square).ok_or(bad_options)?;
                let tap = if self == Self::Pick { GameCommand::Pick } else { GameCommand::Touch };
                Ok(tap(table, SquareTap { square, bottom }).into())
            }
            // A code says what it is for, so any of these verbs will do.
            Self::Join | Self::Watch | Self::Link | Self::Unite | Self::Organiser
                if let Some(code) = code_in(text) =>
            {
                Ok(Command::Code(CodeCommand::Join(code)))
            }
            Self::Forget if let Some(code) = code_in(text) => {
                Ok(Command::Account(AccountCommand::Forget(Some(Confirmation::Button(code)))))
            }
            _ => self.command(self.options(text)?, mentions),
        }
    }

    fn options(self, text: &str) -> Result<Options, ParseError> {
        let bad_options = ParseError::Options(self);
        let opens = matches!(self, Self::Challenge | Self::Computer | Self::Invite);
        let mut said = Options::default();
        for word in words(text).ok_or(bad_options)? {
            match (word, self) {
                (Word::Pace(pace), _)
                    if (opens || self == Self::Settings) && !Pace::CHOICES.contains(&pace) =>
                {
                    return Err(ParseError::Pace);
                }
                (Word::Mention, Self::Challenge | Self::Stats) => said.mentions += 1,
                (Word::Number(_), Self::Challenge | Self::Settings) => {
                    return Err(ParseError::Pace);
                }
                (Word::Number(number), _) | (Word::Level(number), Self::Computer)
                    if said.number.is_none() =>
                {
                    said.number = Some(number)
                }
                (Word::Proposal(proposal), Self::Accept | Self::Decline) => {
                    said.proposal = Some(proposal)
                }
                (Word::Confirmed, Self::Forget | Self::Void | Self::Separate) => {
                    said.is_confirmed = true
                }
                (Word::Switch(switch), Self::Channels) => said.switch = Some(switch),
                (Word::Rules(rules), Self::Settings | Self::Rules | Self::Leaderboard) => {
                    said.choices.rules = Some(rules)
                }
                (Word::Pace(pace), Self::Settings) => said.choices.pace = Some(pace),
                (Word::Language(language), Self::Settings) => {
                    said.choices.language = Some(language)
                }
                (Word::Look(look), Self::Settings) => said.choices.look = Some(look),
                (Word::Threads(threads), Self::Settings) => said.choices.threads = Some(threads),
                (Word::Side(side), _) if opens || self == Self::Board => said.options.side = side,
                (Word::Rules(rules), _) if opens => said.options.rules = Some(rules),
                (Word::Pace(pace), _) if opens => said.options.pace = Some(pace),
                (Word::Filler | Word::New, _) if opens => said.is_new = true,
                (Word::Casual, _) if opens => said.options.casual = true,
                (Word::Fen(fen), _) if opens => said.options.fen = Some(fen.to_owned()),
                _ => return Err(bad_options),
            }
        }
        Ok(said)
    }

    fn command(self, said: Options, mentions: &[Mention]) -> Result<Command, ParseError> {
        let Options { options, choices, number, proposal, is_confirmed, .. } = said;
        let bad_options = ParseError::Options(self);

        let action = |action: PlayerAction| Command::from(GameCommand::Act(number, action));
        Ok(match self {
            Self::Challenge if said.mentions > 1 => return Err(ParseError::SeveralOpponents),
            Self::Challenge => challenge(mentions.first().cloned(), options)?,
            Self::Computer => {
                let level = number
                    .map_or(Some(Level::default()), |number| Level::new(number.try_into().ok()?));
                Command::Challenge(ChallengeCommand::Computer(
                    level.ok_or(ParseError::Level)?,
                    options,
                ))
            }
            Self::Invite if !said.is_new && options == GameOptions::default() => {
                CodeCommand::Share(number).into()
            }
            Self::Invite => Command::Code(CodeCommand::Invite(options)),
            Self::Accept => action(PlayerAction::Accept(proposal)),
            Self::Decline => action(PlayerAction::Decline(proposal)),
            Self::Cancel => action(PlayerAction::Cancel),
            Self::Switch => action(PlayerAction::SwitchRules),
            Self::Resign => action(PlayerAction::Resign),
            Self::Confirm => action(PlayerAction::Confirm),
            Self::Draw => action(PlayerAction::Propose(Proposal::Draw)),
            Self::Undo => action(PlayerAction::Propose(Proposal::Undo)),
            Self::Pause => action(PlayerAction::Propose(Proposal::Pause)),
            Self::Resume => action(PlayerAction::Resume),
            Self::Claim => action(PlayerAction::Claim),
            Self::Count => action(PlayerAction::Count),
            Self::Uncount => action(PlayerAction::Uncount),
            Self::Board => GameCommand::Board(number, options.side).into(),
            Self::Rematch => ChallengeCommand::Rematch(number).into(),
            Self::Record => StudyCommand::Record(number).into(),
            Self::Show => StudyCommand::ShowTable(number).into(),
            Self::Hint => StudyCommand::Hint(number).into(),
            Self::Review => StudyCommand::ReviewTable(number).into(),
            Self::Tables => Command::Room(RoomCommand::Tables),
            Self::Page => Command::Game(GameCommand::Page),
            Self::Watch => number.map_or(RoomCommand::Tables, RoomCommand::Watch).into(),
            Self::Unwatch => Command::Room(RoomCommand::Unwatch(number)),
            Self::Settings => Command::Room(RoomCommand::Settings(choices)),
            Self::Rules => Command::Room(RoomCommand::Rules(choices.rules)),
            Self::Leaderboard => Command::Ratings(RatingsCommand::Leaderboard(
                choices.rules,
                number.unwrap_or(1).saturating_sub(1),
            )),
            Self::Stats => match mentions {
                [] if number.is_none() => Command::Ratings(RatingsCommand::Stats(None)),
                [Mention::Person(person)] => {
                    Command::Ratings(RatingsCommand::Stats(Some(person.clone())))
                }
                _ => return Err(bad_options),
            },
            Self::History => Command::Ratings(RatingsCommand::History(number)),
            Self::Link => Command::Account(AccountCommand::Link),
            Self::Unlink => Command::Account(AccountCommand::Unlink),
            Self::Refuse => Command::Account(AccountCommand::RefuseChallenges(true)),
            Self::Welcome => Command::Account(AccountCommand::RefuseChallenges(false)),
            Self::Forget => Command::Account(AccountCommand::Forget(
                is_confirmed.then_some(Confirmation::Typed),
            )),
            Self::Organiser => Command::Organiser(OrganiserCommand::Menu),
            Self::Lock => Command::Organiser(OrganiserCommand::Lock(true)),
            Self::Unlock => Command::Organiser(OrganiserCommand::Lock(false)),
            Self::End => Command::Organiser(OrganiserCommand::End(number)),
            Self::Void => Command::Organiser(OrganiserCommand::Void { number, is_confirmed }),
            Self::Channels => Command::Organiser(
                said.switch.map_or(OrganiserCommand::Menu, OrganiserCommand::Allow),
            ),
            Self::Unite => Command::Organiser(OrganiserCommand::Unite),
            Self::Separate => Command::Organiser(OrganiserCommand::Separate { is_confirmed }),
            Self::Help | Self::Menu if number.is_none() => Command::Room(RoomCommand::Help),
            Self::Help
            | Self::Menu
            | Self::Join
            | Self::Move
            | Self::Pick
            | Self::Touch
            | Self::Step
            | Self::PlayFrom => {
                return Err(bad_options);
            }
        })
    }
}

/// A code, perhaps with a polite word after it. `watch table 123` has eight letters too.
fn code_in(text: &str) -> Option<Code> {
    let (code, rest) =
        text.split_at(text.find(|letter| ('ก'..='๛').contains(&letter)).unwrap_or(text.len()));
    let is_options = words(text).is_some() && !text.contains('-') && text.contains(' ');
    Code::parse(code).filter(|_| !is_options && words(rest).is_some_and(|words| words.is_empty()))
}
