//! Prints on a thread of its own. A click in Windows' console stops its output, and must not stop the table.

use super::console::Console;
use crate::error::Result;
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

type Job = Box<dyn FnOnce(Console) -> Result<()> + Send>;

pub(super) struct Spool {
    jobs: Option<Sender<Job>>,
    printer: Option<JoinHandle<Result<()>>>,
}

impl Spool {
    pub fn new(console: Console) -> Self {
        let (jobs, inbox) = channel::<Job>();
        let printer = std::thread::spawn(move || inbox.into_iter().try_for_each(|job| job(console)));
        Self { jobs: Some(jobs), printer: Some(printer) }
    }

    pub fn add(&self, job: impl FnOnce(Console) -> Result<()> + Send + 'static) {
        // A printer that has stopped says why in `check`.
        let _ = self.jobs.as_ref().map(|jobs| jobs.send(Box::new(job)));
    }

    pub fn line(&self, text: String) {
        self.add(|console| console.line(text));
    }

    pub fn warn(&self, text: String) {
        self.add(|console| {
            console.warn(text);
            Ok(())
        });
    }

    /// Fails if printing has.
    pub fn check(&mut self) -> Result<()> {
        let stopped = self.printer.take_if(|printer| printer.is_finished());
        stopped.and_then(|printer| printer.join().ok()).unwrap_or(Ok(()))
    }
}

/// Waits until all has been printed.
impl Drop for Spool {
    fn drop(&mut self) {
        self.jobs = None;
        let _ = self.printer.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;
    use std::time::Duration;

    #[test]
    fn output_that_is_stuck_holds_nobody_up_and_comes_in_order_afterwards() {
        let ((release, stuck), (print, printed)) = (channel::<()>(), channel());
        let spool = Spool::new(Console { language: Language::English });
        spool.add(move |_| {
            let _ = stuck.recv_timeout(Duration::from_secs(60));
            Ok(())
        });
        for number in 0..5_000 {
            let print = print.clone();
            spool.add(move |_| {
                print.send(number).unwrap();
                Ok(())
            });
        }
        assert!(printed.try_recv().is_err());
        drop((release, spool));
        assert!(printed.try_iter().eq(0..5_000));
    }
}
