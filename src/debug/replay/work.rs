//! What a frame costs: the draws that the host is given, and what ended each batch.

use std::time::{Duration, Instant};

use super::{EditedFrame, Replayer};
use crate::{debug::recording::Step, gl::special::lists::RESIDENT_VERTICES};

pub(crate) struct Flush {
    /// The number of the call that caused it.
    pub call: usize,
    pub vertices: u64,
    pub cause: &'static str,
}

#[derive(Default)]
pub(crate) struct FrameCost {
    /// The program's own draws.
    pub draws: usize,
    pub flushes: Vec<Flush>,
    /// That of the replay, until the host has finished.
    pub time: Duration,
}

fn cause(step: &Step, change: Option<&'static str>) -> &'static str {
    match step {
        _ if let Some(change) = change => change,
        Step::Mesh { mesh, .. } if mesh.len() >= RESIDENT_VERTICES => "a large mesh",
        Step::Swap => "the swap",
        Step::Call(command) if step.draws_image() || !step.paints() => command.c_name(),
        _ => "a full batch",
    }
}

impl Replayer {
    pub fn work(&mut self, edited: &EditedFrame) -> FrameCost {
        // The first run only makes the host compile its shaders.
        self.run_as_unwatched(edited);
        self.run_as_unwatched(edited)
    }

    fn run_as_unwatched(&mut self, edited: &EditedFrame) -> FrameCost {
        self.rewind(edited, edited.recording.visual);
        self.gl.machine.update_observers();
        self.gl.machine.observers.explains_changes = true;
        self.gl.machine.device.finish();
        let (mut work, start, mut sent) = (FrameCost::default(), Instant::now(), self.gl.stats());
        let mut note = |replayer: &Self, cause, flushes: &mut Vec<Flush>| {
            let (now, before) = (replayer.gl.stats(), std::mem::replace(&mut sent, replayer.gl.stats()));
            if now.draws > before.draws {
                flushes.push(Flush { call: replayer.call, vertices: now.vertices - before.vertices, cause });
            }
        };
        self.play(edited, edited.len(), |replayer, step| {
            replayer.perform(step);
            work.draws += usize::from(step.paints() && !step.draws_image());
            let cause = cause(step, replayer.gl.machine.observers.last_change.take());
            note(replayer, cause, &mut work.flushes);
        });
        self.gl.machine.draw_batch();
        note(self, "the end of the frame", &mut work.flushes);
        self.gl.machine.device.finish();
        FrameCost { time: start.elapsed(), ..work }
    }
}
