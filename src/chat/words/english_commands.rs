//! What each command is called, what it is for, and how it is misread.

use super::Language;
use crate::chat::{Field, ParseError, Verb};

pub fn label(verb: Verb) -> &'static str {
    match verb {
        Verb::Challenge => "find an opponent",
        Verb::Computer => "play the computer",
        Verb::Board => "refresh",
        Verb::Page => "play on the web",
        Verb::Show => "step through",
        Verb::PlayFrom => "play from here",
        Verb::Confirm => "yes, resign",
        Verb::Claim => "claim the win",
        Verb::Uncount => "stop counting",
        Verb::Unwatch => "stop watching",
        Verb::Invite => "invite by code",
        Verb::Stats => "my stats",
        Verb::History => "older games",
        Verb::Organiser => "for organisers",
        Verb::Lock => "lock settings",
        Verb::Unlock => "unlock settings",
        Verb::End => "end a game",
        Verb::Void => "void a game",
        Verb::Unite => "join another club",
        _ => verb.word(Language::English),
    }
}

pub fn purpose(verb: Verb) -> &'static str {
    match verb {
        Verb::Challenge => "Challenge a friend, or anyone, to Makruk",
        Verb::Computer => "Play the computer",
        Verb::Accept => "Accept a challenge or an offer",
        Verb::Decline => "Decline a challenge or an offer",
        Verb::Cancel => "Withdraw your challenge or offer",
        Verb::Switch => "Switch the rules of your challenge",
        Verb::Move => "Play a move",
        Verb::Pick => "Pick a piece to move",
        Verb::Touch => "Tap a square of the board",
        Verb::Board => "Show the board again",
        Verb::Resign => "Resign the game",
        Verb::Confirm => "Confirm your resignation",
        Verb::Draw => "Offer a draw, or agree to one",
        Verb::Undo => "Ask to take back your move, or agree to it",
        Verb::Pause => "Ask for a pause, or agree to one",
        Verb::Resume => "Resume a paused game",
        Verb::Rematch => "Offer another game with sides swapped",
        Verb::Claim => "Claim the win from an opponent who missed three moves, or seven days",
        Verb::Count => "Start the board count (standard rules)",
        Verb::Uncount => "Stop your board count",
        Verb::Tables => "List the live tables",
        Verb::Watch => "Follow another channel's table here",
        Verb::Unwatch => "Stop following a table",
        Verb::Record => "Get a game's score sheet and PGN",
        Verb::Show => "Step through a record, or look at a FEN",
        Verb::Step => "Go to another move of a record",
        Verb::PlayFrom => "Start a game from this position",
        Verb::Hint => "Get a hint in a game against the computer",
        Verb::Review => "See where a finished game turned",
        Verb::Page => "Get your private link to move from the web page",
        Verb::Leaderboard => "See the club's ratings",
        Verb::Stats => "See someone's rating, results and past games",
        Verb::History => "List your past games",
        Verb::Invite => "Get a code for a friend in another chat to play you, or to watch",
        Verb::Join => "Use a code to play or watch a game from another chat",
        Verb::Link => "Link your Discord and LINE accounts",
        Verb::Unlink => "Unlink your accounts",
        Verb::Refuse => "Refuse all challenges",
        Verb::Welcome => "Take challenges again",
        Verb::Forget => "Erase your data",
        Verb::Organiser => "The organisers' menu",
        Verb::Lock => "Organisers: let only organisers change the settings",
        Verb::Unlock => "Organisers: let anyone change the settings",
        Verb::End => "Organisers: end a game with no result",
        Verb::Void => "Organisers: strike a game from the ratings",
        Verb::Channels => "Organisers: limit the bot to some channels",
        Verb::Unite => "Organisers: share a leaderboard with another server or group",
        Verb::Separate => "Organisers: leave a shared leaderboard",
        Verb::Settings => "See or change this room's settings",
        Verb::Rules => "Read the rules and some tips",
        Verb::Help | Verb::Menu => "How to play, and a menu",
    }
}

pub fn field(field: Field) -> (&'static str, &'static str) {
    match field {
        Field::Opponent => ("opponent", "Leave it out to challenge anyone"),
        Field::Rules => ("rules", "House or standard"),
        Field::Pace => ("pace", "The time for each move"),
        Field::Side => ("side", "Your side"),
        Field::Fen => ("fen", "Start from this position"),
        Field::Level => ("level", "From 1, the weakest, to 8"),
        Field::Move => ("move", "Such as e4, Nd2 or ม้า ง2"),
        Field::Table => ("table", "The table's number"),
        Field::Language => ("language", "The bot's language in this room"),
        Field::Record => ("record", "PGN, a list of moves, or a FEN"),
        Field::File => ("file", "A PGN or text file"),
        Field::Casual => ("casual", "Leave the ratings as they are"),
        Field::Code => ("code", "Such as K7M2-9QXA"),
        Field::Person => ("person", "Leave it out to see your own"),
        Field::Channel => ("channel", "Choose this channel, drop it, or lift the limit"),
        Field::Look => ("look", "How the board is drawn"),
        Field::Threads => ("threads", "Whether each game gets its own thread"),
    }
}

pub fn misread(why: ParseError) -> String {
    match why {
        ParseError::Unknown => "That is not a command. Type makruk for the menu.".into(),
        ParseError::Options(Verb::Step | Verb::PlayFrom) => {
            "That works through the buttons of /show.".into()
        }
        ParseError::Options(verb) => {
            let example = match verb {
                Verb::Challenge => {
                    " @name standard white 2min (pick the name from the list that pops up)"
                }
                Verb::Computer => " 3 black",
                Verb::Move => " Nd2",
                Verb::Pick | Verb::Touch => " b1",
                Verb::Board => " black",
                Verb::Settings => " standard 2min thai",
                Verb::Rules | Verb::Leaderboard => " standard",
                Verb::Invite => " standard white 2min",
                Verb::Join => " K7M2-9QXA (with the code that you were given)",
                Verb::Link | Verb::Unite | Verb::Organiser => {
                    " alone, or with the twelve letters of a code"
                }
                Verb::Stats => " @name",
                Verb::Channels => " on",
                _ if verb.fields().is_none_or(<[_]>::is_empty) => "",

                _ => " table 2",
            };
            format!("Those are not its options. Try: /{}{example}", verb.word(Language::English))
        }
        ParseError::Pace => "The paces are 40s, 2min, 10min and 1day.".into(),
        ParseError::Level => "The levels are 1 to 8.".into(),
        ParseError::SeveralOpponents => "Challenge one person at a time.".into(),
        ParseError::HiddenOpponent => {
            "The bot cannot see that person. Send /challenge, and let them accept it.".into()
        }
        ParseError::OtherBot => "That bot cannot play. Try /computer.".into(),
        ParseError::TooLong => "A command is at most 300 characters.".into(),
        ParseError::RecordTooLarge => "A record is at most 256 KB.".into(),
        ParseError::NoDownload => "The file could not be fetched. Please send it again.".into(),
        ParseError::TooFast => "That is too fast. Wait a moment and send it again.".into(),
    }
}
