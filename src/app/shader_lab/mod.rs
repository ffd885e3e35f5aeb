//! An editor of GLSL beside a model that is drawn with it.

mod drafts;
mod editor;
mod inputs;
mod pictures;
mod source;

use std::{collections::BTreeMap, sync::LazyLock};

pub(crate) use drafts::Drafts;
pub(super) use editor::highlighted;
use inputs::Inputs;
pub(crate) use source::ShaderSource;

use super::{prelude::*, screen::textured_quad};
use crate::{
    glsl::{self, Linked, Message, Severity},
    limits::VARIABLE_SIZE,
};

pub(crate) const SCENE: Scene = Scene::new::<ShaderLab>(
    "shader",
    "Your shaders",
    "Edit them here or in any editor: a file is read again when it changes.",
);

/// How often the files are checked for changes.
const POLL_MILLISECONDS: u32 = 250;

static TEAPOT: LazyLock<Mesh> = LazyLock::new(|| Mesh::teapot(12).triangulated());

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Teapot,
    Sphere,
    Torus,
    Cube,
    Square,
}

/// A live editor of shaders. It checks them at every key, draws with the last that were good, and has a knob
/// for each uniform and attribute. A `float` named `time` follows the clock. What is typed and not saved comes back
/// when the same shader is loaded again.
///
/// A scene that holds one hands it its `knobs`, `panels`, `init` and `display`.
pub struct ShaderLab {
    sources: Vec<ShaderSource>,
    /// The index of the source that is shown. The index after the last one shows the translation.
    tab: usize,
    messages: Vec<Message>,
    /// The last program that linked.
    linked: Linked,
    /// The stage, name and text of each good shader, until the context has been given them.
    to_build: Option<Vec<(ShaderStage, String, String)>>,
    program: u32,
    inputs: Inputs,
    image: ImageFile,
    shape: Shape,
    orbit: Orbit,
}

impl Default for ShaderLab {
    fn default() -> Self {
        Self {
            sources: Vec::new(),
            tab: 0,
            messages: Vec::new(),
            linked: Linked::default(),
            to_build: None,
            program: 0,
            inputs: Inputs::default(),
            image: ImageFile::default(),
            shape: Shape::Teapot,
            orbit: Orbit::new(Vec3::ZERO, 4.5, 25.0, 20.0),
        }
    }
}

impl ShaderLab {
    /// Puts other shaders into the editor. Each comes with its stage and its name.
    pub fn load(&mut self, shaders: &[(ShaderStage, &str, &str)]) {
        self.inputs = Inputs::default();
        self.show(shaders.iter().map(|&(stage, name, text)| ShaderSource::new(stage, name, text)).collect());
    }

    pub(crate) fn show(&mut self, sources: Vec<ShaderSource>) {
        (self.tab, self.sources) = (sources.len().saturating_sub(1), sources);
        self.check();
    }

    fn check(&mut self) {
        let compiled = self.sources.iter().map(|it| glsl::compile(it.stage, Some(&it.name), &[&it.text]));
        let (shaders, messages): (Vec<_>, Vec<_>) = compiled.unzip();
        self.messages = messages.concat();
        let Some(shaders) = shaders.iter().map(Option::as_ref).collect::<Option<Vec<_>>>() else { return };
        // How many uniforms the host has room for shows only when the program is built.
        match glsl::link(&shaders, &BTreeMap::new(), Some(VARIABLE_SIZE)) {
            Ok(linked) => {
                self.inputs.update(&linked);
                self.linked = linked;
                self.to_build = Some(
                    self.sources.iter().map(|it| (it.stage, it.name.clone(), it.text.clone())).collect(),
                );
            }
            Err(message) => self.messages.push(*message),
        }
    }

    /// Returns whether a draft has come back, and then shows its source.
    fn sync_drafts(&mut self, ui: &egui::Ui) -> bool {
        let restored = Drafts::of(ui.ctx(), |drafts| {
            Vec::from_iter(self.sources.iter_mut().map(|source| source.sync_draft(drafts)))
        });
        let Some(tab) = restored.iter().rposition(|&restored| restored) else { return false };
        self.tab = tab;
        self.check();
        true
    }

