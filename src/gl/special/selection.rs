//! Selection and feedback, where primitives become numbers instead of pixels.

use glam::Vec4;

use crate::{
    gl::{Gl, Machine},
    render::{
        batch::{ClippedPrimitive, ViewVolume},
        shader::Varyings,
    },
    state::RasterPosition,
    types::{limits::NAME_STACK_DEPTH, *},
};

/// What selection reports when something was drawn under the names on the stack.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The name stack, from the bottom.
    pub names: Vec<u32>,
    /// The least and the greatest window depth of what was drawn.
    pub depths: [f32; 2],
}

/// The program's buffer. What does not fit is lost.
#[derive(Default)]
pub(crate) struct Report<T> {
    pub numbers: Vec<T>,
    pub size: Option<usize>,
    /// Where a C program wants the numbers.
    pub address: usize,
    overflowed: bool,
}

impl<T: Copy> Report<T> {
    fn extend(&mut self, numbers: &[T]) {
        let room = self.size.unwrap_or(0) - self.numbers.len();
        self.overflowed |= numbers.len() > room;
        self.numbers.extend_from_slice(&numbers[..numbers.len().min(room)]);
    }

    fn resize(&mut self, size: i32, in_use: bool) -> Outcome {
        ensure!(size >= 0, InvalidValue, "a buffer cannot hold {size} numbers", "Pass 0 or more");
        ensure!(
            !in_use,
            InvalidOperation,
            "the buffer is being filled",
            "Call glRenderMode(GL_RENDER) first"
        );
        (self.size, self.address) = (Some(size as usize), 0);
        self.restart();
        Ok(())
    }

    fn restart(&mut self) {
        self.numbers.clear();
        self.overflowed = false;
    }
}

pub(crate) struct Selection {
    pub mode: RenderMode,
    pub names: Vec<u32>,
    pub records: Report<u32>,
    pub feedback: Report<f32>,
    pub feedback_type: FeedbackType,
    /// The range of depths drawn since the names last changed.
    pending: Option<[f32; 2]>,
    hits: i32,
    /// What `glRenderMode` last returned.
    result: i32,
    /// The hit records and the feedback of the mode that it ended.
    finished: (Vec<u32>, Vec<f32>),
}

impl Default for Selection {
    fn default() -> Self {
        Self {
            mode: RenderMode::Render,
            names: Vec::new(),
            records: Report::default(),
            feedback: Report::default(),
            feedback_type: FeedbackType::Xy,
            pending: None,
            hits: 0,
            result: 0,
            finished: Default::default(),
        }
    }
}

impl Selection {
    pub fn hit(&mut self, depth: f32) {
        if self.mode == RenderMode::Select {
            let [least, most] = self.pending.unwrap_or([depth; 2]);
            self.pending = Some([least.min(depth), most.max(depth)]);
        }
    }

    fn write_hit(&mut self) {
        if let Some(depths) = self.pending.take() {
            let [least, most] = depths.map(|depth| (f64::from(depth) * f64::from(u32::MAX)).round() as u32);
            self.records.extend(&[self.names.len() as u32, least, most]);
            self.records.extend(&self.names);
            self.hits += 1;
        }
    }

    #[inline]
    pub fn add<const N: usize>(
        &mut self,
        piece: ClippedPrimitive<N>,
        varyings: &Varyings,
        volume: ViewVolume,
    ) {
        let (token, corners, last) = match piece {
            ClippedPrimitive::Point(corner) => (consts::POINT_TOKEN, &[][..], corner),
            ClippedPrimitive::Line { ends: [from, to], restarts_stipple } => {
                let token = if restarts_stipple { consts::LINE_RESET_TOKEN } else { consts::LINE_TOKEN };
                (token, std::slice::from_ref(from), to)
            }
            ClippedPrimitive::Polygon([corners @ .., last]) => (consts::POLYGON_TOKEN, corners, last),
            ClippedPrimitive::Polygon([]) => return,
        };
        let (count, corners) = (corners.len() + 1, corners.iter().chain([last]));
        if self.mode == RenderMode::Select {
            return corners.for_each(|corner| self.hit(volume.to_window(corner.clip()).z));
        }
        self.feedback
            .extend(&[token as f32, count as f32][..1 + usize::from(token == consts::POLYGON_TOKEN)]);
        for corner in corners {
            let value = |place: Option<usize>| corner.values[place.expect("feedback's key asks for it")];
            let window = volume.to_window(corner.clip()).extend(corner.clip().w);
            self.add_vertex([window, value(varyings.color[0]), value(varyings.tex_coords[0])]);
        }
    }

    pub fn add_raster_token(&mut self, token: u32, raster: &RasterPosition) {
        self.feedback.extend(&[token as f32]);
        self.add_vertex([raster.window, raster.color.0, raster.tex_coords[0]]);
    }

    /// Takes the position, the colour and the texture coordinate.
    fn add_vertex(&mut self, values: [Vec4; 3]) {
        let counts = match self.feedback_type {
            FeedbackType::Xy => [2, 0, 0],
            FeedbackType::Xyz => [3, 0, 0],
            FeedbackType::XyzColor => [3, 4, 0],
            FeedbackType::XyzColorTexture => [3, 4, 4],
            FeedbackType::XyzwColorTexture => [4, 4, 4],
        };
        values.iter().zip(counts).for_each(|(value, count)| self.feedback.extend(&value.as_ref()[..count]));
    }
}

