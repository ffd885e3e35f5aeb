//! Loads the frames of `benches/c/plain.c`, with their calls led to the Rust API or to the driver.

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
    glVertexPointer(size: i32, kind: u32, stride: i32, cube: &[f32; 72]) = gl.vertex_pointer(size, named(kind), stride, &cube[..]);
    glNormalPointer(kind: u32, stride: i32, cube: &[f32; 72]) = gl.normal_pointer(named(kind), stride, &cube[..]);
    glDrawArrays(mode: u32, first: i32, count: i32) = gl.draw_arrays(named(mode), first, count);
    glGenTextures(count: i32, names: *mut u32) = slice::from_raw_parts_mut(names, count as usize).fill_with(|| gl.gen_texture());
    glBindTexture(target: u32, name: u32) = gl.bind_texture(named(target), name);
    glTexParameteri(target: u32, name: u32, value: i32) = gl.tex_parameter(named(target), named(name), value as f32);
    glTexImage2D(target: u32, level: i32, internal: u32, width: i32, height: i32, _border: i32, format: u32, _kind: u32, texels: &[u8; 16])
        = gl.tex_image_2d(named::<ImageTarget>(target), level, named(internal), Pixels::new([width, height], named(format), texels));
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

const EXPORTS: &str = "#include \"plain.c\"
    void prepare(void) { set_up(); }
    const char *name_of(int at) { return WORKLOADS[at].name; }
    double time_frame(int at, int number) { frame = number; return draw_frame(WORKLOADS + at); }";

pub struct Frames(Library);

impl Frames {
    pub fn for_rust() -> Self {
        Self::load(|_, translation| translation)
    }

    /// `function` gets each call's name and its translation, and gives what the frames are to call.
    pub fn load(mut function: impl FnMut(&'static str, *const c_void) -> *const c_void) -> Self {
        let (folder, mut source) = (tempfile::tempdir().unwrap(), "#include <GL/gl.h>\n".to_owned());
        for (name, _) in calls() {
            source += &format!("__typeof__({name}) *call_{name};\n#define {name} call_{name}\n");
        }
        std::fs::write(folder.path().join("frames.c"), source + EXPORTS).unwrap();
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
