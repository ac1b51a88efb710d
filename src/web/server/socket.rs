//! One page's WebSocket: it is sent each change of the table, and its requests are passed on.

use super::limits::{self, Allowance, lock};
use super::presence::Presence;
use super::{PhoneRequest, Published, Shared};
use crate::store::pass::Phone;
use crate::text::Language;
use crate::web::broadcast::{InBoth, PageBoard};
use crate::web::messages::ToPage;
use crate::web::request::{Refusal, Request};
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::mpsc;
use tokio::time::{sleep_until, timeout};

const TOKEN_LENGTHS: RangeInclusive<usize> = 16..=64;
/// The code with which a socket is closed when the computer stops playing on phones.
const STOPPED: Ended = 4000;

#[derive(Deserialize)]
pub(super) struct Greeting {
    phone: String,
    lang: Option<String>,
}

pub(super) async fn open(
    State(shared): State<Arc<Shared>>,
    Query(greeting): Query<Greeting>,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !TOKEN_LENGTHS.contains(&greeting.phone.len()) {
        return StatusCode::BAD_REQUEST.into_response();
    }
    let language = greeting.lang.and_then(|word| word.parse().ok()).unwrap_or(Language::English);
    let secret = shared.published().pass.secret.clone();
    let mut closing = shared.closing.subscribe();
    let presence = Presence::begin(shared.clone(), Phone::with_token(&greeting.phone));
    let upgrade = upgrade
        .read_buffer_size(limits::MESSAGE_BYTES)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES);
    upgrade.on_upgrade(async move |mut socket| {
        // A browser is not told why a handshake failed, so a full table says so by how it closes.
        let code = match presence {
            Some(presence) => tokio::select! {
                ended = Visit::new(&mut socket, presence, language, secret).run() => ended,
                _ = closing.changed() => STOPPED,
            },
            None => close_code::AGAIN,
        };
        tokio::spawn(shared.wake_when_missed());
        let goodbye = Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }));
        let _ = timeout(limits::PATIENCE, socket.send(goodbye)).await;
    })
}

/// The code with which the socket is closed.
type Ended = u16;

struct Visit<'a> {
    socket: &'a mut WebSocket,
    presence: Presence,
    language: Language,
    /// The one that it came in with.
    secret: String,
    /// What it has been sent already.
    board: Option<Arc<PageBoard>>,
    you: Option<InBoth>,
    table: Option<InBoth>,
    /// A script need send none, and is then not missed for its silence.
    has_heartbeat: bool,
    requests: Allowance,
    reactions: Allowance,
    seat_changes: Allowance,
    hangar_visits: Allowance,
}

impl<'a> Visit<'a> {
    fn new(socket: &'a mut WebSocket, presence: Presence, language: Language, secret: String) -> Self {
        Self {
            socket,
            presence,
            language,
            secret,
            board: None,
            you: None,
            table: None,
            has_heartbeat: false,
            requests: Allowance::new(limits::MESSAGES),
            reactions: Allowance::new(limits::OWN_REACTIONS),
            seat_changes: Allowance::new(limits::OWN_SEAT_CHANGES),
            hangar_visits: Allowance::new(limits::OWN_HANGAR_VISITS),
        }
    }

    async fn run(mut self) -> Ended {
        let shared = self.presence.shared.clone();
        let (mut published, mut announcements) =
            (shared.published.subscribe(), shared.announcements.subscribe());
        let (replies, mut unsent) = mpsc::channel(limits::WAITING_REPLIES);
        let mut last_heard = Instant::now();
        published.mark_changed();
        loop {
            let outcome = tokio::select! {
                // A page hears how the table stands before it hears why it was refused.
                biased;
                Ok(()) = published.changed() => {
                    let latest = published.borrow_and_update().clone();
                    self.show(&latest).await
                }
                Some(reply) = unsent.recv() => self.send(reply).await,
                Ok(announcement) = announcements.recv() => self.send(announcement.get(self.language)).await,
                message = self.socket.recv() => {
                    last_heard = Instant::now();
                    self.hear(message, &replies).await
                }
                () = sleep_until((last_heard + limits::HEARTBEATS_MISSED).into()),
                    if self.has_heartbeat && self.presence.is_lively =>
                {
                    self.presence.fall_silent(last_heard);
                    Ok(())
                }
                () = sleep_until((last_heard + limits::SILENCE).into()) => Err(close_code::AWAY),
            };
            if let Err(ended) = outcome {
                return ended;
            }
        }
    }

