//! `solve`: what the endgame tables say of a position.

use std::io::{self, Write};

use anyhow::Context;
use clap::Args;

use super::settings::Options;
use crate::chat::{Language, views};
use crate::engine::{Access, Tablebases, outlook};
use crate::notation::read_variant_fen;
use crate::rules::{Game, Move, Variant};
use crate::tools::open_tablebases_for;

const OUTSIDE_THE_TABLES: &str = "that position is outside the tables. They hold every ending of up \
    to four men with no pawn. Except in Makpong, they can also hold a lone khun against three mets, \
    a ma and two mets, or a khon and two mets";

#[derive(Args)]
pub struct Solve {
    /// The position, with its count if one is running
    #[arg(long)]
    fen: String,
    /// house, standard or makpong [default: DEFAULT_RULES]
    #[arg(long)]
    rules: Option<Variant>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(&self, options: &Options) -> anyhow::Result<()> {
        let rules = self.rules.map_or_else(|| options.rules(), Ok)?;
        let game = read_variant_fen(&self.fen, rules)?;
        let tablebases = open_tablebases_for(game.position(), &options.tablebase_folder())?;
        let solution = tablebases.solve(&game, Access::Solve).context(OUTSIDE_THE_TABLES)?;
        let best = match game.ending() {
            Some(_) => Vec::new(),
            None => {
                tablebases.best_moves(&game, Access::Solve).context("a table cannot be read")?
            }
        };
        let result = match solution.winner() {
            Some(winner) if winner == game.position().turn() => "win",
            Some(_) => "loss",
            None => "draw",
        };
        let (mate, uci) = (solution.mate.map(|mate| mate.moves), best.iter().map(Move::to_string));
        let text = if self.json {
            serde_json::json!({
                "rules": rules.to_string(),
                "result": result,
                "mate": mate,
                "mating_side": solution.mate.map(|mate| mate.side.key()),
                "moves_left": solution.mate.and_then(|mate| mate.moves_left),
                "best": uci.collect::<Vec<_>>(),
            })
            .to_string()
        } else {
            format!(
                "rules: {rules}\nresult: {result}\nmate: {}\nbest: {}\n{}",
                mate.map_or("none".to_owned(), |moves| moves.to_string()),
                uci.collect::<Vec<_>>().join(" "),
                in_words(&game, &tablebases, options.language()?),
            )
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn in_words(game: &Game, tablebases: &Tablebases, language: Language) -> String {
    match game.ending() {
        Some(ending) => format!("ended: {}", ending.reason),
        None => outlook(game, tablebases)
            .map(|outlook| views::coach::outlook(&outlook, language))
            .unwrap_or_default(),
    }
}
