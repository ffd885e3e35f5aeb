//! Writes the parts of `<GL/gl.h>` and `<GL/glew.h>` that the Khronos registry holds.

use std::{error::Error, fmt::Write, fs, path::Path};

use gl_generator::{Api, Binding, Fallbacks, Profile, Registry};

/// What the C library offers.
pub const EXTENSIONS: &str = include_str!("extensions.txt");

/// The generator's spelling of a type, turned back into C's.
fn c_type(binding: &Binding) -> String {
    let rust = binding.ty.replace("types::", "").replace("__gl_imports::raw::c_", "").replace("()", "void");
    let mut words = rust.rsplit(' ');
    let pointee = words.next().unwrap_or_default().to_owned();
    words.fold(pointee, |pointee, pointer| pointee + if pointer == "*const" { " const *" } else { " *" })
}

/// The values of the attribute `name` in the registry's elements that start like this.
fn names(start: &'static str) -> impl Iterator<Item = &'static str> {
    let elements = str::from_utf8(khronos_api::GL_XML).unwrap_or_default().split(start).skip(1);
    elements.filter_map(|rest| rest.split_once("name=\"GL_")?.1.split('"').next())
}

/// The constants of all versions and extensions. The generator has only those of the chosen ones, and not `GL_2D`.
fn constants() -> impl Iterator<Item = (&'static str, &'static str)> {
    let elements = str::from_utf8(khronos_api::GL_XML).unwrap_or_default().split("<enum value=\"").skip(1);
    elements.filter_map(|rest| {
        let (value, rest) = rest.split_once('>')?.0.split_once('"')?;
        let name = rest.split_once(" name=\"")?.1.split('"').next()?;
        (!rest.contains("api=\"gles")).then_some((name, value))
    })
}

pub fn write(folder: &Path) -> Result<(), Box<dyn Error>> {
    let registry = |version, extensions: &[&str]| {
        Registry::new(Api::Gl, version, Profile::Compatibility, Fallbacks::None, extensions)
    };
    let extensions = Vec::from_iter(EXTENSIONS.lines().chain(["GL_ARB_imaging"]));
    // A program with a core context of the driver's uses later versions.
    let (first, all) = (registry((1, 1), &[]), registry((4, 6), &extensions));
    let (mut gl, mut glew) = (String::new(), String::new());
    let versions = || names("<feature api=\"gl\"");
    for name in versions().chain(extensions.iter().map(|name| &name["GL_".len()..])) {
        writeln!(gl, "#define GL_{name} 1")?;
    }
    for name in versions().chain(names("<extension ")) {
        writeln!(glew, "#define GLEW_{name} glewIsSupported(\"GL_{name}\")")?;
    }
    for (name, value) in constants() {
        writeln!(gl, "#define {name} {value}")?;
    }
    for command in &all.cmds {
        let (name, result) = (format!("gl{}", command.proto.ident), c_type(&command.proto));
        let params = Vec::from_iter(command.params.iter().map(c_type));
        let params = if params.is_empty() { "void".into() } else { params.join(", ") };
        if first.cmds.contains(command) {
            writeln!(gl, "{result} {name}({params});")?;
            continue;
        }
        let pointer = format!("PFN{}PROC", name.to_uppercase());
        writeln!(gl, "typedef {result} (*{pointer})({params});\nGLCLASSIC_LATER_CALL({pointer}, {name})")?;
        writeln!(gl, "#define {name}(...) (*glclassic_{name}())(__VA_ARGS__)")?;
        // Under GLEW the name is a pointer, which programs also test and set.
        writeln!(glew, "#undef {name}\n#define {name} (*glclassic_{name}())")?;
    }
    fs::write(folder.join("gl_registry.h"), gl)?;
    Ok(fs::write(folder.join("glew_registry.h"), glew)?)
}
