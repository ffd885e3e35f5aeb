//! Lets this project's tests compare the inspector's replay of a frame with the frame itself.

use image::RgbaImage;

use super::{Offscreen, offscreen::to_image};
use crate::{Gl, debug::replay::EditedFrame};

#[doc(hidden)]
impl Offscreen {
    /// The picture that a replay of the last frame of `frames` ends with.
    pub fn replay_of(&mut self, frames: impl FnOnce(&mut Gl)) -> RgbaImage {
        let last = self.record_latest();
        frames(self);
        let edited =
            EditedFrame::new(last.take().expect("a frame has ended").into(), self.overrides().clone());
        let picture = self.with_replayer(|replayer| {
            replayer.run(&edited, edited.len());
            replayer.colors().expect("the window has colours")
        });
        self.stop_recording();
        to_image(self.size(), picture.pixels)
    }
}
