//! The HTTP server, on one thread of its own. Nothing that a client does can make the table wait.

mod door;
mod gate;
mod limits;
mod presence;
mod routes;
mod socket;

use super::broadcast::{InBoth, Messages};
use super::request::{Refusal, Request};
use super::seating::Whereabouts;
use super::url::PublicUrl;
use crate::error::{Error, Result};
use crate::net::Waker;
use crate::store::pass::{Pass, Phone};
use crate::text::Language;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use limits::{Rates, lock};
use presence::Attendance;
use std::collections::VecDeque;
use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{broadcast, mpsc, oneshot, watch};
use tokio::task::AbortHandle;

/// What the server hands out. A slow page skips to the latest.
pub(super) struct Published {
    pub pass: Pass,
    /// None until the table has first been attended to.
    pub messages: Option<Messages>,
}

/// A request on its way to the table.
pub(super) struct PhoneRequest {
    pub phone: Phone,
    pub request: Request,
    pub language: Language,
    replies: mpsc::Sender<String>,
}

impl PhoneRequest {
    pub fn refuse(&self, refusal: &Refusal) {
        self.answer(refusal.to_message(self.language));
    }

    pub fn answer(&self, message: String) {
        // A page that reads nothing needs no answer.
        let _ = self.replies.try_send(message);
    }
}

/// What the table and every connection have in common.
struct Shared {
    public_url: Option<PublicUrl>,
    published: watch::Sender<Arc<Published>>,
    announcements: broadcast::Sender<InBoth>,
    requests: SyncSender<PhoneRequest>,
    attendance: Mutex<Attendance>,
    /// Changes once, when the table closes. Each socket listens until it has said so.
    closing: watch::Sender<()>,
    rates: Mutex<Rates>,
    wake: Waker,
}

impl Shared {
    fn published(&self) -> Arc<Published> {
        self.published.borrow().clone()
    }

    /// The table looks again once a phone that has just gone would count as away.
    async fn wake_when_missed(self: Arc<Self>) {
        tokio::time::sleep(limits::AWAY).await;
        (self.wake)();
    }
}

pub(super) struct Server {
    shared: Arc<Shared>,
    requests: Receiver<PhoneRequest>,
    /// The thread ends when the sender is dropped.
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn start(
        listener: std::net::TcpListener,
        public_url: Option<PublicUrl>,
        pass: &Pass,
        wake: Waker,
    ) -> Result<Self> {
        let failed = |cause: std::io::Error| Error::io(&cause);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) }).map_err(failed)?;
        let (sender, requests) = sync_channel(limits::WAITING_REQUESTS);
        let shared = Arc::new(Shared {
            public_url,
            published: watch::Sender::new(Arc::new(Published { pass: pass.clone(), messages: None })),
            announcements: broadcast::Sender::new(limits::WAITING_REPLIES),
            requests: sender,
            attendance: Mutex::new(Attendance::new()),
            closing: watch::Sender::new(()),
            rates: Mutex::default(),
            wake,
        });
        let (stop, stopped) = oneshot::channel();
        runtime.spawn(accept(listener, shared.clone()));
        runtime.spawn(shared.clone().wake_when_missed());
        let closing = shared.closing.clone();
        let run = async move {
            let _ = stopped.await;
            closing.send_replace(());
            let _ = tokio::time::timeout(limits::FAREWELL, closing.closed()).await;
        };
        // Any socket that is left closes with the runtime.
        let thread = std::thread::Builder::new().spawn(move || runtime.block_on(run)).map_err(failed)?;
        Ok(Self { shared, requests, running: Some((stop, thread)) })
    }

    pub fn next_request(&self) -> Option<PhoneRequest> {
        self.requests.try_recv().ok()
    }

    pub fn publish(&self, published: Published) {
        self.shared.published.send_replace(Arc::new(published));
    }

    /// For those who are connected now.
    pub fn announce(&self, message: InBoth) {
        let _ = self.shared.announcements.send(message);
    }

    pub fn whereabouts(&self, phone: &Phone) -> Whereabouts {
        lock(&self.shared.attendance).whereabouts(phone)
    }

    pub fn phones_here(&self) -> usize {
        lock(&self.shared.attendance).phones_here()
    }
}

/// The port is free again when this returns.
impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// When there are too many connections the oldest goes, so that idle ones cannot keep a phone out.
/// A page's socket is no longer one of them.
async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    let (router, mut open) = (routes::router(shared.clone()), VecDeque::<AbortHandle>::new());
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(limits::ACCEPT_RETRY).await;
            continue;
        };
        open.retain(|connection| !connection.is_finished());
        if let Some(oldest) = (open.len() >= limits::CONNECTIONS).then(|| open.pop_front()).flatten() {
            oldest.abort();
        }
        open.push_back(
            tokio::spawn(converse(stream, peer.ip(), shared.clone(), router.clone())).abort_handle(),
        );
        tokio::task::yield_now().await;
    }
}

async fn converse(stream: TcpStream, peer: IpAddr, shared: Arc<Shared>, router: axum::Router) {
    let _ = stream.set_nodelay(true);
    let answer = service_fn(move |request| {
        let (shared, router) = (shared.clone(), router.clone());
        async move { Ok::<_, Infallible>(gate::answer(&shared, router, peer, request).await) }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE).max_buf_size(limits::REQUEST_BYTES);
    // A connection that breaks is the client's loss alone.
    let _ = http.serve_connection(TokioIo::new(stream), answer).with_upgrades().await;
}
