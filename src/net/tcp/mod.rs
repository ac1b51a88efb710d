//! The transport between real computers: encrypted TCP, with each socket on threads of its own.

mod addresses;
mod connection;
mod dialler;
mod listener;
mod wire;

pub(crate) use addresses::reachable_at;
pub(crate) use listener::bind;

use super::Invitation;
use super::transport::{Dialler, Listener, Transport};
use crate::error::Result;
use std::net::SocketAddr;
use std::sync::Arc;

/// Called from another thread when there is something to collect.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

pub(crate) struct Tcp(pub Waker);

impl Transport for Tcp {
    fn listen(&self, address: Option<SocketAddr>, code: &str, protocol: u16) -> Result<Box<dyn Listener>> {
        Ok(Box::new(listener::TcpHost::open(address, code.to_owned(), protocol, self.0.clone())?))
    }

    fn dial(&self, invitation: Invitation) -> Result<Box<dyn Dialler>> {
        Ok(Box::new(dialler::dial(invitation, self.0.clone())))
    }
}
