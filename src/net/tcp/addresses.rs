//! Where other computers can reach this one. It only asks the system, and sends nothing.

use crate::net::Invitation;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

/// Wi-Fi may come up, or change, while the host is waiting.
const REFRESH: Duration = Duration::from_secs(3);

/// One address of a network adapter that is up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Adapter {
    ip: Ipv4Addr,
    /// Set if it has a default route. The system prefers the lowest.
    route_metric: Option<u32>,
    /// A VPN's default route leads away from the home network.
    is_tunnel: bool,
}

pub(super) struct Invitations {
    listening: SocketAddr,
    code: String,
    adapters: fn() -> Vec<Adapter>,
    pub current: Vec<Invitation>,
    /// None for a host that listens at one address only.
    pub next_refresh: Option<Duration>,
}

impl Invitations {
    pub fn new(listening: SocketAddr, code: String, adapters: fn() -> Vec<Adapter>) -> Self {
        let next_refresh = listening.ip().is_unspecified().then_some(Duration::ZERO);
        let current = vec![Invitation { address: listening, code: code.clone() }];
        let mut invitations = Self { listening, code, adapters, current, next_refresh };
        invitations.refresh(Duration::ZERO);
        invitations
    }

    pub fn refresh(&mut self, now: Duration) {
        if self.next_refresh.is_some_and(|due| now >= due) {
            let invitation = |ip: Ipv4Addr| Invitation {
                address: (ip, self.listening.port()).into(),
                code: self.code.clone(),
            };
            self.current = likeliest_first((self.adapters)()).into_iter().map(invitation).collect();
            self.next_refresh = Some(now + REFRESH);
        }
    }
}

/// The addresses at which a socket that listens there can be reached now, the likeliest first.
pub(crate) fn reachable_at(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    likeliest_first(system_adapters()).into_iter().map(|ip| (ip, listening.port()).into()).collect()
}

fn likeliest_first(mut adapters: Vec<Adapter>) -> Vec<Ipv4Addr> {
    adapters.retain(|adapter| !adapter.ip.is_loopback() && !adapter.ip.is_unspecified());
    adapters.sort_by_key(|&Adapter { ip, route_metric, is_tunnel }| {
        // Where routes say nothing: a virtual machine's adapter usually takes the .1 of its own range.
        let by_range = (ip.is_link_local(), ip.octets()[3] == 1, !ip.is_private(), ip.octets()[0] != 192);
        (is_tunnel, route_metric.is_none(), route_metric, by_range)
    });
    let ips: Vec<Ipv4Addr> = adapters.into_iter().map(|adapter| adapter.ip).collect();
    if ips.is_empty() { vec![Ipv4Addr::LOCALHOST] } else { ips }
}

/// Clash and its like, common in China, take a default route through this range.
fn is_proxy_range(ip: Ipv4Addr) -> bool {
    matches!(ip.octets(), [198, 18 | 19, ..])
}

pub(super) fn system_adapters() -> Vec<Adapter> {
    let (routes, foreign) = (default_routes(), neither_ethernet_nor_wifi());
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let adapter = |interface: if_addrs::Interface| {
        let IpAddr::V4(ip) = interface.ip() else { return None };
        let is_own = |route: &&Route| route.ip == Some(ip) || route.name.as_ref() == Some(&interface.name);
        let route_metric = routes.iter().filter(is_own).map(|route| route.metric).min();
        let is_tunnel = interface.is_p2p() || is_proxy_range(ip) || foreign.contains(&ip.into());
        interface.is_oper_up().then_some(Adapter { ip, route_metric, is_tunnel })
    };
    interfaces.filter_map(adapter).collect()
}

/// Windows does not call a VPN point-to-point. WireGuard's and Clash's adapters are of a type of their own.
#[cfg(windows)]
fn neither_ethernet_nor_wifi() -> Vec<IpAddr> {
    use ipconfig::IfType::{EthernetCsmacd, Ieee80211};
    let adapters = ipconfig::get_adapters().unwrap_or_default();
    let others = adapters.iter().filter(|adapter| !matches!(adapter.if_type(), EthernetCsmacd | Ieee80211));
    others.flat_map(ipconfig::Adapter::ip_addresses).copied().collect()
}

