//! A picture that grows better on another thread.

use std::{
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use super::{Film, Picture, Shot};
use crate::raytracer::Progress;

/// The pixels along the longer side of the first picture.
const SKETCH: u32 = 96;
/// The most samples between two pictures.
const LONGEST_ROUND: u32 = 16;

/// Exposes a film in rounds, until it is done or dropped.
pub(crate) struct Refinement {
    latest: Arc<Mutex<Option<Picture>>>,
    progress: Arc<Progress>,
    thread: JoinHandle<()>,
}

impl Film {
    /// The number of samples for one more round on the way to `samples`, unless it is there.
    pub(crate) fn next_round(&self, samples: u32) -> Option<u32> {
        let done = self.samples();
        (done < samples).then(|| samples.min(done + (done / 4).clamp(1, LONGEST_ROUND)))
    }
}

impl Refinement {
    /// A small picture, of 0 samples, is there at once. It is all that a moving camera gets to show.
    pub fn start(shot: Shot, samples: u32) -> Self {
        let shrink = shot.size[0].max(shot.size[1]).div_ceil(SKETCH).max(1);
        let mut sketch =
            Film::new(Shot { size: shot.size.map(|side| side.div_ceil(shrink)), ..shot.clone() });
        sketch.expose(1, &Progress::default());
        let latest = Arc::new(Mutex::new(Some(Picture { samples: 0, ..sketch.picture() })));

        let (progress, mut film) = (Arc::<Progress>::default(), Film::new(shot));
        let (shown, watched) = (latest.clone(), progress.clone());
        let thread = thread::spawn(move || {
            while let Some(round) = film.next_round(samples).filter(|_| !watched.should_stop()) {
                film.expose(round, &watched);
                let picture = film.picture();
                *shown.lock().unwrap() = Some(picture);
            }
        });
        Self { latest, progress, thread }
    }

    /// The latest picture, unless it has been taken.
    pub fn take(&self) -> Option<Picture> {
        self.latest.lock().unwrap().take()
    }

    /// Whether another picture is there or will come.
    pub fn has_more(&self) -> bool {
        !self.thread.is_finished() || self.latest.lock().unwrap().is_some()
    }
}

impl Drop for Refinement {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
