//! LINE's reply tokens, and its monthly allowances.

pub mod reply_tokens;
pub mod usage;
