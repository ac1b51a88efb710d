//! The file of a running game, to which an action is added at the same cost however long the game is.
//!
//! Before its `[end]` it has one long comment line of spaces. An entry is written inside the comment,
//! followed by a new `#`; then the old `#` becomes a space. Only that one byte changes what the file
//! says, so whenever the program dies, the file is a whole game that any version can open.

use crate::error::{Error, Result};
use crate::files::{self, MAX_BYTES};
use crate::game::{END, Game};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// Padding for all of most games.
const LEAST_ROOM: usize = 4 << 10;
/// More entries than this at once, as when a guest catches up, are quicker written as a whole file.
const MOST_AT_ONCE: usize = 8;
/// How much of the text before the room is compared, to see that the file is still this game's.
const TAIL_BYTES: usize = 256;

#[derive(Default)]
pub(super) struct LiveFile {
    padding: Option<Padding>,
}

struct Padding {
    /// How many of the journal's entries are in the file.
    entries: usize,
    /// Where its `#` is, and how many spaces follow that.
    start: u64,
    spaces: usize,
    /// What stands before the `#`.
    tail: Vec<u8>,
    file_length: u64,
}

pub(super) enum Appended {
    Done,
    /// The file must be written whole.
    NoRoom,
    /// The file is no longer the one that was written.
    Foreign,
}

/// The two things that are done to the file, so that a test can stop between any of them.
pub(super) trait Patch {
    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()>;
    fn sync(&mut self) -> io::Result<()>;
}

impl Patch for File {
    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        self.seek(SeekFrom::Start(offset))?;
        self.write_all(bytes)
    }

    fn sync(&mut self) -> io::Result<()> {
        self.sync_data()
    }
}

fn tail_of(bytes: &[u8]) -> Vec<u8> {
    bytes[bytes.len().saturating_sub(TAIL_BYTES)..].to_vec()
}

impl LiveFile {
    /// The room grows with the game, so that writing it whole again is ever rarer.
    pub fn write(&mut self, path: &Path, game: &Game) -> Result<()> {
        self.padding = None;
        let is_device = path.metadata().is_ok_and(|file| !file.is_file());
        if game.is_over() || is_device {
            return game.save(path);
        }
        let text = game.text_before_end();
        let spaces = LEAST_ROOM.max(text.len() / 2).min((MAX_BYTES as usize).saturating_sub(text.len() + 16));
        let (start, tail) = (text.len() as u64, tail_of(text.as_bytes()));
        let whole = text + "#" + &" ".repeat(spaces) + "\n" + END + "\n";
        files::write_readable(path, &whole)?;
        self.padding = Some(Padding {
            entries: game.journal().len(),
            start,
            spaces,
            tail,
            file_length: whole.len() as u64,
        });
        Ok(())
    }

    /// `game` is the one last written, further on.
    pub fn append(&mut self, path: &Path, game: &Game) -> Result<Appended> {
        let Some(mut padding) = self.padding.take() else { return Ok(Appended::NoRoom) };
        let is_writable = path.metadata().is_ok_and(|file| !file.permissions().readonly());
        // Writing it whole either works or says what is wrong.
        let Some(mut file) = files::open_in_place(path).ok().filter(|_| is_writable) else {
            return Ok(Appended::NoRoom);
        };
        if !padding.is_in(&mut file).unwrap_or(false) {
            return Ok(Appended::Foreign);
        }
        let entries = &game.journal()[padding.entries..];
        if game.is_over() || entries.len() > MOST_AT_ONCE {
            return Ok(Appended::NoRoom);
        }
        let lines: Vec<String> = entries.iter().map(|entry| format!("{entry}\n#")).collect();
        if lines.iter().map(String::len).sum::<usize>() > padding.spaces {
            return Ok(Appended::NoRoom);
        }
        padding.fill(&mut file, &lines).map_err(|cause| Error::io(&cause).in_file(path))?;
        self.padding = Some(padding);
        Ok(Appended::Done)
    }

