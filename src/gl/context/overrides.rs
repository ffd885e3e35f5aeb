//! What the state panel needs of a context: overrides, and the state at one draw of a frame.

use crate::{
    gl::{Gl, Machine, context::observers::Event},
    state::{Attributes, Matrices, Overrides, State},
};

/// Which draw of a frame to keep the state of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Watch {
    #[default]
    Off,
    /// The one with the most vertices.
    Largest,
    /// The one with this number, from 0, or else the last.
    Draw(usize),
}

/// The program's own state at one draw.
#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    /// The draw's number, and how many the frame had.
    pub draw: usize,
    pub draws: usize,
    vertices: usize,
    pub attributes: Attributes,
    pub matrices: Matrices,
}

#[derive(Default)]
pub(crate) struct Inspection {
    pub overrides: Overrides,
    /// Set while labels are drawn, which are neither overridden nor watched.
    pub suspended: bool,
    /// Set for a comparison with a legacy driver, which has neither lighting per pixel nor our shadows.
    pub lights_only_vertices: bool,
    watch: Watch,
    draws: usize,
    snapshot: Option<Box<Snapshot>>,
}

impl Inspection {
    /// The state to draw with, if that is not the program's own.
    #[inline]
    pub fn overridden(&self, attributes: &Attributes) -> Option<Box<Attributes>> {
        (!self.overrides.is_empty() && !self.suspended).then(|| self.overrides.apply(attributes))
    }

    /// The same for `glClear`, which takes only the values to clear to from the overrides.
    pub fn overridden_clear_values(&self, attributes: &Attributes) -> Option<Box<Attributes>> {
        let (all, mut own) = (self.overridden(attributes)?, Box::new(*attributes));
        (own.color.clear, own.depth.clear) = (all.color.clear, all.depth.clear);
        own.stencil.common.clear = all.stencil.common.clear;
        Some(own)
    }

    #[inline]
    pub fn count_draw(&mut self, state: &State, vertices: usize) {
        if self.watch != Watch::Off && !self.suspended {
            self.consider(state, vertices);
        }
    }

    #[cold]
    fn consider(&mut self, state: &State, vertices: usize) {
        let wanted = match self.watch {
            Watch::Draw(number) => self.draws <= number,
            _ => self.snapshot.as_ref().is_none_or(|best| vertices > best.vertices),
        };
        if wanted {
            let mut attributes = state.attributes;
            attributes.track_color();
            let matrices = state.matrices.clone();
            self.snapshot =
                Some(Box::new(Snapshot { draw: self.draws, draws: 0, vertices, attributes, matrices }));
        }
        self.draws += 1;
    }
}

impl Machine {
    pub(crate) fn set_labelling(&mut self, on: bool) {
        self.invalidate();
        if std::mem::replace(&mut self.inspection.suspended, on) != on {
            self.notify(Event::Labels(on));
        }
    }
}

impl Gl {
    pub(crate) fn overrides(&self) -> &Overrides {
        &self.machine.inspection.overrides
    }

    pub(crate) fn overrides_mut(&mut self) -> &mut Overrides {
        self.machine.invalidate();
        &mut self.machine.inspection.overrides
    }

    pub(crate) fn set_lights_only_vertices(&mut self) {
        self.machine.invalidate();
        self.machine.inspection.lights_only_vertices = true;
    }

    /// Runs `draw` out of the reach of the state panel and the doctor: for text and other things that are not the scene.
    pub fn unobserved<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.machine.inspection.suspended;
        self.machine.set_labelling(true);
        let result = draw(self);
        self.machine.set_labelling(before);
        result
    }

    /// Starts a frame.
    pub(crate) fn watch(&mut self, watch: Watch) {
        let inspection = &mut self.machine.inspection;
        (inspection.watch, inspection.draws, inspection.snapshot) = (watch, 0, None);
    }

    /// Ends the frame. It has no snapshot if it drew nothing.
    pub(crate) fn take_snapshot(&mut self) -> Option<Snapshot> {
        let inspection = &mut self.machine.inspection;
        inspection.watch = Watch::Off;
        inspection.snapshot.take().map(|snapshot| Snapshot { draws: inspection.draws, ..*snapshot })
    }
}
