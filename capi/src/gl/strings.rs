//! `glGetString`.

use std::{collections::BTreeSet, sync::Mutex};

use glclassic::{Gl, consts};

use super::refusal::{Outcome, Raw, Refusal, outside_primitive};

fn host_allows(gl: &mut Gl, extension: &str) -> bool {
    match extension {
        "GL_ARB_texture_float" => gl.raw_has_floats(),
        "GL_EXT_texture_filter_anisotropic" => gl.get(consts::MAX_TEXTURE_MAX_ANISOTROPY_EXT).float() > 1.0,
        _ => true,
    }
}

pub fn get_string(gl: &mut Gl, name: Raw) -> Outcome<*const u8> {
    /// Programs keep the pointers, so each text is kept for good.
    static GIVEN: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());

    outside_primitive(gl)?;
    let text = match name.0 {
        consts::VENDOR => "glclassic".into(),
        consts::RENDERER => format!("glclassic on {}", gl.host_renderer()),
        consts::VERSION => format!("2.1 glclassic {}", env!("CARGO_PKG_VERSION")),
        consts::SHADING_LANGUAGE_VERSION => "1.20".into(),
        // The last name ends in a space too: old programs search for that.
        consts::EXTENSIONS => {
            let listed =
                include_str!("../../../build/extensions.txt").lines().filter(|name| host_allows(gl, name));
            let robust = crate::winsys::reset_strategy().map(|_| "GL_ARB_robustness");
            listed.chain(robust).flat_map(|name| [name, " "]).collect()
        }
        other => return Err(Refusal::unknown(other, "string")),
    } + "\0";
    let mut given = crate::lock(&GIVEN);
    let kept = given.get(text.as_str()).copied().unwrap_or_else(|| text.leak());
    given.insert(kept);
    Ok(kept.as_ptr())
}
