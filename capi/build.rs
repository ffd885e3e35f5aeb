//! Writes the exported GL symbols from the Khronos registry.
//!
//! Each symbol has the registry's signature, and calls the Rust function of the same name without the type suffix. A
//! call that has no suffix and reads no memory goes straight to the method of `Gl`, and any other to a function in
//! `src/gl/`. So a call that is missing there, or takes other types, does not compile.
//!
//! | symbol                       | function                                     |
//! |------------------------------|----------------------------------------------|
//! | `glBlendFunc`                | `gl.blend_func(BlendFactor, BlendFactor)`    |
//! | `glColor3ub`, `glColor4fv`   | `color(gl, [T; N])`                          |
//! | `glFogi`, `glFogf`           | `fog(gl, FogParam, T)`                       |
//! | `glFogiv`, `glFogfv`         | `fog_v(gl, FogParam, *const T)`              |

use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, path::Path};

use gl_generator::{Api, Binding, Cmd, Fallbacks, Profile, Registry};

/// The extensions that `glGetString` lists.
const EXTENSIONS: &str = include_str!("../build/extensions.txt");
/// The listed extensions whose calls are not part of any version up to 2.1.
const BUILT_EXTENSIONS: [&str; 3] =
    ["GL_ARB_framebuffer_object", "GL_EXT_compiled_vertex_array", "GL_EXT_stencil_two_side"];
/// Programs link to these too, whether they are listed or not.
const UNLISTED: [&str; 2] = ["GL_ARB_imaging", "GL_ARB_robustness"];
/// The calls of `ARB_robustness` with these words belong to the imaging subset, which is not built.
const ROBUST_IMAGING: [&str; 4] = ["ColorTable", "Filter", "Histogram", "Minmax"];
/// The calls of `ARB_shader_objects` that GL 2.0 split in two, or dropped.
const OBJECT_CALLS: [&str; 5] =
    ["DeleteObject", "GetHandle", "GetObjectParameter", "GetInfoLog", "GetAttachedObjects"];
/// The calls that go through `src/gl/` although their arguments are plain, because the method of `Gl` takes others.
const ADAPTED: &str = "Enable Disable IsEnabled Clear ClearColor ClearAccum BlendColor PushAttrib PushClientAttrib \
    RenderMode MapBuffer UnmapBuffer DeleteObject CopyPixels CopyTexImage1D CopyTexImage2D CopyTexSubImage1D \
    CopyTexSubImage2D CopyTexSubImage3D BindRenderbuffer RenderbufferStorage RenderbufferStorageMultisample \
    CheckFramebufferStatus FramebufferRenderbuffer FramebufferTexture1D FramebufferTexture2D FramebufferTexture3D \
    FramebufferTextureLayer BlitFramebuffer LockArrays UnlockArrays";

const TYPE_SUFFIXES: [(&str, &str); 8] = [
    ("ub", "GLubyte"),
    ("us", "GLushort"),
    ("ui", "GLuint"),
    ("b", "GLbyte"),
    ("s", "GLshort"),
    ("i", "GLint"),
    ("f", "GLfloat"),
    ("d", "GLdouble"),
];

/// Rust's types for the registry's.
const TYPES: [(&str, &str); 12] = [
    ("i8", "GLbyte"),
    ("u8", "GLubyte GLboolean GLchar GLcharARB"),
    ("i16", "GLshort"),
    ("u16", "GLushort"),
    ("i32", "GLint GLsizei"),
    ("u32", "GLuint GLenum GLbitfield GLhandleARB"),
    ("i64", "GLint64"),
    ("u64", "GLuint64"),
    ("*const c_void", "GLsync GLDEBUGPROC"),
    ("isize", "GLintptr GLsizeiptr"),
    ("f32", "GLfloat"),
    ("f64", "GLdouble"),
];

