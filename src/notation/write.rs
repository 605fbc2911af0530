//! Moves as the bot prints them.

use crate::rules::{Bitboard, Move, Position, Role, Square, Variant};

pub(crate) const THAI_FILES: [char; 8] = ['ก', 'ข', 'ค', 'ง', 'จ', 'ฉ', 'ช', 'ญ'];

/// A legal move in the long Thai form, which cannot be misread: `เบี้ย จ5xง6 หงาย`.
pub fn thai(position: &Position, played: Move) -> String {
    let name = thai_name(mover(position, played));
    let flip = if played.flips { " หงาย" } else { "" };
    format!(
        "{name} {}{flip}{}",
        thai_path(position, played),
        check_mark(position, played, [" รุก", " รุกจน"])
    )
}

/// A legal move in SAN, with K M S N R. A promoted pawn is an M, as on pychess.
pub fn san(position: &Position, played: Move) -> String {
    let role = mover(position, played);
    let takes = position.occupied().has(played.to);
    let from = played.from.to_string();
    let (file, rank) = from.split_at(1);

    let others = position.moves_to(Bitboard::of(played.to));
    let others = others.iter().filter(|other| {
        other.from != played.from && latin_letter(mover(position, **other)) == latin_letter(role)
    });
    let shared =
        |part: fn(Square) -> u8| others.clone().any(|other| part(other.from) == part(played.from));
    let origin = match role {
        Role::Pawn if takes => file,
        _ if role == Role::Pawn || others.clone().next().is_none() => "",
        _ if !shared(Square::file) => file,
        _ if !shared(Square::rank) => rank,
        _ => &from,
    };

    let mut san: String = (role != Role::Pawn).then(|| latin_letter(role)).into_iter().collect();
    san.extend([origin, if takes { "x" } else { "" }, &played.to.to_string()]);
    san.extend([if played.flips { "=M" } else { "" }, check_mark(position, played, ["+", "#"])]);
    san
}

/// The long form as a score sheet has it: `ม.ข1-ง2`.
pub(super) fn thai_sheet(position: &Position, played: Move) -> String {
    let letter = thai_letter(mover(position, played));
    let flip = if played.flips { "=ง" } else { "" };
    format!(
        "{letter}.{}{flip}{}",
        thai_path(position, played),
        check_mark(position, played, ["+", "#"])
    )
}

pub(crate) fn thai_square(square: Square) -> String {
    format!("{}{}", THAI_FILES[usize::from(square.file())], square.rank() + 1)
}

pub(crate) fn thai_name(role: Role) -> &'static str {
    match role {
        Role::Pawn => "เบี้ย",
        Role::PromotedPawn => "เบี้ยหงาย",
        Role::Met => "เม็ด",
        Role::Khon => "โคน",
        Role::Ma => "ม้า",
        Role::Ruea => "เรือ",
        Role::Khun => "ขุน",
    }
}

pub(crate) fn thai_letter(role: Role) -> &'static str {
    match role {
        Role::Pawn => "บ",
        Role::PromotedPawn => "ง",
        Role::Met => "ม็",
        Role::Khon => "ค",
        Role::Ma => "ม",
        Role::Ruea => "ร",
        Role::Khun => "ข",
    }
}

pub(crate) fn thai_rules(rules: Variant) -> &'static str {
    match rules {
        Variant::House => "กติกาเบี้ยกินตรง",
        Variant::Standard => "กติกามาตรฐาน",
        Variant::Makpong => "กติกาหมากป้อง",
    }
}

pub(crate) fn latin_letter(role: Role) -> char {
    match role {
        Role::Pawn => 'P',
        Role::PromotedPawn | Role::Met => 'M',
        Role::Khon => 'S',
        Role::Ma => 'N',
        Role::Ruea => 'R',
        Role::Khun => 'K',
    }
}

fn mover(position: &Position, played: Move) -> Role {
    position.role_at(played.from).unwrap_or(Role::Pawn)
}

fn thai_path(position: &Position, played: Move) -> String {
    let separator = if position.occupied().has(played.to) { 'x' } else { '-' };
    format!("{}{separator}{}", thai_square(played.from), thai_square(played.to))
}

fn check_mark(position: &Position, played: Move, [check, mate]: [&'static str; 2]) -> &'static str {
    // A caller's move from some other position gets no mark, and is never made.
    match position.legal_move(played.from, played.to).map(|legal| position.after(legal)) {
        Some(next) if next.is_checkmate() => mate,
        Some(next) if next.is_check() => check,
        _ => "",
    }
}
