//! Records frames, so that another context can draw them again, call by call.
//!
//! A [`Recording`] is plain data, and needs nothing of the context that made it: it has a copy of the state, the
//! objects and the buffers at its start. It holds what was *run*. So a display list's calls follow the call of the
//! list, and a draw from arrays is followed by a copy of its vertices.

mod checkpoint;

use std::{
    collections::BTreeMap,
    fmt,
    ops::ControlFlow,
    panic::Location,
    sync::Arc,
    time::{Duration, Instant},
};

pub(crate) use checkpoint::{Checkpoint, SavedImages, SavedTexture};
use glam::Vec4;

use crate::{
    backend::Visual,
    gl::{
        Gl, Machine,
        command::{Camera, Class, Command},
    },
    render::{batch::Mesh, shader::ShadowMaps},
    state::{Attribute, only},
    types::*,
};

/// The calls of a frame that are kept.
pub(crate) const MOST_CALLS: usize = 2_000_000;

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Call(Command<'static>),
    /// A call that went into a display list, and was not run.
    Compiled(Command<'static>),
    Camera(Camera),
    /// Vertices of a list or of arrays, and the attributes that are current after them.
    Mesh {
        mesh: Arc<Mesh>,
        leaves: Vec<(Attribute, Vec4)>,
    },
    /// The start or the end of text and marks, which are not the scene.
    Labels(bool),
    /// The start or the end of a pass that is lit with shadow maps.
    Shadows(Option<Arc<ShadowMaps>>),
    Swap,
}

impl Step {
    /// Whether it can change pixels.
    pub fn paints(&self) -> bool {
        use Command::*;
        self.draws_image()
            || matches!(self, Self::Mesh { .. })
            || matches!(self, Self::Call(End {} | Rect { .. } | EvalMesh1 { .. } | EvalMesh2 { .. }))
    }

    /// Whether it can do so without primitives.
    pub fn draws_image(&self) -> bool {
        use Command::*;
        let Self::Call(command) = self else { return false };
        matches!(
            command,
            Clear { .. } | Bitmap { .. } | DrawPixels { .. } | CopyPixels { .. } | BlitFramebuffer { .. }
        ) || matches!(command, Accum { op: AccumOp::Return, .. })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Call(command) | Self::Compiled(command) => write!(f, "{command};"),
            Self::Camera(camera) => write!(f, "{camera};"),
            Self::Mesh { mesh, .. } => match &mesh.runs[..] {
                [run] => write!(f, "/* {} vertices of {} */", run.count, run.mode),
                runs => write!(f, "/* {} vertices in {} begin/end pairs */", mesh.len(), runs.len()),
            },
            Self::Labels(true) => f.write_str("/* text and marks */"),
            Self::Labels(false) => f.write_str("/* end of text and marks */"),
            Self::Shadows(Some(_)) => f.write_str("/* lit with shadow maps */"),
            Self::Shadows(None) => f.write_str("/* end of shadow maps */"),
            Self::Swap => f.write_str("glutSwapBuffers();"),
        }
    }
}

pub(crate) struct Call {
    pub step: Step,
    /// The line that made it, if that is Rust.
    pub location: Option<&'static Location<'static>>,
    /// How many lists and array draws it lies within.
    pub depth: u8,
}

pub(crate) struct Recording {
    /// From 1.
    pub number: u64,
    pub size: [u32; 2],
    pub visual: Visual,
    pub calls: Vec<Call>,
    /// How many calls came after [`MOST_CALLS`].
    pub dropped: usize,
    /// Why calls were refused, by their numbers.
    pub errors: BTreeMap<usize, String>,
    /// All that the doctor has said so far.
    pub findings: Vec<Diagnostic>,
    /// From the first call that could change pixels to the end, recording included.
    pub time: Duration,
    pub(crate) start: Checkpoint,
}

/// Takes a finished frame. It answers whether it wants more.
pub(crate) type Sink = Box<dyn FnMut(Recording) -> ControlFlow<()>>;

pub(crate) struct Recorder {
    sink: Sink,
    start: Checkpoint,
    calls: Vec<Call>,
    errors: BTreeMap<usize, String>,
    painting_since: Option<Instant>,
}

impl Recorder {
    /// Comes when the window's buffers are made anew, or are those of another window.
    pub fn forget_window(&mut self) {
        self.start.window = None;
    }

    /// Comes when the window gets another visual. A frame is replayed with the visual that it ends with.
    pub fn start_with_buffer(&mut self, buffer: ColorBuffer) {
        let attributes = &mut self.start.state.attributes;
        (attributes.color.draw_buffers, attributes.pixel_mode.read_buffer) = (only(buffer), buffer);
    }

