//! A board as text, for a terminal or where a picture is refused.

use crate::notation::{THAI_FILES, latin_letter, thai_letter};
use crate::render::Picture;
use crate::rules::{Piece, Role, Side, Square};

/// A picture as lines of text, four columns to a square. Black's pieces are in brackets.
pub fn text_board(picture: &Picture) -> String {
    let lines = (0..8).map(|line| picture.bottom.own_rank(line));
    let cell = |square: Square| match picture.position.piece_at(square) {
        Some(Piece { side: Side::White, role }) => format!(" {}  ", letter(picture, role)),
        Some(Piece { side: Side::Black, role }) => format!("({}) ", letter(picture, role)),
        None if picture.last_move.is_some_and(|last| last.from == square) => " *  ".to_owned(),
        None => " .  ".to_owned(),
    };
    let mut rows = vec![format!("   {}    {}", picture.names[!picture.bottom], picture.heading)];
    rows.extend(lines.clone().rev().map(|rank| {
        let cells: String =
            lines.clone().filter_map(|file| Square::new(file, rank)).map(cell).collect();
        format!("{}  {cells}", rank + 1)
    }));
    let file = |file: u8| {
        if picture.latin_files { char::from(b'a' + file) } else { THAI_FILES[usize::from(file)] }
    };
    rows.push(lines.fold(" ".to_owned(), |row, line| format!("{row}   {}", file(line))));
    rows.push(format!("   {}    {}", picture.names[picture.bottom], picture.status));
    rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n")
}

fn letter(picture: &Picture, role: Role) -> String {
    match role {
        _ if !picture.latin_files => thai_letter(role).to_owned(),
        Role::PromotedPawn => "F".to_owned(),
        _ => latin_letter(role).to_string(),
    }
}