    /// Takes the room out again, if the file is still this game's.
    pub fn close(&mut self, path: &Path, game: &Game) -> Result<()> {
        let is_own = |padding: &Padding| {
            File::open(path).and_then(|mut file| padding.is_in(&mut file)).unwrap_or(false)
        };
        if self.padding.take().is_some_and(|padding| is_own(&padding)) { game.save(path) } else { Ok(()) }
    }
}

impl Padding {
    fn is_in(&self, file: &mut File) -> io::Result<bool> {
        let mut found = vec![0; self.tail.len() + 1];
        file.seek(SeekFrom::Start(self.start - self.tail.len() as u64))?;
        file.read_exact(&mut found)?;
        Ok(found.strip_suffix(b"#") == Some(&self.tail) && file.metadata()?.len() == self.file_length)
    }

    fn fill(&mut self, file: &mut impl Patch, lines: &[String]) -> io::Result<()> {
        for line in lines {
            file.write_at(self.start + 1, line.as_bytes())?;
            // The entry must be on the disk before the byte that makes it count.
            file.sync()?;
            file.write_at(self.start, b" ")?;
            self.tail = tail_of(&[&self.tail, &b" "[..], &line.as_bytes()[..line.len() - 1]].concat());
            self.start += line.len() as u64;
            self.spaces -= line.len();
            self.entries += 1;
        }
        file.sync()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::play;

    /// A file that notes every state that a power cut could leave it in: what has been synced, with
    /// any one stretch of the bytes written since.
    struct Doomed {
        synced: Vec<u8>,
        pending: Vec<(usize, u8)>,
        states: Vec<Vec<u8>>,
    }

    impl Patch for Doomed {
        fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
            self.pending.extend((offset as usize..).zip(bytes.iter().copied()));
            Ok(())
        }

        fn sync(&mut self) -> io::Result<()> {
            let with = |bytes: &[(usize, u8)]| {
                let mut state = self.synced.clone();
                bytes.iter().for_each(|&(at, byte)| state[at] = byte);
                state
            };
            let count = self.pending.len();
            let stretches = (0..count).flat_map(|first| (first..count).map(move |last| first..=last));
            let states: Vec<_> = stretches.map(|stretch| with(&self.pending[stretch])).collect();
            self.synced = with(&self.pending);
            self.states.extend(states);
            self.pending.clear();
            Ok(())
        }
    }

    #[test]
    fn a_cut_at_any_byte_leaves_a_whole_game() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut live) = (folder.path().join("g.fxq"), LiveFile::default());
        let mut game = play("free", "2 2 6");
        live.write(&path, &game).unwrap();
        game.play_words("4 swap").and_then(|()| game.undo()).unwrap();
        let mut file =
            Doomed { synced: std::fs::read(&path).unwrap(), pending: Vec::new(), states: Vec::new() };
        let lines: Vec<String> = game.journal()[3..].iter().map(|entry| format!("{entry}\n#")).collect();
        live.padding.unwrap().fill(&mut file, &lines).unwrap();
        let opened = |state: &Vec<u8>| Game::parse(str::from_utf8(state).unwrap()).unwrap();
        assert!(file.states.len() > 50 && file.states.iter().all(|state| game.carries_on(&opened(state))));
        assert_eq!(opened(&file.synced).to_text(), game.to_text());
    }

    #[test]
    fn a_long_game_is_rarely_written_whole_and_closes_as_a_plain_save() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut live) = (folder.path().join("g.fxq"), LiveFile::default());
        let (mut game, mut whole_writes) = (play("free", ""), 0);
        for _ in 0..500 {
            game.play_words("1 3 5 1 3 5").unwrap();
            if !matches!(live.append(&path, &game).unwrap(), Appended::Done) {
                live.write(&path, &game).unwrap();
                whole_writes += 1;
            }
        }
        assert_eq!((whole_writes, Game::open(&path).unwrap().to_text()), (3, game.to_text()));
        live.close(&path, &game).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), game.to_text());
    }
}
