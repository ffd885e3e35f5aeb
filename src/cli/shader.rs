//! `glclassic shader`: the user's shaders in the editor, or only their messages.

use super::{Outcome, arguments::Shader};
use crate::{
    app::{
        Catalog, ShaderLab,
        shader_lab::{SCENE, ShaderSource},
    },
    glsl::{self, Severity},
};

pub fn shader(options: &Shader) -> Outcome {
    let sources = ShaderSource::open_all(&options.files)?;
    if options.check {
        let messages =
            glsl::check(&Vec::from_iter(sources.iter().map(|it| (it.stage, &it.name[..], &it.text[..]))));
        messages.iter().for_each(|message| say!("{message}"));
        let is_valid = messages.iter().all(|message| message.severity != Severity::Error);
        return if is_valid { Ok(()) } else { Err("the shaders make no program".into()) };
    }
    let (catalog, mut lab) = (Catalog::from(SCENE), Box::<ShaderLab>::default());
    lab.show(sources);
    options.settings.apply(&mut *lab)?;
    Ok(super::remembering(&catalog, &catalog.entries()[0], lab).open_window(options.settings.api)?)
}
