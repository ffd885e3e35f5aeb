//! What the driver cannot judge: limits, null pointers, calls without a context, and the list of symbols.

use std::ffi::{CStr, c_char, c_void};

use glclassic::{Problem, consts::*, limits::LIST_NESTING, testing::Api};
use glclassic_capi::{gl::lookup, with_current};

use crate::{
    pair::Ours,
    script::{FUNCTIONS, Word},
    template::all,
};

/// # Safety
/// `F` is the function's signature.
unsafe fn function<F>(name: &str) -> F {
    // SAFETY: the caller's promise.
    unsafe { std::mem::transmute_copy(&lookup(name).unwrap()) }
}

#[track_caller]
fn assert_errors(ours: &mut Ours, error: u32, template: &str) {
    for script in all(template) {
        assert_eq!(ours.run(&script).error, error, "{script}");
    }
}

#[test]
fn a_list_that_calls_itself_stops_at_the_nesting_limit() {
    let mut ours = Ours::new(Api::Core);
    let moved = ours.run(
        "NewList 1 COMPILE; Translatef 1 0 0; CallList 1; EndList; CallList 1; GetFloatv MODELVIEW_MATRIX ?",
    );
    assert_eq!(moved.numbers()[12], LIST_NESTING as f64);
    assert_eq!(ours.run("GetIntegerv MAX_LIST_NESTING ?").numbers(), [LIST_NESTING as f64]);
    assert!(ours.gl.take_diagnostics().iter().any(|it| it.problem == Problem::ListNestingLimit));
}

/// The address 8 cannot be read, so these would crash if they tried.
#[test]
fn what_is_past_a_limit_is_refused_before_its_memory_is_read() {
    for api in Api::ALL {
        let mut ours = Ours::new(api);
        let past = ours.run("GetIntegerv MAX_TEXTURE_SIZE ?").numbers()[0] * 2.0;
        let image = "RGBA UNSIGNED_BYTE 8";
        let upload =
            format!("TexImage2D TEXTURE_2D 0 RGBA {{{past} 1|1 {past}|0x7fffffff 0x7fffffff}} 0 {image}");
        assert_errors(&mut ours, INVALID_VALUE, &upload);
        assert_errors(&mut ours, INVALID_VALUE, &format!("NewList 1 COMPILE; {upload}; EndList; CallList 1"));
        for (side, width) in [(past, 0.0), (64.0, 64.0)] {
            let proxy = format!("TexImage2D PROXY_TEXTURE_2D 0 RGBA {side} 64 0 {image}");
            assert_eq!(
                ours.run(&format!("{proxy}; GetTexLevelParameteriv PROXY_TEXTURE_2D 0 TEXTURE_WIDTH ?"))
                    .numbers(),
                [width]
            );
        }
        ours.run("BindBuffer ARRAY_BUFFER 1; BufferData ARRAY_BUFFER 16 0 STATIC_DRAW");
        assert_errors(&mut ours, INVALID_VALUE, "{|Get}BufferSubData ARRAY_BUFFER 0 {17|0x7fffffff} 8");
        assert_errors(&mut ours, INVALID_VALUE, "PixelMapfv PIXEL_MAP_R_TO_R 257 8");
        assert_errors(
            &mut ours,
            OUT_OF_MEMORY,
            &format!(
                "{{BufferData ARRAY_BUFFER 0x7fffffff {{0|8}} STATIC_DRAW|TexImage3D TEXTURE_3D 0 RGBA 1024 1024 1024 0 {image}|
                {{DrawPixels|ReadPixels 0 0}} 0x7fffffff 0x7fffffff {image}|DrawElements POINTS 0x7fffffff UNSIGNED_INT 8}}"
            ),
        );
        assert_eq!(ours.run("GetBufferParameteriv ARRAY_BUFFER BUFFER_SIZE ?").numbers(), [16.0]);
    }
}

/// GL names no error for this.
#[test]
fn a_viewport_past_the_limit_is_cut_to_it() {
    let mut ours = Ours::new(Api::Core);
    let limit = ours.run("GetIntegerv MAX_VIEWPORT_DIMS ?").numbers();
    assert_eq!(
        ours.run("Viewport 0 0 0x7fffffff 0x7fffffff; Rectf 0 0 1 1; GetIntegerv VIEWPORT ?").numbers()[2..],
        limit
    );
    assert_errors(&mut ours, INVALID_VALUE, "Viewport 0 0 {-1 1|1 -1}");
}

