//! Lets this project's tests compare the inspector's replay of a frame with the frame itself.

use std::{cell::Cell, ops::ControlFlow, rc::Rc};

use image::RgbaImage;

use super::{Offscreen, offscreen::to_image};
use crate::{Gl, debug::replay::EditedFrame};

#[doc(hidden)]
impl Offscreen {
    /// The picture that a replay of the last frame of `frames` ends with.
    pub fn replay_of(&mut self, frames: impl FnOnce(&mut Gl)) -> RgbaImage {
        let last = Rc::new(Cell::new(None));
        let slot = last.clone();
        self.record_frames(Some(Box::new(move |frame| {
            slot.set(Some(frame));
            ControlFlow::Continue(())
        })));
        frames(self);
        let script =
            EditedFrame::new(last.take().expect("a frame has ended").into(), self.overrides().clone());
        let picture = self.with_replayer(|replayer| {
            replayer.run(&script, script.len());
            replayer.colors().expect("the window has colours")
        });
        self.record_frames(None);
        to_image(self.size(), picture.pixels)
    }
}
