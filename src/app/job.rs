//! Long work, which runs off the window's thread.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Weak, mpsc},
    thread,
    time::Duration,
};

use super::Glut;
use crate::cg::Progress;

/// Work that ends within this time is shown in the frame that started it.
const INLINE_WAIT: Duration = Duration::from_millis(12);

/// A result that takes long to compute, and is computed again whenever its key changes.
///
/// In a window the work runs on a thread of its own under a progress bar, and the last result stays on show
/// meanwhile. Without a window it runs at once, so pictures and tests never depend on timing.
///
/// ```
/// # use glclassic::app::prelude::*;
/// # struct Ball { slices: usize, mesh: Job<usize, Mesh> }
/// # impl Program for Ball {
/// fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
///     self.mesh.update(glut, "Meshing", self.slices, |slices, _| Mesh::sphere(1.0, slices, slices));
///     if let Some(mesh) = self.mesh.result() {
///         shapes::solid(gl, mesh);
///     }
/// }
/// # }
/// ```
pub struct Job<K, T> {
    done: Option<(K, T)>,
    worker: Option<Worker<K, T>>,
}

struct Worker<K, T> {
    key: K,
    progress: Arc<Progress>,
    outcome: mpsc::Receiver<thread::Result<T>>,
}

impl<K, T> Drop for Worker<K, T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// A running job, as the window sees it.
pub(super) struct RunningJob {
    pub label: String,
    pub progress: Arc<Progress>,
    /// The working thread has the only strong reference, so this tells when it has ended.
    running: Weak<()>,
}

impl RunningJob {
    pub fn is_over(&self) -> bool {
        self.running.strong_count() == 0
    }
}

impl<K, T> Default for Job<K, T> {
    fn default() -> Self {
        Self { done: None, worker: None }
    }
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + 'static> Job<K, T> {
    /// Starts `work`, unless the result for `key` is there or on its way. Call it in each `display`, which
    /// runs again when the work ends. It returns whether a new result has come.
    ///
    /// One job uses one thread: while it runs, later keys wait, and only the last of them is computed.
    pub fn update(
        &mut self,
        glut: &mut Glut,
        label: &str,
        key: K,
        work: impl FnOnce(K, &Progress) -> T + Send + 'static,
    ) -> bool {
        let arrived = self.collect(Duration::ZERO);
        if let Some(worker) = &self.worker {
            if worker.key != key {
                worker.progress.cancel();
            }
            return arrived;
        }
        if self.key() == Some(&key) {
            return arrived;
        }
        let Some(background_jobs) = &mut glut.background_jobs else {
            self.done = Some((key.clone(), work(key, &Progress::default())));
            return true;
        };
        let (progress, running) = (Arc::<Progress>::default(), Arc::new(()));
        let (sender, outcome) = mpsc::channel();
        let job =
            RunningJob { label: label.into(), progress: progress.clone(), running: Arc::downgrade(&running) };
        self.worker = Some(Worker { key: key.clone(), progress: progress.clone(), outcome });
        thread::spawn(move || {
            // Nobody listens if the scene has been closed.
            sender.send(panic::catch_unwind(AssertUnwindSafe(|| work(key, &progress)))).ok();
            drop(running);
        });
        let in_time = self.collect(INLINE_WAIT);
        if !in_time {
            background_jobs.push(job);
        }
        arrived || in_time
    }

    fn collect(&mut self, timeout: Duration) -> bool {
        let Some(worker) = &self.worker else { return false };
        let Ok(outcome) = worker.outcome.recv_timeout(timeout) else { return false };
        let result = outcome.unwrap_or_else(|panic| panic::resume_unwind(panic));
        let whole = !worker.progress.has_stopped();
        if whole {
            self.done = Some((worker.key.clone(), result));
        }
        self.worker = None;
        whole
    }

    /// The latest result. In a window there is none at first, and it may belong to an earlier key.
    pub fn result(&self) -> Option<&T> {
        self.done.as_ref().map(|(_, result)| result)
    }

    /// The key that [`Job::result`] belongs to.
    pub fn key(&self) -> Option<&K> {
        self.done.as_ref().map(|(key, _)| key)
    }
}
