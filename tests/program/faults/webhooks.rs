//! LINE's webhooks, sent as roughly as LINE may send them.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::{Value, json};

use super::observed::Outage;
use super::{Setup, now, pause};
use crate::stand_in::line::sign;

#[derive(Default)]
pub struct Webhooks {
    /// Events that the bot has dealt with, which may yet be sent again.
    old: Vec<Value>,
}

impl Webhooks {
    /// As LINE does: out of order, with repeats, to any instance, until one answers 200.
    pub async fn deliver(&mut self, scene: &Setup, rng: &mut StdRng, mut events: Vec<Value>) {
        let recent = &self.old[self.old.len().saturating_sub(30)..];
        let mut batch: Vec<_> = events.iter().chain(recent.sample(rng, 2)).cloned().collect();
        loop {
            batch.shuffle(rng);
            let (body, from) = (json!({"events": batch}).to_string(), now());
            batch.iter_mut().for_each(mark_as_repeat);
            let origin = format!("http://{}", scene.addresses.choose(rng).unwrap());
            match scene.line.post_to(&origin, &sign(&body), body).await {
                Some(200) if rng.random_ratio(5, 6) => break,
                Some(200) => {}
                Some(_) => scene.observed.lock().unwrap().outages.push(Outage {
                    from,
                    to: now() - 50,
                    is_discords: false,
                }),
                None => pause(100).await,
            }
        }
        // Words that meant nothing when they came are not remembered, since no chat is.
        let is_move = |event: &Value| event["message"]["text"].as_str().is_none_or(str::is_ascii);
        events.iter_mut().for_each(mark_as_repeat);
        self.old.extend(events.into_iter().filter(is_move));
    }
}

fn mark_as_repeat(event: &mut Value) {
    event["deliveryContext"]["isRedelivery"] = json!(true);
}
