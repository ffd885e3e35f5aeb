//! Mistakes with the stacks: the wrong mode, matrices that pile up, and pushes without a pop.

use glam::{Mat4, Vec4};

use super::{CallSite, CheckContext};
use crate::{
    gl::{
        Machine,
        command::{Camera, Command},
    },
    types::*,
};

/// So many frames in a row make a trend.
const TREND: u32 = 3;
const LOAD_FIRST: &str = "Call glLoadIdentity first";

/// What has been done to one matrix since it was loaded.
#[derive(Clone, Copy, Default)]
struct MatrixHistory {
    /// The call that made it a projection, and whether anything has been drawn with that.
    projection: Option<CallSite>,
    is_used: bool,
    look_at: Option<CallSite>,
    /// The last translation or scaling, and how many frames have had one.
    moved: Option<CallSite>,
    frames_moved: u32,
}

#[derive(Default)]
struct Stack {
    top: MatrixHistory,
    /// With the push that saved each.
    saved: Vec<(MatrixHistory, CallSite)>,
    /// Its depth before this frame, and for how many frames that has grown.
    depth: Option<usize>,
    growth: u32,
    /// The translation, and in w the volume, of its top after the last frame.
    place: Vec4,
}

impl Stack {
    fn end_frame(&mut self, check: &mut CheckContext, depth: usize, remedy: &'static str) {
        let has_grown = self.depth.replace(depth).is_some_and(|before| depth > before);
        self.growth = if has_grown { self.growth + 1 } else { 0 };
        if let Some(&(_, push)) = self.saved.last()
            && self.growth >= if check.machine.observers.in_display { 1 } else { TREND - 1 }
        {
            let reason = "the frame ends with this push on the stack, which will overflow";
            check.report_at(push, Mistake::UnbalancedPush, reason, remedy);
        }
    }

    /// A turn that grows is left alone: that is how many a first program spins its teapot.
    fn check_drift(&mut self, check: &mut CheckContext, matrix: Mat4) {
        let place = matrix.w_axis.with_w(matrix.determinant());
        let has_moved = !std::mem::replace(&mut self.place, place).abs_diff_eq(place, 1e-3);
        if let Some(site) =
            self.top.moved.filter(|_| has_moved && self.growth == 0 && self.top.frames_moved >= TREND)
        {
            let reason =
                "this acts on the matrix that the last frame left, so it adds up from frame to frame";
            let remedy =
                "Start each frame with glLoadIdentity, or put it between glPushMatrix and glPopMatrix";
            check.report_at(site, Mistake::MatrixPilesUp, reason, remedy);
        }
    }
}

#[derive(Default)]
pub(crate) struct Matrices {
    /// The modelview, projection and texture matrices, and the attributes.
    stacks: [Stack; 4],
    /// The `glLoadIdentity` that wiped a projection before anything was drawn with it.
    wiped: Option<CallSite>,
    /// Whether the frame has been cleared. Before that, the calls may be those of a key that moves the scene.
    is_drawing: bool,
}

fn depths(machine: &Machine) -> [usize; 4] {
    let matrices = &machine.state.matrices;
    let textures = matrices.texture.iter().map(|stack| stack.depth()).sum();
    [matrices.modelview.depth(), matrices.projection.depth(), textures, machine.own.attrib_stack.depth()]
}

impl Matrices {
    fn current(&mut self, check: &CheckContext) -> (MatrixMode, &mut Stack) {
        let mode = check.machine.state.attributes.transform.matrix_mode;
        (mode, &mut self.stacks[(mode.raw() - MatrixMode::Modelview.raw()) as usize])
    }

