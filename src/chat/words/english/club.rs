use crate::chat::Verb;
use crate::chat::words::{ClubPhrase, Language};
use crate::domain::rating::{Score, Tally};
use crate::domain::table::{RatingChange, Unrated};
use crate::domain::{Organisers, PrivateAnswers};

pub fn say(phrase: ClubPhrase<'_>) -> String {
    use ClubPhrase as P;
    match phrase {
        P::PassOnToPlay(minutes) => format!("Within {minutes} min, have a friend send this to the bot from their own chat:\n"),
        P::PassOnToWatch(number) => format!("To watch table {number} from any other chat, send this to the bot there. It lasts a day.\n"),
        P::PassOnToLink => "Within ten minutes, send this to the bot in private in your other app. Keep it to yourself.\n".into(),
        P::PassOnToUnite => "To share one leaderboard and see each other's finished games, have the other club's organiser send this there within an hour:\n".into(),
        P::OrOnTheWeb => "Or on the web: ".into(),
        P::CodeToPlay => "Invite from a chat".into(),
        P::CodeToWatch => "Show in a chat".into(),
        P::InviteToNewGame => "Invite to a new game".into(),
        P::MovesMayWait => "If the other move is slow to appear here, tap Refresh. It shows at once on the web: send page in your one-to-one chat with the bot.".into(),
        P::BadCode => "That code is wrong, used or too old. Ask for a new one.".into(),
        P::TooManyTries => "That is too many tries. Wait a minute and try again.".into(),
        P::TooManyWatchers(most) => format!("That table is shown in {most} rooms already. Watch it on the web."),
        P::NotForThePage => "That code is for a chat, and not for this page.".into(),

        P::RatingChange(name, RatingChange { from, to }) => format!("{name}'s rating: {from} → {to} ({:+})", to - from),
        P::Helped(name) => format!("The assistant moved three times or more for {name}, who gains no points and costs the opponent none."),
        P::Unrated(why) => format!("Not rated: {}", unrated(why)),
        P::LeaderboardOf(rules) => format!("Leaderboard, {rules} rules"),
        P::NextPageOf(rules) => format!("More, {rules} rules"),
        P::Games(1) => "1 game".into(),
        P::Games(games) => format!("{games} games"),
        P::NoRatedGames => "Nobody here has a rating yet. Finish a game with a friend, and you both will.".into(),
        P::Rebuilding => "The ratings are being worked out again. Look again in a minute.".into(),
        P::NoSuchPage => "The leaderboard is not that long.".into(),
        P::AskInAClub => "That is for a group or a server. Send it there.".into(),
        P::StatsOf(name) => format!("{name}'s stats"),
        P::Rated(rules, rating, place) => format!("Rating, {rules} rules: {rating} (number {place})"),
        P::NoRating => "No rated game yet".into(),
        P::AgainstPeople(games) => format!("Against people: {}", tally(games)),
        P::AgainstComputer(games) => format!("Against the computer: {}", tally(games)),
        P::Against(name, games) => format!("Against {name}: {}", tally(games)),
        P::GraphAxis => "Game by game, the latest on the right".into(),
        P::PastGames => "Past games".into(),
        P::Played(Some(Score::Win), name) => format!("beat {name}"),
        P::Played(Some(Score::Draw), name) => format!("drew with {name}"),
        P::Played(Some(Score::Loss), name) => format!("lost to {name}"),
        P::Played(None, name) => format!("no result with {name}"),
        P::InPrivateRooms(games) => format!("{games} in private rooms"),
        P::NoGames(name) => format!("{name} has finished no game here yet."),

        P::LinkInPrivate(PrivateAnswers::SlashCommand) => "A link code is private. Pick the /link command, and only you will see it.".into(),
        P::LinkInPrivate(PrivateAnswers::Never) => "Only Discord and LINE accounts can be linked.".into(),
        P::LinkInPrivate(_) => "A link code is private. Send link in your one-to-one chat with the bot.".into(),
        P::CodeWasExposed => "Others have seen that code now, so it is cancelled. Get a new one, and send it in private.".into(),
        P::LinkAcrossApps => "Use that code in your other app.".into(),
        P::AlreadyLinked => "That account is linked already. Send /unlink first.".into(),
        P::NotLinked => "This account is not linked.".into(),
        P::Linked => "Your accounts are linked: they share one rating and one history. /unlink undoes it.".into(),
        P::Unlinked => "Your accounts are no longer linked.".into(),
        P::RefusingChallenges(true) => "Nobody can challenge you now. You can still start games, and /welcome undoes it.".into(),
        P::RefusingChallenges(false) => "You can be challenged again.".into(),
        P::TakesNoChallenges(name) => format!("{name} is not taking challenges."),
        P::ConfirmForget => "Erase your name, ratings and history in every room, and a linked account's too? It counts as resigning your live games. Your opponents keep their games, with your name blank. This cannot be undone.".into(),
        P::BeingForgotten => "Your data is being erased, which takes a few minutes at most. Start no new game until then. Messages already in a chat stay there.".into(),
        P::Forgotten => "Your data is erased. Messages already in a chat stay there.".into(),
        P::TapOrType(command) => format!("If so, tap the button or type: {command}"),
        P::NotYourButton => "That button is someone else's, or too old. Nothing was erased.".into(),
        P::OpponentIsGone => "Your opponent has erased their data.".into(),
        P::AlreadyVoid => "That game is void already.".into(),
        P::Confirm(Verb::Forget) => "Yes, erase my data".into(),
        P::Confirm(verb) => format!("Yes, {}", verb.word(Language::English)),

        P::OrganisersOnly(Organisers::ByRole) => "That is for organisers: people with Manage Server.".into(),
        P::OrganisersOnly(_) => "That is for organisers. To become one, get a code from whoever runs the bot, and send /organiser and the code here.".into(),
        P::NeedsNoCode => "That code is for a LINE group.".into(),
        P::Appointed => "You are an organiser of this group now. /organiser opens the menu.".into(),
        P::RulingsHeading => "For organisers".into(),
        P::Locked(true) => "Only organisers can change the settings".into(),
        P::Locked(false) => "Anyone can change the settings".into(),
        P::SettingsAreLocked => "An organiser has locked the settings.".into(),
        P::Channels(None, _) => "The bot plays in every channel".into(),
        P::Channels(Some(count), true) => format!("Channels that the bot plays in: {count}, not this one"),
        P::Channels(Some(count), false) => format!("Channels that the bot plays in: {count}, this one included"),
        P::Allow(Some(true)) => "Choose this channel".into(),
        P::Allow(Some(false)) => "Drop this channel".into(),
        P::Allow(None) => "Every channel".into(),
        P::NoChannelsHere => "Only a Discord server has channels.".into(),
        P::AllowOthersFirst => "The bot plays in every channel. Send /channels on in each one that you want it in.".into(),
        P::Barred => "An organiser has limited the bot to other channels.".into(),
        P::SharedBy(..=1) => "The leaderboard is this club's alone".into(),
        P::SharedBy(clubs) => format!("{clubs} servers and groups share the leaderboard"),
        P::United => "The clubs are joined, with one leaderboard. An organiser can undo it with /separate.".into(),
        P::AlreadyUnited => "That code is from this club, or one that is joined to it already.".into(),
        P::TooManyClubs(most) => format!("At most {most} servers and groups can share a leaderboard."),
        P::NotUnited => "This club is not joined to another.".into(),
        P::ConfirmSeparate => "Leave the shared leaderboard? Ratings are worked out again, without the games between this club and the others.".into(),
        P::ConfirmVoid(table) => format!("Void this game, and work the ratings out again without it? This cannot be undone.\n{table}"),
        P::Ended(number) => format!("Table {number} is ended, with no result."),
        P::Voided(number) => format!("Table {number} is void, and counts for no rating."),
        P::AnotherClubsGame => "That game is another club's, and only its organiser can void it.".into(),
    }
}

fn tally(Tally { wins, draws, losses }: Tally) -> String {
    format!("{wins} won, {draws} drawn, {losses} lost")
}

fn unrated(why: Unrated) -> &'static str {
    match why {
        Unrated::Computer => "it was against the computer",
        Unrated::NoResult => "it has no result",
        Unrated::Casual => "it was casual",
        Unrated::SetPosition => "it began from a set position",
        Unrated::Undo => "a move was taken back",
        Unrated::TooShort => "it takes two moves by each side",
        Unrated::TwoClubs => "the players are in different clubs",
    }
}
