//! `glGetString`.

use std::{
    collections::BTreeSet,
    sync::{Mutex, PoisonError},
};

use glclassic::{Gl, consts};

use super::refusal::{Outcome, Raw, Refusal, outside_primitive};

pub fn get_string(gl: &mut Gl, name: Raw) -> Outcome<*const u8> {
    /// Programs keep the pointers, so each text is kept for good.
    static GIVEN: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());

    outside_primitive(gl)?;
    let text = match name.0 {
        consts::VENDOR => "glclassic".into(),
        consts::RENDERER => format!("glclassic on {}", gl.host_renderer()),
        consts::VERSION => format!("1.5 glclassic {}", env!("CARGO_PKG_VERSION")),
        // The last name ends in a space too: old programs search for that.
        consts::EXTENSIONS => include_str!("extensions.txt").lines().flat_map(|name| [name, " "]).collect(),
        other => return Err(Refusal::unknown(other, "string")),
    } + "\0";
    let mut given = GIVEN.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = given.get(text.as_str()).copied().unwrap_or_else(|| text.leak());
    given.insert(kept);
    Ok(kept.as_ptr())
}
