//! Records frames, so that another context can draw them again, call by call.
//!
//! A [`Recording`] is plain data, and needs nothing of the context that made it: it has a copy of the state, the
//! objects and the buffers at its start. It holds what was *run*. So a display list's calls follow the call of the
//! list, and a draw from arrays is followed by a copy of its vertices.

mod checkpoint;

use std::{
    cell::Cell,
    collections::BTreeMap,
    fmt,
    ops::ControlFlow,
    panic::Location,
    rc::Rc,
    sync::Arc,
    time::{Duration, Instant},
};

pub(crate) use checkpoint::{Checkpoint, SavedTexture};
use glam::Vec4;

use crate::{
    backend::Visual,
    gl::{
        Gl, Machine,
        command::{Camera, Class, Command},
        context::observers::{Event, Interest, Observer},
    },
    render::{batch::Mesh, shader::ShadowMaps},
    state::{Attribute, Overrides, only},
    types::*,
};

/// The most calls that are recorded of one frame.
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
        current_after: Vec<(Attribute, Vec4)>,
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

/// Gives the overrides for a frame that is starting to paint.
type OverrideSource = Box<dyn Fn() -> Overrides>;

pub(crate) struct Recorder {
    sink: Sink,
    overrides: Option<OverrideSource>,
    frame: Frame,
}

/// The frame that is being recorded.
struct Frame {
    start: Checkpoint,
    calls: Vec<Call>,
    errors: BTreeMap<usize, String>,
    painting_since: Option<Instant>,
}

impl Frame {
    fn new(machine: &mut Machine) -> Self {
        Self { start: machine.checkpoint(), calls: Vec::new(), errors: BTreeMap::new(), painting_since: None }
    }
}

impl Recorder {
    fn add(&mut self, machine: &mut Machine, step: Step, nested: bool) {
        if self.frame.painting_since.is_none() && step.paints() {
            self.frame.painting_since = Some(Instant::now());
            if let Some(source) = &self.overrides {
                machine.inspection.overrides = source();
                machine.invalidate();
            }
        }
        if self.frame.calls.len() < MOST_CALLS {
            let location = machine.diagnostics.shows_caller.then(|| machine.diagnostics.program_line());
            let depth = (machine.own.lists.depth + usize::from(nested || machine.observers.in_element)) as u8;
            self.frame.calls.push(Call { step, location, depth });
        }
    }

    fn add_call(&mut self, machine: &mut Machine, command: &Command) {
        let mut copy = command.to_recorded(Some(machine.state.client.unpack));
        if let Some(image) = copy.image_mut()
            && let Ok(whole) = machine.fetched(image.clone())
        {
            *image = whole;
        }
        self.add(machine, Step::Call(copy), false);
        if let Some(mesh) = machine.drawn_mesh(command) {
            machine.observers.calls += 1;
            self.add(machine, Step::Mesh { mesh: mesh.into(), current_after: Vec::new() }, true);
        }
    }
}

impl Observer for Recorder {
    fn interest(&self) -> Interest {
        Interest::CALLS | Interest::DRAWS
    }

    fn notify(&mut self, machine: &mut Machine, event: Event) {
        /// A mistake in a loop need not be stored a million times.
        const MOST_ERRORS: usize = 1000;
        let Frame { start, calls, errors, .. } = &mut self.frame;
        let step = match event {
            Event::Call(command) if calls.len() < MOST_CALLS => return self.add_call(machine, command),
            Event::Compiled(command) => {
                Step::Compiled(command.to_recorded(Some(machine.state.client.unpack)))
            }
            Event::Camera(camera) => Step::Camera(camera),
            Event::Mesh(mesh, current_after) => {
                Step::Mesh { mesh: mesh.clone(), current_after: current_after.into() }
            }
            Event::Labels(on) => Step::Labels(on),
            Event::Shadows(maps) => Step::Shadows(maps.clone()),
            Event::Swap => Step::Swap,
            Event::Refused(fault) if errors.len() < MOST_ERRORS && (1..MOST_CALLS).contains(&calls.len()) => {
                let (error, reason, remedy) = &*fault.0;
                errors.insert(calls.len() - 1, format!("{error}: {reason}. {remedy}."));
                return;
            }
            Event::NewWindow => return start.window = None,
            // A frame is replayed with the visual that it ends with.
            Event::NewVisual(buffer) => {
                let attributes = &mut start.state.attributes;
                return (attributes.color.draw_buffers, attributes.pixel_mode.read_buffer) =
                    (only(buffer), buffer);
            }
            Event::Reset => return self.frame = Frame::new(machine),
            _ => return,
        };
        self.add(machine, step, false);
    }

    fn extends_frame(&self) -> bool {
        self.frame.painting_since.is_none()
    }

    fn finish_frame(&mut self, machine: &mut Machine) -> ControlFlow<()> {
        machine.draw_batch();
        machine.device.finish();
        let time = self.frame.painting_since.map_or(Duration::ZERO, |since| since.elapsed());
        let Frame { start, calls, errors, .. } = std::mem::replace(&mut self.frame, Frame::new(machine));
        let (rect, visual) = machine.drawables[0].shape();
        let flow = (self.sink)(Recording {
            number: machine.observers.frames + 1,
            size: rect.size.map(|side| side as u32),
            visual,
            dropped: machine.observers.calls - calls.len(),
            calls,
            errors,
            findings: machine.diagnostics.printed.clone().unwrap_or_default(),
            time,
            start,
        });
        if flow.is_break() {
            machine.inspection.overrides.clear();
        }
        flow
    }
}

impl Machine {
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
}

impl Gl {
    /// Records each frame from now on, and gives the slot that holds the latest.
    pub(crate) fn record_latest(&mut self) -> Rc<Cell<Option<Recording>>> {
        let latest = Rc::new(Cell::new(None));
        let slot = latest.clone();
        let sink = move |frame| {
            slot.set(Some(frame));
            ControlFlow::Continue(())
        };
        self.record_frames(Box::new(sink), None);
        latest
    }

    /// Hands each frame from now on to `sink`.
    pub(crate) fn record_frames(&mut self, sink: Sink, overrides: Option<OverrideSource>) {
        let recorder = Recorder { sink, overrides, frame: Frame::new(&mut self.machine) };
        self.machine.observers.calls = 0;
        self.machine.set_observer(Some(recorder));
    }

    pub(crate) fn stop_recording(&mut self) {
        self.free_replayer();
        self.machine.set_observer::<Recorder>(None);
    }
}
