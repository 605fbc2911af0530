//! Refusals in English.

use crate::chat::words::capitalised;
use crate::domain::table::Refusal;
use crate::notation::MoveError;

pub fn english_refusal(why: &Refusal) -> String {
    match why {
        Refusal::NotYourTable => "That is someone else's table, but you are welcome to watch.",
        Refusal::StaleButton => "That button is out of date. Use the latest message.",
        Refusal::Over => "That game is over.",
        Refusal::NotStarted => "The game has not started: the challenge awaits an answer.",
        Refusal::AlreadyStarted => "The game has already started.",
        Refusal::ChallengeClosed => "That challenge is closed.",
        Refusal::AlreadyChallenged => "Your challenge is already waiting for an answer.",
        Refusal::NotInvited => "That challenge is not addressed to you.",
        Refusal::OwnChallenge => "That is your own challenge.",
        Refusal::NotChallenger => "Only the challenger can change or withdraw it.",
        Refusal::BadFen(error) => return sentence(error),
        Refusal::FenIsOver => "In that position the game is already over.",
        Refusal::FenCannotMate => "That position is already a draw: too few pieces are left to mate.",
        Refusal::NotYourTurn => "It is not your turn.",
        Refusal::TooLate => "Too late: the assistant has played that move for you.",
        Refusal::Unseen => {
            "The assistant has just moved. Look at the latest board, then move again."
        }
        Refusal::Delayed => {
            "A move that you typed earlier arrived late, so it was not played. Look at the latest board, then move again."
        }
        Refusal::Move(MoveError::Ambiguous(moves)) if moves.len() == 1 => "If you mean this move, tap it or type it.",
        Refusal::Move(MoveError::Ambiguous(_)) => {
            "More than one piece can make that move. Which one?"
        }
        Refusal::Move(error) => return sentence(error),
        Refusal::NothingPicked => "Tap one of your pieces first, and then its square.",
        Refusal::NothingToAnswer => "Nothing is waiting for your answer.",
        Refusal::AlreadyOffered => "You have already asked for that this turn.",
        Refusal::OfferIsWaiting => "They asked first. Answer their offer.",
        Refusal::NothingToUndo => "You have no move to take back.",
        Refusal::TournamentGame => "A tournament game allows no undo or pause.",
        Refusal::AlreadyPaused => "The game is already paused.",
        Refusal::NotPaused => "The game is not paused.",
        Refusal::CannotClaim => {
            "You can claim once the assistant has made three moves in a row for your opponent, or you have waited seven days for them."
        }
        Refusal::OpponentIsBack => "Your opponent is back, so they get one chance to move first.",
        Refusal::Count(error) => return sentence(error),
        Refusal::NotYourCount => "Only the side that counts can stop it.",
    }
    .into()
}

/// The library's own English, as a sentence.
fn sentence(error: impl ToString) -> String {
    capitalised(&error.to_string()) + "."
}
