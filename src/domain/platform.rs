//! The places where people meet the bot.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Platform {
    Console,
    Discord,
    Line,
    Web,
}

impl Platform {
    pub const ALL: [Self; 4] = [Self::Console, Self::Discord, Self::Line, Self::Web];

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
