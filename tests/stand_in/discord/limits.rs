//! What Discord refuses and its OpenAPI file does not catch.

use std::collections::HashSet;

use serde_json::{Value, json};

type Check = Result<(), String>;

fn require(holds: bool, what: impl Into<String>) -> Check {
    if holds { Ok(()) } else { Err(what.into()) }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn length(text: &Value, least: usize, most: usize) -> Check {
    let length = text.as_str().map_or(0, |text| text.chars().count());
    require((least..=most).contains(&length), format!("{text} is not {least} to {most} characters"))
}

pub fn response(body: &Value, files: usize) -> Check {
    match body["type"].as_u64() {
        Some(4 | 7) => message(&body["data"], files),
        Some(8) => {
            let choices = list(&body["data"]["choices"]);
            require(choices.len() <= 25, "more than 25 choices")?;
            choices.iter().try_for_each(|choice| length(&choice["name"], 1, 100))
        }
        _ => Ok(()),
    }
}

pub fn message(body: &Value, files: usize) -> Check {
    let known = [
        "content",
        "components",
        "attachments",
        "allowed_mentions",
        "nonce",
        "enforce_nonce",
        "flags",
        "tts",
        "embeds",
        "sticker_ids",
    ];
    for key in body.as_object().ok_or("no body")?.keys() {
        require(known.contains(&key.as_str()), format!("unknown key {key}"))?;
    }
    length(&body["content"], 0, 2000)?;
    length(&body["nonce"], 0, 25)?;
    require(
        body["allowed_mentions"]["parse"].as_array().is_some_and(Vec::is_empty),
        "mentions are left to be parsed",
    )?;
    require(list(&body["attachments"]).len() == files, "attachments do not match the files")?;
    list(&body["attachments"]).iter().try_for_each(|file| length(&file["description"], 0, 1024))?;

    let rows = list(&body["components"]);
    require(rows.len() <= 5, "more than five rows")?;
    let mut ids = HashSet::new();
    for row in rows.iter().map(|row| list(&row["components"])) {
        require((1..=5).contains(&row.len()), "a row has one to five buttons")?;
        for part in row {
            if part["style"] == 5 {
                length(&part["url"], 1, 512).and(length(&part["label"], 1, 80))?;
                continue;
            }
            length(&part["custom_id"], 1, 100)?;
            require(
                ids.insert(part["custom_id"].to_string()),
                format!("{} is repeated", part["custom_id"]),
            )?;
            if part["type"] == 2 {
                length(&part["label"], 1, 80)?;
                continue;
            }
            require(
                row.len() == 1 && (1..=25).contains(&list(&part["options"]).len()),
                "a select is alone, with 1 to 25 options",
            )?;
            length(&part["placeholder"], 0, 150)?;
            for option in list(&part["options"]) {
                length(&option["label"], 1, 100).and(length(&option["value"], 1, 100))?;
                require(ids.insert(option["value"].to_string()), "an option is repeated")?;
            }
        }
    }
    Ok(())
}

/// Of an application's flags, only the three limited intents can be set.
pub fn application(body: &Value) -> Check {
    let limited_intents = 1 << 13 | 1 << 15 | 1 << 19;
    let flags = body["flags"].as_u64();
    require(flags.is_some_and(|flags| flags & !limited_intents == 0), "flags that cannot be set")
}

/// Discord's docs give two defaults for these, so the bot must not lean on either.
pub fn contexts(commands: &Value) -> Check {
    let is_stated = |command: &Value| {
        command["integration_types"] == json!([0])
            && [json!([0]), json!([0, 1])].contains(&command["contexts"])
    };
    require(
        list(commands).iter().all(is_stated),
        "a command does not say where it is installed and used",
    )
}

/// Of each name and description, the longest language counts.
fn letters(part: &Value) -> usize {
    let count = |text: &Value| text.as_str().map_or(0, |text| text.chars().count());
    let longest =
        |key: &str| count(&part[key]).max(count(&part[format!("{key}_localizations")]["th"]));
    let inner = list(&part["options"]).iter().chain(list(&part["choices"]));
    longest("name")
        + longest("description")
        + count(&part["value"])
        + inner.map(letters).sum::<usize>()
}

/// Also the options of one command.
pub fn commands(body: &Value) -> Check {
    let mut names = HashSet::new();
    for command in list(body) {
        for name in [&command["name"], &command["name_localizations"]["th"]] {
            length(name, 1, 32)?;
            let is_legal =
                |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_' | 'ก'..='๛');
            require(
                name.as_str().unwrap().chars().all(is_legal) && names.insert(name.to_string()),
                format!("illegal name {name}"),
            )?;
        }
        length(&command["description"], 1, 100).and(length(
            &command["description_localizations"]["th"],
            1,
            100,
        ))?;
        require(
            list(&command["options"]).is_sorted_by_key(|option| option["required"] != true),
            "a required option follows an optional one",
        )?;
        require(list(&command["options"]).len() <= 25, "more than 25 options")?;
        require(letters(command) <= 8000, "a command of more than 8,000 characters")?;
        commands(&command["options"])?;
    }
    Ok(())
}
