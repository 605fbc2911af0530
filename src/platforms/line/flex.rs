//! A card as a Flex bubble: the picture under 64 boxes to tap, the words, and the buttons.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use crate::chat::{Button, ButtonData, ButtonKind, Card, Link, Tone, cut};
use crate::render::BOARD_AREA;

const PAPER: &str = "#FFFAF0";
const INK: &str = "#2B1B0E";
/// How many letters of labels fit across a phone, and how many a button's padding takes.
const ROW_WIDTH: usize = 32;
const PADDING: usize = 2;
/// What encloses a tap in the text of a message action.
const BRACKETS: (&str, &str) = (" ‹", "›");

/// How taps reach the bot.
#[derive(Clone, Copy)]
pub(super) struct Taps<'a> {
    /// As the person's own messages, for a chat whose postbacks do not say who tapped.
    pub are_messages: bool,
    /// The bot's id, in a group, from which a private button leads to the one-to-one chat.
    pub private_chat: Option<&'a str>,
}

pub(super) fn tap_in_message(text: &str) -> Option<ButtonData> {
    ButtonData::parse(text.strip_suffix(BRACKETS.1)?.rsplit_once(BRACKETS.0)?.1)
}

pub(super) fn bubble(
    card: &Card,
    words: Option<&str>,
    picture: Option<&str>,
    taps: Taps<'_>,
) -> Value {
    let rows = card.buttons.iter().flat_map(|row| wrapped(row)).map(|row| {
        let buttons: Vec<_> = row.iter().map(|each| button(each, taps)).collect();
        json!({"type": "box", "layout": "horizontal", "spacing": "sm", "contents": buttons})
    });
    // A link is an aside if it is for watching, or is under a board that has a main button. Any other
    // is what its card is for.
    let has_main_button = card.buttons.iter().flatten().any(|button| button.tone == Tone::Main);
    let is_aside = card.board.as_ref().is_some_and(|board| board.page.is_some() || has_main_button)
        || card.page.is_some()
        || card.tournament_page.is_some();
    let (main, asides) = card.links.split_at(if is_aside { 0 } else { card.links.len() });
    let main = main.iter().map(|link| tile(&link.label, Tone::Main, open(link)));
    let below: Vec<_> = words
        .map(text)
        .into_iter()
        .chain(main)
        .chain(rows)
        .chain(asides.iter().map(link))
        .collect();
    let below = with(
        json!({"type": "box", "layout": "vertical", "paddingAll": "12px", "spacing": "md"}),
        "contents",
        below,
    );
    let squares = card.picker.as_ref().map_or(&[][..], |picker| &picker.squares);
    let parts: Vec<_> =
        picture.map(|address| board(address, squares, taps)).into_iter().chain([below]).collect();
    let body =
        json!({"type": "box", "layout": "vertical", "paddingAll": "0px", "backgroundColor": PAPER});
    let bubble = json!({"type": "bubble", "size": if picture.is_some() { "giga" } else { "mega" }});
    with(bubble, "body", with(body, "contents", parts))
}

/// `json!` would copy the whole of `inner`, and a board is a thousand values many levels down.
pub(super) fn with(mut outer: Value, key: &str, inner: impl Into<Value>) -> Value {
    outer[key] = inner.into();
    outer
}

/// LINE takes no empty text, so a blank line becomes a margin.
fn text(words: &str) -> Value {
    let mut lines = Vec::new();
    for paragraph in words.split("\n\n") {
        for (index, line) in paragraph.lines().filter(|line| !line.is_empty()).enumerate() {
            let margin = match index {
                _ if lines.is_empty() => "none",
                0 => "lg",
                _ => "xs",
            };
            lines.push(json!({
                "type": "text",
                "text": line,
                "margin": margin,
                "wrap": true,
                "size": "md",
                "color": INK,
                "scaling": true,
            }));
        }
    }
    with(json!({"type": "box", "layout": "vertical"}), "contents", lines)
}

