//! Records what leads to the window's picture, in the frames that `glclassic run` counts. Those need not end where a
//! display callback does.

use super::{Recorder, Recording};
use crate::{
    gl::{
        Gl, Machine,
        context::observers::{Event, Interest, Observer},
    },
    state::StateKey,
    types::{Variable, consts::*},
};

struct Shown {
    /// Gives the number of the program's frame.
    frame: fn() -> u32,
    started_in: u32,
    /// Whether what has been painted went into other buffers than the window has now.
    has_new_window: bool,
    /// It is absent only while it is being replaced.
    recorder: Option<Recorder>,
}

impl Observer for Shown {
    fn interest(&self) -> Interest {
        Interest::CALLS | Interest::DRAWS
    }

    fn notify(&mut self, machine: &mut Machine, event: Event) {
        // The context need not be current when a frame ends, so the next recording starts with the next call.
        if matches!(event, Event::Call(_) | Event::Camera(_) | Event::Outer(_) | Event::Swap)
            && machine.open.is_none()
        {
            let is_later = std::mem::replace(&mut self.started_in, (self.frame)()) != self.started_in;
            if (std::mem::take(&mut self.has_new_window) || is_later)
                && self.recorder.as_ref().is_some_and(Recorder::has_painted)
            {
                self.recorder = Some(Recorder::following(self.recorder.take(), machine));
            }
        }
        self.has_new_window |= matches!(event, Event::NewWindow);
        self.recorder.iter_mut().for_each(|recorder| recorder.notify(machine, event));
    }
}

impl Gl {
    pub(crate) fn record_shown(&mut self, frame: fn() -> u32) {
        let recorder = Some(Recorder::following(None, &mut self.machine));
        self.machine.set_observer(Some(Shown {
            frame,
            started_in: frame(),
            has_new_window: false,
            recorder,
        }));
    }

    pub(crate) fn stop_recording_shown(&mut self) {
        self.machine.set_observer::<Shown>(None);
    }

    /// Lets nothing reach the buffers, unless an observer may look at them. Returns whether that is so now.
    pub(crate) fn skip_pixels(&mut self, is_wanted: bool) -> bool {
        let machine = &mut self.machine;
        let skips = is_wanted && !machine.observers.see_calls;
        if skips == machine.inspection.overrides.is_empty() {
            machine.draw_batch();
            machine.inspection.overrides.clear();
            for (name, value) in
                [(SCISSOR_TEST, true.get()), (SCISSOR_BOX, [0; 4].get())].into_iter().filter(|_| skips)
            {
                machine.inspection.overrides.set(StateKey::Variable(name), value);
            }
            machine.invalidate();
        }
        skips
    }

    /// The recording that ends with the picture which the window has now.
    pub(crate) fn shown_so_far(&mut self) -> Option<Recording> {
        let machine = &mut self.machine;
        let mut shown = machine.observers.replace::<Shown>(None)?;
        let recording = shown.recorder.as_mut().map(|recorder| recorder.so_far(machine));
        let number = (shown.frame)().into();
        machine.observers.replace(Some(shown));
        recording.map(|it| Recording { number, ..it })
    }
}
