//! The system's own legacy OpenGL, as the reference that tests compare us with.

use std::{
    ffi::{CString, c_void},
    ops::{Deref, DerefMut},
};

use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::{
    Difference, Offscreen, Tolerance, compare::assert_match, name_map::NameMap, offscreen::to_image,
};
use crate::{
    backend::Visual,
    gl::command::Command,
    platform::{Api, Context, OffscreenError, Profile},
    state::Capability,
    types::{GlEnum, GlError, consts},
};

/// Calls a function of the driver by its C name and signature.
macro_rules! call {
    ($driver:ident.$name:ident($($value:expr => $ty:ty),*) $(-> $result:ty)?) => {
        std::mem::transmute::<*const std::ffi::c_void, unsafe extern "system" fn($($ty),*) $(-> $result)?>(
            $driver.function(stringify!($name)),
        )($($value),*)
    };
}

pub(super) use call;

/// A compatibility context of the real driver, which draws into a framebuffer object.
#[doc(hidden)]
pub struct Driver {
    context: std::rc::Rc<Context>,
    functions: FxHashMap<&'static str, *const c_void>,
    size: [u32; 2],
}

/// The framebuffer that stands in for a window, and one with a single sample to read it through. Their
/// names, and those of their renderbuffers, lie far from any that a test uses.
const WINDOW: u32 = 60_000;
const RESOLVED: u32 = 60_002;
const BINDINGS: [(u32, u32); 2] = [
    (glow::DRAW_FRAMEBUFFER, glow::DRAW_FRAMEBUFFER_BINDING),
    (glow::READ_FRAMEBUFFER, glow::READ_FRAMEBUFFER_BINDING),
];

