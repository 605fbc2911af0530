//! Commands for a club's organisers.

/// What an organiser may decide about a club.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrganiserCommand {
    Menu,
    Lock(bool),
    End(Option<u32>),
    Void {
        number: Option<u32>,
        is_confirmed: bool,
    },
    /// Whether the bot plays in this channel. `None` is in all of them.
    Allow(Option<bool>),
    Unite,
    Separate {
        is_confirmed: bool,
    },
}