/// The generator's spelling of a type, without its modules: `*const GLfloat`.
fn c_type(binding: &Binding) -> String {
    binding.ty.replace("types::", "").replace("__gl_imports::raw::", "")
}

fn rust_type(binding: &Binding) -> String {
    let translate =
        |word| TYPES.iter().find(|row| row.1.split(' ').any(|it| it == word)).map_or(word, |row| row.0);
    Vec::from_iter(c_type(binding).split(' ').map(translate)).join(" ")
}

fn registry<'a>(version: (u8, u8), extensions: impl AsRef<[&'a str]>) -> Registry {
    Registry::new(Api::Gl, version, Profile::Compatibility, Fallbacks::All, extensions)
}

/// `TexImage2D` becomes `tex_image_2d`.
fn snake_case(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        if !letter.is_ascii_lowercase() && words.ends_with(|last: char| last.is_ascii_lowercase()) {
            words.push('_');
        }
        words.push(letter.to_ascii_lowercase());
    }
    words
}

/// The start of the call for the arrays of `glUniform`, by the rest of its name: `3f` or `Matrix2x3f`.
fn uniform_function(suffix: &str) -> Option<String> {
    let shape = suffix.strip_suffix(['f', 'i'])?;
    Some(match shape.strip_prefix("Matrix") {
        Some(shape) => {
            let (columns, rows) = shape.split_once('x').unwrap_or((shape, shape));
            format!("uniform_matrix::<{columns}, {rows}>(gl, glclassic::VariableType::Mat{shape}")
        }
        None => format!("uniform_v::<_, {shape}>(gl"),
    })
}

/// The call of the method of `Gl`, if that takes the command's own arguments. A vertex array's pointer is only stored.
fn method_call(command: &Cmd, name: &str) -> Option<String> {
    if name.starts_with("Get") || ADAPTED.split(' ').any(|adapted| adapted == name) {
        return None;
    }
    let arguments = command.params.iter().map(|param| match &*param.ty {
        // glEdgeFlagPointerEXT gives the pointer a type.
        _ if param.ident == "pointer" => Some("glclassic::ArrayData::from_pointer(pointer.cast())".into()),
        "types::GLdouble" => Some(format!("{} as f32", param.ident)),
        ty => (!ty.starts_with('*')).then(|| argument(param)),
    });
    let arguments = arguments.collect::<Option<Vec<_>>>()?.join(", ");
    let convert = if command.proto.ty == "types::GLboolean" { ".into()" } else { "" };
    Some(format!("Ok(gl.{}({arguments}){convert})", snake_case(name)))
}

fn argument(param: &Binding) -> String {
    match &*param.ty {
        "types::GLenum" => format!("FromEnum::from_enum({})?", param.ident),
        "types::GLboolean" => format!("{} != 0", param.ident),
        _ => param.ident.clone(),
    }
}

/// The expression that does a command's work.
fn implementation(command: &Cmd) -> String {
    let mut arguments = Vec::from_iter(command.params.iter().map(argument));
    let name = command.proto.ident.trim_end_matches("ARB").trim_end_matches("EXT");
    if name.starts_with("CompressedTex") {
        return format!("not_compressed({})", if name.contains("Sub") { "format" } else { "internalformat" });
    }
    if let Some(function) =
        name.strip_prefix("Uniform").and_then(|rest| uniform_function(rest.strip_suffix('v')?))
    {
        return format!("self::{function}, {})", arguments.join(", "));
    }
    let (scalar_name, is_vector) = name.strip_suffix('v').map_or((name, false), |rest| (rest, true));
    let last_type = command.params.last().map_or("", |param| &param.ty);
    let stem = TYPE_SUFFIXES
        .iter()
        .find_map(|(suffix, ty)| scalar_name.strip_suffix(suffix).filter(|_| last_type.ends_with(ty)));
    let function = match stem.map(|stem| (stem, stem[stem.len() - 1..].parse::<usize>())) {
        // Here the digit counts a map's directions, and not the numbers of a vector.
        Some((stem, _)) if stem.starts_with("Map") => snake_case(stem),
        Some((stem, Ok(count))) => {
            let numbers = arguments.split_off(arguments.len() - if is_vector { 1 } else { count }).join(", ");
            arguments.push(match is_vector {
                true => format!("memory::array::<_, {count}>({numbers})?"),
                false => format!("[{numbers}]"),
            });
            snake_case(&stem[..stem.len() - 1])
        }
        Some((stem, _)) => snake_case(stem) + if is_vector { "_v" } else { "" },
        None => match method_call(command, name) {
            Some(call) => return call,
            None => snake_case(name),
        },
    };
    format!("self::{function}(gl, {})", arguments.join(", "))
}

