//! Endgame tables: perfect play in pawnless endings of a few men, and whether a mate fits the count.

mod layout;
mod material;
mod retrograde;
