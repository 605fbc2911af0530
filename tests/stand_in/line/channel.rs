//! The channel's credentials, and test webhooks.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::api::Answer;
use super::{Line, SECRET, TOKEN, sign_with};

const CHANNEL_ID: &str = "1650000000";

pub async fn test_webhook(line: &Line, request: &[u8]) -> Answer {
    let now = (line.now)();
    line.world().webhook_tests.push(now);
    if line.world().webhook_tests.iter().filter(|&&at| at > now - 3_600_000).count() > 60 {
        line.world().violations.push("more than 60 test webhooks in an hour".to_owned());
        return (429, json!({"message": "The API rate limit has been exceeded"}));
    }
    let request: Value = serde_json::from_slice(request).unwrap();
    let origin = match request.get("endpoint").map(|_| https_endpoint(&request)) {
        None => Some(line.world().bot.clone()),
        Some(Ok(endpoint)) => line.world().tunnels.get(endpoint).cloned(),
        Some(Err(refusal)) => return refusal,
    };
    let (body, secret) = (json!({"events": []}).to_string(), line.world().new_secret);
    let status = match origin {
        Some(origin) => {
            line.post_to(&origin, &sign_with(secret.unwrap_or(SECRET), &body), body).await
        }
        None => None,
    };
    let reason = match status {
        Some(200) => "OK",
        Some(_) => "ERROR_STATUS_CODE",
        None => "COULD_NOT_CONNECT",
    };
    (200, json!({"success": reason == "OK", "statusCode": status.unwrap_or(0), "reason": reason}))
}

pub fn https_endpoint(body: &Value) -> Result<&str, Answer> {
    let endpoint = body["endpoint"].as_str().filter(|url| url.starts_with("https://"));
    endpoint.ok_or((400, json!({"message": "Invalid webhook endpoint URL"})))
}

/// These two take forms, and have errors of their own shape.
pub fn oauth(line: &Line, path: &str, form: &[u8]) -> Answer {
    let url = format!("http://form/?{}", String::from_utf8_lossy(form)).parse::<reqwest::Url>();
    let fields: HashMap<_, _> = url.unwrap().query_pairs().into_owned().collect();
    let has = |name: &str, value: &str| fields.get(name).is_some_and(|given| given == value);
    let secret = line.world().new_secret.unwrap_or(SECRET);
    match path {
        "/v2/oauth/verify" if has("access_token", TOKEN) => {
            (200, json!({"client_id": CHANNEL_ID, "expires_in": 3_138_007_490_u64}))
        }
        "/oauth2/v3/token"
            if has("grant_type", "client_credentials")
                && has("client_id", CHANNEL_ID)
                && has("client_secret", secret) =>
        {
            (200, json!({"token_type": "Bearer", "access_token": "stateless", "expires_in": 899}))
        }
        _ => (400, json!({"error": "invalid_request", "error_description": "Invalid credentials"})),
    }
}