    /// Lets set-ups hold the texts, as `vertex_shader`, `vertex_shader_2` and so on.
    fn stored_texts(&mut self, knobs: &mut Knobs) {
        let mut has_changed = false;
        for (stage, word) in [(ShaderStage::Vertex, "vertex"), (ShaderStage::Fragment, "fragment")] {
            for index in 0.. {
                let name = if index == 0 {
                    format!("{word} shader")
                } else {
                    format!("{word} shader {}", index + 1)
                };
                let source = self.sources.iter_mut().filter(|it| it.stage == stage).nth(index);
                let mut text = source.as_ref().map(|it| it.text.clone());
                let is_given = knobs.hidden_text(&name, &mut text);
                let Some(text) = text else { break };
                has_changed |= source.as_ref().is_none_or(|it| it.text != text);
                match source {
                    Some(source) if is_given => source.restore(&text),
                    Some(_) => {}
                    None => self.sources.push(ShaderSource::new(stage, &name, &text)),
                }
            }
        }
        if has_changed {
            self.check();
        }
    }

    fn has_errors(&self) -> bool {
        self.messages.iter().any(|message| message.severity == Severity::Error)
    }

    fn build(&mut self, gl: &mut Gl) {
        let Some(texts) = self.to_build.take() else { return };
        let shaders = Vec::from_iter(texts.iter().map(|(stage, name, text)| (*stage, &name[..], &text[..])));
        match gl.build_program(&shaders) {
            Ok(program) => gl.delete_program(std::mem::replace(&mut self.program, program)),
            Err(error) => self.messages = error.messages,
        }
    }

    fn draw_shape(&self, gl: &mut Gl) {
        match self.shape {
            // GL leaves open how a bent quad is split, and a sharp texture shows the choice.
            Shape::Teapot => shapes::solid(gl, &TEAPOT),
            Shape::Sphere => shapes::solid(gl, &Mesh::sphere(1.1, 64, 32)),
            Shape::Torus => shapes::solid(gl, &Mesh::torus(0.35, 0.8, 32, 64)),
            Shape::Cube => shapes::solid(gl, &Mesh::cube(1.4)),
            Shape::Square => {
                gl.normal(Vec3::Z);
                textured_quad(gl, Vec2::NEG_ONE, Vec2::splat(2.0));
            }
        }
    }
}

impl Program for ShaderLab {
    fn knobs(&mut self, knobs: &mut Knobs) {
        use Shape::*;
        self.stored_texts(knobs);
        let shapes =
            [("teapot", Teapot), ("sphere", Sphere), ("torus", Torus), ("cube", Cube), ("square", Square)];
        knobs.choice("shape", &mut self.shape, &shapes);
        if self.linked.uniforms.iter().any(|it| it.active.kind.target() == Some(TextureTarget::Texture2D)) {
            self.image.knob(knobs);
        }
        self.inputs.knobs(knobs);
    }

    fn panels(&mut self, ui: &mut egui::Ui) -> bool {
        let restored = self.sync_drafts(ui);
        let edited = self.editor(ui);
        self.sync_drafts(ui);
        if edited {
            self.check();
        }
        restored || edited
    }

    fn restarted(&self) -> Option<Box<dyn Program>> {
        let mut lab = Self::default();
        lab.show(self.sources.iter().map(ShaderSource::reopened).collect());
        Some(Box::new(lab))
    }

    fn init(&mut self, gl: &mut Gl, glut: &mut Glut) {
        pictures::create(gl);
        if self.sources.iter().any(ShaderSource::has_file) {
            glut.set_timer(POLL_MILLISECONDS, 0);
        }
    }

    fn timer(&mut self, _: &mut Gl, glut: &mut Glut, _: i32) {
        if self.sources.iter_mut().map(ShaderSource::poll).filter(|&changed| changed).count() > 0 {
            self.check();
            glut.post_redisplay();
        }
        glut.set_timer(POLL_MILLISECONDS, 0);
    }

    #[track_caller]
    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        gl.note_caller();
        self.build(gl);
        if self.image.update(glut) {
            pictures::replace_checks(gl, self.image.image().map(AsRef::as_ref));
        }
        stage::clear(gl);
        // The teapot is wider than it is high.
        self.orbit.field_of_view = 35.0 * (1.3 / stage::aspect(gl)).clamp(1.0, 1.3);
        self.orbit.apply(gl, glut);
        stage::studio_lights(gl);
        gl.color(palette::INK);
        if self.program != 0 {
            gl.use_program(self.program);
            self.inputs.apply(gl, glut);
            self.draw_shape(gl);
            gl.use_program(0);
        }
        if self.has_errors() {
            let shown =
                if self.program == 0 { "nothing to draw with yet" } else { "this is the last good program" };
            glut.text(gl, Place::TopLeft, &format!("The shaders have errors: {shown}"), palette::RED);
        } else {
            let stages = Vec::from_iter(self.sources.iter().map(|source| &source.name[..]));
            glut.text(gl, Place::TopLeft, &format!("Drawn by {}", stages.join(" and ")), palette::INK);
        }
        gl.swap_buffers();
    }
}