#[test]
fn null_pointers_get_an_error_unless_they_mean_no_image() {
    let mut ours = Ours::new(Api::Core);
    assert_errors(
        &mut ours,
        INVALID_VALUE,
        "{Vertex3fv|Color4ubv|LoadMatrixd|Lightfv LIGHT0 POSITION|ClipPlane CLIP_PLANE0|GetIntegerv VIEWPORT|GenTextures 1|
        DeleteBuffers 1|CallLists 1 INT|SelectBuffer 4|ReadPixels 0 0 1 1 RGB FLOAT|GetPolygonStipple|
        DrawElements POINTS 1 UNSIGNED_INT|GetPointerv VERTEX_ARRAY_POINTER} 0",
    );
    assert_errors(
        &mut ours,
        NO_ERROR,
        "{TexImage2D TEXTURE_2D 0 RGB 4 4 0 RGB FLOAT|Bitmap 0 0 0 0 5 0|DeleteTextures 0|GenBuffers 0|CallLists 0 INT} 0",
    );
    assert_errors(&mut ours, INVALID_OPERATION, "EnableClientState VERTEX_ARRAY; DrawArrays POINTS 0 1");
    // Offsets into buffers that are not bound.
    assert_errors(&mut ours, INVALID_OPERATION, "VertexPointer 2 FLOAT 0 16; DrawArrays POINTS 0 1");
    assert_errors(&mut ours, INVALID_VALUE, "DrawElements POINTS 1 UNSIGNED_INT 16");
}

#[test]
fn calls_without_a_context_do_nothing() {
    let mut ours = Ours::new(Api::Core);
    // A context that was current once must not be reached any more.
    ours.run("Flush");
    for function in FUNCTIONS {
        let words = [Word { int: 8, float: 8.0 }; 11];
        // SAFETY: without a context, no pointer is followed.
        let result = unsafe { (function.call)(lookup(function.name).unwrap(), &words) };
        let gives_null = matches!(function.name, "glGetString" | "glMapBuffer");
        assert_eq!(result, i64::from(gives_null), "{}", function.name);
    }
    assert_eq!(ours.gl.take_diagnostics(), []);
}

#[test]
fn calls_that_are_not_built_latch_an_error() {
    let mut ours = Ours::new(Api::Core);
    // SAFETY: that is its signature.
    let status = || unsafe { function::<extern "C" fn() -> u32>("glGetGraphicsResetStatus")() };
    assert_eq!(with_current(&mut ours.gl, status), 0);
    assert_eq!(ours.run("GetError").result, i64::from(INVALID_OPERATION));
}

#[test]
fn a_mapped_buffer_is_the_buffers_own_memory() {
    let mut ours = Ours::new(Api::Core);
    ours.run("BindBuffer ARRAY_BUFFER 1; BufferData ARRAY_BUFFER 3 [1 2 3] STATIC_DRAW");
    // SAFETY: that is the signature, and the buffer holds three bytes.
    with_current(&mut ours.gl, || unsafe {
        *function::<extern "C" fn(u32, u32) -> *mut u8>("glMapBufferARB")(ARRAY_BUFFER, READ_WRITE).add(1) +=
            40;
    });
    assert_eq!(
        ours.run("UnmapBuffer ARRAY_BUFFER; GetBufferSubData ARRAY_BUFFER 0 3 ?").numbers(),
        [1.0, 42.0, 3.0]
    );
}

#[test]
fn the_old_pointer_calls_skip_their_count() {
    let mut ours = Ours::new(Api::Core);
    type Pointer = extern "C" fn(i32, u32, i32, i32, *const c_void);
    // SAFETY: that is the signature, and nothing is drawn.
    with_current(&mut ours.gl, || unsafe {
        function::<Pointer>("glVertexPointerEXT")(2, SHORT, 12, 99, 64 as _)
    });
    assert_eq!(ours.run("GetIntegerv VERTEX_ARRAY_STRIDE ?").numbers(), [12.0]);
    assert_eq!(ours.run("GetPointerv VERTEX_ARRAY_POINTER ?").numbers(), [64.0]);
}

fn string(ours: &mut Ours, name: u32) -> &'static str {
    // SAFETY: that is the signature, and the strings are kept for good.
    with_current(&mut ours.gl, || unsafe {
        CStr::from_ptr(function::<extern "C" fn(u32) -> *const c_char>("glGetString")(name)).to_str().unwrap()
    })
}

#[test]
fn every_call_of_gl_2_1_and_of_the_listed_extensions_is_exported() {
    use gl_generator::{Api as Family, Fallbacks, Profile, Registry};
    let mut ours = Ours::new(Api::Core);
    assert!(string(&mut ours, VERSION).starts_with("2.1 glclassic "));
    let extensions =
        Vec::from_iter(string(&mut ours, EXTENSIONS).split_whitespace().chain(["GL_ARB_imaging"]));
    let registry = Registry::new(Family::Gl, (2, 1), Profile::Compatibility, Fallbacks::All, extensions);
    assert!(registry.cmds.len() > 700);
    for name in registry.cmds.iter().map(|command| &command.proto.ident) {
        for name in registry.aliases.get(name).into_iter().flatten().chain([name]) {
            assert!(lookup(&format!("gl{name}")).is_some(), "gl{name}");
        }
    }
    assert_eq!(lookup("glNoSuchCall"), None);
}
