//! `setup`: a conversation that connects the bot to a club's chat.
//!
//! Each answer is checked and then saved in `.env`, and a saved one is offered again. So it can be
//! stopped anywhere, and a second run goes on from there.

mod discord;
mod line;
mod saved;
mod terminal;
mod token;
mod words;

use std::io::{self, ErrorKind, IsTerminal};
use std::net::{SocketAddr, TcpListener};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use saved::Setting;
use terminal::Terminal;
use words::{Chats, SetupPhrase};

use super::doctor::{self, Health};
use super::serve::{reachable, serve_until, stop_signal};
use super::settings::Options;
use super::{dotenv, organiser};
use crate::chat::{CommonPhrase, Language};
use crate::host::Finding;

/// How long the bot gets to connect before it is checked.
const CONNECTING: Duration = Duration::from_secs(15);

struct Setup {
    terminal: Terminal,
    /// With each answer that has been saved.
    options: Options,
    /// Another process is serving this database.
    is_bot_running: bool,
}

pub async fn run(options: Options) -> anyhow::Result<ExitCode> {
    ensure!(
        io::stdin().is_terminal(),
        "setup asks questions, so run it in a terminal. With Docker, add -it"
    );
    options.check().context("correct this in .env, or wherever it is set")?;
    let terminal = Terminal { language: options.language()? };
    let mut setup = Setup { terminal, options, is_bot_running: false };
    match setup.converse().await {
        Err(error) if terminal::is_end_of_answers(&error) => {
            setup.terminal.say(SetupPhrase::Stopped);
            Ok(ExitCode::FAILURE)
        }
        outcome => outcome,
    }
}

impl Setup {
    async fn converse(&mut self) -> anyhow::Result<ExitCode> {
        let file = dotenv::path()?;
        self.choose_own_language()?;
        if !dotenv::is_writable() {
            self.terminal.warn(SetupPhrase::CannotWrite(&file));
            return Ok(ExitCode::FAILURE);
        }
        self.terminal.say(SetupPhrase::Welcome(&file));
        self.choose_bots_language()?;
        self.choose_port().await?;
        let usual = Chats::likeliest(self.has(Setting::LineToken), self.has(Setting::DiscordToken));
        let choices = Chats::ALL.map(|chats| (chats, SetupPhrase::Chats(chats)));
        let chats = self.terminal.choose(SetupPhrase::WhichChats, &choices, usual)?;
        if chats.has_discord() {
            self.connect_discord().await?;
        }
        if chats.has_line() {
            self.connect_line().await?;
        }
        let is_sound = self.finish(chats).await?;
        Ok(if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn choose_own_language(&mut self) -> io::Result<()> {
        self.terminal.language =
            self.ask_language(SetupPhrase::WhichLanguage, self.terminal.language)?;
        Ok(())
    }

    /// Whoever sets the bot up may not read the language that the club plays in.
    fn choose_bots_language(&mut self) -> anyhow::Result<()> {
        let current = self.options.language()?;
        if self.terminal.language != current {
            let wanted = self.ask_language(SetupPhrase::WhichLanguageForBot, current)?;
            if wanted != current {
                self.save(&[(Setting::Language, wanted.key())])?;
            }
        }
        Ok(())
    }

    fn ask_language(&self, question: SetupPhrase<'_>, usual: Language) -> io::Result<Language> {
        let named = |it: Language| (it, SetupPhrase::Plain(it.say(CommonPhrase::OwnName)));
        self.terminal.choose(question, &Language::BOTH.map(named), usual)
    }

    async fn choose_port(&mut self) -> anyhow::Result<()> {
        let address = self.options.listen()?;
        match TcpListener::bind(address) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {}
            bound => {
                return bound
                    .map(drop)
                    .with_context(|| format!("cannot listen on {address} (LISTEN)"));
            }
        }
        let is_a_bot = matches!(Health::at(reachable(address)).await, Health::Up | Health::Down(_));
        let database = self.options.database()?;
        if is_a_bot && (database.is_being_served() || database.is_postgres()) {
            self.is_bot_running = true;
            return Ok(());
        }
        if is_a_bot {
            self.terminal.warn(SetupPhrase::BotOfAnotherFolder);
        }
        let mut later = (address.port()..=u16::MAX).map(|port| SocketAddr::new(address.ip(), port));
        let free =
            later.find(|&other| TcpListener::bind(other).is_ok()).context("no port is free")?;
        let question = SetupPhrase::PortIsTaken { taken: address.port(), free: free.port() };
        self.terminal.confirm_or_stop(question)?;
        self.save(&[(Setting::Listen, &free.to_string())])
    }

    /// Ends with `doctor`, and says whether that found no fault. LINE's checks need the bot to be
    /// running, so it is started if it is not.
    async fn finish(&self, chats: Chats) -> anyhow::Result<bool> {
        self.terminal.heading(SetupPhrase::CheckHeading);
        if self.is_bot_running {
            let is_sound = self.check(chats).await?;
            self.terminal.say(SetupPhrase::RestartBot);
            return Ok(is_sound);
        }
        let stays_on = self.terminal.confirm(SetupPhrase::LeaveRunning, true)?;
        let (interrupt, mut outcome) = (stop_signal()?, Ok(false));
        let check_and_wait = async {
            self.terminal.say(SetupPhrase::Starting);
            outcome = async {
                wait_until_up(reachable(self.options.listen()?)).await;
                self.check(chats).await
            }
            .await;
            if outcome.is_ok() {
                self.terminal.say(SetupPhrase::Done { stays_on });
                if stays_on {
                    std::future::pending::<()>().await;
                }
            }
        };
        let stop = async {
            tokio::select! {
                () = interrupt => {}
                () = check_and_wait => {}
            }
        };
        serve_until(&self.options, drop, stop).await?;
        outcome
    }

    async fn check(&self, chats: Chats) -> anyhow::Result<bool> {
        let findings = doctor::diagnose(&self.options).await?;
        doctor::print(&findings, self.terminal.language);
        let has_fault = findings.iter().any(Finding::is_fault);
        self.terminal.say(SetupPhrase::Checked { has_fault });
        if chats.has_line() {
            let message = organiser::message_with_code(&self.options, false).await?;
            self.terminal.say(SetupPhrase::BecomeOrganiser(&message));
        }
        if chats != Chats::Neither {
            self.terminal.say(SetupPhrase::FirstGame { is_on_discord: chats.has_discord() });
        }
        match self.options.public_url()? {
            Some(page) => self.terminal.say(SetupPhrase::PublicPage(&page)),
            None => self.terminal.say(SetupPhrase::LocalPage(reachable(self.options.listen()?))),
        }
        Ok(!has_fault)
    }
}

/// Gives up quietly, since `doctor` then says what is down.
async fn wait_until_up(address: SocketAddr) {
    let wait = async {
        while !matches!(Health::at(address).await, Health::Up) {
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    };
    tokio::time::timeout(CONNECTING, wait).await.ok();
}