#[cfg(not(windows))]
fn neither_ethernet_nor_wifi() -> Vec<IpAddr> {
    Vec::new()
}

/// A default route, by its adapter's address or name.
#[derive(Debug, PartialEq)]
struct Route {
    ip: Option<Ipv4Addr>,
    name: Option<String>,
    metric: u32,
}

#[cfg(windows)]
fn default_routes() -> Vec<Route> {
    let mut routes = Vec::new();
    for adapter in ipconfig::get_adapters().unwrap_or_default() {
        let has_gateway =
            adapter.gateways().iter().any(|gateway| gateway.is_ipv4() && !gateway.is_unspecified());
        for address in adapter.ip_addresses().iter().filter(|_| has_gateway) {
            if let IpAddr::V4(ip) = *address {
                routes.push(Route { ip: Some(ip), name: None, metric: adapter.ipv4_metric() });
            }
        }
    }
    routes
}

/// Only Linux has this file. Elsewhere the addresses' ranges decide.
#[cfg(not(windows))]
fn default_routes() -> Vec<Route> {
    routes_in(&std::fs::read_to_string("/proc/net/route").unwrap_or_default())
}

#[cfg(not(windows))]
fn routes_in(table: &str) -> Vec<Route> {
    let route = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [name, "00000000", _, _, _, _, metric, "00000000", ..] => {
            Some(Route { ip: None, name: Some(name.to_owned()), metric: metric.parse().ok()? })
        }
        _ => None,
    };
    table.lines().filter_map(route).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicBool, Ordering};

    fn adapter(ip: &str, route_metric: Option<u32>) -> Adapter {
        let ip = ip.parse().unwrap();
        Adapter { ip, route_metric, is_tunnel: is_proxy_range(ip) }
    }

    #[test]
    fn the_default_route_outranks_virtual_adapters_and_tunnels() {
        let others = [
            adapter("192.168.56.1", None),
            adapter("172.24.80.1", None),
            adapter("198.18.0.1", Some(0)),
            Adapter { is_tunnel: true, ..adapter("172.19.0.2", Some(0)) },
            adapter("192.168.7.9", Some(50)),
        ];
        for real in ["100.64.3.7", "166.111.4.9", "192.168.1.5"] {
            let ips = likeliest_first([&others[..], &[adapter(real, Some(35))]].concat());
            assert_eq!((ips[0].to_string(), ips.len()), (real.to_owned(), 6));
        }
    }

    #[test]
    fn the_invitation_follows_the_network_and_says_when_there_is_none() {
        static IS_CONNECTED: AtomicBool = AtomicBool::new(false);
        let adapters = || {
            vec![adapter(
                if IS_CONNECTED.load(Ordering::Relaxed) { "192.168.1.5" } else { "127.0.0.1" },
                None,
            )]
        };
        let mut invitations =
            Invitations::new(([0, 0, 0, 0], 21_474).into(), "K7M29QXD".to_owned(), adapters);
        assert!(invitations.current[0].is_local_only());
        IS_CONNECTED.store(true, Ordering::Relaxed);
        invitations.refresh(invitations.next_refresh.unwrap());
        assert_eq!(invitations.current[0].to_string(), "192.168.1.5-K7M2-9QXD");
    }

    #[test]
    #[cfg(not(windows))]
    fn only_default_routes_are_read_from_the_table() {
        let table = "Iface Destination Gateway Flags RefCnt Use Metric Mask\nwlan0 00000000 0101A8C0 0003 0 0 600 00000000 0\ndocker0 000011AC 00000000 0001 0 0 0 0000FFFF 0";
        assert_eq!(routes_in(table), [Route { ip: None, name: Some("wlan0".to_owned()), metric: 600 }]);
    }
}
