//! `moves`, `render` and `perft`: the commands that look at one position.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, bail};
use clap::Args;

use super::settings::Options;
use crate::chat::picture_of_game;
use crate::chat::views;
use crate::notation::{MoveError, read_move, read_variant_fen, thai};
use crate::render::Look;
use crate::rules::{Game, Side, Variant};

#[derive(Args)]
pub struct Start {
    /// house, standard or makpong [default: DEFAULT_RULES]
    #[arg(long)]
    rules: Option<Variant>,
    /// The position [default: the start]
    #[arg(long)]
    fen: Option<String>,
}

impl Start {
    fn game(&self, options: &Options) -> anyhow::Result<Game> {
        let rules = self.rules.map_or_else(|| options.rules(), Ok)?;
        Ok(self
            .fen
            .as_ref()
            .map_or(Ok(Game::of_variant(rules)), |fen| read_variant_fen(fen, rules))?)
    }
}

pub fn moves(start: &Start, text: &[String], options: &Options) -> anyhow::Result<()> {
    let position = *start.game(options)?.position();
    let moves = match read_move(&position, &text.join(" ")) {
        _ if text.is_empty() => position.legal_moves(),
        Ok(meant) => vec![meant],
        Err(MoveError::Ambiguous(meant)) => meant,
        Err(error) => bail!(views::game::why_not(options.language()?, &position, &error).0),
    };
    let mut output = io::stdout().lock();
    moves
        .into_iter()
        .try_for_each(|legal| writeln!(output, "{legal}\t{}", thai(&position, legal)))?;
    Ok(())
}

pub fn render(
    start: &Start,
    flip: bool,
    look: Look,
    file: &Path,
    options: &Options,
) -> anyhow::Result<()> {
    let picture = picture_of_game(&start.game(options)?, options.language()?);
    let png = picture.seen_by(if flip { Side::Black } else { Side::White }).look(look).png();
    std::fs::write(file, png).with_context(|| format!("cannot write {}", file.display()))
}

/// The count under each first move, and then the total.
pub fn perft(start: &Start, depth: u32, options: &Options) -> anyhow::Result<()> {
    let position = *start.game(options)?.position();
    let mut output = io::stdout().lock();
    let mut total = u64::from(depth == 0);
    for first in position.legal_moves().into_iter().filter(|_| depth > 0) {
        let nodes = position.after(first).perft(depth - 1);
        writeln!(output, "{first}\t{nodes}")?;
        total += nodes;
    }
    Ok(writeln!(output, "{total}")?)
}