impl Driver {
    pub fn open(size: [u32; 2], visual: Visual) -> Result<Self, OffscreenError> {
        let mut driver =
            Self { context: Context::create(None, Profile::Legacy)?, functions: FxHashMap::default(), size };
        let [width, height] = size.map(|side| side as i32);
        let color = (glow::COLOR_ATTACHMENT0, if visual.alpha { glow::RGBA8 } else { glow::RGB8 });
        let depth = (glow::DEPTH_ATTACHMENT, glow::DEPTH24_STENCIL8);
        // SAFETY: the context is current, and each signature is the registry's.
        unsafe {
            for (framebuffer, samples) in [(RESOLVED, 0), (WINDOW, visual.samples.into())] {
                call!(driver.glBindFramebuffer(glow::FRAMEBUFFER => u32, framebuffer => u32));
                for (buffer, (point, format)) in (framebuffer..).zip([color, depth]) {
                    call!(driver.glBindRenderbuffer(glow::RENDERBUFFER => u32, buffer => u32));
                    call!(driver.glRenderbufferStorageMultisample(glow::RENDERBUFFER => u32, samples => i32, format => u32, width => i32, height => i32));
                    let points = if point == color.0 {
                        [Some(point), None]
                    } else {
                        [visual.depth.then_some(point), visual.stencil.then_some(glow::STENCIL_ATTACHMENT)]
                    };
                    for point in points.into_iter().flatten() {
                        call!(driver.glFramebufferRenderbuffer(glow::FRAMEBUFFER => u32, point => u32, glow::RENDERBUFFER => u32, buffer => u32));
                    }
                }
            }
            call!(driver.glBindRenderbuffer(glow::RENDERBUFFER => u32, 0 => u32));
            call!(driver.glViewport(0 => i32, 0 => i32, width => i32, height => i32));
            call!(driver.glScissor(0 => i32, 0 => i32, width => i32, height => i32));
            call!(driver.glClear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT | glow::STENCIL_BUFFER_BIT => u32));
        }
        Ok(driver)
    }

    pub fn activate(&self) {
        self.context.activate();
    }

    /// A function by its C name. The context must be active when it is called.
    pub fn function(&mut self, name: &'static str) -> *const c_void {
        let function = self.functions.get(name).copied().unwrap_or_else(|| self.load(name));
        *self.functions.entry(name).or_insert(function)
    }

    pub(super) fn load(&self, name: &str) -> *const c_void {
        self.context.function(&CString::new(name).expect("a name has no NUL"))
    }

    /// The framebuffers that are bound for drawing and for reading.
    fn bound(&mut self) -> [u32; 2] {
        BINDINGS.map(|(_, name)| {
            let mut bound = 0;
            // SAFETY: the context is current, and the variable has one number.
            unsafe { call!(self.glGetIntegerv(name => u32, &raw mut bound => *mut u32)) };
            bound
        })
    }

    fn bind(&mut self, framebuffers: [u32; 2]) {
        for ((target, _), framebuffer) in BINDINGS.into_iter().zip(framebuffers) {
            // SAFETY: the context is current.
            unsafe { call!(self.glBindFramebuffer(target => u32, framebuffer => u32)) };
        }
    }

    /// Binds the stand-in for the window wherever the last call has left framebuffer 0 bound.
    pub fn replace_window(&mut self) {
        let bound = self.bound().map(|name| if name == 0 { WINDOW } else { name });
        self.bind(bound);
    }

    pub fn image(&mut self) -> RgbaImage {
        self.activate();
        let ([width, height], bound) = (self.size.map(|side| side as i32), self.bound());
        let mut pixels = vec![[0_u8; 4]; (width * height) as usize];
        // SAFETY: the context is current, and with the pack state reset, `pixels` has room for the image.
        unsafe {
            call!(self.glPushAttrib(consts::PIXEL_MODE_BIT | consts::SCISSOR_BIT => u32));
            call!(self.glPushClientAttrib(consts::CLIENT_PIXEL_STORE_BIT => u32));
            call!(self.glBindBuffer(consts::PIXEL_PACK_BUFFER => u32, 0 => u32));
            call!(self.glDisable(consts::SCISSOR_TEST => u32));
            for name in consts::PACK_SWAP_BYTES..=consts::PACK_ALIGNMENT {
                call!(self.glPixelStorei(name => u32, i32::from(name == consts::PACK_ALIGNMENT) => i32));
            }
            for parameter in crate::types::PixelTransferParam::ALL {
                call!(self.glPixelTransferf(parameter.raw() => u32, f32::from(parameter.name().ends_with("SCALE")) => f32));
            }
            self.bind([RESOLVED, WINDOW]);
            call!(self.glBlitFramebuffer(0 => i32, 0 => i32, width => i32, height => i32, 0 => i32, 0 => i32, width => i32, height => i32, glow::COLOR_BUFFER_BIT => u32, glow::NEAREST => u32));
            self.bind([RESOLVED; 2]);
            call!(self.glReadPixels(0 => i32, 0 => i32, width => i32, height => i32, glow::RGBA => u32, glow::UNSIGNED_BYTE => u32, pixels.as_mut_ptr() => *mut [u8; 4]));
            self.bind(bound);
            call!(self.glPopClientAttrib());
            call!(self.glPopAttrib());
        }
        to_image(self.size, pixels)
    }
}

/// An [`Offscreen`] whose calls are made again on the system's legacy OpenGL, so that the two can be
/// compared. It is for this project's own tests: the driver trusts what it is given, as it trusts C.
///
/// The driver's window has one colour buffer and no accumulation buffer, so it is not given the calls that
/// choose or need others. Nor can it light per pixel.
#[doc(hidden)]
pub struct Oracle {
    offscreen: Offscreen,
    label: String,
    driver: Option<Driver>,
    /// The replayed commands stay alive, because the driver may still hold pointers into their arrays.
    replayed: Vec<Command<'static>>,
    scratch: Vec<Vec<u32>>,
    names: NameMap,
}

impl Oracle {
    /// `label` names the case in messages. The size and the buffers may change until the first comparison.
    ///
    /// # Safety
    /// No image or array that is drawn with may be shorter than the call says, and no buffer may be bound
    /// while an array in memory is set.
    #[track_caller]
    pub unsafe fn new(label: &str, api: Api, size: [u32; 2], visual: Visual) -> Self {
        let mut offscreen = Offscreen::open(api, size, visual).unwrap_or_else(|error| panic!("{error}"));
        offscreen.take_log();
        Self {
            offscreen,
            label: format!("{label} on {api:?}"),
            driver: None,
            replayed: Vec::new(),
            scratch: Vec::new(),
            names: NameMap::default(),
        }
    }

