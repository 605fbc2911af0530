//! The platforms, and how they differ. Code outside `platforms` asks about a capability and never
//! names a platform, so a new one cannot be missed.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Platform {
    Console,
    Discord,
    Line,
    Web,
}

#[derive(Clone, Copy, Debug)]
pub struct Capabilities {
    /// Its rooms belong to clubs. Otherwise each room is made for one game, which is never rated.
    pub has_clubs: bool,
    /// A board is sent to its player. Otherwise it is only stored, and they come and look.
    pub sends_boards: bool,
    /// The bot can post for free only in answer to someone, with a token that came with their message.
    pub needs_reply_tokens: bool,
    /// Refusals are rationed, because none can be shown to one person or deleted later.
    pub limits_refusals: bool,
    /// A message can be changed after it is sent, or is soon out of sight, so stepping through a game
    /// leaves no trail of boards.
    pub steps_in_place: bool,
    /// Its people are rate limited. Whoever has the console has the database too, and is not.
    pub limits_people: bool,
    /// A name typed after `@` may come as plain text, so the bot keeps the names of those it knows.
    pub has_plain_mentions: bool,
    pub organisers: Organisers,
    pub private_answers: PrivateAnswers,
    pub listeners: Listeners,
}

/// How someone becomes a club's organiser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Organisers {
    /// By the platform's own roles.
    ByRole,
    /// By a code from the operator.
    ByCode,
    /// There is nothing to become: everyone is one, or there is no club.
    NotAppointed,
}

/// Where a person can get an answer that nobody else sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrivateAnswers {
    SlashCommand,
    OneToOneChat,
    Always,
}

/// Which of the instances on one database receive the platform's events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listeners {
    Any,
    /// The one that holds the gateway lock. Another takes over if it stops.
    GatewayHolder,
    /// Only one instance may serve the platform at all.
    Single,
}

impl Platform {
    pub const ALL: [Self; 4] = [Self::Console, Self::Discord, Self::Line, Self::Web];

    pub fn capabilities(self) -> Capabilities {
        match self {
            Self::Console => Capabilities {
                has_clubs: true,
                sends_boards: true,
                needs_reply_tokens: false,
                limits_refusals: false,
                steps_in_place: true,
                limits_people: false,
                has_plain_mentions: false,
                organisers: Organisers::NotAppointed,
                private_answers: PrivateAnswers::OneToOneChat,
                listeners: Listeners::Single,
            },
            Self::Discord => Capabilities {
                has_clubs: true,
                sends_boards: true,
                needs_reply_tokens: false,
                limits_refusals: false,
                steps_in_place: true,
                limits_people: true,
                has_plain_mentions: false,
                organisers: Organisers::ByRole,
                private_answers: PrivateAnswers::SlashCommand,
                listeners: Listeners::GatewayHolder,
            },
            Self::Line => Capabilities {
                has_clubs: true,
                sends_boards: true,
                needs_reply_tokens: true,
                limits_refusals: true,
                steps_in_place: false,
                limits_people: true,
                has_plain_mentions: true,
                organisers: Organisers::ByCode,
                private_answers: PrivateAnswers::OneToOneChat,
                listeners: Listeners::Any,
            },
            Self::Web => Capabilities {
                has_clubs: false,
                sends_boards: false,
                needs_reply_tokens: false,
                limits_refusals: false,
                steps_in_place: true,
                limits_people: true,
                has_plain_mentions: false,
                organisers: Organisers::NotAppointed,
                private_answers: PrivateAnswers::Always,
                listeners: Listeners::Any,
            },
        }
    }

    /// As it is stored, and as metrics label it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Console => "console",
            Self::Discord => "discord",
            Self::Line => "line",
            Self::Web => "web",
        }
    }

    /// As its operator knows it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Console => "the console",
            Self::Discord => "Discord",
            Self::Line => "LINE",
            Self::Web => "the web page",
        }
    }
}
