//! Who a request is from: an address to limit, a language, and cookies that may hold a seat.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderName, header};
use sha2::{Digest, Sha256};

use super::Site;
use super::error::WebError;
use crate::chat::{Language, PageWords};
use crate::domain::table::Table;
use crate::domain::{Person, PersonId, Platform};
use crate::host::{RequestSource, Requester};
use crate::store::{self, SeatTokenOwner, Tx, new_secret};

/// Stands for a browser at every table that it opens or joins.
const BROWSER: &str = "makruk";
/// A chat player's seat token, as older releases kept it. It is sent only to the one table's
/// addresses, so erasure cannot clear it, and sets the next cookie to have it ignored.
const SEAT: &str = "seat";
const ERASED: &str = "erased";
/// A session, by which a browser is a person from a chat at all of their tables.
const SESSION: &str = "session";
const LANGUAGE: &str = "language";

pub type SetCookie = [(HeaderName, String); 1];

pub struct Visitor {
    /// `None` is this machine, or everyone behind a proxy on it that does not say who they are.
    pub address: Option<IpAddr>,
    pub language: Language,
    /// New, if they came without one.
    browser: String,
    /// They came with no cookie that could have games.
    pub is_new: bool,
    seat: Option<String>,
    pub session: Option<String>,
    /// The address by which others reach the page, as in `https://example.org`.
    pub origin: String,
    is_secure: bool,
}

impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Infallible> {
        let all = |name: &'static str| {
            parts.headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok())
        };
        let cookie = |name: &str| {
            all("cookie")
                .flat_map(|line| line.split(';'))
                .find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
        };
        let secret = |name: &str| cookie(name).filter(|value| is_secret(value)).map(str::to_owned);
        let asked = parts
            .uri
            .query()
            .into_iter()
            .flat_map(|query| query.split('&'))
            .find_map(|pair| pair.strip_prefix("lang="));
        let peer =
            parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip().to_canonical());
        let forwarded: Vec<_> = all("x-forwarded-for").flat_map(|line| line.split(',')).collect();
        let is_secure =
            all("origin").chain(all("x-forwarded-proto")).any(|value| value.starts_with("https"));
        Ok(Self {
            address: peer.and_then(|peer| client_address(peer, &forwarded, site.config.proxies)),
            language: asked
                .or(cookie(LANGUAGE))
                .and_then(|key| key.parse().ok())
                .unwrap_or(site.host.defaults.language),
            browser: secret(BROWSER).unwrap_or_else(new_secret),
            is_new: secret(BROWSER).or(secret(SESSION)).is_none(),
            seat: secret(SEAT).filter(|_| cookie(ERASED).is_none()),
            session: secret(SESSION),
            origin: site.host.public_url.clone().unwrap_or_else(|| {
                let scheme = if is_secure { "https" } else { "http" };
                format!("{scheme}://{}", all("host").next().unwrap_or_default())
            }),
            is_secure,
        })
    }
}

impl Visitor {
    /// Only a hash of the cookie is stored, or ever shown.
    pub fn own_id(&self) -> PersonId {
        PersonId::new(Platform::Web, hash(&self.browser))
    }

    /// Makes the id that the page gave a request unique to this browser.
    pub fn event_id(&self, request_id: Option<&str>) -> Option<String> {
        request_id.map(|id| hash(&format!("{}/{id}", self.browser)))
    }