    pub fn set_label(&mut self, label: &str) {
        self.label = label.into();
    }

    /// Keeps our side from lighting per pixel too, and so from drawing shadows. An override would do that as well,
    /// but pipelines are not looked up under one.
    pub fn light_only_vertices(&mut self) {
        self.set_lights_only_vertices();
    }

    /// The driver, active and with every call so far made on it.
    pub fn driver(&mut self) -> &mut Driver {
        let (size, visual) = (self.offscreen.size(), self.offscreen.visual());
        let driver = self
            .driver
            .get_or_insert_with(|| Driver::open(size, visual).unwrap_or_else(|error| panic!("{error}")));
        driver.activate();
        for mut command in self.offscreen.take_log() {
            // SAFETY: the driver is current.
            if unsafe { self.names.translate_or_replay(&mut command, driver) } {
                continue;
            }
            match command {
                Command::DrawBuffer { .. } | Command::DrawBuffers { .. } if driver.bound()[0] == WINDOW => {
                    continue;
                }
                Command::ReadBuffer { .. } if driver.bound()[1] == WINDOW => continue,
                Command::Accum { .. } => continue,
                Command::Enable { capability } | Command::Disable { capability }
                    if capability == Capability::PerPixelLighting =>
                {
                    continue;
                }
                // SAFETY: the driver is current and has seen every earlier call; the rest was promised to `new`.
                _ => unsafe { command.replay(&mut |name| driver.function(name), &mut self.scratch) },
            }
            if matches!(command, Command::BindFramebuffer { .. } | Command::DeleteFramebuffers { .. }) {
                driver.replace_window();
            }
            self.replayed.push(command);
        }
        driver
    }

    /// The driver's `glGetError`.
    pub fn driver_error(&mut self) -> Option<GlError> {
        let driver = self.driver();
        // SAFETY: the context is current.
        GlError::from_raw(unsafe { call!(driver.glGetError() -> u32) })
    }

    /// The driver's `glGetDoublev`. Numbers that it does not write are left out.
    pub fn driver_get(&mut self, name: u32) -> Vec<f64> {
        const UNWRITTEN: f64 = -12_345.678;
        let (driver, mut numbers) = (self.driver(), [UNWRITTEN; 256]);
        // SAFETY: the context is current, and no variable has so many numbers.
        unsafe { call!(driver.glGetDoublev(name => u32, numbers.as_mut_ptr() => *mut f64)) };
        numbers.into_iter().take_while(|&number| number != UNWRITTEN).collect()
    }

    /// The numbers in the driver's newest selection or feedback buffer.
    pub fn driver_buffer(&mut self) -> &[u32] {
        self.driver();
        self.scratch.last().map_or(&[], Vec::as_slice)
    }

    pub fn difference(&mut self, tolerance: Tolerance) -> Difference {
        Difference::between(&self.offscreen.image(), &self.driver().image(), tolerance)
    }

    /// Panics unless both sides have the same picture and error, and the host refused nothing.
    #[track_caller]
    pub fn assert_matches_driver(&mut self, tolerance: Tolerance) {
        let picture = self.offscreen.image();
        let diagnostics = self.take_diagnostics();
        assert!(
            diagnostics.iter().all(|it| it.problem != crate::types::Problem::Host),
            "{}: {diagnostics:#?}",
            self.label
        );
        assert_eq!(
            self.get_error(),
            self.driver_error(),
            "{}: our error and the driver's; {diagnostics:#?}",
            self.label
        );
        assert_match(&picture, &self.driver().image(), tolerance, &self.label);
    }
}

impl Deref for Oracle {
    type Target = Offscreen;

    fn deref(&self) -> &Offscreen {
        &self.offscreen
    }
}

impl DerefMut for Oracle {
    fn deref_mut(&mut self) -> &mut Offscreen {
        &mut self.offscreen
    }
}
