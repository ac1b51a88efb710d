//! Asking for phones, and stopping them. `tests/phones/` has the phones themselves.

use super::*;
use std::io::{Read, Write};
use std::net::TcpStream;

impl Window {
    /// The address, and the path with the secret.
    fn link(&self) -> (String, String) {
        let code = self.harness.get_by_label_contains("QR code for").accesskit_node();
        let text = code.label().or(code.value()).unwrap();
        let (address, path) = text.split_once("http://").unwrap().1.split_once('/').unwrap();
        (address.to_owned(), format!("/{path}"))
    }
}

fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    stream
}

fn status(address: &str, path: &str) -> u16 {
    let (mut stream, mut answer) = (connect(address), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer.split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn the_code_can_be_changed_and_phones_are_served_until_they_are_stopped() {
    let scratch = scratch("");
    let mut window = Window::open(&scratch, "");
    window.wait(1.0);
    assert!(!scratch.path("phones").exists());
    window.click("Play on phones");
    let (address, first) = window.link();
    window.click("Change the code");
    window.click("Yes");
    let (_, second) = window.link();
    assert_eq!([status(&address, &first), status(&address, &second)], [404, 200]);
    drop(window);
    assert!(std::fs::read_to_string(scratch.path("preferences.toml")).unwrap().contains("phones = true"));

    let mut window = Window::open(&scratch, "");
    window.click("Play on phones");
    let (address, path) = window.link();
    let mut waiting = connect(&address);
    assert_eq!(status(&address, &path), 200);
    window.click("Stop playing on phones");
    assert_eq!(waiting.read(&mut [0]).unwrap_or(0), 0);
    drop(window);
    assert!(!std::fs::read_to_string(scratch.path("preferences.toml")).unwrap().contains("phones"));
}
