//! Loads the frames of a file in `benches/c`, with their calls led to the Rust API or to the driver.

use std::{
    cell::Cell,
    ffi::{CStr, c_char, c_void},
    process::Command,
    slice,
};

use glclassic::prelude::*;
use libloading::Library;

pub const SIDE: u32 = 512;

thread_local! {
    /// The context that is running C code.
    static CURRENT: Cell<*mut Gl> = const { Cell::new(std::ptr::null_mut()) };
}

fn named<E: GlEnum>(raw: u32) -> E {
    E::from_raw(raw).expect("the frames make no mistakes")
}

/// Rust takes a slice where C takes a pointer. The frames' arrays in memory are a cube's, or with a stride a ball's.
///
/// # Safety
/// `at` is one of those, or a small offset into a buffer.
unsafe fn array(stride: i32, at: *const u8) -> ArrayData {
    let len = if stride == 0 { 24 * 12 } else { 624 * stride as usize + 12 };
    if at.addr() < 4096 {
        return ArrayData::in_buffer().offset(at.addr());
    }
    // SAFETY: the caller's promise.
    unsafe { slice::from_raw_parts(at, len) }.into()
}

macro_rules! calls {
    ($gl:ident: $($name:ident($($arg:ident: $ty:ty),*) $(-> $result:ty)? = $call:expr;)+) => {
        /// The calls that the frames make, each with its translation into Rust's.
        #[allow(non_snake_case)]
        fn calls() -> Vec<(&'static str, *const c_void)> {
            $(extern "C" fn $name($($arg: $ty),*) $(-> $result)? {
                // SAFETY: `Frames` has set the context, and the frames' pointers lead to all that is read here.
                unsafe {
                    let $gl = &mut *CURRENT.get();
                    $call
                }
            })+
            vec![$((stringify!($name), $name as *const c_void)),+]
        }
    };
}

