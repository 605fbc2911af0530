//! Commands about a person's own account and data.

use crate::domain::Code;

/// What anyone may decide about themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccountCommand {
    Link,
    Unlink,
    RefuseChallenges(bool),
    Forget(Option<Confirmation>),
}

/// A button in a group is there for all to tap, so it holds a code that is good only for whoever asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Typed,
    Button(Code),
}
