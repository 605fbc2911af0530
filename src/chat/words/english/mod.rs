mod club;
mod commands;
mod refusals;

use super::{Names, Phrase, largest_unit};
use crate::domain::PrivateAnswers;
use crate::domain::table::{Closed, Outcome, Proposal};
use crate::engine::Mistake;
use crate::render::{Look, PrimerPanel};
use crate::rules::{CountKind, Reason, Rules, Side};
use commands::{field, label, misread, purpose};
use refusals::refusal;

pub(super) fn say(phrase: Phrase<'_>) -> String {
    match phrase {
        Phrase::OwnName => "English".into(),
        Phrase::Side(side) => side.to_string(),
        Phrase::RandomSide => "Random".into(),
        Phrase::Rules(rules) => capitalised(&format!("{rules} rules")),
        Phrase::Table(number) => format!("Table {number}"),
        Phrase::Computer(level) => format!("Computer {level}"),
        Phrase::Duration(pace) => {
            let (amount, unit) = largest_unit(pace);
            let plural = if amount == 1 { "" } else { "s" };
            format!("{amount} {}{plural}", ["day", "hour", "minute", "second"][unit])
        }
        Phrase::PerMove(pace) => format!("{} a move", say(Phrase::Duration(pace))),
        Phrase::Threads(true) => "A thread for each game".into(),
        Phrase::Threads(false) => "Play in this channel".into(),
        Phrase::Look(Look::Contrast) => "High-contrast board".into(),
Phrase::Look(look) => capitalised(&format!("{look} board")),
Phrase::MoveNumber(number) => format!("move {number}"),
        Phrase::Pairing(names) => format!("{} v {}", names[Side::White], names[Side::Black]),

        Phrase::Challenges(by) => format!("{by} offers a game of Makruk to "),
        Phrase::ChallengesAnyone(by) => format!("{by} offers a game of Makruk to anyone"),
        Phrase::RulesInBrief(Rules::House) => "House rules: pawns capture straight ahead".into(),
        Phrase::RulesInBrief(Rules::Standard) => "Standard rules: pawns capture diagonally".into(),
        Phrase::PaceInBrief(pace) => {
            format!("{}, then the assistant moves for you", say(Phrase::PerMove(pace)))
        }
        Phrase::TakesSide(by, Some(side)) => format!("{by} plays {side}"),
        Phrase::TakesSide(_, None) => "Sides are drawn at random".into(),
        Phrase::Casual => "Casual".into(),
        Phrase::FromSetPosition => "From a set position".into(),
        Phrase::ChallengeClosed(Closed::Declined, by) => format!("{by}'s challenge was declined"),
        Phrase::ChallengeClosed(Closed::Cancelled, by) => format!("{by} withdrew the challenge"),
        Phrase::ChallengeClosed(Closed::Lapsed, by) => format!("{by}'s challenge has lapsed"),

        Phrase::Begins(names) => {
            format!("{} (White) plays {} (Black)", names[Side::White], names[Side::Black])
        }
        Phrase::InThread => "Follow it in the thread".into(),
        Phrase::Moved(name, played) => format!("{name} played {played}"),
        Phrase::Assisted(name, played) => format!("The assistant played {played} for {name}"),
        Phrase::TurnOf => "To move: ".into(),
        Phrase::Offers(name, proposal) => {
            format!("{name} asks for {}. Over to you, ", proposed(proposal))
        }
        Phrase::OfferDeclined => "The offer was declined".into(),
        Phrase::OfferWithdrawn => "The offer was withdrawn".into(),
        Phrase::UndoWouldUnrate => "If you agree to the undo, this game will not be rated.".into(),
        Phrase::Undone => "The move was taken back".into(),
        Phrase::Paused => "Paused: move or resume when you are ready".into(),
        Phrase::PausedAsIdle => "Nobody is moving, so the game is paused; any move resumes it".into(),
        Phrase::Resumed => "The game goes on".into(),
        Phrase::TimeGivenBack => "The bot was out of touch, so that time has been given back.".into(),
        Phrase::ClockWaits(name) => format!("The clock starts when {name} is back, or after a day."),
        Phrase::ClockStarts(name) => format!("{name}'s clock has started."),
        Phrase::MayClaimOverdue(name) => format!("{name}, you have waited seven days: claim the win, or wait on"),
        Phrase::MayClaim(name) => {
            format!("{name}, your opponent has missed three moves: claim the win, or play on")
        }
        Phrase::CountExplained(count) => format!(
            "{} begins. It stands at {} and goes up with each of {}'s moves. If it reaches {} with no mate, the game is drawn.",
            count_name(count.kind),
            count.at,
            count.side,
            count.limit,
        ),
        Phrase::CountStopped => "The count was stopped".into(),
        Phrase::Result(outcome, names) => result(outcome, names),
        Phrase::AssistedTally(people) => {
            let tally: Vec<_> = people.iter().map(|(name, moves)| format!("{moves} for {name}")).collect();
            format!("Moves by the assistant: {}", tally.join(", "))
        }

        Phrase::Counting(count) => {
            format!("{} {}/{}", count_name(count.kind), count.at, count.limit)
        }
        Phrase::IsAssisted => "Assistant's move".into(),
Phrase::PrimerPanel(PrimerPanel::Moves(role)) => capitalised(&role.to_string()),
Phrase::PrimerPanel(PrimerPanel::PawnTakes) => "Pawn captures".into(),
Phrase::PrimerPanel(PrimerPanel::PawnFlips) => "Flips on rank 6".into(),
Phrase::IsPaused => "Paused".into(),
        Phrase::Score(Outcome::Voided) => "Void".into(),
        Phrase::Score(Outcome::Abandoned | Outcome::Stopped | Outcome::Copied) => "No result".into(),
        Phrase::Score(outcome) => {
            outcome.winner().map_or("Draw".into(), |winner| format!("{winner} wins"))
        }

        Phrase::Label(verb) => capitalised(label(verb)),
        Phrase::Purpose(verb) => purpose(verb).into(),
        Phrase::FieldName(which) => field(which).0.into(),
        Phrase::FieldPurpose(which) => field(which).1.into(),
        Phrase::SwitchTo(rules) => format!("Use {rules} rules"),
        Phrase::Agree(proposal) => format!("Agree to {}", proposed(proposal)),
        Phrase::Disagree => "Decline".into(),
        Phrase::PlayOn => "Play on".into(),
        Phrase::SeenBy(side) => format!("From {side}'s side"),
        Phrase::LookAt(number) => format!("Watch table {number}"),
        Phrase::PickAPiece(side) => format!("{side}, pick a piece"),
        Phrase::PickASquare => "Pick a square".into(),
        Phrase::Destination(to, None) => to.to_string(),
        Phrase::Destination(to, Some(victim)) => format!("Take {victim} {to}"),

        Phrase::Greeting => "Hello! Let's play Makruk. Type makruk at any time for the menu.".into(),
Phrase::Done => "Done".into(),
        Phrase::Help => include_str!("help.txt").trim_end().into(),
        Phrase::RulesInFull(rules) => {
            let own = match rules {
                Rules::House => include_str!("house.txt"),
                Rules::Standard => include_str!("standard.txt"),
            };
            format!("{own}\n{}", include_str!("rules.txt").trim_end())
        }
        Phrase::SettingsHeading => "This room's settings".into(),
        Phrase::NoTables => "No table is live just now.".into(),
        Phrase::AndMore(more) => format!("and {more} more"),
        Phrase::RecordOf(number) => format!("The record of table {number}"),
        Phrase::ConfirmResignation(number) => {
            format!("Resign at table {number}? If so, tap or type: confirm")
        }
        Phrase::NotResigned => "You have not resigned. Play on.".into(),
        Phrase::WhichTable(example) => format!("Which table? Tap one, or add: table {example}"),
        Phrase::Unwatched(number) => format!("No longer watching table {number}."),

        Phrase::GameOf(number, all) => format!("Game {number} of {all}"),
        Phrase::ToMove(side) => format!("{side} moves first"),
        Phrase::ToStart => "Start".into(),
        Phrase::Back(1) => "‹ Back".into(),
        Phrase::Back(plies) => format!("« Back {plies}"),
        Phrase::Forward(1) => "Next ›".into(),
        Phrase::Forward(plies) => format!("Skip {plies} »"),
        Phrase::ToEnd => "End".into(),
        Phrase::NextGame => "Next game".into(),
        Phrase::BadRecord(None, error) => format!("Cannot read {error}."),
        Phrase::BadRecord(Some(game), error) => format!("Cannot read game {game}, {error}."),
        Phrase::MoreBadRecords(more) => format!("Nor {more} more."),
        Phrase::OnlyFirstGames(most) => format!("Only the first {most} games are shown."),
        Phrase::NoRecord => "There is no record here. Send /show and then a record or a FEN.".into(),

        Phrase::Thinking => "Thinking. It will be a moment.".into(),
        Phrase::Hint(best) => format!("Hint: try {best}"),
        Phrase::ReviewOf(names) => format!("Review of {}", say(Phrase::Pairing(names))),
        Phrase::ChancesOf(side) => format!("{side}'s chances"),
        Phrase::MoveAxis => "move".into(),
        Phrase::TurningPoints(0) => "No clear mistake was found.".into(),
        Phrase::TurningPoints(_) => "Where it turned: the red arrow was played, and the green one was better.".into(),
        Phrase::Mistake(Mistake::MissesMate) => "that missed a mate".into(),
        Phrase::Mistake(Mistake::AllowsMate) => "that allowed a mate".into(),
        Phrase::Mistake(Mistake::Loses(role)) => format!("that left a {role} to be taken"),
        Phrase::Mistake(Mistake::MissesCapture(role)) => format!("that missed the chance to take a {role}"),
        Phrase::Mistake(Mistake::GivesUpLead) => "that let the lead slip".into(),
        Phrase::Mistake(Mistake::FallsBehind) => "that fell behind".into(),
        Phrase::Better(better) => format!("{better} was better."),

        Phrase::WatchLive => "Watch live".into(),
        Phrase::PrivateLinks => "Your links to move from the web. Keep them to yourself: anyone with one can move for you.".into(),
        Phrase::AskInPrivate(PrivateAnswers::SlashCommand) => "That link is private. Pick the /page command, and only you will see it.".into(),
        Phrase::AskInPrivate(_) => "That link is private. Send page in your one-to-one chat with the bot.".into(),
        Phrase::NoPage => "The bot's operator has not set up its web page (PUBLIC_URL).".into(),
        Phrase::NoLiveGame => "You are not playing a game just now.".into(),
        Phrase::Invites(by) => format!("{by} offers a game of Makruk"),
        Phrase::Piece(side, role) => format!("{side} {role}"),
        Phrase::Page => include_str!("page.txt").into(),

        Phrase::ConsoleHowTo => "Each line is name: text, such as\n  ann: computer\n  ann: e4\n  ann: makruk (for the menu)".into(),
        Phrase::EndedByRules(ending, more) => {
            let rest = if more > 0 { format!(" The record goes on for {more} more.") } else { String::new() };
            format!("By the rules it ends at ply {}: {}.{rest}", ending.ply, reason(ending.reason))
        }

        Phrase::Refusal(why) => refusal(why),
        Phrase::Either(moves) => format!("Choose from: {moves}"),
        Phrase::Instead(moves) => format!("You can play: {moves}"),
        Phrase::HowToGetRules(rules) => {
            format!("For the {rules} rules, add \"{rules}\" to your next challenge.")
        }
        Phrase::ParseError(why) => misread(why),
        Phrase::NoSuchTable => "There is no such table. /tables lists the live ones.".into(),
        Phrase::NotAtATable => {
            "You have no table in this room. Start with /challenge or /computer.".into()
        }
        Phrase::NothingFinished => "You have no finished game in this room.".into(),
        Phrase::NotFinished => "That game is still going.".into(),
        Phrase::NotWatching => "This room is not watching that table.".into(),
        Phrase::SelfChallenge => "You cannot challenge yourself. Try /computer.".into(),
        Phrase::TooManyOwnTables(most) => {
            format!("You can sit at {most} tables at once. Finish one first.")
        }
        Phrase::TooManyInRoom(most) => {
            format!("This room is full at {most} tables. Wait for one to finish.")
        }
        Phrase::NoHintsBetweenPeople => "Hints are only for games against the computer.".into(),
        Phrase::LikeALiveGame => "That position is too like a game that is still being played.".into(),
        Phrase::EngineBusy => "Several games are waiting their turn. Try again in a moment.".into(),
        Phrase::NobodyHere => "Only you and the bot are here. Try computer, or invite the bot to a group.".into(),
Phrase::CannotMove(role, on) => format!("The {role} on {on} cannot move. Tap another piece."),
Phrase::TapAgain => "The bot could not tell who tapped. Please tap again, in this new message.".into(),
Phrase::UnknownSender => "The bot could not tell who sent that. Try the phone app.".into(),
Phrase::NoThreadsHere => "This room cannot have threads.".into(),
        Phrase::MissingPermissions(names) => {
            format!("The bot cannot post a board here. Ask an admin to give it: {names}")
        }
        Phrase::Club(phrase) => club::say(phrase),
        Phrase::Trouble => {
            "Sorry, the bot hit a fault and that did not take effect. Please try again.".into()
        }
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The library's own English, as a sentence.
fn sentence(error: impl ToString) -> String {
    capitalised(&error.to_string()) + "."
}

fn count_name(kind: CountKind) -> &'static str {
    match kind {
        CountKind::Board => "Board count",
        CountKind::Pieces => "Piece count",
    }
}

fn proposed(proposal: Proposal) -> &'static str {
    match proposal {
        Proposal::Draw => "a draw",
        Proposal::Undo => "an undo",
        Proposal::Pause => "a pause",
    }
}

