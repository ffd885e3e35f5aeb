//! `glclassic list`: the scenes, or the knobs of one.

use std::io::{self, Write};

use super::Outcome;
use crate::app::{Catalog, Knobs, Lesson};

pub fn list(catalog: &Catalog) -> Outcome {
    let width = catalog.entries().iter().map(|entry| entry.name.len()).max().unwrap_or(0);
    for entry in catalog.entries() {
        writeln!(io::stdout(), "{:width$}  {}", entry.name, Lesson::of(entry).title)?;
    }
    Ok(())
}

pub fn describe(catalog: &Catalog, name: &str) -> Outcome {
    let entry = catalog.find(name)?;
    let lesson = Lesson::of(entry);
    writeln!(io::stdout(), "{}  {}\n\n{}\n", entry.name, lesson.title, lesson.caption)?;
    let knobs = Knobs::describe(&mut *entry.scene.program());
    let settings: Vec<_> = knobs.iter().map(|knob| format!("{}={}", knob.name, knob.value)).collect();
    let width = settings
        .iter()
        .map(|setting| setting.chars().count())
        .filter(|&width| width <= 60)
        .max()
        .unwrap_or(0);
    for (setting, knob) in settings.iter().zip(&knobs) {
        writeln!(io::stdout(), "  --set {setting:width$}  {}", knob.accepts)?;
    }
    Ok(())
}
