//! Runs the terminal program in a scratch folder.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

pub fn sample(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/v1").join(name).to_str().unwrap().to_owned()
}

pub fn slip(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/slips").join(name)
}

/// As a full disk would.
pub fn refuse_writes(path: &Path, refuses: bool) {
    let mut permissions = std::fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(refuses);
    std::fs::set_permissions(path, permissions).unwrap();
}

/// Waits for something that another process or thread is sure to do; the limit only ends a hang.
#[track_caller]
pub fn eventually<T>(mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(3));
    }
}

pub struct Scratch(tempfile::TempDir);

/// Killed when dropped, so that a failed test leaves nothing running.
pub struct Running {
    child: Child,
    output: Arc<Mutex<String>>,
    reader: Option<std::thread::JoinHandle<()>>,
}

pub struct Ended {
    pub success: bool,
    pub out: String,
    pub err: String,
}

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("飞行棋 test").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Words are split at spaces, and `_` within one stands for a space.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_flying-chess-cli"));
        command
            .current_dir(self.0.path())
            .args(["--data-dir", "data"])
            .args(line.split(' ').map(|word| word.replace('_', " ")));
        command.args(if line.contains("--lang") { &[][..] } else { &["--lang", "en"] });
        command
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn spawn(&self, line: &str) -> Running {
        Running::of(self.command(line))
    }

    pub fn run(&self, line: &str, input: &str) -> Ended {
        let mut running = self.spawn(line);
        running.type_in(input);
        running.finish()
    }

    /// The last line of a command that succeeds.
    pub fn json(&self, line: &str) -> serde_json::Value {
        let ended = self.run(&format!("{line} --json"), "");
        assert!(ended.success, "{}", ended.err);
        serde_json::from_str(ended.out.lines().last().unwrap()).unwrap()
    }
}

impl Running {
    pub fn of(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let (stdout, output) = (child.stdout.take().unwrap(), Arc::<Mutex<String>>::default());
        let sink = output.clone();
        let reader = std::thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .map_while(Result::ok)
                .for_each(|line| *sink.lock().unwrap() += &(line + "\n"))
        });
        Self { child, output, reader: Some(reader) }
    }

    pub fn output(&self) -> String {
        self.output.lock().unwrap().clone()
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        eventually(|| self.output().contains(text).then_some(()));
    }

    pub fn first_line(&self) -> String {
        eventually(|| self.output().lines().next().map(str::to_owned))
    }

    pub fn type_in(&mut self, text: &str) {
        // The program may rightly have left before reading it all.
        let _ = self.child.stdin.as_mut().unwrap().write_all(text.as_bytes());
    }

    /// Ends the input, and waits for the program to leave.
    pub fn finish(mut self) -> Ended {
        drop(self.child.stdin.take());
        let status = eventually(|| self.child.try_wait().unwrap());
        self.reader.take().unwrap().join().unwrap();
        Ended {
            success: status.success(),
            out: self.output(),
            err: std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap(),
        }
    }

    pub fn kill(mut self) -> Ended {
        self.child.kill().unwrap();
        self.finish()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
