//! Hosts that llvmpipe is not: a compatibility context, and ones whose calls fail.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    ffi::c_void,
};

use glclassic::{Host, Problem, prelude::*, testing::Driver};

use crate::harness::*;

thread_local! {
    static REAL: RefCell<HashMap<String, *const c_void>> = RefCell::default();
    /// The error that the host fails with, and the calls that it fails in.
    static FAILING: Cell<(u32, &'static [&'static str])> = const { Cell::new((0, &[])) };
    static LATCHED: Cell<u32> = const { Cell::new(0) };
}

/// Stands in for calls of the host: each gives what follows `=>` while it is failing.
macro_rules! mocks {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty => $failure:expr;)+) => {
        #[allow(clippy::unused_unit, reason = "each call names its result")]
        fn mock(name: &str) -> Option<*const c_void> {
            $(if name == stringify!($name) {
                unsafe extern "system" fn call($($argument: $type),*) -> $result {
                    let (error, calls) = FAILING.get();
                    // SAFETY: this is the registry's signature, and the caller keeps the call's contract.
                    unsafe {
                        if calls.contains(&stringify!($name)) {
                            LATCHED.set(error);
                            return $failure;
                        }
                        let real = REAL.with_borrow(|real| real[stringify!($name)]);
                        std::mem::transmute::<*const c_void, unsafe extern "system" fn($($type),*) -> $result>(real)($($argument),*)
                    }
                }
                return Some(call as *const c_void);
            })+
            (name == "glGetError").then_some(get_error as *const c_void)
        }
    };
}

mocks! {
    glGenTextures(count: i32, names: *mut u32) -> () => ();
    glGenBuffers(count: i32, names: *mut u32) -> () => ();
    glGenRenderbuffers(count: i32, names: *mut u32) -> () => ();
    glGenQueries(count: i32, names: *mut u32) -> () => ();
    glCreateProgram() -> u32 => 0;
    glCreateShader(stage: u32) -> u32 => 0;
    glGetProgramiv(program: u32, name: u32, value: *mut i32) -> () => *value = 0;
    glMapBufferRange(target: u32, offset: isize, len: isize, access: u32) -> *mut c_void => std::ptr::null_mut();
    glRenderbufferStorageMultisample(target: u32, samples: i32, format: u32, width: i32, height: i32) -> () => ();
    glTexImage2D(a: u32, b: i32, c: i32, d: i32, e: i32, f: i32, g: u32, h: u32, i: *const c_void) -> () => ();
}

extern "system" fn get_error() -> u32 {
    if FAILING.get().0 == consts::CONTEXT_LOST { consts::CONTEXT_LOST } else { LATCHED.take() }
}

/// Runs a test on the driver's compatibility context, some of whose calls can be made to fail.
fn on_mocked_host(test: impl FnOnce(&mut Gl)) {
    let mut driver = Driver::open([1, 1], Visual::default()).unwrap();
    // SAFETY: the driver's context is current, and outlives ours.
    let gl = unsafe {
        let host = Host::load(|name| {
            let name = name.to_str().unwrap();
            let real = driver.function(name.to_owned().leak());
            REAL.with_borrow_mut(|all| all.insert(name.into(), real));
            mock(name).unwrap_or(real)
        });
        Gl::new(host, [SIDE; 2], Visual::default())
    };
    test(&mut gl.unwrap());
}

fn blank_image(gl: &mut Gl, side: i32) {
    let layout = PixelLayout::new([side; 2], PixelFormat::Rgba, PixelType::UnsignedByte);
    gl.tex_image_2d(TextureTarget::Texture2D, 0, InternalFormat::Rgba8, Pixels::from_bytes(layout, None));
}

#[test]
fn sprites_have_coordinates_on_a_compatibility_host() {
    on_mocked_host(|gl| {
        let text = "#version 120\nvoid main() { gl_FragColor = vec4(step(0.5, gl_PointCoord), 1.0, 1.0); }";
        let program = gl.build_program(&[(ShaderStage::Fragment, "", text)]).unwrap();
        gl.use_program(program);
        gl.enable(Capability::PointSprite);
        gl.point_size(20.0);
        gl.primitive(Primitive::Points, |gl| gl.vertex([0.0, 0.0]));
        assert_eq!([[70, 58], [58, 70]].map(|at| read_pixel::<u8>(gl, at)), [[255; 4], [0, 0, 255, 255]]);
    });
}

