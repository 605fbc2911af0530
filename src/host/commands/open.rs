//! Commands that open a table.

use super::analysis::Sighting;
use super::{CommandContext, CommandResult};
use crate::chat::{ChallengePhrase, CommonPhrase, GameOptions, GamePhrase, SettingOverrides};
use crate::domain::table::{
    Action, Challenge, PlayerAction, Refusal, Seat, Table, Terms, TurnTimer,
};
use crate::domain::{Person, Place, Player, TableId};
use crate::engine::Level;
use crate::host::runtime::limits::{NEW_TABLES, TABLES_PER_PERSON, TABLES_PER_ROOM};
use crate::host::services::tables::{self, Invitee, Start, TableSpec};
use crate::rules::{BySide, Rules, Side};
use crate::store::Bucket;

/// A table that is about to be opened.
struct Plan {
    opponent: Opponent,
    terms: Terms,
    side: Option<Side>,
    rematch_of: Option<TableId>,
}

enum Opponent {
    Anyone,
    /// Whoever has the code.
    Invited,
    /// With their room, if it is not this one.
    Person(Person, Option<Place>),
    Computer(Level),
}

impl CommandContext<'_> {
    pub async fn challenge(
        &mut self,
        opponent: Option<&Person>,
        options: &GameOptions,
    ) -> CommandResult {
        let (me, invited) = (&self.request.person.id, opponent.map(|person| &person.id));
        if invited == Some(me) {
            return Err(self.refuse(ChallengePhrase::SelfChallenge));
        } else if self.request.place.is_one_to_one() {
            return Err(self.refuse(ChallengePhrase::NobodyHere));
        }
        let opponent =
            opponent.map_or(Opponent::Anyone, |person| Opponent::Person(person.clone(), None));
        self.offer(opponent, options).await
    }

    pub async fn invite(&mut self, options: &GameOptions) -> CommandResult {
        self.offer(Opponent::Invited, options).await
    }

    /// Asking again changes the challenge that is waiting, and makes no second one.
    async fn offer(&mut self, opponent: Opponent, options: &GameOptions) -> CommandResult {
        let invited =
            if let Opponent::Person(person, _) = &opponent { Some(&person.id) } else { None };
        let is_same = |challenge: &Challenge| {
            challenge.by.id == self.request.person.id
                && challenge.to.as_ref().map(|to| &to.id) == invited
                && challenge.code.is_some() == matches!(opponent, Opponent::Invited)
        };
        let (live, terms) = (self.tx.live_tables(&self.room.place.id).await?, self.terms(options));
        let answer = match live.iter().find(|table| table.open_challenge().is_some_and(is_same)) {
            Some(waiting)
                if matches!(opponent, Opponent::Invited) && *options == GameOptions::default() =>
            {
                self.show(waiting, None).await?
            }
            Some(waiting) => {
                self.order(waiting, PlayerAction::Repeat(terms, options.side), None).await?
            }
            None => {
                self.open(
                    Plan { opponent, terms, side: options.side, rematch_of: None },
                    live.len(),
                )
                .await?
            }
        };
        self.remember_rules(options.rules).await?;
        Ok(answer)
    }

    pub async fn remember_rules(&mut self, rules: Option<Rules>) -> CommandResult<()> {
        if !self.room.is_locked {
            self.tx
                .change_settings(
                    &self.room.place.id,
                    SettingOverrides { rules, ..SettingOverrides::default() },
                )
                .await?;
        }
        Ok(())
    }

    pub async fn play_computer(&mut self, level: Level, options: &GameOptions) -> CommandResult {
        let (terms, side) = (self.terms(options), options.side.unwrap_or(Side::White));
        let computer = Player::Computer(level);
        // A double tap must not open a second game.
        let is_untouched_twin = |table: &&Table| {
            let play =
                table.play().filter(|play| play.side_of(&self.request.person.id) == Some(side));
            table.terms == terms
                && play.is_some_and(|play| {
                    play.seats[!side].player == computer && play.last_ply_of(side).is_none()
                })
        };
        let live = self.tx.live_tables(&self.room.place.id).await?;
        match live.iter().find(is_untouched_twin) {
            Some(waiting) => self.show(waiting, None).await,
            None => {
                self.open(
                    Plan {
                        opponent: Opponent::Computer(level),
                        terms,
                        side: Some(side),
                        rematch_of: None,
                    },
                    live.len(),
                )
                .await
            }
        }
    }

    /// A challenge with the sides swapped. The same word from the opponent accepts it.
    pub async fn rematch(&mut self, finished: &Table) -> CommandResult {
        let (play, me) = (self.play_of(finished)?, &self.request.person.id);
        let side =
            play.side_of(me).ok_or_else(|| self.refuse_at(finished, &Refusal::NotYourTable))?;
        if play.outcome.is_none() {
            return Err(self.refuse(CommonPhrase::NotFinished));
        }
        // Its players may be in two rooms, and so hold no lock in common.
        self.tx.lock_table(finished.id).await?;
        match self.tx.rematch_of(finished.id).await? {
            None => {
                let Seat { player, room, .. } = &play.seats[!side];
                let opponent = match player {
                    Player::Computer(level) => Opponent::Computer(*level),
                    Player::Person(person) if person.id.is_erased() => {
                        return Err(self.refuse(ChallengePhrase::OpponentIsGone));
                    }
                    Player::Person(person)
                        if play.is_across_rooms() && *room != self.room.place.id =>
                    {
                        Opponent::Person(
                            person.clone(),
                            self.tx.room(room).await?.map(|room| room.place),
                        )
                    }
                    Player::Person(person) => Opponent::Person(person.clone(), None),
                };
                let plan = Plan {
                    opponent,
                    terms: finished.terms.clone(),
                    side: Some(!side),
                    rematch_of: Some(finished.id),
                };
                let live = self.tx.live_tables(&self.room.place.id).await?.len();
                self.open(plan, live).await
            }
            Some(next) => match next.open_challenge() {
                Some(challenge) if challenge.is_open_to(me) => {
                    self.order(&next, PlayerAction::Accept(None), None).await
                }
                Some(_) => Err(self.refuse_at(&next, &Refusal::AlreadyChallenged)),
                None => Err(self.refuse_at(&next, &Refusal::AlreadyStarted)),
            },
        }
    }

    pub async fn need_free_hands(&mut self) -> CommandResult<()> {
        if self.tx.count_tables_of(&self.request.person.id).await? >= TABLES_PER_PERSON
            && !self.stop_forgotten_game().await?
        {
            return Err(self.refuse(ChallengePhrase::TooManyOwnTables(TABLES_PER_PERSON)));
        }
        Ok(())
    }

    pub fn need_space(&self, tables_here: usize) -> CommandResult<()> {
        if tables_here >= TABLES_PER_ROOM {
            return Err(self.refuse(ChallengePhrase::TooManyInRoom(TABLES_PER_ROOM)));
        }
        Ok(())
    }

    /// Someone on the web has no list of their tables, and just closes the page on the computer.
    async fn stop_forgotten_game(&mut self) -> CommandResult<bool> {
        let person = &self.request.person.id;
        let is_forgotten = |table: &&Table| {
            !table.room.platform.capabilities().has_clubs
                && table.involves(person)
                && table.play().is_some_and(|play| {
                    play.side_against_computer().is_some() && play.timer == TurnTimer::Paused
                })
        };
        let games = self.tx.games_of_room_or_person(&self.room.place.id, person).await?;
        let Some(oldest) = games.iter().filter(is_forgotten).min_by_key(|table| table.id.0) else {
            return Ok(false);
        };
        tables::apply(self.tx, oldest.id, Action::Stop, self.now).await?;
        Ok(true)
    }

    fn terms(&self, options: &GameOptions) -> Terms {
        Terms {
            rules: options.rules.unwrap_or(self.settings.rules),
            pace: options.pace.unwrap_or(self.settings.pace),
            casual: options.casual,
            fen: options.fen.clone(),
        }
    }

    async fn open(
        &mut self,
        Plan { opponent, terms, side, rematch_of }: Plan,
        live_here: usize,
    ) -> CommandResult {
        let game = terms.playable().map_err(|why| self.refuse(GamePhrase::Refusal(&why)))?;
        match &opponent {
            Opponent::Computer(_) if terms.fen.is_some() => {
                self.need_no_live_twin(vec![Sighting::Telling(game.position())]).await?
            }
            Opponent::Person(person, _) if self.tx.member(&person.id).await?.refuses_challenges => {
                return Err(self.refuse(ChallengePhrase::TakesNoChallenges(&person.name)));
            }
            _ => {}
        }
        self.need_permissions(self.settings.threads)?;
        self.need_space(live_here)?;
        self.need_free_hands().await?;
        let person = &self.request.person.id;
        if person.platform.capabilities().limits_people
            && !self.tx.take_token(&Bucket::Tables.of(person), NEW_TABLES, self.now).await?
        {
            return Err(self.refuse(CommonPhrase::TooManyTries));
        }

        let (me, place) = (self.request.person.clone(), self.room.place.clone());
        let challenge = |to: Invitee| Start::Challenge { by: me.clone(), to, side };
        let start = match opponent {
            Opponent::Anyone => challenge(Invitee::Anyone),
            Opponent::Invited => challenge(Invitee::CodeHolder),
            Opponent::Person(person, place) => challenge(Invitee::Person(person, place)),
            Opponent::Computer(level) => Start::Game(BySide::from_fn(|each| {
                let player = if Some(each) == side {
                    Player::Person(me.clone())
                } else {
                    Player::Computer(level)
                };
                (player, place.clone())
            })),
        };
        let spec = TableSpec { place, terms, start, rematch_of, date: self.date };
        tables::open(self.tx, spec, self.now)
            .await?
            .map_err(|why| self.refuse(GamePhrase::Refusal(&why)))?;
        Ok(self.done())
    }
}