    pub fn words(&self) -> &'static PageWords {
        PageWords::of(self.language)
    }

    pub fn requester(&self) -> Requester {
        Requester { person: Some(self.own_id()), source: RequestSource::Address(self.address) }
    }

    /// The visitor under the name that they gave, or else as `unnamed`.
    pub fn named(&self, name: &str, unnamed: &str) -> Person {
        let name = if name.trim().is_empty() { unnamed } else { name };
        Person::new(self.own_id(), name)
    }

    /// The table at a key, and who the visitor is there.
    pub async fn at(&self, site: &Site, key: &str) -> Result<(Table, PersonId), WebError> {
        if !is_secret(key) {
            return Err(WebError::NotFound);
        }
        let mut tx = site.host.store.read().await?;
        let table = tx.table_of_page(key).await?.ok_or(WebError::NotFound)?;
        let own_id = self.own_id();
        if let Some(person) = self.seat_holder(&mut tx, &table).await? {
            return Ok((table, person));
        } else if table.involves(&own_id) {
            return Ok((table, own_id));
        }
        let mut identities = Vec::new();
        if let Some(person) = self.signed_in(site, &mut tx).await? {
            identities = tx.member(&person.id).await?.identities;
        }
        let seated = identities.into_iter().find(|id| table.involves(id));
        Ok((table, seated.unwrap_or(own_id)))
    }

    /// The player whose link to this one seat the visitor has opened.
    pub async fn seat_holder(&self, tx: &mut Tx, table: &Table) -> store::Result<Option<PersonId>> {
        let held = tx.held_seat(&self.own_id(), table.id).await?;
        let (None, Some(token)) = (&held, &self.seat) else { return Ok(held) };
        Ok(match tx.seat_token_owner(table.id, token).await? {
            Some(SeatTokenOwner::Player(person)) => Some(person),
            Some(SeatTokenOwner::Invited) | None => None,
        })
    }

    pub async fn signed_in(&self, site: &Site, tx: &mut Tx) -> store::Result<Option<Person>> {
        let Some(secret) = &self.session else { return Ok(None) };
        tx.signed_in(secret, site.host.clock.now()).await
    }

    pub fn keep_session(&self, secret: &str) -> SetCookie {
        self.cookie(SESSION, secret)
    }

    pub fn keep_browser(&self) -> SetCookie {
        self.cookie(BROWSER, &self.browser)
    }

    /// Makes the browser a stranger, with no seat and no session.
    pub fn start_afresh(&self) -> Vec<(HeaderName, String)> {
        [self.cookie(BROWSER, &new_secret()), self.cookie(ERASED, "1"), self.keep_session("")]
            .concat()
    }

    pub fn keep_language(&self) -> SetCookie {
        self.cookie(LANGUAGE, self.language.key())
    }

    fn cookie(&self, name: &str, value: &str) -> SetCookie {
        let secure = if self.is_secure { "; Secure" } else { "" };
        [(
            header::SET_COOKIE,
            format!("{name}={value}; Path=/; Max-Age=31536000; HttpOnly; SameSite=Lax{secure}"),
        )]
    }
}

fn hash(secret: &str) -> String {
    hex::encode(&Sha256::digest(secret)[..16])
}

pub fn is_secret(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// Each proxy adds the address that it heard from, and anything before those is the client's own
/// invention. Only a peer on a private network can be a proxy. IPv6 is limited by household.
fn client_address(peer: IpAddr, forwarded: &[&str], proxies: usize) -> Option<IpAddr> {
    let may_be_proxy = match peer {
        IpAddr::V4(peer) => peer.is_loopback() || peer.is_private(),
        IpAddr::V6(peer) => peer.is_loopback() || peer.is_unique_local(),
    };
    let claimed = forwarded.get(forwarded.len().saturating_sub(proxies)).filter(|_| may_be_proxy);
    match claimed
        .and_then(|claimed| claimed.trim().parse::<IpAddr>().ok())
        .unwrap_or(peer)
        .to_canonical()
    {
        address if address.is_loopback() => None,
        IpAddr::V6(address) => Some(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()),
        address => Some(address),
    }
}

#[test]
fn a_client_cannot_choose_its_own_address() {
    for (peer, forwarded, proxies, client) in [
        ("127.0.0.1", &["1.1.1.1", " 203.0.113.7"][..], 1, Some("203.0.113.7")),
        ("172.17.0.1", &["1.1.1.1", "203.0.113.7", "10.0.0.2"], 2, Some("203.0.113.7")),
        ("203.0.113.7", &["1.1.1.1"], 1, Some("203.0.113.7")),
        ("192.168.1.9", &["1.1.1.1"], 0, Some("192.168.1.9")),
        ("::1", &["2001:db8::1:2"], 1, Some("2001:db8::")),
        ("127.0.0.1", &[], 1, None),
    ] {
        assert_eq!(
            client_address(peer.parse().unwrap(), forwarded, proxies),
            client.map(|client| client.parse().unwrap())
        );
    }
}
