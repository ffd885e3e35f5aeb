//! GLSL, one idea at a time. Each preset adds something to the one before; type into them, and make mistakes.

use glclassic::app::{ShaderLab, egui, prelude::*};

pub const SCENE: Scene = Scene::new::<Glsl>(
    "glsl",
    "GLSL, live",
    "A vertex shader runs for each vertex, and a fragment shader for each fragment. Attributes change from \
     vertex to vertex, uniforms from draw to draw, and varyings are interpolated in between.",
);

/// A name, and the texts of both stages.
type Preset = (&'static str, [&'static str; 2]);

macro_rules! presets {
    ($($name:literal: $file:literal),+) => {
        [$(($name, [
            include_str!(concat!("../../glsl/course/", $file, ".vert")),
            include_str!(concat!("../../glsl/course/", $file, ".frag")),
        ])),+]
    };
}

const PRESETS: [Preset; 5] = presets!(
    "pass through": "pass_through",
    "swizzles": "swizzles",
    "waves": "waves",
    "diffuse": "diffuse",
    "textured diffuse": "textured"
);

struct Glsl {
    texts: [&'static str; 2],
    lab: ShaderLab,
}

impl Glsl {
    fn load(&mut self) {
        let [vertex, fragment] = self.texts;
        self.lab.load(&[
            (ShaderStage::Vertex, "shader.vert", vertex),
            (ShaderStage::Fragment, "shader.frag", fragment),
        ]);
    }
}

impl Default for Glsl {
    fn default() -> Self {
        let mut scene = Self { texts: PRESETS[PRESETS.len() - 1].1, lab: ShaderLab::default() };
        scene.load();
        scene
    }
}

impl Program for Glsl {
    fn knobs(&mut self, knobs: &mut Knobs) {
        if knobs.choice("preset", &mut self.texts, &PRESETS) {
            self.load();
        }
        self.lab.knobs(knobs);
    }

    fn panels(&mut self, ui: &mut egui::Ui) -> bool {
        self.lab.panels(ui)
    }

    fn init(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.lab.init(gl, glut);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.lab.display(gl, glut);
    }
}
