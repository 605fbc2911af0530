//! A platform's own clock, as far as it can be told from what the platform sends. Its stamps are
//! compared only with this, and players' phones agree with it, whatever this machine's clock says.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::UNIX_EPOCH;

use reqwest::header::{DATE, HeaderMap};

use crate::chat::Text;
use crate::domain::{Moment, Platform};
use crate::host::{Finding, TimeSource, Wording, wording};

const STAMPS_KEPT: usize = 8;
/// In seconds. A `Date` header is good to a second, and may take a few to arrive.
const LEAST_SKEW: u64 = 15;

pub struct PlatformClock {
    platform: Platform,
    clock: TimeSource,
    readings: Mutex<Readings>,
}

/// An offset is the platform's time minus the host's, in milliseconds.
#[derive(Default)]
struct Readings {
    /// Each is too low by the time that its stamp took to arrive, so the highest is the best.
    stamp_offsets: VecDeque<i64>,
    /// Coarser, but there from the first call.
    date_offset: Option<i64>,
    /// How many seconds the machine's clock is ahead of the platform's.
    skew: Option<i64>,
}

impl PlatformClock {
    pub fn new(platform: Platform, clock: TimeSource) -> Self {
        Self { platform, clock, readings: Mutex::default() }
    }

    /// What the platform's clock shows at one of the host's moments.
    pub fn at(&self, moment: Moment) -> Moment {
        let readings = self.readings();
        let offset = readings.stamp_offsets.iter().copied().max().or(readings.date_offset);
        let offset = offset.unwrap_or_else(|| self.clock.calendar().0 - self.clock.now().0);
        Moment(moment.0.saturating_add(offset))
    }

    pub fn now(&self) -> Moment {
        self.at(self.clock.now())
    }

    /// The platform's stamp on something that has just happened.
    pub fn note_stamp(&self, stamp: Moment) {
        let offsets = &mut self.readings().stamp_offsets;
        offsets.push_front(stamp.0.saturating_sub(self.clock.now().0));
        offsets.truncate(STAMPS_KEPT);
    }

    pub fn note_response(&self, headers: &HeaderMap) {
        let date =
            headers.get(DATE).and_then(|date| httpdate::parse_http_date(date.to_str().ok()?).ok());
        let Some(date) = date.and_then(|date| date.duration_since(UNIX_EPOCH).ok()) else { return };
        let (date, mut readings) = (Moment(0) + date, self.readings());
        readings.date_offset = Some(date.0 - self.clock.now().0);
        let skew = (self.clock.calendar().0 - date.0) / 1000;
        if is_large(skew) && !readings.skew.is_some_and(is_large) {
            tracing::warn!(
                "this machine's clock is {}; turns are not affected, but set it automatically",
                self.describe(skew).english
            );
        }
        readings.skew = Some(skew);
    }

    /// `None` before the platform has answered.
    pub fn diagnose(&self) -> Option<Finding> {
        const SUBJECT: Text = Text { thai: "นาฬิกา", english: "Clock" };
        let (skew, platform) = (self.readings().skew?, self.platform.name());
        Some(if is_large(skew) {
            let fix = wording!(
                "ตั้งให้เครื่องนี้ปรับเวลาอัตโนมัติครับ เวลาเดินหมากไม่คลาด แต่วันที่ของเกมจะคลาด",
                "Set this machine's clock automatically. Turns are not affected, but the dates of games are.",
            );
            Finding::advice(SUBJECT, self.describe(skew), fix)
        } else {
            Finding::fine(SUBJECT, wording!("ตรงกับของ {platform}", "agrees with {platform}'s"))
        })
    }

    fn describe(&self, skew: i64) -> Wording {
        let (span, platform) = (jiff::SignedDuration::from_secs(skew.abs()), self.platform.name());
        if skew > 0 {
            wording!("เร็วกว่าของ {platform} อยู่ {span:#}", "{span:#} ahead of {platform}'s")
        } else {
            wording!("ช้ากว่าของ {platform} อยู่ {span:#}", "{span:#} behind {platform}'s")
        }
    }

    fn readings(&self) -> MutexGuard<'_, Readings> {
        self.readings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_large(skew: i64) -> bool {
    skew.unsigned_abs() >= LEAST_SKEW
}
