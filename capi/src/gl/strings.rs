//! `glGetString`.

use glclassic::{Gl, consts};

use super::errors::{CallError, Outcome, Raw, outside_primitive};

pub fn get_string(gl: &mut Gl, name: Raw) -> Outcome<*const u8> {
    outside_primitive(gl)?;
    let text = match name.0 {
        consts::VENDOR => "glclassic".into(),
        consts::RENDERER => format!("glclassic on {}", gl.host_renderer()),
        consts::VERSION => format!("2.1 glclassic {}", env!("CARGO_PKG_VERSION")),
        consts::SHADING_LANGUAGE_VERSION => "1.20".into(),
        // The last name is followed by a space too, because old programs search for the name with the space.
        consts::EXTENSIONS => {
            let listed =
                include_str!("../../../build/extensions.txt").lines().filter(|name| gl.raw_offers(name));
            let robust = crate::winsys::reset_strategy().map(|_| "GL_ARB_robustness");
            listed.chain(robust).flat_map(|name| [name, " "]).collect()
        }
        other => return Err(CallError::unknown(other, "string")),
    };
    Ok(crate::intern(&text).cast())
}