calls! { gl:
    glBegin(mode: u32) = gl.begin(named(mode));
    glEnd() = gl.end();
    glVertex2f(x: f32, y: f32) = gl.vertex([x, y]);
    glVertex3f(x: f32, y: f32, z: f32) = gl.vertex([x, y, z]);
    glVertex3fv(at: &[f32; 3]) = gl.vertex(*at);
    glNormal3f(x: f32, y: f32, z: f32) = gl.normal([x, y, z]);
    glNormal3fv(normal: &[f32; 3]) = gl.normal(*normal);
    glTexCoord2f(s: f32, t: f32) = gl.tex_coord([s, t]);
    glColor3ub(r: u8, g: u8, b: u8) = gl.color([r, g, b]);
    glColor4f(r: f32, g: f32, b: f32, a: f32) = gl.color([r, g, b, a]);
    glColor4fv(color: &[f32; 4]) = gl.color(*color);
    glMaterialfv(face: u32, name: u32, value: &[f32; 4]) = gl.material(named(face), named(name), *value);
    glLightfv(light: u32, name: u32, value: &[f32; 4]) = gl.light(named(light), named(name), *value);
    glPushMatrix() = gl.push_matrix();
    glPopMatrix() = gl.pop_matrix();
    glTranslatef(x: f32, y: f32, z: f32) = gl.translate([x, y, z]);
    glRotatef(degrees: f32, x: f32, y: f32, z: f32) = gl.rotate(degrees, [x, y, z]);
    glEnable(name: u32) = gl.enable(named::<Capability>(name));
    glDisable(name: u32) = gl.disable(named::<Capability>(name));
    glBlendFunc(source: u32, destination: u32) = gl.blend_func(named(source), named(destination));
    glGenLists(count: i32) -> u32 = gl.gen_lists(count);
    glNewList(name: u32, mode: u32) = gl.new_list(name, named(mode));
    glEndList() = gl.end_list();
    glCallList(name: u32) = gl.call_list(name);
    glEnableClientState(array: u32) = gl.enable_client_state(named(array));
    glVertexPointer(size: i32, kind: u32, stride: i32, at: *const u8) = gl.vertex_pointer(size, named(kind), stride, array(stride, at));
    glNormalPointer(kind: u32, stride: i32, at: *const u8) = gl.normal_pointer(named(kind), stride, array(stride, at));
    glColorPointer(size: i32, kind: u32, stride: i32, at: *const u8) = gl.color_pointer(size, named(kind), stride, array(stride, at));
    glDrawElements(mode: u32, count: i32, kind: u32, at: *const u16) = match at.is_null() {
        true => gl.draw_elements(named(mode), Indices::in_buffer(count, named(kind), 0)),
        false => gl.draw_elements(named(mode), slice::from_raw_parts(at, count as usize)),
    };
    glGenBuffers(count: i32, names: *mut u32) = slice::from_raw_parts_mut(names, count as usize).fill_with(|| gl.gen_buffer());
    glBindBuffer(target: u32, name: u32) = gl.bind_buffer(named(target), name);
    glBufferData(target: u32, len: usize, at: *const u8, usage: u32)
        = gl.buffer_data(named(target), slice::from_raw_parts(at, len), named(usage));
    glCreateProgram() -> u32 = gl.create_program();
    glCreateShader(stage: u32) -> u32 = gl.create_shader(named(stage));
    glShaderSource(shader: u32, _count: i32, text: &*const c_char, _lengths: usize) = gl.shader_source(shader, CStr::from_ptr(*text).to_bytes());
    glCompileShader(shader: u32) = gl.compile_shader(shader);
    glAttachShader(program: u32, shader: u32) = gl.attach_shader(program, shader);
    glLinkProgram(program: u32) = gl.link_program(program);
    glUseProgram(program: u32) = gl.use_program(program);
    glGetUniformLocation(program: u32, name: *const c_char) -> i32 = gl.get_uniform_location(program, &CStr::from_ptr(name).to_string_lossy());
    glUniform4fv(location: i32, _count: i32, value: &[f32; 4]) = gl.uniform(location, Vec4::from(*value));
    glColor3f(r: f32, g: f32, b: f32) = gl.color([r, g, b]);
    glScalef(x: f32, y: f32, z: f32) = gl.scale([x, y, z]);
    glRectf(x0: f32, y0: f32, x1: f32, y1: f32) = gl.rect([x0, y0], [x1, y1]);
    glDepthMask(write: u8) = gl.depth_mask(write != 0);
    glShadeModel(model: u32) = gl.shade_model(named(model));
    glPolygonMode(face: u32, mode: u32) = gl.polygon_mode(named(face), named(mode));
    glListBase(base: u32) = gl.list_base(base);
    glCallLists(count: i32, _kind: u32, at: *const u8) = gl.call_lists(&Vec::from_iter((0..count as usize).map(|it| u32::from(*at.add(it))))[..]);
    glWindowPos2i(x: i32, y: i32) = gl.window_pos([x as f32, y as f32]);
    glPixelStorei(name: u32, value: i32) = gl.pixel_store(named(name), value);
    glBitmap(width: i32, height: i32, x: f32, y: f32, dx: f32, dy: f32, rows: *const u8)
        = gl.bitmap(Pixels::bitmap([width, height], slice::from_raw_parts(rows, height as usize)), [x, y], [dx, dy]);
    glDrawArrays(mode: u32, first: i32, count: i32) = gl.draw_arrays(named(mode), first, count);
    glGenTextures(count: i32, names: *mut u32) = slice::from_raw_parts_mut(names, count as usize).fill_with(|| gl.gen_texture());
    glBindTexture(target: u32, name: u32) = gl.bind_texture(named(target), name);
    glTexParameteri(target: u32, name: u32, value: i32) = gl.tex_parameter(named(target), named(name), value as f32);
    glTexImage2D(target: u32, level: i32, internal: u32, width: i32, height: i32, _border: i32, format: u32, _kind: u32, texels: *const u8)
        = gl.tex_image_2d(named::<ImageTarget>(target), level, named(internal), Pixels::new([width, height], named(format), slice::from_raw_parts(texels, (4 * width * height) as usize)));
    glMapGrid2f(columns: i32, u0: f32, u1: f32, rows: i32, v0: f32, v1: f32) = gl.map_grid_2(columns, u0, u1, rows, v0, v1);
    glMap2f(map: u32, u0: f32, u1: f32, du: i32, nu: i32, v0: f32, v1: f32, dv: i32, nv: i32, net: &[f32; 48])
        = gl.map_2(named(map), (u0, u1, du, nu), (v0, v1, dv, nv), &net[..]);
    glEvalMesh2(mode: u32, i0: i32, i1: i32, j0: i32, j1: i32) = gl.eval_mesh_2(named(mode), i0, i1, j0, j1);
    glClear(mask: u32) = gl.clear(ClearMask::from_bits_retain(mask));
    glPushAttrib(mask: u32) = gl.push_attrib(AttribMask::from_bits_retain(mask));
    glPopAttrib() = gl.pop_attrib();
    glPushClientAttrib(mask: u32) = gl.push_client_attrib(ClientAttribMask::from_bits_retain(mask));
    glPopClientAttrib() = gl.pop_client_attrib();
    glFinish() = gl.finish();
}

