//! Commands that ask the engine for its opinion, which it never gives on a live game between people.

use super::{CommandContext, CommandResult};
use crate::chat::{Bookmark, CommonPhrase, Study, StudyPhrase, record_of};
use crate::domain::table::Table;
use crate::host::runtime::limits::WAITING_JOBS;
use crate::host::{Answer, ReplyVisibility};
use crate::rules::{Game, Position};
use crate::store::Job;

/// For this many plies all games are alike.
const OPENING: usize = 16;

/// A position that the engine would be asked about.
#[derive(Clone, Copy)]
pub enum Sighting<'a> {
    /// Early in a game, where only the very same position means anything.
    Opening(&'a Position),
    Telling(&'a Position),
}

impl Sighting<'_> {
    fn gives_away(self, live: &Game) -> bool {
        match self {
            Self::Opening(position) => live.plies() >= 2 && position == live.position(),
            Self::Telling(position) => position.resembles(live.position()),
        }
    }
}

impl CommandContext<'_> {
    pub async fn hint(&mut self, table: &Table) -> CommandResult {
        if self.play_of(table)?.side_against_computer().is_none() {
            return Err(self.refuse(StudyPhrase::NoHintsBetweenPeople));
        }
        let game = &self.own_turn(table)?.game;
        self.need_no_live_twin(sightings(game).pop().into_iter().collect()).await?;
        self.queue(&Job::Hint { table: table.id, revision: table.revision }).await
    }

    pub async fn review_table(&mut self, table: &Table) -> CommandResult {
        let play = self.play_of(table)?;
        if play.outcome.is_none() {
            return Err(self.refuse(CommonPhrase::NotFinished));
        }
        self.need_no_live_twin(sightings(&play.game)).await?;
        let study = Study::of(record_of(table, play, self.settings.language));
        let study = self.tx.save_study(&study.owned_by(table.person_ids()), self.now).await?;
        self.queue(&Job::Review { study, game: 0 }).await
    }

    pub async fn review_study(&mut self, at: &Bookmark) -> CommandResult {
        let record =
            self.study()?.game(at.game).ok_or_else(|| self.refuse(StudyPhrase::NoRecord))?;
        if !record.is_finished() {
            return Err(self.refuse(CommonPhrase::NotFinished));
        }
        // Anyone can type a result under the first few moves of a live game.
        self.need_no_live_twin(
            [sightings(record.game()), vec![Sighting::Telling(record.game().position())]].concat(),
        )
        .await?;
        self.queue(&Job::Review { study: at.key.clone(), game: at.game }).await
    }

    /// Refuses positions like that of a game between people, in this room or of the sender's own.
    pub async fn need_no_live_twin(&mut self, positions: Vec<Sighting<'_>>) -> CommandResult<()> {
        let mut tables = Vec::new();
        for identity in self.tx.member(&self.request.person.id).await?.identities {
            tables.extend(self.tx.games_of_room_or_person(&self.room.place.id, &identity).await?);
        }
        let live: Vec<_> = tables
            .iter()
            .filter_map(Table::live_play)
            .filter(|play| play.side_against_computer().is_none())
            .collect();
        if positions
            .into_iter()
            .any(|position| live.iter().any(|play| position.gives_away(&play.game)))
        {
            return Err(self.refuse(StudyPhrase::LikeALiveGame));
        }
        Ok(())
    }

    async fn queue(&mut self, job: &Job) -> CommandResult {
        if let ReplyVisibility::Page(_) = self.request.visibility {
            return Ok(Answer::Allowed(job.clone()));
        }
        self.need_permissions(false)?;
        let (room, person) = (&self.room.place.id, &self.request.person.id);
        let (in_all, here) = self.tx.count_jobs(job.queue(), room, person).await?;
        if in_all >= WAITING_JOBS.0 || here >= WAITING_JOBS.1 {
            return Err(self.refuse(StudyPhrase::EngineBusy));
        }
        self.tx.add_job(room, person, job, self.now).await?;
        self.job = Some(job.queue());
        Ok(Answer::Done(self.say(StudyPhrase::Thinking)))
    }
}

/// Each position of a game, from the first.
fn sightings(game: &Game) -> Vec<Sighting<'_>> {
    let opening = if game.start().position == Position::start(game.rules()) { OPENING } else { 0 };
    let positions = game.history().map(|(position, _)| position).chain([game.position()]);
    positions
        .enumerate()
        .map(
            |(ply, position)| {
                if ply < opening {
                    Sighting::Opening(position)
                } else {
                    Sighting::Telling(position)
                }
            },
        )
        .collect()
}
