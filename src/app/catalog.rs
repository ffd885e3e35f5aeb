//! Scenes, and the chapters that list them.

use std::panic::Location;

use super::{Program, shader_lab, viewer};

/// A [`Program`] with a name and a caption, which the gallery can start any number of times.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The part of its name that follows the chapter's number: `affine` in `03/affine`.
    pub name: &'static str,
    /// A few words for lists and headings.
    pub title: &'static str,
    /// Two or three sentences on what to look at.
    pub caption: &'static str,
    create: fn() -> Box<dyn Program>,
    /// Its source file. Its lesson lies beside that.
    pub(super) file: &'static str,
}

impl Scene {
    /// The scene that starts as `P::default()`.
    #[track_caller]
    pub const fn new<P: Program + Default + 'static>(
        name: &'static str,
        title: &'static str,
        caption: &'static str,
    ) -> Self {
        Self { name, title, caption, create: || Box::new(P::default()), file: Location::caller().file() }
    }

    /// A new copy of the program, ready for [`Runner::start`](super::Runner::start).
    pub fn program(&self) -> Box<dyn Program> {
        (self.create)()
    }
}

/// The scenes on one topic.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Chapter {
    /// Its place in the course.
    pub number: u8,
    /// Its topic.
    pub title: &'static str,
    /// Its scenes, in teaching order.
    pub scenes: &'static [Scene],
}

impl Chapter {
    /// A chapter of these scenes.
    pub const fn new(number: u8, title: &'static str, scenes: &'static [Scene]) -> Self {
        Self { number, title, scenes }
    }
}

/// A scene under its full name.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The name on the command line, such as `03/affine`.
    pub name: String,
    /// Its chapter's number and title, or nothing for a program on its own.
    pub heading: String,
    /// The scene.
    pub scene: Scene,
}

/// All the scenes that a gallery or a command line knows.
#[derive(Clone, Debug)]
pub struct Catalog {
    entries: Vec<Entry>,
}

impl Catalog {
    /// The scenes of these chapters, in order.
    pub fn new(chapters: &[Chapter]) -> Self {
        let entries = chapters.iter().flat_map(|chapter| {
            chapter.scenes.iter().map(|&scene| Entry {
                name: format!("{:02}/{}", chapter.number, scene.name),
                heading: format!("{:02}  {}", chapter.number, chapter.title),
                scene,
            })
        });
        Self { entries: entries.collect() }
    }

    /// Every scene.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The scene with this full name. The chapter's number may be left out where that leaves no doubt.
    pub fn find(&self, name: &str) -> Result<&Entry, String> {
        let matches = self.entries.iter().filter(|entry| entry.name == name || entry.scene.name == name);
        let names = |entries: &[&Entry], between| {
            Vec::from_iter(entries.iter().map(|entry| entry.name.as_str())).join(between)
        };
        match Vec::from_iter(matches)[..] {
            [only] => Ok(only),
            [] => {
                let all = names(&Vec::from_iter(&self.entries), ", ");
                Err(format!("there is no scene named `{name}`; the scenes are {all}"))
            }
            ref several => Err(format!("`{name}` may be {}; give the chapter too", names(several, " or "))),
        }
    }

    /// The scene that a set-up names. That may also be the program of `glclassic view` or `glclassic shader`.
    pub(crate) fn scene_of(&self, name: &str) -> Result<Entry, String> {
        let tool = [viewer::SCENE, shader_lab::SCENE].into_iter().find(|scene| scene.name == name);
        self.find(name).cloned().or_else(|error| tool.map(|it| Self::from(it).entries.remove(0)).ok_or(error))
    }
}

impl From<Scene> for Catalog {
    /// A program on its own, under its bare name.
    fn from(scene: Scene) -> Self {
        Self { entries: vec![Entry { name: scene.name.into(), heading: String::new(), scene }] }
    }
}