    pub fn blame_last_call(&mut self, fault: &Fault) {
        /// A mistake in a loop need not be kept a million times.
        const MOST_ERRORS: usize = 1000;
        let (error, reason, remedy) = &*fault.0;
        if self.errors.len() < MOST_ERRORS && (1..MOST_CALLS).contains(&self.calls.len()) {
            self.errors.insert(self.calls.len() - 1, format!("{error}: {reason}. {remedy}."));
        }
    }
}

impl Machine {
    /// Counts a call, and keeps it if there is a recorder.
    pub(crate) fn count_step(&mut self, step: Option<Step>) {
        self.observers.calls += 1;
        let depth = (self.own.lists.depth + usize::from(self.observers.in_element)) as u8;
        if let (Some(recorder), Some(step)) = (&mut self.observers.recorder, step) {
            if recorder.painting_since.is_none() && step.paints() {
                recorder.painting_since = Some(Instant::now());
                if let Some(source) = &self.observers.source_of_overrides {
                    self.inspection.overrides = source();
                    self.stale = crate::gl::draw::prepare::Stale::All;
                    self.own.attrib_stack.unsettle();
                }
            }
            if recorder.calls.len() < MOST_CALLS {
                let location = self.diagnostics.shows_caller.then_some(self.diagnostics.caller);
                recorder.calls.push(Call { step, location, depth });
            }
        }
    }

    pub(crate) fn add_step(&mut self, step: Step) {
        self.count_step(Some(step));
    }

    pub(crate) fn record_call(&mut self, command: &Command) {
        if self.observers.recorder.as_ref().is_none_or(|recorder| recorder.calls.len() >= MOST_CALLS) {
            return self.count_step(None);
        }
        let mut kept = command.keep(Some(self.state.client.unpack));
        if let Some(image) = kept.image_mut()
            && let Ok(whole) = self.fetched(image.clone())
        {
            *image = whole;
        }
        self.add_step(Step::Call(kept));
        if let Some(mesh) = self.drawn_mesh(command) {
            self.observers.in_element = true;
            self.add_step(Step::Mesh { mesh: mesh.into(), leaves: Vec::new() });
            self.observers.in_element = false;
        }
    }

    /// What a good draw from arrays draws.
    fn drawn_mesh(&mut self, command: &Command) -> Option<Mesh> {
        if !matches!(command, Command::DrawArrays { .. } | Command::DrawElements { .. }) {
            return None;
        }
        self.admit(Class::State).ok()?;
        let has_shader = self
            .shared
            .lock()
            .shading
            .running(self.own.program)
            .is_some_and(|it| it.program.linked.vertex.is_some());
        self.mesh_of_arrays(command, !has_shader).ok()?
    }

    fn start_recorder(&mut self, sink: Sink) {
        let start = self.checkpoint();
        let recorder =
            Recorder { sink, start, calls: Vec::new(), errors: BTreeMap::new(), painting_since: None };
        self.observers.recorder = Some(Box::new(recorder));
    }

    pub(crate) fn restart_recorder(&mut self) {
        if let Some(recorder) = self.observers.recorder.take() {
            self.start_recorder(recorder.sink);
        }
    }

    /// Says whether the frame is over. One that has painted nothing goes on, unless a display callback has ended.
    pub(crate) fn finish_recorded_frame(&mut self) -> bool {
        let in_display = self.observers.in_display;
        let recorder = self.observers.recorder.take_if(|it| it.painting_since.is_some() || in_display);
        let Some(recorder) = recorder else { return self.observers.recorder.is_none() };
        let Recorder { mut sink, start, calls, errors, painting_since } = *recorder;
        self.draw_batch();
        self.device.finish();
        let (rect, visual) = self.drawables[0].shape();
        let recording = Recording {
            number: self.observers.frames + 1,
            size: rect.size.map(|side| side as u32),
            visual,
            dropped: self.observers.calls - calls.len(),
            calls,
            errors,
            findings: self.diagnostics.told.clone().unwrap_or_default(),
            time: painting_since.map_or(Duration::ZERO, |since| since.elapsed()),
            start,
        };
        match sink(recording) {
            ControlFlow::Continue(()) => self.start_recorder(sink),
            ControlFlow::Break(()) => {
                self.observers.source_of_overrides = None;
                self.inspection.overrides.clear();
                self.update_observers();
            }
        }
        true
    }
}

impl Gl {
    /// Has `source` asked for the overrides when each recorded frame starts to paint.
    #[cfg(target_os = "linux")]
    pub(crate) fn take_overrides_from(&mut self, source: impl Fn() -> crate::state::Overrides + 'static) {
        self.machine.observers.source_of_overrides = Some(Box::new(source));
    }

    /// Hands each frame from now on to `sink`, or stops doing so.
    pub(crate) fn record_frames(&mut self, sink: Option<Sink>) {
        let machine = &mut self.machine;
        (machine.observers.recorder, machine.observers.calls) = (None, 0);
        match sink {
            Some(sink) => machine.start_recorder(sink),
            None => self.free_replayer(),
        }
        self.machine.update_observers();
    }
}