#[test]
fn the_hosts_lack_of_memory_is_the_programs_error() {
    on_mocked_host(|gl| {
        let calls = &["glTexImage2D", "glRenderbufferStorageMultisample", "glMapBufferRange"];
        FAILING.set((consts::OUT_OF_MEMORY, calls));
        gl.bind_renderbuffer(1);
        let uses: [fn(&mut Gl); 4] = [
            |gl| blank_image(gl, 4),
            |gl| blank_image(gl, 1024),
            |gl| gl.renderbuffer_storage(InternalFormat::Rgba8, [1024; 2]),
            |gl| figure(gl, Primitive::Quads),
        ];
        for call in uses {
            call(gl);
            gl.finish();
            assert_eq!([gl.get_error(), gl.get_error()], [Some(GlError::OutOfMemory), None]);
        }
        assert_eq!(gl.get_tex_level_parameter(TextureTarget::Texture2D, 0, consts::TEXTURE_WIDTH).int(), 0);
        FAILING.take();
        gl.color(Vec4::ONE);
        gl.rect([-1.0, -1.0], [1.0, 1.0]);
        assert_eq!((read_pixel::<u8>(gl, [9, 9]), gl.get_error()), ([255; 4], None));
    });
}

#[test]
fn a_program_that_the_host_cannot_link_does_not_link() {
    on_mocked_host(|gl| {
        FAILING.set((0, &["glGetProgramiv"]));
        let built =
            gl.build_program(&[(ShaderStage::Fragment, "", "void main() { gl_FragColor = gl_Color; }")]);
        assert!(built.unwrap_err().to_string().contains("the driver cannot link"));
        figure(gl, Primitive::Quads);
        gl.finish();
        assert_eq!(gl.get_error(), Some(GlError::OutOfMemory));
        assert!(gl.take_diagnostics().iter().any(|it| it.problem == Problem::Host));
    });
}

#[test]
fn a_lost_context_is_an_error_and_no_panic() {
    const CALLS: &[&str] = &[
        "glGenTextures",
        "glGenBuffers",
        "glGenRenderbuffers",
        "glGenQueries",
        "glCreateProgram",
        "glCreateShader",
        "glGetProgramiv",
        "glMapBufferRange",
        "glTexImage2D",
    ];
    on_mocked_host(|gl| {
        FAILING.set((consts::CONTEXT_LOST, CALLS));
        gl.begin_query(QueryTarget::SamplesPassed, 1);
        texture(gl, InternalFormat::Rgba8, 1);
        gl.new_list(1, ListMode::Compile);
        torus(gl);
        gl.end_list();
        gl.call_list(1);
        gl.enable(Capability::LineStipple);
        figure(gl, Primitive::Lines);
        gl.resize([50, 50]);
        gl.present([0, 0]);
        assert_eq!([gl.get_error(), gl.get_error()], [Some(GlError::ContextLost); 2]);
    });
}

#[test]
fn a_float_among_the_uniforms_takes_a_whole_slot() {
    on_both_hosts(Visual::default(), |gl| {
        // SAFETY: the host is current.
        let components = gl.with_host(|host| unsafe {
            glow::HasContext::get_parameter_i32(&**host, glow::MAX_VERTEX_UNIFORM_COMPONENTS)
        });
        let text = format!(
            "uniform float a[{}]; uniform int i; void main() {{ gl_Position = vec4(a[i]); }}",
            components / 2
        );
        let refusal = gl.build_program(&[(ShaderStage::Vertex, "", &text)]).unwrap_err().to_string();
        assert!(refusal.contains("past this driver's limit"), "{refusal}");
    });
}

/// Mesa falls back on another driver in silence, and `make test` would then vouch for the wrong one.
#[test]
fn the_driver_is_the_one_that_was_asked_for() {
    on_both_hosts(Visual::default(), |gl| {
        let (wanted, found) = (std::env::var("GALLIUM_DRIVER").unwrap_or_default(), gl.host_renderer());
        assert!(!found.is_empty() && found.starts_with(&wanted), "{found}");
    });
}
