//! The system's GLU, and a context of the driver for it to draw in.

use std::{cell::RefCell, ffi::c_void, sync::LazyLock};

use glclassic::{
    prelude::*,
    testing::{Api, Difference, Offscreen, Oracle, RgbaImage, Tolerance},
};

pub const SIDE: u32 = 192;

pub static LIBRARY: LazyLock<libloading::Library> =
    // SAFETY: it is the system's GLU, whose initialisers do nothing of note.
    LazyLock::new(|| unsafe { libloading::Library::new("libGLU.so.1") }.expect("libGLU is installed"));

pub type Object = *mut c_void;

macro_rules! inferred {
    ($value:expr) => {
        _
    };
}

/// Calls a function of the system's GLU. The arguments must have the types of its C signature.
macro_rules! system {
    ($name:ident($($argument:expr),*) $(-> $result:ty)?) => {{
        let symbol = concat!(stringify!($name), "\0").as_bytes();
        // SAFETY: each use gives the signature of glu.h, and memory that is as large as it says.
        #[allow(clippy::macro_metavars_in_unsafe, reason = "the arguments are the unsafe call's")]
        unsafe {
            let function = $crate::system::LIBRARY.get::<unsafe extern "C" fn($(inferred!($argument)),*) $(-> $result)?>(symbol);
            function.unwrap()($($argument),*)
        }
    }};
}

thread_local! {
    /// What the system's callbacks were given.
    pub static VERTICES: RefCell<Vec<Vec3>> = const { RefCell::new(Vec::new()) };
    pub static ERRORS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

pub extern "C" fn note_error(code: u32) {
    ERRORS.with_borrow_mut(|errors| errors.push(code));
}

/// One context of ours, and one of the driver's.
pub struct Pair {
    pub ours: Offscreen,
    theirs: Oracle,
}

impl Pair {
    pub fn new(api: Api) -> Self {
        let mut ours = Offscreen::open(api, [SIDE; 2], Visual::default()).unwrap();
        ours.set_strict(true);
        // SAFETY: these tests give the driver only whole images and arrays.
        Self { ours, theirs: unsafe { Oracle::new("", api, [SIDE; 2], Visual::default()) } }
    }

    /// Makes GL calls on both sides.
    pub fn both(&mut self, calls: impl Fn(&mut Gl)) {
        calls(&mut self.ours);
        calls(&mut self.theirs);
    }

    /// Runs calls of the system's GLU in the driver's context.
    pub fn system<T>(&mut self, calls: impl FnOnce() -> T) -> T {
        self.theirs.driver();
        calls()
    }

    /// Our picture and the driver's. Both are then cleared.
    pub fn pictures(&mut self) -> [RgbaImage; 2] {
        let pictures = [self.ours.image(), self.theirs.driver().image()];
        self.both(|gl| gl.clear(ClearMask::COLOR | ClearMask::DEPTH));
        pictures
    }

    #[track_caller]
    pub fn assert_match(&mut self, label: impl std::fmt::Debug) {
        let [ours, theirs] = self.pictures();
        let difference = Difference::between(&ours, &theirs, Tolerance::default());
        assert!(difference.is_match(), "{label:?}: {difference}");
    }
}

/// A view from the side, and a light that gives backs another colour.
pub fn stage(gl: &mut Gl) {
    gl.matrix_mode(MatrixMode::Projection);
    glu::perspective(gl, 40.0, 1.0, 0.5, 20.0);
    gl.matrix_mode(MatrixMode::Modelview);
    // The z axis must not lie just between two columns of pixels.
    glu::look_at(gl, [1.3, -2.1, 2.9], [0.013, 0.0, 0.0], Vec3::Z);
    gl.light_model(LightModelParam::TwoSide, true);
    gl.material(Face::Back, MaterialParam::AmbientAndDiffuse, [0.9, 0.4, 0.1, 1.0]);
    for capability in
        [Capability::DepthTest, Capability::Lighting, Capability::Light0, Capability::AutoNormal]
    {
        gl.enable(capability);
    }
}

pub fn noise(len: usize, seed: u64) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..len).map(|_| random.u8(..)).collect()
}