const EXPORTS: &str = "
    void prepare(void) { set_up(); }
    const char *name_of(int at) { return WORKLOADS[at].name; }
    double time_frame(int at, int number) { frame = number; return draw_frame(WORKLOADS + at); }";

pub struct Frames(Library);

impl Frames {
    pub fn for_rust(file: &str) -> Self {
        Self::load(file, |_, translation| translation)
    }

    /// `function` gets each call's name and its translation, and gives what the frames are to call.
    pub fn load(file: &str, mut function: impl FnMut(&'static str, *const c_void) -> *const c_void) -> Self {
        let (folder, mut source) =
            (tempfile::tempdir().unwrap(), "#define GL_GLEXT_PROTOTYPES\n#include <GL/gl.h>\n".to_owned());
        for (name, _) in calls() {
            source += &format!("__typeof__({name}) *call_{name};\n#define {name} call_{name}\n");
        }
        std::fs::write(folder.path().join("frames.c"), format!("{source}#include \"{file}\"{EXPORTS}"))
            .unwrap();
        // The program's `main` is never called, so GLUT's functions need not be found.
        let options = ["-O2", "-shared", "-fPIC", "-Wl,-z,lazy", "-o", "frames.so", "frames.c", "-lm", "-I"];
        let headers = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/c");
        assert!(
            Command::new("cc").args(options).arg(headers).current_dir(&folder).status().unwrap().success()
        );
        // SAFETY: the library has no constructors, and each of these symbols is a pointer to a function.
        unsafe {
            let library = Library::new(folder.path().join("frames.so")).unwrap();
            for (name, translation) in calls() {
                **library.get::<*mut *const c_void>(format!("call_{name}").as_bytes()).unwrap() =
                    function(name, translation);
            }
            Self(library)
        }
    }

    fn export<F: Copy>(&self, name: &str) -> F {
        // SAFETY: the callers name the types that `EXPORTS` has.
        unsafe { *self.0.get(name.as_bytes()).unwrap() }
    }

    pub fn names(&self) -> Vec<String> {
        let names = (0..).map(|at| self.export::<extern "C" fn(i32) -> *const c_char>("name_of")(at));
        // SAFETY: the table holds strings up to its empty row.
        names
            .take_while(|name| !name.is_null())
            .map(|name| unsafe { CStr::from_ptr(name) }.to_string_lossy().into())
            .collect()
    }

    /// Makes the objects that the frames draw. Frames that call the driver leave `gl` alone, here and in `draw`.
    pub fn set_up(&self, gl: &mut Gl) {
        CURRENT.set(gl);
        self.export::<extern "C" fn()>("prepare")();
    }

    /// Gives the milliseconds that the frame with this number took.
    pub fn draw(&self, gl: &mut Gl, name: &str, number: i32) -> f64 {
        let at = self.names().iter().position(|it| it == name).expect("the frame exists");
        CURRENT.set(gl);
        self.export::<extern "C" fn(i32, i32) -> f64>("time_frame")(at as i32, number)
    }
}