fn result(outcome: Outcome, names: &Names) -> String {
    let why = match outcome {
        Outcome::Abandoned => {
            return "Game over with no result, after seven days of waiting".into();
        }
        Outcome::Voided => return "An organiser has voided the game".into(),
        Outcome::Copied => return "The computer has stopped, with no result, because this game follows one that you are playing against a person".into(),
        Outcome::Stopped => return "The game was stopped, with no result".into(),
        Outcome::Resigned { winner } => format!("{} resigned", names[!winner]),
        Outcome::Claimed { winner } => format!("{} missed three moves in a row", names[!winner]),
        Outcome::Forfeited { winner } => format!("{} did not move for seven days", names[!winner]),
        Outcome::DrawAgreed => "agreed".into(),
        Outcome::ByRules(ending) => reason(ending.reason).into(),
    };
    match outcome.winner() {
        Some(winner) => format!("Game over. {} ({winner}) wins: {why}", names[winner]),
        None => format!("Game over. Draw: {why}"),
    }
}

fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Checkmate => "checkmate",
        Reason::Stalemate => "stalemate",
        Reason::BareKings => "only the two khun remain",
        Reason::Count => "the count ran out",
        Reason::Repetition => "the same position three times",
        Reason::MoveLimit => "the move limit",
    }
}