/// The call of the function in `fast_paths.rs` that is tried first, if there is one.
fn fast_path(command: &Cmd) -> Option<String> {
    let call = implementation(command).replace("memory::", "fast_paths::");
    let call = call.strip_prefix("self::")?;
    let has_one = ["vertex(", "normal(", "color(", "tex_coord("].iter().any(|name| call.starts_with(name));
    has_one.then(|| format!("fast_paths::{call}"))
}

/// Adds the window system's part in a call to its body.
fn with_window(core: Option<&Cmd>, body: String) -> String {
    match core.map(|core| core.proto.ident.as_str()) {
        Some("Viewport") => format!("crate::winsys::before_viewport([x, y, width, height]); {body}"),
        Some("Clear") => format!("crate::winsys::before_clearing(mask); {body}"),
        Some("Accum" | "Bitmap" | "DrawPixels") => format!("crate::winsys::settle_size(); {body}"),
        Some("DrawBuffer") => format!("crate::winsys::before_selecting_buffer(buf); {body}"),
        Some("DrawBuffers") => format!("unsafe {{ before_selecting_buffers(n, bufs) }}; {body}"),
        Some("ReadBuffer") => format!("crate::winsys::before_selecting_buffer(src); {body}"),
        Some(name) if name.starts_with("Copy") || name.starts_with("Read") => {
            format!("crate::winsys::before_reading(); {body}")
        }
        Some("GetIntegerv" | "GetFloatv" | "GetDoublev") => {
            format!("if unsafe {{ !answer_reset_strategy(pname, data) }} {{ {body} }}")
        }
        Some("Flush" | "Finish") => format!("{body}; crate::winsys::after_flush()"),
        _ => body,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        // Xlib calls us when a display closes, which may be after a toolkit has unloaded libGL.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
    let mut built = registry((2, 1), BUILT_EXTENSIONS);
    let is_object_call =
        |command: &Cmd| OBJECT_CALLS.iter().any(|name| command.proto.ident.starts_with(name));
    built.cmds.extend(registry((1, 0), ["GL_ARB_shader_objects"]).cmds.into_iter().filter(is_object_call));
    let all = registry((2, 1), Vec::from_iter(EXTENSIONS.lines().chain(UNLISTED)));
    let mut robust = registry((1, 0), ["GL_ARB_robustness"]).cmds;
    robust.retain(|command| !ROBUST_IMAGING.iter().any(|name| command.proto.ident.contains(name)));
    let find_built = |name: &str| built.cmds.iter().chain(&robust).find(|it| it.proto.ident == name);

    // The registry's own aliases leave out those that differ in the GLX protocol, such as glGenTexturesEXT.
    let mut signatures = BTreeMap::new();
    for command in &all.cmds {
        let aliases = all.aliases.get(&command.proto.ident).into_iter().flatten();
        for name in aliases.chain([&command.proto.ident]) {
            let unsuffixed = name.trim_end_matches(|letter: char| letter.is_ascii_uppercase());
            let core = [&command.proto.ident, command.alias.as_deref().unwrap_or(unsuffixed)]
                .into_iter()
                .find_map(find_built);
            // EXT_vertex_array's pointers take a count, which GL 1.1 dropped.
            let signature = core.filter(|core| core.params.len() == command.params.len()).unwrap_or(command);
            signatures.insert(format!("gl{name}"), (signature, core));
        }
    }

    // A program with a context of the driver's own may link to any call of modern GL.
    let modern = [(Api::Gl, (4, 6)), (Api::Gles2, (3, 2))]
        .map(|(api, version)| Registry::new(api, version, Profile::Core, Fallbacks::None, []));
    for command in modern.iter().flat_map(|registry| &registry.cmds) {
        signatures.entry(format!("gl{}", command.proto.ident)).or_insert((command, None));
    }

    let mut code = String::new();
    for (symbol, &(signature, core)) in &signatures {
        let params =
            Vec::from_iter(signature.params.iter().map(|it| format!("{}: {}", it.ident, rust_type(it))))
                .join(", ");
        let body = match core {
            Some(core) => format!("enter({symbol:?}, |gl| unsafe {{ {} }})", implementation(core)),
            None => format!("not_built({symbol:?})"),
        };
        let result = rust_type(&signature.proto);
        let body =
            format!("forward_to_driver!(c{symbol:?}, ({params}) -> {result}); {}", with_window(core, body));
        let body = match core.and_then(fast_path) {
            Some(fast_path) => {
                let arguments = Vec::from_iter(signature.params.iter().map(|it| &*it.ident)).join(", ");
                format!(
                    "#[inline(never)] unsafe extern \"C\" fn slow_path({params}) {{ {body} }}
                    if crate::current::with_cached(|gl| unsafe {{ {fast_path} }}).is_none() {{ unsafe {{ slow_path({arguments}) }} }}"
                )
            }
            None => body,
        };
        writeln!(
            code,
            "#[unsafe(no_mangle)]\nunsafe extern \"C\" fn {symbol}({params}) -> {result} {{ {body} }}"
        )?;
    }
    writeln!(code, "pub(super) const SYMBOLS: &[(&str, *const c_void)] = &[")?;
    signatures.keys().try_for_each(|symbol| writeln!(code, "({symbol:?}, {symbol} as _),"))?;
    writeln!(code, "];")?;

    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("exports.rs"), code)?;
    fs::write(Path::new(&folder).join("registry.rs"), registry_for_tests(&built)?)?;
    Ok(())
}