fn board(address: &str, squares: &[Button], taps: Taps<'_>) -> Value {
    let mut layers = vec![json!({
        "type": "image",
        "url": address,
        "size": "full",
        "aspectRatio": "1:1",
        "aspectMode": "cover",
    })];
    let square = |square: &Button| {
        with(
            json!({"type": "box", "layout": "vertical", "flex": 1, "contents": []}),
            "action",
            action(square, taps),
        )
    };
    let rank = |rank: &[Button]| {
        with(
            json!({"type": "box", "layout": "horizontal", "flex": 1}),
            "contents",
            Value::from_iter(rank.iter().map(square)),
        )
    };
    if !squares.is_empty() {
        let percent = |share: f32| format!("{share:.2}%");
        let grid = json!({
            "type": "box",
            "layout": "vertical",
            "position": "absolute",
            "offsetStart": percent(BOARD_AREA.left),
            "offsetTop": percent(BOARD_AREA.top),
            "width": percent(BOARD_AREA.side),
            "height": percent(BOARD_AREA.side),
        });
        layers.push(with(grid, "contents", Value::from_iter(squares.chunks(8).map(rank))));
    }
    with(json!({"type": "box", "layout": "vertical"}), "contents", layers)
}

fn button(button: &Button, taps: Taps<'_>) -> Value {
    with(tile(&button.label, button.tone, action(button, taps)), "flex", width(button))
}

/// A box rather than LINE's own button, which cuts a long label short instead of wrapping it.
fn tile(label: &str, tone: Tone, action: Value) -> Value {
    let (ground, ink) = match tone {
        Tone::Plain => ("#EFE2C8", INK),
        Tone::Main => ("#1E6B43", "#FFFFFF"),
        Tone::Danger => ("#B3261E", "#FFFFFF"),
    };
    json!({
        "type": "box",
        "layout": "vertical",
        "justifyContent": "center",
        "backgroundColor": ground,
        "cornerRadius": "8px",
        "paddingAll": "4px",
        "paddingTop": "11px",
        "paddingBottom": "11px",
        "action": action,
        "contents": [{
            "type": "text",
            "text": label,
            "size": "sm",
            "weight": "bold",
            "align": "center",
            "wrap": true,
            "color": ink,
        }],
    })
}

fn link(link: &Link) -> Value {
    json!({
        "type": "box",
        "layout": "vertical",
        "paddingAll": "6px",
        "action": open(link),
        "contents": [{
            "type": "text",
            "text": link.label,
            "align": "center",
            "decoration": "underline",
            "color": "#1E6B43",
            "weight": "bold",
        }],
    })
}

fn open(link: &Link) -> Value {
    json!({"type": "uri", "label": cut(&link.label, 40), "uri": link.url})
}

/// An echo is shown as the tapper's own words, which costs the bot no message.
fn action(button: &Button, taps: Taps<'_>) -> Value {
    let (label, (open, close)) = (cut(&button.label, 40), BRACKETS);
    let postback = || json!({"type": "postback", "label": label, "data": button.tap.to_string()});
    match (button.kind, taps.private_chat) {
        (ButtonKind::Private, Some(bot)) => {
            let [bot, text] = [bot, &button.as_typed()]
                .map(|part| utf8_percent_encode(part, NON_ALPHANUMERIC).to_string());
            json!({"type": "uri", "label": label, "uri": format!("https://line.me/R/oaMessage/{bot}/?{text}")})
        }
        _ if taps.are_messages => json!({
            "type": "message",
            "label": label,
            "text": format!("{label}{open}{}{close}", button.tap),
        }),
        (ButtonKind::Echoed, _) => with(postback(), "displayText", button.label.as_str()),
        (ButtonKind::Silent | ButtonKind::Private, _) => postback(),
    }
}

fn width(button: &Button) -> usize {
    button.label.graphemes(true).count().max(4) + PADDING
}

/// One row of buttons, as the fewest even rows that fit.
fn wrapped(row: &[Button]) -> Vec<&[Button]> {
    let fits = |part: &[Button]| part.iter().map(width).sum::<usize>() <= ROW_WIDTH;
    let mut sizes = (1..row.len()).map(|rows| row.len().div_ceil(rows));
    row.chunks(sizes.find(|&size| row.chunks(size).all(fits)).unwrap_or(1)).collect()
}
