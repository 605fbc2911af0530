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
            let (pair, mut cookies) =
                (cookie.split(';').next().unwrap(), self.cookies.lock().unwrap());
            cookies.retain(|old| old.split('=').next() != pair.split('=').next());
            cookies.push(pair.to_owned());
        }
        response.json().await.unwrap()
    }

    pub async fn reads(&self, address: &str) -> String {
        self.request(reqwest::Method::GET, address).send().await.unwrap().text().await.unwrap()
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

    /// Opens a link that signs a browser in. Gives the address of its page, and the name shown there.
    pub async fn signs_in(&self, link: &str) -> (String, Value) {
        let (page, link) = link.split_once("#login=").unwrap();
        (page.to_owned(), self.post("/session", json!({"link": link})).await["name"].take())
    }

    /// A player goes from the room's button to their own board. Gives its address too.
    pub async fn of_player(club: &Club, name: &str) -> (Self, String) {
        let browser = Self::of(club);
        let (page, _) = browser.signs_in(&club.asks_for_own_board(name).await.links[0].1).await;
        (browser, page)
    }

    /// Tells the server, as the page does, that the first table's board is on the screen.
    pub async fn sees(&self, club: &Club, page: &str) {
        let revision = club.table(1).await.unwrap().revision;
        self.post(&format!("{page}/seen"), json!({"turn": revision})).await;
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
