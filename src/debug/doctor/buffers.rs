//! Mistakes with the window's buffers: never shown, never cleared, or not there.

use super::{CallSite, CheckContext};
use crate::{gl::command::Command, types::*};

/// Without a display callback, so many frames that were cleared away unseen show that the swap is missing.
const UNSHOWN_FRAMES: usize = 3;

#[derive(Default)]
pub(crate) struct Buffers {
    /// The last draw into the window, unless it has been shown or read since.
    unshown: Option<CallSite>,
    wiped_unshown: usize,
    has_shown: bool,
    cleared_color: bool,
    /// Whether the depth buffer holds depths from before this frame, or none at all, and whether from this one.
    old_depths: bool,
    new_depths: bool,
    /// A clear of depths that `glDepthMask` has stopped.
    masked_clear: Option<CallSite>,
    pub has_unrequested_depth: bool,
}

impl Buffers {
    pub fn new(from_start: bool) -> Self {
        Self { old_depths: from_start, has_shown: !from_start, ..Self::default() }
    }

    pub fn call(&mut self, check: &mut CheckContext, command: &Command) {
        match *command {
            Command::Clear { mask } if check.paints_window() => self.clear(check, mask),
            Command::Bitmap { .. } | Command::DrawPixels { .. } => self.painted(check),
            _ => {}
        }
    }

    fn clear(&mut self, check: &mut CheckContext, mask: ClearMask) {
        if mask.contains(ClearMask::DEPTH) && check.machine.state.attributes.depth.write {
            (self.old_depths, self.new_depths, self.masked_clear) = (false, false, None);
        } else if mask.contains(ClearMask::DEPTH) {
            self.masked_clear = Some(check.site);
        }
        if mask.contains(ClearMask::COLOR) && check.clears_whole_window() {
            self.cleared_color = true;
            self.wiped_unshown += usize::from(self.unshown.is_some());
            if self.wiped_unshown >= UNSHOWN_FRAMES && !self.has_shown && !check.machine.observers.in_display
            {
                self.report_unshown(check);
            }
        }
    }

    pub fn painted(&mut self, check: &mut CheckContext) {
        if check.paints_window() {
            self.unshown = Some(check.site);
        }
    }

    pub fn draw(&mut self, check: &mut CheckContext) {
        self.painted(check);
        let attributes = &check.machine.state.attributes;
        let (depth, has_usual_range) =
            (attributes.depth, attributes.viewport.depth_range.map(|it| it.0) == [0.0, 1.0]);
        if !check.paints_window() || !depth.enabled || depth.func == CompareFunc::Always {
            return;
        }
        const ASK: &str = "Ask for one, by adding GLUT_DEPTH to glutInitDisplayMode";
        if !check.machine.drawables[0].shape().1.depth {
            return check.report(
                Mistake::NoDepthBuffer,
                "GL_DEPTH_TEST does nothing, for the window has no depth buffer",
                ASK,
            );
        } else if self.has_unrequested_depth {
            let reason = "GL_DEPTH_TEST is on, but the window did not ask for a depth buffer, and some drivers give none";
            check.report(Mistake::NoDepthBuffer, reason, ASK);
        }
        // Some games spare the clear by turning the range and the test round in every other frame.
        let wants_clear = has_usual_range && matches!(depth.func, CompareFunc::Less | CompareFunc::LessEqual);
        if self.old_depths && self.cleared_color && wants_clear {
            match self.masked_clear {
                Some(site) => check.report_at(
                    site,
                    Mistake::DepthNotCleared,
                    "the depth buffer is not cleared, because writing to it is off",
                    "Call glDepthMask(GL_TRUE) before glClear",
                ),
                None => check.report(
                    Mistake::DepthNotCleared,
                    "depths are tested against what the depth buffer held before this frame",
                    "Call glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT) in each frame",
                ),
            }
        }
        self.new_depths |= depth.write;
    }

    pub fn shown(&mut self) {
        (self.unshown, self.has_shown) = (None, true);
    }

    fn report_unshown(&self, check: &mut CheckContext) {
        let Some(site) = self.unshown else { return };
        if check.machine.drawables[0].shape().1.double_buffered {
            let reason = "this is drawn in the back buffer, which is never shown; glFlush does not show it";
            check.report_at(site, Mistake::NoSwap, reason, "End each frame with glutSwapBuffers");
        } else {
            let reason = "this may never reach the screen, for the frame is not flushed";
            check.report_at(site, Mistake::NoFlush, reason, "End each frame with glFlush");
        }
    }

    pub fn end_frame(&mut self, check: &mut CheckContext) {
        // A program may draw the start of its next frame after the swap.
        if !self.has_shown {
            self.report_unshown(check);
        }
        self.old_depths |= std::mem::take(&mut self.new_depths);
        self.cleared_color = false;
    }
}
