//! Speech on Linux through Speech Dispatcher, in its own protocol, SSIP, which needs no C library.
//!
//! `spd-say` would not do: it cannot stop its own speech without stopping that of other programs.

use super::choice::{self, Installed};
use super::engine::{Engine, GLANCE, Stop};
use super::phrase::Phrase;
use crate::text::Language;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const TIME_TO_REPLY: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(super) struct SpeechDispatcher {
    /// Kept open, for the server quits soon after its last client and is slow to start again.
    connection: Option<Connection>,
}

impl Engine for SpeechDispatcher {
    fn has_voice(&mut self, language: Language) -> io::Result<bool> {
        // Any question shows whether the server is still there.
        self.connection.take_if(|connection| connection.ask("GET RATE").is_err());
        if self.connection.is_none() {
            self.connection = Some(Connection::greet(connect()?)?);
        }
        Ok(self.connection.as_ref().is_some_and(|open| choice::best(&open.voices, language).is_some()))
    }

    fn speak(&mut self, phrase: &Phrase, stop: &Stop) -> io::Result<()> {
        // After an error the replies may be out of step, so the connection is not kept.
        let mut connection = self.connection.take().ok_or(ErrorKind::NotConnected)?;
        connection.speak(phrase, stop)?;
        self.connection = Some(connection);
        Ok(())
    }
}

/// Starts the server if need be, as its own library does.
fn connect() -> io::Result<UnixStream> {
    let socket = socket_path().ok_or(ErrorKind::NotFound)?;
    UnixStream::connect(&socket).or_else(|_| {
        let mut server = Command::new("speech-dispatcher");
        server.args(["--spawn", "--communication-method", "unix_socket", "--socket-path"]).arg(&socket);
        server.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status()?;
        UnixStream::connect(&socket)
    })
}

fn socket_path() -> Option<PathBuf> {
    let address = std::env::var("SPEECHD_ADDRESS").unwrap_or_default();
    if let Some(path) = address.strip_prefix("unix_socket:") {
        return Some(path.into());
    }
    let folders = directories::BaseDirs::new()?;
    Some(folders.runtime_dir().unwrap_or(folders.cache_dir()).join("speech-dispatcher/speechd.sock"))
}

struct Connection {
    stream: BufReader<UnixStream>,
    /// The start of a line whose end has yet to come.
    unfinished: Vec<u8>,
    voices: Vec<Installed>,
    /// The rows so far of an event that ends a message.
    event_rows: Vec<String>,
    /// The number of the latest message that the server has finished or cancelled.
    last_ended: Option<String>,
}

impl Connection {
    fn greet(stream: UnixStream) -> io::Result<Self> {
        stream.set_read_timeout(Some(GLANCE))?;
        stream.set_write_timeout(Some(TIME_TO_REPLY))?;
        let stream = BufReader::new(stream);
        let mut connection = Self {
            stream,
            unfinished: Vec::new(),
            voices: Vec::new(),
            event_rows: Vec::new(),
            last_ended: None,
        };
        // At this priority, a screen reader's speech cuts ours off.
        for setting in ["CLIENT_NAME user:flying-chess:voice", "PRIORITY text", "NOTIFICATION all on"] {
            connection.ask(&format!("SET self {setting}"))?;
        }
        for row in connection.ask("LIST SYNTHESIS_VOICES")? {
            if let [id, tag, ..] = row.split('\t').collect::<Vec<_>>()[..] {
                connection.voices.push(Installed { id: id.to_owned(), language_tag: tag.to_owned() });
            }
        }
        Ok(connection)
    }

    fn speak(&mut self, phrase: &Phrase, stop: &Stop) -> io::Result<()> {
        let voice = choice::best(&self.voices, phrase.language).ok_or(ErrorKind::NotFound)?;
        // The rate runs from -100 to 100, which are about half and 2.6 times the usual speed.
        let rate = (phrase.speed - 1.0) * if phrase.speed < 1.0 { 190.0 } else { 60.0 };
        // The volume has the same range, but above 0 the sound is clipped.
        let volume = (phrase.loudness - 1.0) * 100.0;
        for setting in [
            format!("LANGUAGE {}", voice.language_tag),
            format!("SYNTHESIS_VOICE {}", voice.id),
            format!("RATE {}", rate.round() as i32),
            format!("VOLUME {}", volume.round() as i32),
        ] {
            self.ask(&format!("SET self {setting}"))?;
        }
        self.ask("SPEAK")?;
        let number = self.ask(&format!("{}\r\n.", phrase.text))?.pop().ok_or(ErrorKind::InvalidData)?;
        while self.last_ended.as_ref() != Some(&number) {
            if stop.is_asked() {
                self.ask("CANCEL self")?;
                break;
            }
            self.read_line()?;
        }
        Ok(())
    }