impl Machine {
    pub(crate) fn select_buffer(&mut self, size: i32) -> Outcome {
        let selection = &mut self.own.selection;
        selection.records.resize(size, selection.mode == RenderMode::Select)
    }

    pub(crate) fn feedback_buffer(&mut self, size: i32, kind: FeedbackType) -> Outcome {
        let selection = &mut self.own.selection;
        selection.feedback.resize(size, selection.mode == RenderMode::Feedback)?;
        selection.feedback_type = kind;
        Ok(())
    }

    pub(crate) fn set_render_mode(&mut self, mode: RenderMode) -> Outcome {
        let selection = &self.own.selection;
        ensure!(
            mode != RenderMode::Select || selection.records.size.is_some(),
            InvalidOperation,
            "hits have nowhere to go",
            "Call glSelectBuffer first"
        );
        ensure!(
            mode != RenderMode::Feedback || selection.feedback.size.is_some(),
            InvalidOperation,
            "feedback has nowhere to go",
            "Call glFeedbackBuffer first"
        );
        self.draw_batch();
        self.invalidate();
        let selection = &mut self.own.selection;
        selection.write_hit();
        selection.result = match std::mem::replace(&mut selection.mode, mode) {
            RenderMode::Render => 0,
            RenderMode::Select if !selection.records.overflowed => selection.hits,
            RenderMode::Feedback if !selection.feedback.overflowed => selection.feedback.numbers.len() as i32,
            _ => -1,
        };
        selection.finished =
            (std::mem::take(&mut selection.records.numbers), std::mem::take(&mut selection.feedback.numbers));
        selection.records.restart();
        selection.feedback.restart();
        selection.names.clear();
        selection.hits = 0;
        Ok(())
    }

    /// Outside selection, the name stack ignores every call. `change` has been found to be allowed.
    fn change_names(&mut self, change: impl FnOnce(&mut Vec<u32>)) -> Outcome {
        if self.own.selection.mode == RenderMode::Select {
            self.end_batch();
            self.own.selection.write_hit();
            change(&mut self.own.selection.names);
        }
        Ok(())
    }

    /// How many names there are, while they count.
    fn name_depth(&self) -> Option<usize> {
        (self.own.selection.mode == RenderMode::Select).then_some(self.own.selection.names.len())
    }

    pub(crate) fn init_names(&mut self) -> Outcome {
        self.change_names(Vec::clear)
    }

    pub(crate) fn push_name(&mut self, name: u32) -> Outcome {
        ensure!(
            self.name_depth() != Some(NAME_STACK_DEPTH),
            StackOverflow,
            "the name stack already holds its {NAME_STACK_DEPTH} names",
            "Match each glPushName with a glPopName"
        );
        self.change_names(|names| names.push(name))
    }

    pub(crate) fn pop_name(&mut self) -> Outcome {
        ensure!(
            self.name_depth() != Some(0),
            StackUnderflow,
            "the name stack is empty",
            "Match each glPopName with a glPushName"
        );
        self.change_names(|names| _ = names.pop())
    }

    pub(crate) fn load_name(&mut self, name: u32) -> Outcome {
        ensure!(
            self.name_depth() != Some(0),
            InvalidOperation,
            "the name stack has no name to replace",
            "Call glPushName(0) after glInitNames"
        );
        self.change_names(|names| *names.last_mut().expect("there is one") = name)
    }

    pub(crate) fn pass_through(&mut self, token: f32) -> Outcome {
        if self.own.selection.mode == RenderMode::Feedback {
            self.draw_batch();
            self.own.selection.feedback.extend(&[consts::PASS_THROUGH_TOKEN as f32, token]);
        }
        Ok(())
    }
}

impl Gl {
    /// Switches between drawing, selection and feedback. Gives the number of hits or of feedback values
    /// of the mode that ends, or -1 if they did not all fit.
    #[doc(alias = "glRenderMode")]
    #[track_caller]
    pub fn render_mode(&mut self, mode: RenderMode) -> i32 {
        self.set_render_mode(mode);
        std::mem::take(&mut self.machine.own.selection.result)
    }

    /// The numbers of the selection that `render_mode` last ended, as C finds them in its buffer.
    pub fn selection(&self) -> &[u32] {
        &self.machine.own.selection.finished.0
    }

    /// The whole records among those numbers.
    pub fn hits(&self) -> Vec<Hit> {
        let mut rest = self.selection();
        let next = || {
            let (&[count, least, most], after) = rest.split_first_chunk()?;
            let (names, after) = after.split_at_checked(count as usize)?;
            rest = after;
            Some(Hit {
                names: names.to_vec(),
                depths: [least, most].map(|depth| depth as f32 / u32::MAX as f32),
            })
        };
        std::iter::from_fn(next).collect()
    }

    /// The numbers of the feedback that `render_mode` last ended.
    pub fn feedback(&self) -> &[f32] {
        &self.machine.own.selection.finished.1
    }
}
