//! Hands calls, draws and the ends of frames to those who watch: the doctor, the recorder, and a replay's probe.
//!
//! While nobody does, a call costs nothing more, and a draw one test.

use std::sync::Arc;

use glam::Vec4;

use super::drawable::buffers_named;
use crate::{
    debug::{
        doctor::Doctor,
        measure::Measure,
        recording::{Recorder, Step},
        replay::{Probe, Replayer},
    },
    gl::{
        Gl, Machine,
        command::{Camera, Command},
    },
    render::batch::Mesh,
    state::{Attribute, Overrides},
    types::ListMode,
};

#[derive(Default)]
pub(crate) struct Observers {
    pub doctor: Option<Box<Doctor>>,
    pub recorder: Option<Box<Recorder>>,
    pub measure: Option<Measure>,
    pub probe: Option<Probe>,
    /// The second context in which the inspector replays frames.
    pub replayer: Option<Box<Replayer>>,
    pub source_of_overrides: Option<Box<dyn Fn() -> Overrides>>,
    pub see_calls: bool,
    /// It also has the CPU evaluate patches.
    pub see_draws: bool,

    /// How many frames have ended, and how many calls this one has had.
    pub frames: u64,
    pub calls: usize,
    /// Whether a display callback is running. Its end is then the end of the frame.
    pub in_display: bool,
    /// Whether the calls are those that a `glArrayElement` stands for.
    pub in_element: bool,
    /// Whether any state that draws read has been set since the last look at this.
    pub state_was_set: bool,
    /// What the last change of pipeline was about. Only while it `explains_changes` is that worked out in full.
    pub last_change: Option<&'static str>,
    pub explains_changes: bool,
}

impl Observers {
    /// Whether every vertex has to pass through the batch.
    #[inline]
    pub fn read_vertices(&self) -> bool {
        self.doctor.is_some() || self.probe.is_some()
    }
}

impl Machine {
    pub(crate) fn update_recording(&mut self) {
        self.recording = self.log.is_some() || self.observers.see_calls || self.own.lists.open.is_some();
    }

    /// Comes after an observer has come or gone.
    pub(crate) fn update_observers(&mut self) {
        self.draw_batch();
        let observers = &mut self.observers;
        observers.see_calls = observers.doctor.is_some() || observers.recorder.is_some();
        observers.see_draws = observers.see_calls || observers.probe.is_some() || observers.measure.is_some();
        self.invalidate();
        self.update_recording();
    }

    /// Comes when the context has been made as new.
    pub(crate) fn restart_observers(&mut self) {
        (self.observers.frames, self.observers.calls) = (0, 0);
        self.observers.doctor.iter_mut().for_each(|doctor| **doctor = Doctor::new(true));
        self.restart_recorder();
        self.update_observers();
    }

    fn with_doctor(&mut self, examine: impl FnOnce(&mut Doctor, &mut Self)) {
        if let Some(mut doctor) = self.observers.doctor.take() {
            examine(&mut doctor, self);
            self.observers.doctor = Some(doctor);
        }
    }

    /// Comes before the call is run.
    #[cold]
    pub(crate) fn observe(&mut self, command: &Command) {
        self.record_call(command);
        self.with_doctor(|doctor, machine| doctor.call(machine, command));
    }

    pub(crate) fn observe_compiled(&mut self, command: &Command) {
        let step = self.observers.recorder.is_some().then(|| command.keep(Some(self.state.client.unpack)));
        self.count_step(step.map(Step::Compiled));
    }

    pub(crate) fn observe_camera(&mut self, camera: Camera) {
        if self.own.lists.open.as_ref().is_some_and(|open| open.mode == ListMode::Compile) {
            return camera.commands().for_each(|command| self.observe_compiled(&command));
        }
        self.add_step(Step::Camera(camera));
        self.with_doctor(|doctor, machine| doctor.camera(machine, camera));
    }

    #[cold]
    pub(crate) fn observe_mesh(&mut self, mesh: &Arc<Mesh>, leaves: &[(Attribute, Vec4)]) {
        self.add_step(Step::Mesh { mesh: mesh.clone(), leaves: leaves.into() });
        self.with_doctor(|doctor, _| doctor.supplied(mesh.attributes));
    }

    /// Comes when a draw of so many `vertices` is in the batch. Some of them may have completed nothing.
    #[cold]
    pub(crate) fn observe_draw(&mut self, vertices: usize) {
        self.measure_latest();
        self.with_doctor(|doctor, machine| doctor.draw(machine, vertices));
        if let Some(mut probe) = self.observers.probe.take() {
            probe.draw(self);
            self.observers.probe = Some(probe);
        }
        self.batch.mark();
    }

    pub(crate) fn observe_read(&mut self) {
        self.with_doctor(|doctor, _| doctor.read());
    }

    /// A flush shows a frame if it is drawn in the front buffer.
    pub(crate) fn observe_flush(&mut self) {
        if self.observers.see_calls {
            let (buffer, visual) = (self.state.attributes.color.draw_buffers[0], self.drawables[0].shape().1);
            if buffers_named(buffer, visual).front && self.own.framebuffers.bound[0].is_none() {
                self.observe_shown();
            }
        }
    }

    pub(crate) fn observe_swap(&mut self) {
        if self.observers.see_calls {
            self.add_step(Step::Swap);
            self.observe_shown();
        }
    }

    fn observe_shown(&mut self) {
        self.with_doctor(Doctor::shown);
        if !self.observers.in_display {
            self.end_frame();
        }
    }

    fn end_frame(&mut self) {
        self.with_doctor(Doctor::end_frame);
        if self.finish_recorded_frame() {
            (self.observers.frames, self.observers.calls) = (self.observers.frames + 1, 0);
        }
    }
}

#[doc(hidden)]
impl Gl {
    /// Comes before a display callback. The frame then lasts until `raw_end_display`, however often it swaps.
    pub fn raw_begin_display(&mut self) {
        self.machine.observers.in_display = true;
        self.machine.with_doctor(Doctor::begin_display);
    }

    pub fn raw_end_display(&mut self) {
        if self.machine.observers.see_calls {
            self.machine.end_frame();
        }
        self.machine.observers.in_display = false;
    }
}