    pub fn call(&mut self, check: &mut CheckContext, command: &Command) {
        use Command::*;
        let (site, is_drawing) = (check.site, self.is_drawing || check.machine.observers.in_display);
        let (mode, stack) = self.current(check);
        match command {
            PushMatrix {} if stack.saved.len() < limits::MATRIX_STACK_DEPTH => {
                stack.saved.push((stack.top, site))
            }
            PopMatrix {} => stack.top = stack.saved.pop().map_or(MatrixHistory::default(), |it| it.0),
            LoadIdentity {} => {
                let MatrixHistory { projection, is_used, .. } = std::mem::take(&mut stack.top);
                if mode == crate::MatrixMode::Projection
                    && projection.is_some()
                    && !is_used
                    && stack.saved.is_empty()
                {
                    self.wiped = Some(site);
                }
            }
            LoadMatrix { .. } => (stack.top, self.wiped) = (MatrixHistory::default(), None),
            MultMatrix { .. } => self.wiped = None,
            Translate { .. } | Scale { .. } if is_drawing => {
                let is_first = stack.top.moved.replace(site).is_none_or(|last| last.frame != site.frame);
                stack.top.frames_moved += u32::from(is_first);
            }
            Ortho { .. } => self.project(check, false),
            Frustum { .. } => self.project(check, true),
            PushAttrib { .. } if self.stacks[3].saved.len() < limits::ATTRIB_STACK_DEPTH => {
                self.stacks[3].saved.push((MatrixHistory::default(), site));
            }
            PopAttrib {} => _ = self.stacks[3].saved.pop(),
            Clear { .. } => self.is_drawing = true,
            _ => {}
        }
    }

    fn project(&mut self, check: &mut CheckContext, has_perspective: bool) {
        self.wiped = None;
        let (mode, stack) = self.current(check);
        let before = stack.top.projection.replace(check.site);
        stack.top.is_used = false;
        // Under a push, the stack may only serve to work out a matrix, as for a shadow map.
        let is_to_stay = stack.saved.is_empty();
        // Flat drawings come out the same whichever matrix holds their glOrtho.
        if mode == MatrixMode::Modelview && has_perspective && is_to_stay {
            let reason =
                "the projection goes into the modelview matrix, where it upsets lighting and is easily lost";
            let remedy =
                "Call glMatrixMode(GL_PROJECTION) before it, and glMatrixMode(GL_MODELVIEW) after it";
            check.report(Mistake::WrongMatrixMode, reason, remedy);
        } else if mode != MatrixMode::Texture && before.is_some_and(|before| before.name == check.site.name) {
            check.report(
                Mistake::MatrixPilesUp,
                "this multiplies a matrix that is a projection already",
                LOAD_FIRST,
            );
        }
    }

    pub fn camera(&mut self, check: &mut CheckContext, camera: Camera) {
        if matches!(camera, Camera::Perspective { .. }) {
            return self.project(check, true);
        }
        let before = self.current(check).1.top.look_at.replace(check.site);
        if before.is_some_and(|before| before.frame != check.site.frame) {
            check.report(
                Mistake::MatrixPilesUp,
                "this multiplies the view that an earlier frame has left",
                LOAD_FIRST,
            );
        }
    }

    pub fn draw(&mut self, check: &mut CheckContext) {
        self.stacks[1].top.is_used = true;
        let is_still_current = check.machine.state.attributes.transform.matrix_mode == MatrixMode::Projection;
        if let Some(site) = self.wiped.take().filter(|_| is_still_current) {
            let reason = "this wipes out the projection, because the matrix mode is still GL_PROJECTION";
            let remedy = "Call glMatrixMode(GL_MODELVIEW) after setting the projection";
            check.report_at(site, Mistake::WrongMatrixMode, reason, remedy);
        }
    }

    pub fn begin_display(&mut self, machine: &Machine) {
        self.stacks.iter_mut().zip(depths(machine)).for_each(|(stack, depth)| stack.depth = Some(depth));
    }

    pub fn end_frame(&mut self, check: &mut CheckContext) {
        // A flush halfway through a frame does not end it.
        if !std::mem::take(&mut self.is_drawing) && !check.machine.observers.in_display {
            return;
        }
        const POP_MATRIX: &str = "Match it with a glPopMatrix, in the same matrix mode";
        let remedies = [POP_MATRIX, POP_MATRIX, POP_MATRIX, "Match it with a glPopAttrib"];
        for ((stack, depth), remedy) in self.stacks.iter_mut().zip(depths(check.machine)).zip(remedies) {
            stack.end_frame(check, depth, remedy);
        }
        let matrices = &check.machine.state.matrices;
        for (stack, matrix) in self.stacks.iter_mut().zip([matrices.modelview.top, matrices.projection.top]) {
            stack.check_drift(check, matrix);
        }
    }
}