    /// Gives the rows of the reply, which come before the line that says how it went.
    fn ask(&mut self, command: &str) -> io::Result<Vec<String>> {
        self.stream.get_mut().write_all(format!("{command}\r\n").as_bytes())?;
        let (asked, mut rows) = (Instant::now(), Vec::new());
        while asked.elapsed() < TIME_TO_REPLY {
            let Some(line) = self.read_line()? else { continue };
            match line.as_bytes() {
                [b'7', ..] => {}
                [b'2', _, _, b'-', row @ ..] => rows.push(String::from_utf8_lossy(row).into_owned()),
                [b'2', ..] => return Ok(rows),
                _ => return Err(io::Error::other(line)),
            }
        }
        Err(ErrorKind::TimedOut.into())
    }

    /// Waits only a moment. Events, whose codes begin with 7, may come at any time and are noted here.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        match self.stream.read_until(b'\n', &mut self.unfinished) {
            Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
            Err(error) => return Err(error),
        }
        let line = String::from_utf8_lossy(&self.unfinished).trim_end().to_owned();
        self.unfinished.clear();
        // An event has two rows: the message's number, and then the client's.
        if let Some(("702" | "703", number)) = line.split_once('-') {
            self.event_rows.push(number.to_owned());
        } else if line.starts_with("702 ") || line.starts_with("703 ") {
            self.last_ended = self.event_rows.drain(..).next();
        }
        Ok(Some(line))
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::{phrase, wait_until};
    use super::*;
    use std::sync::mpsc::{Receiver, channel};

    /// An engine whose server answers a message with `reply`, and all that the server hears.
    fn stand_in(reply: &'static str) -> (SpeechDispatcher, Receiver<String>) {
        let (ours, theirs) = UnixStream::pair().unwrap();
        let (note, heard) = channel();
        std::thread::spawn(move || {
            for line in BufReader::new(&theirs).lines().map_while(Result::ok) {
                let answer = match line.as_str() {
                    "LIST SYNTHESIS_VOICES" => {
                        "249-A\tcmn\tnone\r\n249-B b\tcmn-LATN-PINYIN\tnone\r\n249 OK\r\n"
                    }
                    "." if reply.is_empty() => return,
                    "." => reply,
                    text if !text.is_ascii() => "",
                    _ => "200 OK\r\n",
                };
                let _ = note.send(line);
                let _ = (&theirs).write_all(answer.as_bytes());
            }
        });
        (SpeechDispatcher { connection: Some(Connection::greet(ours).unwrap()) }, heard)
    }

    fn speak(mut engine: SpeechDispatcher, stop: &Stop) -> std::thread::JoinHandle<io::Result<()>> {
        let stop = stop.clone();
        std::thread::spawn(move || engine.speak(&phrase("6点"), &stop))
    }

    #[test]
    fn a_phrase_is_said_in_the_mandarin_voice_and_ends_with_its_event() {
        let (mut engine, heard) = stand_in("225-8\r\n225 OK\r\n702-8\r\n702-1\r\n702 END\r\n");
        assert!(engine.has_voice(Language::Chinese).unwrap());
        assert!(!engine.has_voice(Language::English).unwrap());
        let speech = speak(engine, &Stop::default());
        wait_until(|| speech.is_finished());
        speech.join().unwrap().unwrap();
        let heard = heard.try_iter().collect::<Vec<_>>().join("|");
        let end = "SET self SYNTHESIS_VOICE B b|SET self RATE 12|SET self VOLUME -50|SPEAK|6点|.";
        assert!(heard.ends_with(end), "{heard}");
    }

    #[test]
    fn the_end_of_an_earlier_message_is_ignored_and_stopping_cancels_only_our_own() {
        let (engine, heard) = stand_in("225-8\r\n225 OK\r\n703-7\r\n703-8\r\n703 CANCELED\r\n");
        let stop = Stop::default();
        let speech = speak(engine, &stop);
        wait_until(|| heard.try_iter().any(|line| line == "."));
        std::thread::sleep(GLANCE * 5);
        stop.ask();
        wait_until(|| speech.is_finished());
        assert_eq!(heard.try_iter().collect::<Vec<_>>(), ["CANCEL self"]);
    }

    #[test]
    fn a_server_that_refuses_or_dies_is_out_of_order() {
        for reply in ["300 ERR INTERNAL\r\n", ""] {
            let speech = speak(stand_in(reply).0, &Stop::default());
            wait_until(|| speech.is_finished());
            assert!(speech.join().unwrap().is_err());
        }
    }
}
