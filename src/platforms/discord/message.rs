//! A card as the parts of a Discord message.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags, UserId,
};

use super::markdown;
use crate::chat::{Alert, Attachment, Button, Card, Span, Tone, cut, text_board};
use crate::host::{self, Requester};

/// The select's own id says nothing: each of its options names the table and its revision.
const PIECE_MENU: &str = "piece";

const MOST_ROWS: usize = 5;

#[derive(Clone)]
pub struct Message {
    pub content: String,
    pub mentions: CreateAllowedMentions,
    pub flags: MessageFlags,
    pub components: Vec<CreateActionRow>,
    pub files: Vec<CreateAttachment>,
}

impl Message {
    pub async fn of(card: &Card, requester: &Requester) -> Self {
        let mut message = Self::text_of(card);
        let pieces = card.picker.iter().map(|picker| {
            let option = |(index, piece): (usize, &Button)| {
                CreateSelectMenuOption::new(&piece.label, piece.tap.to_string())
                    .default_selection(picker.picked == Some(index))
            };
            let options = picker.pieces.iter().enumerate().map(option).collect();
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(PIECE_MENU, CreateSelectMenuKind::String { options })
                    .placeholder(&picker.prompt),
            )
        });
        let rows = card
            .buttons
            .iter()
            .map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()));
        let links = card.links.chunks(5).map(|row| {
            CreateActionRow::Buttons(
                row.iter()
                    .map(|link| CreateButton::new_link(&link.url).label(cut(&link.label, 80)))
                    .collect(),
            )
        });
        message.components = pieces.chain(rows).chain(links).take(MOST_ROWS).collect();

        if let Some(board) = &card.board {
            let png = file(Attachment::Board(board.picture.clone()), "board.png", requester).await;
            message.files.extend(png.map(|png| png.description(cut(&board.alt, 1024))));
        }
        for document in &card.documents {
            // A phone shows no preview of a file, so a sheet that fits is the message itself.
            let with_sheet = |sheet: &str| {
                markdown::write(&[&card.text[..], &[Span::Words(format!("\n{sheet}"))]].concat())
            };
            match document.sheet().map(with_sheet) {
                Some(inline) if inline.encode_utf16().count() + 2 < markdown::LONGEST => {
                    message.content = inline
                }
                _ => {
                    let alt = cut(card.plain_text().lines().next().unwrap_or_default(), 1024);
                    let file = file(document.content.clone(), &document.file_name, requester).await;
                    message.files.extend(file.map(|file| file.description(alt)));
                }
            }
        }
        message
    }

    /// What is left when Discord refuses the rest: the words, and the board as text.
    pub fn plain(card: &Card) -> Self {
        let mut message = Self::text_of(card);
        if let Some(board) = &card.board {
            let drawn = text_board(&board.picture).replace('`', "'");
            message.content =
                format!("{}\n```\n{drawn}\n```", cut(&message.content, markdown::LONGEST / 2));
        }
        message
    }

    /// The words alone. Only the card's own pings are allowed to notify.
    fn text_of(card: &Card) -> Self {
        let mut pinged: Vec<UserId> = (card.text.iter())
            .filter_map(|span| {
                if let Span::Ping(person) = span { person.id.id.parse().ok() } else { None }
            })
            .collect();
        pinged.sort_unstable();
        pinged.dedup();
        Self {
            content: markdown::write(&card.text),
            mentions: CreateAllowedMentions::new().users(pinged),
            flags: match card.alert {
                Alert::Silent => MessageFlags::SUPPRESS_NOTIFICATIONS,
                Alert::Notify | Alert::Mention => MessageFlags::empty(),
            },
            components: Vec::new(),
            files: Vec::new(),
        }
    }
}

async fn file(
    attachment: Attachment,
    name: &str,
    requester: &Requester,
) -> Option<CreateAttachment> {
    Some(CreateAttachment::bytes(host::draw(attachment, requester).await?, name))
}

fn button(button: &Button) -> CreateButton {
    let style = match button.tone {
        Tone::Plain => ButtonStyle::Secondary,
        Tone::Main => ButtonStyle::Primary,
        Tone::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(button.tap.to_string()).label(cut(&button.label, 80)).style(style)
}
