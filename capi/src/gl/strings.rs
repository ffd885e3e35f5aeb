//! `glGetString`.

use std::{collections::BTreeSet, sync::Mutex};

use glclassic::{Gl, consts};

use super::refusal::{Outcome, Raw, Refusal, outside_primitive};

pub fn get_string(gl: &mut Gl, name: Raw) -> Outcome<*const u8> {
    /// Programs keep the pointers, so each text is leaked once.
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
                include_str!("../../../build/extensions.txt").lines().filter(|name| gl.raw_offers(name));
            let robust = crate::winsys::reset_strategy().map(|_| "GL_ARB_robustness");
            listed.chain(robust).flat_map(|name| [name, " "]).collect()
        }
        other => return Err(Refusal::unknown(other, "string")),
    } + "\0";
    let mut given = crate::lock(&GIVEN);
    let leaked = given.get(text.as_str()).copied().unwrap_or_else(|| text.leak());
    given.insert(leaked);
    Ok(leaked.as_ptr())
}
