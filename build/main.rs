//! Takes GL's enum values and names from the Khronos registry, so that none is typed by hand.

mod c_headers;
mod sources;

use std::{collections::BTreeMap, env, fmt::Write, fs, path::Path};

use gl_generator::{Api, Fallbacks, Profile, Registry};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build");
    // Rust programs get every constant of these extensions.
    let extensions = [
        "GL_ARB_framebuffer_object",
        "GL_ARB_shader_objects",
        "GL_ARB_texture_float",
        "GL_ARB_texture_rectangle",
        "GL_EXT_stencil_two_side",
        "GL_EXT_texture_filter_anisotropic",
        "GL_EXT_vertex_array",
        "GL_KHR_robustness",
    ];
    let enums = |extensions: &[&str]| {
        Registry::new(Api::Gl, (2, 1), Profile::Compatibility, Fallbacks::None, extensions).enums
    };
    // Most constants of the other extensions are only second names for these.
    let (mut enums, offered) = (enums(&extensions), enums(&Vec::from_iter(c_headers::EXTENSIONS.lines())));
    for item in offered {
        if enums.iter().all(|known| known.value != item.value) {
            enums.insert(item);
        }
    }

    let mut constants = String::new();
    let mut names = BTreeMap::new();
    for item in &enums {
        let (name, text) = (item.ident.as_str(), &item.value);
        writeln!(constants, "/// `GL_{name}`\npub const {name}: u32 = {text};")?;
        if let Some(hex) = text.strip_prefix("0x")
            && !name.ends_with("_BIT")
        {
            names.entry(u32::from_str_radix(hex, 16)?).or_insert(format!("GL_{name}"));
        }
    }

    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("constants.rs"), constants)?;
    fs::write(Path::new(&folder).join("names.rs"), format!("&{:?}", Vec::from_iter(names)))?;
    sources::write(Path::new(&folder))?;
    c_headers::write(Path::new(&folder))
}
