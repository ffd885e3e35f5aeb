//! `glclassic list`: the scenes, or the knobs of one.

use std::io::{self, Write};

use super::Outcome;
use crate::app::{Catalog, Entry, Knobs};

pub fn list(catalog: &Catalog) -> Outcome {
    let width = catalog.entries().iter().map(|entry| entry.name.len()).max().unwrap_or(0);
    for entry in catalog.entries() {
        writeln!(io::stdout(), "{:width$}  {}", entry.name, entry.scene.title)?;
    }
    Ok(())
}

pub fn describe(catalog: &Catalog, name: &str) -> Outcome {
    let Entry { name, scene, .. } = catalog.find(name)?;
    writeln!(io::stdout(), "{name}  {}\n\n{}\n", scene.title, scene.caption)?;
    let knobs = Knobs::describe(&mut *scene.program());
    let settings: Vec<_> = knobs.iter().map(|knob| format!("{}={}", knob.name, knob.value)).collect();
    let width = settings.iter().map(|setting| setting.chars().count()).max().unwrap_or(0);
    for (setting, knob) in settings.iter().zip(&knobs) {
        writeln!(io::stdout(), "  --set {setting:width$}  {}", knob.accepts)?;
    }
    Ok(())
}
