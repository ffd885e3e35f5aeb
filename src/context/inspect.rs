//! What the state panel needs of a context: overrides, and the state at one draw of a frame.

use glam::Mat4;

use super::Gl;
use crate::{
    state::{Attributes, Overrides, State, StateKey},
    types::{GlEnum, MatrixMode, Value},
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
    attributes: Attributes,
    stacks: [Vec<Mat4>; 3],
}

impl Snapshot {
    pub fn get(&self, key: StateKey) -> Value {
        key.read(&self.attributes).expect("the key names a variable")
    }

    /// From the bottom to the current matrix.
    pub fn stack(&self, mode: MatrixMode) -> &[Mat4] {
        &self.stacks[(mode.raw() - MatrixMode::Modelview.raw()) as usize]
    }
}

#[derive(Default)]
pub(super) struct Inspection {
    overrides: Overrides,
    /// Set while labels are drawn, which are neither overridden nor watched.
    suspended: bool,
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
            _ => self.snapshot.as_ref().is_none_or(|kept| vertices > kept.vertices),
        };
        if wanted {
            let mut attributes = state.attributes;
            attributes.track_color();
            let stacks = std::array::from_fn(|index| {
                let stack = state.matrices.stack(MatrixMode::ALL[index], attributes.texturing.active.index());
                [&stack.saved[..], &[stack.top]].concat()
            });
            self.snapshot =
                Some(Box::new(Snapshot { draw: self.draws, draws: 0, vertices, attributes, stacks }));
        }
        self.draws += 1;
    }
}

impl Gl {
    pub(crate) fn overrides(&self) -> &Overrides {
        &self.machine.inspection.overrides
    }

    pub(crate) fn overrides_mut(&mut self) -> &mut Overrides {
        self.machine.pipeline_stale = true;
        &mut self.machine.inspection.overrides
    }

    /// Runs `draw` out of the state panel's reach: for text and other things that are not the scene.
    pub fn without_overrides(&mut self, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.machine.inspection.suspended, true);
        self.machine.pipeline_stale = true;
        draw(self);
        self.machine.inspection.suspended = before;
        self.machine.pipeline_stale = true;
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
