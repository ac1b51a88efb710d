//! Keeps something that may hang on a thread of its own, so that its caller can give up on it.

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

type Job<T> = Box<dyn FnOnce(&mut T) + Send>;

pub(super) struct Guarded<T> {
    /// What the thread needs, until the first call starts it.
    unstarted: Option<(T, Receiver<Job<T>>)>,
    jobs: Sender<Job<T>>,
    is_busy: Arc<AtomicBool>,
}

impl<T: Send + 'static> Guarded<T> {
    pub fn new(thing: T) -> Self {
        let (jobs, inbox) = channel();
        Self { unstarted: Some((thing, inbox)), jobs, is_busy: Arc::default() }
    }

    /// Fails at once while an earlier call still hangs.
    pub fn call<R: Send + 'static>(
        &mut self,
        limit: Duration,
        job: impl FnOnce(&mut T) -> io::Result<R> + Send + 'static,
    ) -> io::Result<R> {
        if let Some((mut thing, inbox)) = self.unstarted.take() {
            std::thread::Builder::new().spawn(move || {
                for job in inbox {
                    job(&mut thing);
                }
            })?;
        }
        if self.is_busy.swap(true, Ordering::SeqCst) {
            return Err(ErrorKind::ResourceBusy.into());
        }
        let (reply, answer) = channel();
        let is_busy = self.is_busy.clone();
        // If the thread has died, the job is dropped and the answer's channel closes.
        let _ = self.jobs.send(Box::new(move |thing| {
            let result = job(thing);
            is_busy.store(false, Ordering::SeqCst);
            let _ = reply.send(result);
        }));
        match answer.recv_timeout(limit) {
            Ok(result) => result,
            Err(RecvTimeoutError::Timeout) => Err(ErrorKind::TimedOut.into()),
            Err(RecvTimeoutError::Disconnected) => Err(ErrorKind::BrokenPipe.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LONG: Duration = Duration::from_secs(10);

    #[test]
    fn a_call_that_hangs_is_waited_for_only_once() {
        let (_release, held) = channel::<()>();
        let mut guarded = Guarded::new(held);
        let first = guarded.call(Duration::from_millis(10), |held| Ok(held.recv()));
        assert_eq!(first.unwrap_err().kind(), ErrorKind::TimedOut);
        assert_eq!(guarded.call(LONG, |_| Ok(())).unwrap_err().kind(), ErrorKind::ResourceBusy);
    }

    #[test]
    fn a_panic_becomes_an_error() {
        let mut guarded = Guarded::new(7);
        assert_eq!(guarded.call(LONG, |number| Ok(*number)).unwrap(), 7);
        let result = guarded.call::<()>(LONG, |_| panic!("broken on purpose"));
        assert_eq!(result.unwrap_err().kind(), ErrorKind::BrokenPipe);
    }
}
