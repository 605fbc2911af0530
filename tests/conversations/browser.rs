//! A visitor to the web page, without its scripts.

use std::sync::Mutex;

use serde_json::{Value, json};

use super::club::Club;

pub struct Browser {
    pub origin: String,
    pub cookies: Mutex<Vec<String>>,
}

impl Browser {
    pub fn of(club: &Club) -> Self {
        Self { origin: club.line.world().bot.clone(), cookies: Mutex::default() }
    }

    pub fn request(&self, method: reqwest::Method, address: &str) -> reqwest::RequestBuilder {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let path = address.trim_start_matches("https://127.0.0.1:1");
        client
            .request(method, format!("{}{path}", self.origin))
            .header("cookie", self.cookies.lock().unwrap().join("; "))
    }

    pub async fn post(&self, address: &str, body: Value) -> Value {
        let response =
            self.request(reqwest::Method::POST, address).json(&body).send().await.unwrap();
        for cookie in
            response.headers().get_all("set-cookie").iter().map(|cookie| cookie.to_str().unwrap())
        {
            assert!(cookie.contains("HttpOnly; SameSite=Lax"));
            self.cookies.lock().unwrap().push(cookie.split(';').next().unwrap().to_owned());
        }
        response.json().await.unwrap()
    }

    /// The open stream, and its first event.
    pub async fn opens(&self, page: &str) -> (reqwest::Response, Value) {
        let mut stream =
            self.request(reqwest::Method::GET, &format!("{page}/events")).send().await.unwrap();
        let mut event = Vec::new();
        while !event.ends_with(b"\n\n") {
            event.extend(stream.chunk().await.unwrap().unwrap());
        }
        (stream, serde_json::from_slice(&event["data: ".len()..]).unwrap())
    }

    /// Opens a private link, and gives the address of its page.
    pub async fn follows(&self, link: &str) -> String {
        let (page, pass) = link.split_once("#seat=").unwrap();
        self.post(&format!("{page}/seat"), json!({"pass": pass})).await;
        page.to_owned()
    }

    /// Gives the words of the answer.
    pub async fn sends(&self, club: &Club, page: &str, command: &str) -> String {
        let revision = club.table(1).await.unwrap().revision;
        let answer = self
            .post(&format!("{page}/command"), json!({"command": command, "turn": revision}))
            .await;
        club.settle().await;
        answer["notes"][0]["text"].as_str().unwrap_or_default().to_owned()
    }
}