/// The tests read calls as text, and make them on glclassic and on the driver alike.
fn registry_for_tests(registry: &Registry) -> Result<String, Box<dyn Error>> {
    let mut code = String::from("pub const FUNCTIONS: &[Function] = &[\n");
    for command in &registry.cmds {
        let (name, params) = (&command.proto.ident, Vec::from_iter(command.params.iter().map(c_type)));
        let types = Vec::from_iter(command.params.iter().map(rust_type));
        let argument = |(at, ty): (usize, &String)| {
            format!("words[{at}].{} as _", if ty.starts_with('f') { "float" } else { "int" })
        };
        let arguments = Vec::from_iter(types.iter().enumerate().map(argument)).join(", ");
        let result = rust_type(&command.proto);
        let call =
            format!("transmute::<_, extern \"C\" fn({}) -> {result}>(at)({arguments})", types.join(", "));
        let call = match result.as_bytes()[0] {
            b'(' => format!("{call}; 0"),
            b'*' => format!("{call}.is_null().into()"),
            _ => format!("{call}.into()"),
        };
        writeln!(
            code,
            "Function {{ name: \"gl{name}\", params: &{params:?}, call: |at, words| unsafe {{ {call} }} }},"
        )?;
    }
    writeln!(code, "];\npub const ENUMS: &[(&str, u32)] = &[")?;
    registry.enums.iter().try_for_each(|it| writeln!(code, "({:?}, {}),", it.ident, it.value))?;
    Ok(code + "];")
}
