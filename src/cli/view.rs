//! `glclassic view`: a model in a window, or in a picture.

use super::{
    Outcome,
    arguments::View,
    render::{open_gl, save_picture},
};
use crate::{
    app::{
        Catalog, ModelFile, Runner,
        viewer::{SCENE, Viewer},
    },
    files::output::{check_writable, print},
    scene::obj::Obj,
};

pub fn view(options: &View) -> Outcome {
    let start = |file| -> Result<_, Box<dyn std::error::Error>> {
        let mut viewer = Box::new(Viewer::new(file));
        options.settings.apply(&mut *viewer)?;
        Ok(viewer)
    };
    let Some(out) = &options.out else {
        // A mistyped name is reported here. Reading the file is left to the window, which has a progress bar.
        options.file.metadata().map_err(|error| format!("{}: {error}", options.file.display()))?;
        let (catalog, viewer) = (Catalog::from(SCENE), start(ModelFile::open(&options.file))?);
        return Ok(
            super::remembering(&catalog, &catalog.entries()[0], viewer).open_window(options.settings.api)?
        );
    };
    let obj = Obj::read(&options.file)?;
    check_writable(out)?;
    let counts = obj.to_string();
    let viewer = start(ModelFile::already_loaded(&options.file, obj))?;
    let mut gl = open_gl(options.settings.api, options.size)?;
    let mut runner = Runner::start(viewer, &mut gl);
    runner.display(&mut gl);
    save_picture(&mut gl, &mut runner, SCENE.name, out)?;
    Ok(print(counts)?)
}
