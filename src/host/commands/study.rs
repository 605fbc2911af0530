//! Commands for a record that is stepped through.

use super::{CommandContext, CommandError, CommandResult};
use crate::chat::{Bookmark, Card, GameOptions, Span, Study, StudyPhrase};
use crate::engine::Level;
use crate::host::Answer;
use crate::notation::fen;
use crate::rules::Side;

impl<'a> CommandContext<'a> {
    pub fn study(&self) -> CommandResult<&'a Study> {
        self.prepared.study.as_ref().ok_or_else(|| self.refuse(StudyPhrase::NoRecord))
    }

    /// The whole room sees it, even from a slash command, since it is shown to teach.
    pub async fn open_study(&mut self, study: &Study) -> CommandResult {
        let problems = study.problems(self.settings.language);
        if study.game(0).is_none() {
            return Err(CommandError::Refused(Box::new(Card::saying(problems.join("\n")))));
        }
        self.need_permissions(false)?;
        let key = self.tx.save_study(study, self.now).await?;
        let mut card =
            self.page(study, &Bookmark { key, game: 0, ply: usize::MAX, bottom: Side::White })?;
        card.text
            .extend(problems.into_iter().map(|complaint| Span::Words(format!("\n{complaint}"))));
        self.tx.enqueue_card(&self.room.place.id, card, self.now).await?;
        Ok(self.done())
    }

    pub fn step(&self, at: &Bookmark) -> CommandResult {
        self.page(self.study()?, at).map(Answer::Replaced)
    }

    /// Whoever asks takes the side to move.
    pub async fn play_from(&mut self, at: &Bookmark) -> CommandResult {
        let record =
            self.study()?.game(at.game).ok_or_else(|| self.refuse(StudyPhrase::NoRecord))?;
        let game = record.game().until(at.ply);
        let options = GameOptions {
            rules: Some(game.rules()),
            side: Some(game.position().turn()),
            fen: Some(fen(&game)),
            ..GameOptions::default()
        };
        if self.request.place.is_one_to_one() {
            self.play_computer(Level::default(), &options).await
        } else {
            self.challenge(None, &options).await
        }
    }

    fn page(&self, study: &Study, at: &Bookmark) -> CommandResult<Card> {
        study.page(at, self.settings.language).ok_or_else(|| self.refuse(StudyPhrase::NoRecord))
    }
}