    async fn send(&mut self, text: impl Into<Utf8Bytes>) -> Result<(), Ended> {
        let sent = timeout(limits::PATIENCE, self.socket.send(Message::text(text))).await;
        sent.ok().and_then(Result::ok).ok_or(close_code::AWAY)
    }

    async fn show(&mut self, published: &Published) -> Result<(), Ended> {
        if published.pass.secret != self.secret {
            return Err(close_code::POLICY);
        }
        let Some(messages) = &published.messages else { return Ok(()) };
        if self.board.replace(messages.board.clone()).is_none_or(|sent| !Arc::ptr_eq(&sent, &messages.board))
        {
            self.send(messages.board.message.get(self.language)).await?;
        }
        let you = messages.you(&self.presence.phone);
        if self.you.replace(you.clone()).as_ref() != Some(you) {
            self.send(you.get(self.language)).await?;
        }
        if self.table.replace(messages.table.clone()).as_ref() != Some(&messages.table) {
            self.send(messages.table.get(self.language)).await?;
        }
        Ok(())
    }

    async fn hear(
        &mut self,
        message: Option<Result<Message, axum::Error>>,
        replies: &mpsc::Sender<String>,
    ) -> Result<(), Ended> {
        if !self.requests.take(Instant::now()) {
            return Err(close_code::POLICY);
        }
        let text = match message {
            Some(Ok(Message::Text(text))) => text,
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => return Ok(()),
            Some(Ok(Message::Binary(_))) => return Err(close_code::UNSUPPORTED),
            Some(Ok(Message::Close(_))) | None => return Err(close_code::NORMAL),
            // If anyone is still there to hear it, the message was too long.
            Some(Err(_)) => return Err(close_code::SIZE),
        };
        self.presence.liven();
        let passed_on = match serde_json::from_str(&text) {
            Ok(Request::Ping) => {
                self.has_heartbeat = true;
                return self.send(ToPage::Pong.to_text()).await;
            }
            Ok(request) => self.pass_on(request, replies),
            Err(_) => Err(Refusal::Malformed),
        };
        match passed_on {
            Ok(()) => Ok(()),
            Err(refusal) => self.send(refusal.to_message(self.language)).await,
        }
    }

    /// A watcher's taps are turned down here, so that they cannot crowd out a player's.
    fn pass_on(&mut self, request: Request, replies: &mpsc::Sender<String>) -> Result<(), Refusal> {
        let (Presence { shared, phone, .. }, now) = (&self.presence, Instant::now());
        let is_allowed = match request {
            Request::Act { .. } if shared.published().pass.seats_of(phone).next().is_none() => {
                return Err(Refusal::NotYourSeat);
            }
            Request::Act { .. } | Request::Ping => true,
            Request::Hangar(_) => self.hangar_visits.take(now),
            Request::React { .. } => self.reactions.take(now) && lock(&shared.rates).reactions.take(now),
            Request::Sit { .. }
            | Request::Leave { .. }
            | Request::Be { .. }
            | Request::Meet { .. }
            | Request::Rename { .. }
            | Request::NotMe
            | Request::Move { .. }
            | Request::Stay
            | Request::Next(_) => self.seat_changes.take(now) && lock(&shared.rates).seat_changes.take(now),
        };
        let asked =
            PhoneRequest { phone: phone.clone(), request, language: self.language, replies: replies.clone() };
        if !is_allowed || shared.requests.try_send(asked).is_err() {
            return Err(Refusal::TooFast);
        }
        (shared.wake)();
        Ok(())
    }
}
