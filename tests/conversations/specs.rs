//! The bot's requests, checked against the platforms' own OpenAPI files.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::club::Club;
use super::stand_in::discord::HALL;
use crate::domain::Platform;

fn spec(file: &str) -> String {
    std::fs::read_to_string(
        PathBuf::from(std::env::var("MAKRUK_SHARED").unwrap()).join("specs").join(file),
    )
    .unwrap()
}

/// A conversation that draws every kind of card.
async fn use_every_feature(club: &Club) {
    for line in ["หมากรุก", "/กติกา", "/ตั้งค่า", "/โต๊ะ", "ท้า @มาลี ขาว"]
    {
        club.says("สมชาย", line).await;
    }
    club.taps("สมชาย", "ใช้กติกามาตรฐาน").await;
    club.taps("มาลี", "รับคำท้า").await;
    club.says("สมชาย", "ง2").await;
    club.taps_move("สมชาย", "e3e4").await;
    club.taps("มาลี", "มองจากฝ่ายดำ").await;
    club.waits(40).await;
    for label in ["ขอเสมอ", "ยอมแพ้", "ยืนยันยอมแพ้", "บันทึก"]
    {
        club.taps("สมชาย", label).await;
    }
}

#[tokio::test]
#[ignore = "needs MAKRUK_SHARED"]
async fn discord_requests_pass_its_openapi_file() {
    let club = Club::on(Platform::Discord).await;
    use_every_feature(&club).await;
    club.slash(HALL, "สมชาย", "settings", json!({"threads": true})).await;
    club.slash(HALL, "สมชาย", "computer", json!({"level": 1})).await;
    club.slash(HALL, "สมชาย", "tables", json!({})).await;
    club.discord.autocomplete(club.latest().id, "สมชาย", "").await;

    let spec: Value = serde_json::from_str(&spec("discord/openapi.json")).unwrap();
    let calls = club.discord.world().calls.clone();
    let mut routes = BTreeSet::new();
    for mut call in calls {
        let fits = |route: &&String| {
            let (pattern, path): (Vec<_>, Vec<_>) =
                (route.split('/').collect(), call.path.split('/').collect());
            pattern.len() == path.len()
                && pattern
                    .iter()
                    .zip(path)
                    .all(|(part, given)| *part == given || part.starts_with('{'))
        };
        let route = spec["paths"]
            .as_object()
            .unwrap()
            .keys()
            .filter(fits)
            .min_by_key(|route| route.matches('{').count())
            .expect(&call.path);
        let operation = &spec["paths"][route][call.method.to_lowercase()];
        assert!(operation.is_object(), "{} {route}", call.method);
        if call.body.is_null() {
            continue;
        }
        // Discord takes an attachment's id as a number too, which its file does not say.
        for pointer in ["/attachments", "/data/attachments"] {
            for file in
                call.body.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten()
            {
                file["id"] = json!(file["id"].to_string());
            }
        }
        // And it takes a command's permissions as a string.
        for command in call.body.as_array_mut().into_iter().flatten() {
            if let Some(permissions) = command.get_mut("default_member_permissions") {
                *permissions = json!(permissions.as_str().unwrap().parse::<u64>().unwrap());
            }
        }
        let mut schema = operation["requestBody"]["content"]["application/json"]["schema"].clone();
        schema["components"] = spec["components"].clone();
        let validator = jsonschema::draft202012::new(&schema).unwrap();
        assert!(validator.is_valid(&call.body), "{} {route}: {}", call.method, call.body);
        assert!(!validator.is_valid(&json!("a string")));
        routes.insert(format!("{} {route}", call.method));
    }
    assert_eq!(routes.len(), 5, "{routes:#?}");
}

/// A plain validator never looks past a base schema's discriminator. So each base becomes its own
/// fields and an if/then for every subtype, and the subtypes no longer refer back to it.
fn line_validator(file: &str, name: &str) -> jsonschema::Validator {
    let mut spec: Value = yaml_serde::from_str(&spec(file)).unwrap();
    let schemas = spec["components"]["schemas"].as_object_mut().unwrap();
    let bases: Vec<_> = schemas
        .iter()
        .filter(|(_, schema)| schema.get("discriminator").is_some())
        .map(|(name, _)| json!({"$ref": format!("#/components/schemas/{name}")}))
        .collect();
    for schema in schemas.values_mut() {
        if let Some(parts) = schema.get_mut("allOf").and_then(Value::as_array_mut) {
            parts.retain(|part| !bases.contains(part));
            parts.push(json!({}));
        }
        let Some(mapping) = schema["discriminator"]["mapping"].as_object().cloned() else {
            continue;
        };
        let case = |(kind, subtype)| json!({"if": {"properties": {"type": {"const": kind}}}, "then": {"$ref": subtype}});
        let known = json!({"properties": {"type": {"enum": mapping.keys().collect::<Vec<_>>()}}});
        schema["allOf"] = mapping.iter().map(case).chain([known]).collect();
    }
    let schema =
        json!({"$ref": format!("#/components/schemas/{name}"), "components": spec["components"]});
    jsonschema::draft202012::new(&schema).unwrap()
}

#[tokio::test]
#[ignore = "needs MAKRUK_SHARED"]
async fn line_requests_pass_its_openapi_files() {
    let club = Club::on(Platform::Line).await;
    use_every_feature(&club).await;
    club.line.world().nameless_taps = true;
    club.taps("สมชาย", "ขอเล่นอีก").await;
    club.line.world().token_life = 0;
    club.says("สมชาย", "ท้าบอท").await;
    club.waits(40).await;

    let calls = club.line.world().calls.clone();
    for (path, schema) in
        [("/message/reply", "ReplyMessageRequest"), ("/message/push", "PushMessageRequest")]
    {
        let validator = line_validator("line/messaging-api.yml", schema);
        let bodies: Vec<_> =
            calls.iter().filter(|call| call.path == path).map(|call| &call.body).collect();
        for body in &bodies {
            assert_eq!(validator.iter_errors(body).next().map(|error| error.to_string()), None);
        }
        let spoilt = bodies.last().unwrap().to_string().replace("horizontal", "sideways");
        assert!(!validator.is_valid(&serde_json::from_str(&spoilt).unwrap()));
    }
    let event = line_validator("line/webhook.yml", "Event");
    assert!(event.is_valid(&club.line.text(super::stand_in::line::GROUP, "สมชาย", "ท้า @มาลี @All")));
}
