//! Work that is done away from the front end's thread, and collected later.

use crate::ai::Progress;
use crate::net::Waker;
use std::cell::OnceCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

/// The jobs of one lane are done one at a time and in order, so long work never holds up short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lane {
    /// A computer's choice, a hint, the first odds.
    Answers,
    Reviews,
    Learning,
}

pub(super) type Job = Box<dyn FnOnce() + Send>;

pub(super) trait Workers: Send {
    fn run(&self, lane: Lane, job: Job);
}

/// Does each job at once.
pub(super) struct Inline;

impl Workers for Inline {
    fn run(&self, _: Lane, job: Job) {
        job();
    }
}

/// A thread for each lane, from its first job until this is dropped.
pub(super) struct Threads {
    lanes: [OnceCell<Sender<Job>>; 3],
    waker: Waker,
}

impl Threads {
    pub fn new(waker: Waker) -> Self {
        Self { lanes: Default::default(), waker }
    }

    fn start_thread(&self) -> Sender<Job> {
        let (sender, jobs) = channel::<Job>();
        let waker = self.waker.clone();
        std::thread::spawn(move || {
            for job in jobs {
                // The panic has been reported, and the job's work shows as failed.
                let _ = catch_unwind(AssertUnwindSafe(job));
                waker();
            }
        });
        sender
    }
}

impl Workers for Threads {
    fn run(&self, lane: Lane, job: Job) {
        let _ = self.lanes[lane as usize].get_or_init(|| self.start_thread()).send(job);
    }
}

/// One job's result to come. Dropping it stops the job.
pub(super) struct Work<T> {
    /// None once the job has ended without a result.
    result: Option<Receiver<T>>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Work<T> {
    pub fn start(
        workers: &dyn Workers,
        lane: Lane,
        think: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Self {
        let (sender, result) = channel();
        let progress = Arc::<Progress>::default();
        let watched = progress.clone();
        let job = move || {
            if !watched.is_stopped() {
                let _ = sender.send(think(&watched));
            }
        };
        workers.run(lane, Box::new(job));
        Self { result: Some(result), progress }
    }

    pub fn take_result(&mut self) -> Option<T> {
        match self.result.as_ref()?.try_recv() {
            Ok(result) => return Some(result),
            Err(TryRecvError::Disconnected) => self.result = None,
            Err(TryRecvError::Empty) => {}
        }
        None
    }

    pub fn has_failed(&self) -> bool {
        self.result.is_none()
    }

    /// From 0 to 1.
    pub fn done(&self) -> f64 {
        self.progress.done()
    }
}

impl<T> Drop for Work<T> {
    fn drop(&mut self) {
        self.progress.stop();
    }
}

/// The newest answer to a question that keeps changing, and the work on the next.
pub(super) struct Latest<Q, A> {
    answered: Option<(Q, A)>,
    asked: Option<(Q, Work<A>)>,
}

impl<Q, A> Default for Latest<Q, A> {
    fn default() -> Self {
        Self { answered: None, asked: None }
    }
}

impl<Q: Copy + PartialEq, A: Send + 'static> Latest<Q, A> {
    /// Calls `start` unless this very question has been answered or asked already.
    pub fn ask(&mut self, question: Q, start: impl FnOnce() -> Work<A>) {
        if self.answer_to(question).is_some() {
            self.asked = None;
            return;
        }
        self.asked.take_if(|(asked, _)| *asked != question);
        let (_, work) = self.asked.get_or_insert_with(|| (question, start()));
        if let Some(answer) = work.take_result() {
            *self = Self { answered: Some((question, answer)), asked: None };
        }
    }

    pub fn answer_to(&self, question: Q) -> Option<&A> {
        self.answered.as_ref().filter(|(answered, _)| *answered == question).map(|(_, answer)| answer)
    }

    /// Whichever question it was for.
    pub fn newest(&self) -> Option<&A> {
        self.answered.as_ref().map(|(_, answer)| answer)
    }

    pub fn has_failed(&self) -> bool {
        self.asked.as_ref().is_some_and(|(_, work)| work.has_failed())
    }
}
